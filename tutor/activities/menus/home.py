"""The home menu. It is drawn before the content, the progress or the coach have loaded."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import assert_never, get_args

from tutor.activities.core.actions import AskWhy, Destination, OpenCourse, OpenLesson, OpenMenu, OpenTable
from tutor.activities.core.activity import Activity, Go, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, offer
from tutor.activities.menus.loading import Loading
from tutor.activities.packs.enrolment import enrol
from tutor.words import Text
from tutor.words.catalogue import keep_first_words

MENU: tuple[Destination, ...] = get_args(Destination)
NEED_NO_CONTENT = (OpenMenu("practice"), OpenMenu("rules"), OpenMenu("settings"))
PATIENCE = 0.3
"""How many seconds a key may wait for the content before the screen says that it is loading."""

HomeAction = OpenMenu | OpenCourse | OpenLesson | OpenTable | AskWhy


class Home(Activity[HomeAction]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.is_warm = False
        self.enrolled: int | None = None
        """The learner who has been given their course's rules."""

    def job(self) -> Job | None:
        session = self.session
        if not session.is_loaded or (session.has_packs and self.enrolled != session.profile.id):
            return Job((self, session.profile.id), self._load, self._enrol)
        if self.is_warm:
            return None
        work = partial(_warm_coach, session.settings.rules.deal)
        return Job(
            (self, "coach"), work, self._warmed, fallback=partial(self._warmed, None), is_optional=True
        )

    def _load(self) -> object:
        keep_first_words(self.voice.language)
        import_module("tutor.activities.menus.destinations")
        return self.session.load()

    def _enrol(self, _: object) -> None:
        enrol(self.session)
        self.enrolled = self.session.profile.id

    def _warmed(self, _: object) -> None:
        self.is_warm = True

    def view(self) -> Page[HomeAction]:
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
                OpenMenu(name),
                values.get(name, NOTHING),
                (details[name],),
            )
            for name in MENU
        )
        headline = NOTHING, voice("ui.home.tagline")
        page: Page[HomeAction] = Page(
            voice, NOTHING, items, "home", status=Text.of(session.profile.name), headline=headline
        )
        if session.has_packs:
            page = self._with_course(page)
        if session.tables:
            from tutor.activities.tables.table_page import table_items

            page = replace(page, items=(*table_items(session)[:2], *page.items))
        if session.is_loaded and not session.is_confined and (skipped := session.library.skipped):
            title = voice(
                "ui.notices.skipped", name=", ".join(one.pack for one in skipped), count=len(skipped)
            )
        elif count := session.new_damage:
            title = voice("ui.notices.unreadable", count=count)
        else:
            return page
        return replace(page, title=title, offers=(offer(voice, AskWhy(), "notices"),))

    def _with_course(self, page: Page[HomeAction]) -> Page[HomeAction]:
        """Its row is there from the first frame, so that no other moves under the cursor."""
        page = replace(page, items=(Item(self.voice("ui.home.course"), OpenCourse()), *page.items))
        if not self.session.is_loaded:
            return page
        from tutor.activities.packs.front_page import with_course

        return with_course(self.session, page)

    def do(self, action: HomeAction) -> Go | None:
        # A pack may bring the house rules, which only the settings can do without.
        needs_content = action not in NEED_NO_CONTENT or (
            self.session.has_packs and action != OpenMenu("settings")
        )
        if needs_content and self.session.is_loading(PATIENCE):
            return Go(Loading(self.session, action))
        from tutor.activities.lessons.lesson import open_lesson
        from tutor.activities.menus import destinations

        if needs_content:
            enrol(self.session)
        match action:
            case OpenCourse():
                from tutor.activities.packs.course_page import CoursePage

                return Go(CoursePage(self.session))
            case OpenMenu(destination):
                return Go(destinations.open_from_home(self.session, destination))
            case OpenTable(number):
                from tutor.activities.tables.table_page import open_table

                return Go(page) if (page := open_table(self.session, number)) else None
            case OpenLesson():
                return Go(open_lesson(self.session, action))
            case AskWhy():
                notices = destinations.notices(self.session)
                return Go(notices) if notices.notices else None
            case _:
                assert_never(action)


def _warm_coach(deal: int) -> None:
    from tutor.coach.player import warm_up

    warm_up(deal)
