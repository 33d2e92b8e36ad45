"""Gives a learner the house rules of their course, without losing any of their own."""

from __future__ import annotations

import json
from itertools import count
from typing import TYPE_CHECKING

from tutor.activities.core.session import Session
from tutor.engine.rules import PRESETS, Rules, read_rules, write_rules
from tutor.learner.settings import Settings, name_key

if TYPE_CHECKING:
    from tutor.content.packs.manifest import Pack

LONGEST_STEM = 17
"""Leaves room for a number in the name of saved rules."""


def enrol(session: Session) -> bool:
    """Whether a pack has house rules. The first pack's are given once, and again when they change."""
    packs = session.library.packs if session.has_packs else []
    pack = next((one for one in packs if one.rules), None)
    if pack is None or (rules := pack.rules) is None:
        return False
    settings, given = session.settings, json.dumps(write_rules(rules))
    if settings.course_rules != given:
        last = _last_given(settings)
        # Whoever has chosen a table keeps it, and finds the course's among their saved rules.
        follows = settings.house_rules == last if last else not _has_chosen(settings)
        saved, name = _with_rules(settings, pack.id, rules, outdated=last)
        table = {"house_rules": rules, "saved_name": name} if follows else {}
        session.change(course_rules=given, saved_rules=saved, welcomed=True, **table)
    return True


def take_rules(session: Session, pack: Pack) -> None:
    """Makes a pack's rules the learner's table. Rules of their own that had no name get one."""
    assert pack.rules is not None, "it is offered only for a pack that has rules"
    settings = session.settings
    if settings.house_rules not in (*PRESETS.values(), *settings.saved_rules.values()):
        stem = session.voice.plain("house.name.usual")
        session.change(saved_rules=_with_rules(settings, stem, settings.house_rules)[0])
    saved, name = _with_rules(session.settings, pack.id, pack.rules)
    session.change(saved_rules=saved, house_rules=pack.rules, saved_name=name)


def _has_chosen(settings: Settings) -> bool:
    return settings.house_rules != Rules() or bool(settings.own_name)


def _last_given(settings: Settings) -> Rules | None:
    try:
        return read_rules(json.loads(settings.course_rules))
    except ValueError:
        return None


def _with_rules(
    settings: Settings, stem: str, rules: Rules, outdated: Rules | None = None
) -> tuple[dict[str, Rules], str]:
    """The saved rules with these among them, and their name. Only `outdated` ones are written over."""
    saved, stem = dict(settings.saved_rules), stem[:LONGEST_STEM].strip()
    others = {name_key(name) for name in (*PRESETS, *saved)}
    names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    name = next(
        name
        for name in names
        if name_key(name) not in others or (name in saved and saved[name] in (rules, outdated))
    )
    return {**saved, name: rules}, name
