"""Who has a seat. There are only so many, and one left unused is freed."""

from __future__ import annotations

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from functools import partial

from tutor.serve.pool import Pool
from tutor.serve.seat import Farewell, Seat
from tutor.web.visit import Visit

AWAY_SECONDS = 120.0
"""After this long unused, the seat of a closed page may go to someone who is waiting."""
OpenVisit = Callable[[int | None, bool], Visit]
"""Takes the profile of a learner in a class, and whether to go back to where they were."""


def _unused(seat: Seat) -> float:
    return time.monotonic() - seat.last_used


class Seats:
    def __init__(self, open_visit: OpenVisit, most: int, idle_seconds: float) -> None:
        self._open_visit, self.most, self.idle_seconds = open_visit, most, idle_seconds
        self.pool = Pool()
        self._seats: dict[int | None, Seat] = {}

    @property
    def taken(self) -> dict[int | None, Seat]:
        """By profile. Outside a class there is one, under None."""
        self._seats = {profile: seat for profile, seat in self._seats.items() if not seat.farewell}
        return self._seats

    async def seat(self, profile: int | None, device: str, resumes: bool) -> Seat | None:
        """The learner's own, or a new one. None if the room is full."""
        if seat := self.taken.get(profile):
            # It may still be opening.
            await seat.change(lambda _: None)
            return seat
        is_full = len(self.taken) >= self.most
        if is_full and not (spare := self._spare(device)):
            return None
        self._seats[profile] = seat = Seat(self.pool, device)
        opening = seat.open(partial(self._open_visit, profile, resumes))
        await asyncio.gather(opening, *([spare[0].end(spare[1])] if is_full and spare else []))
        return seat

    def _spare(self, device: str) -> tuple[Seat, Farewell] | None:
        """A closed page gives up its seat, and then a device that holds several under many names."""
        seats = self.taken.values()
        held = Counter(seat.device for seat in seats)
        away = [seat for seat in seats if not seat.watchers and _unused(seat) > AWAY_SECONDS]
        extra = [seat for seat in seats if held[seat.device] > held[device] + 1]
        return (max(away or extra, key=_unused), "idle" if away else "full") if away or extra else None

    async def end(self, profile: int | None, why: Farewell) -> None:
        if seat := self.taken.get(profile):
            await seat.end(why)

    async def end_idle(self) -> None:
        for seat in list(self.taken.values()):
            if _unused(seat) > self.idle_seconds:
                await seat.end("idle")

    async def close(self) -> None:
        await asyncio.gather(*(seat.end("stopped") for seat in self.taken.values()))
        self.pool.close()
