"""The web server: who is let in, and the routes by which a page sends taps and hears of frames."""

from __future__ import annotations

import asyncio
import hmac
import json
import secrets
import socket
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from aiohttp import web
from aiohttp.typedefs import Handler

from tutor.content.languages import LANGUAGES
from tutor.engine.errors import ConquianError
from tutor.serve.addresses import bound_address
from tutor.serve.desk import Desk, Farewell
from tutor.serve.desks import Desks, OpenVisit
from tutor.serve.guard import add_headers, is_own
from tutor.serve.joining import Joining
from tutor.serve.pages import farewell_frame, static_file, voice_for
from tutor.web.drawing import draw_document
from tutor.web.visit import Frame
from tutor.words import Voice

SWEEP_SECONDS = 2.0
MOST_MEGABYTES = 200
"""Of a file that is sent. The largest is an exported learner."""


@dataclass(frozen=True)
class Hosting:
    open_visit: OpenVisit
    host: str
    url: str
    language: str | None
    is_class: bool
    seats: int
    idle_seconds: float


class Server:
    def __init__(self, listener: socket.socket, hosting: Hosting) -> None:
        self._listener, self._hosting, self._language = listener, hosting, hosting.language
        # Cookies are shared by all the ports of a host.
        self._cookie = f"conquian-{listener.getsockname()[1]}"
        self.joining: Joining | None = None
        if hosting.is_class:
            self.joining = Joining(hosting.url, self._cookie, self._language, hosting.idle_seconds)
        is_private = hosting.is_class or bound_address(listener).is_loopback
        self._key = "" if is_private else secrets.token_urlsafe(12)
        """One person's whole tutor, served to a network, opens only for an address that holds this."""
        self.url = f"{hosting.url}/?key={self._key}" if self._key else hosting.url

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.desks = Desks(self._hosting.open_visit, self._hosting.seats, self._hosting.idle_seconds)
        runner = web.AppRunner(
            self._application(), access_log=None, shutdown_timeout=1, handler_cancellation=True
        )
        sweeper = asyncio.create_task(self._sweep())
        try:
            await runner.setup()
            await (site := web.SockSite(runner, self._listener)).start()
            try:
                yield
            finally:
                await site.stop()
        finally:
            sweeper.cancel()
            await self.desks.close()
            await runner.cleanup()

    def _application(self) -> web.Application:
        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            return await handler(request) if is_own(request, self._hosting.host) else self._refuse(request)

        application = web.Application(middlewares=[guard], client_max_size=16_384)
        application.on_response_prepare.append(add_headers)
        routes = application.router
        routes.add_get("/", self._page)
        routes.add_get("/events", self._events, allow_head=False)
        routes.add_post("/tap", self._tap)
        routes.add_post("/file", self._file)
        routes.add_get("/static/{name}", static_file)
        if self.joining:
            routes.add_get(self.joining.poster_path, self.joining.poster)
            routes.add_post("/", self.joining.join)
            routes.add_post("/leave", self._leave)
        return application

    def _refuse(self, request: web.Request) -> web.Response:
        return web.Response(
            status=403, text=voice_for(request, self._language).plain("serve.refused.address")
        )

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            await self.desks.end_idle()
            await self._sign_out_stale()

    async def _sign_out_stale(self) -> None:
        # A store that is busy just now is read at the next sweep.
        with suppress(ConquianError):
            for profile in (
                await asyncio.to_thread(self.joining.sign_ins.revoke_stale) if self.joining else ()
            ):
                await self.desks.end(profile, "signed-out")

    def _visitor(self, request: web.Request) -> tuple[bool, int | None]:
        """Whether they are let in, and in a class, as whom."""
        token = request.cookies.get(self._cookie, "")
        if self.joining:
            profile = self.joining.sign_ins.profile_of(token)
            return profile is not None, profile.id if profile else None
        given = request.query.get("key", token).encode(errors="replace")
        return not self._key or hmac.compare_digest(given, self._key.encode()), None

    async def _desk(self, request: web.Request) -> Desk | None:
        is_in, profile = self._visitor(request)
        finding = self.desks.desk(profile, request.remote or "", "resume" in request.query) if is_in else None
        # A page that gives up waiting must not leave a desk half open.
        return await asyncio.shield(finding) if finding else None

    def _frame(self, request: web.Request, desk: Desk | None) -> Frame:
        """What the desk shows, or else why there is nothing to show."""
        if desk and not desk.farewell:
            return desk.frame
        why: Farewell = "full" if self._visitor(request)[0] else "signed-out"
        spoken = desk.frame.get("language", "") if desk else ""
        voice = Voice(spoken) if spoken in LANGUAGES else voice_for(request, self._language)
        facts = {"minutes": max(1, round(self.desks.idle_seconds / 60)), "seats": self.desks.most}
        return farewell_frame(voice, (desk and desk.farewell) or why, self.joining is not None, facts)

    async def _page(self, request: web.Request) -> web.Response:
        if not self._visitor(request)[0]:
            return self.joining.first_page(request) if self.joining else self._refuse(request)
        frame = self._frame(request, await self._desk(request))
        response = web.Response(text=draw_document(Voice(frame["language"]), frame), content_type="text/html")
        response.enable_compression()
        if self._key:
            response.set_cookie(self._cookie, self._key, httponly=True, samesite="Lax")
        return response

    async def _events(self, request: web.Request) -> web.StreamResponse:
        desk, stream = (
            await self._desk(request),
            web.StreamResponse(headers={"Content-Type": "text/event-stream"}),
        )
        with suppress(ConnectionError):
            await stream.prepare(request)
            if desk:
                desk.watchers += 1
                try:
                    async for frame in desk.frames():
                        await stream.write(_event(frame) if frame else b":\n\n")
                finally:
                    desk.watchers -= 1
            await stream.write(_event(self._frame(request, desk)))
        return stream

    async def _used_desk(self, request: web.Request) -> Desk | None:
        if desk := await self._desk(request):
            desk.last_used = time.monotonic()
            if self.joining:
                self.joining.sign_ins.note_use(request.cookies[self._cookie])
        return desk

    async def _tap(self, request: web.Request) -> web.Response:
        try:
            message = dict(await request.json())
        except (ValueError, TypeError, LookupError, RecursionError):
            raise web.HTTPBadRequest from None
        if desk := await self._used_desk(request):
            await desk.change(lambda visit: visit.tap(message))
        return web.json_response(self._frame(request, desk))

    async def _file(self, request: web.Request) -> web.Response:
        desk, name, size = (
            await self._used_desk(request),
            request.query.get("name", ""),
            request.content_length,
        )
        if size is None:
            raise web.HTTPLengthRequired
        if desk and size > MOST_MEGABYTES * 1_000_000:
            await desk.change(lambda visit: visit.warn("serve.page.too-large", most=MOST_MEGABYTES))
        elif desk is not None and await desk.change(lambda visit: visit.picker is not None):
            data = await request.content.read()
            await desk.change(lambda visit: visit.open_file(name, data))
        return web.json_response(self._frame(request, desk))

    async def _leave(self, request: web.Request) -> web.Response:
        is_in, profile = self._visitor(request)
        if is_in and self.joining:
            await asyncio.to_thread(self.joining.sign_ins.leave, request.cookies[self._cookie])
            await self.desks.end(profile, "signed-out")
        response = web.Response(status=303, headers={"Location": "/"})
        response.del_cookie(self._cookie)
        return response


def _event(frame: Frame) -> bytes:
    return f"data: {json.dumps(frame)}\n\n".encode()
