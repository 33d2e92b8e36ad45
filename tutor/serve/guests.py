"""The pages of guests. Each link opens one seat at one table, on a store that holds nothing else."""

from __future__ import annotations

import re
import secrets
import time
from collections import Counter
from urllib.parse import quote, urlsplit

from aiohttp import web

from tutor.activities.core.session import Session
from tutor.activities.navigator import Navigator
from tutor.activities.tables.registry import KEPT_DAYS, Tables
from tutor.activities.tables.shared_table import Sitter
from tutor.activities.tables.table_page import TablePage
from tutor.content.packs.library import Library
from tutor.engine.errors import ConquianError
from tutor.learner.storage.database import IN_MEMORY
from tutor.learner.storage.store import Store
from tutor.serve.access import Access
from tutor.serve.pages import render, voice_for
from tutor.serve.pool import Pool
from tutor.serve.routes import PageRoutes
from tutor.serve.visit_runners import NEVER, VisitRunners
from tutor.web.visit import Visit
from tutor.words.medium import PHONE

MOST_A_MINUTE = 600
"""Requests with one link."""
MOST_BROWSERS = 3
"""For one link. A chat program that fetches it for a preview counts as one."""
_DEVICE = re.compile(r"[\w-]{24}", re.ASCII)


async def _with_slash(request: web.Request) -> web.Response:
    """A chat program may leave the last stroke out of a link."""
    raise web.HTTPFound(f"./{quote(request.match_info['link'], safe='')}/")


class Guests(Access):
    def __init__(self, tables: Tables, pool: Pool, seats: int, public: str) -> None:
        """A guest is met in their browser's language, whichever the host has chosen."""
        super().__init__(None, "conquian-guest", "guest")
        self.tables, self.runners, self._public = tables, VisitRunners(self._open, pool, seats, NEVER), public
        self._minute, self._requests = 0, Counter[str]()
        self._spoken: dict[Sitter, str] = {}
        """The language of each browser that has a runner."""
        # A proxy may pass on the path of the public address, or take it off.
        prefixes, pages = {"", urlsplit(public).path}, PageRoutes(self.runners, self)
        paths = [one + "/seat/{link}" for one in prefixes]
        self.routes = [route for one in paths for route in (*pages.under(one), web.get(one, _with_slash))]

    def visitor(self, request: web.Request) -> tuple[bool, Sitter | None]:
        link, device = request.match_info["link"], request.cookies.get(self.cookie, "")
        if not _DEVICE.fullmatch(device):
            # The cookie comes with the page, and all that the page sends has it.
            new = secrets.token_urlsafe(18) if request.path.endswith("/") else ""
            device = request.match_info.setdefault("device", new)
        return bool(device and self.tables.of(link)), Sitter(link, device)

    async def admit(self, request: web.Request) -> None:
        sitter, voice = self.visitor(request)[1], voice_for(request, self.language)
        assert sitter is not None
        if (minute := int(time.monotonic() // 60)) != self._minute:
            self._minute, self._requests = minute, Counter()
        self._requests[link := str(sitter.occupant)] += 1
        if self._requests[link] > MOST_A_MINUTE:
            words = voice.plain("serve.refused.too-fast", most=MOST_A_MINUTE)
            raise web.HTTPTooManyRequests(text=words, headers={"Retry-After": "60"})
        if sitter not in (runners := self.runners.taken):
            self._spoken = {one: self._spoken[one] for one in self._spoken if one in runners}
            self._spoken[sitter] = voice.language
            seated = {chair.sitter for table in self.tables.of(link) for chair in table.chairs}
            others = [one for one in runners if one.occupant == link and one not in seated]
            for other in others[: 1 - MOST_BROWSERS]:
                await self.runners.end(other, "signed-out")

    def _open(self, sitter: Sitter, _: bool) -> Visit:
        if not (tables := self.tables.of(sitter.occupant)):
            raise ConquianError("store.learner-gone")
        chosen = next((chair.language for chair in tables[0].chairs if chair.sitter == sitter), "")
        language = chosen or self._spoken.get(sitter)
        session = Session(Store(IN_MEMORY), language, Library(), is_confined=True, medium=PHONE)
        session.tables, session.guest_link = self.tables, str(sitter.occupant)
        visit = Visit(Navigator(TablePage(session, tables[0], sitter), may_quit=False))
        visit.closing.callback(session.store.close)
        return visit

    def first_page(self, request: web.Request) -> web.Response:
        return render("notice", voice_for(request, self.language), 404, words="page.guest.signed-out")

    def note_entry(self, request: web.Request, response: web.Response) -> None:
        device = request.match_info.get("device") or request.cookies[self.cookie]
        is_secure = request.secure or self._public.startswith("https:")
        # With no path, a browser sends it to this seat alone.
        response.set_cookie(
            self.cookie,
            device,
            path="",
            max_age=KEPT_DAYS * 86_400,
            httponly=True,
            samesite="Lax",
            secure=is_secure,
        )

    async def end_withdrawn(self) -> None:
        for sitter in self.runners.taken:
            if not self.tables.of(sitter.occupant):
                await self.runners.end(sitter, "signed-out")
