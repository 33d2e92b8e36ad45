"""Continue returns to what was left, and no unfinished match is hidden."""

from threading import Event, Thread

import pytest

from tests.support import opened, perform, play_round, said
from tutor.activities.core.actions import Back, OpenMenu, StartMatch
from tutor.activities.game.match import open_game
from tutor.activities.game.setup import ResumeSaved, practice_game
from tutor.activities.menus import home
from tutor.activities.menus.settings import ForgetRules
from tutor.activities.navigator import Navigator
from tutor.engine.rules import Rules


def dealt(session, rounds=5):
    return open_game(session, practice_game(session, Rules(rounds=rounds)))


def test_finishing_another_game_does_not_lose_the_match(session, clock):
    match = dealt(session).state.number
    clock.now -= 1e7
    play_round(Navigator(other := dealt(session, rounds=1)), other.state)
    assert opened(session, "continue").activity.state.number == match


def test_an_older_match_that_was_resumed_is_the_one_continued_and_both_are_listed(session):
    older, newer = (dealt(session).state.number for _ in range(2))
    navigator = opened(session, "practice")
    assert [item.action for item in navigator.view().items[:2]] == [ResumeSaved(older), ResumeSaved(newer)]
    assert navigator.view().focus == 1
    perform(navigator, [ResumeSaved(older), Back()])
    assert navigator.view().focus == 0
    assert opened(session, "continue").activity.state.number == older


def test_a_match_just_dealt_takes_the_row_that_the_cursor_was_on(session):
    navigator = opened(session, "practice")
    for _ in range(2):
        cursor = [item.action for item in navigator.view().items].index(StartMatch())
        navigator.do(StartMatch())
        number = navigator.activity.state.number
        navigator.do(Back())
        assert navigator.view().items[cursor].action == ResumeSaved(number)


@pytest.mark.parametrize(("answer", "kept"), [(0, ["Abuela"]), (1, [])])
def test_deleting_a_table_asks_first(open_session, answer, kept):
    rules = Rules(deal=8)
    session = open_session(house_rules=rules, saved_rules={"Abuela": rules}, saved_name="Abuela")
    navigator = opened(session, "settings")
    navigator.do(ForgetRules())
    assert "Delete “Abuela”?" in said(navigator.view())
    navigator.do(navigator.view().items[answer].action)
    assert list(session.settings.saved_rules) == kept


def test_keys_work_while_a_pack_is_being_proved(session, monkeypatch):
    monkeypatch.setattr(home, "PATIENCE", 0)
    started, done = Event(), Event()

    def prove():
        with session._loading:
            started.set()
            done.wait()

    Thread(target=prove, daemon=True).start()
    started.wait()
    navigator = Navigator(home.Home(session))
    for action in (OpenMenu("settings"), Back(), OpenMenu("lessons")):
        navigator.do(action)
    assert "Loading" in said(navigator.view())
    done.set()
    navigator.settle()
    assert navigator.view().layout == "map"
