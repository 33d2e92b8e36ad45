"""One page of rules to take to the table."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import wrap

from tutor.engine.rules import PRESETS, Rules, settings_in_force
from tutor.words.catalogue import has_entry
from tutor.words.house_rules import tell_settings
from tutor.words.text import Text
from tutor.words.voice import Voice

WIDTH = 78


def rule_sheet(voice: Voice, name: Text) -> list[str]:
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
        "others": list(_differences(voice)),
    }
    for heading, part in parts.items():
        lines += ["", voice.plain(f"house.sheet.heading.{heading}").upper(), *part]
    return lines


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
    for name, preset in PRESETS.items():
        differences = preset.differences(voice.rules)
        told = _listed(tell_settings(voice, preset, differences)) if differences else ""
        label = voice.plain(f"rules.preset.{name}")
        yield from _wrapped(f"{label} ({name}): {told or voice('house.sheet.same')}", "  - ")
