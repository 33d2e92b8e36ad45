"""The two small networks of the judge, and their calibration. `tools.train.fit` rebuilds them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tutor.coach.arrays import Floats, np
from tutor.coach.judge.clues import CLUES
from tutor.coach.judge.features import FEATURES
from tutor.coach.judge.network import Network
from tutor.disk import whole_file
from tutor.engine.rules import Rules

if TYPE_CHECKING:
    from numpy.typing import NDArray

WEIGHTS, WEIGHTS_OF_OTHER_TABLES = "fitted.npz", "fitted_other_tables.npz"


@dataclass(frozen=True)
class Calibration:
    """Corrects the judge, which learned from looser play than its own. Zeros change nothing.

    Each number is the logarithm of a power or of a factor. A result that has no chance gets none.
    """

    two: tuple[float, ...] = (0.0,) * 3
    """A power on the odds of the points, then a power and a factor on the odds of a draw."""
    three: tuple[float, ...] = (0.0,) * 5
    """A power on each of the three chances, then a factor on the draw and one on the loss."""

    def __call__(self, chances: Floats, players: int) -> Floats:
        if players > 2:
            powers, factors = np.exp(self.three[:3]), np.exp([0, *self.three[3:]])
            odds = chances**powers * factors
            shares: Floats = odds / odds.sum(axis=1, keepdims=True)
            return shares
        # The new points rise with the old and depend on nothing else, so the moves keep their order.
        power, draw_power, draw_factor = np.exp(self.two)
        win, draw, loss = chances.T
        mine = _share((win + draw / 2) ** power, (loss + draw / 2) ** power)
        # Equal parts of win and loss can be traded for a draw without changing the points.
        drawn = _share(draw_factor * draw**draw_power, (2 * np.minimum(win, loss)) ** draw_power)
        half = drawn * np.minimum(mine, 1 - mine)
        return np.column_stack([mine - half, 2 * half, 1 - mine - half])


@dataclass(frozen=True)
class Model:
    reader: Network
    """From the clues about one card and one opponent to a `Belief`."""
    judge: Network
    """From the features of a move to the chances of a win, a draw and a loss."""
    calibration: Calibration = Calibration()

    def save(self, path: Path) -> None:
        arrays = _to_arrays("reader", self.reader, CLUES) | _to_arrays("judge", self.judge, FEATURES)
        arrays |= {name: np.array(numbers, np.float32) for name, numbers in vars(self.calibration).items()}
        with whole_file(path) as draft, draft.open("wb") as file:
            np.savez(file, allow_pickle=False, **arrays)


def is_other_table(rules: Rules) -> bool:
    """Seven cards and four seats play so unlike the presets that they have networks of their own."""
    return rules.deal == 7 or rules.players == 4


def model_for(rules: Rules) -> Model:
    return fitted(WEIGHTS_OF_OTHER_TABLES) if is_other_table(rules) else fitted()


@cache
def fitted(saved: Path | str = WEIGHTS) -> Model:
    """By its path, or a packaged file's name. Raises `ValueError` if its features are not today's."""
    source = saved if isinstance(saved, Path) else files("tutor.coach.judge") / saved
    with source.open("rb") as file, np.load(file) as arrays:
        reader, judge = _from_arrays("reader", arrays, CLUES), _from_arrays("judge", arrays, FEATURES)
        calibration = Calibration(tuple(arrays["two"].tolist()), tuple(arrays["three"].tolist()))
    return Model(reader, judge, calibration)


def _to_arrays(name: str, network: Network, inputs: Sequence[str]) -> dict[str, NDArray[Any]]:
    """The layers, and the names of the inputs to which they were fitted."""
    layers = {f"{name}{depth}": layer.astype(np.float32) for depth, layer in enumerate(network.layers)}
    return {**layers, f"inputs_of_{name}": np.array(inputs, dtype=np.bytes_)}


def _from_arrays(name: str, arrays: Mapping[str, NDArray[Any]], inputs: Sequence[str]) -> Network:
    saved = [one.decode() for one in arrays.get(f"inputs_of_{name}", ())]
    if saved != list(inputs):
        changed = ", ".join(sorted({*saved} ^ {*inputs})) or "their order"
        raise ValueError(
            f"the {name} was fitted to other features ({changed}): run python -m tools.train.fit"
        )
    return Network(tuple(arrays[key].astype(np.float64) for key in sorted(arrays) if key.startswith(name)))


def _share(part: Floats, rest: Floats) -> Floats:
    shares: Floats = part / np.maximum(part + rest, np.finfo(float).tiny)
    return shares
