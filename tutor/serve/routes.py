"""The routes by which a page is loaded, sends taps and files, and hears of frames."""

from __future__ import annotations

import asyncio
import json
import time
from contextlib import suppress
from typing import Any

from aiohttp import web

from tutor.content.languages import LANGUAGES
from tutor.serve.access import Access
from tutor.serve.pages import farewell_frame, static_file, voice_for
from tutor.serve.visit_runner import Farewell, VisitRunner
from tutor.serve.visit_runners import VisitRunners
from tutor.web.drawing import draw_document
from tutor.web.visit import Frame
from tutor.words import Voice

MOST_MEGABYTES = 200
"""Of a file that is sent. The largest is an exported learner."""
MOST_PAGES = 10
"""Open at once on one runner."""


def _event(frame: Frame | None) -> bytes:
    return f"data: {json.dumps(frame)}\n\n".encode() if frame else b":\n\n"


class PageRoutes:
    def __init__(self, runners: VisitRunners[Any], access: Access) -> None:
        self.runners, self.access = runners, access

    def under(self, prefix: str) -> list[web.RouteDef]:
        return [
            web.get(f"{prefix}/", self._page),
            web.get(f"{prefix}/events", self._events, allow_head=False),
            web.post(f"{prefix}/tap", self._tap),
            web.post(f"{prefix}/file", self._file),
            web.get(prefix + "/static/{name}", static_file),
        ]

    async def _runner(self, request: web.Request) -> VisitRunner | None:
        is_in, who = self.access.visitor(request)
        if not is_in:
            return None
        await self.access.admit(request)
        # A page that gives up waiting must not leave a runner half open.
        return await asyncio.shield(self.runners.runner(who, request.remote or "", "resume" in request.query))

    def _frame(self, request: web.Request, runner: VisitRunner | None) -> Frame:
        """What the runner shows, or else why there is nothing to show."""
        if runner and not runner.farewell:
            return runner.frame
        is_in = self.access.visitor(request)[0]
        why: Farewell = "stopped" if self.runners.is_closed else "full" if is_in else "signed-out"
        spoken = runner.frame.get("language", "") if runner else ""
        voice = Voice(spoken) if spoken in LANGUAGES else voice_for(request, self.access.language)
        facts = {"minutes": max(1, round(self.runners.idle_seconds / 60)), "seats": self.runners.most}
        return farewell_frame(voice, (runner and runner.farewell) or why, self.access.audience, facts)

    def _answer(self, request: web.Request, runner: VisitRunner | None) -> web.Response:
        status = 200 if runner or self.access.visitor(request)[0] else 403
        return web.json_response(self._frame(request, runner), status=status)

    async def _page(self, request: web.Request) -> web.Response:
        if not self.access.visitor(request)[0]:
            return self.access.first_page(request)
        frame = self._frame(request, await self._runner(request))
        response = web.Response(text=draw_document(Voice(frame["language"]), frame), content_type="text/html")
        response.enable_compression()
        self.access.note_entry(request, response)
        return response

    async def _events(self, request: web.Request) -> web.StreamResponse:
        runner = await self._runner(request)
        if runner and runner.watchers >= MOST_PAGES:
            words = voice_for(request, self.access.language).plain(
                "serve.refused.many-pages", most=MOST_PAGES
            )
            raise web.HTTPTooManyRequests(text=words)
        # The second header keeps nginx from holding frames back.
        stream = web.StreamResponse(headers={"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"})
        with suppress(ConnectionError):
            await stream.prepare(request)
            if runner:
                with self.runners.watched(runner):
                    async for frame in runner.frames():
                        await stream.write(_event(frame))
            await stream.write(_event(self._frame(request, runner)))
        return stream

    async def _used_runner(self, request: web.Request) -> VisitRunner | None:
        if runner := await self._runner(request):
            runner.last_used = time.monotonic()
            self.access.note_use(request)
        return runner

    async def _tap(self, request: web.Request) -> web.Response:
        try:
            message = dict(await request.json())
        except (ValueError, TypeError, LookupError, RecursionError):
            raise web.HTTPBadRequest from None
        if runner := await self._used_runner(request):
            await runner.change(lambda visit: visit.tap(message))
        return self._answer(request, runner)

    async def _file(self, request: web.Request) -> web.Response:
        runner, size = await self._used_runner(request), request.content_length
        if size is None:
            raise web.HTTPLengthRequired
        if runner and size > MOST_MEGABYTES * 1_000_000:
            await runner.change(lambda visit: visit.warn("serve.page.too-large", most=MOST_MEGABYTES))
        elif runner is not None and await runner.change(lambda visit: visit.picker is not None):
            data = await request.content.read()
            await runner.change(lambda visit: visit.open_file(request.query.get("name", ""), data))
        return self._answer(request, runner)
