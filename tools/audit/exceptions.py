"""Counts the hints that look-ahead decides, and times them: `python -m tools.audit.exceptions`."""

import argparse
import time
from collections import Counter
from functools import partial

import numpy as np

from tools.audit.reference_play import weak_choice
from tutor.coach.advice import assess, considered, hint
from tutor.coach.counts.routes import distance
from tutor.coach.levels import Level
from tutor.coach.player import warm_up
from tutor.coach.ranking import counted
from tutor.selfplay.arena import for_each_seed


def measure(open_hands: bool, seed: int) -> tuple[str | None, bool, float, float, float]:
    """What decided the hint, whether the counts were overruled, and the CPU to count, grade and hint."""
    warm_up()
    choice = weak_choice(seed, 2, open_hands)
    position = choice.position
    distance.cache_clear()
    times = [time.process_time()]
    for work in (
        partial(counted, position, Level.CLUB),
        partial(assess, position, choice.move),
        partial(hint, position),
    ):
        work()
        times.append(time.process_time())
    ranking = considered(position)
    return hint(position).why.decided_by, ranking.best != ranking.favourite, *np.diff(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choices", type=int, default=400)
    parser.add_argument("--first", type=int, default=5000, help="the first seed")
    parser.add_argument("--open", action="store_true")
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.choices)
    found = for_each_seed(partial(measure, options.open), seeds, options.workers)
    deciders, overruled, counting, grading, hinting = zip(*found, strict=True)
    print(", ".join(f"{name} {count / len(seeds):.1%}" for name, count in Counter(deciders).most_common()))
    print(f"the counts were overruled in {np.mean(overruled):.1%}")
    print(f"counting: {1000 * np.percentile(counting, 95):.1f} ms at p95")
    for name, seconds in (("a grade", grading), ("a grade and a hint", np.add(grading, hinting))):
        print(f"{name}: {np.mean(seconds):.2f} s on average, {np.percentile(seconds, 99):.1f} s at p99")


if __name__ == "__main__":
    main()
