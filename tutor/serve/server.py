"""The web server: its routes, and the socket between a page and its process."""

from __future__ import annotations

import asyncio
import hmac
import json
import secrets
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import get_args
from urllib.parse import quote

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from tutor.content.languages import LANGUAGES
from tutor.engine.errors import ConquianError
from tutor.serve.addresses import bound_address
from tutor.serve.guard import add_headers, is_own
from tutor.serve.joining import Joining
from tutor.serve.learner_process import LearnerProcess
from tutor.serve.pages import render, static_file, voice_for
from tutor.serve.process_pool import ProcessPool
from tutor.serve.processes import Launcher
from tutor.serve.ticket import Ticket
from tutor.serve.viewer import Farewell, Viewer
from tutor.words import Voice

SWEEP_SECONDS = 2.0
_LARGEST = 300, 100
_LONGEST_MESSAGE = 1 << 16


@dataclass(frozen=True)
class Hosting:
    command: Sequence[str]
    """Runs a learner's process: see `Launcher`."""
    ticket: Ticket
    host: str
    url: str
    is_class: bool
    seats: int
    idle_seconds: float


def _size(columns: object, rows: object) -> tuple[int, int]:
    try:
        return max(1, min(int(str(columns)), _LARGEST[0])), max(1, min(int(str(rows)), _LARGEST[1]))
    except ValueError:
        return 80, 24


class Server:
    def __init__(self, listener: socket.socket, hosting: Hosting) -> None:
        self._listener, self._hosting, self._language = listener, hosting, hosting.ticket.language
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
        hosting = self._hosting
        launcher = Launcher(hosting.command, hosting.ticket, forks=hosting.is_class)
        self.pool = ProcessPool(launcher, hosting.seats, hosting.idle_seconds)
        runner = web.AppRunner(self._application(), access_log=None, shutdown_timeout=1)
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
            await self.pool.close()
            launcher.close()
            await runner.cleanup()

    def _application(self) -> web.Application:
        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            return await handler(request) if is_own(request, self._hosting.host) else self._refuse(request)

        application = web.Application(middlewares=[guard], client_max_size=4096)
        application.on_response_prepare.append(add_headers)
        routes = application.router
        routes.add_get("/", self._page)
        routes.add_get("/ws", self._socket)
        routes.add_get("/download/{key}", self._download, allow_head=False)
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
            await self.pool.end_idle()
            await self._sign_out_stale()

    async def _sign_out_stale(self) -> None:
        # A store that is busy just now is read at the next sweep.
        with suppress(ConquianError):
            for profile in (
                await asyncio.to_thread(self.joining.sign_ins.revoke_stale) if self.joining else ()
            ):
                await self.pool.end(profile, "signed-out")

    def _visitor(self, request: web.Request) -> tuple[bool, int | None]:
        """Whether they are let in, and in a class, as whom."""
        token = request.cookies.get(self._cookie, "")
        if self.joining:
            profile = self.joining.sign_ins.profile_of(token)
            return profile is not None, profile.id if profile else None
        given = request.query.get("key", token).encode(errors="replace")
        return not self._key or hmac.compare_digest(given, self._key.encode()), None

    async def _page(self, request: web.Request) -> web.Response:
        if not self._visitor(request)[0]:
            return self.joining.first_page(request) if self.joining else self._refuse(request)
        learner = self.joining.sign_ins.profile_of(request.cookies[self._cookie]) if self.joining else None
        spoken = learner.settings.language if learner else ""
        voice = Voice(spoken) if spoken in LANGUAGES else voice_for(request, self._language)
        states = "starting", "lost", "leaving", *get_args(Farewell)
        facts = {"minutes": max(1, round(self.pool.idle_seconds / 60)), "seats": self.pool.most}
        messages = {state: voice.plain(f"serve.page.{state}", **facts) for state in states}
        if self.joining:
            messages["stopped"] = voice.plain("serve.page.class-over")
        response = render("screen", voice, messages=messages, is_class=self.joining is not None)
        if self._key:
            response.set_cookie(self._cookie, self._key, httponly=True, samesite="Lax")
        return response

    async def _leave(self, request: web.Request) -> web.Response:
        is_in, profile = self._visitor(request)
        if is_in and self.joining:
            await asyncio.to_thread(self.joining.sign_ins.leave, request.cookies[self._cookie])
            await self.pool.end(profile, "signed-out")
        response = web.Response(status=303, headers={"Location": "/"})
        response.del_cookie(self._cookie)
        return response

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(heartbeat=20, max_msg_size=_LONGEST_MESSAGE, timeout=1)
        await socket.prepare(request)
        viewer, (is_in, profile) = Viewer(socket), self._visitor(request)
        size = _size(request.query.get("width"), request.query.get("height"))
        device, token = request.remote or "", request.cookies.get(self._cookie, "")
        process = (
            await self.pool.process(profile, device, *size, "resume" in request.query) if is_in else None
        )
        if process is None:
            # A page cannot read why a socket was refused, so it is told over one.
            viewer.close("full" if is_in else "signed-out")
            await viewer.deliver()
            return socket
        delivery = asyncio.create_task(viewer.deliver())
        try:
            await process.attach(viewer, *size)
            async for message in socket:
                if message.type is WSMsgType.TEXT and process.viewer is viewer:
                    await self._hear(process, viewer, token, message.data)
        finally:
            process.detach(viewer)
            viewer.close()
            await asyncio.wait([delivery], timeout=2)
            delivery.cancel()
        return socket

    async def _download(self, request: web.Request) -> web.Response:
        (is_in, profile), key = self._visitor(request), request.match_info["key"]
        if not (is_in and (process := self.pool.processes.get(profile))):
            raise web.HTTPNotFound
        try:
            name = (await process.downloads.get_download_metadata(key)).file_name
            body = b"".join([chunk async for chunk in process.downloads.download(key)])
        except KeyError:
            raise web.HTTPNotFound from None
        return web.Response(
            body=body, headers={"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
        )

    async def _hear(self, process: LearnerProcess, viewer: Viewer, token: str, text: str) -> None:
        """Textual-serve's messages, and those of the keypad. Anything else is dropped."""
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            return
        match message:
            case ["stdin", str(keys)]:
                self._note_use(token)
                await process.type(keys)
            case ["tap", int(place), str(label)]:
                self._note_use(token)
                await process.tap(place, label)
            case ["touch"]:
                await process.tell(type="touch")
            case ["resize", {"width": columns, "height": rows}]:
                columns, rows = _size(columns, rows)
                await process.tell(type="resize", width=columns, height=rows)
            case ["ping", str(stamp)]:
                viewer.send(json.dumps(["pong", stamp]))

    def _note_use(self, token: str) -> None:
        if self.joining:
            self.joining.sign_ins.note_use(token)
