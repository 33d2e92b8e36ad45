import asyncio
import re
from contextlib import closing

import pytest
from click.testing import CliRunner

from tutor.cli import conquian
from tutor.learner.paths import store_path
from tutor.learner.settings import Settings
from tutor.learner.storage.store import Store
from tutor.serve import routes, table_service, visit_runners


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Host": "[broken"},
        {"Host": "127.0.0.1:abc"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
    ],
)
async def test_another_sites_page_gets_nothing(host, headers):
    hosted = await host(is_class=False)
    http = hosted.visitor().http
    for method, path in (("GET", "/"), ("GET", "/events"), ("POST", "/tap"), ("POST", "/file")):
        assert (await http.request(method, path, headers=headers, data="{}")).status == 403
    assert not hosted.server.runners.taken


async def test_the_page_names_only_its_own_files_and_no_folder_is_listed(host):
    http = (await host(is_class=False)).visitor().http
    response = await http.get("/")
    assert "default-src 'none'" in (policy := response.headers["Content-Security-Policy"])
    assert "unsafe" not in policy
    for link in re.findall(r'(?:href|src)="(?!#)([^"]*)"', await response.text()):
        assert link.startswith("static/")
        assert (await http.get(f"/{link}")).status == 200
    for path in ("/static", "/static/", "/static/..%2Fserver.py", "/poster/x"):
        assert (await http.get(path)).status == 404


async def test_one_persons_tutor_on_a_network_needs_the_key_in_its_address(host, monkeypatch):
    monkeypatch.setattr(table_service, "bound_address", lambda _: type("Address", (), {"is_loopback": False}))
    hosted = await host(is_class=False)
    pupil = hosted.visitor()
    assert (await pupil.http.get("/?key=wrong")).status == 403
    await pupil.connect()
    assert await pupil.farewell() == "signed-out"
    assert (await pupil.http.get(hosted.server.url.removeprefix(hosted.url))).status == 200
    await pupil.connect()
    assert "Español" in pupil.text


async def test_nobody_gets_a_seat_without_joining(host):
    hosted = await host()
    pupil = hosted.visitor()
    assert await pupil.join("WRONG", "Ana") == 403
    await pupil.connect()
    assert await pupil.farewell() == "signed-out"
    assert not hosted.server.runners.taken


async def test_joining_speaks_the_browsers_language_and_a_name_stays_text(host):
    hosted = await host()
    pupil = hosted.visitor()
    page = await (await pupil.http.get("/", headers={"Accept-Language": "es-MX,en"})).text()
    assert "Código de la clase" in page
    assert hosted.code not in page
    status, page = await pupil.post(code=hosted.code.lower(), name='<b>"Ana" <card>', step="new")
    assert (status, "Hello, &lt;b&gt;&#34;Ana&#34; &lt;card&gt;" in page) == (200, True)
    assert "<b>" not in page


async def test_a_second_page_shows_the_same_place_and_bad_messages_change_nothing(host):
    hosted = await host()
    first, second = await hosted.learner("Ana"), await hosted.learner("ANA", step="back")
    await first.press("Lessons")
    await second.until(lambda: "A run, and the deck" in second.text)
    for text in ("{", "[1]", "3", "[" * 9999, "x" * 99999):
        assert (await second.http.post("/tap", data=text)).status in (400, 413)
    for message in ({}, {"screen": second.frame["screen"], "target": [], "text": 3}):
        assert await (await second.http.post("/tap", json=message)).json() == first.frame
    assert (await (await second.http.post("/file?name=x", data="x")).json())["screen"] == first.frame[
        "screen"
    ]


async def test_one_learners_tap_does_nothing_on_anothers_view(host):
    hosted = await host()
    ana, beto = await hosted.learner("Ana"), await hosted.learner("Beto")
    runners = hosted.server.runners.taken
    # The home screen is drawn again as it loads.
    for runner in runners.values():
        while await runner.change(lambda visit: visit.job):
            await asyncio.sleep(0.01)
    await beto.until(lambda: (ana.frame, beto.frame) == (runners[1].frame, runners[2].frame))
    beto.frame, before = ana.frame, (ana.frame, beto.frame)
    await beto.press("Lessons")
    assert (runners[1].frame, beto.frame) == before
    await ana.press("Lessons")
    assert ana.frame["screen"] != before[0]["screen"]


async def test_a_full_class_says_so_until_a_closed_page_gives_up_its_seat(host, monkeypatch):
    hosted = await host(seats=1)
    ana = await hosted.learner("Ana")
    beto = await hosted.learner("Beto")
    assert await beto.farewell() == "full"
    monkeypatch.setattr(visit_runners, "AWAY_SECONDS", -1)
    await beto.connect()
    assert await beto.farewell() == "full"
    ana.stream.close()
    while hosted.server.runners.taken[1].watchers:
        await asyncio.sleep(0.01)
    await beto.connect()
    assert "Beto" in beto.text


async def test_a_device_with_many_names_gives_up_a_seat_to_one_with_none(host):
    room = (await host(seats=3)).server.runners
    with closing(Store(store_path())) as store:
        for number in range(8):
            store.add_profile(str(number), Settings())
    first, *_ = [await room.runner(number, "greedy", False) for number in (1, 2, 3)]
    assert await room.runner(4, "greedy", False) is None
    assert await room.runner(5, "second", False)
    assert (first.farewell, await room.runner(6, "second", False)) == ("full", None)
    assert await room.runner(7, "third", False)
    assert await room.runner(8, "fourth", False) is None


