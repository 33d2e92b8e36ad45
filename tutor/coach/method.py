"""The method that learners are taught: four topics, each of which stands for some of the coach's counts."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from tutor.engine.rules import Rules

if TYPE_CHECKING:
    from tutor.coach.counts.count import Reason


class Topic(StrEnum):
    """In the order in which they are taught. Each value is the id of its skill."""

    NEED = "ways-out"
    HELPS = "helps"
    SAFETY = "safe-discards"
    FORCING = "when-to-force"


_BY_COUNT = {
    "need": Topic.NEED,
    "holding-back": Topic.NEED,
    "most-melded": Topic.NEED,
    "helps": Topic.HELPS,
    "teams": Topic.HELPS,
    "race": Topic.SAFETY,
    "safety": Topic.SAFETY,
    "forcing": Topic.FORCING,
}
_BY_DANGER = {"going-out": Topic.NEED, "safe-discards": Topic.SAFETY, "being-forced": Topic.FORCING}


def topics_under(rules: Rules) -> list[Topic]:
    return [topic for topic in Topic if rules.forcing or topic is not Topic.FORCING]


def topic_of(reason: Reason) -> Topic | None:
    """None for a tie, an exception or an only move."""
    return _BY_DANGER[reason.idea or ""] if reason.kind == "danger" else _BY_COUNT.get(reason.kind)
