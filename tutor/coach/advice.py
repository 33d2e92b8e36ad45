"""Hints on request, and a word before the two mistakes that decide a round."""

from __future__ import annotations

from tutor.coach import reasons as why
from tutor.coach.grading import Grade, grade, handed_over
from tutor.coach.player import decide
from tutor.coach.ranking import candidates
from tutor.coach.reasons import Caution, Explanation, Hint, Idea, MissesGoOut
from tutor.engine.cards import Cards, cards_in, mask_of
from tutor.engine.melds import is_set, table_mask
from tutor.engine.moves import Force, Give, Meld, Move
from tutor.engine.position import Position


def hint(position: Position) -> Hint:
    decision = decide(position)
    told = decision.explanation
    return Hint(decision.move, _idea(position, told), _cards(position, told), told)


def caution(position: Position, move: Move) -> Caution | None:
    """What is wrong with a legal move, if it misses a go-out or gives away a win that another move keeps."""
    graded = grade(position, move)
    if position.middle is None or graded is Grade.WINS:
        return None
    if position.goes_out():
        return MissesGoOut(position.middle)
    if graded > Grade.PLAYS_ON and any(
        grade(position, one) is Grade.PLAYS_ON for one in candidates(position)
    ):
        return handed_over(position, move)
    return None


def _idea(position: Position, told: Explanation) -> Idea:
    move = told.move
    if isinstance(move, Give):
        return Idea.GIVE
    if isinstance(move, Force):
        return Idea.FORCE
    if not isinstance(move, Meld):
        if isinstance(told.reasons[0], why.Withholds):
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
    if isinstance(reason, why.Withholds):
        return (reason.card,)
    card = move.card if isinstance(move, Give) else position.middle
    assert card is not None
    return (card,)
