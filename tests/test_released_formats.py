"""What users stored with a released version opens whole. These fixtures never change."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tests.learner.transfer.work import finished
from tests.tables import TableService
from tutor.activities.core.actions import OpenMenu
from tutor.activities.game.match import Game
from tutor.activities.menus.home import Home
from tutor.activities.menus.opening import resumed
from tutor.activities.menus.your_game import YourGame
from tutor.activities.navigator import Navigator
from tutor.activities.review.game_file import import_game
from tutor.authoring.validate import validate
from tutor.content.packs.library import Library
from tutor.engine.rules import Rules
from tutor.learner.progress.error_rate import ErrorRate
from tutor.learner.transfer.importer import Importer
from tutor.learner.transfer.learner_file import read_learner
from tutor.words import Voice

FIXTURES = Path(__file__).parent / "fixtures"


def test_a_store_of_version_1(home, open_session):
    home.mkdir()
    shutil.copy(FIXTURES / "store-1.sqlite3", home / "conquian.sqlite3")
    session = open_session(None)
    assert (session.profile.name, session.voice.language) == ("Ñora", "es")
    assert session.settings.rules_named("Abuela") == Rules(deal=8, players=3, forcing=True, rounds=3, stake=5)
    assert len(session.store.answers(session.profile.id)) == 11
    assert session.progress.stars(("built-in", "the-pack")) == 3
    assert session.progress.ratings == pytest.approx([554, 450], abs=1)
    assert sorted(session.progress.schedule.due) == ["longest-run", "mistake:1"]
    assert session.store.mistake(1).takes()
    assert [len(game.match().round.moves) for game in session.store.games(session.profile.id)] == [16, 26]
    navigator = Navigator(Home(session))
    navigator.do(OpenMenu("continue"))
    assert isinstance(navigator.activity, Game)
    assert [str(side.name) for side in navigator.view().felt.others] == ["Rosa", "Mateo"]


def test_a_store_of_version_2(home, open_session):
    home.mkdir()
    shutil.copy(FIXTURES / "store-2.sqlite3", home / "conquian.sqlite3")
    session = open_session(None)
    assert [game.assisted for game in session.store.games(session.profile.id)] == [{(0, 0), (0, 3)}, set()]
    assert len(session.store.answers(session.profile.id)) == 11


def test_a_store_of_version_3(home, open_session):
    home.mkdir()
    shutil.copy(FIXTURES / "store-3.sqlite3", home / "conquian.sqlite3")
    session = open_session(None)
    choices = session.store.choices(session.profile.id)
    assert [one.position().is_legal(one.move()) for one in choices] == [True] * 3
    assert ErrorRate(choices).points == pytest.approx(6.34, abs=0.01)


def test_a_store_of_version_4(home, open_session):
    home.mkdir()
    shutil.copy(FIXTURES / "store-4.sqlite3", home / "conquian.sqlite3")
    session = open_session(None)
    assert [one.given for one in session.store.answers(session.profile.id)] == [""] * 11 + ["option:2"]
    # The learner who had the id 2 was deleted.
    assert session.store.add_profile("New", session.settings).id == 3


def test_a_shared_table_in_a_store_of_version_7(home, open_session):
    home.mkdir()
    shutil.copy(FIXTURES / "store-7.sqlite3", home / "conquian.sqlite3")
    TableService((session := open_session(None)).store).enter(session)
    table = resumed(session).table
    assert [(one.player.name, one.language) for one in table.chairs] == [
        ("Ñora", ""),
        ("Lupe", "es"),
        ("Rosa", ""),
    ]
    assert len(table.match.round.moves) > 3


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5, 6, 7])
def test_the_rounds_won_and_lost_in_a_store_of_any_version(home, open_session, version):
    home.mkdir()
    shutil.copy(FIXTURES / f"store-{version}.sqlite3", home / "conquian.sqlite3")
    session = open_session(None)
    rounds = [played for game in session.store.games(1) for played in game.match().rounds if played.outcome]
    Navigator(page := YourGame(session)).settle()
    assert page.results.total() == len(rounds) > 0
    assert page.results["club", "lost"] == sum(played.outcome.winner not in (0, None) for played in rounds)
    assert (YourGame(session).results, session.store.games_without_winners(1)) == (page.results, [])


@pytest.mark.parametrize("version", [1, 2])
def test_an_exported_learner(home, version):
    with closing(Importer(home / "conquian.sqlite3")) as store:
        done = finished(store.add(finished(read_learner(FIXTURES / f"learner-{version}.conquian"))))
        assert sorted(store._rows("SELECT id, over FROM games")) == sorted(
            (one.id, one.over) for one in store.games(1)
        )
        assert (done.profile.name, done.answers, done.games, len(store.choices(1))) == ("Ñora", 12, 3, 3)
        assert done.profile.settings.rules_named("Abuela").stake == 5
        assert store.mistake(1).takes()


def test_a_game_file_of_format_1():
    game = import_game(FIXTURES / "game-1.yaml", Voice())
    match, seating = game.match, game.seating
    assert (len(match.round.moves), match.wins) == (26, (0, 1))
    assert [(player.name, player.level) for player in seating.players] == [("", None), ("Rosa", "club")]


def test_a_lesson_and_puzzles_of_format_1():
    old = Library().add("old", [FIXTURES / "lesson-1.yaml", FIXTURES / "puzzles-1.yaml"])
    assert (len(old.lessons), len(old.puzzles)) == (1, 2)
    assert all(fault.warning for fault in validate(old))


@pytest.mark.parametrize("version", [3, 4, 5, 6])
def test_the_counts_of_stored_choices_are_found_once_and_their_grades_stay(home, open_session, version):
    home.mkdir()
    shutil.copy(FIXTURES / f"store-{version}.sqlite3", home / "conquian.sqlite3")
    session = open_session(None)
    before = session.store.choices(1)
    assert all((one.topics is None) == (version < 6) for one in before)
    Navigator(YourGame(session)).settle()
    after = session.store.choices(1)
    assert [one.loss for one in after] == [one.loss for one in before]
    assert any(one.results for one in after)
    assert not YourGame(session).grader.waiting
