"""One learner's visit while the server runs: its thread, its jobs, and the pages that watch it."""

from __future__ import annotations

import asyncio
import threading
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, Literal, TypeVar

from tutor.activities.core.activity import Job
from tutor.activities.tables.shared_table import Occupant
from tutor.coach.thought import Steps
from tutor.learner.error_log import log_error
from tutor.serve.pool import Pool
from tutor.web.visit import Frame, Visit

Farewell = Literal["quit", "idle", "full", "failed", "busy", "changed", "signed-out", "stopped"]
"""Why a page no longer shows the tutor: an entry of `serve.page`."""
_EXPECTED: dict[str, Farewell] = {"store.in-use": "busy", "store.learner-gone": "signed-out"}
HEARTBEAT = 20.0
T = TypeVar("T")


class VisitRunner:
    """All that touches the visit runs on one thread, so a wait for the disk holds up nobody else."""

    def __init__(self, pool: Pool, device: str) -> None:
        self.pool, self.device = pool, device
        self.frame = Frame()
        self.farewell: Farewell | None = None
        self.watchers, self.last_used = 0, time.monotonic()
        self._visit: Visit | None = None
        self._thread, self._working = ThreadPoolExecutor(1), threading.Lock()
        self._changed = asyncio.Event()
        self._tasks: dict[str, tuple[object, asyncio.Task[None]]] = {}
        """The job and the thinking ahead, each with what it is for."""

    @property
    def occupant(self) -> Occupant | None:
        """Who it is, at a shared table."""
        return visit.session.guest_link or visit.session.profile.id if (visit := self._visit) else None

    async def open(self, make_visit: Callable[[], Visit]) -> None:
        await self._change(lambda: setattr(self, "_visit", make_visit()))

    async def change(self, change: Callable[[Visit], T]) -> T | None:
        def on_thread() -> T | None:
            return change(self._visit) if self._visit else None

        # Shielded, since what has been changed must be shown, whoever has stopped waiting for it.
        return await asyncio.shield(self._change(on_thread))

    async def _change(self, change: Callable[[], T]) -> T | None:
        def on_thread() -> tuple[T, Frame, Job | None, Steps | None, bool]:
            result, visit = change(), self._visit
            assert visit is not None
            return result, visit.frame, visit.job, visit.background, visit.navigator.has_quit

        if self.farewell:
            return None
        try:
            result, self.frame, job, ahead, has_quit = await asyncio.wrap_future(
                self._thread.submit(on_thread)
            )
        except Exception as error:
            if not (why := _EXPECTED.get(getattr(error, "problem", ""))):
                log_error(error)
            await self.end(why or "failed")
            return None
        if has_quit:
            await self.end("quit")
        elif not self.farewell:
            self._follow("job", job and job.key, partial(self._run, job) if job else None)
            self._follow("ahead", self.frame["moment"], partial(self._think_ahead, ahead) if ahead else None)
            self._tell_watchers()
        return result

    def _follow(self, name: str, key: object, start: Callable[[], Coroutine[Any, Any, None]] | None) -> None:
        """Drops a task that is no longer wanted, and starts the one that is."""
        if name in self._tasks and (start is None or self._tasks[name][0] != key):
            self._tasks.pop(name)[1].cancel()
        if start and name not in self._tasks:
            self._tasks[name] = key, asyncio.create_task(start())

    async def _run(self, job: Job) -> None:
        def work() -> object:
            # A job that was dropped may still be at work on the same things.
            with self._working:
                return job.work()

        due = time.monotonic() + job.pause
        try:
            if job.steps:
                await self.pool.think(job.steps, is_awaited=True)
            end = partial(Visit.finish, job=job, result=await self.pool.on_thread(work))
        except Exception as failure:
            end = partial(Visit.fail, job=job, failure=failure)
        await asyncio.sleep(due - time.monotonic())
        del self._tasks["job"]
        await self.change(end)

    async def _think_ahead(self, steps: Steps) -> None:
        # A fault shows again, and is logged, in the job that needs the result.
        with suppress(Exception):
            await self.pool.think(lambda: steps, is_awaited=False)

    def _tell_watchers(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def frames(self) -> AsyncIterator[Frame | None]:
        """The latest frame, whenever there is a new one, until the runner ends. None is a heartbeat."""
        shown = None
        while not self.farewell:
            changed, frame = self._changed, self.frame
            yield None if frame is shown else frame
            shown = frame
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), HEARTBEAT)

    async def end(self, why: Farewell) -> None:
        if self.farewell:
            return
        self.farewell = why
        for name in list(self._tasks):
            self._follow(name, None, None)
        self._tell_watchers()
        await asyncio.wrap_future(self._thread.submit(self._close))
        self._thread.shutdown(wait=False)

    def _close(self) -> None:
        if self._visit:
            self._visit.closing.close()
        self._visit = None
