"""One learner's running tutor. It outlives the page, so a reload comes back to the same screen."""

from __future__ import annotations

import asyncio
import json
import time
from contextlib import suppress
from typing import Any, cast

from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from tutor.learner.error_log import log_error
from tutor.serve.processes import Launcher, Pipes
from tutor.serve.ticket import Ticket
from tutor.serve.viewer import Farewell, Viewer

START_SECONDS = 90.0
STOP_SECONDS = 4.0


class LearnerProcess(AppService):
    def __init__(self, launcher: Launcher, ticket: Ticket, device: str) -> None:
        self.device = device
        self.downloads = DownloadManager()
        super().__init__(
            "",
            write_bytes=self._show,
            write_str=self._pass_on,
            close=self._hang_up,
            download_manager=self.downloads,
        )
        self.viewer: Viewer | None = None
        self.last_used = time.monotonic()
        self._farewell: Farewell | None = None
        self._has_drawn = asyncio.Event()
        self._is_open = asyncio.Event()
        self.life = asyncio.create_task(self._live(launcher, ticket))

    @property
    def is_ending(self) -> bool:
        return self._farewell is not None or self.life.done()

    async def _live(self, launcher: Launcher, ticket: Ticket) -> None:
        pipes: Pipes | None = None
        watch = asyncio.create_task(self._watch_start())
        try:
            pipes = await launcher.start(ticket)
            self._process, self._stdin = cast(Any, pipes), pipes.stdin
            self._is_open.set()
            await self.run()
        except Exception as error:
            log_error(error)
        finally:
            watch.cancel()
            self._is_open.set()
            self._dismiss("failed")
            if pipes:
                pipes.stdin.close()
            if pipes and pipes.process:
                with suppress(ProcessLookupError):
                    pipes.process.kill()
                await pipes.process.wait()

    async def _watch_start(self) -> None:
        try:
            await asyncio.wait_for(self._has_drawn.wait(), START_SECONDS)
        except TimeoutError:
            self._dismiss("failed")
            self.life.cancel()

    def _dismiss(self, why: Farewell) -> None:
        """The first reason given is the true one."""
        self._farewell = self._farewell or why
        if self.viewer:
            self.viewer.close(self._farewell)
        self.viewer = None

    async def _show(self, data: bytes) -> None:
        self._has_drawn.set()
        if self.viewer:
            self.viewer.send(data)

    async def _pass_on(self, message: str) -> None:
        if self.viewer:
            self.viewer.send(message)

    async def _hang_up(self) -> None:
        """Textual says "exit" after a crash too, so the page waits for the process's own word."""

    async def on_meta(self, data: bytes) -> None:
        match json.loads(data):
            case {"type": "ending", "why": why}:
                self._dismiss(why)
            case {"type": "typing" | "keypad" as kind, "value": value}:
                await self._pass_on(json.dumps([kind, value]))
            case _:
                await super().on_meta(data)

    async def tell(self, **meta: Any) -> None:
        await self._is_open.wait()
        if self._stdin and not self.is_ending:
            await self.send_meta(meta)

    async def type(self, keys: str) -> None:
        self.last_used = time.monotonic()
        await self._is_open.wait()
        if self._stdin and not self.is_ending:
            # A bare Escape waits for what may follow it, and on Windows for the next key.
            await self.send_bytes(b"\x1b[27u" if keys == "\x1b" else keys.encode(errors="replace"))

    async def tap(self, place: int, label: str) -> None:
        self.last_used = time.monotonic()
        await self.tell(type="tap", place=place, label=label)

    async def attach(self, viewer: Viewer, columns: int, rows: int) -> None:
        if self.viewer:
            self.viewer.close("elsewhere")
        self.viewer = viewer
        if self._has_drawn.is_set():
            await self.tell(type="resize", width=columns, height=rows)
            await self.tell(type="redraw")

    def detach(self, viewer: Viewer) -> None:
        if self.viewer is viewer:
            self.viewer = None

    async def end(self, why: Farewell) -> None:
        """Returns once the process has let go of its profile."""
        self._dismiss(why)
        with suppress(TimeoutError):
            async with asyncio.timeout(STOP_SECONDS):
                await self._is_open.wait()
                if self._stdin:
                    await self.send_meta({"type": "quit"})
                await asyncio.wait([self.life])
        self.life.cancel()
        await asyncio.wait([self.life])
