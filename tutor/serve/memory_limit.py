"""Keeps a learner's process small. Left alone, the coach's caches would double it within a few rounds."""

from __future__ import annotations

import ctypes
import sys
import time
from threading import Thread

WORK_SECONDS = 0.5
"""How much work the caches may hold. Little of it serves more than one position."""
_PACKAGES = "tutor.engine.", "tutor.coach."
_VERDICTS = "deliberation", "ranking_at"
"""These take seconds to work out again."""


def forget_arithmetic() -> None:
    """Empties the caches that have a limit, which may lose any entry at any time. The others are tables."""
    for name, module in sys.modules.copy().items():
        for key, value in vars(module).copy().items() if name.startswith(_PACKAGES) else ():
            if key not in _VERDICTS and hasattr(value, "cache_clear") and value.cache_info().maxsize:
                value.cache_clear()


def return_free_memory() -> None:
    """Glibc keeps what NumPy has freed, unless it is asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def keep_small() -> None:
    Thread(target=_watch, daemon=True).start()


def _watch() -> None:
    while True:
        due = time.process_time() + WORK_SECONDS
        while (left := due - time.process_time()) > 0:
            time.sleep(max(left, 0.2))
        forget_arithmetic()
        return_free_memory()
