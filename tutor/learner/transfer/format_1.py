"""Reads an exported learner of format 1, one object with a list of each kind, as the rows of format 2."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tutor import engine
from tutor.engine.match import Match
from tutor.learner.storage.database import UNREADABLE

_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"), ensure_ascii=False, allow_nan=False)


def rows_of_format_1(data: dict[str, Any]) -> Iterator[tuple[float, Any]]:
    """Each row, after the share that is done."""
    learner = data["learner"]
    if data["sha256"] != hashlib.sha256(_CANONICAL.encode(learner).encode()).hexdigest():
        raise ValueError("not as it was written")
    answers, games, mistakes = (learner.pop(name) for name in ("answers", "games", "mistakes"))
    yield 0, ["profile", learner]
    yield from ((0, ["answer", one]) for one in answers)
    yield from ((0, ["mistake", one]) for one in mistakes)
    for number, game in enumerate(games):
        yield number / len(games), ["game", game | {"over": _is_over(game["record"]), "winners": None}]
        # Its packed copy now takes the memory.
        game.clear()


def _is_over(record: dict[str, Any]) -> bool:
    """It depends on the last round and on how many there are, so only that one is replayed."""
    with suppress(*UNREADABLE):
        last = engine.read_record(record | {"rounds": record["rounds"][-1:]})
        return Match(last.rounds * len(record["rounds"])).is_over
    return False
