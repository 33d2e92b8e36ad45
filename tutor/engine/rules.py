"""A rule set is data. Only this module knows the presets by name."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import partial
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from tutor.engine.arguments import require
from tutor.engine.errors import ImpossibleError
from tutor.engine.fields import read_flag, read_mapping, read_number, read_word, within

DECKS = ("spanish", "french")
YES_OR_NO = (True, False)
LEAST_STOCK = 4

Reach = Literal["position", "cambio", "long-runs", "match", "faces"]
"""What a house rule changes: play from any position, or else only the cambio, long runs, and so on."""


class HouseRule(NamedTuple):
    """One setting of `Rules`. Files, menus, questions, banners and the sheet all follow from this.

    Its words are under `house.rule.<name>` in the catalogue.
    """

    default: Any
    allowed: Sequence[Any]
    """What a file may set: a range of numbers, `YES_OR_NO`, or words."""
    reach: Reach
    offered: Sequence[Any] = ()
    """What the menus step through, if not all that is allowed."""
    question: int = 0
    """Its place among the questions about a family's rules; 0 if it is not asked."""
    answers: Sequence[Any] = ()
    """The answers to its question, if not all that is offered."""
    needs: str = ""
    """Another setting. While that is off or zero, this one is neither asked about nor stated."""
    rare: bool = False
    """Few tables have it, so it is asked about only on request, and stated only by those that do."""
    always_written: bool = False
    """Set for those that released formats hold. Any other is written only when it is not the default."""

    def read(self, value: object) -> int | bool | str:
        if isinstance(self.allowed, range):
            return read_number(value, self.allowed[0], self.allowed[-1])
        return read_flag(value) if self.allowed is YES_OR_NO else read_word(value, self.allowed)


def house_rule(default: Any, allowed: Sequence[Any], reach: Reach, **more: Any) -> Any:
    """A field of `Rules`, with its description."""
    return field(default=default, metadata={"rule": HouseRule(default, allowed, reach, **more)})


_always_written = partial(house_rule, always_written=True)


def most_dealt(players: int) -> int:
    return (40 - LEAST_STOCK) // players


@dataclass(frozen=True)
class Rules:
    """One set of house rules. The defaults are the `mexican` preset."""

    deal: int = _always_written(9, range(7, 11), "position", question=3)
    players: int = _always_written(2, range(2, 5), "position", question=2)
    cambio: bool = _always_written(True, YES_OR_NO, "cambio", question=4)
    forcing: bool = _always_written(False, YES_OR_NO, "position", question=5)
    longest_run: int = _always_written(10, range(8, 11), "long-runs")
    rounds: int = _always_written(5, range(1, 100), "match", offered=(1, 3, 5, 9), question=6)
    stake: int = _always_written(
        0,
        range(1001),
        "match",
        offered=(0, 1, 5, 10, 50, 100),
        question=7,
        answers=(0, 1, 5, 10),
        needs="stake",
    )
    double_after_draw: bool = _always_written(False, YES_OR_NO, "match", question=8, needs="stake")
    deck: str = _always_written("spanish", DECKS, "faces", question=1)
    spreading: bool = house_rule(False, YES_OR_NO, "position", question=9, rare=True)
    must_take: bool = house_rule(False, YES_OR_NO, "position", question=10, rare=True)
    stock_out: str = house_rule("draw", ("draw", "most-melded"), "position", question=11, rare=True)
    add_after_draw: bool = house_rule(False, YES_OR_NO, "match", question=12, needs="stake", rare=True)
    winner_deals: bool = house_rule(False, YES_OR_NO, "match", question=13, rare=True)

    def __post_init__(self) -> None:
        for name, rule in HOUSE_RULES.items():
            # Rules are made for every step and position, and most settings are left alone.
            if (value := getattr(self, name)) is not rule.default:
                with within(name):
                    object.__setattr__(self, name, rule.read(value))
        if self.deal > most_dealt(self.players):
            facts = {"seats": self.players, "most": most_dealt(self.players), "least": LEAST_STOCK}
            raise ImpossibleError("stock-too-small", **facts).at("deal")
        if self.double_after_draw and self.add_after_draw:
            raise ImpossibleError("doubles-and-adds").at("add_after_draw")

    @property
    def goal(self) -> int:
        """The melded cards that win a round."""
        return self.deal + 1

    @property
    def most_melded(self) -> bool:
        """Whether the melded cards are counted when the stock runs out."""
        return self.stock_out == "most-melded"

    @property
    def compels_melding(self) -> bool:
        """Whether a player can be made to meld a card that fits."""
        return self.forcing or self.must_take

    @property
    def raises_after_draw(self) -> bool:
        return self.double_after_draw or self.add_after_draw

    def changed(self, **settings: Any) -> Rules:
        return replace(self, **settings)

    def differences(self, other: Rules) -> tuple[str, ...]:
        require("other", other, Rules)
        return tuple(name for name in SETTINGS if getattr(self, name) != getattr(other, name))


