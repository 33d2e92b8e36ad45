"""Who has a desk. There are only so many, and one left unused is freed."""

from __future__ import annotations

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Generic, TypeVar

from tutor.activities.tables.shared_table import Occupant
from tutor.serve.desk import Desk, Farewell
from tutor.serve.pool import Pool
from tutor.web.visit import Visit

AWAY_SECONDS = 120.0
"""After this long unused, the desk of a closed page may go to someone who is waiting."""
NEVER = 1e9
Who = TypeVar("Who")
"""A guest, or the profile of a learner in a class. Otherwise there is one desk, under None."""
OpenVisit = Callable[[Who, bool], Visit]
"""Also takes whether to go back to where they were."""


def _unused(desk: Desk) -> float:
    return time.monotonic() - desk.last_used


class Desks(Generic[Who]):
    def __init__(self, open_visit: OpenVisit[Who], pool: Pool, most: int, idle_seconds: float) -> None:
        self._open_visit, self.most, self.idle_seconds = open_visit, most, idle_seconds
        self.pool, self.is_closed = pool, False
        self._desks: dict[Who, Desk] = {}
        self.on_presence: Callable[[Occupant], None] = lambda _: None

    @property
    def taken(self) -> dict[Who, Desk]:
        return {who: desk for who, desk in list(self._desks.items()) if not desk.farewell}

    async def desk(self, who: Who, device: str, resumes: bool) -> Desk | None:
        """The learner's own, or a new one. None if the room is full or closed."""
        if desk := self.taken.get(who):
            # It may still be opening.
            await desk.change(lambda _: None)
            return desk
        is_full = len(self.taken) >= self.most
        if self.is_closed or (is_full and not (spare := self._spare(device))):
            return None
        desk = Desk(self.pool, device)
        self._desks = self.taken | {who: desk}
        opening = desk.open(partial(self._open_visit, who, resumes))
        await asyncio.gather(opening, *([spare[0].end(spare[1])] if is_full and spare else []))
        return desk

    @contextmanager
    def watched(self, desk: Desk) -> Iterator[None]:
        """While a page is open on it."""

        def count(change: int) -> None:
            desk.watchers += change
            if occupant:
                self.on_presence(occupant)

        occupant = desk.occupant
        count(+1)
        try:
            yield
        finally:
            count(-1)

    def _spare(self, device: str) -> tuple[Desk, Farewell] | None:
        """A closed page gives up its desk, and then a device that holds several under many names."""
        desks = self.taken.values()
        held = Counter(desk.device for desk in desks)
        away = [desk for desk in desks if not desk.watchers and _unused(desk) > AWAY_SECONDS]
        extra = [desk for desk in desks if held[desk.device] > held[device] + 1]
        return (max(away or extra, key=_unused), "idle" if away else "full") if away or extra else None

    async def end(self, who: Who | None, why: Farewell) -> None:
        """With None, everyone's."""
        await asyncio.gather(*(desk.end(why) for one, desk in self.taken.items() if who in (one, None)))

    async def end_idle(self) -> None:
        for desk in self.taken.values():
            if _unused(desk) > self.idle_seconds:
                await desk.end("idle")

    async def close(self) -> None:
        # A page that is told so connects again at once, to learn of the next start.
        self.is_closed = True
        await self.end(None, "stopped")
