"""Deals real decisions for the learner's table ahead of time, and keeps them on the disk."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from itertools import chain
from threading import Lock
from typing import TYPE_CHECKING, Any

from tutor import engine
from tutor.activities.core.activity import Steps
from tutor.activities.core.session import Session
from tutor.activities.lessons.course import lessons_until_taught
from tutor.cache import cached, code_version, digest
from tutor.coach.method import Topic, topics_under
from tutor.engine.rules import OF_PLAY, Rules
from tutor.learner.paths import decisions_folder

if TYPE_CHECKING:
    from tutor.selfplay.decisions import Decision

PACK = "/decisions"
"""The pack under which the answers are logged. The slash keeps it apart from every real pack."""
DAILY = "daily"
KEPT = 32
"""How many decisions of one series the disk keeps, so that a class shares them."""


@dataclass(frozen=True)
class Order:
    """Names one decision. It is the same for everyone who plays by these rules."""

    rules: Rules
    topic: Topic
    series: str
    number: int


def _order(session: Session, topic: Topic, series: str, number: int) -> Order:
    own = session.settings.rules
    return Order(Rules().changed(**{name: getattr(own, name) for name in OF_PLAY}), topic, series, number)


def next_order(session: Session, topic: Topic, ahead: int = 0) -> Order:
    return _order(session, topic, topic.value, session.progress.met[PACK, topic.value] + ahead)


def daily_order(session: Session) -> Order:
    day = date.fromtimestamp(session.clock()).toordinal()
    return _order(session, (Topic.NEED, Topic.HELPS)[day % 2], DAILY, day)


def deal_ahead(session: Session) -> Steps | None:
    """The decisions that the learner may open next, once they have learned to borrow."""
    if lessons_until_taught(session).get("borrowing"):
        return None
    topics = topics_under(session.settings.rules)
    orders = [next_order(session, topic, ahead) for ahead in (0, 1) for topic in topics]
    orders.insert(1, daily_order(session))
    waiting = [one for one in map(dealing, orders) if one.decision is None]
    return chain.from_iterable(one.steps() for one in waiting) if waiting else None


@lru_cache(maxsize=32)
def dealing(order: Order) -> Dealing:
    return Dealing(order)


@cache
def _version() -> object:
    return code_version("engine", "coach", "selfplay")


class Dealing:
    """The search for one decision. It advances a step at a time, so another thread can take it up."""

    def __init__(self, order: Order) -> None:
        self.order, self._lock = order, Lock()
        self.decision: Decision | None = None
        self._search: Iterator[Decision | None] | None = None

    def steps(self) -> Steps:
        while not self.is_ready():
            with self._lock:
                if self.decision is None:
                    self._advance()
            yield

    def is_ready(self) -> bool:
        """Whether it has been found, now or by an earlier run."""
        # Imported late: the coach needs NumPy.
        from tutor.selfplay.decisions import Decision

        if self.decision is None and self._search is None and (kept := self._kept(None)):
            position, move, topic = kept
            self.decision = Decision(engine.read_position(position), engine.read_move(move), Topic(topic))
        return self.decision is not None

    def _advance(self) -> None:
        from tutor.selfplay.decisions import search

        order = self.order
        self._search = self._search or search(order.rules, order.topic, f"{order.series}/{order.number}")
        if found := next(self._search):
            self._kept((engine.write_position(found.position), str(found.tempting), found.topic.value))
            self.decision = found

    def _kept(self, found: object) -> Any:
        """What the disk holds for this order. Where it holds nothing, `found` is put there."""
        order = self.order
        file = decisions_folder() / digest((order.rules, order.series, order.number % KEPT))
        return cached(file, (order, _version()), (), lambda: found, bool)
