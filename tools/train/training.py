"""Fits the reader to hidden hands, the judge to results by temporal differences, and then its calibration."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from tools.train.forecasts import Forecast
from tools.train.optimizer import Optimizer
from tools.train.samples import Trail
from tutor.coach.arrays import Floats
from tutor.coach.chances import LOST, Chances
from tutor.coach.judge.model import Calibration
from tutor.coach.judge.network import Network, sigmoid, softmax
from tutor.coach.judge.reader import Belief


def fit_reader(readings: Sequence[tuple[Floats, Floats]], seed: int) -> Network:
    rows, truths = (np.vstack(part) for part in zip(*readings, strict=True))
    optimizer = Optimizer(rows, (64, 32, len(Belief._fields)), sigmoid, 2e-5, seed)
    for rate in np.geomspace(4e-3, 1e-4, 8):
        optimizer.fit(rows, truths, float(rate))
    return optimizer.network()


class Samples:
    """The judge's samples: the rows of many trails, in one array."""

    def __init__(self, trails: Sequence[Trail]) -> None:
        self.rows = np.vstack([trail.rows for trail in trails])
        self.fatal = np.concatenate([trail.fatal for trail in trails])[:, None]
        lengths = [len(trail.rows) for trail in trails]
        self.results = np.repeat([trail.result for trail in trails], lengths, axis=0)
        self.from_end = np.concatenate([np.arange(length)[::-1] for length in lengths])
        self.handed_over = np.repeat([trail.handed_over for trail in trails], lengths) & (self.from_end == 0)

    def targets(self, judge: Network | None, trace: float) -> Floats:
        """What followed each row: the later judgements, blended into the result with the weight `trace`."""
        targets: Floats = self.results.copy()
        if judge:
            parts = np.array_split(self.rows, len(self.rows) // 4096 + 1)
            judged = (
                np.vstack([softmax(judge(part)) for part in parts]) * (1 - self.fatal) + self.fatal * LOST
            )
            for step in range(1, self.from_end.max() + 1):
                rows = np.flatnonzero(self.from_end == step)
                targets[rows] = trace * targets[rows + 1] + (1 - trace) * judged[rows + 1]
        # The judge speaks only for rounds that outlast the card on offer.
        targets[self.handed_over] = np.nan
        return targets.astype(np.float32)


def fit_judge(
    trails: Sequence[Trail], seed: int, passes: int = 16, trace: float = 0.5, decay: float = 2e-4
) -> Network:
    samples = Samples(trails)
    optimizer = Optimizer(samples.rows, (48, 24, len(Chances._fields)), softmax, decay, seed)
    judge = None
    for rate in np.geomspace(4e-3, 1e-4, passes):
        optimizer.fit(samples.rows, samples.targets(judge, trace), float(rate))
        judge = optimizer.network()
    return optimizer.network()


def fit_calibration(two: Sequence[Forecast], three: Sequence[Forecast]) -> Calibration:
    """The calibration with the best Brier score on an uncalibrated model's forecasts, by count of players."""
    none = Calibration()
    return Calibration(
        _least_squares(lambda numbers, said: Calibration(two=numbers)(said, 2), none.two, two),
        _least_squares(lambda numbers, said: Calibration(three=numbers)(said, 3), none.three, three),
    )


def _least_squares(
    correct: Callable[[tuple[float, ...], Floats], Floats],
    start: tuple[float, ...],
    forecasts: Sequence[Forecast],
) -> tuple[float, ...]:
    """Gauss-Newton. A slight pull towards no correction keeps a small sample from running away."""
    # The search's chances are never corrected.
    said, came = np.array([(one.said, one.came) for one in forecasts if not one.searched]).swapaxes(0, 1)

    def errors(numbers: Floats) -> Floats:
        return np.append(correct(tuple(numbers), said) - came, numbers)

    numbers, nudge = np.array(start), 1e-6
    for _ in range(20):
        now = errors(numbers)
        slopes = np.column_stack([errors(numbers + step) - now for step in nudge * np.eye(len(start))])
        numbers -= np.linalg.lstsq(slopes / nudge, now)[0]
    return tuple(numbers.tolist())
