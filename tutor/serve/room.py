"""The seats: one for each learner, no more than a limit, and none kept while idle."""

from __future__ import annotations

import asyncio
import time
from dataclasses import replace

from tutor.serve.processes import Launcher
from tutor.serve.seat import Seat
from tutor.serve.viewer import Farewell

AWAY_SECONDS = 120.0
"""After this long unused, the seat of a closed page may go to someone who is waiting."""


class Room:
    def __init__(self, launcher: Launcher, most: int, idle_seconds: float) -> None:
        self.launcher, self.most, self.idle_seconds = launcher, most, idle_seconds
        self.seats: dict[int | None, Seat] = {}
        """By profile. Outside a class there is one, under None."""
        self._seating = asyncio.Lock()

    async def seat(self, profile: int | None, columns: int, rows: int, resumes: bool) -> Seat | None:
        """The learner's own, or a new one. None if the room is full."""
        async with self._seating:
            if (seat := self.seats.get(profile)) and not seat.is_ending:
                return seat
            await self.end(profile, "quit")
            taken = {key: one for key, one in self.seats.items() if not one.is_ending}
            if len(taken) >= self.most:
                away = [key for key, one in taken.items() if not one.viewer and _unused(one) > AWAY_SECONDS]
                if not away:
                    return None
                await self.end(max(away, key=lambda key: _unused(taken[key])), "idle")
            ticket = replace(
                self.launcher.ticket, profile=profile, columns=columns, rows=rows, resumes=resumes
            )
            self.seats[profile] = seat = Seat(self.launcher, ticket)
            return seat

    async def end(self, profile: int | None, why: Farewell) -> None:
        if seat := self.seats.get(profile):
            await seat.end(why)
            if self.seats.get(profile) is seat:
                del self.seats[profile]

    async def end_idle(self) -> None:
        for profile, seat in list(self.seats.items()):
            # Someone alone may leave their own page open for as long as they like.
            may_stay = profile is None and seat.viewer
            if self.seats.get(profile) is seat and not may_stay and _unused(seat) > self.idle_seconds:
                await self.end(profile, "idle")

    async def close(self) -> None:
        await asyncio.gather(*(self.end(profile, "stopped") for profile in list(self.seats)))


def _unused(seat: Seat) -> float:
    return time.monotonic() - seat.last_used
