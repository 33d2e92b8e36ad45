"""What users stored with a released version opens whole. These fixtures never change."""

import shutil
from pathlib import Path

import pytest

from tutor.activities.game.playing import Game
from tutor.activities.home import Home
from tutor.activities.navigator import Navigator
from tutor.activities.review.files import import_game
from tutor.activities.views import Action
from tutor.authoring.validate import validate
from tutor.content.library import Library
from tutor.engine import Rules
from tutor.words import Voice

FIXTURES = Path(__file__).parent / "fixtures"


def test_a_store_of_version_1(home, open_desk):
    home.mkdir()
    shutil.copy(FIXTURES / "store-1.sqlite3", home / "conquian.sqlite3")
    desk = open_desk(None)
    assert (desk.profile.name, desk.voice.language) == ("Ñora", "es")
    assert desk.settings.rules_named("Abuela") == Rules(deal=8, players=3, forcing=True, rounds=3, stake=5)
    assert len(desk.store.answers(desk.profile.id)) == 11
    assert desk.progress.stars(("built-in", "the-pack")) == 3
    assert desk.progress.ratings == pytest.approx([554, 450], abs=1)
    assert sorted(desk.progress.schedule.due) == ["longest-run", "mistake:1"]
    assert desk.store.mistake(1).takes()
    assert [len(game.match().round.moves) for game in desk.store.games(desk.profile.id)] == [16, 26]
    navigator = Navigator(Home(desk))
    navigator.do(Action("open", "continue"))
    assert isinstance(navigator.activity, Game)
    assert [str(side.name) for side in navigator.view().board.others] == ["Rosa", "Mateo"]


def test_a_game_file_of_format_1():
    match, seating = import_game(FIXTURES / "game-1.yaml", Voice())
    assert (len(match.round.moves), match.wins) == (26, (0, 1))
    assert [(player.name, player.level) for player in seating.players] == [("", None), ("Rosa", "club")]


def test_a_lesson_and_puzzles_of_format_1():
    report = validate(Library().add("old", [FIXTURES / "lesson-1.yaml", FIXTURES / "puzzles-1.yaml"]))
    assert (report.lessons, report.puzzles, report.errors) == (1, 2, 0)
