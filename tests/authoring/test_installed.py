"""Packs appear beside the built-in content, and a broken file is only named."""

import pickle
import zipfile
import zlib
from contextlib import suppress

import pytest
from click.testing import CliRunner

from tests.authoring.files import TAKE, lesson, problems, write
from tests.support import library
from tutor.activities.core.session import Session
from tutor.activities.puzzles.single import SinglePuzzle
from tutor.authoring.installed import installed_library, unplayable
from tutor.authoring.messages import tell_placed
from tutor.authoring.playable import open_task
from tutor.cli import conquian
from tutor.coach import advice
from tutor.content.files import folders
from tutor.content.packs import loader, work_limit
from tutor.content.packs.library import BUILT_IN, Library
from tutor.engine.rules import Rules
from tutor.learner.storage.store import Store
from tutor.words import Voice

PUZZLE = "format: 1\npuzzles: {id: p, theme: runs, ask: is-meld, cards: 1o 2o 3o}"


@pytest.fixture(autouse=True)
def small_course(monkeypatch):
    monkeypatch.setattr(loader, "built_in_library", lambda: Library(library().lessons[:1]))


def ids(loaded):
    return [entry.id for entry in (*loaded.lessons, *loaded.puzzles) if entry.pack != BUILT_IN]


def skipped(loaded):
    return [(name, fault.error.problem) for name, fault in loaded.skipped]


def test_the_session_finds_dropped_and_named_packs(home, tmp_path, monkeypatch):
    write(home / "packs" / "class" / "week 1" / "a.yml", lesson(TAKE))
    write(home / "packs" / "class" / "p.yaml", PUZZLE)
    write(home / "packs" / "class" / "._p.yaml", "\0")
    write(home / "packs" / "class" / "README.txt", "[")
    write(home / "packs" / "loose.yaml", lesson(TAKE))
    write(tmp_path / "named" / "a.yaml", lesson(TAKE))
    loaded = Session(Store(home / "store"), packs=[tmp_path / "named"]).library
    assert loaded.lessons[0].pack == BUILT_IN
    assert ids(loaded) == [("named", "mine"), ("class", "mine"), ("loose", "mine"), ("class", "p")]
    assert loaded.skipped == []


BROKEN = {
    "never-closed": "steps: [",
    "unknown-key": lesson("sya: Hi", name="b"),
    "two-places": lesson(TAKE.replace("7b", "5b"), name="b"),
    "expect-differs": lesson(TAKE + "expect: pass", name="b"),
    "bad-placeholder": lesson(TAKE + "hints: '<three: <oops>|x>'", name="b"),
    "not-a-move": lesson(TAKE + "wrong: {move: fold, say: No.}", name="b"),
    "illegal-move": lesson("say: Hi\nposition: {hand: 1o 2o ..., middle: 4o}\nmove: meld 1o 2o 4o", name="b"),
    "bad-meld": lesson("say: Hi\nposition: {hand: ..., melds: 1o 2o 4o}", name="b"),
    "duplicate-id": lesson(TAKE),
}


@pytest.mark.parametrize("problem", BROKEN)
def test_a_broken_file_is_named_and_the_rest_of_its_pack_loads(home, problem, monkeypatch):
    write(home / "packs" / "bad" / "a.yaml", lesson(TAKE))
    broken = write(home / "packs" / "bad" / "b.yaml", BROKEN[problem])
    write(home / "packs" / "good" / "a.yaml", lesson(TAKE + "hints: Use <5b 7b>."))
    loaded = installed_library()
    assert (ids(loaded), skipped(loaded)) == ([("bad", "mine"), ("good", "mine")], [("bad/b.yaml", problem)])
    told = tell_placed(Voice(), loaded.skipped[0].fault)
    assert told.startswith(f"{broken}:")
    # The next start needs no proof to say the same.
    monkeypatch.setattr(loader, "_load_files", lambda *_: pytest.fail("proved again"))
    assert [tell_placed(Voice(), fault) for _, fault in installed_library().skipped] == [told]


