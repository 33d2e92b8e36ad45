"""The page in real Chromium. With CONQUIAN_BROWSER_TESTS=1 they run, and fail if there is no browser."""

import os
import shutil
import socket
import sys
from contextlib import closing

import pytest

from tools.bench.pupil import Glass, served
from tutor.learner.paths import store_path
from tutor.learner.storage.store import Store

pytestmark = pytest.mark.skipif(
    os.environ.get("CONQUIAN_BROWSER_TESTS") != "1",
    reason="the page is tested in Chromium only with CONQUIAN_BROWSER_TESTS=1",
)
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True, "locale": "es-MX"}


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    names = os.environ.get("CONQUIAN_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "Install Chromium, or name it in CONQUIAN_CHROMIUM."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])


class Tab:
    """The screen is a canvas, so its text is read from the socket's frames."""

    def __init__(self, context):
        self.page, self.glass, self.urls, self.errors = context.new_page(), Glass(), [], []
        self.sockets = 0
        self.page.set_default_timeout(60_000)
        self.page.on("request", lambda request: self.urls.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("websocket", self._watch)

    def _watch(self, socket):
        self.sockets += 1
        self.glass = glass = Glass()
        socket.on("framereceived", lambda frame: isinstance(frame, bytes) and glass.feed(frame))

    def see(self, words):
        self.until(lambda: words in str(self.glass))

    def until(self, has_come):
        for _ in range(1200):
            if has_come():
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(str(self.glass))

    def reach(self, state):
        self.page.wait_for_selector(f"body[data-state={state}]")

    @property
    def size(self):
        return tuple(int(self.page.get_attribute("#terminal", f"data-{name}")) for name in ("cols", "rows"))

    def place(self, words):
        self.see(words)
        # A click that follows too closely is taken for half of a double click.
        self.page.wait_for_timeout(600)
        row, line = next(one for one in enumerate(str(self.glass).split("\n")) if words in one[1])
        box, (columns, rows) = self.page.locator(".xterm-screen").bounding_box(), self.size
        x, y = (line.index(words) + 0.5) / columns, (row + 0.5) / rows
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def click(self, words):
        self.page.mouse.click(*self.place(words))

    def tap(self, words):
        self.page.touchscreen.tap(*self.place(words))

    def swipe_up(self):
        self.page.wait_for_timeout(300)
        before, touch = str(self.glass), self.page.context.new_cdp_session(self.page)
        for kind, y in (("touchStart", 300), *(("touchMove", y) for y in range(270, 90, -30))):
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 120, "y": y}]})
        # A finger that lifts while it moves flings the page, and the next tap only stops that.
        self.page.wait_for_timeout(400)
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.until(lambda: str(self.glass) != before)

    def fills_its_window(self):
        box, window = self.page.locator(".xterm-screen").bounding_box(), self.page.viewport_size
        beside = self.page.evaluate("document.querySelector('nav').offsetWidth")
        shares = box["width"] / (window["width"] - beside), box["height"] / window["height"]
        return self.size[0] >= 80 and self.size[1] >= 24 and all(0.85 < share <= 1 for share in shares)


@pytest.fixture
def open_tab(browser):
    tabs = []

    def open_tab(device, url):
        tabs.append(Tab(browser.new_context(**device)))
        tabs[-1].page.goto(url)
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []


