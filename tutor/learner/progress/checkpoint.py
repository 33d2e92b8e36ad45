"""Folds an answer log, and caches what the start of a long one gave, so that no screen slows with it."""

from __future__ import annotations

import pickle
import time
from collections import Counter, defaultdict, deque
from datetime import date, datetime, timedelta, timezone
from pathlib import Path
from typing import TypeVar

import fsrs

from tutor.cache import cached, code_version
from tutor.learner.paths import checkpoints_folder
from tutor.learner.progress.mastery import LessonProgress, Progress, Skill
from tutor.learner.progress.rating import Rating
from tutor.learner.progress.record_of_work import RecordOfWork, Work
from tutor.learner.progress.schedule import Schedule
from tutor.learner.storage.store import Store

EVERY = 2000
"""A checkpoint covers a multiple of this many answers. A shorter log has none."""

_OWN = (Progress, LessonProgress, Skill, Rating, Schedule, RecordOfWork, Work)
_DATA = (*_OWN, fsrs.Card, fsrs.State, Counter, defaultdict, deque, list, date, datetime, timedelta, timezone)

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
    rows = store.answer_totals(profile, count)
    version = rows, pickle.dumps(folded), code_version("learner"), Path(fsrs.__file__).stat().st_mtime_ns

    def fold() -> Folded:
        for answer in store.answers(profile, limit=count):
            folded.add(answer)
        return folded

    file = checkpoints_folder(store.path, profile) / type(folded).__name__
    return cached(file, (version, time.tzname), _DATA, fold)
