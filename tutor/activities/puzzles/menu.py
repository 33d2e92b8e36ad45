"""The ways to train: rated, a streak, what is due, or one theme."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from tutor.activities.core.actions import SpotMelds, Train
from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.views import NOTHING, Item, Page, described
from tutor.activities.lessons.lesson import open_practice
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.spotting import SECONDS, best_score
from tutor.learner.answers import Mode
from tutor.words import Text
from tutor.words.catalogue import area
from tutor.words.exercises import skill_name


class PuzzleMenu(Activity[Train | SpotMelds]):
    def view(self) -> Page[Train | SpotMelds]:
        voice, progress, puzzles = self.voice, self.session.progress, self.session.library.puzzles

        def row(key: str, action: Train | SpotMelds, value: Text) -> Item[Train | SpotMelds]:
            return replace(described(voice, key, action, seconds=SECONDS), value=value)

        best_streak = voice("ui.puzzles.best", count=progress.best_streak)
        best_timed = voice("ui.puzzles.best", count=best_score(progress))
        items = [
            row("ui.puzzles.rated", Train(Mode.RATED), Text.of(str(round(progress.rating.value)))),
            row("ui.puzzles.decision", Train(Mode.DECISION), NOTHING),
            row("ui.puzzles.streak", Train(Mode.STREAK), best_streak),
            row("spotting.calm", SpotMelds(), NOTHING),
            row("spotting.timed", SpotMelds(timed=True), best_timed),
        ]
        if due := selection.due_skills(self.session):
            refresher = row("ui.puzzles.refresher", Train(Mode.REFRESHER), Text.of(str(len(due))))
            names = Text.join(dict.fromkeys(selection.name_of(voice, skill) for skill in due), " · ")
            items.append(replace(refresher, detail=(*refresher.detail, names)))
        counts = Counter(entry.item.theme for entry in puzzles)
        solved = Counter(entry.item.theme for entry in puzzles if entry.id in progress.solved)
        course_order = [key.removeprefix("skills.") for key in area("en", "skills")]
        themes = [
            theme
            for theme in dict.fromkeys([*course_order, *counts])
            if self.session.library.offers_theme(theme)
        ]
        for theme in themes:
            items.append(
                Item(
                    skill_name(voice, theme),
                    Train(Mode.THEME, theme),
                    Text.of(f"{solved[theme]}/{counts[theme]}"),
                    (voice("ui.puzzles.theme-detail", count=counts[theme], solved=solved[theme]),),
                    voice("ui.puzzles.themes") if theme == themes[0] else NOTHING,
                )
            )
        status = voice("ui.puzzles.status", solved=sum(solved.values()), count=len(puzzles))
        return Page(voice, voice("ui.home.puzzles"), tuple(items), status=status)

    def do(self, action: Train | SpotMelds) -> Go:
        return Go(open_practice(self.session, action))
