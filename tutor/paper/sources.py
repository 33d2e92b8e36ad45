"""What goes on a worksheet: a pack, a lesson, or some puzzles of a theme."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from tutor.authoring.own_table import may_suit
from tutor.content.exercises.remarks import Prose
from tutor.content.files.yaml_reader import FileError, FileFault
from tutor.content.packs.library import BUILT_IN, Entry, Library
from tutor.content.packs.manifest import Pack, open_pack, rules_around
from tutor.content.packs.order import in_order
from tutor.content.schema.lesson_file import Lesson
from tutor.engine.errors import UnreadableError
from tutor.engine.fields import brief, fold, unknown
from tutor.engine.rules import Rules
from tutor.paper.problems import Worksheet, worksheet_of
from tutor.words import Voice
from tutor.words.exercises import skill_name, tell_remark

USUAL_COUNT = 8


@dataclass(frozen=True)
class Material:
    name: str
    title: Prose
    entries: list[Entry[Any]]
    rules: Rules | None = None
    """Those of its pack."""
    broken: tuple[FileFault, ...] = ()
    """Why files of the pack are missing."""
    pack_rules: Mapping[str, Rules] = field(default_factory=dict)
    """By pack, where the entries are of several."""


def is_path(kind: str, name: str) -> bool:
    return kind != "theme" and (os.path.exists if kind == "pack" else os.path.isfile)(name)


def from_path(path: Path) -> Material:
    """A folder, a zip or one file, installed or not."""
    pack, files, faults = open_pack(path)
    library = Library(faults=faults).add(pack.id, files)
    if not (entries := in_order(pack, library)):
        raise FileError(*library.faults)
    is_lesson = len(entries) == 1 and isinstance(entries[0].item, Lesson) and not pack.manifest.title
    title = entries[0].item.title if is_lesson else pack.title
    return Material(pack.id, title, entries, rules_around(path), tuple(library.faults))


def of_pack(library: Library, name: str) -> Material:
    named: dict[str, Pack] = {fold(one): pack for pack in library.packs for one in (pack.name, pack.id)}
    if (pack := named.get(fold(name))) is None:
        raise (
            unknown("unknown-pack", name, named)
            if named
            else UnreadableError("unknown-pack", word=brief(name))
        )
    broken = (fault for _, fault in library.skipped if pack.path in fault.path.parents)
    return Material(pack.id, pack.title, in_order(pack, library), pack.rules, tuple(broken))


def of_lesson(library: Library, entry: Entry[Lesson]) -> Material:
    return Material(entry.item.id, entry.item.title, [entry], library.rules_of(entry.pack))


def of_theme_in(library: Library, name: str, voice: Voice, count: int) -> Material:
    """A teacher's own puzzles come first, then those for this table; each lot spread from easy to hard."""
    themes = {theme: theme for theme in sorted(library.by_difficulty) if theme}
    shown = {str(skill_name(voice, theme)).lower(): theme for theme in themes}
    if (theme := ({fold(one): theme for one, theme in shown.items()} | themes).get(fold(name))) is None:
        raise unknown("unknown-theme", name, sorted(shown, key=fold))
    lots: list[list[Entry[Any]]] = [[], [], []]
    for entry in library.by_difficulty[theme]:
        lots[(entry.pack == BUILT_IN) * (2 - may_suit(entry.item, voice.rules))].append(entry)
    chosen: list[Entry[Any]] = []
    for lot in lots:
        chosen += _varied(lot, min(count - len(chosen), len(lot)))
    chosen.sort(key=lambda entry: entry.item.difficulty)
    given = {pack.id: pack.rules for pack in library.packs if pack.rules}
    return Material(theme, Prose({"": str(skill_name(voice, theme))}), chosen, pack_rules=given)


def _varied(puzzles: list[Entry[Any]], count: int) -> Iterator[Entry[Any]]:
    """The kinds of question take turns, and each kind's share is spread over its difficulties."""
    kinds: dict[str, list[Entry[Any]]] = {}
    for entry in puzzles:
        kinds.setdefault(entry.item.ask, []).append(entry)
    turns = (ask for row in range(count) for ask, entries in kinds.items() if row < len(entries))
    for ask, share in Counter(islice(turns, count)).items():
        yield from (kinds[ask][number * len(kinds[ask]) // share] for number in range(share))


def class_worksheet(library: Library, kind: str, name: str, voice: Voice) -> Worksheet:
    """Of a pack, a theme or one of the tutor's own lessons, by the rules that the class is given."""
    voice = voice.under(library.course_rules or voice.rules)
    if kind == "lesson" and (entry := library.lesson(BUILT_IN, name)):
        material = of_lesson(library, entry)
    else:
        material = (
            of_pack(library, name) if kind == "pack" else of_theme_in(library, name, voice, USUAL_COUNT)
        )
    voice = voice.under(material.rules or voice.rules)
    return worksheet_of(tell_remark(voice, material.title), material.entries, voice, material.pack_rules)
