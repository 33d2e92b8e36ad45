"""A teacher and three learners, through the certificate's warning, with every byte between them recorded."""

import re
import socket
import socketserver
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from select import select
from threading import Thread
from urllib.parse import urlsplit

from tests.support import card
from tools.bench.pupil import served
from tutor.activities.core.actions import AskHint, MeldCards, OpenMenu, Pick

LEARNERS = {"Zulema Quiroga": "4817", "Xochitl Yañez": "9265", "Wenceslao": "7391"}


@contextmanager
def recording_proxy():
    """Stands where the Wi-Fi would, and keeps all that passes. It reaches loopback only."""
    heard = bytearray()

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            first = self.request.recv(1 << 16)
            target = re.match(rb"(\w+) (?:http://)?127\.0\.0\.1:(\d+)", first)
            with suppress(OSError, TypeError), socket.create_connection(("127.0.0.1", int(target[2]))) as far:
                heard.extend(first)
                if target[1] == b"CONNECT":
                    self.request.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
                else:
                    far.sendall(first.replace(b"Proxy-Connection: keep-alive", b"Connection: close"))
                other = {self.request: far, far: self.request}
                while data := (ready := select(list(other), [], [])[0][0]).recv(1 << 16):
                    heard.extend(data)
                    other[ready].sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.daemon_threads, proxy.block_on_close = True, False
        Thread(target=proxy.serve_forever, daemon=True).start()
        yield {"server": f"http://127.0.0.1:{proxy.server_address[1]}", "bypass": "<-loopback>"}, heard
        proxy.shutdown()


def follow(tab, name, role="button"):
    with tab.page.expect_navigation():
        tab.page.get_by_role(role, name=name).tap()


def through_the_warning(tab):
    """Presses what the plain page has said to press."""
    title, steps = tab.page.inner_text(".warning b"), tab.page.locator(".warning li").all_inner_texts()
    tab.page.locator("#onward").tap()
    tab.see(title)
    for step in steps:
        tab.page.get_by_text(step, exact=True).click()


def join(tab, name, axe):
    tab.page.get_by_label("Your name").fill(name)
    assert (tab.faults(), tab.violations(axe)) == ([], [])
    tab.keep_picture("join")
    follow(tab, "first time")
    tab.page.locator("[name=pin]").fill(LEARNERS[name])
    follow(tab, "Go in")
    tab.do(OpenMenu("continue"), Pick(card("4o")), Pick(card("1c")), MeldCards(), AskHint())


def secrets_in(heard, server, tabs):
    cookies = [one["value"] for tab in tabs for one in tab.page.context.cookies()]
    names = [name[:6] for name in LEARNERS]
    secrets = [server.code, *names, *(f"pin={pin}" for pin in LEARNERS.values()), *cookies, "pick-"]
    return [secret for secret in secrets if secret.encode() in heard]


def test_a_class_is_run_from_one_page_and_nothing_crosses_in_the_clear(home, open_tab, axe):
    with (
        served(home, "--class", "--lang", "en", as_network=True) as server,
        recording_proxy() as (proxy, heard),
    ):
        teacher, tabs = open_tab("laptop", server.teachers_url), []
        for name in LEARNERS:
            tabs.append(tab := open_tab("phone", f"{server.url}/#code={server.code}", proxy=proxy))
            assert (tab.faults(), tab.violations(axe), tab.page.locator("input, form").count()) == ([], [], 0)
            tab.keep_picture("onward")
            through_the_warning(tab)
            join(tab, name, axe)
            assert urlsplit(tab.page.url).scheme == "https"
        teacher.see("3 learners · 3 stuck · 3 here")
        assert (teacher.faults(), teacher.violations(axe)) == ([], [])
        teacher.keep_picture("teacher")
        with teacher.page.expect_popup() as poster:
            teacher.press("projector")
        assert ("Zulema" in poster.value.content(), server.code in poster.value.inner_text("body")) == (
            False,
            True,
        )
        poster.value.close()
        for words in ("Wenceslao", "Give a new PIN"):
            teacher.press(words)
        tabs[2].see("You are signed out")
        assert len(heard) > 100_000
        assert secrets_in(heard, server, tabs) == []
        teacher.page.go_back()
        teacher.see("Give a new PIN")
        teacher.page.go_back()
        for _ in range(2):
            teacher.press("End the class")
        tabs[0].see("The class has ended")
        assert server.process.wait(20) == 0


def test_with_http_it_says_what_it_gives_up_and_the_recording_shows_it(home, open_tab, axe):
    options = "--class", "--http", "--lang", "en"
    with served(home, *options, as_network=True) as server, recording_proxy() as (proxy, heard):
        join(tab := open_tab("phone", f"{server.url}/?code={server.code}", proxy=proxy), "Wenceslao", axe)
        assert "Nothing is encrypted" in server.printed
        assert {server.code, "Wences", "pin=7391", "pick-"} < set(secrets_in(heard, server, [tab]))
        tab.page.go_back()
        tab.press("Quit")
        follow(tab, "Sign out")
        tab.see("Class code")


def test_one_persons_tutor_is_encrypted_too_and_its_plain_address_serves_nothing_else(home, open_tab):
    with served(home, "--lang", "en", as_network=True) as server, recording_proxy() as (proxy, heard):
        through_the_warning(tab := open_tab("phone", server.url, proxy=proxy))
        tab.see("table")
        plain, key = server.url.split("/#key=")
        assert key.encode() not in heard
        for path in ("/events", "/tap", "/file", "/leave"):
            with closing(HTTPConnection(urlsplit(plain).netloc)) as connection:
                connection.request("GET" if path == "/events" else "POST", f"{path}?key={key}")
                assert connection.getresponse().status == 404
