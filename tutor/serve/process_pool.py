"""The processes: one for each learner, no more than a limit, and none kept while idle."""

from __future__ import annotations

import asyncio
import time
from collections import Counter
from dataclasses import replace

from tutor.serve.learner_process import LearnerProcess
from tutor.serve.processes import Launcher
from tutor.serve.viewer import Farewell

AWAY_SECONDS = 120.0
"""After this long unused, the process of a closed page may go to someone who is waiting."""


class ProcessPool:
    def __init__(self, launcher: Launcher, most: int, idle_seconds: float) -> None:
        self.launcher, self.most, self.idle_seconds = launcher, most, idle_seconds
        self.processes: dict[int | None, LearnerProcess] = {}
        """By profile. Outside a class there is one, under None."""
        self._seating = asyncio.Lock()

    async def process(
        self, profile: int | None, device: str, columns: int, rows: int, resumes: bool
    ) -> LearnerProcess | None:
        """The learner's own, or a new one. None if the room is full."""
        async with self._seating:
            if (process := self.processes.get(profile)) and not process.is_ending:
                return process
            await self.end(profile, "quit")
            if not await self._make_room(device):
                return None
            ticket = replace(
                self.launcher.ticket, profile=profile, columns=columns, rows=rows, resumes=resumes
            )
            self.processes[profile] = process = LearnerProcess(self.launcher, ticket, device)
            return process

    async def _make_room(self, device: str) -> bool:
        """A closed page gives up its seat, and then a device that holds several under many names."""
        taken = {key: one for key, one in self.processes.items() if not one.is_ending}
        if len(taken) < self.most:
            return True
        seats = Counter(one.device for one in taken.values())
        away = [key for key, one in taken.items() if not one.viewer and _unused(one) > AWAY_SECONDS]
        extra = [key for key, one in taken.items() if seats[one.device] > seats[device] + 1]
        if spare := away or extra:
            await self.end(max(spare, key=lambda key: _unused(taken[key])), "idle" if away else "full")
        return bool(spare)

    async def end(self, profile: int | None, why: Farewell) -> None:
        if process := self.processes.get(profile):
            await process.end(why)
            if self.processes.get(profile) is process:
                del self.processes[profile]

    async def end_idle(self) -> None:
        for profile, process in list(self.processes.items()):
            # Someone alone may leave their own page open for as long as they like.
            may_stay = profile is None and process.viewer
            if (
                self.processes.get(profile) is process
                and not may_stay
                and _unused(process) > self.idle_seconds
            ):
                await self.end(profile, "idle")

    async def close(self) -> None:
        await asyncio.gather(*(self.end(profile, "stopped") for profile in list(self.processes)))


def _unused(process: LearnerProcess) -> float:
    return time.monotonic() - process.last_used
