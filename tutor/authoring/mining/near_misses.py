"""Yes/no questions: a real meld or move, and the same with one fault."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from tutor.authoring.mining.candidate import Candidate
from tutor.authoring.mining.moments import GameMoment
from tutor.engine import referee
from tutor.engine.cards import PACK, Card, Cards, cards_in, mask_of
from tutor.engine.faults import Rule
from tutor.engine.layouts import ways_to_lay
from tutor.engine.melds import Melds, fits, is_set, meld_fault, table_mask
from tutor.engine.moves import Force, Meld, Move, Pass
from tutor.engine.position import Position


def _along(card: Card, steps: int) -> Card:
    """Along the suit as if it were a ring, which is how an ace comes to follow a rey."""
    return PACK[card.suit * 10 + (card.place + steps) % 10]


_THREES = [
    (mask_of(three), three)
    for three in (
        *((card, _along(card, 1), _along(card, 2)) for card in PACK),
        *(three for place in range(10) for three in combinations(PACK[place::10], 3)),
    )
]


def _strays(meld: Cards) -> list[Card]:
    """Cards that look as if they might extend the meld."""
    if is_set(meld):
        return [_along(card, step) for card in meld for step in (-1, 1) if 0 <= card.place + step < 10]
    ends = (_along(meld[0], -1), _along(meld[-1], 1))
    other_suits = [card for card in PACK for end in ends if card.rank == end.rank and card != end]
    return [*ends, _along(meld[0], -2), _along(meld[-1], 2), *other_suits]


def groups(moment: GameMoment) -> Iterator[Candidate]:
    """A meld that was laid, and the same with a card more, fewer or changed."""
    if not isinstance(moment.played, Meld):
        return
    random = moment.random()
    meld = random.choice(moment.played.melds)
    changed = [meld, meld[:-1]]
    if is_set(meld):
        changed.append((*meld[:-1], random.choice(_strays(meld))))
    else:
        inner = random.randrange(1, len(meld) - 1)
        twin = PACK[(meld[inner] + 10 * random.randrange(1, 4)) % 40]
        before, after = _along(meld[0], -1), _along(meld[-1], 1)
        changed += [(*meld, after), (before, *meld), (*meld[1:], after), (before, *meld[:-1])]
        changed += [(*meld[:inner], twin, *meld[inner + 1 :]), (*meld[:inner], *meld[inner + 1 :], after)]
    for cards in random.sample(changed, len(changed)):
        fault = meld_fault(cards, moment.own.rules)
        if fault and fault.rule is Rule.GAP and {1, 12} <= {card.rank for card in cards}:
            continue
        if len(set(cards)) == len(cards):
            mixed_up = not fault and len(cards) < 6 and random.random() < 0.3
            yield Candidate("is-meld", moment.own, cards=(*cards[1:], cards[0]) if mixed_up else cards)


def _loosest(position: Position, melds: Melds) -> Card | None:
    """A discard that draws no attention."""
    left = cards_in(position.hand_mask & ~table_mask(melds))
    mine = cards_in(position.hand_mask | position.table_mask | table_mask(melds))

    def ties(card: Card) -> int:
        return sum(one.rank == card.rank or (one.suit == card.suit and abs(one - card) < 3) for one in mine)

    return min(left, key=ties, default=None)


def _laid(position: Position, melds: Melds) -> Meld:
    return Meld(melds, _loosest(position, melds))


def _layouts(position: Position) -> Iterator[Melds]:
    return (ways_to_lay(position.melds, take, position.rules)[0] for take in reversed(position.take_masks))


def _one_card_more(position: Position, melds: Melds) -> Iterator[Melds]:
    left = position.hand_mask & ~table_mask(melds)
    for n, meld in enumerate(melds):
        for card in _strays(meld):
            if card.bit & left:
                yield (*melds[:n], (*meld, card), *melds[n + 1 :])


def _faulty_moves(position: Position, melds: Melds) -> Iterator[Meld]:
    """A legal move, and the same with one thing changed."""
    yield from position.moves_laying(melds)
    yield Meld(melds)
    spare = (meld[-1] for meld in position.melds if len(meld) > 3)
    yield from (Meld(melds, card) for card in spare)
    yield from (_laid(position, more) for more in _one_card_more(position, melds))
    if rest := tuple(meld for meld in melds if position.middle not in meld):
        yield _laid(position, rest)


def _triples(cards: int, holding: int = 0) -> list[Cards]:
    """Threes among the cards that are a meld, or would be if the ace were high."""
    return [three for mask, three in _THREES if not mask & ~cards and mask & holding == holding]


def _temptations(position: Position) -> Iterator[Melds]:
    """Melds that one might try with the middle card, allowed or not."""
    assert position.middle is not None
    threes = _triples(position.hand_mask | position.table_mask | position.middle.bit, position.middle.bit)
    yield from ((three,) for three in threes)
    yield from (two for two in combinations(threes, 2) if len({*two[0], *two[1]}) == 5)
    for meld in position.melds:
        if position.middle in _strays(meld)[:4] and not is_set(meld):
            yield ((*meld, position.middle),)
    ready = _triples(position.hand_mask)
    yield from ((three,) for three in ready[:1])


def _fair(position: Position, move: Move) -> bool:
    """A move that breaks two rules would have two right answers."""
    broken = {fault.rule for fault in referee.faults(position, move)}
    if isinstance(move, Meld) and not broken:
        # Nobody would lay a run in two pieces.
        take = position.table_mask | table_mask(move.melds)
        return set(move.melds) in map(set, ways_to_lay(position.melds, take, position.rules))
    return len(broken) < 2 or broken == {Rule.OPPONENTS_MELD, Rule.NOT_YOUR_CARD}


def _asked(ask: str, moment: GameMoment, position: Position, moves: list[Meld]) -> Iterator[Candidate]:
    moment.random().shuffle(moves)
    return (Candidate(ask, position, move=move) for move in moves if _fair(position, move))


def own_melds(moment: GameMoment) -> Iterator[Candidate]:
    position = moment.own
    if position.middle is None or position.goes_out():
        return
    moves = [move for melds in list(_layouts(position))[:2] for move in _faulty_moves(position, melds)]
    moves += [_laid(position, melds) for melds in _temptations(position)]
    # Discarding the last card belongs to `is-go-out`.
    moves = [move for move in moves if (position.hand_mask & ~table_mask(move.melds)).bit_count() > 1]
    yield from _asked("is-legal", moment, position, moves)


def others_cards(moment: GameMoment) -> Iterator[Candidate]:
    """Adding to an opponent's meld, and melding with a card that one has passed."""
    position, middle = moment.without_dead, moment.without_dead.middle
    if middle is None or len(position.hand) < 3:
        return
    for opponent in position.opponents:
        if meld := fits(middle, opponent.melds, position.rules):
            yield from _asked("is-legal", moment, position, [_laid(position, ((*meld, middle),))])
    for card in moment.round.seats[moment.round.turn].passed[-1:]:
        if card in moment.view.dead:
            position = replace(moment.own, dead=(card,), passed=(card,), stock=moment.own.stock - 1)
            threes = _triples(position.hand_mask | middle.bit | card.bit, middle.bit | card.bit)
            moves = [_laid(position, (three,)) for three in threes]
            yield from _asked("is-legal", moment, position, moves)


def offers(moment: GameMoment) -> Iterator[Candidate]:
    """Passing a card that could be melded, and forcing one that fits or nearly does."""
    position, middle = moment.without_dead, moment.without_dead.middle
    if middle is None or position.goes_out():
        return
    if position.take_masks:
        yield Candidate("is-legal", moment.own, move=Pass())
    for number, opponent in enumerate(position.opponents, 1):
        near = any(middle in _strays(meld)[:4] for meld in opponent.melds if not is_set(meld))
        if (near or fits(middle, opponent.melds, position.rules)) and _fair(position, Force(number)):
            yield Candidate("is-legal", position, move=Force(number))


def claims(moment: GameMoment) -> Iterator[Candidate]:
    """Going out, and ending one card short of it."""
    position = moment.own
    if position.middle is None:
        return
    moves = []
    for melds in _layouts(position):
        if (position.hand_mask & ~table_mask(melds)).bit_count() < 2:
            moves += [_laid(position, melds), Meld(melds), *map(Meld, _one_card_more(position, melds))]
    if len(position.hand) < 3:
        tried = _temptations(position)
        moves += [Meld(melds) for melds in tried if not position.hand_mask & ~table_mask(melds)]
    yield from _asked("is-go-out", moment, position, moves)
