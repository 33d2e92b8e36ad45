"""Finds the rules that a move breaks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Protocol

from tutor.engine.arguments import wrong_type
from tutor.engine.cards import Card, Cards, cards_in, mask_of, repeated
from tutor.engine.faults import Fault, Rule
from tutor.engine.melds import Melds, fits, meld_faults, remains, table_mask
from tutor.engine.moves import Force, Give, Meld, Move, Spread
from tutor.engine.rules import Rules


class _MeldOwner(Protocol):
    @property
    def melds(self) -> Melds: ...


class PositionFacts(_MeldOwner, Protocol):
    """What the referee reads of a `Position`, which imports the referee and so cannot be named here."""

    @property
    def rules(self) -> Rules: ...
    @property
    def hand(self) -> Cards: ...
    @property
    def hand_mask(self) -> int: ...
    @property
    def table_mask(self) -> int: ...
    @property
    def middle(self) -> Card | None: ...
    @property
    def source(self) -> str: ...
    @property
    def must_meld(self) -> bool: ...
    @property
    def opponents(self) -> Sequence[_MeldOwner]: ...


def faults(position: PositionFacts, move: Move) -> list[Fault]:
    """Every rule that the move breaks. The first is the one that a refusal names."""
    if not isinstance(move, Move):
        raise wrong_type("move", "a Move", move)
    return sorted(_faults(position, move), key=lambda fault: fault.rule.order)


def _faults(position: PositionFacts, move: Move) -> Iterator[Fault]:
    middle = position.middle
    if isinstance(move, Give):
        if position.source != "cambio":
            yield Fault(Rule.WRONG_PHASE, (move.card,))
        elif move.card not in position.hand:
            yield Fault(Rule.NOT_YOUR_CARD, (move.card,))
    elif middle is None:
        yield Fault(Rule.WRONG_PHASE)
    elif isinstance(move, Meld):
        yield from _meld_faults(position, middle, move)
    else:
        if position.must_meld:
            yield Fault(Rule.MUST_MELD, (middle,))
        if isinstance(move, Spread):
            yield from _spread_faults(position, move)
        if isinstance(move, Force):
            yield from _force_faults(position, middle, move.opponent)


def _layout_faults(position: PositionFacts, melds: Melds, used: list[Card], usable: int) -> Iterator[Fault]:
    """What can be wrong with any melds. `used` are all the cards that the move names."""
    laid = table_mask(melds)
    theirs = table_mask(meld for opponent in position.opponents for meld in opponent.melds)
    if twice := repeated(used):
        yield Fault(Rule.CARD_TWICE, twice)
    if touched := mask_of(used) & theirs:
        yield Fault(Rule.OPPONENTS_MELD, cards_in(touched))
    if foreign := mask_of(used) & ~usable:
        yield Fault(Rule.NOT_YOUR_CARD, cards_in(foreign))
    for meld in melds:
        yield from meld_faults(meld, position.rules)
    if broken := table_mask(part for meld in position.melds for part in remains(meld, laid) if len(part) < 3):
        yield Fault(Rule.BREAKS_MELD, cards_in(broken))


def _spread_faults(position: PositionFacts, move: Spread) -> Iterator[Fault]:
    used = [card for meld in move.melds for card in meld]
    if not position.rules.spreading:
        yield Fault(Rule.NO_SPREADING, cards_in(mask_of(used)))
    yield from _layout_faults(position, move.melds, used, position.hand_mask | position.table_mask)
    if not mask_of(used) & position.hand_mask:
        yield Fault(Rule.NOTHING_SPREAD, cards_in(mask_of(used)))


def _meld_faults(position: PositionFacts, middle: Card, move: Meld) -> Iterator[Fault]:
    used = [card for meld in move.melds for card in meld] + ([move.discard] if move.discard else [])
    laid = table_mask(move.melds)
    yield from _layout_faults(
        position, move.melds, used, position.hand_mask | position.table_mask | middle.bit
    )
    if not laid & middle.bit:
        yield Fault(Rule.MIDDLE_UNUSED, (middle,))
    if move.discard is None:
        if left := position.hand_mask & ~laid:
            yield Fault(Rule.MUST_DISCARD, cards_in(left))
        return
    if move.discard.bit & position.table_mask:
        yield Fault(Rule.STAYS_ON_TABLE, (move.discard,))
    if move.force is not None:
        yield from _force_faults(position, move.discard, move.force)


def _force_faults(position: PositionFacts, card: Card, number: int) -> Iterator[Fault]:
    if not position.rules.forcing:
        yield Fault(Rule.NO_FORCING, (card,))
    seated = 1 <= number <= len(position.opponents)
    if not (seated and fits(card, position.opponents[number - 1].melds, position.rules)):
        yield Fault(Rule.DOES_NOT_FIT, (card,))
