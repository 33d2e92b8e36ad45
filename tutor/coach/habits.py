"""Sorts a lost choice by what kind of decision went wrong."""

from __future__ import annotations

from enum import StrEnum

from tutor.coach.facts import holding_after
from tutor.engine.moves import Give, Meld, Move, Spread, forced_on
from tutor.engine.position import Position


class Habit(StrEnum):
    DISCARD = "discard"
    """The right meld, and the wrong discard."""
    HASTE = "haste"
    """Melding a card that should have gone by."""
    WAITING = "waiting"
    """Letting a card go by that should have been melded."""
    MELD = "meld"
    """The wrong cards laid down."""
    FORCE = "force"
    """Forcing, or not."""
    CAMBIO = "cambio"


def habit_of(position: Position, made: Move, best: Move) -> Habit:
    """For two legal moves that differ."""
    if isinstance(made, Give):
        return Habit.CAMBIO
    if isinstance(made, Spread) or isinstance(best, Spread):
        return Habit.MELD
    mine, better = holding_after(position, made), holding_after(position, best)
    if mine == better or (forced_on(best) and not forced_on(made) and not isinstance(made, Meld)):
        return Habit.FORCE
    if not isinstance(best, Meld):
        return Habit.HASTE
    if not isinstance(made, Meld):
        return Habit.WAITING
    return Habit.DISCARD if mine.table == better.table else Habit.MELD
