"""Checks by brute force all that the coach says in self-play: `python -m benchmarks.claims`."""

import argparse
import sys
from collections import Counter
from functools import partial
from random import Random

from tests.coach.claims import Play, sort_of
from tests.coach.rounds import check_comparison, check_decision, played, watched
from tests.coach.watched_claims import check_watched
from tutor.coach.levels import Level
from tutor.selfplay.arena import for_each_seed


def check_round(level: Level, seed: int) -> Counter[tuple[str, str]]:
    tally: Counter[tuple[str, str]] = Counter()
    random = Random(seed)
    for state, open_hands, decision in played(seed, level):
        tally["all", "moves"] += 1
        try:
            reason = check_decision(state, open_hands, decision)
            viewer, actor, told = watched(state, decision.move)
            check_watched(Play(state, decision.move), viewer, actor, told.reasons[0])
            if others := decision.ranked[1:]:
                tally["all", "choices"] += 1
                tally[level, sort_of(reason)] += 1
            if others and level is Level.MASTER:
                asked = random.choice(others).move
                tally["why not", sort_of(check_comparison(state, open_hands, decision, asked))] += 1
        except AssertionError:
            tally["all", "false"] += 1
            print(f"false: {level}, seed {seed}, move {len(state.moves)}", file=sys.stderr)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=320, help="rounds at each level")
    parser.add_argument("--seed", type=int, default=100, help="the first round's seed")
    options = parser.parse_args()
    tally: Counter[tuple[str, str]] = Counter()
    for level in Level:
        for counts in for_each_seed(
            partial(check_round, level), range(options.seed, options.seed + options.rounds)
        ):
            tally += counts
    moves, choices, false = (tally["all", name] for name in ("moves", "choices", "false"))
    print(f"{moves} moves, {choices} of them real choices: {false} false")
    for group in (*Level, "why not"):
        sorts = {sort: tally[group, sort] for sort in ("fact", "close", "slip", "none")}
        total = sum(sorts.values())
        print(
            f"{group:9}{total:6}  "
            + "  ".join(f"{sort} {count / max(total, 1):.1%}" for sort, count in sorts.items())
        )
    sys.exit(bool(false))


if __name__ == "__main__":
    main()
