"""What the shared tables need of the server: who is here, a way to wake their pages, and guests' links."""

from __future__ import annotations

import asyncio
from collections.abc import Collection, Iterator
from typing import Any

from tutor.activities.tables.registry import GuestLink, Tables
from tutor.activities.tables.shared_table import Occupant
from tutor.learner.storage.store import Store
from tutor.serve.addresses import bound_address
from tutor.serve.entrance import Entrance, qr_picture
from tutor.serve.visit_runner import VisitRunner
from tutor.serve.visit_runners import VisitRunners
from tutor.web.visit import Visit


class WebTableService:
    def __init__(self, store: Store, entrance: Entrance, is_class: bool) -> None:
        self._entrance, self._loop = entrance, asyncio.get_running_loop()
        self.is_class, self.is_open = is_class, not is_class
        self.is_reachable = bool(entrance.public) or not bound_address(entrance.plain).is_loopback
        self._groups: list[VisitRunners[Any]] = []
        """The learners' runners, and the guests'."""
        self.tables = Tables(store, self)

    def watch(self, runners: VisitRunners[Any]) -> None:
        self._groups.append(runners)
        runners.on_presence = self.tables.stir

    def link(self, secret: str) -> GuestLink:
        entrance = self._entrance
        address = entrance.public or next(iter(entrance.addresses), "")
        url = entrance.link(address, "seat", secret) if entrance.secure else f"{address}/seat/{secret}/"
        return GuestLink(url, qr_picture(url))

    def _runners(self) -> Iterator[VisitRunner]:
        return (runner for group in self._groups for runner in group.taken.values())

    def present(self) -> set[Occupant]:
        return {runner.occupant for runner in self._runners() if runner.watchers and runner.occupant}

    def wake(self, occupants: Collection[Occupant]) -> None:
        for runner in self._runners():
            if runner.occupant in occupants:
                asyncio.run_coroutine_threadsafe(runner.change(Visit.refresh), self._loop)

    def let_play(self, is_open: bool) -> None:
        self.is_open = is_open
        self.wake(self.present())
