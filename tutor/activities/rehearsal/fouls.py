"""A computer's illegal play: made with its real cards, breaking one rule, and plain to see on the felt."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from tutor.coach.levels import Level
from tutor.coach.player import choose
from tutor.engine import referee
from tutor.engine.cards import Cards, cards_in, mask_of, write_cards
from tutor.engine.faults import Fault, Rule
from tutor.engine.melds import fits, table_mask
from tutor.engine.moves import Meld, Move
from tutor.engine.position import Position
from tutor.engine.round import Round

LEVEL = Level.CASUAL
FOULS = {
    Rule.GAP: 3,
    Rule.MIXED: 1,
    Rule.ACE_LOW: 4,
    Rule.OPPONENTS_MELD: 4,
    Rule.BREAKS_MELD: 4,
    Rule.MUST_DISCARD: 1,
}
"""The weight of each. The cards nearly always allow those of weight 1, and seldom the others."""
SHORT_HAND = 3
"""So few cards seldom allow a foul."""
SECOND_FOUL = 0.02
"""The chance at each offer after a round's first, so that catching one is no reason to stop looking."""


@dataclass(frozen=True)
class Foul:
    move: Meld
    fault: Fault


def dice(played: Round, purpose: str) -> Random:
    """The same for the same deal and purpose, so that a night is resumed as it was."""
    return Random(f"{write_cards(played.setup.stock)} {purpose}")


def owner_of(played: Round, move: Meld) -> int:
    """The seat in front of which the move's cards end up."""
    laid = table_mask(move.melds)
    return next((n for n, seat in enumerate(played.seats) if table_mask(seat.melds) & laid), played.turn)


def next_play(played: Round, earlier: Sequence[int]) -> Move | Foul:
    """`earlier` are the moves of this round at which there was a foul."""
    position = played.position()
    move, random = choose(position, LEVEL), dice(played, f"foul {len(played.moves)}")
    if earlier:
        is_due = len(earlier) == 1 and len(played.moves) > earlier[0] and random.random() < SECOND_FOUL
    else:
        is_due = _is_time(played, move)
    return (_foul(position, move, random) if is_due and position.middle else None) or move


def _is_time(played: Round, chosen: Move) -> bool:
    """From some card of the stock on, or at what may be the last chance."""
    stock, hand = len(played.setup.stock), played.position().hand_mask
    if isinstance(chosen, Meld) and (hand & ~table_mask(chosen.melds)).bit_count() <= SHORT_HAND:
        return True
    if len(played.stock) < dice(played, "foul").randint(stock // 2, stock):
        return True
    return any(played.position(seat).outs() for seat in range(played.rules.players))


def _foul(position: Position, chosen: Move, random: Random) -> Foul | None:
    moves = [Meld(chosen.melds)] if isinstance(chosen, Meld) else []
    for meld in _tempting_melds(position):
        left = cards_in(position.hand_mask & ~mask_of(meld))
        moves.append(Meld((meld,), random.choice(left) if left else None))
    found = defaultdict(list)
    for move in moves:
        # Another's cards are never one's own either.
        faults = [one for one in referee.faults(position, move) if one.rule is not Rule.NOT_YOUR_CARD]
        if len(faults) == 1 and faults[0].rule in FOULS:
            found[faults[0].rule].append(Foul(move, faults[0]))
    if not found:
        return None
    (rule,) = random.choices(list(found), [FOULS[rule] for rule in found])
    return random.choice(found[rule])


def _tempting_melds(position: Position) -> Iterator[Cards]:
    middle = position.middle
    assert middle is not None
    own = (*combinations(cards_in(position.hand_mask | position.table_mask), 2), *position.melds)
    yield from filter(_looks_like_a_meld, ((*cards, middle) for cards in own))
    for opponent in position.opponents:
        if meld := fits(middle, opponent.melds, position.rules):
            yield (*meld, middle)


def _looks_like_a_meld(cards: Cards) -> bool:
    """A set or a run, but for one gap or one stray card. An ace may follow the rey."""
    has_rey = any(card.place == 9 for card in cards)
    places = {card.place or 10 * has_rey for card in cards}
    gaps = max(places) - min(places) + 1 - len(places)
    strays = len(cards) - max(Counter(card.suit for card in cards).values())
    if len(places) < len(cards):
        return len(places) <= 2 and not gaps
    return gaps + strays + (10 in places) <= 1
