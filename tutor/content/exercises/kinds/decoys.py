"""The rules that an illegal move does not break, but that a learner must look at its cards to rule out."""

from __future__ import annotations

from tutor.engine import referee
from tutor.engine.cards import ACE, REY, SOTA
from tutor.engine.faults import Rule
from tutor.engine.layouts import borrowed
from tutor.engine.melds import is_set, table_mask
from tutor.engine.moves import Meld, Move, Spread, forced_on
from tutor.engine.position import Position, Source

# Rules so alike that a learner could fairly name either; one is never the decoy for another.
_ALIKE = (
    {Rule.TOO_FEW, Rule.BREAKS_MELD, Rule.GAP},
    {Rule.ACE_LOW, Rule.GAP},
    {Rule.MIXED, Rule.GAP},
    {Rule.OPPONENTS_MELD, Rule.NOT_YOUR_CARD},
    {Rule.STAYS_ON_TABLE, Rule.BREAKS_MELD},
    {Rule.MUST_MELD, Rule.MIDDLE_UNUSED},
)


def tempting_rules(position: Position, move: Move) -> list[Rule]:
    """The most tempting first. With none, naming the rule would be no question."""
    broken = {fault.rule for fault in referee.faults(position, move)}
    near = broken.union(*(alike for alike in _ALIKE if alike & broken))
    looks = _looks_of_force(position) if forced_on(move) else {}
    looks |= _looks_of_meld(position, move) if isinstance(move, Meld) else {}
    looks |= _looks_of_spread(position, move) if isinstance(move, Spread) else {}
    return [rule for rule, is_tempting in looks.items() if is_tempting and rule not in near]


def _looks_of_force(position: Position) -> dict[Rule, bool]:
    return {
        Rule.DOES_NOT_FIT: position.rules.forcing and any(one.melds for one in position.opponents),
        Rule.MUST_MELD: position.source is Source.DISCARDED and bool(position.melds),
    }


def _looks_of_spread(position: Position, move: Spread) -> dict[Rule, bool]:
    of_a_meld = (Rule.MUST_DISCARD, Rule.MIDDLE_UNUSED)
    looks = _looks_of_meld(position, Meld(move.melds))
    return {rule: look for rule, look in looks.items() if rule not in of_a_meld} | {
        Rule.NOTHING_SPREAD: position.rules.spreading and bool(position.table_mask & table_mask(move.melds))
    }


def _looks_of_meld(position: Position, move: Meld) -> dict[Rule, bool]:
    """Whether the move shows anything that each rule is about."""
    laid = [card for meld in move.melds for card in meld]
    in_one_suit = (meld for meld in move.melds if len({card.suit for card in meld}) == 1)
    runs = [{card.rank for card in meld} for meld in in_one_suit if not is_set(meld)]
    theirs = [card for opponent in position.opponents for meld in opponent.melds for card in meld]
    return {
        Rule.BREAKS_MELD: bool(
            position.table_mask & table_mask(move.melds) and borrowed(position.melds, move.melds)
        ),
        Rule.GAP: any({7, SOTA} <= ranks or len(ranks) > 3 for ranks in runs),
        Rule.ACE_LOW: bool(runs) and {ACE, REY} <= {card.rank for card in laid},
        Rule.TOO_LONG: position.rules.longest_run < 10 and any(len(ranks) > 6 for ranks in runs),
        Rule.MUST_DISCARD: move.discard is None and bool(position.hand),
        Rule.OPPONENTS_MELD: any(
            card.rank == mine.rank or (card.suit == mine.suit and abs(card - mine) == 1)
            for card in theirs
            for mine in laid
        ),
        Rule.MIDDLE_UNUSED: len(laid) > 2,
        Rule.MIXED: any(len(meld) > 2 for meld in move.melds),
        Rule.STAYS_ON_TABLE: bool(move.discard and position.melds),
        Rule.CARD_TWICE: len(move.melds) > 1,
    }
