"""`pack.yaml`, zips, and the names under which a pack's progress is saved."""

import re
import zipfile
from contextlib import closing

import pytest
from click.testing import CliRunner

from tests.authoring.files import TAKE, lesson, write
from tests.support import library
from tutor.activities.core.session import Session
from tutor.authoring.installed import installed_library
from tutor.cli import conquian
from tutor.content.files import zips
from tutor.content.packs import loader
from tutor.content.packs.library import BUILT_IN, Library
from tutor.content.packs.order import in_order
from tutor.learner.answers import Logged, Mode, Result
from tutor.learner.settings import Settings
from tutor.learner.storage.store import Store

PUZZLE = "format: 1\npuzzles: {id: p, theme: runs, ask: is-meld, cards: 1o 2o 3o}"
FINISHED = Logged("My Spring", "mine", "", Mode.LESSON, Result.FINISHED, 1.0, score=3)
SEVEN = lesson("ask: do\ngoal: take\nposition: {hand: 5b 7b 1o 3c 12e 10o 2e, middle: 6b}")


@pytest.fixture(autouse=True)
def small_course(monkeypatch):
    monkeypatch.setattr(loader, "built_in_library", lambda: Library(library().lessons[:1]))


def loaded():
    found = installed_library()
    ids = [entry.id for pack in found.packs for entry in in_order(pack, found)]
    return ids, [(name, fault.error.problem) for name, fault in found.skipped]


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def run(*words):
    return CliRunner().invoke(conquian, list(map(str, words)))


def test_it_gives_the_id_and_the_order(home):
    pack = home / "packs" / "Folder"
    for name in "abc":
        write(pack / f"{name}-file.yaml", lesson(TAKE, name=name))
    write(pack / "retos.yaml", PUZZLE)
    write(pack / "Pack.yaml.txt", "id: room-4\norder: [c, retos.yaml, B-file]")
    assert loaded() == ([("room-4", name) for name in "cpba"], [])
    assert [entry.item.id for entry in installed_library().lessons if entry.pack != BUILT_IN] == [*"cba"]


@pytest.mark.parametrize(("text", "item"), [(lesson(TAKE), "mine"), (PUZZLE, "p")])
def test_a_lesson_or_puzzle_file_may_have_its_name(home, text, item):
    write(home / "packs" / "old" / "pack.yaml", text)
    assert loaded() == ([("old", item)], [])


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("rules: mexicn", "2:8"),
        ("titel: A", "2:1"),
        ("title: <oops>", "2:8"),
        ('title: "A', "2:8"),
        ("puzzles: [a, b]", "2:1"),
        ("\ttitle: A", "2:3"),
    ],
)
def test_a_fault_has_its_place_and_keeps_the_id(home, line, place):
    write(home / "packs" / "one" / "a.yaml", lesson(TAKE))
    file = write(home / "packs" / "one" / "pack.yaml", f"id: kept\n{line}\n")
    ids, skipped = loaded()
    assert (ids, [name for name, _ in skipped]) == ([("kept", "mine")], ["one/pack.yaml"])
    assert run("validate", file.parent).output.startswith(f"{file}:{place}: ")


def test_a_syntax_error_in_the_title_keeps_the_rules_and_the_order(home):
    write(home / "packs" / "one" / "a.yaml", SEVEN)
    write(home / "packs" / "one" / "b.yaml", PUZZLE)
    write(
        home / "packs" / "one" / "pack.yaml", "title: Week 1: runs\nrules:\n  deal: 7\norder:\n- p\nid: kept"
    )
    assert loaded() == ([("kept", "p"), ("kept", "mine")], [("one/pack.yaml", "stray-colon")])


def test_files_come_in_the_order_of_a_file_manager(home):
    names = ["2-sets", "10-outs", "Runs", "runs2", "runs10", "week 2/a", "week 10/a"]
    for number, name in enumerate(names):
        write(home / "packs" / "one" / f"{name}.yaml", lesson("say: Hi", name=f"l{number}"))
    assert loaded()[0] == [("one", f"l{number}") for number in range(len(names))]


def test_validate_names_what_the_order_lacks_and_a_second_manifest(tmp_path):
    write(tmp_path / "one" / "a.yaml", lesson(TAKE))
    write(tmp_path / "one" / "pack.yaml", "order:\n  - mien")
    write(tmp_path / "one" / "more" / "pack.yaml", "id: other")
    told = run("validate", tmp_path / "one").output
    assert "pack.yaml:2:5: The pack has no lesson, puzzle or file called `mien`. Did you mean `mine`?" in told
    assert told.endswith("2 errors\n")


def test_a_pack_is_proved_under_its_own_rules(home):
    file = write(home / "packs" / "one" / "a.yaml", SEVEN)
    assert loaded()[1] == [("one/a.yaml", "wrong-count")]
    write(file.with_name("pack.yaml"), "rules: {deal: 7}")
    assert loaded() == ([("one", "mine")], [])
    assert [run(command, file).exit_code for command in ("validate", "solve")] == [0, 0]


@pytest.mark.parametrize("folder", ["", "class/", "class\\"])
def test_a_zip_loads_as_each_system_makes_it(home, folder):
    files = {
        f"{folder}lección.yaml": lesson(TAKE),
        f"{folder}pack.yaml": "title: A",
        f"{folder}.DS_Store": "",
    }
    path = zipped(home / "packs" / "class.zip", {**files, "__MACOSX/class/._a.yaml": "\0", "class/": ""})
    assert loaded() == ([("class", "mine")], [])
    assert [run(command, path).exit_code for command in ("validate", "solve")] == [0, 0]
    zipped(path, {**files, f"{folder}more.yaml": PUZZLE})
    assert loaded() == ([("class", "mine"), ("class", "p")], [])


