import json
import shutil
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

import pytest

from tutor.engine.faults import ConquianError
from tutor.engine.match import Match
from tutor.engine.round import Round
from tutor.learner.answers import Logged
from tutor.learner.progress.mastery import Progress
from tutor.learner.settings import Settings
from tutor.learner.transfer import learner_file
from tutor.learner.transfer.learner_file import read_learner, write_learner
from tutor.learner.transfer.transfer import Transfer

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def computer(tmp_path):
    """Opens a store: a copy of a released one, or else a new one."""

    def computer(name, version=None):
        (path := tmp_path / name / "store").parent.mkdir(exist_ok=True)
        if version:
            shutil.copy(FIXTURES / f"store-{version}.sqlite3", path)
        store = stores.enter_context(closing(Transfer(path)))
        store._run("PRAGMA synchronous = OFF")
        return store

    with ExitStack() as stores:
        yield computer


def carry(source, number, target):
    (file := source.path.with_name("file")).write_text(write_learner(source.export(number)))
    same = target.recognise(learner := read_learner(file))
    return target.merge(learner, same) if same else target.add(learner)


def dump(store):
    return list(store._db.iterdump())


@pytest.mark.parametrize("version", [1, 2, 3])
def test_all_of_a_learner_moves_and_a_second_import_changes_nothing(computer, version):
    home, school = computer("home", version), computer("school")
    own = home.profile(1)
    home.save_profile(
        replace(own, settings=Settings.from_data(own.settings.to_data() | {"later": [{"a": 1}]}))
    )
    done = carry(home, 1, school)
    assert school.export(done.profile.id) == home.export(1)
    assert school.profile(done.profile.id).settings.stored["later"] == [{"a": 1}]
    before = dump(school), dump(home)
    assert not carry(home, 1, school).has_changed
    assert not carry(school, done.profile.id, home).has_changed
    assert (dump(school), dump(home)) == before


def test_mistakes_and_games_get_their_numbers_here(computer):
    home, school = computer("home", 1), computer("school", 3)
    school.save_profile(replace(school.profile(1), name="Other"))
    done = school.add(home.export(1))
    (skill,) = (name for name in Progress(school.answers(done.profile.id)).schedule.due if ":" in name)
    assert skill != "mistake:1"
    assert school.mistake(int(skill.partition(":")[2])) == home.mistake(1)
    before = dump(school)
    carry(home, 1, school)
    assert dump(school) == before


def test_work_done_in_two_places_is_joined_by_time(computer):
    home, school = computer("home"), computer("school")
    home.add_profile("Ana", Settings())
    carry(home, 1, school)
    for store, times in ((home, (1, 2, 6)), (school, (3, 4))):
        for at in times:
            store.log(1, Logged("p", str(at), str(at), "streak", "right", float(at), attempt=1))
    home.save_profile(replace(home.profile(1), name="Anita", settings=Settings(level="master")))
    assert carry(home, 1, school).answers == 3
    assert [one.at for one in school.answers(1)] == [1, 2, 3, 4, 6]
    assert Progress(school.answers(1)).best_streak == 3
    assert (school.profile(1).name, school.profile(1).settings.level) == ("Ana", "master")
    assert (carry(school, 1, home).answers, carry(home, 1, school).has_changed) == (2, False)


def test_a_game_played_on_replaces_its_earlier_self_and_never_the_reverse(computer):
    home, school = computer("home", 1), computer("school", 1)
    game = home.games(1)[0]
    school.save_game(game.id, Match((Round.start(game.match().round.setup),)), game.at)
    assert not carry(school, 1, home).has_changed
    assert carry(home, 1, school).games == 1
    assert [one.match() for one in school.games(1)] == [one.match() for one in home.games(1)]


def test_a_failure_half_way_changes_nothing(computer, monkeypatch):
    home, school = computer("home", 3), computer("school")
    before = dump(school)
    monkeypatch.setattr(school, "_merge_choice", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        carry(home, 1, school)
    assert dump(school) == before


def resealed(text, **changes):
    data = json.loads(text)
    learner = data["learner"] | changes
    return json.dumps(data | {"learner": learner, "sha256": learner_file._checksum(learner)})


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: text.replace('"right"', '"wrong"', 1), "damaged"),
        (lambda text: resealed(text, answers=[{"at": "noon"}]), "damaged"),
        (lambda text: resealed(text, mistakes=[{"id": 1, "position": {"later": 1}}]), "newer"),
        (lambda text: text.replace('"format": 1', '"format": 2', 1), "newer"),
        (lambda text: text + " " * 2**20, "large"),
        (lambda text: "[" * 100_000, "other"),
        (lambda text: "learner,skill", "other"),
    ],
)
def test_a_file_that_is_not_sound_says_why(tmp_path, monkeypatch, spoil, problem):
    monkeypatch.setattr(learner_file, "MOST_MEGABYTES", 1)
    (file := tmp_path / "file").write_text(spoil((FIXTURES / "learner-1.conquian").read_text()))
    with pytest.raises(ConquianError) as caught:
        read_learner(file)
    assert caught.value.problem == f"store.learner-file-{problem}"


def test_deleting_leaves_nothing_and_the_id_is_never_used_again(computer):
    store = computer("home", 3)
    store.delete(profile := store.profile(1))
    assert [line for line in dump(store) if "INSERT" in line and "deleted_profiles" not in line] == []
    assert not profile.name or profile.name.encode() not in store.path.read_bytes()
    assert store.add_profile("New", Settings()).id == 2


def test_a_learner_in_another_window_is_left_alone(computer):
    store, window = computer("home", 1), computer("home")
    window.claim(1)
    for change in (store.delete, lambda profile: store.merge(store.export(1), profile)):
        with pytest.raises(ConquianError, match=r"store\.learner-busy"):
            change(store.profile(1))
    assert store.answers(1)
