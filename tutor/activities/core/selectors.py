"""A page of settings, each stepping through a few values."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.views import NOTHING, Action, Item
from tutor.engine.rules import RANGES, Rules
from tutor.words import Text, Voice

RULE_VALUES: dict[str, Sequence[object]] = {
    "deal": range(RANGES["deal"][0], RANGES["deal"][1] + 1),
    "players": (2, 3),
    "cambio": (True, False),
    "forcing": (True, False),
    "longest_run": range(RANGES["longest_run"][0], RANGES["longest_run"][1] + 1),
    "rounds": (1, 3, 5, 9),
    "stake": (0, 1, 5, 10, 50, 100),
    "double_after_draw": (False, True),
}


def tidy_name(typed: str, longest: int) -> str:
    return " ".join("".join(filter(str.isprintable, typed)).split())[:longest].strip()


@dataclass(frozen=True)
class Option:
    """Its label and help are `ui.option.<name>` in the catalogue, or else under `words`."""

    name: str
    values: Sequence[Any]
    value: Any
    choose: Callable[[Any], None]
    tell: Callable[[Any], Text] | None = None
    section: Text = NOTHING
    detail: Text = NOTHING
    words: str = ""

    def item(self, voice: Voice) -> Item:
        if self.tell:
            shown = self.tell(self.value)
        elif isinstance(self.value, bool):
            shown = voice("ui.yes" if self.value else "ui.no")
        else:
            shown = Text.of(str(self.value))
        words = self.words or f"ui.option.{self.name}"
        detail = voice(f"{words}.help"), self.detail
        return Item(
            voice(f"{words}.label"),
            Action("step", (self.name, 1)),
            shown,
            detail,
            self.section,
            cycles=True,
        )

    def step(self, steps: int) -> None:
        values = list(self.values)
        index = values.index(self.value) + steps if self.value in values else 0
        self.choose(values[index % len(values)])


def rule_option(name: str, rules: Rules, choose: Callable[[Rules], None]) -> Option:
    return Option(
        name, RULE_VALUES[name], getattr(rules, name), lambda value: choose(rules.changed(**{name: value}))
    )


class OptionPage(Activity):
    def options(self) -> list[Option]:
        raise NotImplementedError

    def items(self) -> tuple[Item, ...]:
        return tuple(option.item(self.voice) for option in self.options())

    def do(self, action: Action) -> Go | None:
        if action.name == "step" and isinstance(action.value, tuple):
            for option in self.options():
                if option.name == action.value[0]:
                    option.step(action.value[1])
        return None
