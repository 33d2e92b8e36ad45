"""The skill behind each rule of play."""

from __future__ import annotations

from tutor.engine.faults import Fault, Rule
from tutor.engine.position import Position, Source

_SKILL_OF_RULE = {
    Rule.MUST_MELD: "being-forced",
    Rule.NO_SPREADING: "middle-card",
    Rule.OPPONENTS_MELD: "adding",
    Rule.TOO_FEW: "sets",
    Rule.MIXED: "runs",
    Rule.ACE_LOW: "ace-low",
    Rule.GAP: "runs",
    Rule.TOO_LONG: "longest-run",
    Rule.MIDDLE_UNUSED: "middle-card",
    Rule.NOTHING_SPREAD: "spreading",
    Rule.BREAKS_MELD: "borrowing",
    Rule.STAYS_ON_TABLE: "discarding",
    Rule.MUST_DISCARD: "going-out",
    Rule.DOES_NOT_FIT: "forcing",
}
"""The rules that are not listed are broken only by a mistyped key, and count as no miss."""


def skill_of(fault: Fault, position: Position) -> str | None:
    """The skill that a refused move shows to be lacking."""
    if fault.rule is Rule.MUST_MELD and position.source is not Source.FORCED:
        return "must-take"
    return _SKILL_OF_RULE.get(fault.rule)
