"""A pack as its learners meet it."""

from contextlib import closing
from dataclasses import replace

import pytest
from click.testing import CliRunner

from tests.authoring.files import TAKE, lesson, write
from tests.support import answer, finish_lesson, library, perform
from tutor.activities.core.actions import Confirm, Leave, OpenCourse, OpenLesson, OpenMenu
from tutor.activities.core.session import Session
from tutor.activities.menus.home import Home
from tutor.activities.menus.opening import first_activity
from tutor.activities.menus.profiles import UseProfile
from tutor.activities.menus.welcome import Welcome
from tutor.activities.menus.who_is_here import WhoIsHere
from tutor.activities.navigator import Navigator
from tutor.cli import conquian
from tutor.content.packs import loader
from tutor.content.packs.library import Library
from tutor.engine.rules import PRESETS, Rules
from tutor.learner.settings import Settings
from tutor.learner.storage.store import Store

EIGHT = PRESETS["mexican-8"]


@pytest.fixture(autouse=True)
def manifest(home, monkeypatch):
    monkeypatch.setattr(loader, "built_in_library", lambda: Library(library().lessons[:1]))
    folder = home / "packs" / "class"
    write(folder / "a.yaml", lesson(TAKE))
    write(folder / "b.yaml", "format: 1\npuzzles: {id: p, theme: runs, ask: is-meld, cards: 1o 2o 3o}")
    return write(folder / "pack.yaml", "id: room-4\ntitle: Room 4\nrules: mexican-8\norder: [p, mine]")


@pytest.fixture
def start(home):
    store = Store(home / "store")

    def start(**settings):
        session = Session(store, "en")
        if settings:
            session.change(**settings)
        navigator = Navigator(first_activity(session))
        navigator.settle()
        return navigator, session

    yield start
    store.close()


def rows(items):
    return [(str(item.label), str(item.value)) for item in items]


def test_a_new_learner_gets_the_rules_unasked_and_works_down_the_list(start):
    navigator, session = start()
    assert (type(navigator.activity), session.settings.rules) == (Home, EIGHT)
    assert rows(navigator.view().items[:1]) == [("Your course", "0/2")]
    assert rows(navigator.view().outline) == [("Puzzle 1", "next"), ("Mine", "")]
    perform(navigator, [OpenCourse()])
    perform(navigator, [navigator.view().items[0].action])
    answer(navigator)
    perform(navigator, [Confirm()])
    assert rows(navigator.view().items) == [("Puzzle 1", "done"), ("Mine", "next")]
    perform(navigator, [Leave(), OpenMenu("continue")])
    finish_lesson(navigator)
    perform(navigator, [Leave()])
    assert rows(navigator.view().items[:1]) == [("Your course", "2/2")]


def test_without_rules_the_question_is_asked(start, manifest):
    manifest.unlink()
    navigator, _ = start()
    assert (type(navigator.activity), len(navigator.view().items)) == (Welcome, 4)


def test_the_first_frame_has_the_row_and_loads_nothing(start):
    session = Session(start()[1].store)
    assert (Home(session).view().items[0].action, session.is_loaded) == (OpenCourse(), False)


def test_a_learner_with_a_table_keeps_it_and_takes_the_course_by_its_rules(start):
    own = Rules(deal=10)
    navigator, session = start(house_rules=own, saved_rules={"Room 4": Rules(rounds=3)})
    assert session.settings.house_rules == own
    perform(navigator, [OpenCourse()])
    perform(navigator, [navigator.view().items[1].action])
    assert navigator.activity.drill.task.rules == EIGHT
    assert navigator.view().banner
    perform(navigator, [Leave()])
    perform(navigator, [navigator.view().items[2].action])
    assert session.settings.house_rules == EIGHT
    assert list(session.settings.saved_rules.values()) == [Rules(rounds=3), EIGHT, own]
    assert len(navigator.view().items) == 2


def test_changed_rules_reach_those_who_follow_them_and_a_choice_holds(start, manifest):
    start()
    write(manifest, "id: room-4\nrules: {preset: mexican-8, rounds: 2}")
    settings = start()[1].settings
    assert (settings.house_rules, list(settings.saved_rules)) == (replace(EIGHT, rounds=2), ["room-4"])
    assert start(house_rules=Rules())[1].settings.house_rules == Rules()


@pytest.mark.parametrize("name", ["P", "room-4/p"])
def test_a_puzzle_opens_by_its_id(name):
    assert "Can you meld these cards?" in CliRunner().invoke(conquian, ["puzzle", name, "--plain"]).output


def test_an_unknown_puzzle_is_refused():
    result = CliRunner().invoke(conquian, ["puzzle", "nothing", "--plain"])
    assert (result.exit_code, result.output) == (2, "No puzzle has the id `nothing`.\n")


def test_a_lesson_of_the_course_leads_back_to_its_list(start):
    navigator, _ = start(welcomed=True)
    navigator.do(OpenLesson("room-4", "mine"))
    finish_lesson(navigator)
    navigator.do(navigator.view().items[0].action)
    navigator.settle()
    assert "1 of 2 done" in str(navigator.view().status)


@pytest.mark.parametrize("menu", ["practice", "rules"])
def test_the_rules_come_before_a_game_that_is_opened_at_once(home, menu):
    with closing(Store(home / "store")) as store:
        Navigator(Home(session := Session(store))).do(OpenMenu(menu))
        assert session.settings.rules == EIGHT


def test_whoever_says_that_they_are_here_gets_the_rules(start):
    session = start()[1]
    other = session.store.add_profile("Ana", Settings())
    WhoIsHere(session, [], Home).do(UseProfile(other.id))
    assert (session.profile.name, session.settings.rules) == ("Ana", EIGHT)
