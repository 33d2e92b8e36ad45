"""Doubled and held keys and clicks: the rule itself, and then real bytes at real gaps in a terminal."""

import sys
import time

import pytest

from tests.support import card
from tutor.activities.core.actions import AskHint, Confirm, Cycle, PassCard, Pick
from tutor.learner.paths import store_path
from tutor.learner.storage.store import Store
from tutor.tui import repeat_filter


@pytest.fixture(autouse=True)
def no_repeat_filter():
    """The real gaps stand here."""


def rulings(action, *times):
    repeats = repeat_filter.RepeatFilter()
    return [repeats.of_key("k", action, 10 + at) for at in times]


def test_a_double_is_dropped_and_a_steady_quick_player_is_not():
    assert rulings(PassCard(), 0, 0.5) == ["meant", "repeat"]
    assert "repeat" not in rulings(PassCard(), 0, 0.6, 1.2, 1.8)
    assert rulings(PassCard(), 0, 1.2) == ["meant", "meant"]


def test_a_key_held_past_a_long_first_delay_is_never_sure():
    assert rulings(Confirm(), 0, *(0.66 + n / 25 for n in range(40)))[1:] == ["unsure"] + ["repeat"] * 39


def test_what_is_meant_to_repeat_does():
    held = (0, 0.25, 0.28, 0.31)
    assert rulings(Cycle("level"), *held) == rulings(None, *held) == ["meant"] * 4
    assert rulings(AskHint(), 0, 0.2, 0.4, 0.43) == ["meant", "meant", "meant", "repeat"]


def test_only_a_second_click_in_the_same_place_is_a_double():
    def is_double(first, second, across, gap):
        repeats = repeat_filter.RepeatFilter()
        repeats.is_double_click(9, 9, first, 10)
        return repeats.is_double_click(9 + across, 9, second, 10 + gap)

    one, other = Pick(card("1o")), Pick(card("2o"))
    assert is_double(PassCard(), Confirm(), 1, 0.5)
    assert is_double(one, one, 0, 0.2)
    assert not is_double(PassCard(), PassCard(), 0, 0.7)
    assert not is_double(PassCard(), Confirm(), 9, 0.2)
    assert not is_double(one, other, 1, 0.2)
    assert not is_double(Cycle("level"), Cycle("level"), 0, 0.2)


def click(x, y):
    return f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m"


def send(screen, keys, gaps):
    screen.type(keys)
    for gap in gaps:
        time.sleep(gap)
        screen.type(keys)


def answers():
    store = Store(store_path())
    results = [row.result for row in store.answers(1)]
    store.close()
    return results


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal")
def test_in_a_terminal_a_second_enter_or_click_does_not_answer_the_next_screen():
    from tests.cli.test_conventions import terminal

    with terminal("--lang", "en", "lesson") as screen:
        screen.expect("Pick your 4 and 5")
        screen.type(" \x1b[C ")
        # A double click on Meld lands on Discard, and held Enter runs into two more screens.
        send(screen, click(49, 16), [0.2])
        screen.expect("choose one card to discard")
        send(screen, "\r", [0.3, *[0.03] * 30])
        screen.expect("That is your first meld")
        screen.type("?")
        screen.expect("Keys")
        assert b"First choose one card" not in screen.raw
        assert answers() == ["right"]
