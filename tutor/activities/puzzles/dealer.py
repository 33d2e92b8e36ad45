"""Deals real decisions for the learner's table ahead of time, and keeps them on the disk."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache, partial
from itertools import chain
from typing import TYPE_CHECKING, Any

from tutor import engine
from tutor.activities.core.session import Session
from tutor.activities.lessons.course import lessons_until_taught
from tutor.cache import cached, code_version, digest
from tutor.coach.method import Topic, topics_under
from tutor.coach.thought import Steps, Thought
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
    return chain.from_iterable(dealing(order).steps() for order in orders)


@lru_cache(maxsize=256)
def dealing(order: Order) -> Dealing:
    return Dealing(order)


@cache
def _version() -> object:
    return code_version("engine", "coach", "selfplay")


class Dealing:
    """The search for one decision."""

    def __init__(self, order: Order) -> None:
        # Imported late: the coach needs NumPy.
        from tutor.selfplay.decisions import Decision, search

        self.order = order
        self._search = Thought(partial(search, order.rules, order.topic, f"{order.series}/{order.number}"))
        if kept := self._kept(None):
            position, move, topic = kept
            self._search.keep(Decision(engine.read_position(position), engine.read_move(move), Topic(topic)))

    @property
    def decision(self) -> Decision | None:
        """Once it has been found, now or by an earlier run."""
        return self._search.found

    def steps(self) -> Steps:
        if self.decision is None:
            yield from self._search.steps()
            found = self._search.result()
            self._kept((engine.write_position(found.position), str(found.tempting), found.topic.value))

    def _kept(self, found: object) -> Any:
        """What the disk holds for this order. Where it holds nothing, `found` is put there."""
        order = self.order
        file = decisions_folder() / digest((order.rules, order.series, order.number % KEPT))
        return cached(file, (order, _version()), (), lambda: found, bool)
