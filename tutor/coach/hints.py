"""A hint: what there is to decide, which two or three moves to weigh, and only then the answer."""

from __future__ import annotations

from tutor.coach.alternatives import alternatives, other_discards
from tutor.coach.explanation import explanation
from tutor.coach.facts import holding_after, let_go
from tutor.coach.ranking import Ranking
from tutor.coach.reasons.open import Cornered, Dilemma, Explanation, Hint
from tutor.engine.cards import Cards, cards_in, mask_of
from tutor.engine.moves import Give, Meld, Move, Spread, forced_on
from tutor.engine.position import Position


def hint_for(position: Position, ranking: Ranking) -> Hint:
    """For the ranking's first move. It asks the question that the move's explanation answers."""
    best = ranking.moves[0]
    move, told, rivals = best.move, explanation(position, ranking, best), alternatives(ranking, best)
    middle = (position.middle,) if position.middle else ()
    if isinstance(move, Meld) and (move.discard is None or not rivals):
        beside = next(meld for meld in move.melds if position.middle in meld)
        dilemma = Dilemma.FORCED if move.discard else Dilemma.GO_OUT
        return Hint(move, dilemma, tuple(card for card in beside if card in position.hand) or middle, told)
    if not rivals:
        return Hint(move, Dilemma.NOTHING, middle, told)
    if isinstance(told.reasons[0], Cornered):
        return Hint(move, Dilemma.LOST, middle, told)
    rival = getattr(told.reasons[0], "instead", None) or rivals[0].move
    dilemma, moves = _dilemma(position, told, move, rival), [move, rival]
    if dilemma in (Dilemma.GIVE, Dilemma.DISCARD, Dilemma.BORROW):
        more = [one.move for one in other_discards(ranking, best) if let_go(one.move) != let_go(rival)]
        # A third candidate must still leave a card out, or nothing is narrowed.
        moves += more[:1] if more[1:] else []
    return Hint(move, dilemma, _marked(position, dilemma, moves), told, tuple(sorted(moves, key=str)))


def _dilemma(position: Position, told: Explanation, move: Move, rival: Move) -> Dilemma:
    if isinstance(move, Give):
        return Dilemma.GIVE
    if isinstance(move, Spread) or isinstance(rival, Spread):
        return Dilemma.SPREAD
    mine, theirs = holding_after(position, move), holding_after(position, rival)
    if mine == theirs and forced_on(move) != forced_on(rival):
        return Dilemma.FORCE
    if not isinstance(move, Meld) or not isinstance(rival, Meld):
        return Dilemma.TAKE
    if mine.table == theirs.table:
        return Dilemma.BORROW if told.borrowed and not told.joins and not told.forced else Dilemma.DISCARD
    return Dilemma.HOLD if mine.table & theirs.table in (mine.table, theirs.table) else Dilemma.SPLIT


def _marked(position: Position, dilemma: Dilemma, moves: list[Move]) -> Cards:
    """The cards on which the candidates differ; the middle card if no hand card is at stake."""
    tables = [holding_after(position, move).table & position.hand_mask for move in moves]
    if dilemma in (Dilemma.TAKE, Dilemma.HOLD, Dilemma.SPLIT, Dilemma.SPREAD):
        cards = tables[0] ^ tables[1]
    else:
        cards = mask_of(card for card in map(let_go, moves) if card)
    return cards_in(cards or (position.middle.bit if position.middle else 0))
