"""The built site, in Chromium."""

import gzip
import html
import os
import re
import shutil
from base64 import b64decode, b64encode
from contextlib import closing
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from tests.authoring.files import write
from tests.support import card
from tests.tui import gallery
from tutor.activities.classroom.transfer_pages import ChooseLearner
from tutor.activities.core.actions import Back, Confirm, MeldCards, OpenMenu, Pick, StartMatch
from tutor.activities.game.setup import OpenSavedGames
from tutor.activities.menus.profiles import Manage
from tutor.activities.menus.settings import OpenProfiles
from tutor.activities.review.game_file import game_text
from tutor.activities.review.saved import ImportGame
from tutor.cli import conquian
from tutor.engine.errors import ConquianError
from tutor.learner.answers import Mode
from tutor.learner.storage.store import Store
from tutor.site import downloads
from tutor.web.visit import Visit
from tutor.words.medium import PHONE

FIRST_MELD = Pick(card("4o")), Pick(card("5o")), MeldCards(), Pick(card("1c")), Confirm()
RELEASED = Path(__file__).parents[2] / "fixtures"
STORED = """async ([name, put]) => {
  const home = (await indexedDB.databases())[0].name;
  const done = (asked) => new Promise((ok) => (asked.onsuccess = () => ok(asked.result)));
  const db = await done(indexedDB.open(home));
  const files = db.transaction("FILE_DATA", "readwrite").objectStore("FILE_DATA");
  const file = await done(files.get(`${home}/${name}`));
  if (put) await done(files.put({ ...file, contents: Uint8Array.fromBase64(put) }, `${home}/${name}`));
  db.close();
  return file && new Uint8Array(file.contents).toBase64();
}"""


def stored(tab, name, put=None):
    """A file of the tutor's in the browser's storage, which `put` replaces."""
    found = tab.page.evaluate(STORED, [name, put and b64encode(put).decode()])
    return found and b64decode(found)


def ready(tab):
    tab.page.set_default_timeout(120_000)
    tab.page.locator("main [data-tap]").first.wait_for()
    return tab


def past_the_welcome(tab):
    ready(tab).press("English")
    while not tab.page.get_by_text("Analysis board").count():
        is_in_lesson = tab.page.locator(".scene").count()
        tab.do(Back()) if is_in_lesson else tab.touch(tab.page.locator("[data-start]"))
    return tab


def newer_build(built, tmp_path):
    folder = shutil.copytree(built, tmp_path / "newer")
    build = re.search(r'BUILD = "(\w+)"', (built / "sw.js").read_text("utf-8"))[1]
    for file in (folder / "sw.js", folder / "index.html"):
        text = file.read_text("utf-8").replace(build, "newer-build").replace("<head>", "<head><meta id=new>")
        file.write_text(text, "utf-8")
    return folder


