"""Measures the coach's strength and speed: `python benchmarks/strength.py`. See docs/coach.md."""

import argparse
from collections import Counter
from functools import partial
from random import Random
from statistics import mean, quantiles
from time import perf_counter

from tutor.coach.levels import STRONGEST, Level
from tutor.coach.player import decide, warm_up
from tutor.coach.reasons import Judgement
from tutor.engine import Round, Setup
from tutor.engine.rules import PRESETS
from tutor.selfplay.arena import Deal, play_deals, score
from tutor.selfplay.players import Player, coach_player, greedy_player, random_player

MEASURED = ("mexican", "american")
TIMED_ROUNDS = 200


def report(title: str, deals: list[Deal]) -> None:
    result = score(deals)
    print(
        f"{title:28}{result.share:6.1%} ± {result.error:.1%}   {result.drawn:.1%} drawn, {len(deals)} deals"
    )


def contest(title: str, challenger: Player, rival: Player, seeds: range) -> None:
    together: list[Deal] = []
    for index, preset in enumerate(MEASURED):
        deals = list(play_deals(challenger, rival, PRESETS[preset], seeds[index :: len(MEASURED)]))
        report(f"{title}, {preset}", deals)
        together += deals
    report(f"{title}, together", together)


def time_choices(level: Level, seeds: range) -> None:
    """Times `decide`, explanation included, in self-play on one core."""
    warm_up()
    times: list[float] = []
    reasons: Counter[str] = Counter()
    for seed in seeds:
        state = Round.start(Setup.deal(PRESETS[MEASURED[seed % len(MEASURED)]], Random(seed)))
        while state.outcome is None:
            position, start = state.position(), perf_counter()
            decision = decide(position, level)
            if len(decision.ranked) > 1:
                times.append((perf_counter() - start) * 1000)
                reason = decision.explanation.reasons[0]
                close = isinstance(reason, Judgement) and reason.close
                reasons[
                    "a close call" if close else "no fact" if isinstance(reason, Judgement) else "a fact"
                ] += 1
            state = state.play(decision.move)
    p95 = quantiles(times, n=20)[-1]
    print(f"{len(times)} choices: mean {mean(times):.1f} ms, p95 {p95:.1f} ms, longest {max(times):.1f} ms")
    print(
        "reasons: " + ", ".join(f"{kind} {count / len(times):.1%}" for kind, count in reasons.most_common())
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", type=Level, choices=list(Level), default=STRONGEST)
    parser.add_argument("--deals", type=int, default=4000, help="paired deals, split between the presets")
    parser.add_argument("--seed", type=int, default=0, help="the first deal's seed; tune from 1000000 up")
    options = parser.parse_args()
    if options.deals < len(MEASURED):
        parser.error(f"--deals must be at least {len(MEASURED)}")
    seeds = range(options.seed, options.seed + options.deals)
    contest("greedy v random", greedy_player, random_player, seeds)
    contest(f"{options.level} v greedy", partial(coach_player, options.level), greedy_player, seeds)
    time_choices(options.level, seeds[:TIMED_ROUNDS])


if __name__ == "__main__":
    main()
