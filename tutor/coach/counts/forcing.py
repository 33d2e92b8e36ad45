"""Forcing: force a hand that has no card to spare for the discard.

An open hand is forced whenever the counts before this one show that it gains nothing by it.
"""

from __future__ import annotations

from tutor.coach.counts.count import Cost, Count, Reason, Row
from tutor.coach.facts import are_hands_open, outs_of
from tutor.engine.cards import Cards, cards_in
from tutor.engine.moves import forced_on

SHORT_HAND = 2


def _hand_size(row: Row, number: int) -> int:
    return row.position.rules.deal - row.position.opponents[number - 1].table_mask.bit_count()


def outs_after(row: Row, number: int) -> Cards:
    """What would win for an opponent who had to meld the card, and discard their last."""
    position, card = row.position, row.handed[0]
    assert card is not None
    return cards_in(outs_of(position.opponents[number - 1].table_mask | card.bit) & position.live_mask)


def _cost(row: Row) -> Cost:
    if (number := forced_on(row.move)) is None:
        return (0,)
    size = _hand_size(row, number)
    hurts = size == SHORT_HAND or (size == 1 and len(outs_after(row, number)) <= 1)
    return (-1 if hurts or (size and are_hands_open(row.position)) else 1,)


def _reason(better: Row, worse: Row) -> Reason:
    hurts = better.cost(FORCING) < (0,)
    number = forced_on((better if hurts else worse).move)
    assert number is not None
    size, facts = _hand_size(better, number), dict[str, object]()
    if are_hands_open(better.position):
        case = "open-hand"
    elif size != 1:
        case, facts = "short-hand" if hurts else "long-hand", {"size": size}
    elif hurts:
        case = "last-card"
    else:
        case, facts = "opens", {"cards": outs_after(worse, number)}
    return Reason("forcing", case, "when-to-force", facts, number)


FORCING = Count("forcing", _cost, _reason)
