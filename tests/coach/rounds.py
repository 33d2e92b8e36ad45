"""Seeded self-play, shared by the coach's tests and the claims benchmark."""

from functools import cache
from random import Random

from tests.coach.claims import Play, check_deed, check_reason
from tutor.coach.advice import why_not
from tutor.coach.closed_hands import watch
from tutor.coach.levels import Level
from tutor.coach.player import decide
from tutor.engine import Round, Setup
from tutor.engine.rules import PRESETS

ROUNDS = 27


def played(seed, level):
    """(round, open hands, decision) for every move. The seed picks the preset and the players too."""
    rules = list(PRESETS.values())[seed % 3].changed(players=3 if seed % 7 < 2 else 2)
    state = Round.start(Setup.deal(rules, Random(seed)))
    while state.outcome is None:
        open_hands = state.turn == 0 and seed % 5 < 2
        decision = decide(state.position(open_hands=open_hands), level, seed)
        yield state, open_hands, decision
        state = state.play(decision.move)


@cache
def decisions(level=Level.MASTER):
    return [
        one for seed in range(ROUNDS if level is Level.MASTER else ROUNDS // 3) for one in played(seed, level)
    ]


def choices(level=Level.MASTER):
    return [one for one in decisions(level) if len(one[2].ranked) > 1]


def play_of(state, open_hands, decision):
    return Play(state, decision.move, open_hands, {one.move: one.score for one in decision.ranked})


def check_decision(state, open_hands, decision):
    """Fails unless the explanation is true; returns its reason."""
    play, (reason,) = play_of(state, open_hands, decision), decision.explanation.reasons
    check_deed(play, decision.explanation)
    check_reason(play, reason)
    return reason


def check_comparison(state, open_hands, decision, move):
    """Fails unless the answer to "why not this move?" is true; returns its reason."""
    comparison = why_not(state.position(open_hands=open_hands), move)
    (reason,) = comparison.better.reasons
    assert (comparison.better.move, comparison.same) == (decision.move, move == decision.move)
    assert comparison.same or getattr(reason, "instead", move) == move
    check_reason(play_of(state, open_hands, decision), reason)
    return reason


def watched(state, move, steps=1):
    """The move as the player `steps` seats on sees it: their position, the mover's number, the story."""
    viewer, actor = state.position(state.after(state.turn, steps)), len(state.seats) - steps
    return viewer, actor, watch(viewer, actor, move, state.middle, state.source)
