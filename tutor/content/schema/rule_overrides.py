"""Lays the settings that a file names, in `rules`, `only` or `unless`, over a learner's own."""

from __future__ import annotations

from collections.abc import Mapping

from tutor.engine.fields import read_mapping
from tutor.engine.rules import SETTINGS, Rules, read_rules, with_settings


def settings_in(override: object) -> tuple[str, ...]:
    """Those that it names one by one."""
    keys = read_mapping(override, ("preset", *SETTINGS)) if isinstance(override, Mapping) else ()
    return tuple(key for key in keys if key != "preset")


def is_whole(override: object) -> bool:
    """Whether it names a preset, and so leaves nothing of the learner's rules."""
    return not isinstance(override, Mapping) or len(settings_in(override)) < len(override)


def laid_over(override: object, learner: Rules) -> Rules:
    """A learner's setting gives way where the override rules it out: four players get no ten cards."""
    given = read_rules(override)
    if is_whole(override):
        return given
    return with_settings(learner, **{name: getattr(given, name) for name in settings_in(override)})
