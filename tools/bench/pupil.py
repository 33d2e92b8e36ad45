"""A class's server as a process, and a learner who talks to it as the page does. Loopback only."""

from __future__ import annotations

import asyncio
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import aiohttp

PATIENCE = 45
PROGRAM = (sys.executable, "-c", "from tutor.cli import main; main()")
_ESCAPES = re.compile(r"\x1b\[([?<>\d;]*)\$?([A-Za-z])|\x1b\][^\x07]*\x07|([^\x1b]+)")


@dataclass
class Served:
    process: subprocess.Popen[str]
    printed: str

    @property
    def url(self) -> str:
        return self.printed.split()[-1]

    @property
    def code(self) -> str:
        return re.findall(r"(?:code|clase): (\w+)", self.printed)[0]


@contextmanager
def served(home: Path, *options: str) -> Iterator[Served]:
    command = [*PROGRAM, "serve", "--no-browser", "--host", "127.0.0.1", "--port", "0", *options]
    environment = os.environ | {"CONQUIAN_HOME": str(home), "PYTHONUTF8": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=environment) as process:
        try:
            printed = ""
            for line in process.stdout:
                printed += line
                if line.startswith("Open"):
                    break
            yield Served(process, printed)
        finally:
            process.terminate()


class Glass:
    """As much of a terminal as Textual needs: it places the cursor, and writes."""

    def __init__(self) -> None:
        self._cells: dict[int, list[str]] = {}
        self._row = self._column = 0

    def feed(self, data: bytes) -> None:
        for numbers, command, text in _ESCAPES.findall(data.decode()):
            if command == "H":
                self._row, self._column = (int(number) - 1 for number in (numbers or "1;1").split(";"))
            for index, line in enumerate(text.replace("\r", "").split("\n") if text else ()):
                if index:
                    self._row, self._column = self._row + 1, 0
                row = self._cells.setdefault(self._row, [" "] * 300)
                row[self._column : self._column + len(line)] = line
                self._column += len(line)

    def __str__(self) -> str:
        return "\n".join("".join(row).rstrip() for _, row in sorted(self._cells.items()))


class Pupil:
    def __init__(self, url: str) -> None:
        self.url = url
        self.http = aiohttp.ClientSession(url, cookie_jar=aiohttp.CookieJar(unsafe=True))
        self.glass, self.heard = Glass(), {}
        self.drew = asyncio.Event()

    async def post(self, **fields: str) -> tuple[int, str]:
        async with self.http.post("/", data=fields) as response:
            return response.status, await response.text()

    async def join(self, code: str, name: str, pin: str = "1234") -> int:
        return (await self.post(code=code, name=name, pin=pin, step="new"))[0]

    async def connect(self, query: str = "width=100&height=30") -> None:
        self.glass, self.heard = Glass(), {}
        self.socket = await self.http.ws_connect(f"/ws?{query}", origin=self.url)
        self.listening = asyncio.create_task(self._listen(self.socket, self.glass, self.heard))

    async def _listen(self, socket: aiohttp.ClientWebSocketResponse, glass: Glass, heard: dict) -> None:
        async for message in socket:
            if message.type is aiohttp.WSMsgType.BINARY:
                glass.feed(message.data)
                self.drew.set()
            elif message.type is aiohttp.WSMsgType.TEXT:
                heard.update([json.loads(message.data)])

    async def press(self, keys: str) -> None:
        await self.socket.send_json(["stdin", keys])

    async def _until(self, has_come) -> None:
        deadline = asyncio.get_running_loop().time() + PATIENCE
        while not has_come():
            if self.listening.done() or asyncio.get_running_loop().time() > deadline:
                raise AssertionError(f"{self.heard}\n{self.glass}")
            await asyncio.sleep(0.02)

    async def see(self, words: str) -> None:
        await self._until(lambda: words in str(self.glass))

    async def hear(self, kind: str) -> object:
        await self._until(lambda: kind in self.heard)
        return self.heard[kind]

    async def click(self, words: str) -> None:
        await self.see(words)
        row, line = next(one for one in enumerate(str(self.glass).split("\n"), 1) if words in one[1])
        place = f"\x1b[<0;{line.index(words) + 1};{row}"
        await self.press(f"{place}M{place}m")
