"""What the lessons tell a learner to count. None of it uses the coach's judgement."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Any

from tutor.coach.counts.routes import RouteSearch, distance
from tutor.coach.facts import PAIRS, PARTNERS, Holding, holding_after, let_go, outs_of, ways_to_meld
from tutor.engine.cards import Card, Cards, cards_in, mask_of
from tutor.engine.melds import splits
from tutor.engine.moves import Meld, Move
from tutor.engine.position import Position

Moves = Sequence[Move]
NO_WAY = 99


def lowest(moves: Iterable[Move], count: Callable[[Move], Any]) -> list[Move]:
    """Every move that ties for the lowest count."""
    counts = {move: count(move) for move in moves}
    least = min(counts.values(), default=None)
    return [move for move, one in counts.items() if one == least]


def melding(moves: Moves) -> list[Move]:
    return [move for move in moves if isinstance(move, Meld)]


def discard(move: Move) -> Card:
    card = let_go(move)
    assert card is not None
    return card


def table_after(position: Position, move: Move) -> int:
    return holding_after(position, move).table


def unmelded(position: Position, move: Move) -> int:
    """The hand once the melds are down, before a card is let go."""
    return position.hand_mask & ~table_after(position, move)


def completers(card: Card, cards: int) -> int:
    """The cards, live or not, that make a meld of three with this card and another of these."""
    thirds = 0
    for pair in PAIRS[card]:
        thirds |= pair if pair & cards == pair else pair & ~cards if pair & cards else 0
    return thirds


def is_loner(card: Card, cards: int) -> bool:
    return not PARTNERS[card] & cards


def is_loose(position: Position, move: Move) -> bool:
    """Whether the discard is in no live team, and in no meld that is still in the hand."""
    hand = unmelded(position, move)
    return not completers(discard(move), hand) & (position.live_mask | hand)


def works_with_table(position: Position, move: Move) -> bool:
    """Whether the discard could join the table, by itself or with one live card."""
    card = discard(move)
    table = table_after(position, move) | card.bit
    return splits(table) or any(
        splits(table | one.bit) for one in cards_in(position.live_mask & PARTNERS[card])
    )


def is_spare(position: Position, move: Move) -> bool:
    return is_loose(position, move) and not works_with_table(position, move)


def team_cards(position: Position, move: Move) -> int:
    """How many live cards would meld a team of the hand that the move leaves."""
    hand, cards = holding_after(position, move).hand, 0
    for card in cards_in(hand):
        cards |= completers(card, hand)
    return (cards & position.live_mask).bit_count()


def open_runs(position: Position, hand: int) -> int:
    """The cards of this hand that are one of two neighbors with both ends live."""
    found = 0
    for card in cards_in(hand):
        ends = card.bit >> 1 | card.bit << 2
        if 1 <= card.place <= 7 and hand & card.bit << 1 and ends & position.live_mask == ends:
            found |= card.bit | card.bit << 1
    return found


def outs(position: Position, move: Move) -> int:
    return (outs_of(holding_after(position, move).own) & position.live_mask).bit_count()


def way_out(position: Position, move: Move) -> tuple[int, int]:
    """How many cards the shortest way out lacks after the move, and minus the number of such ways."""
    return _way_out(holding_after(position, move), position.live_mask, position.rules.goal)


@lru_cache(maxsize=4096)
def _way_out(holding: Holding, live: int, goal: int) -> tuple[int, int]:
    need, routes = distance(holding, live, goal).need, RouteSearch(holding, live, goal).nearest_first()
    ways = (
        list(takewhile(lambda way: way.bit_count() == need, (route & live for route in routes)))
        if need
        else []
    )
    return (ways[0].bit_count(), -len(set(ways))) if ways else (NO_WAY, 0)


@lru_cache(maxsize=256)
def rival_ways(position: Position, card: Card) -> list[Cards]:
    return ways_to_meld(position, position.opponents[0], card)


def risk(position: Position, card: Card, ruled_out: int = 0) -> tuple[int, ...]:
    """The opponent's ways to meld the card that need no unseen card, then one, then two."""
    ways = [way for way in rival_ways(position, card) if not mask_of(way) & ruled_out]
    return tuple(sum(len(way) == size for way in ways) for size in (0, 1, 2))


def rival_hand(position: Position) -> int:
    return position.rules.deal - position.opponents[0].table_mask.bit_count()
