"""Measures the points that each level gives up in a round, and how many rounds tell the levels apart."""

import argparse
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from tools.checkpoints import stage
from tutor.coach.advice import assess
from tutor.coach.levels import Level
from tutor.coach.player import choose
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS
from tutor.selfplay.arena import for_each_seed

LEVELS = list(Level)
SURE_SHARE = 0.9
LEARNERS = 4000


def round_losses(open_hands: bool, seed: int) -> np.ndarray:
    """What each level would give up over the same choices. The levels take turns to play the round."""
    rules, level = list(PRESETS.values())[seed % len(PRESETS)], LEVELS[seed // len(PRESETS) % len(LEVELS)]
    state, losses = Round.start(Setup.deal(rules, Random(f"rate {seed}"))), np.zeros(len(LEVELS))
    while state.outcome is None:
        position = state.position()
        if state.turn == 0 and len(state.legal_moves()) > 1:
            seen = state.position(open_hands=open_hands)
            losses += [assess(seen, choose(position, one)).loss for one in LEVELS]
        state = state.play(choose(position, Level.CLUB if state.turn else level))
    return losses


def kept_losses(folder: Path | None, open_hands: bool, seed: int) -> np.ndarray:
    return stage(folder, f"{open_hands}-{seed}", partial(round_losses, open_hands, seed))


def rounds_to_tell(weaker: np.ndarray, stronger: np.ndarray) -> int | None:
    """After how many rounds nine in ten simulated learners of each level are nearer to their own."""
    random, middle = np.random.default_rng(0), (weaker.mean() + stronger.mean()) / 2
    rounds = np.arange(1, 1001)
    means = [
        random.choice(one, (LEARNERS, len(rounds))).cumsum(axis=1) / rounds for one in (weaker, stronger)
    ]
    unsure = np.minimum((means[0] > middle).mean(axis=0), (means[1] < middle).mean(axis=0)) < SURE_SHARE
    return None if unsure[-1] else int(rounds[unsure].max(initial=0)) + 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=120)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--resume", type=Path, help="a folder that keeps the finished rounds")
    options = parser.parse_args()
    for open_hands in (False, True):
        work = partial(kept_losses, options.resume, open_hands)
        losses = np.array(list(for_each_seed(work, range(options.rounds), options.workers))).T
        print("open hands" if open_hands else "closed hands")
        for level, own in zip(LEVELS, losses, strict=True):
            error = own.std(ddof=1) / np.sqrt(len(own))
            print(f"  {level}: {own.mean():.1f} ± {error:.1f} a round; spread {own.std(ddof=1):.1f}")
        for number in range(1, len(LEVELS)):
            needed = rounds_to_tell(losses[number - 1], losses[number])
            print(f"  {LEVELS[number - 1]} from {LEVELS[number]}: {needed or 'over 1000'} rounds", flush=True)


if __name__ == "__main__":
    main()
