"""Who has a desk. There are only so many, and one left unused is freed."""

from __future__ import annotations

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from functools import partial

from tutor.serve.desk import Desk, Farewell
from tutor.serve.pool import Pool
from tutor.web.visit import Visit

AWAY_SECONDS = 120.0
"""After this long unused, the desk of a closed page may go to someone who is waiting."""
OpenVisit = Callable[[int | None, bool], Visit]
"""Takes the profile of a learner in a class, and whether to go back to where they were."""


def _unused(desk: Desk) -> float:
    return time.monotonic() - desk.last_used


class Desks:
    def __init__(self, open_visit: OpenVisit, pool: Pool, most: int, idle_seconds: float) -> None:
        self._open_visit, self.most, self.idle_seconds = open_visit, most, idle_seconds
        self.pool, self.is_closed = pool, False
        self._desks: dict[int | None, Desk] = {}

    @property
    def taken(self) -> dict[int | None, Desk]:
        """By profile. Outside a class there is one, under None."""
        return {profile: desk for profile, desk in list(self._desks.items()) if not desk.farewell}

    async def desk(self, profile: int | None, device: str, resumes: bool) -> Desk | None:
        """The learner's own, or a new one. None if the room is full or closed."""
        if desk := self.taken.get(profile):
            # It may still be opening.
            await desk.change(lambda _: None)
            return desk
        is_full = len(self.taken) >= self.most
        if self.is_closed or (is_full and not (spare := self._spare(device))):
            return None
        self._desks[profile] = desk = Desk(self.pool, device)
        opening = desk.open(partial(self._open_visit, profile, resumes))
        await asyncio.gather(opening, *([spare[0].end(spare[1])] if is_full and spare else []))
        return desk

    def _spare(self, device: str) -> tuple[Desk, Farewell] | None:
        """A closed page gives up its desk, and then a device that holds several under many names."""
        desks = self.taken.values()
        held = Counter(desk.device for desk in desks)
        away = [desk for desk in desks if not desk.watchers and _unused(desk) > AWAY_SECONDS]
        extra = [desk for desk in desks if held[desk.device] > held[device] + 1]
        return (max(away or extra, key=_unused), "idle" if away else "full") if away or extra else None

    async def end(self, profile: int | None, why: Farewell) -> None:
        """With None, everyone's."""
        await asyncio.gather(*(desk.end(why) for one, desk in self.taken.items() if profile in (one, None)))

    async def end_idle(self) -> None:
        for desk in self.taken.values():
            if _unused(desk) > self.idle_seconds:
                await desk.end("idle")

    async def close(self) -> None:
        # A page that is told so connects again at once, to learn of the next start.
        self.is_closed = True
        await self.end(None, "stopped")
