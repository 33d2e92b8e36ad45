"""Spreads seeds over every core, in processes that end with their parent."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


def in_workers(play: Callable[[int], T], seeds: Sequence[int], workers: int | None) -> Iterator[T]:
    """Each seed's result, in order. Once it is interrupted or closed, only the seeds in hand are finished."""
    pool = ProcessPoolExecutor(workers, initializer=start_worker)
    try:
        # The workers inherit the block, or Ctrl+C would get a traceback from each that is still importing.
        block_ctrl_c(True)
        results = pool.map(play, seeds)
        block_ctrl_c(False)
        yield from results
    finally:
        pool.shutdown(cancel_futures=True)


def block_ctrl_c(is_blocked: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if is_blocked else signal.SIG_UNBLOCK, {signal.SIGINT})


def start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # If one worker dies, the pool ends the rest with SIGTERM.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """A parent that is killed outright cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
