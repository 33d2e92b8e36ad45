"""The web server: the learners' site, the plain page that leads to it, and in a class the teacher's site."""

from __future__ import annotations

import asyncio
import logging
import socket
import ssl
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from urllib.parse import quote

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from tutor.activities.classroom.course import ClassCourse
from tutor.engine.errors import ConquianError
from tutor.learner.error_log import log_error
from tutor.learner.storage.store import Store
from tutor.serve.access import Access, KeyAccess
from tutor.serve.entrance import Entrance
from tutor.serve.guard import add_headers, is_forwarded, is_from_public_page, is_own
from tutor.serve.guests import Guests
from tutor.serve.joining import Joining
from tutor.serve.pages import static_file
from tutor.serve.pool import Pool
from tutor.serve.routes import PageRoutes
from tutor.serve.table_service import WebTableService
from tutor.serve.teacher import TeachersSite
from tutor.serve.visit_runners import VisitRunners
from tutor.serve.visits import Visits

SWEEP_SECONDS = 2.0


@dataclass(frozen=True)
class Hosting:
    visits: Visits
    store: Store
    seats: int
    idle_seconds: float
    course: ClassCourse | None = None
    """With one, it is a class."""


def _kept_from_the_terminal(record: logging.LogRecord) -> bool:
    """A broken request or connection is the visitor's affair. Anything else goes to the error log."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, Exception) and not isinstance(error, OSError | HttpProcessingError):
        log_error(error)
    return False


_LOGGER = logging.getLogger(__name__)
_LOGGER.addFilter(_kept_from_the_terminal)


class Server:
    def __init__(self, entrance: Entrance, hosting: Hosting) -> None:
        self.entrance, self.pool, self.ended = entrance, Pool(), asyncio.Event()
        self.service = service = WebTableService(hosting.store, entrance, is_class=bool(hosting.course))
        open_visit = partial(hosting.visits.open, service.tables)
        self.runners = VisitRunners[int | None](open_visit, self.pool, hosting.seats, hosting.idle_seconds)
        # Cookies are shared by all the ports of a host.
        language, cookie = hosting.visits.language, f"conquian-{entrance.plain.getsockname()[1]}"
        self.url, self.access = entrance.addresses[0], Access(language)
        self.guests = Guests(service.tables, self.pool, hosting.seats, entrance.public)
        service.watch(self.runners)
        service.watch(self.guests.runners)
        self.teacher: TeachersSite | None = None
        if hosting.course:
            self.access = Joining(language, cookie, self.runners)
            self.teacher = TeachersSite(hosting.course, entrance, self.access, service, self.ended)
        elif service.is_reachable:
            self.access = KeyAccess(language, cookie)
            self.url = entrance.link(self.url, "key", self.access.key)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        entrance, access, teacher = self.entrance, self.access, self.teacher
        routes = PageRoutes(self.runners, access).under("")
        routes += access.routes if isinstance(access, Joining) else self.guests.routes
        async with AsyncExitStack() as stack:
            stack.callback(self.pool.close)
            if entrance.secure and entrance.certificate:
                plain = web.get("/", self._plain_page), web.get("/static/{name}", static_file)
                await self._serve(stack, entrance.plain, plain)
                await self._serve(stack, entrance.secure, routes, entrance.certificate.tls)
            else:
                await self._serve(stack, entrance.plain, routes)
            if teacher:
                await self._serve(stack, teacher.listener, teacher.routes)
                stack.push_async_callback(teacher.runners.close)
            # The pages are told before their connections close.
            stack.push_async_callback(self.runners.close)
            stack.push_async_callback(self.guests.runners.close)
            stack.callback(asyncio.create_task(self._sweep()).cancel)
            yield

    async def _serve(
        self,
        stack: AsyncExitStack,
        listener: socket.socket,
        routes: Iterable[web.RouteDef],
        tls: ssl.SSLContext | None = None,
    ) -> None:
        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            if not self._is_allowed(request):
                return Access(self.access.language).first_page(request)
            if request.secure and request.path == "/" and (link := request.query.get("seat")):
                # The plain page has led a guest here, perhaps with a language.
                raise web.HTTPFound(f"/seat/{quote(link, safe='')}/?{request.rel_url.raw_query_string}")
            return await handler(request)

        # No browser compresses what it sends, and a file's stated length must be its true one.
        as_sent = {"auto_decompress": False}
        application = web.Application(middlewares=[guard], client_max_size=16_384, handler_args=as_sent)
        application.on_response_prepare.append(add_headers)
        application.add_routes(routes)
        runner = web.AppRunner(
            application, access_log=None, logger=_LOGGER, shutdown_timeout=1, handler_cancellation=True
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener, ssl_context=tls).start()

    def _is_allowed(self, request: web.Request) -> bool:
        public, is_ours = self.entrance.public, is_own(request, self.entrance.names)
        if "link" in request.match_info:
            return is_ours or (bool(public) and is_from_public_page(request, public))
        # A school's own proxy may stand between a class and its learners.
        return is_ours and (bool(self.teacher) or not is_forwarded(request, public))

    async def _plain_page(self, request: web.Request) -> web.Response:
        return self.entrance.plain_page(request, self.access.language)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            await self.runners.end_idle()
            await self.guests.end_withdrawn()
            # A store that is busy just now is read the next time.
            with suppress(ConquianError):
                if isinstance(self.access, Joining):
                    await self.access.sign_out_stale()
                await asyncio.to_thread(self.service.tables.unseat_deleted)