def test_a_pack_needs_files_and_a_name_of_its_own(tmp_path):
    paths = [
        write(tmp_path / name / "a.yaml", lesson(TAKE)).parent for name in ("Built-In", "a/one", "b/one")
    ]
    (tmp_path / "empty").mkdir()
    loaded = loader.load_library(
        [*paths, paths[1], tmp_path / "empty", tmp_path / "gone"], tmp_path / "index", unplayable
    )
    assert ids(loaded) == [("one", "mine")]
    assert skipped(loaded) == [
        ("Built-In", "pack-name-taken"),
        ("one", "pack-name-taken"),
        ("empty", "empty-pack"),
        ("gone", "no-such-file"),
    ]


@pytest.mark.parametrize(("link", "target"), [("b.yaml", "outside/b.yaml"), ("more", "outside")])
def test_a_pack_reads_nothing_outside_its_folder(home, tmp_path, link, target):
    write(tmp_path / "outside" / "b.yaml", lesson(TAKE, name="b"))
    pack = write(home / "packs" / "one" / "a.yaml", lesson(TAKE)).parent
    with suppress(OSError):
        (pack / "again.yaml").symlink_to(pack / "a.yaml")
    if not (pack / "again.yaml").is_symlink():
        pytest.skip("Wine makes no symbolic links, and Windows only with a privilege")
    (pack / "loop").symlink_to(pack)
    assert ids(installed_library()) == [("one", "mine")]
    (pack / link).symlink_to(tmp_path / target)
    assert skipped(installed_library()) == [(f"one/{link}", "outside-pack")]
    assert [entry.item.id for entry in Library().add("", [pack]).lessons] == ["mine"]


def test_a_huge_folder_is_no_pack(home, monkeypatch):
    monkeypatch.setattr(folders, "MOST_FILES", 2)
    for name in "abc":
        write(home / "packs" / "one" / name, "")
    assert skipped(installed_library()) == [("one", "too-many-files")]


def test_the_cache_serves_until_a_file_changes(home, monkeypatch):
    kinds = [
        entry.document.path for entry in library().lessons if entry.item.id in ("borrowing", "first-round")
    ]
    for path in kinds:
        write(home / "packs" / "one" / path.name, path.read_text("utf-8"))
    file = write(home / "packs" / "one" / "a.yaml", lesson("say: One", TAKE + "wrong: {rule: gap, say: No.}"))
    first = installed_library()
    with monkeypatch.context() as patch:
        patch.setattr(loader, "_load_files", lambda *_: pytest.fail("read again"))
        assert installed_library() == first
    write(file, lesson("say: Two"))
    assert installed_library().lesson("one", "mine").item.steps[0].say.pick("en") == "Two"


def test_the_cache_is_only_data_and_may_be_damaged_or_missing(home, tmp_path):
    class Writes:
        def __reduce__(self):
            return open, (str(tmp_path / "written"), "w")

    write(home / "packs" / "one" / "a.yaml", lesson(TAKE))
    first = installed_library()
    for damage in (b"", b"junk", zlib.compress(pickle.dumps(Writes()))):
        for file in (home / "cache").iterdir():
            file.write_bytes(file.read_bytes()[:24] + damage)
        assert installed_library() == first
    assert not (tmp_path / "written").exists()
    assert loader.load_library([home / "packs" / "one"], write(tmp_path / "a-file", ""), unplayable) == first


def test_however_many_files_are_left_out_each_is_named(home):
    for number in range(30):
        write(home / "packs" / "class" / f"{number}.docx", "")
    write(home / "packs" / "class" / "a.yaml", lesson(TAKE))
    assert len(set(skipped(installed_library()))) == 30


