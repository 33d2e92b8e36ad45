"""Folds an answer log, and caches what the start of a long one gave, so that no screen slows with it."""

from __future__ import annotations

import pickle
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

import fsrs

from tutor.disk import WriteError, make_folder, write_whole
from tutor.learner.paths import checkpoints_folder
from tutor.learner.progress.mastery import Progress
from tutor.learner.progress.record_of_work import RecordOfWork
from tutor.learner.storage.store import Store

EVERY = 2000
"""A checkpoint covers a multiple of this many answers. A shorter log has none."""

Folded = TypeVar("Folded", Progress, RecordOfWork)


def fold_log(store: Store, profile: int, empty: Folded) -> Folded:
    """`empty`, or its equal from a checkpoint, with all the learner's answers added."""
    covered = store.answer_counts().get(profile, 0) // EVERY * EVERY
    folded = _fold_first(store, profile, empty, covered) if covered else empty
    for answer in store.answers(profile, skip=covered):
        folded.add(answer)
    return folded


def _fold_first(store: Store, profile: int, folded: Folded, count: int) -> Folded:
    """A checkpoint holds only for the same rows, folded by the same code in the same time zone."""
    code = [*sorted(Path(__file__).parents[1].rglob("*.py")), Path(fsrs.__file__)]
    stamps = [file.stat().st_mtime_ns for file in code]
    key = store.answer_totals(profile, count), pickle.dumps(folded), stamps, time.tzname
    path = checkpoints_folder(store.path, profile) / type(folded).__name__
    # It may be missing or damaged, or hold classes that have since changed.
    with suppress(Exception):
        kept_key, kept = pickle.loads(zlib.decompress(path.read_bytes()))
        if kept_key == key:
            return cast(Folded, kept)
    for answer in store.answers(profile, limit=count):
        folded.add(answer)
    with suppress(WriteError):
        make_folder(path.parent)
        write_whole(path, zlib.compress(pickle.dumps((key, folded)), 1))
    return folded