def update(tab):
    """What becomes of the service worker that the host has now."""
    return tab.page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      return new Promise((done) => (installing.onstatechange = () => done(installing.state)));
    }""")


def python_of(tab):
    return next(one for one in tab.page.workers if one.url.endswith("worker.js"))


def first_lesson(tab):
    tab.do(OpenMenu("lessons"))
    tab.press("A run, and the deck")


def muddle_on(tab, random):
    """One tap towards the end of a lesson or a round, with no knowledge of the game."""
    tab.until("!frame.is_busy")
    for words in ("Play it anyway", "Show answer", "Go on", "Try again", "Give it", "Discard"):
        if (button := tab.page.locator(".controls button").filter(has_text=words)).count():
            if words in ("Give it", "Discard") and not tab.page.locator(".picked").count():
                tab.touch(tab.page.locator(".hand button"))
            return tab.touch(button)
    if (
        options := tab.page.locator(".option:not(.tried), .controls [data-tap^=pass], [data-tap^=cannot]")
    ).count():
        return tab.touch(options.nth(random.randrange(options.count())))
    if (meld := tab.page.locator(".controls [data-tap^=meld]")).count():
        tab.touch(tab.page.locator(".hand button:not(.picked)"))
        tab.touch(meld)
    return tab.page.wait_for_timeout(100)


def test_a_lesson_and_a_round_are_found_again_offline(host, open_tab, axe):
    host.coach_may_come.clear()
    tab, random = past_the_welcome(open_tab("phone", host.url)), Random(1)
    tab.see("Your course")
    first_lesson(tab)
    tab.do(*FIRST_MELD)
    while not tab.page.get_by_text("Lesson complete").count():
        muddle_on(tab, random)
    host.coach_may_come.set()
    tab.do(Back())
    tab.see("Keep your progress")
    tab.keep_picture("keep")
    assert (tab.faults(), tab.violations(axe)) == ([], [])
    tab.press("Go on")
    tab.do(Back(), OpenMenu("practice"), StartMatch())
    while not tab.page.get_by_text("Next round").count():
        muddle_on(tab, random)
    score = tab.page.inner_text(".titles p")
    assert all(url.startswith((host.url, "blob:")) for url in tab.urls)
    host.is_down = True
    tab.page.context.set_offline(True)
    tab.page.reload()
    ready(tab).see("Next round")
    assert tab.page.inner_text(".titles p") == score
    tab.press("Review")
    tab.see("Step through the round")
    tab.do(Back(), Back())
    assert re.search(r"Lessons\s+1/", tab.text)
    assert stored(tab, "errors.log") is None


def test_closing_the_tab_at_any_moment_loses_no_answer_that_was_shown(host, open_tab, tmp_path):
    tab, random, shown = past_the_welcome(open_tab("phone", host.url)), Random(2), 0
    for _ in range(5):
        tab.do(OpenMenu("puzzles"))
        tab.press("Spotting melds")
        # It answers as fast as frames come, and tells of each verdict as it is shown.
        heard = []
        tab.page.expose_function("judged", heard.append)
        tab.page.evaluate("""(async () => {
          for (let n = 0; n < 19; n++) {
            const button = $(".controls [data-tap^=pass]");
            send({ target: (button ?? $("[data-tap^=next]")).dataset.tap });
            await sending;
            if (button) judged(1);
          }
        })() && 0""")
        tab.until(lambda heard=heard: len(heard) >= 2)
        tab.page.wait_for_timeout(random.uniform(0, 300))
        tab.page.close()
        shown += len(heard)
        tab = ready(tab.another(host.url))
        (copy := tmp_path / "copy.sqlite3").write_bytes(stored(tab, "conquian.sqlite3"))
        with closing(Store(copy)) as store:
            assert sum(one.mode == Mode.QUICK for one in store.answers(1)) >= shown
    assert shown > 5


def test_a_second_tab_takes_over_with_all_that_the_first_did(host, open_tab):
    first_lesson(first := past_the_welcome(open_tab("phone", host.url)))
    first.do(*FIRST_MELD)
    second = ready(first.another(host.url + "?resume"))
    first.see("now open in another tab")
    second.see("Step 2 of")
    first.page.get_by_role("button", name="Continue here").tap()
    second.see("now open in another tab")


def test_with_a_full_storage_no_verdict_is_shown_until_it_is_stored(host, open_tab):
    first_lesson(tab := past_the_welcome(open_tab("phone", host.url)))
    tab.do(*FIRST_MELD[:-1])
    (worker := python_of(tab)).evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...given) {
        queueMicrotask(() => this.transaction.abort());
        return put.apply(this, given);
      };
    }""")
    tab.do(Confirm())
    for _ in range(2):
        assert ("cannot be saved" in tab.text, "RIGHT" in tab.text) == (True, False)
        tab.press("Try again")
    (second := tab.another(host.url)).see("Close that one")
    second.page.close()
    worker.evaluate("() => { IDBObjectStore.prototype.put = put }")
    tab.press("Try again")
    tab.see("RIGHT")
    tab.page.reload()
    ready(tab).see("Step 2 of")


def test_with_storage_forbidden_it_says_so_and_still_gives_a_copy(host, open_tab, built, tmp_path):
    host.folder = shutil.copytree(built, tmp_path / "forbidden")
    worker, refusal = host.folder / "static/worker.js", "throw new DOMException('denied', 'SecurityError')"
    forbidden = (
        f"indexedDB.open = () => {{ {refusal} }}; navigator.locks.request = async () => {{ {refusal} }};"
    )
    worker.write_text(forbidden + worker.read_text("utf-8"), "utf-8")
    tab = ready(open_tab("phone", host.url, service_workers="block"))
    tab.see("cannot be saved")
    with tab.page.expect_download():
        tab.press("Save a copy")
    tab.press("Go on without saving")
    first_lesson(past_the_welcome(tab))
    tab.do(*FIRST_MELD)
    assert ("RIGHT" in tab.text, "Nothing is being saved" in tab.text, tab.faults()) == (True, True, [])


