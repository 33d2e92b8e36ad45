"""Pauses the coach's thinking when many learners share one machine.

A lower priority would not do: a thread kept waiting still holds the interpreter, and so the learner's own
keys. Instead the thread notes how long it was kept waiting, and rests for a multiple of that. On an idle
machine it never rests.
"""

from __future__ import annotations

import sys
import time
from threading import Event

from tutor.activities.core.activity import Job, Steps

AWAITED, AHEAD = 3.0, 40.0
"""The multiple for thinking that a learner waits for, and for thinking that may never be needed."""
# Windows counts a thread's time in ticks of 16 ms.
_SPELL, _SLACK = (0.1, 0.016) if sys.platform == "win32" else (0.02, 0.002)
PATIENCE = 2.0
"""How many seconds a job may be kept waiting before its `hurried` work is done instead."""
_NAP, _LONGEST_REST = 0.1, 4.0


def with_rests(steps: Steps, multiple: float) -> Steps:
    began, used = time.monotonic(), time.thread_time()
    for _ in steps:
        yield
        if (passed := time.monotonic() - began) < _SPELL:
            continue
        waited = passed - (time.thread_time() - used) - _SLACK
        until = time.monotonic() + min(waited * multiple, _LONGEST_REST)
        while (left := until - time.monotonic()) > 0:
            time.sleep(min(left, _NAP))
            yield
        began, used = time.monotonic(), time.thread_time()


def run_job(job: Job, is_dropped: Event, is_shared: bool) -> tuple[object, bool]:
    """The job's result, and whether it has one: it is given up between steps once it is dropped."""
    began, used = time.monotonic(), time.thread_time()
    steps = job.steps() if job.steps else iter(())
    for _ in with_rests(steps, AWAITED) if is_shared else steps:
        if is_dropped.is_set():
            return None, False
        if is_shared and job.hurried and time.monotonic() - began - (time.thread_time() - used) > PATIENCE:
            return job.hurried(), True
    return job.work(), True
