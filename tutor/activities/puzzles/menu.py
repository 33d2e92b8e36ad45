"""The ways to train: rated, real decisions, a streak, what is due, a quick drill, or one theme."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tutor.activities.core.actions import Cycle, DrillQuickly, Train
from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.selectors import Selector, cycle, setting_selector, worded_selector
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, described
from tutor.activities.lessons.lesson import open_practice
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.dealer import DAILY
from tutor.activities.puzzles.own_puzzles import has_theme, own_puzzles
from tutor.activities.puzzles.quick_drill import best_score
from tutor.activities.puzzles.spotting import SKILL as SPOTTING
from tutor.coach.method import topics_under
from tutor.engine.rules import YES_OR_NO
from tutor.learner.answers import Mode
from tutor.words import Text
from tutor.words.catalogue import area
from tutor.words.exercises import skill_name

MenuAction = Train | DrillQuickly | Cycle


class PuzzleMenu(Activity[MenuAction]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.timed = False

    def _selectors(self) -> tuple[Selector, Selector]:
        choose = partial(setattr, self, "timed")
        clock = worded_selector(self.voice, "quick.clock-setting", YES_OR_NO, self.timed, choose)
        return clock, setting_selector(self.session, "other_tables")

    def view(self) -> Page[MenuAction]:
        voice, progress, puzzles = self.voice, self.session.progress, own_puzzles(self.session)
        clock, other_tables = self._selectors()
        items = *self._modes(), *self._drills(), clock.item(), *self._themes(), other_tables.item()
        solved = sum(entry.id in progress.solved for entry in puzzles)
        status = voice("ui.puzzles.status", solved=solved, count=len(puzzles))
        return Page(voice, voice("ui.home.puzzles"), items, status=status)

    def _modes(self) -> Iterator[Item[MenuAction]]:
        voice, progress = self.voice, self.session.progress

        def row(key: str, action: Train, value: Text = NOTHING) -> Item[MenuAction]:
            return replace(described(voice, f"ui.puzzles.{key}", action), value=value)

        yield row("rated", Train(Mode.RATED), Text.of(str(round(progress.rating.value))))
        yield row("decision", Train(Mode.DECISION))
        yield row("daily", Train(Mode.DECISION, DAILY))
        yield row("streak", Train(Mode.STREAK), voice("ui.puzzles.best", count=progress.best_streak))
        if due := selection.due_skills(self.session):
            refresher = row("refresher", Train(Mode.REFRESHER), Text.of(str(len(due))))
            names = Text.join(dict.fromkeys(selection.name_of(voice, skill) for skill in due), " · ")
            yield replace(refresher, detail=(*refresher.detail, names))

    def _drills(self) -> Iterator[Item[MenuAction]]:
        voice, session = self.voice, self.session
        for skill in (SPOTTING, *topics_under(session.settings.rules)):
            best = voice("ui.puzzles.best", count=best_score(session.progress, skill))
            yield Item(
                skill_name(voice, skill),
                DrillQuickly(skill, self.timed),
                best if self.timed else NOTHING,
                (voice(f"method.{skill}.what"),),
                voice("quick.section") if skill == SPOTTING else NOTHING,
            )

    def _themes(self) -> Iterator[Item[MenuAction]]:
        voice, session = self.voice, self.session
        course_order = [key.removeprefix("skills.") for key in area("en", "skills")]
        themes = filter(None, dict.fromkeys([*course_order, *session.library.by_difficulty]))
        for number, theme in enumerate(theme for theme in themes if has_theme(session, theme)):
            puzzles = own_puzzles(session, theme)
            solved = sum(entry.id in session.progress.solved for entry in puzzles)
            yield Item(
                skill_name(voice, theme),
                Train(Mode.THEME, theme),
                Text.of(f"{solved}/{len(puzzles)}"),
                (voice("ui.puzzles.theme-detail", count=len(puzzles), solved=solved),),
                NOTHING if number else voice("ui.puzzles.themes"),
            )

    def do(self, action: MenuAction) -> Go | None:
        if isinstance(action, Cycle):
            cycle(self._selectors(), action)
            return None
        return Go(open_practice(self.session, action))
