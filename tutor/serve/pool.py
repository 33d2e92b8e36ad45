"""The processes in which the coach thinks for everyone. A thought gives the same result anywhere."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import sys
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from tutor.coach.thought import Steps, Thought, whole
from tutor.selfplay.workers import block_ctrl_c, start_worker

MOST_WORKERS = 4
"""Each takes about 100 MB."""
MOST_BREAKS = 3
"""After this many in a row, workers cannot run here, and the threads take every step."""
T = TypeVar("T")


def _start_humbly() -> None:
    start_worker()
    if sys.platform != "win32":
        # The taps come first.
        os.nice(10)


def _processes(count: int) -> Executor:
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _start_humbly)


def _submit(workers: Executor, thought: Thought[T]) -> asyncio.Future[T]:
    """A worker that this starts inherits the block, or Ctrl+C would get a traceback while it imports."""
    block_ctrl_c(True)
    try:
        return asyncio.wrap_future(workers.submit(whole, thought.work))
    finally:
        block_ctrl_c(False)


class Pool:
    def __init__(self) -> None:
        self._size = min(max(os.cpu_count() or 1, 2), MOST_WORKERS)
        self._workers, self._breaks = _processes(self._size), 0
        # Few threads, since each one that runs slows the taps.
        self._threads = ThreadPoolExecutor(2)
        self._running: dict[Thought[Any], asyncio.Task[None]] = {}
        self._awaited = 0
        """How many thoughts that a learner waits for are in the queue."""
        self._room = asyncio.Condition()

    async def on_thread(self, work: Callable[[], T]) -> T:
        """For the coach's quick work, which needs what this process remembers."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def think(self, steps: Callable[[], Steps], is_awaited: bool) -> None:
        """If it is cancelled, the thought in hand is still finished and remembered."""
        thoughts = await self.on_thread(steps)
        while thought := await self.on_thread(lambda: next(thoughts, None)):
            await self._wait_for_room(thought, is_awaited)
            if thought.found is None and self._breaks < MOST_BREAKS:
                if thought not in self._running:
                    self._running[thought] = asyncio.create_task(self._work_out(thought))
                await asyncio.shield(self._running[thought])

    async def _wait_for_room(self, thought: Thought[Any], is_awaited: bool) -> None:
        """Thinking ahead leaves a worker free, and gives way to anyone who waits."""

        def has_room() -> bool:
            free = self._size - len(self._running)
            may_start = free > 0 if is_awaited else free > 1 and not self._awaited
            return may_start or thought in self._running or thought.found is not None

        self._awaited += is_awaited
        try:
            async with self._room:
                await self._room.wait_for(has_room)
        finally:
            self._awaited -= is_awaited

    async def _work_out(self, thought: Thought[Any]) -> None:
        workers = self._workers
        try:
            thought.keep(await _submit(workers, thought))
            self._breaks = 0
        except (BrokenProcessPool, OSError):
            # A worker was killed, or could not start. Whoever wants this thought asks for it again.
            if workers is self._workers:
                self._workers, self._breaks = _processes(self._size), self._breaks + 1
        finally:
            del self._running[thought]
            async with self._room:
                self._room.notify_all()

    def close(self) -> None:
        for task in self._running.values():
            task.cancel()
        self._threads.shutdown(cancel_futures=True)
        for worker in multiprocessing.active_children():
            worker.kill()
        self._workers.shutdown(cancel_futures=True)
