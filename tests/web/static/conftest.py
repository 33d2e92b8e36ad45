"""The page in real Chromium. With CONQUIAN_BROWSER_TESTS=1 they run, and fail if there is no browser."""

import asyncio
import os
import shutil
import subprocess
import tarfile
from contextlib import AsyncExitStack
from threading import Thread
from types import SimpleNamespace

import pytest

from tests.web.static.tab import Tab
from tutor.serve.addresses import listen, urls_of
from tutor.serve.entrance import Entrance
from tutor.serve.server import Hosting, Server
from tutor.web.visit import Visit
from tutor.words.medium import PHONE

AXE = "axe-core@4.14.1"


@pytest.fixture(scope="module")
def browser():
    if os.environ.get("CONQUIAN_BROWSER_TESTS") != "1":
        pytest.skip("the page is tested in Chromium only with CONQUIAN_BROWSER_TESTS=1")
    from playwright.sync_api import sync_playwright

    names = os.environ.get("CONQUIAN_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "Install Chromium, or name it in CONQUIAN_CHROMIUM."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture(scope="session")
def axe(request, tmp_path_factory):
    """The source of the accessibility checker, from npm."""
    if not (source := request.config.cache.get(AXE, None)):
        folder = tmp_path_factory.mktemp("axe")
        subprocess.run([shutil.which("npm"), "pack", "--silent", AXE], cwd=folder, check=True)
        with tarfile.open(next(folder.iterdir())) as package:
            source = package.extractfile("package/axe.min.js").read().decode()
        request.config.cache.set(AXE, source)
    return source


@pytest.fixture
def open_tab(browser):
    tabs = []

    def open_tab(device, url, **options):
        tabs.append(Tab(browser, device, url, **options))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def show(open_tab, open_session, home):
    """Serves the navigator that `reach` makes of a new session. `tab.visit` is behind the page."""
    loop, stack = asyncio.new_event_loop(), AsyncExitStack()
    Thread(target=loop.run_forever, daemon=True).start()

    def show(device, reach, language="en", pace=20, **settings):
        session = open_session(language, **settings)
        session.medium = PHONE
        visit, listener = Visit(reach(session)), stack.enter_context(listen("127.0.0.1", 0))
        hosting = Hosting(SimpleNamespace(open=lambda *_: visit, language=None), session.store, 1, 600)
        running = stack.enter_async_context(Server(Entrance("127.0.0.1", listener), hosting).running())
        asyncio.run_coroutine_threadsafe(running, loop).result()
        tab = open_tab(device, urls_of(listener)[0], pace=pace)
        tab.visit = visit
        return tab

    yield show
    asyncio.run_coroutine_threadsafe(stack.aclose(), loop).result()
    loop.call_soon_threadsafe(loop.stop)
    assert not (home / "errors.log").exists(), (home / "errors.log").read_text()
