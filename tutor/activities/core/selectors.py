"""Selectors: the rows of a page that step through a few values."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import starmap
from typing import Any, NamedTuple

from tutor.activities.core.actions import Cycle
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item
from tutor.engine.rules import PRESETS, RANGES, Rules
from tutor.words import Text, Voice
from tutor.words.rulings import rules_name, tell_settings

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
class Selector:
    """Its label and help are `ui.option.<name>` in the catalogue, or else under `words`."""

    name: str
    values: Sequence[Any]
    value: Any
    choose: Callable[[Any], None]
    tell: Callable[[Any], Text] | None = None
    section: Text = NOTHING
    detail: Text = NOTHING
    words: str = ""

    def item(self, voice: Voice) -> Item[Cycle]:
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
            Cycle(self.name),
            shown,
            detail,
            self.section,
            previous=Cycle(self.name, -1),
        )

    def step(self, steps: int) -> None:
        values = list(self.values)
        index = values.index(self.value) + steps if self.value in values else 0
        self.choose(values[index % len(values)])


def rule_selector(name: str, rules: Rules, choose: Callable[[Rules], None]) -> Selector:
    return Selector(
        name, RULE_VALUES[name], getattr(rules, name), lambda value: choose(rules.changed(**{name: value}))
    )


def cycle(selectors: Iterable[Selector], action: Cycle) -> None:
    for selector in selectors:
        if selector.name == action.selector:
            selector.step(action.steps)


def setting_selector(
    session: Session, name: str, values: Sequence[object] = (True, False), told: bool = False
) -> Selector:
    """A selector for the learner's setting of this name. If `told`, the catalogue names each value."""

    def tell(value: object) -> Text:
        return session.voice(f"ui.option.{name}.is.{str(value).lower() or 'auto'}")

    return Selector(
        name,
        values,
        getattr(session.settings, name),
        lambda value: session.change(**{name: value}),
        tell if told else None,
    )


class NamedRules(NamedTuple):
    name: str
    """Empty for a preset, and for house rules that are not saved."""
    rules: Rules


def own_rules(session: Session) -> NamedRules:
    return NamedRules(session.settings.own_name, session.settings.house_rules)


def rules_selector(
    session: Session, chosen: NamedRules, choose: Callable[[NamedRules], None], *unsaved: NamedRules
) -> Selector:
    """Steps through the presets, the saved house rules and any others given."""
    rule_sets = [NamedRules("", rules) for rules in PRESETS.values()]
    rule_sets += starmap(NamedRules, session.settings.saved_rules.items())
    return Selector(
        "rules",
        list(dict.fromkeys([*rule_sets, *(one for one in unsaved if not one.name)])),
        chosen,
        choose,
        lambda one: rules_name(session.voice, one.rules, one.name),
        detail=tell_settings(session.voice, chosen.rules, ("deal", "cambio", "forcing", "longest_run")),
    )
