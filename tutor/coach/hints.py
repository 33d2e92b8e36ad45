"""A hint: what to think about, where to look, and only then the move."""

from __future__ import annotations

from tutor.coach.explanation import explanation
from tutor.coach.ranking import Ranking
from tutor.coach.reasons import open as why
from tutor.coach.reasons.open import Explanation, Hint, Idea
from tutor.engine.cards import Cards, cards_in, mask_of
from tutor.engine.melds import is_set, table_mask
from tutor.engine.moves import Force, Give, Meld
from tutor.engine.position import Position


def hint_for(position: Position, ranking: Ranking) -> Hint:
    """For the ranking's first move."""
    told = explanation(position, ranking, ranking.moves[0])
    return Hint(ranking.moves[0].move, _idea(position, told), _cards(position, told), told)


def _idea(position: Position, told: Explanation) -> Idea:
    move = told.move
    if isinstance(move, Give):
        return Idea.GIVE
    if isinstance(move, Force):
        return Idea.FORCE
    if not isinstance(move, Meld):
        if isinstance(told.reasons[0], why.Withholds | why.Feeds):
            return Idea.DEFEND
        return Idea.WAIT if position.take_masks else Idea.NOTHING
    if move.discard is None:
        return Idea.GO_OUT
    if told.forced:
        return Idea.FORCED
    if told.joins:
        return Idea.EXTEND
    if told.borrowed:
        return Idea.BORROW
    return Idea.SET if is_set(next(meld for meld in move.melds if told.middle in meld)) else Idea.RUN


def _cards(position: Position, told: Explanation) -> Cards:
    """The cards to look at: those that are laid, given, forced, or worth keeping."""
    move, reason = told.move, told.reasons[0]
    if isinstance(move, Meld):
        return cards_in(table_mask(move.melds) & ~position.table_mask | mask_of(told.borrowed))
    if isinstance(reason, why.Keeps | why.KeepsMeld) and not isinstance(move, Give):
        return reason.cards
    if isinstance(reason, why.Withholds | why.Feeds):
        return (reason.card,)
    card = move.card if isinstance(move, Give) else position.middle
    assert card is not None
    return (card,)
