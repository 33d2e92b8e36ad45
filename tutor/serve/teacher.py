"""The teacher's site. It listens on loopback alone, so its secret path never leaves the laptop."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Callable
from contextlib import closing

from aiohttp import web

from tutor.activities.classroom.course import ClassCourse
from tutor.activities.classroom.printout import class_html
from tutor.activities.classroom.report import Reporter, teachers_session
from tutor.activities.classroom.teacher import GamesSwitch, Invitation, TeacherPage
from tutor.activities.core.session import Session
from tutor.activities.navigator import Navigator
from tutor.engine.errors import ConquianError
from tutor.learner.paths import store_path
from tutor.learner.storage.store import Store
from tutor.paper.page import page_html
from tutor.paper.sources import class_worksheet
from tutor.serve.access import Access
from tutor.serve.addresses import listen, urls_of
from tutor.serve.entrance import Entrance, qr_picture
from tutor.serve.joining import Joining
from tutor.serve.pages import render, static_file
from tutor.serve.routes import PageRoutes
from tutor.serve.visit_runners import NEVER, VisitRunners
from tutor.web.visit import Visit
from tutor.words.errors import tell_error
from tutor.words.medium import PHONE

_PAPER_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"


class TeachersSite:
    """It is also the `Schoolroom` of the teacher's page, which calls it from a runner's thread."""

    def __init__(
        self,
        course: ClassCourse,
        entrance: Entrance,
        joining: Joining,
        service: GamesSwitch,
        ended: asyncio.Event,
    ) -> None:
        self.course, self.sign_ins, self.service, self.address = course, joining.sign_ins, service, ""
        self._entrance, self._learners, self._ended = entrance, joining.runners, ended
        self._loop, self._language = asyncio.get_running_loop(), joining.language
        self._session: Session | None = None
        self.listener, self.runners = (
            listen("127.0.0.1", 0),
            VisitRunners(self._open, joining.runners.pool, 1, NEVER),
        )
        # The poster's address is seen on the projector, so it has a path of its own.
        secret, self.poster = (f"/{secrets.token_urlsafe(24)}" for _ in range(2))
        self.url = f"{urls_of(self.listener)[0]}{secret}/"
        self.routes = [
            *PageRoutes(self.runners, Access(joining.language, audience="teacher")).under(secret),
            web.get(f"{secret}/report", self._report),
            web.get(f"{secret}/worksheet", self._worksheet),
            web.get(self.poster, self._poster),
            web.get("/static/{name}", static_file),
        ]

    def _new_session(self) -> Session:
        language = self._session.voice.language if self._session else self._language
        session = teachers_session(Store(store_path()), language, library=self.course.library)
        session.medium, session.make_way = PHONE, self.close_page
        return session

    def _open(self, *_: object) -> Visit:
        self._session = session = self._new_session()
        visit = Visit(Navigator(TeacherPage(session, self), may_quit=False))
        visit.closing.callback(session.store.close)
        return visit

    @property
    def addresses(self) -> list[str]:
        return self._entrance.addresses

    @property
    def invitation(self) -> Invitation:
        addresses, code = self.addresses, self.sign_ins.code
        address = self.address if self.address in addresses else next(iter(addresses), "")
        link = self._entrance.link(address, "code", code)
        return Invitation(address, code, link, qr_picture(link), self._entrance.secure is not None)

    def present(self) -> set[int | None]:
        return {profile for profile, runner in self._learners.taken.items() if runner.watchers}

    def close_page(self, profile: int | None) -> None:
        asyncio.run_coroutine_threadsafe(self._learners.end(profile, "changed"), self._loop).result()

    def end(self) -> None:
        self._loop.call_soon_threadsafe(self._ended.set)

    async def _drawn(self, draw: Callable[[Session], web.Response]) -> web.Response:
        def on_thread() -> web.Response:
            with closing((session := self._new_session()).store):
                try:
                    return draw(session)
                except ConquianError as error:
                    return web.Response(status=404, text=str(tell_error(session.voice, error)))

        return await asyncio.to_thread(on_thread)

    async def _poster(self, _: web.Request) -> web.Response:
        def draw(session: Session) -> web.Response:
            name = self.course.name(session.voice)
            return render("poster", session.voice, name=name, invitation=self.invitation)

        return await self._drawn(draw)

    async def _report(self, _: web.Request) -> web.Response:
        return await self._drawn(lambda session: _paper(class_html(Reporter(session, follows=False).read())))

    async def _worksheet(self, request: web.Request) -> web.Response:
        kind, name = (request.query.get(key, "") for key in ("kind", "name"))
        return await self._drawn(
            lambda session: _paper(page_html(class_worksheet(session.library, kind, name, session.voice)))
        )


def _paper(html: str) -> web.Response:
    return web.Response(
        text=html, content_type="text/html", headers={"Content-Security-Policy": _PAPER_POLICY}
    )
