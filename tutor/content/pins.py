"""Lays the settings that a file names, in `rules`, `only` or `unless`, over a learner's own."""

from __future__ import annotations

from collections.abc import Mapping

from tutor.engine.fields import read_mapping
from tutor.engine.rules import SETTINGS, Rules, giving_way, read_rules


def settings_in(pin: object) -> tuple[str, ...]:
    """Those that it names one by one."""
    keys = read_mapping(pin, ("preset", *SETTINGS)) if isinstance(pin, Mapping) else ()
    return tuple(key for key in keys if key != "preset")


def is_whole(pin: object) -> bool:
    """Whether it names a preset, and so leaves nothing of the learner's rules."""
    return not isinstance(pin, Mapping) or len(settings_in(pin)) < len(pin)


def laid_over(pin: object, learner: Rules) -> Rules:
    """A setting of the learner's gives way where it cannot go with the pin: four players get no ten cards."""
    pinned = read_rules(pin)
    if is_whole(pin):
        return pinned
    return giving_way(learner, **{name: getattr(pinned, name) for name in settings_in(pin)})
