from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from tests.plain.talk import Talk
from tests.support import said
from tutor.activities.core.actions import Confirm, MeldCards, PassCard
from tutor.activities.lessons.drill import ChooseOption
from tutor.activities.navigator import Navigator
from tutor.activities.puzzles.quick_drill import SECONDS, QuickDrill, best_score
from tutor.activities.puzzles.quick_questions import questions
from tutor.activities.puzzles.spotting import turned_cards
from tutor.coach.method import Topic
from tutor.content.exercises.exercise import every_move, position_after
from tutor.engine.cards import cards_in
from tutor.engine.rules import PRESETS, Rules
from tutor.words.wrap import BOX_LINES, height


def spot(navigator, right=True):
    navigator.do(
        MeldCards() if bool(navigator.activity.exercise.position.take_masks) == right else PassCard()
    )


@pytest.mark.parametrize("preset", PRESETS)
def test_the_cards_are_possible_and_cannot_be_guessed(preset):
    positions = [one.position for one in islice(turned_cards(PRESETS[preset], Random(1), True), 100)]
    for position in positions:
        position.check()
    assert 30 <= sum(bool(one.take_masks) for one in positions) <= 55
    assert any(one.melds for one in positions)


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_miss_is_explained_and_waits_and_the_drill_ends_with_a_count(open_session, language):
    navigator = Navigator(QuickDrill(open_session(language), "spotting", timed=False))
    for number in range(20):
        position = navigator.activity.exercise.position
        assert not position.melds
        spot(navigator, right=number % 2)
        if not number % 2:
            assert bool(navigator.view().felt.shelf) == bool(position.take_masks)
            assert navigator.view().voice.names.name(position.middle) in said(navigator.view())
            spot(navigator)
            assert navigator.activity.exercise.position is position
            navigator.do(Confirm())
    assert "10 " in said(navigator.view())
    assert navigator.view().items


def test_the_clock_starts_at_the_first_answer_and_a_miss_takes_one_off(open_session, clock):
    navigator = Navigator(QuickDrill(open_session(), "spotting", timed=True))
    clock.now += 2 * SECONDS
    for right in (True, True, True, True, False):
        spot(navigator, right)
    assert navigator.view().ticks
    clock.now += SECONDS
    navigator.do(Confirm())
    spot(navigator)
    assert "4 of 5 right" in said(navigator.view())
    assert [best_score(open_session().progress, skill) for skill in ("spotting", "helps")] == [3, 0]


def test_plain_mode_reads_a_hand_once_and_then_each_card(session):
    talk = Talk(QuickDrill(session, "spotting", timed=False))
    reply = talk("meld" if talk.navigator.activity.exercise.position.take_masks else "pass")
    assert "Right" in reply
    assert "Does the" in reply
    assert "Your hand" not in reply


@pytest.mark.parametrize(
    ("language", "rules"), [("en", Rules(forcing=True)), ("es", Rules(deal=7, players=4, forcing=True))]
)
@pytest.mark.parametrize("topic", Topic)
def test_each_count_is_drilled_at_the_learners_table(open_session, topic, language, rules):
    session = open_session(language, house_rules=rules)
    navigator, answers = Navigator(QuickDrill(session, topic, timed=False)), set()
    for number in range(10):
        exercise, panel = navigator.activity.exercise, navigator.view().panel
        exercise.position.check()
        assert exercise.position.rules == rules
        assert height(panel.paragraphs, [one.label for one in panel.options]) <= BOX_LINES
        (right,) = exercise.accepted
        answers.add(exercise.candidates().index(right))
        navigator.do(ChooseOption(right if number % 2 else next(iter({*exercise.candidates()} - {right}))))
        if not number % 2:
            assert navigator.view().panel.tone == "wrong"
            navigator.do(Confirm())
    assert len(answers) > 1
    assert (session.progress.skills[topic].answered, session.progress.skills[topic].right) == (10, 5)


@pytest.mark.parametrize("topic", [Topic.NEED, Topic.HELPS])
def test_the_right_answer_is_what_brute_force_counts(topic):
    """With one or two cards to go, every order in which they could come is tried."""
    near = (one for one in questions(topic, Rules(deal=7), Random(2)) if len(one.missing) <= 2)
    for asked in islice(near, 8):
        position = asked.position
        nearer = [
            card
            for card in cards_in(position.live_mask)
            if (offer := replace(position, middle=card)).goes_out()
            or (
                not position.outs()
                and any(position_after(offer, move).outs() for move in every_move(offer)[1:])
            )
        ]
        assert asked.count == (len(nearer) if topic is Topic.HELPS else 1 if position.outs() else 2)
