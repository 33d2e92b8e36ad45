"""The sheet to take to the table: the rules on the front, and the method and the talk on the back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from textwrap import wrap

from tutor.content.languages import ENGLISH
from tutor.engine.rules import HOUSE_RULES, PRESETS, Rules, settings_in_force
from tutor.words.catalogue import has_entry
from tutor.words.house_rules import tell_settings, worth_stating
from tutor.words.method_card import method_card
from tutor.words.phrases import gloss, phrase, phrase_names
from tutor.words.text import Text
from tutor.words.voice import Voice

WIDTH = 78
HEIGHT = 60


def rule_sheet(voice: Voice, name: Text, family_lines: Sequence[str] = ()) -> list[str]:
    """The lines for the voice's rules, which go by this name."""
    rules = voice.rules
    lines = [voice.plain("house.sheet.title", name=name), "=" * WIDTH]
    lines += _wrapped(_listed(tell_settings(voice, rules, settings_in_force(rules))))
    steps = voice.plain("reference.game.steps.text").splitlines()
    parts = {
        "cards": _points(voice, "pack", "set", "run"),
        "round": [
            line for step in steps for line in _wrapped(step.partition(" ")[2], f"{step.split()[0]:>3} ")
        ],
        "disputes": [*_points(voice, "own", "discard"), *_rule_points(voice), *_points(voice, "short")],
        "match": _points(voice, "match"),
        "family": [f"  - {line}" for line in family_lines],
    }
    for heading, part in parts.items():
        lines += _section(voice, heading, part)
    others = _section(voice, "others", list(_differences(voice)))
    # The table's own rules come first: the comparison is left out if it would start a second page.
    return lines + others if len(lines) + len(others) <= HEIGHT else lines


def back_page(voice: Voice) -> list[str]:
    """The method, then each phrase with its English and, in another language, its gloss."""
    lines = [voice.plain("talk.sheet.title"), "=" * WIDTH]
    first, *counts, last = method_card(voice)
    lines += ["", voice.plain("method.title").upper(), *_wrapped(first, "  ")]
    lines += [line for number, one in enumerate(counts, 1) for line in _wrapped(one, f"{number:>3}. ")]
    lines += _wrapped(last, "  ")
    lines += ["", voice.plain("talk.sheet.heading").upper()]
    english = Voice(ENGLISH, voice.rules)
    for name in phrase_names():
        own = "" if voice.language == ENGLISH else gloss(voice, name)
        lines.append(f"  {phrase(voice, name)!s:18}{gloss(english, name)!s:26}{own}".rstrip())
    return lines


def _section(voice: Voice, heading: str, part: list[str]) -> list[str]:
    return ["", voice.plain(f"house.sheet.heading.{heading}").upper(), *part] if part else []


def _wrapped(text: str, lead: str = "") -> list[str]:
    return wrap(text, WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False)


def _listed(settings: Text) -> str:
    return str(settings).replace(" · ", "; ") + "."


def _points(voice: Voice, *names: str) -> list[str]:
    points = (voice.plain(f"house.sheet.{name}", staked=voice.rules.stake > 0) for name in names)
    return [line for point in points for line in _wrapped(point, "  - ")]


def _rule_points(voice: Voice) -> Iterator[str]:
    """The line of each house rule that has one, and is not at its default."""
    for name in voice.rules.differences(Rules()):
        if has_entry(voice.language, key := f"house.rule.{name}.sheet"):
            yield from _wrapped(voice.plain(key), "  - ")


def _differences(voice: Voice) -> Iterator[str]:
    # No preset has a rare rule, so those are told once.
    rare = worth_stating(voice.rules, (name for name, rule in HOUSE_RULES.items() if rule.rare))
    for name, preset in PRESETS.items():
        differences = [setting for setting in preset.differences(voice.rules) if setting not in rare]
        told = _listed(tell_settings(voice, preset, differences)) if differences else ""
        label = voice.plain(f"rules.preset.{name}")
        same = voice("house.sheet.same", rare=bool(rare))
        yield from _wrapped(f"{label} ({name}): {told or same}", "  - ")
    if rare:
        told = _listed(tell_settings(voice, Rules(), rare))
        yield from _wrapped(voice.plain("house.sheet.in-all", settings=told), "  - ")
