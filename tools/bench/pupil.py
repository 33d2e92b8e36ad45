"""A class's server as a process, and a learner who talks to it as the page does. Loopback only."""

from __future__ import annotations

import asyncio
import html
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import aiohttp

from tutor.activities.core.actions import Cycle
from tutor.web.targets import Targets

PATIENCE = 45
PROGRAM = (sys.executable, "-c", "from tutor.cli import main; main()")
_AS_NETWORK = "import ipaddress; ipaddress.IPv4Address.is_loopback = False; "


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

    @property
    def teachers_url(self) -> str:
        return re.findall(r"http://\S+", self.printed)[0]


@contextmanager
def served(home: Path, *options: str, as_network: bool = False) -> Iterator[Served]:
    """With `as_network`, the server takes loopback for a classroom's network, and so encrypts."""
    program = (*PROGRAM[:2], _AS_NETWORK + PROGRAM[2]) if as_network else PROGRAM
    command = [*program, "serve", "--no-browser", "--host", "127.0.0.1", "--port", "0", *options]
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


class Pupil:
    def __init__(self, url: str) -> None:
        self.url, self.frame = url, {}
        self.http = aiohttp.ClientSession(
            url, cookie_jar=aiohttp.CookieJar(unsafe=True), read_bufsize=1 << 20
        )

    async def post(self, **fields: str) -> tuple[int, str]:
        async with self.http.post("/", data=fields) as response:
            return response.status, await response.text()

    async def join(self, code: str, name: str, pin: str = "1234", step: str = "new") -> int:
        return (await self.post(code=code, name=name, pin=pin, step=step))[0]

    async def connect(self, query: str = "") -> None:
        self.frame, self.stream = {}, await self.http.get(f"events?{query}", timeout=aiohttp.ClientTimeout())
        self.listening = asyncio.create_task(self._listen(self.stream))
        await self.until(lambda: self.frame)

    async def _listen(self, stream: aiohttp.ClientResponse) -> None:
        with suppress(aiohttp.ClientError):
            async for line in stream.content:
                if line.startswith(b"data: "):
                    self._show(json.loads(line.removeprefix(b"data: ")))

    def _show(self, frame: dict) -> None:
        if frame.get("visit") != self.frame.get("visit", "") or frame["serial"] > self.frame["serial"]:
            self.frame = frame

    @property
    def text(self) -> str:
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.frame["html"])).split())

    @property
    def buttons(self) -> dict[str, str]:
        """The words on each, by its target."""
        found = re.findall(r'<button[^>]* data-tap="([^"]+)"[^>]*>(.*?)</button>', self.frame["html"], re.S)
        return {target: re.sub(r"<kbd.*?</kbd>|<[^>]*>", "", inside).strip() for target, inside in found}

    async def tap(self, target: str) -> None:
        seen = {key: self.frame[key] for key in ("screen", "moment")}
        async with self.http.post("tap", json=seen | {"target": target}) as response:
            self._show(await response.json())

    async def type(self, text: str) -> None:
        async with self.http.post("tap", json={"screen": self.frame["screen"], "text": text}) as response:
            self._show(await response.json())

    async def choose(self, selector: str, words: str) -> None:
        """Steps a selector until it shows these words."""
        target = Targets().name(Cycle(selector))
        for _ in range(200):
            if re.search(rf": .*\b{words}\b", self.buttons[target]):
                return
            await self.tap(target)
        raise AssertionError(self.text)

    async def press(self, words: str) -> None:
        await self.until(lambda: any(label.startswith(words) for label in self.buttons.values()))
        await self.tap(next(target for target, label in self.buttons.items() if label.startswith(words)))

    async def until(self, has_come) -> None:
        deadline = asyncio.get_running_loop().time() + PATIENCE
        while not has_come():
            if self.listening.done() or asyncio.get_running_loop().time() > deadline:
                raise AssertionError(self.frame and self.text)
            await asyncio.sleep(0.02)

    async def farewell(self) -> str:
        await self.until(lambda: "farewell" in self.frame)
        return self.frame["farewell"]