async def test_an_idle_session_ends_and_asks_for_the_pin_to_go_on(host):
    hosted = await host()
    ana, sign_ins = await hosted.learner("Ana"), hosted.server.access.sign_ins
    await ana.press("Start here")
    hosted.server.runners.idle_seconds = sign_ins.idle_seconds = 0
    assert await ana.farewell() == "idle"
    await ana.connect("resume")
    assert await ana.farewell() == "signed-out"
    page = await (await ana.http.get("/")).text()
    assert ("Hello, Ana" in page, "Type your PIN" in page) == (True, True)
    assert "Class code" in await (await ana.http.get(f"/?code={hosted.code}")).text()
    hosted.server.runners.idle_seconds = sign_ins.idle_seconds = 600
    page = await ana.http.post(
        "/?resume", data={"code": hosted.code, "name": "Ana", "pin": "1234", "step": "back"}
    )
    assert "Step 1 of" in await page.text()


@pytest.mark.parametrize(("more", "told"), [([], "called `Ana`"), (["--class"], "Leave out `--learner`")])
def test_a_learner_who_cannot_be_served_is_refused_at_the_start(more, told):
    result = CliRunner().invoke(conquian, ["serve", "--host", "127.0.0.1", "--learner", "Ana", *more])
    assert (result.exit_code, told in result.output) == (2, True)


async def test_a_fault_ends_one_visit_and_is_logged(host, home, monkeypatch):
    hosted = await host()
    ana, beto = await hosted.learner("Ana"), await hosted.learner("Beto")
    monkeypatch.setattr("tutor.activities.lessons.map.CourseMap.view", lambda _: 1 / 0)
    await ana.press("Lessons")
    assert (await ana.farewell(), "ZeroDivisionError" in (home / "errors.log").read_text()) == (
        "failed",
        True,
    )
    await beto.press("Puzzles")
    await ana.connect()
    assert ("Streak" in beto.text, "Start here" in ana.text) == (True, True)


async def test_a_profile_that_is_open_in_a_terminal_is_not_opened_twice(host):
    hosted = await host()
    with closing(Store(store_path(), exclusive=True)) as store:
        store.claim(1)
        assert await (await hosted.learner("Ana")).farewell() == "busy"


async def test_a_file_past_the_limit_is_refused_unread(host, monkeypatch):
    monkeypatch.setattr(routes, "MOST_MEGABYTES", 0)
    pupil = (await host(is_class=False)).visitor()
    assert "up to 0 MB" in (await (await pupil.http.post("/file?name=x", data="x")).json())["html"]


async def test_a_body_that_claims_to_be_compressed_is_not_unpacked(host, home):
    http = (await host()).visitor().http
    page = await http.post("/", data={"code": "AB", "step": "new"}, headers={"Content-Encoding": "gzip"})
    assert (page.status, (home / "errors.log").exists()) == (403, False)


async def test_choosing_a_language_keeps_what_was_typed(host):
    pupil = (await host()).visitor()
    page = await (
        await pupil.http.post("/?lang=es", data={"code": "AB", "name": "Ana", "step": "language"})
    ).text()
    assert ('value="AB"' in page, 'value="Ana"' in page, "Tu nombre" in page) == (True, True, True)
    assert "Tu nombre" in await (await pupil.http.get("/")).text()


async def test_a_new_pin_signs_the_learner_out_while_the_server_runs(host):
    hosted = await host()
    ana = await hosted.learner("Ana María")
    new = CliRunner().invoke(conquian, ["pin", "ana", "maria"]).output.split()[-1]
    assert await ana.farewell() == "signed-out"
    assert "Type your PIN" in await (await ana.http.get("/")).text()
    assert await ana.join(hosted.code, "Ana María", f"{(int(new) + 1) % 10000:04}", "back") == 403
    assert await ana.join(hosted.code, "Ana María", new, "back") == 200
    unknown = CliRunner().invoke(conquian, ["pin", "Beto"])
    assert (unknown.exit_code, "Use one of: Ana María." in unknown.output) == (2, True)


def test_a_profile_with_no_name_is_told_to_take_one_before_a_pin(session):
    result = CliRunner().invoke(conquian, ["pin", "Learner 1"])
    assert (result.exit_code, "Give that profile one first" in result.output) == (2, True)


async def test_quitting_offers_to_sign_out_in_the_learners_language(host):
    hosted = await host()
    ana = hosted.visitor()
    ana.http.headers["Accept-Language"] = "es"
    await ana.join(hosted.code, "Ana")
    ana.http.headers["Accept-Language"] = "en"
    await ana.connect()
    await ana.press("Salir")
    assert (await ana.farewell(), "Cerrar sesión" in ana.text) == ("quit", True)


async def test_signing_out_ends_the_seat_and_the_cookie(host):
    hosted = await host()
    ana = await hosted.learner("Ana")
    cookies = {cookie.key: cookie.value for cookie in ana.http.cookie_jar}
    assert "Class code" in await (await ana.http.post("/leave")).text()
    assert "Class code" in await (await ana.http.get("/", cookies=cookies)).text()
    assert not hosted.server.runners.taken