def test_a_storage_that_failed_for_a_while_is_used_again(host, open_tab, built, tmp_path):
    host.folder = shutil.copytree(built, tmp_path / "failing")
    first_lesson(tab := past_the_welcome(open_tab("phone", host.url, service_workers="block")))
    python_of(tab).evaluate("""() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        this.close();
        IDBDatabase.prototype.transaction = transaction;
        return this.transaction(...given);
      };
    }""")
    tab.do(FIRST_MELD[0])
    tab.press("Try again")
    tab.do(*FIRST_MELD[1:])
    tab.see("RIGHT")
    script = host.folder / "static/worker.js"
    script.write_text("indexedDB.open = () => { throw Error() };" + script.read_text("utf-8"), "utf-8")
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.reload()
    ready(tab).see("cannot be saved")
    shutil.copy(built / "static/worker.js", script)
    python_of(tab).evaluate("delete indexedDB.open")
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.get_by_role("button", name="Try again").tap()
    tab.see("Step 2 of")


@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_part_of_a_file_is_told_of_and_never_kept(host, open_tab, built, tmp_path, service_workers):
    host.folder = shutil.copytree(built, tmp_path / "uploading")
    wasm = next(host.folder.glob("*/*.wasm"))
    wasm.write_bytes(wasm.read_bytes()[:1_000_000])
    os.utime(wasm, (0, 0))
    tab = open_tab("phone", host.url, service_workers=service_workers)
    tab.see("could not start")
    assert not tab.page.locator("progress").is_visible()
    tab.errors.clear()
    host.folder = built
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.get_by_role("button", name="Try again").tap()
    ready(tab)


def test_a_build_that_is_half_uploaded_is_not_taken(host, open_tab, built, tmp_path):
    tab = ready(open_tab("phone", host.url))
    host.folder = newer_build(built, tmp_path)
    for name, stale in ("index.html", (built / "index.html").read_bytes()), ("static/page.js", b"// old"):
        right = (file := host.folder / name).read_bytes()
        file.write_bytes(stale)
        tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
        assert update(tab) == "redundant"
        file.write_bytes(right)
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    assert update(tab) == "installed"


def test_it_starts_on_a_host_that_knows_few_types(host, open_tab, monkeypatch):
    types = SimpleHTTPRequestHandler.extensions_map
    for suffix in (".mjs", ".wasm"):
        monkeypatch.setitem(types, suffix, "application/octet-stream")
    ready(open_tab("phone", host.url)).see("English")


def test_opened_as_a_file_it_says_that_it_needs_a_host(built, open_tab):
    (tab := open_tab("phone", (built / "index.html").as_uri(), locale="es-MX")).see("desde un sitio web")
    tab.errors.clear()


def test_with_no_coach_it_asks_for_a_connection_and_passes_no_step(host, open_tab, built, tmp_path):
    host.folder = shutil.copytree(built, tmp_path / "part", ignore=shutil.ignore_patterns("*coach*"))
    tab = past_the_welcome(open_tab("phone", host.url))
    tab.do(OpenMenu("lessons"))
    tab.press("the cards you wait for")
    tab.page.evaluate("""(async () => {
      for (let button; (button = $("[data-tap^=skip]") ?? $(".option, [data-tap^=next]")); await sending)
        send({ target: button.dataset.tap });
    })() && 0""")
    tab.see("has not been downloaded yet")
    assert (stored(tab, "errors.log"), "Step 3 of" in tab.text) == (None, True)
    host.folder = built
    tab.page.get_by_role("button", name="Try again").tap()
    tab.see("Analysis board")
    tab.do(OpenMenu("continue"))
    tab.see("Step 4 of")


def test_numpy_is_loaded_while_new_screens_are_read(host, open_tab, built, tmp_path):
    host.folder = shutil.copytree(built, tmp_path / "open")
    with (host.folder / "static/worker.js").open("a") as script:
        script.write("self.python = (code) => pyodide.runPython(code);")
    first_lesson(tab := past_the_welcome(open_tab("phone", host.url, service_workers="block")))
    assert python_of(tab).evaluate("python(\"'numpy.random' in sys.modules\")")


def test_a_store_from_a_newer_build_is_told_of_and_left_alone(host, open_tab):
    tab = ready(open_tab("phone", host.url))
    tab.page.goto(host.url + "licenses/README.txt")
    # SQLite keeps a file's version in these four bytes.
    store = bytearray(stored(tab, "conquian.sqlite3"))
    store[60:64] = (999).to_bytes(4)
    stored(tab, "conquian.sqlite3", put=store)
    tab.page.goto(host.url)
    tab.see("newer version of this site")
    assert stored(tab, "conquian.sqlite3") == store
    tab.errors.clear()


