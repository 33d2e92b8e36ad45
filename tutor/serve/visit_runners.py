"""Who has a runner. There are only so many, and one left unused is freed."""

from __future__ import annotations

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Generic, TypeVar

from tutor.activities.tables.shared_table import Occupant
from tutor.serve.pool import Pool
from tutor.serve.visit_runner import Farewell, VisitRunner
from tutor.web.visit import Visit

AWAY_SECONDS = 120.0
"""After this long unused, the runner of a closed page may go to someone who is waiting."""
NEVER = 1e9
Who = TypeVar("Who")
"""A guest, or the profile of a learner in a class. Otherwise there is one runner, under None."""
OpenVisit = Callable[[Who, bool], Visit]
"""Also takes whether to go back to where they were."""


def _unused(runner: VisitRunner) -> float:
    return time.monotonic() - runner.last_used


class VisitRunners(Generic[Who]):
    def __init__(self, open_visit: OpenVisit[Who], pool: Pool, most: int, idle_seconds: float) -> None:
        self._open_visit, self.most, self.idle_seconds = open_visit, most, idle_seconds
        self.pool, self.is_closed = pool, False
        self._runners: dict[Who, VisitRunner] = {}
        self.on_presence: Callable[[Occupant], None] = lambda _: None

    @property
    def taken(self) -> dict[Who, VisitRunner]:
        return {who: runner for who, runner in list(self._runners.items()) if not runner.farewell}

    async def runner(self, who: Who, device: str, resumes: bool) -> VisitRunner | None:
        """The learner's own, or a new one. None if the room is full or closed."""
        if runner := self.taken.get(who):
            # It may still be opening.
            await runner.change(lambda _: None)
            return runner
        is_full = len(self.taken) >= self.most
        if self.is_closed or (is_full and not (spare := self._spare(device))):
            return None
        runner = VisitRunner(self.pool, device)
        self._runners = self.taken | {who: runner}
        opening = runner.open(partial(self._open_visit, who, resumes))
        await asyncio.gather(opening, *([spare[0].end(spare[1])] if is_full and spare else []))
        return runner

    @contextmanager
    def watched(self, runner: VisitRunner) -> Iterator[None]:
        """While a page is open on it."""

        def count(change: int) -> None:
            runner.watchers += change
            if occupant:
                self.on_presence(occupant)

        occupant = runner.occupant
        count(+1)
        try:
            yield
        finally:
            count(-1)

    def _spare(self, device: str) -> tuple[VisitRunner, Farewell] | None:
        """A closed page gives up its runner, and then a device that holds several under many names."""
        runners = self.taken.values()
        held = Counter(runner.device for runner in runners)
        away = [runner for runner in runners if not runner.watchers and _unused(runner) > AWAY_SECONDS]
        extra = [runner for runner in runners if held[runner.device] > held[device] + 1]
        return (max(away or extra, key=_unused), "idle" if away else "full") if away or extra else None

    async def end(self, who: Who | None, why: Farewell) -> None:
        """With None, everyone's."""
        await asyncio.gather(*(runner.end(why) for one, runner in self.taken.items() if who in (one, None)))

    async def end_idle(self) -> None:
        for runner in self.taken.values():
            if _unused(runner) > self.idle_seconds:
                await runner.end("idle")

    async def close(self) -> None:
        # A page that is told so connects again at once, to learn of the next start.
        self.is_closed = True
        await self.end(None, "stopped")
