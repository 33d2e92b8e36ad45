"""Sets master's chances against the results of held-out self-play: `python -m benchmarks.calibration`."""

import argparse
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.resuming import in_batches
from tutor.coach.chances import Chances
from tutor.coach.grading import Grade
from tutor.coach.levels import Level
from tutor.coach.player import ranking_at
from tutor.coach.ranking import candidates
from tutor.engine import Round, Setup
from tutor.engine.rules import PRESETS
from tutor.selfplay.review import result

import numpy as np  # isort: skip (after tutor, which keeps NumPy to one thread)

# Which of a round's real choices is made at random. Below 0, none is.
RANDOM_CHOICE = range(-3, 9)
PASSES_NOTED = 0.05


def forecasts(players: int, seed: int) -> list[tuple[float, ...]]:
    """For moves of one round: the three chances, the three results, and whether the move was random.

    Chances assume sound play from then on, so the moves before the random one are left out.
    """
    random = Random(seed)
    rules = list(PRESETS.values())[seed % len(PRESETS)].changed(players=players)
    state, noted, ahead = Round.start(Setup.deal(rules, random)), [], random.choice(RANDOM_CHOICE)
    while state.outcome is None:
        position = state.position()
        move, *others = candidates(position)
        if others or (ahead < 0 and random.random() < PASSES_NOTED):
            ranked = ranking_at(position, Level.MASTER, 0).moves
            one = random.choice(ranked) if ahead == 0 else ranked[0]
            # A go-out forecasts nothing, and would flatter the score.
            if ahead <= 0 and one.chances and one.grade is not Grade.WINS:
                noted.append((state.turn, one.chances, ahead == 0))
            move, ahead = one.move, ahead - 1
        state = state.play(move)
    return [(*chances, *result(state, seat), at_random) for seat, chances, at_random in noted]


def report(title: str, rows: np.ndarray, in_full: bool) -> None:
    said, came = rows[:, :3], rows[:, 3:6]
    skill = 1 - ((said - came) ** 2).sum() / ((came.mean(axis=0) - came) ** 2).sum()
    print(f"{title}: {len(rows)} moves, Brier skill {skill:.3f}")
    for column, name in enumerate(Chances._fields):
        deciles = np.array_split(np.argsort(said[:, column], kind="stable"), 10)
        pairs = [(100 * said[part, column].mean(), 100 * came[part, column].mean()) for part in deciles]
        table = "  ".join(f"{forecast:.0f}/{outcome:.0f}" for forecast, outcome in pairs) if in_full else ""
        print(f"  {name:5} worst decile off by {max(abs(a - b) for a, b in pairs):.1f}   {table}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4000)
    parser.add_argument("--players", type=int, choices=(2, 3), default=2)
    parser.add_argument("--seed", type=int, default=300_000, help="the first round's seed")
    parser.add_argument("--resume", type=Path, metavar="FOLDER", help="keep finished batches here")
    options = parser.parse_args()
    if options.rounds < 100:
        parser.error("--rounds must be at least 100")
    seeds = range(options.seed, options.seed + options.rounds)
    played = in_batches(
        options.resume, f"chances-{options.players}", partial(forecasts, options.players), seeds
    )
    rows = np.array([row for one_round in played for row in one_round])
    report("all (forecast/outcome)", rows, in_full=True)
    report("random moves alone", rows[rows[:, 6] == 1], in_full=False)


if __name__ == "__main__":
    main()
