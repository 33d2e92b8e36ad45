"""All the shared tables of one server."""

from __future__ import annotations

import time
from collections.abc import Collection
from functools import partial
from threading import Lock
from typing import NamedTuple, Protocol

from tutor.activities.tables.copies import keep_copy
from tutor.activities.tables.shared_table import Chair, Occupant, SharedTable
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


class Hall(Protocol):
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
    def __init__(self, store: Store, hall: Hall) -> None:
        self._store, self.hall, self._lock = store, hall, Lock()
        self._tables: dict[int, SharedTable] = {}
        for number, host, written in store.tables(since=time.time() - KEPT_DAYS * 86_400):
            if table := store.read_row("tables", number, partial(SharedTable.read, self, host, written)):
                if hall.is_class and any(isinstance(one, str) for one in table.occupants):
                    continue
                table.number, self._tables[number] = number, table

    def save(self, table: SharedTable, written: str) -> None:
        is_kept = self._tables.get(table.number) is table
        if is_kept and not self._store.save_table(table.number, written, time.time()):
            del self._tables[table.number]

    def tell(self, occupants: set[Occupant]) -> None:
        self.hall.wake(occupants)

    def is_open(self, table: SharedTable) -> bool:
        return self.hall.is_open and self._tables.get(table.number) is table

    def of(self, occupant: Occupant | None) -> list[SharedTable]:
        """The newest first."""
        return [
            one
            for one in reversed(list(self._tables.values()))
            if occupant in one.occupants and self.is_open(one)
        ]

    def add(self, host: int, chairs: list[Chair], is_teaching: bool, match: Match) -> SharedTable:
        """At the limit, the host's oldest finished table makes room."""
        with self._lock:
            own = [one for one in self._tables.values() if one.host == host]
            if len(own) >= MOST_FOR_A_HOST:
                if not (finished := [one for one in own if one.match.is_over]):
                    raise ConquianError("tables.too-many", most=MOST_FOR_A_HOST)
                self.close(finished[0])
            if len(self._tables) >= MOST_TABLES:
                raise ConquianError("tables.hall-full", most=MOST_TABLES)
            table = SharedTable(self, host, chairs, is_teaching, match, frozenset())
            table.number = self._store.add_table(host, table.written(chairs, match, frozenset()), time.time())
            self._tables[table.number] = table
        self.hall.wake(table.occupants)
        return table

    def keep_copies(self, table: SharedTable) -> None:
        """Before a seat goes, also for the learners who are away."""
        for chair in table.chairs:
            keep_copy(self._store, table, chair.occupant, time.time())

    def close(self, table: SharedTable) -> None:
        self.keep_copies(table)
        self._store.delete_table(table.number)
        self._tables.pop(table.number, None)
        self.hall.wake(table.occupants)

    def stir(self, occupant: Occupant) -> None:
        """They have come or gone, which the others at their tables are shown."""
        self.hall.wake({other for table in self.of(occupant) for other in table.occupants} - {occupant})
