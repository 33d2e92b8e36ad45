"""Rebuilds master's weights from seeded self-play: `python -m tools.train.fit`. See docs/coach.md."""

import argparse
from dataclasses import replace
from functools import partial
from pathlib import Path

import tutor.coach.judge
from tools.checkpoints import in_batches, stage
from tools.train.forecasts import Forecast, forecasts
from tools.train.samples import Table, Trail, other_table, readings, trails, usual_table
from tools.train.training import fit_calibration, fit_judge, fit_reader
from tutor.coach.judge.model import WEIGHTS, WEIGHTS_OF_OTHER_TABLES, Calibration, Model, fitted
from tutor.coach.judge.network import Network
from tutor.selfplay.arena import for_each_seed


def fit(seed: int, rounds: int, generations: int, folder: Path | None, table: Table = usual_table) -> Model:
    """Each generation is played by the judge fitted to all those before it."""

    def seeds(generation: int) -> range:
        return range(seed + generation * rounds, seed + (generation + 1) * rounds)

    def play(generation: int, judge: Network | None) -> list[Trail]:
        played = for_each_seed(partial(trails, reader, judge, table=table), seeds(generation))
        return [trail for one_round in played for trail in one_round]

    name = f"{table.__name__}-{seed}-{rounds}"
    reader = stage(
        folder,
        f"{name}-reader",
        lambda: fit_reader(list(for_each_seed(partial(readings, table=table), seeds(0))), seed),
    )
    seen: list[Trail] = []
    judge = None
    for generation in range(1, generations + 1):
        seen += stage(folder, f"{name}-trails-{generation}", partial(play, generation, judge))
        judge = stage(folder, f"{name}-judge-{generation}", partial(fit_judge, seen, seed))
        print(f"generation {generation} of {generations}", flush=True)
    assert judge is not None
    return Model(reader, judge)


def calibrate(model: Model, seeds: range, folder: Path | None) -> Model:
    """The same networks with a new calibration, which owes nothing to the one that they had."""
    plain = replace(model, calibration=Calibration())

    def play(players: int) -> list[Forecast]:
        played = in_batches(folder, f"uncalibrated-{players}", partial(forecasts, plain, players), seeds)
        return [forecast for one_round in played for forecast in one_round]

    return replace(model, calibration=fit_calibration(play(2), play(3)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2_000_000, help="the first round's seed")
    parser.add_argument("--rounds", type=int, default=3000, help="rounds in a generation")
    parser.add_argument("--generations", type=int, default=15)
    parser.add_argument("--calibration-rounds", type=int, default=6000, help="for each count of players")
    parser.add_argument("--calibration-only", action="store_true", help="keep the packaged networks")
    parser.add_argument("--resume", type=Path, metavar="FOLDER", help="keep finished stages here")
    parser.add_argument("--out", type=Path, help="by default, the packaged file")
    parser.add_argument(
        "--other-tables", action="store_true", help="for seven cards or four seats; no calibration"
    )
    options = parser.parse_args()
    if min(options.rounds, options.generations, options.calibration_rounds) < 1:
        parser.error("--rounds, --generations and --calibration-rounds must be at least 1")
    package = Path(tutor.coach.judge.__file__).parent
    if options.other_tables:
        model = fit(options.seed, options.rounds, options.generations, options.resume, other_table)
        model.save(options.out or package / WEIGHTS_OF_OTHER_TABLES)
        return
    if options.calibration_only:
        model = fitted()
    else:
        model = fit(options.seed, options.rounds, options.generations, options.resume)
    first = options.seed + (options.generations + 1) * options.rounds
    model = calibrate(model, range(first, first + options.calibration_rounds), options.resume)
    model.save(options.out or package / WEIGHTS)
    print(model.calibration)


if __name__ == "__main__":
    main()