HOUSE_RULES: Mapping[str, HouseRule] = {one.name: one.metadata["rule"] for one in fields(Rules)}
SETTINGS = tuple(HOUSE_RULES)
RANGES = {
    name: (rule.allowed[0], rule.allowed[-1])
    for name, rule in HOUSE_RULES.items()
    if isinstance(rule.allowed, range)
}


def settings_of(*reaches: Reach) -> tuple[str, ...]:
    return tuple(name for name, rule in HOUSE_RULES.items() if rule.reach in reaches)


OF_POSITION = settings_of("position")
OF_PLAY = settings_of("position", "cambio", "long-runs")
"""The settings that change the play of a round."""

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
    require("base", base, Rules)
    if not isinstance(value, Mapping):
        return PRESETS[read_word(value, PRESETS)]
    settings = read_mapping(value, ("preset", *SETTINGS))
    if "preset" in settings:
        with within("preset"):
            base = PRESETS[read_word(settings.pop("preset"), PRESETS)]
    return base.changed(**settings)


def with_settings(rules: Rules, **settings: Any) -> Rules:
    """The rules with these settings, and with any other setting that conflicts with them adjusted.

    >>> with_settings(PRESETS["american"], players=4).deal
    9
    """
    wanted = {name: HOUSE_RULES[name].read(value) for name, value in settings.items()}
    deal, players = int(wanted.get("deal", rules.deal)), int(wanted.get("players", rules.players))
    adjusted: dict[str, Any] = {"deal": min(deal, most_dealt(players))}
    if "deal" in wanted:
        adjusted["players"] = min(players, (40 - LEAST_STOCK) // deal)
    if wanted.get("double_after_draw") or wanted.get("add_after_draw"):
        adjusted |= {"double_after_draw": False, "add_after_draw": False}
    return rules.changed(**adjusted | wanted)


def stock_out_winner(counts: Sequence[int], rules: Rules) -> int | None:
    """Who wins when the stock runs out, by each seat's melded cards. None is a draw."""
    most = max(counts)
    return counts.index(most) if rules.most_melded and counts.count(most) == 1 else None


def single_round(rules: Rules) -> Rules:
    """The same rules for a match of one round, whatever its result, with nothing at stake."""
    return rules.changed(**{name: HOUSE_RULES[name].default for name in settings_of("match")} | {"rounds": 1})


def write_rules(rules: Rules) -> dict[str, Any]:
    """The settings, and never a preset's name, whose meaning a later version could change."""
    values = {name: getattr(rules, name) for name in SETTINGS}
    return {
        name: values[name]
        for name, rule in HOUSE_RULES.items()
        if rule.always_written or values[name] != rule.default
    }


def settings_in_force(rules: Rules) -> list[str]:
    """All the settings, less those about stakes when there is none, and rare rules that are off."""
    return [
        name
        for name, rule in HOUSE_RULES.items()
        if (not rule.needs or getattr(rules, rule.needs))
        and not (rule.rare and getattr(rules, name) == rule.default)
    ]
