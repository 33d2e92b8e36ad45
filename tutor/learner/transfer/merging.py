"""Joins two histories of one person, which may share their past."""

from __future__ import annotations

import heapq
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from tutor.learner.answers import Logged, Mode
from tutor.learner.transfer.rows import PackedGame

_NUMBERED_RUNS = (Mode.STREAK, Mode.QUICK)


def _event(answer: Logged) -> object:
    """What identifies an answer: not its pack or its attempt, which a rename or a merge changes."""
    return answer.item, answer.step, answer.mode, answer.result, answer.at


def merged_answers(own: Sequence[Logged], theirs: Sequence[Logged]) -> list[Logged]:
    """Each once, and by time, since progress is folded in order. Either log keeps its own order."""
    unmatched = Counter(map(_event, own))
    attempts = {_event(answer): answer.attempt for answer in own}
    runs = {(one.mode, one.attempt): attempts[_event(one)] for one in theirs if _event(one) in attempts}
    new = []
    for answer in theirs:
        unmatched[_event(answer)] -= 1
        if unmatched[_event(answer)] >= 0:
            continue
        if own and answer.mode in _NUMBERED_RUNS:
            # Two computers number their streaks alike, and two streaks must not add up to one.
            answer = answer._replace(attempt=runs.get((answer.mode, answer.attempt), -1 - answer.attempt))
        new.append(answer)
    merged = list(heapq.merge(own, new, key=lambda answer: answer.at))
    return _renumbered(merged) if any(answer.attempt < 0 for answer in new) else merged


def _renumbered(answers: list[Logged]) -> list[Logged]:
    """Numbers the streaks and drills by when each ended, since a new one follows the last number."""
    last = {(one.mode, one.attempt): at for at, one in enumerate(answers) if one.mode in _NUMBERED_RUNS}
    numbers = {run: number for number, run in enumerate(sorted(last, key=last.__getitem__), 1)}
    return [one._replace(attempt=numbers.get((one.mode, one.attempt), one.attempt)) for one in answers]


def paired_games(own: Sequence[PackedGame], theirs: Sequence[PackedGame]) -> dict[int, tuple[int, bool]]:
    """For each of their games that is here too: its id here, and whether theirs has gone further.

    A game that was played on differently in the two places is two games.
    """
    free: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for game in own:
        free[game.opening][game.id] = game.events
    pairs: dict[int, tuple[int, bool]] = {}
    # Equal ones first, since a seed can deal the same cards twice.
    for is_alike in (str.__eq__, _one_continues_the_other):
        for game in (one for one in theirs if one.id not in pairs):
            candidates = free[game.opening]
            alike = (here for here, events in candidates.items() if is_alike(events, game.events))
            if (here := next(alike, None)) is not None:
                pairs[game.id] = here, len(game.events) > len(candidates.pop(here))
    return pairs


def _one_continues_the_other(events: str, others: str) -> bool:
    return events.startswith(others) or others.startswith(events)


def merged_settings(older: Mapping[str, Any], newer: Mapping[str, Any]) -> dict[str, Any]:
    """The newer, with every key and every saved table that only the older has."""
    merged = {**older, **newer}
    if isinstance(older.get("tables"), dict) and isinstance(newer.get("tables"), dict):
        merged["tables"] = {**older["tables"], **newer["tables"]}
    return merged
