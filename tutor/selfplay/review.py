"""Goes over a played round: each choice graded on what its mover knew, and luck set apart from skill."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from tutor.coach.advice import MISTAKES, Assessment, assess, is_suspect, think
from tutor.coach.candidates import candidates
from tutor.coach.chances import DRAWN, LOST, WON, Chances, with_points
from tutor.coach.judge.estimates import estimates, standing
from tutor.coach.levels import Level
from tutor.coach.player import ranking_at
from tutor.coach.takeaway import OwnChoice, Takeaway, takeaway_of, think_over
from tutor.coach.thought import Steps
from tutor.engine.moves import Force, Meld, Move, Pass, Spread
from tutor.engine.position import Position
from tutor.engine.round import Round


@dataclass(frozen=True)
class Moment:
    before: Round
    move: Move
    assessment: Assessment | None
    """For each real choice of the reviewed seat, and for those of the others that looked like mistakes."""
    standing: Chances
    """The reviewed seat's chances after the move, as that seat could judge them; certain once it is over."""


@dataclass(frozen=True)
class Summary:
    """In points of win and half of draw. The last standing is an even share, + `luck` + `gifts` − `skill`."""

    skill: float
    """What the seat's own choices lost: 0 is flawless."""
    luck: float
    """The swings that no choice explains, the deal included. Above 0, the cards were kind."""
    gifts: float
    """The seat's share of what the opponents' choices lost."""
    decisive: int | None
    """The index of the move that decided the round, if any did. A pass with no choice never does."""


def result(played: Round, seat: int) -> Chances:
    """How a finished round ended for a seat."""
    assert played.outcome is not None
    return DRAWN if played.outcome.winner is None else WON if played.outcome.winner == seat else LOST


def review_round(played: Round, seat: int, open_hands: bool = False) -> Iterator[Moment]:
    """A moment for each move, worked out as it is asked for.

    With `open_hands`, `seat` is judged as having seen the other hands. The others never are.
    """
    history = played.history()

    def known(state: Round, by: int) -> Position:
        return state.position(by, open_hands=open_hands and by == seat)

    now = _outlook(known(history[0], seat))
    # Between choices the quick figures serve, corrected by what the last play-outs found.
    correction = 0.0
    for (before, after), move in zip(pairwise(history), played.moves, strict=True):
        position = known(before, before.turn)
        assessment = assess(position, move) if _is_graded(position, move, before.turn == seat) else None
        if after.outcome:
            now = result(after, seat)
        elif before.turn == seat and assessment:
            now = assessment.chances
            guess = estimates(position)[ranking_at(position, Level.MASTER).row_of(move).move]
            correction = now.points - guess.points
        elif before.turn == seat:
            now = _outlook(position, correction)
        elif after.turn == seat and isinstance(move, Meld | Force):
            # After another's pass it waits, so that a lucky card counts at the move that uses it.
            now = _outlook(known(after, seat), correction)
        yield Moment(before, move, assessment, now)


def _is_graded(position: Position, move: Move, is_own: bool) -> bool:
    return len(candidates(position)) > 1 and (is_own or is_suspect(position, move))


def think_of_move(before: Round, move: Move, seat: int, open_hands: bool) -> Steps:
    """The slow part of one moment of `review_round`."""
    position = before.position(open_hands=open_hands and before.turn == seat)
    if _is_graded(position, move, before.turn == seat):
        yield from think(position, move)


def _outlook(position: Position, correction: float = 0.0) -> Chances:
    guess = standing(position)
    # A sure result needs no correction, and one that is nearly sure has little room for it.
    room = min(guess.points, 100 - guess.points) / 2
    return with_points(guess.points + max(-room, min(correction, room)), guess.draw) if correction else guess


def summary(moments: Sequence[Moment], seat: int) -> Summary:
    """Sums up the moments that `review_round` gave for this seat."""
    if not moments:
        return Summary(0.0, 0.0, 0.0, None)
    players = len(moments[0].before.seats)
    losses = [(one.before.turn, one.assessment.loss) for one in moments if one.assessment]
    skill = sum(loss for mover, loss in losses if mover == seat)
    gifts = sum(loss for mover, loss in losses if mover != seat) / (players - 1)
    luck = moments[-1].standing.points - 100 / players + skill - gifts
    return Summary(skill, luck, gifts, _decisive(moments))


def think_of_takeaway(choices: Sequence[OwnChoice], played: Round, seat: int, open_hands: bool) -> Steps:
    """The slow part of `round_takeaway`."""
    yield from think_over(choices)
    if not takeaway_of(choices).graded:
        for before, move in zip(played.history(), played.moves, strict=False):
            yield from think_of_move(before, move, seat, open_hands)


def round_takeaway(choices: Sequence[OwnChoice], moments: Iterable[Moment]) -> Takeaway:
    """The moments are worked out only if no choice stands out."""
    takeaway = takeaway_of(choices)
    return takeaway if takeaway.graded else replace(takeaway, turning=_decisive(list(moments)))


def _decisive(moments: Sequence[Moment]) -> int | None:
    """The worst mistake of a player who did not win, or else the largest step towards the result."""
    if not moments:
        return None
    outcome = moments[-1].before.play(moments[-1].move).outcome
    winner = outcome.winner if outcome else None
    mistakes = {
        index: one.assessment.loss
        for index, one in enumerate(moments)
        if one.assessment and one.assessment.mark in MISTAKES and one.before.turn != winner
    }
    if mistakes:
        return max(mistakes, key=mistakes.__getitem__)
    end = moments[-1].standing
    nearness = [one.standing[end.index(max(end))] for one in moments]
    steps = [0.0, *(after - before for before, after in pairwise(nearness))]
    chosen = [
        n
        for n, one in enumerate(moments)
        if not isinstance(one.move, Pass | Spread) or len(candidates(one.before.position())) > 1
    ]
    return max(chosen, key=steps.__getitem__, default=None)
