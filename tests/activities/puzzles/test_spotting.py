from itertools import islice
from random import Random

import pytest

from tests.plain.talk import Talk
from tests.support import said
from tutor.activities.core.actions import Confirm, MeldCards, PassCard
from tutor.activities.navigator import Navigator
from tutor.activities.puzzles.spotting import CARDS, SECONDS, Spotting, best_score
from tutor.activities.puzzles.spotting_cards import turned_cards
from tutor.engine.rules import PRESETS


def spot(navigator, right=True):
    navigator.do(MeldCards() if bool(navigator.activity.position.take_masks) == right else PassCard())


@pytest.mark.parametrize("preset", PRESETS)
def test_the_cards_are_possible_and_cannot_be_guessed(preset):
    positions = list(islice(turned_cards(PRESETS[preset], Random(1), with_melds=True), 100))
    for position in positions:
        position.check()
    assert 30 <= sum(bool(one.take_masks) for one in positions) <= 55
    assert any(one.melds for one in positions)


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_miss_is_explained_and_waits_and_the_drill_ends_with_a_count(open_session, language):
    navigator = Navigator(Spotting(open_session(language), timed=False))
    for number in range(CARDS):
        position = navigator.activity.position
        assert not position.melds
        spot(navigator, right=number % 2)
        if not number % 2:
            assert bool(navigator.view().felt.shelf) == bool(position.take_masks)
            assert navigator.view().voice.names.name(position.middle) in said(navigator.view())
            spot(navigator)
            assert navigator.activity.position is position
            navigator.do(Confirm())
    assert "10 " in said(navigator.view())
    assert navigator.view().items


def test_the_clock_starts_at_the_first_answer_and_a_miss_costs_a_point(open_session, clock):
    navigator = Navigator(Spotting(open_session(), timed=True))
    clock.now += 2 * SECONDS
    for right in (True, True, True, True, False):
        spot(navigator, right)
    assert navigator.view().ticks
    clock.now += SECONDS
    navigator.do(Confirm())
    spot(navigator)
    assert "4 of 5 right" in said(navigator.view())
    assert best_score(open_session().progress) == 3


def test_plain_mode_reads_a_hand_once_and_then_each_card(session):
    talk = Talk(Spotting(session, timed=False))
    reply = talk("meld" if talk.navigator.activity.position.take_masks else "pass")
    assert "Right" in reply
    assert "Does the" in reply
    assert "Your hand" not in reply
