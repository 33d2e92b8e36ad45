"""Guests' links, a public address, and classmates' games, over HTTP."""

import re

import pytest

from tests.serve.test_start import serve
from tutor.learner.storage.bookmark import GameMark
from tutor.serve import guests, routes

PUBLIC = "https://cards.example.org/conquian"


async def invite(hosted):
    """The host, at a table for two, and the guest's link."""
    owner = hosted.visitor()
    await (await owner.http.get("/?" + hosted.server.url.partition("?")[2])).read()
    await owner.connect()
    for words in ("Practice", "Play with other people"):
        await owner.press(words)
    await owner.choose("level-1", "guest")
    await owner.press("Invite")
    return owner, re.search(r'data-share="([^"]+)"', owner.frame["html"])[1]


async def arrive(hosted, link, name=None):
    guest = hosted.visitor(hosted.url + link[link.index("/seat/") :])
    assert (await guest.http.get("")).status == 200
    await guest.connect()
    if name:
        await guest.type(name)
        await guest.press("Sit down")
    return guest


@pytest.fixture
def learner(session):
    session.change(language="en")
    session.bookmark(GameMark())


async def test_a_link_opens_one_seat_until_it_is_withdrawn(host, learner):
    hosted = await host(is_class=False)
    owner, link = await invite(hosted)
    guest = await arrive(hosted, link, "<b>Lupe")
    await owner.until(lambda: "Round 1" in owner.text and "<b>Lupe" in owner.text)
    guest.stream.close()
    await owner.until(lambda: re.search("Away: <b>Lupe|who is away", owner.text))
    await guest.connect()
    await owner.until(lambda: "away" not in owner.text.lower())
    for path in (link[:-2] + "/", link[:-2] + "/events", link[:-2] + "/tap"):
        async with guest.http.request("POST" if path.endswith("tap") else "GET", path, data="{}") as answer:
            assert "opens no seat" in await answer.text()
    for words in ("Say", "New link", "New link"):
        await owner.press(words)
    assert (await guest.farewell(), "Continue" in guest.text) == ("signed-out", False)
    assert (await guest.http.get("")).status == 404
    assert link not in owner.frame["html"]


@pytest.mark.filterwarnings("error")
async def test_a_guest_is_met_in_their_own_language_and_the_link_goes_with_its_host(host, learner, session):
    hosted = await host(is_class=False, language="en")
    _, link = await invite(hosted)
    http = hosted.visitor(link).http
    assert "Sentarme" in await (await http.get("", headers={"Accept-Language": "es-MX"})).text()
    guest = await arrive(hosted, link)
    for column, table in (("profile", "tables"), ("id", "profiles")):
        session.store._run(f"DELETE FROM {table} WHERE {column} = ?", session.profile.id)
    assert await guest.farewell() == "signed-out"


async def test_a_browser_with_the_link_but_not_the_seat_is_sent_no_card(host, learner):
    hosted = await host(is_class=False)
    _, link = await invite(hosted)
    guest = await arrive(hosted, link, "Lupe")
    await guest.until(lambda: "data-card" in guest.frame["html"])
    for _ in range(guests.MOST_BROWSERS + 2):
        other = await arrive(hosted, link)
        assert ("Lupe has this seat" in other.text, "card-" in other.frame["html"]) == (True, False)
    assert len(hosted.server.guests.runners.taken) == guests.MOST_BROWSERS + 1
    assert "farewell" not in guest.frame


@pytest.mark.parametrize(
    "headers",
    [{}, {"Host": "cards.example.org"}, {"X-Forwarded-For": "192.0.2.1"}, {"Forwarded": "for=192.0.2.1"}],
)
async def test_whoever_comes_through_a_proxy_reaches_a_seat_and_nothing_else(host, learner, headers):
    hosted = await host(is_class=False, public=PUBLIC)
    _, link = await invite(hosted)
    assert link.startswith(f"{PUBLIC}/seat/")
    http, path = hosted.visitor().http, link.removeprefix(PUBLIC)
    for prefix in ("", "/conquian"):
        answer = await http.get(prefix + path[:-1], headers=headers)
        assert (answer.status, "; Secure" in answer.headers["Set-Cookie"]) == (200, True)
    # A proxy that gives itself away is refused even with the key.
    key = hosted.server.url.partition("?")[2] if headers else "key=guess"
    for method, asked in (("GET", "/"), ("POST", "/tap"), ("POST", "/file"), ("GET", path + "../../")):
        assert (await http.request(method, f"{asked}?{key}", headers=headers, data="{}")).status == 403
    assert "data-tap" not in await (await http.get(f"/events?{key}", headers=headers)).text()
    for origin, status in (("https://cards.example.org", 200), ("https://other.example", 403)):
        sent = headers | {"Origin": origin, "Cookie": "conquian-guest=" + "a" * 24}
        assert (await http.post(path + "tap", headers=sent, data="{}")).status == status


async def test_a_proxy_that_was_never_declared_is_refused_too(host):
    http = (await host(is_class=False)).visitor().http
    assert (await http.get("/", headers={"X-Forwarded-For": "192.0.2.1"})).status == 403


async def test_requests_pages_and_guests_are_refused_past_their_limits(host, learner, monkeypatch):
    hosted = await host(is_class=False, seats=1)
    _, link = await invite(hosted)
    guest = await arrive(hosted, link)
    assert "room for 1 guests" in await (await hosted.visitor(link).http.get("")).text()
    assert (await guest.http.post("tap", data="x" * 20_000)).status == 413
    monkeypatch.setattr(routes, "MOST_PAGES", 1)
    assert "Close one" in await (await guest.http.get("events")).text()
    monkeypatch.setattr(guests, "MOST_A_MINUTE", 2)
    answers = [await guest.http.post("tap", data="{}") for _ in range(6)]
    assert any(
        "2 requests a minute" in text for text in [await one.text() for one in answers if one.status == 429]
    )


async def test_classmates_play_once_the_teacher_allows_it(host):
    hosted = await host()
    teacher, ana, beto = await hosted.teacher(), await hosted.learner("Ana"), await hosted.learner("Beto")
    for words in ("Practice", "Play with other people"):
        await ana.press(words)
    assert "classmate" not in ana.text
    await teacher.choose("games", "Yes")
    for words in ("Invite a classmate", "Beto", "Invite them"):
        await ana.press(words)
    for words in ("With Ana", "Sit down"):
        await beto.press(words)
    await ana.until(lambda: "Round 1" in ana.text)
    await teacher.choose("games", "No")
    await beto.until(lambda: "Round 1" not in beto.text)
    assert (await hosted.visitor().http.get("/seat/anything/")).status == 404


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["http://cards.example.org"], "encrypted"),
        (["cards.example.org"], "such as"),
        (["https://[broken"], "such as"),
        (["https://cards.example.org/{x}"], "such as"),
        ([""], "such as"),
        ([PUBLIC, "--class"], "a class has none"),
        ([PUBLIC, "--cert", "school.pem"], "the proxy encrypts"),
    ],
)
def test_a_public_address_that_is_not_safe_stops_the_start(options, cause):
    result = serve("--port", 0, "--public-url", *options)
    assert (result.exit_code, cause in result.stderr) == (2, True)
