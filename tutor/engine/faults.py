"""Why a move, a text or a position is refused, as data. The sentences are in `tutor.words`."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from tutor.engine.cards import Cards, write_cards


class Rule(StrEnum):
    """The rules that a move can break, in the order in which they are named."""

    WRONG_PHASE = "wrong-phase"
    MUST_MELD = "must-meld"
    CARD_TWICE = "card-twice"
    OPPONENTS_MELD = "opponents-meld"
    NOT_YOUR_CARD = "not-your-card"
    TOO_FEW = "too-few"
    MIXED = "mixed"
    ACE_LOW = "ace-low"
    GAP = "gap"
    TOO_LONG = "too-long"
    MIDDLE_UNUSED = "middle-unused"
    BREAKS_MELD = "breaks-meld"
    STAYS_ON_TABLE = "stays-on-table"
    MUST_DISCARD = "must-discard"
    NO_FORCING = "no-forcing"
    DOES_NOT_FIT = "does-not-fit"

    @property
    def order(self) -> int:
        return list(Rule).index(self)


@dataclass(frozen=True)
class Fault:
    """A broken rule and the cards at fault."""

    rule: Rule
    cards: Cards = ()


Key = tuple[str | int, ...]


class ConquianError(ValueError):
    """Bad input: `problem` names the cause, `facts` fill it in, and `key` is its place in a mapping."""

    def __init__(self, problem: str, /, **facts: object) -> None:
        super().__init__(problem)
        self.problem = problem
        self.facts = facts
        self.key: Key = ()

    def at(self, *key: str | int) -> ConquianError:
        self.key = (*key, *self.key)
        return self

    def __str__(self) -> str:
        return " ".join([self.problem, *(f"{name}={fact!r}" for name, fact in self.facts.items())])


class UnreadableError(ConquianError):
    """Text or data that is not cards, a move, rules, a position or a record."""


class ImpossibleError(ConquianError):
    """A position, set-up or match that can be read but cannot be."""


class IllegalMoveError(ConquianError):
    """A move that breaks a rule."""

    def __init__(self, fault: Fault) -> None:
        super().__init__("illegal-move", rule=fault.rule.value, cards=write_cards(fault.cards))
        self.fault = fault
