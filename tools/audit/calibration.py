"""Sets master's chances against the results of held-out self-play: `python -m tools.audit.calibration`."""

import argparse
from functools import partial
from pathlib import Path

from tools.checkpoints import in_batches
from tools.train.forecasts import Forecast, brier_skill, deciles, forecasts
from tutor.coach.chances import Chances
from tutor.coach.judge.model import fitted


def report(title: str, rounds: list[list[Forecast]]) -> None:
    print(f"{title}: {sum(map(len, rounds))} moves, Brier skill {brier_skill(rounds):.3f}")
    for column, name in enumerate(Chances._fields):
        tenths = deciles(rounds, column)
        worst = max(tenths, key=lambda one: abs(one.came - one.said))
        print(
            f"  {name:5} worst decile off by {abs(worst.came - worst.said):.1f} ± {worst.error:.1f},"
            f" largest standard error {max(one.error for one in tenths):.1f}"
        )
        print("        " + "  ".join(f"{one.said:.1f}/{one.came:.1f}" for one in tenths))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=11_000)
    parser.add_argument("--players", type=int, choices=(2, 3), default=2)
    parser.add_argument("--seed", type=int, default=400_000, help="the first round's seed")
    parser.add_argument("--workers", type=int, help="processes to use; by default, one for each core")
    parser.add_argument("--resume", type=Path, metavar="FOLDER", help="keep finished batches here")
    options = parser.parse_args()
    if options.rounds < 100:
        parser.error("--rounds must be at least 100")
    if options.workers is not None and options.workers < 1:
        parser.error("--workers must be at least 1")
    seeds = range(options.seed, options.seed + options.rounds)
    play = partial(forecasts, fitted(), options.players)
    rounds = in_batches(options.resume, f"forecasts-{options.players}", play, seeds, options.workers)
    report("all (forecast/outcome)", rounds)
    report("random moves alone", [[one for one in played if one.at_random] for played in rounds])


if __name__ == "__main__":
    main()
