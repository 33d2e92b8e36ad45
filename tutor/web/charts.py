"""Where a chart's line and labels go, in hundredths of the plot."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.activities.core.views import Chart
from tutor.words import Text


@dataclass(frozen=True)
class Plot:
    low: float
    high: float
    points: list[tuple[float, float]]
    lines: list[tuple[Text, float]]


def plot_of(chart: Chart) -> Plot:
    """For a chart of two values or more."""
    low, high = chart.extent

    def down(value: float) -> float:
        return round(100 - 100 * (min(value, high) - low) / (high - low), 1)

    step = 100 / (len(chart.values) - 1)
    points = [(round(number * step, 1), down(value)) for number, value in enumerate(chart.values)]
    return Plot(low, high, points, [(name, down(value)) for name, value in chart.lines])
