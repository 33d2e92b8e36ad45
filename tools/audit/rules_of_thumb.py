"""Measures each strategy lesson's rule of thumb against the coach's verdicts. See docs/figures.md."""

import argparse
from collections.abc import Iterator, Mapping
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

from tools.audit.thumbs.counts import Moves
from tools.audit.thumbs.lessons import THUMBS, Thumb
from tools.checkpoints import stage
from tutor.coach.advice import MARKED, MISTAKES, Mark, assess, considered
from tutor.coach.candidates import candidates
from tutor.coach.judge.estimates import estimates
from tutor.coach.player import choose
from tutor.engine.moves import Move
from tutor.engine.notation import write_position
from tutor.engine.position import Position
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS


class Choice(NamedTuple):
    name: str
    position: Position
    quick: Moves
    """Every legal move, in the order of the judge's estimates."""


class Case(NamedTuple):
    position: Position
    move: Move
    mark: Mark
    loss: float
    best: Move


def choices(seed: int) -> list[Choice]:
    """The real choices in one round of `master` against itself, shuffled. Going out is no choice."""
    random, found = Random(f"thumbs {seed}"), []
    state = Round.start(Setup.deal(list(PRESETS.values())[seed % len(PRESETS)], random))
    while state.outcome is None:
        position = state.position()
        if len(candidates(position)) > 1 and not position.goes_out():
            quick = list(estimates(position))
            found.append(Choice(f"{seed}-{len(state.moves)}", position, quick))
        state = state.play(choose(position))
    return random.sample(found, len(found))


def judged(folder: Path | None, thumb: Thumb, choice: Choice) -> Case | None:
    """None if the rule does not apply. The quick figures tell which choices are worth a deliberation."""
    name, position, quick = choice
    if not thumb.recommended(position, quick):
        return None
    ranked = stage(folder, f"ranking-{name}", lambda: [one.move for one in considered(position).rows])
    if (move := thumb.move(position, ranked, Random(name))) is None:
        return None

    def verdict() -> tuple[Mark, float]:
        graded = assess(position, move)
        return graded.mark, graded.loss

    mark, loss = stage(folder, f"verdict-{name}-{str(move).replace('/', '+')}", verdict)
    return Case(position, move, mark, loss, ranked[0])


def measure(
    thumbs: Mapping[str, Thumb], seeds: range, wanted: int, folder: Path | None = None
) -> dict[str, list[Case]]:
    """At most one case of a rule from a round. All rules search it in one order, to share deliberations."""
    cases: dict[str, list[Case]] = {lesson: [] for lesson in thumbs}
    for seed in seeds:
        short = [lesson for lesson in thumbs if len(cases[lesson]) < wanted]
        if not short:
            break
        found = stage(folder, f"round-{seed}", partial(choices, seed))
        for lesson in short:
            if case := next(filter(None, map(partial(judged, folder, thumbs[lesson]), found)), None):
                cases[lesson].append(case)
    return cases


def table(cases: Mapping[str, list[Case]]) -> Iterator[str]:
    yield "| lesson | cases | right | mistakes or blunders |"
    yield "|---|---|---|---|"
    for lesson, found in cases.items():
        count = max(len(found), 1)
        share = sum(case.mark not in MARKED for case in found) / count
        right = f"{share:.0%} ± {100 * sqrt(share * (1 - share) / count):.0f}" if found else ""
        yield f"| `{lesson}` | {len(found)} | {right} | {sum(case.mark in MISTAKES for case in found)} |"


def failures(cases: Mapping[str, list[Case]]) -> Iterator[str]:
    for lesson, found in cases.items():
        for case in found:
            if case.mark in MARKED:
                yield f"{lesson}: {case.move} is {case.loss:.0f} behind {case.best}"
                yield f"  {write_position(case.position)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lesson", action="append", choices=THUMBS, help="by default, all")
    parser.add_argument("--cases", type=int, default=60, help="for each rule")
    parser.add_argument("--first", type=int, default=10_000, help="the first seed; tuning used lower ones")
    parser.add_argument("--rounds", type=int, default=3000, help="the most to search for a rare rule")
    parser.add_argument("--failures", action="store_true", help="also list each marked move")
    parser.add_argument("--resume", type=Path, help="a folder that keeps the rounds and the verdicts")
    options = parser.parse_args()
    thumbs = {lesson: THUMBS[lesson] for lesson in options.lesson or THUMBS}
    cases = measure(
        thumbs, range(options.first, options.first + options.rounds), options.cases, options.resume
    )
    print(*(failures(cases) if options.failures else ()), *table(cases), sep="\n")


if __name__ == "__main__":
    main()
