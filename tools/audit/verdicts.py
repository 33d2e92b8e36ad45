"""Audits the coach's verdicts against independent play-outs: `python -m tools.audit.verdicts`."""

import argparse
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.audit.reference_play import reference_points, weak_choice
from tools.checkpoints import stage
from tutor.coach.advice import LEAST_LOSS, MARKED, Mark, assess, considered
from tutor.coach.judge.estimates import estimates
from tutor.coach.player import warm_up
from tutor.selfplay.arena import for_each_seed

PLAYOUTS = 200
REAL_MISTAKE = LEAST_LOSS[Mark.MISTAKE]


class Audited(NamedTuple):
    mark: Mark
    loss: float
    seconds: float
    decided_by: str | None
    misses: tuple[float, ...] = ()
    """Of the chances of the move made and of the coach's own, against the play-outs."""
    quick_misses: tuple[float, ...] = ()
    gap: float = 0.0
    """How far the coach's move is ahead of the move made, by the play-outs."""
    error: float = 0.0
    worst_gap: float = 0.0
    """The same for the best of the moves played out."""


def audit(folder: Path | None, players: int, open_hands: bool, rare: bool, seed: int) -> Audited:
    warm_up()
    choice = weak_choice(seed, players, open_hands, rare)
    position, start = choice.position, time.process_time()
    graded = assess(position, choice.move)
    seconds = time.process_time() - start
    verdict = Audited(graded.mark, graded.loss, seconds, graded.why.decided_by)
    if not open_hands and graded.mark not in MARKED:
        return verdict
    quick, made, best = estimates(position), considered(position).row_of(choice.move).move, graded.best.move
    # With open hands, the judge's own choice is a rival too, in case the coach has missed it.
    rival = next(one for one in quick if one != made) if open_hands else best

    def played_out(move):
        name = f"{players}-{open_hands}-{rare}-{seed}-{str(move).replace('/', '+')}"
        return stage(folder, name, partial(reference_points, choice, move, PLAYOUTS))

    points = {move: played_out(move) for move in {made, best, rival}}
    gaps = points[best] - points[made]
    said = {made: graded.chances, best: considered(position).chances[best]}
    return verdict._replace(
        misses=tuple(abs(chances.points - points[move].mean()) for move, chances in said.items()),
        quick_misses=tuple(abs(quick[one].points - points[one].mean()) for one in {made, best}),
        gap=gaps.mean(),
        error=gaps.std(ddof=1) / np.sqrt(PLAYOUTS),
        worst_gap=max(one.mean() for one in points.values()) - points[made].mean(),
    )


def share(part: list, whole: list) -> str:
    return f"{len(part)} of {len(whole)} ({len(part) / max(len(whole), 1):.1%})"


def report(found: list[Audited], open_hands: bool) -> None:
    marked, seconds = [one for one in found if one.mark in MARKED], [one.seconds for one in found]
    print(f"{len(found)} choices, {len(marked)} marked")
    print(f"CPU for a choice: {np.mean(seconds):.2f} s on average, {np.percentile(seconds, 99):.1f} s at p99")
    print(
        "marks that a count explains:",
        share([one for one in marked if one.decided_by != "look-ahead"], marked),
    )
    excess = np.array([one.loss - one.gap for one in marked])
    print(
        f"marks: stated loss {np.mean([one.loss for one in marked]):.1f}, played out "
        f"{np.mean([one.gap for one in marked]):.1f}; too high by {excess.mean():.1f} "
        f"± {excess.std(ddof=1) / np.sqrt(len(excess)):.1f}"
    )
    if not open_hands:
        return
    mean_miss = np.mean([miss for one in found for miss in one.misses])
    quick_miss = np.mean([miss for one in found for miss in one.quick_misses])
    print(f"mean miss of the chances: {mean_miss:.1f} points; of the quick figures, {quick_miss:.1f}")
    print("marks that point the wrong way:", share([one for one in marked if one.gap < 0], marked))
    print("  by two standard errors:", share([one for one in marked if one.gap < -2 * one.error], marked))
    real = [one for one in found if one.worst_gap >= REAL_MISTAKE]
    print("real mistakes that get a mark:", share([one for one in real if one.mark in MARKED], real))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choices", type=int, default=300)
    parser.add_argument(
        "--first", type=int, default=1000, help="the first seed; tuning used those below 1000"
    )
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--closed", action="store_true")
    parser.add_argument("--rare", action="store_true", help="under the rare rules, in turn")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--resume", type=Path, help="a folder that keeps the independent play-outs")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.choices)
    work = partial(audit, options.resume, options.players, not options.closed, options.rare)
    report(list(for_each_seed(work, seeds, options.workers)), not options.closed)


if __name__ == "__main__":
    main()