def test_every_file_is_read_or_named_or_litter(home):
    pack = home / "packs" / "class"
    for name, file in (("a", "1.yaml.txt"), ("b", "#4 runs.yaml"), ("c", "#5/c.YML.TXT")):
        write(pack / file, lesson(TAKE, name=name))
    for file in ("Thumbs.db", "1.yaml~", "#1.yaml#", "~$a.docx", ".git/x", "LÉEME.txt", "../.DS_Store"):
        write(pack / file, "[")
    for file in ("6.docx", "7.txt", "more.zip"):
        write(pack / file, "")
    write(home / "packs" / "loose.yaml.txt", lesson(TAKE))
    write(home / "packs" / "rich.yaml", r"{\rtf1 format: 1}")
    with zipfile.ZipFile(home / "packs" / "class.zip", "w") as archive:
        archive.writestr("a.yaml", "")
    loaded = installed_library()
    assert sorted(ids(loaded)) == [("class", "a"), ("class", "b"), ("class", "c"), ("loose", "mine")]
    assert skipped(loaded) == [
        ("class/6.docx", "not-read"),
        ("class/7.txt", "not-read"),
        ("class/more.zip", "not-read"),
        ("rich", "not-plain-text"),
        ("class/a.yaml", "empty-file"),
    ]
    assert problems(pack) == ["not-read"] * 3


def test_a_long_ending_is_refused_after_one_try_and_only_once(home, monkeypatch):
    monkeypatch.setattr(work_limit, "MOST_FOR_STEP", 300)
    step = "ask: play\ngoal: win\ndeal: {you: 5c 6c 2e ..., rosa: 12o 12c 10c ..., stock: 7c 12b ...}"
    write(home / "packs" / "long.yaml", lesson(step))
    for most in (400, 0):
        with work_limit.metered(10_000) as meter:
            assert skipped(installed_library()) == [("long", "endgame-too-long")]
        assert meter.spent <= most


@pytest.mark.parametrize("files", [1, 8])
def test_a_large_pack_is_loaded_whole_and_proved_only_so_far(home, monkeypatch, files):
    monkeypatch.setattr(work_limit, "MOST_AT_LOADING", 100)
    for number in range(files):
        write(home / "packs" / "big" / f"{number}.yaml", lesson(*[TAKE] * (16 // files), name=f"l{number}"))
    write(home / "packs" / "big" / "9.yaml", BROKEN["bad-placeholder"])
    for most in (200, 0):
        with work_limit.metered(10_000) as meter:
            loaded = installed_library()
        assert (len(ids(loaded)), skipped(loaded)) == (files, [("big/9.yaml", "bad-placeholder")])
        assert meter.spent <= most


def test_a_faulty_step_that_loading_left_unproved_is_skipped_with_a_word(home, monkeypatch):
    monkeypatch.setattr(work_limit, "MOST_AT_LOADING", 0)
    write(home / "packs" / "big" / "a.yaml", lesson(TAKE.replace("7b", "5b") + "check: yes", "say: The end."))
    write(home / "packs" / "big" / "b.yaml", PUZZLE.replace("3o}", "3o, expect: no}"))
    for command, after in (("lesson mine", "The end."), ("puzzle p", "")):
        played = CliRunner().invoke(conquian, [*command.split(), "--plain"], input="\n\n\n")
        assert played.exit_code == 0
        assert after in played.output.split("This step has a mistake in its file")[1]
    session = Session(Store(home / "store"))
    SinglePuzzle(session, session.library.puzzles[0])
    assert (session.library.puzzles, session.library.by_difficulty["runs"]) == ([], [])


def test_neither_loading_nor_opening_a_step_makes_play_outs(home, monkeypatch):
    monkeypatch.setattr(advice, "deliberation", lambda _: pytest.fail("played out"))
    step = (
        "ask: best\ngoal: chances\nrules: mexican\nposition: {hand: 1o 2o 5c 7c 12e 1b 4b 11b 6e, middle: 3o}"
    )
    write(home / "packs" / "one.yaml", lesson(step))
    assert open_task(installed_library().lesson("one", "mine").item.steps[0], Rules()).exercise.is_slow
