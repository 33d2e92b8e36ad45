"""The reasons for a move that has no rival: a go-out, a last discard, or a card that cannot be melded."""

from __future__ import annotations

from tutor.coach.counts.count import Reason, Row
from tutor.coach.facts import PAIRS, PARTNERS, outs_of
from tutor.engine.cards import PACK, Card, cards_in
from tutor.engine.melds import is_set
from tutor.engine.moves import Meld, Pass
from tutor.engine.position import Position


def _reason(case: str, idea: str | None = None, **facts: object) -> Reason:
    return Reason("no-choice", case, idea, facts)


def only_move(row: Row) -> Reason:
    position = row.position
    if isinstance(row.move, Pass) and position.middle:
        return cannot_meld(position, position.middle)
    if isinstance(row.move, Meld) and row.move.discard is None:
        return _reason("goes-out", "going-out")
    outs = cards_in(outs_of(row.holding.own) & position.live_mask)
    return _reason("one-short", "empty-hand", cards=outs) if outs else _reason("stuck", "empty-hand")


def cannot_meld(position: Position, middle: Card) -> Reason:
    own = position.hand_mask | position.table_mask
    for meld in position.melds:
        if not is_set(meld) and meld[0].suit == middle.suit and middle in (meld[0] - 2, meld[-1] + 2):
            between = PACK[middle + 1 if middle < meld[0] else middle - 1]
            if not between.bit & own:
                return _reason("gap", card=between, meld=meld)
    for pair in PAIRS[middle]:
        if pair & position.hand_mask and pair & position.table_mask:
            (partner,), (card,) = cards_in(pair & position.hand_mask), cards_in(pair & position.table_mask)
            meld = next(meld for meld in position.melds if card in meld)
            return _reason("cannot-borrow", partner=partner, card=card, meld=meld)
    if position.hand and any(pair & own == pair for pair in PAIRS[middle]):
        return _reason("locked")
    if partners := cards_in(PARTNERS[middle] & position.hand_mask):
        return _reason("one-partner", partner=min(partners, key=lambda card: abs(card.place - middle.place)))
    return _reason("no-meld" if position.hand else "no-fit")
