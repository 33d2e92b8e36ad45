"""The teacher's page, as its script would use it."""

import asyncio
import io
import re
import zipfile
from base64 import b64decode

import openpyxl
import pytest

from tests.authoring.files import TAKE, lesson, write
from tutor.activities.classroom.course import ClassCourse
from tutor.learner.storage.served_packs import last_served


async def see(pupil, words):
    await pupil.until(lambda: words in pupil.text)


async def type_in(pupil, text):
    await pupil.http.post("tap", json={"screen": pupil.frame["screen"], "text": text})


async def upload(teacher, name, data):
    await teacher.http.post("file", params={"name": name}, data=data)


async def miss_a_step(pupil):
    await pupil.press("Start here")
    await pupil.tap([target for target in pupil.buttons if target.startswith("pick")][-1])
    await pupil.tap(next(target for target in pupil.buttons if target.startswith("pick")))
    await pupil.press("Meld")
    await pupil.press("Hint")


def zipped(**files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(f"room/{name}.yaml", text)
    return data.getvalue()


async def test_every_route_of_the_teachers_is_refused_to_a_learner_and_to_a_visitor(host):
    hosted = await host()
    site, ana = hosted.server.teacher, await hosted.learner("Ana")
    origin, secret = site.url.rstrip("/").rsplit("/", 1)
    assert site.listener.getsockname()[0] == "127.0.0.1"
    routes = [(one.method, one.path) for one in site.routes if "static" not in one.path]
    assert len(routes) == 7
    for who in (ana, hosted.visitor()):
        for method, path in routes:
            guesses = path.replace(secret, "x" * len(secret)), path.replace(f"/{secret}", "")
            for url in (hosted.url + path, *(origin + guess for guess in guesses if guess != path)):
                assert (await who.http.request(method, url, data="{}")).status in (404, 405)
    page = await (await ana.http.get("/")).text()
    assert not {secret, site.poster[1:]} & set(re.findall(r"[\w-]+", page))


async def test_a_visitor_with_no_code_gets_nothing_of_the_class(host):
    hosted = await host()
    await hosted.learner("Ana")
    http = hosted.visitor().http
    for path in ("/tap", "/file"):
        assert (await http.post(path, data="{}")).status == 403
    for path in ("/", "/?resume", "/events"):
        assert not re.search(f"Ana|{hosted.code}", await (await http.get(path)).text())
    page = await http.post("/", data={"code": "", "name": "Ana", "step": "new"})
    assert (page.status, "has that name" in await page.text()) == (403, False)


async def test_the_poster_names_the_class_and_shows_no_learner(host):
    hosted = await host()
    await hosted.learner("Zulema")
    teacher = await hosted.teacher()
    await teacher.press("Name the class")
    await type_in(teacher, "<b>Room 4")
    await teacher.press("Save")
    assert teacher.frame["title"] == "<b>Room 4"
    poster = await (await teacher.http.get(hosted.server.teacher.poster)).text()
    assert ["&lt;b&gt;Room 4" in poster, hosted.code in poster, "Zulema" in poster] == [True, True, False]
    assert hosted.server.teacher.url.split("/")[-2] not in poster


async def test_the_grid_shows_who_is_here_and_stuck_and_sorts(host):
    hosted = await host()
    teacher = await hosted.teacher()
    ten, two = [await hosted.learner(f"Tablet {number}") for number in (10, 2)]
    await miss_a_step(ten)
    two.stream.close()
    await see(teacher, "2 learners · 1 stuck · 1 here")
    assert re.findall(r"Tablet \d+(?: here)?", teacher.text)[:2] == ["Tablet 2", "Tablet 10 here"]
    assert {"4o", "5o", "6o"} <= set(re.findall(r"spanish-card-(\w+)", teacher.frame["html"]))
    await teacher.press("Last answer")
    assert re.findall(r"Tablet \d+", teacher.text)[0] == "Tablet 10"
    await two.connect()
    await miss_a_step(two)
    await see(teacher, "2 stuck")
    assert (teacher.text.count("Stuck in"), len(re.findall(r"Tablet \d+ · ", teacher.text))) == (1, 2)


async def test_a_learner_gets_a_pin_and_a_name_and_is_exported_removed_and_imported(host):
    hosted = await host()
    ana, teacher = await hosted.learner("Ana"), await hosted.teacher()
    await miss_a_step(ana)
    for words in ("Ana", "Change the name"):
        await teacher.press(words)
    await type_in(teacher, "Ana Ruiz")
    await teacher.press("Save")
    assert (await ana.farewell(), teacher.frame["title"]) == ("changed", "Ana Ruiz")
    await ana.connect()
    await teacher.press("Give a new PIN")
    pin = re.search(r"\d{4}", teacher.text)[0]
    assert await ana.farewell() == "signed-out"
    assert "Hello, Ana Ruiz" in await (await ana.http.get("/")).text()
    ana = await hosted.learner("Ana Ruiz", pin, "back")
    for words in ("Back", "Export"):
        await teacher.press(words)
    await teacher.until(lambda: "download" in teacher.frame)
    name, contents = teacher.frame["download"]
    for words in ("Remove", "Delete for good", "Back"):
        await teacher.press(words)
    assert "Nobody has joined" in teacher.text
    assert (await ana.farewell(), "saved" in ana.text) == ("changed", False)
    assert await ana.join(hosted.code, "Ana Ruiz", pin, "back") == 403
    await teacher.press("Import")
    await upload(teacher, name, b64decode(contents))
    await see(teacher, "Ana Ruiz is now here, with")
    assert "give them a PIN" in teacher.text


async def test_a_removed_learner_who_goes_on_at_once_is_signed_out(host, home):
    runner = await (await host()).server.runners.runner(7, "phone", True)
    assert (runner.farewell, (home / "errors.log").exists()) == ("signed-out", False)


async def test_a_page_that_connects_again_while_the_class_ends_is_told_so(host):
    hosted = await host()
    ana, teacher = await hosted.learner("Ana"), await hosted.teacher()
    assert "Quit" not in teacher.text
    for page, runners in ((ana, hosted.server.runners), (teacher, hosted.server.teacher.runners)):
        await runners.close()
        await page.connect()
        assert (page.frame.get("farewell"), "class has ended" in page.text, runners.taken) == (
            "stopped",
            True,
            {},
        )


async def test_locking_keeps_newcomers_out_and_ending_asks_first(host):
    hosted = await host()
    teacher = await hosted.teacher()
    await teacher.press("Locked")
    assert await hosted.visitor().join(hosted.code, "Ana") == 409
    await teacher.press("End the class")
    assert not hosted.server.ended.is_set()
    await teacher.press("End the class")
    await asyncio.wait_for(hosted.server.ended.wait(), 10)


async def test_an_uploaded_pack_is_refused_with_its_faults_or_reaches_everyone(host, home):
    hosted = await host()
    ana, teacher = await hosted.learner("Ana"), await hosted.teacher()
    await teacher.press("Pack")
    await upload(teacher, "room.zip", zipped(pack="rules: {deal: 8, forcin: yes}", a=lesson(TAKE)))
    await see(teacher, "Unknown key `forcin`")
    await upload(teacher, "room.rar", b"Rar!\0")
    await see(teacher, "neither a .zip nor a .yaml")
    assert ("farewell" in ana.frame, last_served(), (home / "class-packs").exists()) == (False, [], False)
    files = {"pack": "title: Room 4\nrules: {deal: 8}", "a": lesson(TAKE), "b": "\nsteps: ]"}
    await upload(teacher, "room.zip", zipped(**files))
    await see(teacher, "b.yaml , line 2")
    assert (await ana.farewell(), last_served()) == ("changed", [home / "class-packs/room.zip"])
    await ana.connect()
    await see(ana, "Your course")
    await teacher.tap(teacher.frame["keys"]["escape"])
    assert (teacher.frame["title"], "Rules: 8 cards" in teacher.text) == ("Room 4", True)
    assert ClassCourse([]).packs == [home / "class-packs/room.zip"]
    await teacher.press("Rules")
    assert "8 cards" in teacher.text
    await teacher.tap(teacher.frame["keys"]["escape"])
    for words in ("Pack", "Only the tutor"):
        await teacher.press(words)
    await see(teacher, "Each learner chooses their own rules")
    assert ClassCourse([]).packs == []


async def test_a_zip_of_an_installed_pack_is_refused_with_the_folders_place(host, home):
    write(home / "packs/room/a.yaml", lesson(TAKE))
    teacher = await (await host()).teacher()
    await teacher.press("Pack")
    assert "Only what is installed" in teacher.text
    await upload(teacher, "room.zip", zipped(a=lesson(TAKE)))
    await see(teacher, f"Installed packs are in: {home / 'packs'}")


@pytest.mark.parametrize("name", ["=1+1", "Ana 2B", "007", "{=A1}", "http://a.example"])
async def test_in_the_workbook_text_stays_text(host, name):
    hosted = await host()
    await miss_a_step(await hosted.learner(name))
    teacher = await hosted.teacher()
    await see(teacher, "1 stuck")
    await teacher.press("Spreadsheet")
    file, contents = teacher.frame["download"]
    book = openpyxl.load_workbook(io.BytesIO(b64decode(contents)))
    cells = [(cell.value, cell.data_type, cell.hyperlink) for cell in book.worksheets[0][2][:2]]
    assert (file[-5:], cells, len(book.worksheets)) == (".xlsx", [(name, "s", None), (1, "n", None)], 2)
    assert [cell.value for cell in book.worksheets[0][1][6:8]] == ["Misses", "Last answer"]


async def test_the_report_and_each_kind_of_worksheet_open_to_be_printed(host, tmp_path):
    hosted = await host(packs=[write(tmp_path / "mine" / "a.yaml", lesson(TAKE)).parent])
    await hosted.learner("Zulema")
    teacher = await hosted.teacher()
    assert "Zulema" in await (await teacher.http.get("report")).text()
    await teacher.press("Print a worksheet")
    links = [link.replace("&amp;", "&") for link in re.findall(r'<a href="([^"]+)', teacher.frame["html"])]
    for kind in ("pack", "theme", "lesson"):
        page = await teacher.http.get(next(link for link in links if f"kind={kind}" in link))
        assert (page.status, "spanish-card-" in await page.text()) == (200, True)
    assert (await teacher.http.get("worksheet?kind=pack&name=/etc")).status == 404
