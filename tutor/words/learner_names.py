"""The names under which learners are shown, no two alike, and their order in a list."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from tutor.learner.names import learner_key
from tutor.words import Voice


def plain_name(voice: Voice, number: int, name: str) -> str:
    """Their own, or else one made of their profile's id."""
    return name or voice.plain("ui.profiles.unnamed", number=number)


def shown_names(voice: Voice, names: Mapping[int, str]) -> dict[int, str]:
    """By profile. Where names would be alike, each gains a mark in brackets."""
    shown = {number: plain_name(voice, number, name) for number, name in names.items()}
    while True:
        uses = Counter(map(learner_key, shown.values()))
        if len(uses) == len(shown):
            return shown
        for number, name in shown.items():
            if uses[learner_key(name)] > 1:
                shown[number] += f" ({number if names[number] else voice.plain('ui.profiles.no-name')})"


def name_order(name: object) -> tuple[object, ...]:
    """A key to sort by, under which Tablet 2 comes before Tablet 10."""
    from natsort import natsort_key

    return natsort_key(learner_key(str(name)))
