"""The command itself, with the real tutor behind it."""

import re
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tools.bench.pupil import Pupil, served
from tutor.learner.paths import store_path
from tutor.learner.storage.store import Store


async def test_a_learner_returns_to_their_screen_and_a_killed_server_loses_and_locks_nothing(home):
    with served(home, "--class", "--lang", "es") as server:
        assert server.printed.splitlines()[-1].startswith("Open ")
        ana = Pupil(server.url)
        async with ana.http:
            await ana.join(server.code, "Ana")
            await ana.connect()
            await ana.press("Empieza aquí")
            for target in re.findall(r'marked" data-tap="([^"]+)', ana.frame["html"]):
                await ana.tap(target)
            await ana.press("Bajar")
            await ana.tap(next(target for target in ana.buttons if target.startswith("pick")))
            await ana.press("Pagar")
            ana.stream.close()
            await ana.connect()
            assert "Seguir" in ana.buttons.values()
            server.process.kill()
            await ana.listening
    with closing(Store(store_path(), exclusive=True)) as store:
        assert len(store.answers(1)) == 1
        store.claim(1)


def test_a_full_class_of_browsers_fits_where_a_mac_allows_256_open_files(home):
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as stack:
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, usual)
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, usual[1]))
        server = stack.enter_context(served(home, "--class"))
        resource.setrlimit(resource.RLIMIT_NOFILE, (1024, usual[1]))
        for _ in range(40 * 7):
            connection = stack.enter_context(closing(HTTPConnection(urlsplit(server.url).netloc, timeout=10)))
            connection.request("GET", "/static/icon.svg")
            assert connection.getresponse().status == 200
