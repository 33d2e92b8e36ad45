"""One open page, at the far end of a socket."""

from __future__ import annotations

import asyncio
import json
from contextlib import suppress
from typing import Literal

from aiohttp import web

Farewell = Literal["quit", "idle", "elsewhere", "full", "failed", "busy", "signed-out", "stopped"]
"""Why a page loses its screen. Each is an entry of `serve.page`."""
_MOST_WAITING = 2000


class Viewer:
    """What is sent waits in line, so a page that has gone quiet never holds up the learner's process."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self._socket = socket
        self._waiting: asyncio.Queue[bytes | str | None] = asyncio.Queue()
        self._is_closed = False

    def send(self, message: bytes | str) -> None:
        if not self._is_closed:
            self._waiting.put_nowait(message)
        if self._waiting.qsize() > _MOST_WAITING:
            # The page will connect again, and be drawn afresh.
            self.close()

    def close(self, why: Farewell | None = None) -> None:
        if not self._is_closed:
            self._is_closed = True
            if why:
                self._waiting.put_nowait(json.dumps(["ended", why]))
            self._waiting.put_nowait(None)

    async def deliver(self) -> None:
        socket = self._socket
        with suppress(ConnectionError):
            while (message := await self._waiting.get()) is not None:
                await (socket.send_str(message) if isinstance(message, str) else socket.send_bytes(message))
        await socket.close()
