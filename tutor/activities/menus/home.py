"""The home menu. It is drawn before the content, the progress or the coach have loaded."""

from __future__ import annotations

from dataclasses import replace
from importlib import import_module

from tutor.activities.core.activity import Activity, Go, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Action, Item, Page, offer
from tutor.activities.menus.notices import Notices
from tutor.words import Text

MENU = ("continue", "lessons", "puzzles", "practice", "board", "progress", "rules", "settings")


class Home(Activity):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.is_warm = False
        self.board: Activity | None = None
        """Kept, so that leaving the analysis board loses nothing that was set up."""

    def job(self) -> Job | None:
        if not self.session.is_loaded:
            return Job((self, self.session.profile.id), self._load, lambda _: None)
        return None if self.is_warm else Job((self, "coach"), _warm_coach, self._warmed)

    def _load(self) -> object:
        import_module("tutor.activities.menus.destinations")
        return self.session.library.by_difficulty, self.session.progress

    def _warmed(self, _: object) -> None:
        self.is_warm = True

    def view(self) -> Page:
        voice, session = self.voice, self.session
        details = {name: voice(f"ui.home.{name}-detail") for name in MENU}
        values: dict[str, Text] = {}
        if session.is_loaded:
            from tutor.activities.menus import destinations

            details["continue"], values = destinations.resume_point(session)[0], destinations.tallies(session)
        labels = {"continue": "continue" if session.profile.bookmark else "start"}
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
        page = Page(voice, NOTHING, items, "home", status=Text.of(session.profile.name), headline=headline)
        if session.is_loaded and (skipped := session.library.skipped):
            title = voice(
                "ui.notices.skipped", name=", ".join(one.pack for one in skipped), count=len(skipped)
            )
            return replace(page, title=title, offers=(offer(voice, "why", "notices"),))
        return page

    def do(self, action: Action) -> Go | None:
        if action.name == "why" and self.session.library.skipped:
            from tutor.authoring.messages import tell_placed

            skipped = self.session.library.skipped
            return Go(
                Notices(
                    self.session,
                    [(Text.of(name), Text.of(tell_placed(self.voice, fault))) for name, fault in skipped],
                )
            )
        if action.name != "open" or action.value not in MENU:
            return None
        from tutor.activities.menus import destinations

        if action.value == "board":
            self.board = destinations.open_board(self.session, self.board)
            return Go(self.board)
        return Go(destinations.open_from_home(self.session, str(action.value)))


def _warm_coach() -> None:
    from tutor.coach.player import warm_up

    warm_up()