def test_a_new_build_takes_over_and_migrates_a_released_store(host, open_tab, built, tmp_path):
    tab = ready(open_tab("phone", host.url))
    tab.until(lambda: any("coach" in path for path in host.asked))
    old = shutil.copy(next(RELEASED.rglob("store-4*.sqlite3")), tmp_path / "old.sqlite3")
    tab.page.goto(host.url + "licenses/README.txt")
    stored(tab, "conquian.sqlite3", put=Path(old).read_bytes())
    host.folder = newer_build(built, tmp_path)
    assert update(tab) == "installed"
    tab.errors.clear()
    host.is_down = True
    tab.page.goto(host.url)
    tab.page.locator("#new").wait_for(state="attached")
    (new := tmp_path / "new.sqlite3").write_bytes(stored(ready(tab), "conquian.sqlite3"))
    assert new.read_bytes() != Path(old).read_bytes()
    with closing(Store(new)) as migrated, closing(Store(Path(old))) as native:
        assert migrated.answer_counts() == native.answer_counts() != {}
        assert migrated.names() == native.names()


def test_a_learner_moves_to_the_site_and_back(host, open_tab, session, tmp_path):
    gallery.finished(session)
    gallery.lesson_done(session)
    session.store._run("UPDATE profiles SET name = 'Ana'")
    answers, file = len(session.store.answers(1)), tmp_path / "Ana.conquian"
    assert CliRunner().invoke(conquian, ["learners", "export", "Ana", "--output", str(file)]).exit_code == 0
    tab = past_the_welcome(open_tab("laptop", host.url))
    tab.do(OpenMenu("settings"), OpenProfiles(), Manage("import"))
    tab.page.set_input_files("#file", file)
    tab.see(f"Ana is now here, with {answers} answers and 1 game")
    tab.do(Back(), Manage("export"))
    with tab.page.expect_download() as saved:
        tab.do(ChooseLearner(2))
    saved.value.save_as(back := tmp_path / "back.conquian")
    session.store._run("DELETE FROM answers")
    assert (
        f"Ana gained {answers} answers"
        in CliRunner().invoke(conquian, ["learners", "import", str(back)]).output
    )


def test_a_review_has_the_same_verdicts_as_the_installed_tutor(
    host, open_tab, open_session, all_playouts, tmp_path
):
    def words(page):
        return re.sub(r"<[^>]*>|\s", "", html.unescape(page.partition("<main>")[2]))

    (session := open_session(open_hands=False)).medium = PHONE
    played = gallery.finished(session).activity.state.played
    (file := tmp_path / "game.yaml").write_text(game_text(played, session.voice), "utf-8")
    visit = Visit(gallery.home(session, "practice", OpenSavedGames(), ImportGame()))
    visit.open_file(file.name, file.read_bytes())
    while job := visit.job:
        visit.finish(job, job.work())
    tab = past_the_welcome(open_tab("laptop", host.url))
    tab.do(OpenMenu("practice"), OpenSavedGames(), ImportGame())
    tab.page.set_input_files("#file", file)
    tab.page.locator(".chart polyline").wait_for()
    assert words(tab.page.evaluate("frame.html")) == words(visit.frame["html"])


def test_the_first_visit_is_under_15_megabytes_and_names_no_folder_of_the_builders(built):
    files = [file for file in built.rglob("*") if file.is_file() and "licenses" not in file.parts]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 15_000_000
    assert b"secret-place" not in gzip.decompress(next(built.glob("*tutor.bundle")).read_bytes())
    wheels = re.findall(
        r"(?m)^[\w-]+(?===)", (Path(__file__).parents[3] / "tutor/site/wheels.txt").read_text()
    )
    assert len([one for one in (built / "licenses").iterdir() if one.is_dir()]) == len(wheels)
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in (built / "licenses/README.txt").read_text(
        "utf-8"
    )


def test_a_wheel_with_another_hash_is_not_used(browser, monkeypatch, tmp_path):
    line = next(one for one in downloads._WHEELS.read_text().splitlines() if one.startswith("natsort"))
    monkeypatch.setattr(downloads, "_WHEELS", write(tmp_path / "wheels.txt", line[:-8] + "0" * 8))
    with pytest.raises(ConquianError) as error:
        downloads.get_wheels(tmp_path)
    assert ("hashes" in error.value.facts["cause"].lower(), (tmp_path / "app").exists()) == (True, False)


def test_a_download_that_fails_says_why(browser, monkeypatch, tmp_path):
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path))
    with pytest.raises(ConquianError) as error:
        downloads.get_pyodide(tmp_path)
    assert "pyodide" in error.value.facts["cause"]
