"""Makes the coach's thinking give way when many learners share one machine.

A lower priority would not do: a thread kept waiting still holds the interpreter, and so the learner's own
keys. Instead a thinker notes how long it was kept waiting, and rests for a multiple of that. On an idle
machine it never rests.
"""

from __future__ import annotations

import sys
import time

from tutor.activities.core.activity import Steps

AWAITED, AHEAD = 3.0, 40.0
"""The multiple for thinking that a learner waits for, and for thinking that may never be needed."""
# Windows counts a thread's time in ticks of 16 ms.
_SPELL, _SLACK = (0.1, 0.016) if sys.platform == "win32" else (0.02, 0.002)
_NAP, _LONGEST_REST = 0.1, 4.0


def giving_way(steps: Steps, multiple: float) -> Steps:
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
