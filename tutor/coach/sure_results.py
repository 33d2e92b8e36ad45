"""Finds the moves that surely win, or that surely let an opponent go out."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from itertools import combinations

from tutor.coach.facts import hidden_count, known, might_meld, offer
from tutor.engine.cards import Card, cards_in, mask_of
from tutor.engine.melds import fits, splits
from tutor.engine.moves import Meld, Move
from tutor.engine.position import Opponent, Position


class Grade(IntEnum):
    """Best first."""

    WINS = 0
    PLAYS_ON = 1
    LOSES_UNLESS_TAKEN = 2
    LOSES = 3


@dataclass(frozen=True)
class HandsOver:
    """The opponent goes out with `card`, unless the opponent `unless`, who is asked first, takes it."""

    card: Card
    opponent: int
    unless: int | None = None


def surely_wins(position: Position, opponent: Opponent, card: Card) -> bool:
    """Whether the card completes every hand that the opponent might hold."""
    seen = known(opponent).own | card.bit
    hands = combinations(cards_in(position.unseen_mask), hidden_count(position, opponent))
    return all(splits(seen | mask_of(hand)) for hand in hands)


def handed_over(position: Position, move: Move) -> HandsOver | None:
    card, numbers = offer(position, move)
    if card is None:
        return None
    unless = None
    for number in numbers:
        opponent = position.opponents[number - 1]
        if surely_wins(position, opponent, card):
            return HandsOver(card, number, unless)
        if might_meld(card, known(opponent), position.unseen_mask, hidden_count(position, opponent)) or (
            position.rules.forcing and fits(card, position.melds, position.rules)
        ):
            unless = number
    return None


def grade(position: Position, move: Move) -> Grade:
    if isinstance(move, Meld) and move.discard is None:
        return Grade.WINS
    loss = handed_over(position, move)
    if loss is None:
        return Grade.PLAYS_ON
    return Grade.LOSES_UNLESS_TAKEN if loss.unless else Grade.LOSES
