import asyncio
from contextlib import AsyncExitStack

import pytest

from tests.support import library
from tools.bench.pupil import Pupil
from tutor.learner.storage import pins
from tutor.serve import server
from tutor.serve.addresses import listen, urls_of
from tutor.serve.server import Hosting, Server
from tutor.serve.visits import Visits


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
    """Starts a server on loopback."""
    monkeypatch.setattr(pins, "_ROUNDS", 1)
    monkeypatch.setattr(server, "SWEEP_SECONDS", 0.02)
    async with AsyncExitStack() as stack:

        async def host(is_class=True, open_visit=None, seats=40, idle=600):
            listener = stack.enter_context(listen("127.0.0.1", 0))
            open_visit = open_visit or Visits(library()).open
            hosting = Hosting(open_visit, "127.0.0.1", urls_of(listener)[0], None, is_class, seats, idle)
            await stack.enter_async_context((made := Server(listener, hosting)).running())
            return Hosted(made, stack)

        yield host
    await asyncio.sleep(0)
