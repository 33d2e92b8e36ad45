"""Moves what was saved under a name that a pack lists as `formerly` to its id, for every learner."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from tutor.learner.answers import Logged
from tutor.learner.storage.database import StoreError
from tutor.learner.storage.store import Store

_ALL_BUT_PACK = ", ".join(["profile", *(name for name in Logged._fields if name != "pack")])


def carry_over(store: Store, former_ids: Mapping[str, str]) -> bool:
    """Whether anything moved. What is cut short, or cannot be written, is done at the next start."""
    has_moved = False
    with suppress(StoreError):
        for old, new in former_ids.items():
            if store._rows("SELECT 1 FROM answers WHERE pack = ? LIMIT 1", old):
                has_moved = True
                _move(store, old, new)
    return has_moved


def _move(store: Store, old: str, new: str) -> None:
    # A lesson's game has the origin `pack/lesson/step/attempt`.
    store._run(
        "UPDATE games SET origin = ? || substr(origin, ?) WHERE substr(origin, 1, ?) = ?",
        *(new, len(old) + 1, len(old) + 1, f"{old}/"),
    )
    # A learner's older export brings back, under the old name, answers that have moved already.
    store._run(
        f"DELETE FROM answers WHERE pack = ? AND ({_ALL_BUT_PACK})"
        f" IN (SELECT {_ALL_BUT_PACK} FROM answers WHERE pack = ?)",
        *(old, new),
    )
    store._run("UPDATE answers SET pack = ? WHERE pack = ?", new, old)
