"""The rules about the opponent. Each gives the moves that it recommends, or none where it says nothing."""

from tools.audit.thumbs.counts import (
    Moves,
    discard,
    is_loner,
    is_spare,
    lowest,
    outs,
    risk,
    rival_hand,
    rival_ways,
    way_out,
)
from tutor.coach.facts import PAIRS, offer
from tutor.engine.cards import mask_of
from tutor.engine.moves import Move, Pass, forced_on
from tutor.engine.position import Position, Source

LAST_CARDS = 4


def safe_discards(position: Position, moves: Moves) -> Moves:
    """Of the cards that can be spared, discard the one that the opponent has fewest ways to meld."""
    return _safest_spare(position, moves, 0)


def _safest_spare(position: Position, moves: Moves, ruled_out: int) -> Moves:
    spare = [move for move in moves if is_spare(position, move)]
    safest = lowest(spare, lambda move: risk(position, discard(move), ruled_out))
    return safest if len(safest) < len(spare) else []


def what_to_give(position: Position, moves: Moves) -> Moves:
    """Give a loner; of several, the one that fits fewest runs."""
    if position.source is not Source.CAMBIO:
        return []
    loners = [move for move in moves if is_loner(discard(move), position.hand_mask)]
    return lowest(loners, lambda move: len(PAIRS[discard(move)]))


def reading_passes(position: Position, moves: Moves) -> Moves:
    """The safest spare card, where a pass has ruled out a card that would meld it."""
    rival = position.opponents[0]
    if not rival.melds or sum(is_spare(position, move) for move in moves) < 2:
        return []
    passed = (card for card in rival.passed if not card.bit & rival.table_mask)
    lacks = mask_of(way[0] for card in passed for way in rival_ways(position, card) if len(way) == 1)
    safest = _safest_spare(position, moves, lacks)
    cards = map(discard, safest)
    return safest if any(risk(position, card, lacks) != risk(position, card) for card in cards) else []


def when_to_force(position: Position, moves: Moves) -> Moves:
    """Force the middle card on a hand of one or two cards, and on no other."""
    if not position.forces():
        return []
    hurts = rival_hand(position) in (1, 2)
    return [move for move in moves if bool(forced_on(move)) == hurts]


def playing_for_a_draw(position: Position, moves: Moves) -> Moves:
    """Where every way out takes more cards than the stock has, offer the card that is hardest to meld."""
    if position.middle is None or any(way_out(position, move)[0] <= position.stock for move in moves):
        return []

    def given_away(move: Move) -> tuple[int, ...]:
        card, offered_to = offer(position, move)
        return risk(position, card) if card is not None and offered_to else (0, 0, 0)

    return lowest(moves, given_away)


def endgames(position: Position, moves: Moves) -> Moves:
    """With the last few cards, keep the most outs, and then the next turn of the stock."""
    if not 1 <= position.stock <= LAST_CARDS or not any(outs(position, move) for move in moves):
        return []

    def turns_next(move: Move) -> bool:
        # A forced opponent discards, so the next turn is mine if I pass that card.
        return bool(forced_on(move)) or (move == Pass() and position.source is not Source.TURNED)

    return lowest(moves, lambda move: (-outs(position, move), not turns_next(move)))
