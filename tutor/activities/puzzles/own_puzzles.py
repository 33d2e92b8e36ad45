"""The puzzles that can be played by the learner's own rules."""

from __future__ import annotations

from tutor.activities.core.session import Session
from tutor.activities.lessons.course import skills_of_other_tables
from tutor.authoring.own_table import may_suit
from tutor.content.packs.library import BUILT_IN, Entry
from tutor.content.schema.lesson_file import Puzzle

LEAST_OF_A_THEME = 6


def own_puzzles(session: Session, theme: str = "") -> list[Entry[Puzzle]]:
    """Easiest first; the empty theme stands for all. One that proves foreign when it is set is dropped."""
    library, settings = session.library, session.settings
    if settings.other_tables:
        return library.by_difficulty.get(theme, [])
    if (themes := library.by_table.get(settings.house_rules)) is None:
        themes, foreign = {}, skills_of_other_tables(session)
        for entry in library.by_difficulty.get("", []):
            if entry.item.theme not in foreign and may_suit(entry.item, settings.house_rules):
                for name in ("", entry.item.theme):
                    themes.setdefault(name, []).append(entry)
        library.by_table[settings.house_rules] = themes
    return themes.get(theme, [])


def drop_foreign(session: Session, entry: Entry[Puzzle]) -> None:
    for theme in ("", entry.item.theme):
        own = own_puzzles(session, theme)
        own[:] = [one for one in own if one is not entry]


def has_theme(session: Session, theme: str) -> bool:
    """A built-in theme needs enough puzzles to train on. A teacher's is offered however few it has."""
    puzzles = own_puzzles(session, theme)
    return len(puzzles) >= LEAST_OF_A_THEME or any(entry.pack != BUILT_IN for entry in puzzles)