@pytest.mark.parametrize("name", ["lección".encode("cp850"), "leccio\u0301n".encode()])
def test_a_name_in_a_zip_is_read_whatever_wrote_it(home, name):
    stand_in = "x" * len(name)
    path = zipped(home / "packs" / "a.zip", {f"{stand_in}/a.yaml": lesson(TAKE)})
    path.write_bytes(path.read_bytes().replace(stand_in.encode(), name))
    assert loaded() == ([("lección", "mine")], [])


def test_a_zip_beside_its_folder_is_named_only_if_it_differs(home):
    write(home / "packs" / "class" / "a.yaml", lesson(TAKE))
    zipped(home / "packs" / "class (1).zip", {"class/a.yaml": lesson(TAKE)})
    zipped(home / "packs" / "class (2).zip", {"class/a.yaml": PUZZLE})
    assert loaded() == ([("class", "mine")], [("class (2).zip", "pack-name-taken")])


def test_a_bad_zip_costs_only_what_is_bad(home, tmp_path, monkeypatch):
    zipped(home / "packs" / "a.zip", {"a.yaml": PUZZLE, "../b.yaml": PUZZLE, "c.yaml": " " * 1_100_000})
    write(home / "packs" / "b.zip", "PK")
    zipped(home / "packs" / "c.zip", {"a.yaml": PUZZLE}, zipfile.ZIP_BZIP2)
    zipped(home / "packs" / "d.zip", {"a.yaml": " " * 2_100_000})
    monkeypatch.setattr(zips, "MOST_MEGABYTES", 2)
    monkeypatch.setattr("tutor.content.files.folders.MOST_MEGABYTES", 2)
    ids, skipped = loaded()
    assert ids == [("a", "p")]
    problems = ["zip-stray", "file-too-big", "zip-damaged", "zip-locked", "pack-too-big"]
    assert [problem for _, problem in skipped] == problems
    assert list(tmp_path.rglob("*.yaml")) == []


@pytest.fixture
def store(home):
    with closing(Store(home / "store")) as store:
        store.add_profile("", Settings())
        store.log(1, FINISHED)
        yield store


def stars(store, *packs):
    session = Session(store, packs=packs)
    return [session.progress.stars(entry.id) for entry in session.library.lessons[1:]]


def test_a_pack_that_is_away_loses_nothing_to_another_with_the_same_lessons(store, tmp_path):
    spring = write(tmp_path / "My Spring" / "a.yaml", lesson(TAKE)).parent
    assert stars(store, spring) == [3]
    spring = spring.rename(tmp_path / "away")
    assert stars(store, write(tmp_path / "other" / "a.yaml", lesson(TAKE)).parent) == [0]
    assert stars(store, spring.rename(tmp_path / "My Spring")) == [3]


def test_progress_moves_from_a_name_that_the_pack_declares(store, tmp_path):
    folder = write(tmp_path / "renamed" / "a.yaml", lesson(TAKE)).parent
    write(folder / "pack.yaml", "id: room-4")
    assert stars(store, folder) == [0]
    write(folder / "pack.yaml", "id: room-4\nformerly: My Spring")
    assert stars(store, folder) == [3]
    # As when an older export is imported.
    store.log(1, FINISHED)
    assert stars(store, folder.rename(tmp_path / "again")) == [3]
    assert store.answers(1) == [FINISHED._replace(pack="room-4")]


def test_a_pack_takes_nothing_from_one_that_is_loaded_under_its_former_name(store, tmp_path):
    spring, copy = (write(tmp_path / name / "a.yaml", lesson(TAKE)).parent for name in ("My Spring", "copy"))
    write(copy / "pack.yaml", "formerly: [My Spring, built-in]")
    assert stars(store, spring, copy) == [3, 0]
    assert installed_library([spring, copy]).former_ids == {}


def test_validate_tells_a_person_how_to_give_a_pack_its_id(tmp_path, monkeypatch):
    folder = write(tmp_path / "My Spring" / "a.yaml", lesson(TAKE)).parent
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda _: True, raising=False)
    lines = re.findall(r"`(\w+: .*?)`", run("validate", folder).stderr)
    write(folder / "pack.yaml", "\n".join(lines))
    assert installed_library([folder]).former_ids == {"My Spring": "my-spring"}
    assert run("validate", folder).stderr == ""


def test_a_zip_with_too_many_entries_is_refused_before_they_are_read(home, monkeypatch):
    zipped(home / "packs" / "a.zip", {f".{number}": "" for number in range(4)})
    monkeypatch.setattr(zips, "_MOST_RECORDS", 3)
    monkeypatch.setattr(zipfile, "ZipFile", lambda _: pytest.fail("opened"))
    assert loaded() == ([], [("a.zip", "too-many-files")])


def test_a_folder_is_held_to_the_size_of_a_zip(home, monkeypatch):
    monkeypatch.setattr("tutor.content.files.folders.MOST_MEGABYTES", 1)
    for name in "ab":
        write(home / "packs" / "big" / f"{name}.yaml", "#" * 600_000)
    assert loaded() == ([], [("big", "pack-too-big")])


def test_a_pack_that_was_unzipped_into_one_more_folder_keeps_its_id(home):
    write(home / "packs" / "Unzipped" / "class" / "a.yaml", lesson(TAKE))
    assert loaded() == ([("Unzipped", "mine")], [])
    write(home / "packs" / "Unzipped" / "class" / "pack.yaml", "id: room-4")
    assert loaded() == ([("room-4", "mine")], [])
