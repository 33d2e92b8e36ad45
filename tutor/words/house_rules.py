"""Tells house rules: each one's own words, a list of them, and the name of a whole set."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal

from tutor.engine.rules import HOUSE_RULES, OF_POSITION, PRESETS, Rules, most_dealt, settings_in_force
from tutor.words import Text, Voice
from tutor.words.catalogue import has_entry

RulePart = Literal["label", "help", "stated", "question", "clue", "answer", "means", "summary"]
"""The words of a house rule. It may also have a `value`, for the menus, and a line for the `sheet`."""


def rule_words(voice: Voice, name: str, part: RulePart) -> Text:
    """Said of the rule as the voice's own rules set it."""
    key = f"house.rule.{name}.{part}"
    if not has_entry(voice.language, key):
        key = f"house.any-rule.{part}"
    label = name.replace("_", " ")
    return voice(key, name=label, value=rule_value(voice, name), staked=voice.rules.stake > 0)


def rule_value(voice: Voice, name: str) -> Text:
    if has_entry(voice.language, key := f"house.rule.{name}.value"):
        return voice(key)
    return tell_value(voice, getattr(voice.rules, name))


def tell_value(voice: Voice, value: object) -> Text:
    if isinstance(value, bool):
        return voice("ui.yes" if value else "ui.no")
    return Text.of(str(value))


def offered_values(rules: Rules, name: str) -> list[Any]:
    """What a menu offers for this setting. A deal that is too large for the players is left out."""
    rule = HOUSE_RULES[name]
    values = rule.offered or rule.allowed
    return [value for value in values if name != "deal" or value <= most_dealt(rules.players)]


def worth_stating(rules: Rules, names: Iterable[str]) -> list[str]:
    """These settings, less the rare ones that are not played."""
    rare = {name: rule.default for name, rule in HOUSE_RULES.items() if rule.rare}
    return [name for name in names if name not in rare or getattr(rules, name) != rare[name]]


def tell_given_way(voice: Voice, before: Rules, after: Rules, chosen: str) -> Text:
    """What else had to change with the `chosen` setting, if anything did."""
    names = [name for name in after.differences(before) if name != chosen and chosen in HOUSE_RULES]
    return voice("house.gave-way", settings=tell_settings(voice, after, names)) if names else Text()


def tell_settings(voice: Voice, rules: Rules, names: Iterable[str]) -> Text:
    """These settings of a rule set, as a short list."""
    return Text.join((rule_words(voice.under(rules), name, "stated") for name in names), " · ")


def tell_play(voice: Voice, rules: Rules) -> Text:
    """The settings that change play from any position, less the rare ones that are not played."""
    return tell_settings(voice, rules, [name for name in settings_in_force(rules) if name in OF_POSITION])


def rules_name(voice: Voice, rules: Rules, saved: str = "") -> Text:
    """Their `saved` name; or the preset that they are, whatever faces are shown; or "house rules"."""
    if saved:
        return Text.of(saved)
    name = next(
        (name for name, preset in PRESETS.items() if set(preset.differences(rules)) <= {"deck"}), "house"
    )
    return voice(f"rules.preset.{name}")
