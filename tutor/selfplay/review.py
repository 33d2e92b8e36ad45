"""Goes over a played round: each choice graded on what its mover knew, and luck set apart from skill."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tutor.coach import master
from tutor.coach.advice import Assessment, Mark, assess
from tutor.coach.chances import DRAWN, LOST, WON, Chances
from tutor.coach.levels import Level
from tutor.coach.model import fitted
from tutor.coach.player import ranking_at
from tutor.coach.ranking import candidates
from tutor.engine.moves import Force, Meld, Move
from tutor.engine.position import Position
from tutor.engine.round import Round


@dataclass(frozen=True)
class Moment:
    before: Round
    move: Move
    assessment: Assessment | None
    """The mover's, whoever that is. None unless there was a real choice."""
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
    """The index of the move that decided the round. None if no move was made."""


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

    standing = _outlook(known(history[0], seat))
    for (before, after), move in zip(pairwise(history), played.moves, strict=True):
        position = known(before, before.turn)
        assessment = assess(position, move) if len(candidates(position)) > 1 else None
        if after.outcome:
            standing = result(after, seat)
        elif before.turn == seat:
            standing = assessment.chances if assessment else _outlook(position)
        elif after.turn == seat and isinstance(move, Meld | Force):
            # After another's pass it waits, so that a lucky card counts at the move that uses it.
            standing = _outlook(known(after, seat))
        yield Moment(before, move, assessment, standing)


def _outlook(position: Position) -> Chances:
    moves = ranking_at(position, Level.MASTER, 0).moves
    return moves[0].chances if moves and moves[0].chances else master.standing(position, fitted())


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


def _decisive(moments: Sequence[Moment]) -> int:
    """The worst mistake of a player who did not win, or else the largest step towards the result."""
    outcome = moments[-1].before.play(moments[-1].move).outcome
    winner = outcome.winner if outcome else None
    mistakes = {
        index: one.assessment.loss
        for index, one in enumerate(moments)
        if one.assessment
        and one.assessment.mark in (Mark.MISTAKE, Mark.BLUNDER)
        and one.before.turn != winner
    }
    if mistakes:
        return max(mistakes, key=mistakes.__getitem__)
    end = moments[-1].standing
    nearness = [one.standing[end.index(max(end))] for one in moments]
    steps = [0.0, *(after - before for before, after in pairwise(nearness))]
    return steps.index(max(steps))
