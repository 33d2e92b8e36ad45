"""Reads an exported learner of format 1, one object with a list of each kind, as the rows of format 2."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Generator
from contextlib import suppress
from typing import Any

from tutor import engine
from tutor.engine.match import Match
from tutor.learner.storage.database import UNREADABLE
from tutor.learner.transfer.json_stream import JsonStream
from tutor.learner.transfer.rows import ProfileRow

_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"), ensure_ascii=False, allow_nan=False)


_KINDS = {"answers": "answer", "games": "game", "mistakes": "mistake"}


def rows_of_format_1(stream: JsonStream) -> Generator[Any, None, str]:
    """The rows of the `learner` object, which comes next. Returns the checksum that it should have."""
    profile: dict[str, Any] = {}
    # The checksum takes the keys in another order than the file.
    canonical: dict[str, bytearray] = {}
    for key in stream.keys({*ProfileRow.model_fields, *_KINDS}):
        if key not in _KINDS:
            profile[key] = stream.value()
            canonical[key] = bytearray(_CANONICAL.encode(profile[key]).encode())
            continue
        canonical[key] = bytearray(b"[")
        for number, row in enumerate(stream.items()):
            canonical[key] += b"," * bool(number) + _CANONICAL.encode(row).encode()
            added = {"over": _is_over(row["record"]), "winners": None} if key == "games" else {}
            yield [_KINDS[key], row | added]
        canonical[key] += b"]"
    yield ["profile", profile]
    checksum = hashlib.sha256()
    for number, key in enumerate(sorted(canonical)):
        checksum.update(f'{"," if number else "{"}"{key}":'.encode())
        checksum.update(canonical[key])
    checksum.update(b"}")
    return checksum.hexdigest()


def _is_over(record: dict[str, Any]) -> bool:
    """It depends on the last round and on how many there are, so only that one is replayed."""
    with suppress(*UNREADABLE):
        last = engine.read_record(record | {"rounds": record["rounds"][-1:]})
        return Match(last.rounds * len(record["rounds"])).is_over
    return False
