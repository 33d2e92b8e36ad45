"""The one thing to take away from a round."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.coach.advice import MARKED, Assessment, assess, considered, think
from tutor.coach.thought import Steps
from tutor.engine.moves import Move
from tutor.engine.position import Position


class OwnChoice(NamedTuple):
    position: Position
    move: Move
    is_assisted: bool = False


@dataclass(frozen=True)
class Takeaway:
    """The costliest marked move that a count explains, or else any marked move, or the best unaided one."""

    graded: Assessment | None = None
    number: int = 0
    """Which of the player's real choices it was, from 1."""
    is_clean: bool = False
    """Whether the choices have been judged, and none is marked."""
    turning: int | None = None
    """Where no choice stands out, the index of the move on which the round turned."""

    @property
    def is_praise(self) -> bool:
        return self.graded is not None and self.graded.is_best


def think_over(choices: Sequence[OwnChoice]) -> Steps:
    for choice in choices:
        yield from think(choice.position, choice.move)


def takeaway_of(choices: Sequence[OwnChoice]) -> Takeaway:
    graded = [Takeaway(assess(one.position, one.move), number) for number, one in enumerate(choices, 1)]
    marked = {
        (one.graded.why.idea is not None, one.graded.loss): one
        for one in graded
        if one.graded and one.graded.mark in MARKED
    }
    if marked:
        return marked[max(marked)]
    earned = {
        _lead(choice.position, one.graded): one
        for choice, one in zip(choices, graded, strict=True)
        if one.graded
        and one.is_praise
        and not choice.is_assisted
        and one.graded.why.rival
        and one.graded.why.idea
    }
    return earned[max(earned)] if earned else Takeaway(is_clean=True)


def _lead(position: Position, graded: Assessment) -> float:
    """How much there was to get right."""
    assert graded.why.rival is not None
    return graded.chances.points - considered(position).chances[graded.why.rival.move].points
