"""The routes by which a page is loaded, sends taps and files, and hears of frames."""

from __future__ import annotations

import asyncio
import json
import time
from contextlib import suppress
from typing import Any

from aiohttp import web

from tutor.content.languages import LANGUAGES
from tutor.serve.desk import Desk, Farewell
from tutor.serve.desks import Desks
from tutor.serve.doors import Door
from tutor.serve.pages import farewell_frame, static_file, voice_for
from tutor.web.drawing import draw_document
from tutor.web.visit import Frame
from tutor.words import Voice

MOST_MEGABYTES = 200
"""Of a file that is sent. The largest is an exported learner."""
MOST_PAGES = 10
"""Open at once on one desk."""


def _event(frame: Frame | None) -> bytes:
    return f"data: {json.dumps(frame)}\n\n".encode() if frame else b":\n\n"


class PageRoutes:
    def __init__(self, desks: Desks[Any], door: Door) -> None:
        self.desks, self.door = desks, door

    def under(self, prefix: str) -> list[web.RouteDef]:
        return [
            web.get(f"{prefix}/", self._page),
            web.get(f"{prefix}/events", self._events, allow_head=False),
            web.post(f"{prefix}/tap", self._tap),
            web.post(f"{prefix}/file", self._file),
            web.get(prefix + "/static/{name}", static_file),
        ]

    async def _desk(self, request: web.Request) -> Desk | None:
        is_in, who = self.door.visitor(request)
        if not is_in:
            return None
        await self.door.admit(request)
        # A page that gives up waiting must not leave a desk half open.
        return await asyncio.shield(self.desks.desk(who, request.remote or "", "resume" in request.query))

    def _frame(self, request: web.Request, desk: Desk | None) -> Frame:
        """What the desk shows, or else why there is nothing to show."""
        if desk and not desk.farewell:
            return desk.frame
        is_in = self.door.visitor(request)[0]
        why: Farewell = "stopped" if self.desks.is_closed else "full" if is_in else "signed-out"
        spoken = desk.frame.get("language", "") if desk else ""
        voice = Voice(spoken) if spoken in LANGUAGES else voice_for(request, self.door.language)
        facts = {"minutes": max(1, round(self.desks.idle_seconds / 60)), "seats": self.desks.most}
        return farewell_frame(voice, (desk and desk.farewell) or why, self.door.audience, facts)

    def _answer(self, request: web.Request, desk: Desk | None) -> web.Response:
        status = 200 if desk or self.door.visitor(request)[0] else 403
        return web.json_response(self._frame(request, desk), status=status)

    async def _page(self, request: web.Request) -> web.Response:
        if not self.door.visitor(request)[0]:
            return self.door.first_page(request)
        frame = self._frame(request, await self._desk(request))
        response = web.Response(text=draw_document(Voice(frame["language"]), frame), content_type="text/html")
        response.enable_compression()
        self.door.note_entry(request, response)
        return response

    async def _events(self, request: web.Request) -> web.StreamResponse:
        desk = await self._desk(request)
        if desk and desk.watchers >= MOST_PAGES:
            words = voice_for(request, self.door.language).plain("serve.refused.many-pages", most=MOST_PAGES)
            raise web.HTTPTooManyRequests(text=words)
        # The second header keeps nginx from holding frames back.
        stream = web.StreamResponse(headers={"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"})
        with suppress(ConnectionError):
            await stream.prepare(request)
            if desk:
                with self.desks.watched(desk):
                    async for frame in desk.frames():
                        await stream.write(_event(frame))
            await stream.write(_event(self._frame(request, desk)))
        return stream

    async def _used_desk(self, request: web.Request) -> Desk | None:
        if desk := await self._desk(request):
            desk.last_used = time.monotonic()
            self.door.note_use(request)
        return desk

    async def _tap(self, request: web.Request) -> web.Response:
        try:
            message = dict(await request.json())
        except (ValueError, TypeError, LookupError, RecursionError):
            raise web.HTTPBadRequest from None
        if desk := await self._used_desk(request):
            await desk.change(lambda visit: visit.tap(message))
        return self._answer(request, desk)

    async def _file(self, request: web.Request) -> web.Response:
        desk, size = await self._used_desk(request), request.content_length
        if size is None:
            raise web.HTTPLengthRequired
        if desk and size > MOST_MEGABYTES * 1_000_000:
            await desk.change(lambda visit: visit.warn("serve.page.too-large", most=MOST_MEGABYTES))
        elif desk is not None and await desk.change(lambda visit: visit.picker is not None):
            data = await request.content.read()
            await desk.change(lambda visit: visit.open_file(request.query.get("name", ""), data))
        return self._answer(request, desk)
