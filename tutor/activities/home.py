"""The home menu. It is drawn before the content, the progress or the coach have loaded."""

from __future__ import annotations

from dataclasses import replace
from importlib import import_module

from tutor.activities.activity import Activity, Go, Job
from tutor.activities.desk import Desk
from tutor.activities.notices import Notices
from tutor.activities.views import NOTHING, Action, Item, Page, offer
from tutor.words import Text

MENU = ("continue", "lessons", "puzzles", "practice", "board", "progress", "rules", "settings")


class Home(Activity):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.is_warm = False
        self.board: Activity | None = None
        """Kept, so that leaving the analysis board loses nothing that was set up."""

    def job(self) -> Job | None:
        if not self.desk.is_loaded:
            return Job((self, self.desk.profile.id), self._load, lambda _: None)
        return None if self.is_warm else Job((self, "coach"), _warm_coach, self._warmed)

    def _load(self) -> object:
        import_module("tutor.activities.resuming")
        return self.desk.library.by_difficulty, self.desk.progress

    def _warmed(self, _: object) -> None:
        self.is_warm = True

    def view(self) -> Page:
        voice, desk = self.voice, self.desk
        details = {name: voice(f"ui.home.{name}-detail") for name in MENU}
        values: dict[str, Text] = {}
        if desk.is_loaded:
            from tutor.activities import resuming

            details["continue"], values = resuming.resume_point(desk)[0], resuming.tallies(desk)
        labels = {"continue": "continue" if desk.profile.bookmark else "start"}
        items = tuple(
            Item(
                voice(f"ui.home.{labels.get(name, name)}"),
                Action("open", name),
                values.get(name, NOTHING),
                (details[name],),
            )
            for name in MENU
        )
        headline = NOTHING, voice("ui.home.tagline")
        page = Page(voice, NOTHING, items, "home", status=Text.of(desk.profile.name), headline=headline)
        if desk.is_loaded and (skipped := desk.library.skipped):
            title = voice(
                "ui.notices.skipped", name=", ".join(one.pack for one in skipped), count=len(skipped)
            )
            return replace(page, title=title, offers=(offer(voice, "why", "notices"),))
        return page

    def do(self, action: Action) -> Go | None:
        if action.name == "why" and self.desk.library.skipped:
            from tutor.authoring.telling import tell_placed

            skipped = self.desk.library.skipped
            return Go(
                Notices(
                    self.desk,
                    [(Text.of(name), Text.of(tell_placed(self.voice, fault))) for name, fault in skipped],
                )
            )
        if action.name != "open" or action.value not in MENU:
            return None
        from tutor.activities import resuming

        if action.value == "board":
            self.board = resuming.open_board(self.desk, self.board)
            return Go(self.board)
        return Go(resuming.open_from_home(self.desk, str(action.value)))


def _warm_coach() -> None:
    from tutor.coach.player import warm_up

    warm_up()