def test_alone_with_a_mouse_through_a_reload_and_a_restart_of_the_server(home, open_tab, open_session):
    open_session(welcomed=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    with served(home, "--port", port) as server:
        tab = open_tab(LAPTOP, server.url)
        tab.click("Start")
        tab.see("Step 1 of")
        assert tab.fills_its_window()
        assert tab.page.is_hidden("nav")
        tab.page.keyboard.press("h")
        tab.see("HINT")
        tab.page.reload()
        tab.see("HINT")
        tab.page.set_viewport_size({"width": 900, "height": 500})
        tab.until(tab.fills_its_window)
        server.process.kill()
        tab.reach("lost")
    with served(home, "--port", port):
        tab.reach("live")
        tab.see("Step 1 of")
        tab.page.keyboard.press("q")
        tab.reach("quit")
    assert [url for url in tab.urls if not url.startswith(f"{server.url}/")] == []


def test_a_learner_joins_by_touch_and_the_keyboard_comes_only_when_asked(home, open_tab):
    with served(home, "--class") as server:
        tab = open_tab(PHONE, f"{server.url}/?code={server.code}")
        page, field = tab.page, tab.page.locator("#terminal textarea")
        page.fill("[name=name]", "Beto")
        page.tap("text=Siguiente")
        page.fill("[name=pin]", "4321")
        page.tap("text=Entrar")
        tab.see("Empieza")
        for label in ("▼", "▲", "Elegir"):
            page.tap(f"#keypad >> text={label}")
        for words in ("4●", "5●", "m Bajar", "7¶"):
            tab.tap(words)
        tab.see("toca una carta y luego Pagar")
        discard = page.locator("#keypad >> text=Pagar")
        assert min(discard.bounding_box()[side] for side in ("width", "height")) >= 44
        discard.tap()
        tab.see("enter Seguir")
        assert tab.fills_its_window()
        assert field.get_attribute("inputmode") == "none"
        with closing(Store(store_path())) as store:
            assert len(store.answers(1)) == 1
        tab.tap("r Reglas")
        page.wait_for_selector("body.typing")
        tab.swipe_up()
        page.tap("#keyboard")
        page.wait_for_selector("#terminal textarea[inputmode=text]", state="attached")
        page.keyboard.insert_text("cambió")
        tab.see("cambió")
        page.tap("#back")
        page.wait_for_selector("body:not(.typing)")
        assert field.get_attribute("inputmode") == "none"
        other = open_tab(LAPTOP, f"{server.url}/?code={server.code}")
        for name, text in (("name", "Ana"), ("pin", "1234")):
            other.page.fill(f"[name={name}]", text)
            other.page.click("button")
        other.reach("live")
        for button in ("#ask-leave", "#again", "#ask-leave", "#leave button"):
            page.tap(button)
        page.wait_for_selector("[name=code]")
        if sys.platform != "win32":
            server.process.terminate()
            server.process.wait(30)
            other.until(lambda: other.sockets > 2)
            assert other.page.is_visible("text=The class has ended")


def test_a_saved_file_is_downloaded(home, open_tab, open_session):
    from tutor.activities.analysis.kept_sketch import keep
    from tutor.activities.analysis.sketch import Sketch
    from tutor.engine.notation import read_position

    position = {"rules": "mexican", "hand": "4o 5o 1c 2c 7e 7b 12b 3e 10c", "middle": "6o"}
    keep(open_session(welcomed=True), Sketch.of(read_position(position)))
    with served(home) as server:
        tab = open_tab(LAPTOP, server.url)
        tab.click("Analysis board")
        tab.click("Save")
        tab.page.wait_for_selector("body.typing")
        tab.page.keyboard.type("mi mano")
        tab.see("mi mano")
        with tab.page.expect_download() as download:
            tab.page.keyboard.press("Enter")
        assert download.value.suggested_filename == "mi-mano.yaml"
        assert "middle: 6o" in download.value.path().read_text("utf-8")
        tab.see("downloads")
    assert not (home / "positions").exists()


def test_the_teacher_downloads_both_sheets_and_the_page_and_goes_on(home, open_tab, open_session):
    open_session(welcomed=True)
    with served(home) as server:
        tab, files = open_tab(LAPTOP, server.url), []
        tab.page.on("download", lambda download: files.append(download))
        for words in ("Settings", "Learner", "Teacher's view", "Spreadsheet"):
            tab.click(words)
        tab.until(lambda: len(files) == 2)
        tab.click("Page to print")
        tab.until(lambda: len(files) == 3)
        starts = sorted(file.path().read_text("utf-8-sig")[:9] for file in files)
        assert starts == ['"learner"', '"place","', "<!doctype"]
        tab.click("Most missed")
        tab.see("Nobody has missed")
    assert not (home / "errors.log").exists()


def test_a_tutor_that_cannot_start_says_so(home, open_tab):
    with served(home) as server:
        with closing(Store(store_path())) as store:
            store._run("PRAGMA user_version = 1000")
        tab = open_tab(LAPTOP, server.url)
        tab.reach("failed")
        assert tab.page.is_visible("text=could not start")
        assert str(home) not in tab.page.content()
