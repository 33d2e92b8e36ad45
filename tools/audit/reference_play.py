"""A weak player's choices, and what each move scores when the judge plays on in the engine's own rounds.

It shares no code with the coach's play-outs, and uses none of their shortcuts.
"""

from dataclasses import dataclass, replace
from functools import cache, partial
from random import Random

import numpy as np

from tutor.coach.candidates import candidates
from tutor.coach.judge.estimates import estimates
from tutor.coach.levels import Level
from tutor.coach.player import choose
from tutor.engine.moves import Move
from tutor.engine.position import Position
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS, Rules
from tutor.selfplay.players import greedy_player

WEAK_PLAYERS = (greedy_player, partial(choose, level=Level.BEGINNER), partial(choose, level=Level.CASUAL))
RARE_RULES = (
    Rules(must_take=True),
    Rules(stock_out="most-melded"),
    Rules(stock_out="most-melded", spreading=True),
    Rules(players=4, deal=7),
    Rules(deal=7, forcing=True),
)


@dataclass(frozen=True)
class WeakChoice:
    seed: int
    before: Round
    move: Move
    open_hands: bool

    @property
    def position(self) -> Position:
        return self.before.position(open_hands=self.open_hands)


def weak_choice(seed: int, players: int, open_hands: bool, rare: bool = False) -> WeakChoice:
    """One real choice, at random, from a round against `club`. Going out is no choice."""
    random = Random(f"choice {seed}")
    rules = list(PRESETS.values())[seed % len(PRESETS)].changed(players=players)
    rules = RARE_RULES[seed % len(RARE_RULES)] if rare else rules
    weak = WEAK_PLAYERS[seed // len(PRESETS) % len(WEAK_PLAYERS)]
    while True:
        state, found = Round.start(Setup.deal(rules, random)), []
        while state.outcome is None:
            position = state.position()
            move = choose(position, Level.CLUB) if state.turn else weak(position)
            if state.turn == 0 and len(candidates(position)) > 1 and not position.goes_out():
                found.append(WeakChoice(seed, state, move, open_hands))
            state = state.play(move)
        if found:
            return random.choice(found)


def reference_points(choice: WeakChoice, move: Move, count: int) -> np.ndarray:
    """The points of each play-out from the real hands. Every move of a choice gets the same stocks."""
    before, random, decide = choice.before, Random(f"stocks {choice.seed}"), cache(_judges_move)
    if before.middle is None:
        # What the others have already given is hidden, so they choose again.
        before = replace(before, seats=tuple(replace(seat, gave=None) for seat in before.seats))
    points = []
    for _ in range(count):
        state = replace(before, stock=tuple(random.sample(before.stock, len(before.stock)))).play(move)
        while state.outcome is None:
            state = state.play(decide(state.position(open_hands=choice.open_hands and state.turn == 0)))
        points.append({0: 100, None: 50}.get(state.outcome.winner, 0))
    return np.array(points)


def _judges_move(position: Position) -> Move:
    moves = candidates(position)
    return next(iter(estimates(position))) if moves[1:] else moves[0]
