"""Where the most melded cards win when the stock runs out: how a draw's chance is shared out by the count.

Each player's count is taken to grow by chance, a stock card at a time, and apart from the others'.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from tutor.coach.arrays import Floats, np
from tutor.coach.facts import Holding, fullest, hidden_count, holding_after, known, offer, takers_of
from tutor.coach.judge.reader import Belief
from tutor.engine.cards import Card
from tutor.engine.melds import splits
from tutor.engine.moves import Move
from tutor.engine.position import Opponent, Position

# Estimates of the chance, with each stock card, of a new meld for each hand card, and of one card added.
_NEW_MELD, _ADDED = 0.025, 0.1
_NEW_MELD_SIZES = {3: 0.65, 4: 0.2, 6: 0.15}
_UNSPREAD = 3
"""What a hidden hand may yet spread is reckoned as this many more stock cards."""


def shared_out(
    position: Position, moves: Sequence[Move], beliefs: Sequence[Belief], chances: Floats
) -> Floats:
    """Each move's chances of a win, a draw and a loss, once the count has settled what it can."""
    theirs = [_opponent(position, opponent, position.stock) for opponent in position.opponents]
    results = []
    for move in moves:
        finals = [_mine(position, holding_after(position, move)), *theirs]
        card, numbers = offer(position, move)
        reaches = 1.0
        for number in numbers if card else ():
            assert card is not None
            takes = reaches * beliefs[number - 1].melds.item(card)
            taken = _after_taking(position, position.opponents[number - 1], card)
            finals[number] = (1 - takes) * finals[number] + takes * taken
            reaches -= takes
        results.append(_result(np.array(finals)))
    shared: Floats = chances * (1, 0, 1) + chances[:, 1:2] * np.array(results)
    return shared


def counted(position: Position, holding: Holding) -> int:
    """The cards that this holding is sure of: those melded, and those that it can still spread."""
    return fullest(holding) if position.rules.spreading and position.stock else holding.table.bit_count()


def _mine(position: Position, holding: Holding) -> Floats:
    return _seen(position, holding, counted(position, holding), position.stock)


def _opponent(position: Position, opponent: Opponent, stock: int) -> Floats:
    holding, spreads = known(opponent), position.rules.spreading
    count = fullest(holding) if spreads else holding.table.bit_count()
    if hidden_count(position, opponent):
        return _grown(count, stock + _UNSPREAD * spreads, position.rules.deal)
    return _seen(position, holding, count, stock)


def _after_taking(position: Position, opponent: Opponent, card: Card) -> Floats:
    holding, deal = known(opponent), position.rules.deal
    gain = 1 if holding.table and splits(holding.table | card.bit) else 3
    count = max(holding.table.bit_count() + gain, fullest(Holding(holding.hand | card.bit, holding.table)))
    return _grown(count, position.stock, deal)


def _seen(position: Position, holding: Holding, count: int, stock: int) -> Floats:
    """The final count of a holding whose cards are known: as it is, unless a card that it can meld comes."""
    unseen, deal = position.unseen_mask, position.rules.deal
    share = (takers_of(holding.hand, holding.table) & unseen).bit_count() / max(unseen.bit_count(), 1)
    stays = (1 - share) ** stock
    most = fullest(holding)
    melds = (_grown(most + 1, stock // 2, deal) + _grown(most + 3, stock // 2, deal)) / 2
    return stays * _grown(count, 0, deal) + (1 - stays) * melds


@lru_cache(maxsize=1024)
def _grown(count: int, stock: int, deal: int) -> Floats:
    """The chance of each final count, from this one. A go-out is as good as a full table."""
    step = np.zeros((deal + 1, deal + 1))
    for now in range(deal):
        step[now, now + 1] = _ADDED * (now > 0)
        for size, share in _NEW_MELD_SIZES.items():
            if now + size <= deal:
                step[now, now + size] = share * _NEW_MELD * (deal - now)
    step += np.diag(1 - step.sum(axis=1))
    final: Floats = np.linalg.matrix_power(step, stock)[min(count, deal)]
    return final


def _result(finals: Floats) -> tuple[float, float, float]:
    """The chances of the first row's player, from each player's chance of each count."""
    below = np.cumsum(finals, axis=1) - finals
    alone = [float(finals[seat] @ np.delete(below, seat, 0).prod(axis=0)) for seat in range(len(finals))]
    return alone[0], max(1 - sum(alone), 0.0), sum(alone[1:])
