"""`pack.yaml`, zips, and progress that follows a pack."""

import zipfile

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
from tutor.learner.storage.store import Store

PUZZLE = "format: 1\npuzzles: {id: p, theme: runs, ask: is-meld, cards: 1o 2o 3o}"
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
        ("\ttitle: A", "2:1"),
    ],
)
def test_a_fault_has_its_place_and_costs_only_its_key(home, line, place):
    write(home / "packs" / "one" / "a.yaml", lesson(TAKE))
    file = write(home / "packs" / "one" / "pack.yaml", f"id: kept\n{line}\n")
    ids, skipped = loaded()
    assert (ids, [name for name, _ in skipped]) == ([("kept", "mine")], ["one/pack.yaml"])
    assert run("validate", file.parent).output.startswith(f"{file}:{place}: ")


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
    problems = ["zip-stray", "file-too-big", "zip-damaged", "zip-locked", "zip-too-big"]
    assert [problem for _, problem in skipped] == problems
    assert list(tmp_path.rglob("*.yaml")) == []


def test_progress_follows_a_pack_through_new_names_and_an_id(home, tmp_path):
    store = Store(home / "store")

    def stars(*named):
        session = Session(store, packs=named)
        return [session.progress.stars(entry.id) for entry in session.library.lessons[1:]]

    folder = write(tmp_path / "My Class" / "a.yaml", lesson(TAKE)).parent
    assert stars(folder) == [0]
    finished = Logged("My Class", "mine", "", Mode.LESSON, Result.FINISHED, 1.0, score=3)
    store.log(1, finished)
    # The first is still in its place, so this is another pack.
    assert stars(write(tmp_path / "other" / "a.yaml", lesson(TAKE)).parent) == [0]
    folder = folder.rename(tmp_path / "renamed")
    assert stars(folder) == [3]
    write(folder / "pack.yaml", "id: room-4")
    assert stars(folder) == [3]
    store.log(1, finished)
    assert stars(folder.rename(tmp_path / "again")) == [3]
    assert store.answers(1) == [finished._replace(pack="room-4")]
    store.close()


def test_a_copy_with_another_id_takes_nothing_from_the_pack_whose_id_is_its_name(home, tmp_path):
    for place, name in (("autumn", "my-class"), ("spring", "spring")):
        folder = write(tmp_path / place / "my-class" / "a.yaml", lesson(TAKE)).parent
        write(folder / "pack.yaml", f"id: {name}")
        home.mkdir(exist_ok=True)
        assert installed_library([folder]).former_ids == {}


def test_a_pack_that_was_unzipped_into_one_more_folder_keeps_its_id(home):
    write(home / "packs" / "Unzipped" / "class" / "a.yaml", lesson(TAKE))
    assert loaded() == ([("Unzipped", "mine")], [])
    write(home / "packs" / "Unzipped" / "class" / "pack.yaml", "id: room-4")
    assert loaded() == ([("room-4", "mine")], [])
