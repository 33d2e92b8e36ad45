"""All the shared tables of one server."""

from __future__ import annotations

import time
from collections.abc import Collection
from functools import partial
from threading import RLock
from typing import NamedTuple, Protocol

from tutor.activities.tables.copies import keep_copy
from tutor.activities.tables.shared_table import Chair, Occupant, SharedTable
from tutor.coach.levels import Level
from tutor.engine.errors import ConquianError
from tutor.engine.match import Match
from tutor.learner.storage.store import Store

MOST_TABLES, MOST_FOR_A_HOST = 100, 5
KEPT_DAYS = 90
"""A table at which nothing has happened for this long is closed."""


class GuestLink(NamedTuple):
    url: str
    picture: str
    """Its QR code, as a data address."""


class TableService(Protocol):
    """What the tables need of whoever serves them."""

    is_class: bool
    """There the others are classmates, and no guests."""
    is_reachable: bool
    """Whether another device can open a link."""
    is_open: bool
    """In a class, the teacher says."""

    def link(self, secret: str) -> GuestLink: ...
    def present(self) -> Collection[Occupant]: ...
    def wake(self, occupants: Collection[Occupant]) -> None:
        """Their pages are to be drawn again. It may be called from any thread, and does not wait."""


class Tables:
    def __init__(self, store: Store, service: TableService) -> None:
        self._store, self.service, self._lock = store, service, RLock()
        self._tables: dict[int, SharedTable] = {}
        for number, host, written in store.tables(since=time.time() - KEPT_DAYS * 86_400):
            if table := store.read_row("tables", number, partial(SharedTable.read, self, host, written)):
                if service.is_class and any(isinstance(one, str) for one in table.occupants):
                    continue
                table.number, self._tables[number] = number, table

    def save(self, table: SharedTable, written: str) -> None:
        if self._tables.get(table.number) is table:
            self._store.save_table(table.number, written, time.time())

    def tell(self, occupants: set[Occupant]) -> None:
        self.service.wake(occupants)

    def is_open(self, table: SharedTable) -> bool:
        return self.service.is_open and self._tables.get(table.number) is table

    def of(self, occupant: Occupant | None) -> list[SharedTable]:
        """The newest first."""
        tables = list(self._tables.values()) if self.service.is_open else []
        return [one for one in reversed(tables) if occupant in one.occupants]

    def add(self, host: int, chairs: list[Chair], is_teaching: bool, match: Match) -> SharedTable:
        with self._lock:
            own = [one for one in self._tables.values() if one.host == host]
            self._make_room(own, MOST_FOR_A_HOST, "tables.too-many")
            self._make_room(list(self._tables.values()), MOST_TABLES, "tables.server-full")
            table = SharedTable(self, host, chairs, is_teaching, match, frozenset())
            table.number = self._store.add_table(host, table.written(chairs, match, frozenset()), time.time())
            self._tables[table.number] = table
        self.service.wake(table.occupants)
        return table

    def _make_room(self, among: list[SharedTable], most: int, problem: str) -> None:
        """At the limit, the oldest finished table goes."""
        if len(among) >= most:
            if not (finished := [one for one in among if one.match.is_over]):
                raise ConquianError(problem, most=most)
            self.close(finished[0])

    def keep_copies(self, table: SharedTable) -> None:
        with table.lock:
            for profile in self._store.names().keys() & table.occupants:
                keep_copy(self._store, table, int(profile), time.time())

    def close(self, table: SharedTable) -> None:
        # The store gives a closed table's number to the next one.
        with self._lock:
            if self._tables.get(table.number) is table:
                self.keep_copies(table)
                self._store.delete_table(table.number)
                del self._tables[table.number]
        self.service.wake(table.occupants)

    def unseat_deleted(self) -> None:
        """A deleted learner's seat goes to the computer, and a table goes with its host."""
        with self._lock:
            learners = self._store.names() if self._tables else {}
            for table in list(self._tables.values()):
                if table.host not in learners:
                    self.close(table)
                for seat, chair in enumerate(table.chairs):
                    if isinstance(chair.occupant, int) and chair.occupant not in (table.host, *learners):
                        table.give_to_computer(seat, Level.CASUAL)

    def stir(self, occupant: Occupant) -> None:
        """They have come or gone, which everyone at their tables is shown."""
        self.service.wake({other for table in self.of(occupant) for other in table.occupants})
