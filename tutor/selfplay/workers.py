"""Spreads seeds over every core, in processes that end with their parent."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import TypeVar

T = TypeVar("T")
_BATCH = 4


def in_workers(play: Callable[[int], T], seeds: Sequence[int], workers: int | None) -> Iterator[T]:
    """Each seed's result, in order. Once it is interrupted or closed, no work is waited for."""
    others = set(multiprocessing.active_children())
    own: set[BaseProcess] = set()
    with ProcessPoolExecutor(workers, initializer=_start_worker) as pool:
        try:
            with _undisturbed():
                starts = range(0, len(seeds), _BATCH)
                batches = deque(pool.submit(_play_all, play, seeds[at : at + _BATCH]) for at in starts)
                own = set(multiprocessing.active_children()) - others
            while batches:
                # On Windows, a wait without a limit is deaf to Ctrl+C.
                if wait([batches[0]], timeout=0.2).done:
                    yield from batches.popleft().result()
        except BaseException:
            for worker in own:
                worker.kill()
            raise


def _play_all(play: Callable[[int], T], seeds: Sequence[int]) -> list[T]:
    return list(map(play, seeds))


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Workers that start meanwhile never hear Ctrl+C, not even while they import. Their parent stops them."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        # If one worker dies, the pool ends the rest with this.
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGTERM})
    Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """A parent that is killed outright cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
