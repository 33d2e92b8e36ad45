"""Reads an opponent: what their table, passes, discards and cambio card say about each card of the pack."""

from __future__ import annotations

from typing import NamedTuple

from tutor.coach.arrays import Floats, np
from tutor.coach.judge.clues import Clues
from tutor.coach.judge.network import Network, sigmoid
from tutor.engine.position import Position


class Belief(NamedTuple):
    """For each card of the pack, a chance. The reader has one output for each field."""

    held: Floats
    """That it is in the opponent's hand."""
    melds: Floats
    """That it is not, and they could meld it."""
    wins: Floats
    """That it is not, and they would go out with it."""
    comes: Floats
    """That I am offered it before the round ends."""


def read(position: Position, reader: Network) -> list[Belief]:
    """A belief about each opponent."""
    return [_belief(Clues(position, number), reader) for number in range(1, len(position.opponents) + 1)]


def _belief(clues: Clues, reader: Network) -> Belief:
    """The network's reading, overruled wherever the answer is certain."""
    guess = Belief(*sigmoid(reader(clues.rows)).T)
    held = _scaled(guess.held * clues.unseen, clues.hidden) + clues.holds
    melds, wins = guess.melds, guess.wins
    if not clues.hidden:
        melds, wins = clues.sure, clues.winning
    elif clues.countable:
        wins = wins * (clues.winning > 0)
    melds = np.where(clues.sure, 1 - held, np.minimum(melds, 1 - held))
    return Belief(held, melds, np.minimum(wins, melds), guess.comes)


def _scaled(chances: Floats, total: int) -> Floats:
    """The chances with their odds scaled alike, so that they add up to the number of hidden cards."""
    possible = chances > 0
    if not total or total >= possible.sum():
        return np.where(possible, float(total > 0), 0.0)
    chances = np.minimum(chances, 1 - 1e-6)
    for _ in range(3):
        step = (total - chances.sum()) / (chances @ (1 - chances))
        raised = chances * np.exp(max(-2, min(2, step)))
        chances = raised / (raised + 1 - chances)
    return chances
