"""Selectors: the rows of a page that step through a few values."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import starmap
from typing import Any, NamedTuple

from tutor.activities.core.actions import Cycle
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item
from tutor.content.languages import LANGUAGES
from tutor.engine.rules import OF_PLAY, PRESETS, YES_OR_NO, Rules, with_settings
from tutor.words import Text, Voice
from tutor.words.catalogue import has_entry, language_name
from tutor.words.house_rules import (
    offered_values,
    rule_value,
    rule_words,
    rules_name,
    tell_settings,
    tell_value,
    worth_stating,
)


@dataclass(frozen=True)
class Selector:
    name: str
    label: Text
    detail: tuple[Text, ...]
    values: Sequence[Any]
    value: Any
    shown: Text
    """The value in words."""
    choose: Callable[[Any], None]
    section: Text = NOTHING

    def item(self) -> Item[Cycle]:
        return Item(self.label, Cycle(self.name), self.shown, self.detail, self.section, Cycle(self.name, -1))

    def step(self, steps: int) -> None:
        values = list(self.values)
        index = values.index(self.value) + steps if self.value in values else 0
        self.choose(values[index % len(values)])


def worded_selector(
    voice: Voice,
    key: str,
    values: Sequence[Any],
    value: Any,
    choose: Callable[[Any], None],
    shown: Text = NOTHING,
) -> Selector:
    """A selector with the `label` and `help` under this catalogue key, named by the key's last part."""
    label, detail = voice(f"{key}.label"), (voice(f"{key}.help"),)
    return Selector(
        key.rpartition(".")[2], label, detail, values, value, shown or tell_value(voice, value), choose
    )


def rule_selector(voice: Voice, name: str, rules: Rules, choose: Callable[[Rules], None]) -> Selector:
    voice = voice.under(rules)
    return Selector(
        name,
        rule_words(voice, name, "label"),
        (rule_words(voice, name, "help"),),
        offered_values(rules, name),
        getattr(rules, name),
        rule_value(voice, name),
        lambda value: choose(with_settings(rules, **{name: value})),
    )


def match_selectors(
    voice: Voice, base: Rules, rules: Rules, choose: Callable[[Rules], None]
) -> list[Selector]:
    """For players and rounds. Each change starts from `base`, so a deal lowered for four is restored."""

    def lay_over(changed: Rules) -> None:
        choose(with_settings(base, players=changed.players, rounds=changed.rounds))

    players, rounds = (rule_selector(voice, name, rules, lay_over) for name in ("players", "rounds"))
    if rules.deal != base.deal:
        players = replace(players, detail=(*players.detail, voice.under(rules)("seats.smaller-deal")))
    return [players, rounds]


def cycle(selectors: Iterable[Selector], action: Cycle) -> None:
    for selector in selectors:
        if selector.name == action.selector:
            selector.step(action.steps)


def setting_selector(session: Session, name: str, values: Sequence[object] = YES_OR_NO) -> Selector:
    """For the learner's setting of this name. The catalogue may name its values, under `is`."""
    voice, key, value = session.voice, f"ui.option.{name}", getattr(session.settings, name)
    named = f"{key}.is.{str(value).lower() or 'auto'}"
    shown = voice(named) if has_entry(voice.language, named) else NOTHING
    return worded_selector(voice, key, values, value, lambda value: session.change(**{name: value}), shown)


def language_selector(session: Session) -> Selector:
    language = session.voice.language
    chosen = setting_selector(session, "language", LANGUAGES)
    return replace(chosen, value=language, shown=Text.of(language_name(language)))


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
    rule_sets += (one for one in unsaved if not one.name)
    voice, values = session.voice, list(dict.fromkeys(rule_sets))
    shown = rules_name(voice, chosen.rules, chosen.name)
    selector = worded_selector(voice, "ui.option.rules", values, chosen, choose, shown)
    # The number of players has a selector of its own beside this one.
    names = worth_stating(chosen.rules, (name for name in OF_PLAY if name != "players"))
    stated = tell_settings(voice, chosen.rules, names)
    return replace(selector, detail=(*selector.detail, stated))
