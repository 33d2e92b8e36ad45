"""Seeded self-play, shared by the coach's tests."""

from functools import cache
from random import Random

from tutor.coach.player import decide
from tutor.coach.watching import watch
from tutor.engine import Round, Setup
from tutor.engine.rules import PRESETS

ROUNDS = 72


@cache
def decisions(rounds=ROUNDS):
    """(round, open hands, decision) for every move, under every preset, with two and three players."""
    found = []
    for seed in range(rounds):
        rules = list(PRESETS.values())[seed % 3].changed(players=3 if seed % 4 == 0 else 2)
        state = Round.start(Setup.deal(rules, Random(seed)))
        while state.outcome is None:
            open_hands = state.turn == 0 and seed % 5 < 2
            decision = decide(state.position(open_hands=open_hands))
            found.append((state, open_hands, decision))
            state = state.play(decision.move)
    return found


def watched(state, move, steps=1):
    """The move as the player `steps` seats on sees it: their position, the mover's number, the story."""
    viewer, actor = state.position(state.after(state.turn, steps)), len(state.seats) - steps
    return viewer, actor, watch(viewer, actor, move, state.middle, state.source)
