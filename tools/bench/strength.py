"""Measures the levels' strength and speed: `python -m tools.bench.strength`."""

import argparse
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from time import perf_counter

from tools.checkpoints import in_batches
from tutor.coach.levels import Level
from tutor.coach.player import choose, explain, ranking_at, warm_up
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS
from tutor.selfplay.arena import PairedDeal, play_deal, score
from tutor.selfplay.players import Strategy, coach_player, greedy_player, random_player
from tutor.selfplay.review import review_round

MEASURED = ("mexican", "american")
PLAYERS: dict[str, Strategy] = {
    **{level.value: partial(coach_player, level) for level in Level},
    "greedy": greedy_player,
    "random": random_player,
}
CONTESTS = ["master:club", "master:greedy", "club:greedy", "club:casual", "casual:beginner"]

OTHER_TABLES = {
    "deal 7": {"deal": 7},
    "spreading": {"spreading": True},
    "must take": {"must_take": True},
    "most melded": {"stock_out": "most-melded"},
    "most melded and spreading": {"stock_out": "most-melded", "spreading": True},
    "3 players": {"players": 3},
    "3 players most melded": {"players": 3, "stock_out": "most-melded"},
    "4 players deal 7": {"players": 4, "deal": 7},
    "4 players deal 8": {"players": 4, "deal": 8},
    "4 players deal 7 most melded": {"players": 4, "deal": 7, "stock_out": "most-melded"},
    "4 players deal 9 most melded": {"players": 4, "stock_out": "most-melded"},
}


def report(title: str, deals: list[PairedDeal]) -> None:
    result = score(deals)
    print(
        f"{title:32}{result.share:6.1%} ± {result.error:.1%}   {result.drawn:.1%} drawn, {len(deals)} deals"
    )


def contest(one: str, other: str, players: int, seeds: range, folder: Path | None) -> None:
    together: list[PairedDeal] = []
    for index, preset in enumerate(MEASURED):
        play = partial(play_deal, PLAYERS[one], PLAYERS[other], PRESETS[preset].changed(players=players))
        deals = in_batches(folder, f"{one}-{other}-{preset}-{players}", play, seeds[index :: len(MEASURED)])
        report(f"{one} v {other}, {preset}", deals)
        together += deals
    report(f"{one} v {other}, together", together)


def at_other_tables(seeds: range, folder: Path | None) -> None:
    """One `master` against greedy players, with each setting that no preset has."""
    for name, settings in OTHER_TABLES.items():
        rules = PRESETS["mexican"].changed(**settings)
        play = partial(play_deal, PLAYERS["master"], PLAYERS["greedy"], rules)
        report(name, in_batches(folder, name.replace(" ", "-"), play, seeds))


def time_level(level: Level, players: int, seeds: range) -> None:
    """Times each choice with its reason, and the review of each round, on one core."""
    warm_up()
    choices, reviews = [], []
    for seed in seeds:
        rules = PRESETS[MEASURED[seed % len(MEASURED)]].changed(players=players)
        state = Round.start(Setup.deal(rules, Random(seed)))
        while state.outcome is None:
            position, start = state.position(), perf_counter()
            move = choose(position, level)
            if explain(position, move, level).rival:
                choices.append((perf_counter() - start) * 1000)
            state = state.play(move)
        ranking_at.cache_clear()
        start = perf_counter()
        list(review_round(state, 0))
        reviews.append((perf_counter() - start) * 1000)
    for name, times in ((f"choices of {level}", choices), ("reviews", reviews)):
        p95 = quantiles(times, n=20, method="inclusive")[-1]
        print(
            f"{len(times)} {name}: mean {mean(times):.1f} ms, p95 {p95:.1f} ms, longest {max(times):.1f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "contests", nargs="*", default=[*CONTESTS, "speed"], help="such as master:club, or tables, or speed"
    )
    parser.add_argument("--deals", type=int, default=4000, help="paired deals, split between the presets")
    parser.add_argument("--players", type=int, choices=(2, 3), default=2)
    parser.add_argument("--seed", type=int, default=0, help="the first deal's seed; tune from 1000000 up")
    parser.add_argument("--resume", type=Path, metavar="FOLDER", help="keep finished batches here")
    options = parser.parse_args()
    if options.deals < len(MEASURED):
        parser.error(f"--deals must be at least {len(MEASURED)}")
    seeds = range(options.seed, options.seed + options.deals)
    for name in options.contests:
        one, _, other = name.partition(":")
        if name == "tables":
            at_other_tables(seeds, options.resume)
        elif name == "speed":
            for level in (Level.CLUB, Level.MASTER):
                time_level(level, options.players, seeds[:200])
        elif {one, other} <= PLAYERS.keys():
            contest(one, other, options.players, seeds, options.resume)
        else:
            parser.error(f"{name}: name two of {', '.join(PLAYERS)}, with a colon between them")


if __name__ == "__main__":
    main()
