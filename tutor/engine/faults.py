"""The rules that a move can break, as data. The sentences are in `tutor.words`."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from tutor.engine.arguments import require, tuple_of
from tutor.engine.cards import Card, Cards, write_cards
from tutor.engine.errors import ConquianError


class Rule(StrEnum):
    """In order of priority: a refusal names the first rule that the move breaks."""

    WRONG_PHASE = "wrong-phase"
    MUST_MELD = "must-meld"
    NO_SPREADING = "no-spreading"
    CARD_TWICE = "card-twice"
    OPPONENTS_MELD = "opponents-meld"
    NOT_YOUR_CARD = "not-your-card"
    TOO_FEW = "too-few"
    MIXED = "mixed"
    ACE_LOW = "ace-low"
    GAP = "gap"
    TOO_LONG = "too-long"
    MIDDLE_UNUSED = "middle-unused"
    NOTHING_SPREAD = "nothing-spread"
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

    def __post_init__(self) -> None:
        require("rule", self.rule, Rule)
        object.__setattr__(self, "cards", tuple_of("cards", self.cards, Card))


class IllegalMoveError(ConquianError):
    """A move that breaks a rule."""

    def __init__(self, fault: Fault) -> None:
        require("fault", fault, Fault)
        super().__init__("illegal-move", rule=fault.rule.value, cards=write_cards(fault.cards))
        self.fault = fault
