"""A first run: the language, then whether the learner has a table in mind."""

from __future__ import annotations

from tutor.activities.core.activity import Activity, Go, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Action, Item, Page, offer
from tutor.activities.menus.home import Home
from tutor.activities.menus.house_rules import Question
from tutor.engine.rules import Rules
from tutor.words import Text, Voice
from tutor.words.catalogue import LANGUAGES


def first_activity(session: Session) -> Activity:
    """The home page, or the welcome for someone who has never got past it."""
    profile, settings = session.profile, session.settings
    if settings.welcomed or profile.bookmark or profile.name or settings.house_rules != Rules():
        return Home(session)
    return Welcome(Home(session), asks_language=session.language is None)


class Welcome(Activity):
    def __init__(self, home: Home, asks_language: bool, may_go_back: bool = False) -> None:
        super().__init__(home.session)
        self.home, self.asks_language, self.may_go_back = home, asks_language, may_go_back

    def job(self) -> Job | None:
        # The first lesson loads while the learner reads.
        return self.home.job()

    def view(self) -> Page:
        voice = self.voice
        if self.asks_language:
            items = tuple(
                Item(
                    voice(f"ui.option.language.is.{language}"),
                    Action("language", language),
                    detail=(Voice(language)("house.welcome.language"),),
                )
                for language in LANGUAGES
            )
            headline = NOTHING, Text.join((Voice(one)("ui.home.tagline") for one in LANGUAGES), "\n")
            return Page(voice, NOTHING, items, "home", LANGUAGES.index(voice.language), headline=headline)
        items = tuple(
            Item(voice(f"house.welcome.{name}"), Action(name), detail=(voice(f"house.welcome.{name}-help"),))
            for name in ("none", "some")
        )
        return Page(
            voice,
            NOTHING,
            items,
            "home",
            headline=(voice("house.welcome.question"), voice("house.welcome.why")),
            offers=(offer(voice, "back"),) if self.may_go_back else (),
        )

    def do(self, action: Action) -> Go | None:
        if action.name == "language" and action.value in LANGUAGES:
            self.session.change(language=action.value)
            return Go(Welcome(self.home, False, may_go_back=True), replace=True)
        if action.name == "back":
            return Go(Welcome(self.home, True), replace=True)
        if action.name == "some":
            return Go(Question(self.session, saved=Action("none")))
        if action.name in ("none", "open"):
            # The command palette may ask for any entry of the home menu.
            self.session.change(welcomed=True)
            return Go(self.home, replace=True, then=Action("open", action.value or "continue"))
        return None
