import re

import aiohttp
import pytest
from click.testing import CliRunner

from tutor.cli import conquian
from tutor.serve import learner_process, process_pool, server


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Host": "[broken"},
    ],
)
async def test_another_sites_page_gets_nothing(host, headers):
    hosted = await host(is_class=False)
    http = hosted.visitor().http
    assert (await http.get("/", headers=headers)).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await http.ws_connect("/ws", headers=headers)
    assert not hosted.server.pool.processes


async def test_the_page_names_only_its_own_files_and_no_folder_is_listed(host):
    http = (await host(is_class=False)).visitor().http
    response = await http.get("/")
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    for link in re.findall(r'(?:href|src)="(?!data:)([^"]*)"', await response.text()):
        assert link.startswith("/static/")
        assert (await http.get(link)).status == 200
    for path in ("/static", "/static/", "/static/..%2Fserver.py", "/download/none", "/poster/x"):
        assert (await http.get(path)).status == 404


async def test_one_persons_tutor_on_a_network_needs_the_key_in_its_address(host, monkeypatch):
    monkeypatch.setattr(server, "bound_address", lambda _: type("Address", (), {"is_loopback": False}))
    hosted = await host(is_class=False)
    pupil = hosted.visitor()
    assert (await pupil.http.get("/?key=wrong")).status == 403
    await pupil.connect()
    assert await pupil.hear("ended") == "signed-out"
    assert (await pupil.http.get(hosted.server.url.removeprefix(hosted.url))).status == 200
    await pupil.connect()
    await pupil.see('"profile": null')


async def test_nobody_gets_a_process_without_joining(host):
    hosted = await host()
    pupil = hosted.visitor()
    assert await pupil.join("WRONG", "Ana") == 403
    await pupil.connect()
    assert await pupil.hear("ended") == "signed-out"
    assert not hosted.server.pool.processes


async def test_joining_speaks_the_browsers_language_and_a_name_stays_text(host):
    hosted = await host()
    pupil = hosted.visitor()
    page = await (await pupil.http.get("/", headers={"Accept-Language": "es-MX,en"})).text()
    assert "Código de la clase" in page
    assert hosted.code not in page
    assert hosted.code in await (await pupil.http.get(hosted.server.joining.poster_path)).text()
    status, page = await pupil.post(code=hosted.code.lower(), name='<b>"Ana" <card>')
    assert (status, "Hello, &lt;b&gt;&#34;Ana&#34; &lt;card&gt;" in page) == (200, True)
    assert "<b>" not in page


async def test_a_second_page_takes_over_the_same_process_and_bad_messages_are_dropped(host):
    hosted = await host()
    first = await hosted.learner("Ana")
    await first.see('"profile": 1')
    before = hosted.server.pool.processes[1]
    second = await hosted.learner("ANA")
    assert await first.hear("ended") == "elsewhere"
    await second.see("redraw")
    for text in ("{", "[]", '["stdin", 3]', '["resize", {"width": 1e99, "height": []}]', "[" * 9999):
        await second.socket.send_str(text)
    await second.socket.send_json(["resize", {"width": 99999, "height": -4}])
    await second.see('"width": 300, "height": 1')
    assert hosted.server.pool.processes == {1: before}


async def test_a_full_class_says_so_until_a_closed_page_gives_up_its_seat(host, monkeypatch):
    hosted = await host(seats=1)
    ana = await hosted.learner("Ana")
    await ana.see("profile")
    beto = await hosted.learner("Beto")
    assert await beto.hear("ended") == "full"
    monkeypatch.setattr(process_pool, "AWAY_SECONDS", -1)
    await beto.connect()
    assert await beto.hear("ended") == "full"
    await ana.socket.close()
    await beto.http.get("/")
    await beto.connect()
    await beto.see('"profile": 2')


async def test_a_device_with_many_names_gives_up_a_seat_to_one_with_none(host):
    seats = (await host(seats=3)).server.pool
    first, *_ = [await seats.process(number, "greedy", 80, 24, False) for number in (1, 2, 3)]
    assert await seats.process(4, "greedy", 80, 24, False) is None
    assert await seats.process(5, "second", 80, 24, False)
    assert (first.is_ending, await seats.process(6, "second", 80, 24, False)) == (True, None)
    assert await seats.process(7, "third", 80, 24, False)
    assert await seats.process(8, "fourth", 80, 24, False) is None


async def test_an_idle_session_ends_and_asks_for_the_pin_to_go_on(host):
    hosted = await host()
    ana, sign_ins = await hosted.learner("Ana"), hosted.server.joining.sign_ins
    await ana.see("profile")
    hosted.server.pool.idle_seconds = sign_ins.idle_seconds = 0
    assert await ana.hear("ended") == "idle"
    await ana.connect("resume")
    assert await ana.hear("ended") == "signed-out"
    page = await (await ana.http.get("/")).text()
    assert ("Hello, Ana" in page, "Type your PIN" in page) == (True, True)
    assert "Class code" in await (await ana.http.get(f"/?code={hosted.code}")).text()
    hosted.server.pool.idle_seconds = sign_ins.idle_seconds = 600
    await ana.join(hosted.code, "Ana")
    await ana.connect("resume")
    await ana.see('"resumes": true')


@pytest.mark.parametrize(("more", "told"), [([], "called `Ana`"), (["--class"], "Leave out `--learner`")])
def test_a_learner_who_cannot_be_served_is_refused_at_the_start(more, told):
    result = CliRunner().invoke(conquian, ["serve", "--host", "127.0.0.1", "--learner", "Ana", *more])
    assert (result.exit_code, told in result.output) == (2, True)


@pytest.mark.parametrize("program", ["raise SystemExit(1)", "import sys; sys.stdin.read()"])
async def test_a_tutor_that_dies_or_never_draws_is_told(host, monkeypatch, program):
    monkeypatch.setattr(learner_process, "START_SECONDS", 0.2)
    ana = await (await host(program=program)).learner("Ana")
    assert await ana.hear("ended") == "failed"


async def test_a_new_pin_signs_the_learner_out_while_the_server_runs(host):
    hosted = await host()
    ana = await hosted.learner("Ana María")
    await ana.see("profile")
    new = CliRunner().invoke(conquian, ["pin", "ana", "maria"]).output.split()[-1]
    assert await ana.hear("ended") == "signed-out"
    assert "Type your PIN" in await (await ana.http.get("/")).text()
    assert await ana.join(hosted.code, "Ana María", f"{(int(new) + 1) % 10000:04}") == 403
    assert await ana.join(hosted.code, "Ana María", new) == 200
    unknown = CliRunner().invoke(conquian, ["pin", "Beto"])
    assert (unknown.exit_code, "Use one of: Ana María." in unknown.output) == (2, True)


def test_a_profile_with_no_name_is_told_to_take_one_before_a_pin(session):
    result = CliRunner().invoke(conquian, ["pin", "Learner 1"])
    assert (result.exit_code, "Give that profile one first" in result.output) == (2, True)


async def test_the_page_around_the_screen_speaks_the_learners_language(host):
    hosted = await host()
    http = (await hosted.learner("Ana")).http
    assert "Sign out" in await (await http.get("/", headers={"Accept-Language": "es"})).text()


async def test_signing_out_ends_the_process_and_the_cookie(host):
    hosted = await host()
    ana = await hosted.learner("Ana")
    await ana.see("profile")
    cookies = {cookie.key: cookie.value for cookie in ana.http.cookie_jar}
    assert "Class code" in await (await ana.http.post("/leave")).text()
    assert "Class code" in await (await ana.http.get("/", cookies=cookies)).text()
    assert not hosted.server.pool.processes
