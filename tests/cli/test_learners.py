from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner, _NamedTextIOWrapper

from tutor.activities.core.actions import Back, GoHome, OpenMenu
from tutor.activities.core.session import Session
from tutor.activities.menus.home import Home
from tutor.activities.menus.profiles import UseProfile
from tutor.activities.menus.who_is_here import WhoIsHere
from tutor.activities.navigator import Navigator
from tutor.cli import conquian
from tutor.engine.rules import PRESETS
from tutor.learner.paths import store_path
from tutor.learner.settings import Settings
from tutor.learner.storage.store import Store, StoreError

FILE = str(Path(__file__).parent.parent / "fixtures" / "learner-1.conquian")


def run(*words, typed=""):
    return CliRunner().invoke(conquian, words, input=typed)


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with closing(Store(store_path(), exclusive=True)) as store:
        store.add_profile("Ñora", Settings(welcomed=True))
        store.add_profile("Mesa", Settings(welcomed=True, house_rules=PRESETS["american"]))
        yield store


def players(store):
    return [one.name for one in store.profiles() if store.games(one.id)]


def test_piped_lines_are_not_asked_who_is_there(store):
    assert "Who is playing" not in run("--plain", "play").stdout
    assert players(store) == ["Ñora"]


@pytest.mark.parametrize(("typed", "name"), [("mesa\n", "Mesa"), ("3\nPass\n", "Pass"), ("\n", "Ñora")])
def test_a_person_is_asked(store, monkeypatch, typed, name):
    monkeypatch.setattr(_NamedTextIOWrapper, "isatty", lambda _: True)
    assert "Who is playing" in run("--plain", "play", typed=typed).stdout
    assert players(store) == [name]
    assert "Who is playing" not in run("--plain", "--learner", "nora").stdout


def test_the_option_picks_the_profile_before_or_after_the_command(store):
    assert run("rules", "--learner", "MESA").stdout == run("rules", "--rules", "american").stdout
    assert "Ñora" not in run("--learner", "Mesa", "progress", "--csv").stdout
    run("play", "--plain", "--learner", "Mesa")
    assert players(store) == ["Mesa"]


@pytest.mark.parametrize("command", ["--plain", "rules", "progress", "classroom"])
def test_an_unknown_name_is_an_error(store, command):
    result = run("--learner", "Messa", command)
    assert (result.exit_code, result.stderr) == (
        2,
        "No learner here is called `Messa`. Did you mean `Mesa`?\n",
    )


def test_a_namesake_is_neither_merged_nor_added_unasked(store):
    refused = run("learners", "import", FILE)
    assert (refused.exit_code, '--as "Ñora 2"' in refused.stderr) == (2, True)
    assert run("learners", "import", FILE, "--as", "mesa").exit_code == 2
    assert "Ñora B is now here" in run("learners", "import", FILE, "--as", "Ñora B").stdout
    assert "Nothing was changed" in run("learners", "import", FILE).stdout
    assert "Nothing was changed" in run("learners", "import", FILE, "--as", "Ñora B").stdout
    assert "This is Ñora B, who is here" in run("learners", "import", FILE, "--as", "Copy").stderr
    assert "Ñora gained" in run("learners", "import", FILE, "--into", "nora").stdout
    assert run("learners").stdout == "Mesa\nÑora\nÑora B\n"


def test_export_and_delete(store):
    assert run("learners", "export", "mesa").stdout == "Saved as Mesa.conquian\n"
    assert [run("learners", "delete", "Mesa", typed=line).exit_code for line in ("", "no\n", "sí\n")] == [
        1,
        1,
        0,
    ]
    assert run("learners").stdout == "Ñora\n"
    run("learners", "import", "Mesa.conquian")
    assert store.profiles()[-1].settings.house_rules == PRESETS["american"]


def test_the_teacher_takes_no_profile_and_needs_none_free(store):
    store.claim(1)
    assert "2 learners" in run("classroom", "--plain").stdout
    for name, start in (("a.html", "<!doctype"), ("a.csv", '"learner"')):
        run("classroom", "-o", name)
        assert Path(name).read_text("utf-8-sig").startswith(start)
    assert (len(store.profiles()), run("classroom").exit_code) == (2, 2)


@pytest.mark.parametrize("way_out", [UseProfile(1), Back(), GoHome(OpenMenu("settings"))])
def test_the_question_keeps_no_learner_out_and_no_way_past_it_takes_a_busy_one(store, way_out):
    session = Session(store, "en")
    navigator = Navigator(Home(session), asking := WhoIsHere(session, [], None))
    with closing(Store(store_path(), exclusive=True)) as pupils:
        pupils.claim(1)
        pupils.save_profile(replace(session.profile, name="Renamed"))
        with pytest.raises(StoreError, match=r"store\.in-use"):
            navigator.do(way_out)
        assert navigator.activity is asking
    navigator.do(way_out)
    assert (asking in navigator.stack, session.profile.name) == (False, "Renamed")


def test_no_two_learners_are_shown_alike_and_a_doubtful_name_does_nothing(store):
    store.add_profile("", Settings())
    store.add_profile("learner 3", Settings())
    store.add_profile("Learner 3 (4)", Settings())
    names = ["learner 3 (4) (4)", "Learner 3 (4) (5)", "Learner 3 (no name)", "Mesa", "Ñora"]
    assert run("learners").stdout.splitlines() == names
    for command in (
        ("learners", "delete", "--yes"),
        ("learners", "export"),
        ("pin",),
        ("rules", "--learner"),
    ):
        result = run(*command, "Learner 3")
        assert (result.exit_code, f"{names[0]}, {names[2]}" in result.stderr) == (2, True)
    assert len(store.profiles()) == 5
    run("learners", "delete", "--yes", names[0])
    assert run("learners").stdout.splitlines() == ["Learner 3", "Learner 3 (4)", "Mesa", "Ñora"]
    assert sorted(store.names()) == [1, 2, 3, 5]


def test_learners_are_listed_in_natural_order_and_found_with_any_apostrophe(store):
    for name in ("Tablet 10", "tablet 2", "Nico D'Alba", "Con"):
        store.add_profile(name, Settings())
    assert run("learners").stdout.splitlines()[-2:] == ["tablet 2", "Tablet 10"]
    assert [row.split('"')[1] for row in run("classroom", "--csv").stdout.splitlines()[-2:]] == [
        "tablet 2",
        "Tablet 10",
    ]
    for typed in ("nico d’alba", "Nico  D´Alba"):
        assert run("learners", "export", typed).stdout == "Saved as Nico-D-Alba.conquian\n"
    assert run("learners", "export", "con").stdout == "Saved as Con_.conquian\n"


@pytest.fixture
def backed_up():
    with closing(Store(store_path(), exclusive=True)) as store:
        store.add_profile("Ana", Settings(welcomed=True))
    return store_path()


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_bytes(b"x" * 4096)])
def test_listing_a_damaged_or_missing_store_says_what_to_do(backed_up, spoil):
    spoil(backed_up)
    result = run("learners")
    assert (result.exit_code, "Run `conquian` with no command" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    "words", [(), ("--learner", "Beto"), ("lesson", "no-such"), ("play", "--level", "x")]
)
def test_a_restore_is_told_once_even_if_the_command_then_fails(backed_up, words):
    backed_up.write_bytes(b"x" * 4096)
    assert run("--plain", *words).output.count("restored from its backup") == 1


def test_a_store_that_cannot_be_written_ends_like_any_failed_write(home):
    home.write_text("a file, where the folder should be")
    assert run("learners", "import", FILE).exit_code == 74
