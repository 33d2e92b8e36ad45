"""A hint: what there is to decide, which two moves to weigh, and only then the answer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from tutor.coach.counts.count import Row
from tutor.coach.explanation import Explanation, contrast, explanation
from tutor.coach.facts import let_go
from tutor.coach.ranking import Ranking
from tutor.engine.cards import Cards, cards_in, mask_of
from tutor.engine.moves import Give, Meld, Move, Spread

Dilemma = Literal[
    "go-out", "nothing", "lost", "forced", "give", "discard", "take", "hold", "split", "force", "spread"
]
"""What there is to decide. Each is an entry of `coach.ask`."""


@dataclass(frozen=True)
class Hint:
    why: Explanation
    dilemma: Dilemma
    cards: Cards
    """The cards to mark at the second step. They are the same whichever move is right."""

    @property
    def move(self) -> Move:
        return self.why.move

    @property
    def answer_cards(self) -> Cards:
        """The hand cards that the move lets go of, or else lays down. A pass has none."""
        row = self.why.row
        card = let_go(row.move)
        return (card,) if card else cards_in(row.holding.table & row.position.hand_mask)


def hint_for(ranking: Ranking, rival: Row | None = None) -> Hint:
    """It asks the question that the best move's reason answers, against its own rival unless one is given."""
    position = ranking.position
    why = contrast(ranking, ranking.best, rival) if rival else explanation(ranking, ranking.best)
    move, middle = why.move, (position.middle,) if position.middle else ()
    if why.reason.case == "lost":
        return Hint(why, "lost", middle)
    if why.rival:
        return Hint(why, _dilemma(why.row, why.rival), _differing(why.row, why.rival) or middle)
    if not isinstance(move, Meld):
        return Hint(why, "nothing", middle)
    beside = next(meld for meld in move.melds if position.middle in meld)
    cards = tuple(card for card in beside if card in position.hand)
    return Hint(why, "forced" if move.discard else "go-out", cards or middle)


def _dilemma(row: Row, rival: Row) -> Dilemma:
    mine, theirs = row.holding.table, rival.holding.table
    if isinstance(row.move, Give):
        return "give"
    if isinstance(row.move, Spread) or isinstance(rival.move, Spread):
        return "spread"
    if row.holding == rival.holding or (mine == theirs and row.forces != rival.forces):
        return "force"
    if not isinstance(row.move, Meld) or not isinstance(rival.move, Meld):
        return "take"
    return "discard" if mine == theirs else "hold" if mine & theirs in (mine, theirs) else "split"


def _differing(row: Row, rival: Row) -> Cards:
    """The hand cards that only one of the two lays down, or else those that they let go."""
    laid = (row.holding.table ^ rival.holding.table) & row.position.hand_mask
    return cards_in(laid or mask_of(card for card in (let_go(row.move), let_go(rival.move)) if card))
