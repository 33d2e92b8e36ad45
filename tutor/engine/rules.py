"""A rule set is data. Only this module knows the presets by name."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from types import MappingProxyType
from typing import Any

from tutor.engine.fields import read_flag, read_mapping, read_number, read_word, within

DECKS = ("spanish", "french")
RANGES = {"deal": (8, 10), "players": (2, 3), "longest_run": (8, 10), "rounds": (1, 99), "stake": (0, 1000)}


def _read_setting(name: str, value: object) -> int | bool | str:
    with within(name):
        if name in RANGES:
            return read_number(value, *RANGES[name])
        return read_word(value, DECKS) if name == "deck" else read_flag(value)


@dataclass(frozen=True)
class Rules:
    """The settings of one table. The defaults are the `mexican` preset."""

    deal: int = 9
    players: int = 2
    cambio: bool = True
    forcing: bool = False
    longest_run: int = 10
    rounds: int = 5
    stake: int = 0
    double_after_draw: bool = False
    deck: str = "spanish"

    def __post_init__(self) -> None:
        for name in SETTINGS:
            object.__setattr__(self, name, _read_setting(name, getattr(self, name)))

    @property
    def goal(self) -> int:
        """The melded cards that win a round."""
        return self.deal + 1

    def changed(self, **settings: Any) -> Rules:
        return replace(self, **settings)

    def differences(self, other: Rules) -> tuple[str, ...]:
        return tuple(name for name in SETTINGS if getattr(self, name) != getattr(other, name))


SETTINGS = tuple(field.name for field in fields(Rules))

PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "mexican": Rules(),
        "american": Rules(deal=10, cambio=False, forcing=True, longest_run=8, rounds=1, deck="french"),
        "mexican-8": Rules(deal=8, forcing=True),
    }
)
DEFAULT_PRESET = "mexican"


def read_rules(value: object, base: Rules = PRESETS[DEFAULT_PRESET]) -> Rules:
    """Rules from a preset's name, or from a mapping of settings laid over its `preset` or over `base`.

    >>> read_rules({"preset": "american", "players": 3}).goal
    11
    """
    if not isinstance(value, Mapping):
        return PRESETS[read_word(value, PRESETS)]
    settings = read_mapping(value, ("preset", *SETTINGS))
    if "preset" in settings:
        with within("preset"):
            base = PRESETS[read_word(settings.pop("preset"), PRESETS)]
    return base.changed(**settings)


def single_round(rules: Rules) -> Rules:
    """The same table for a match of one round, whatever its result, with nothing at stake."""
    return rules.changed(rounds=1, stake=0, double_after_draw=False)


def write_rules(rules: Rules) -> dict[str, Any]:
    """Every setting, so that what is saved does not depend on what a preset means later."""
    return asdict(rules)
