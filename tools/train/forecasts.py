"""Plays seeded rounds of the judge, and sets its chances beside how each round ended."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from tutor.coach.candidates import candidates
from tutor.coach.chances import Chances
from tutor.coach.judge.estimates import estimated_by
from tutor.coach.judge.model import Model
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS
from tutor.selfplay.review import result

# Which of a round's real choices is made at random. Below 0, none is.
_RANDOM_CHOICE = range(-3, 9)
_PASSES_NOTED = 0.05


class Forecast(NamedTuple):
    said: Chances
    came: Chances
    at_random: bool
    searched: bool


def forecasts(model: Model, players: int, seed: int) -> list[Forecast]:
    """Chances assume sound play from then on, so the moves before the random one are left out."""
    random = Random(seed)
    rules = list(PRESETS.values())[seed % len(PRESETS)].changed(players=players)
    state, noted, ahead = Round.start(Setup.deal(rules, random)), [], random.choice(_RANDOM_CHOICE)
    while state.outcome is None:
        position = state.position()
        move, *others = candidates(position)
        if others or (ahead < 0 and random.random() < _PASSES_NOTED):
            chances = estimated_by(model, position)
            move = random.choice(list(chances)) if ahead == 0 else next(iter(chances))
            # A go-out forecasts nothing, and would flatter the score.
            if ahead <= 0 and not position.judge(move).wins:
                noted.append((state.turn, chances[move], ahead == 0, chances.is_searched))
            ahead -= 1
        state = state.play(move)
    return [
        Forecast(said, result(state, seat), at_random, searched) for seat, said, at_random, searched in noted
    ]


class Decile(NamedTuple):
    """A tenth of the forecasts of one result, in points."""

    said: float
    came: float
    error: float
    """The standard error of the gap. The moves of one round share its result, so a round is the unit."""


def deciles(rounds: Sequence[Sequence[Forecast]], column: int) -> list[Decile]:
    """The forecasts of one of the three chances, from the lowest tenth to the highest."""
    said, came = 100 * np.array([(one.said[column], one.came[column]) for ones in rounds for one in ones]).T
    numbers = np.repeat(np.arange(len(rounds)), [len(ones) for ones in rounds])
    tenths = []
    for part in np.array_split(np.argsort(said, kind="stable"), 10):
        gaps = came[part] - said[part]
        by_round = np.bincount(numbers[part], gaps - gaps.mean())
        tenths.append(
            Decile(said[part].mean(), came[part].mean(), float(np.linalg.norm(by_round)) / len(part))
        )
    return tenths


def brier_skill(rounds: Sequence[Sequence[Forecast]]) -> float:
    """1 for forecasts that are sure and right, and 0 for those no better than the base rate."""
    said, came = np.array([(one.said, one.came) for ones in rounds for one in ones]).swapaxes(0, 1)
    return float(1 - ((said - came) ** 2).sum() / ((came.mean(axis=0) - came) ** 2).sum())
