import asyncio
import sys
from contextlib import AsyncExitStack

import pytest

from tools.bench.pupil import Pupil
from tutor.learner.storage import pins
from tutor.serve import server
from tutor.serve.addresses import listen, urls_of
from tutor.serve.server import Hosting, Server
from tutor.serve.ticket import Ticket

# Speaks Textual's protocol, and starts in a hundredth of the time: it shows its ticket, and echoes.
PARROT = r"""
import sys
read, out = sys.stdin.buffer.read, sys.stdout.buffer
def show(data):
    out.write(b"D" + len(data).to_bytes(4, "big") + data)
    out.flush()
if "--forking" not in sys.argv:
    out.write(b"__GANGLION__\n")
    show(sys.argv[-1].encode() + b"\n")
    while read(1) and b'"quit"' not in (data := read(int.from_bytes(read(4), "big"))):
        show(data + b"\n")
"""


class Hosted:
    def __init__(self, server, stack):
        self.server, self._stack = server, stack
        self.url = server.url.partition("/?")[0]
        self.code = server.joining.sign_ins.code if server.joining else None

    def visitor(self):
        pupil = Pupil(self.url)
        self._stack.push_async_callback(pupil.http.close)
        return pupil

    async def learner(self, name, pin="1234"):
        pupil = self.visitor()
        assert await pupil.join(self.code, name, pin) == 200
        await pupil.connect()
        return pupil


@pytest.fixture
async def host(monkeypatch):
    """Starts a server on loopback, whose learners' processes run `program`."""
    monkeypatch.setattr(pins, "_ROUNDS", 1)
    monkeypatch.setattr(server, "SWEEP_SECONDS", 0.02)
    launcher = server.Launcher
    monkeypatch.setattr(server, "Launcher", lambda command, ticket, forks: launcher(command, ticket, False))
    async with AsyncExitStack() as stack:

        async def host(is_class=True, program=PARROT, seats=40, idle=600):
            listener = stack.enter_context(listen("127.0.0.1", 0))
            command = sys.executable, "-I", "-S", "-c", program
            hosting = Hosting(command, Ticket(), "127.0.0.1", urls_of(listener)[0], is_class, seats, idle)
            await stack.enter_async_context((made := Server(listener, hosting)).running())
            return Hosted(made, stack)

        yield host
    await asyncio.sleep(0)
