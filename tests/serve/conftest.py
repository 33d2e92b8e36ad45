import asyncio
from contextlib import AsyncExitStack, closing

import pytest

from tests.support import library
from tools.bench.pupil import Pupil
from tutor.activities.classroom.course import ClassCourse
from tutor.content.packs.library import Library
from tutor.learner.paths import store_path
from tutor.learner.storage import pins
from tutor.learner.storage.store import Store
from tutor.serve import server
from tutor.serve.addresses import listen
from tutor.serve.entrance import Entrance
from tutor.serve.server import Hosting, Server
from tutor.serve.visits import Visits


class Hosted:
    def __init__(self, server, stack):
        self.server, self._stack = server, stack
        self.url = server.url.partition("/?")[0]
        self.code = server.access.sign_ins.code if server.teacher else None

    def visitor(self, url=None):
        pupil = Pupil(url or self.url)
        self._stack.push_async_callback(pupil.http.close)
        return pupil

    async def teacher(self):
        await (teacher := self.visitor(self.server.teacher.url)).connect()
        return teacher

    async def learner(self, name, pin="1234", step="new"):
        pupil = self.visitor()
        assert await pupil.join(self.code, name, pin, step) == 200
        await pupil.connect()
        return pupil


@pytest.fixture
async def host(monkeypatch):
    """Starts a server on loopback."""
    monkeypatch.setattr(pins, "_ROUNDS", 1)
    monkeypatch.setattr(server, "SWEEP_SECONDS", 0.02)
    monkeypatch.setattr("tutor.activities.classroom.details.REFRESH", 0.05)
    monkeypatch.setattr(
        "tutor.content.packs.loader.built_in_library",
        lambda: Library(lessons=[*library().lessons], puzzles=library().puzzles[::20]),
    )
    async with AsyncExitStack() as stack:

        async def host(is_class=True, packs=(), seats=40, idle=600, public="", language=None):
            listener = stack.enter_context(listen("127.0.0.1", 0))
            course = ClassCourse(packs) if is_class else None
            visits = Visits(lambda: course.library if course else library(), language)
            hosting = Hosting(visits, stack.enter_context(closing(Store(store_path()))), seats, idle, course)
            await stack.enter_async_context(
                (made := Server(Entrance("127.0.0.1", listener, public=public), hosting)).running()
            )
            return Hosted(made, stack)

        yield host
    await asyncio.sleep(0)
