"""Whole tasks, by touch on a phone and by mouse on a laptop. Every view on the way is checked."""

import re
from random import Random

import pytest

from tests.support import card, library, steps_of_answer, steps_of_game, steps_of_lesson
from tests.tui import gallery
from tutor.activities.analysis.editor import OpenPlace
from tutor.activities.analysis.sketch import MIDDLE
from tutor.activities.core.actions import (
    Back,
    Confirm,
    EditPosition,
    Later,
    NextChoice,
    OpenMenu,
    Pick,
    ShowDetails,
    ShowReview,
    StartMatch,
)
from tutor.activities.lessons.lesson import LessonRun
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.trainer import Trainer
from tutor.content.exercises.kinds.registry import KINDS
from tutor.engine.rules import Rules
from tutor.learner.answers import Mode

both = pytest.mark.parametrize(("device", "language"), [("phone", "es"), ("laptop", "en")])


def take(tab, actions):
    for action in actions:
        # Where a key acts on the card under the cursor, a finger picks the card first.
        has_card = isinstance(action, Confirm) and action.card
        for one in (Pick(action.card), Confirm()) if has_card else (action,):
            tab.do(one)
            assert tab.faults() == []


def top(tab):
    tab.rest()
    return tab.visit.navigator.activity


@both
def test_a_lesson_from_the_home_screen_to_its_stars(show, device, language):
    tab = show(device, gallery.home, language)
    tab.do(OpenMenu("continue"))
    while isinstance(lesson := top(tab), LessonRun):
        take(tab, steps_of_lesson(lesson))
    assert tab.page.locator(".hero .earned").count() == 3


def one_of(kind):
    def reach(session):
        if puzzle := next((entry for entry in library().puzzles if entry.item.ask == kind), None):
            (trainer := Trainer(session, Mode.RATED)).pose(selection.question_of(session, puzzle))
            return gallery.over_home(session, trainer)
        return gallery.lesson_at(session, "need", "idea")

    return reach


@both
@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_exercise_is_answered(show, device, language, kind):
    tab = show(device, one_of(kind), language)
    drill = top(tab).drill
    while top(tab).drill is drill and not drill.is_solved:
        take(tab, steps_of_answer(drill, drill.exercise.accepted[0]))
    assert (drill.task.step.ask, drill.state) == (kind, "right")


@both
def test_a_round_of_four_and_its_review(show, device, language):
    rules = Rules(players=4, deal=7, forcing=True, spreading=True, rounds=1)
    settings = {"house_rules": rules, "open_hands": False, "auto_pass": True, "reduced_motion": True}
    tab = show(device, lambda session: gallery.home(session, "practice"), language, **settings)
    tab.do(StartMatch())
    while (game := top(tab).state).round.outcome is None:
        take(tab, steps_of_game(game))
    take(tab, [ShowReview()])
    assert tab.page.locator(".chart polyline").is_visible()
    take(tab, [tab.visit.navigator.view().items[1].action, Later(), NextChoice()])
    assert tab.page.locator(".chart circle").count() == 1


@both
def test_the_board_is_set_up_and_asked_for_its_best_move(show, device, language):
    tab = show(device, gallery.board, language)
    take(tab, [EditPosition(), OpenPlace(MIDDLE), Pick(card("4b")), Back(), ShowDetails()])
    assert tab.page.locator(".link .label").get_by_role("img", name=re.compile("4 .. bastos")).count()


def test_a_hand_of_ten_and_a_table_of_four_fit_a_phone(show):
    for rules in ({"players": 3, "deal": 10}, {"players": 4, "deal": 9, "forcing": True, "stake": 10}):
        tab = show("phone", lambda session, rules=rules: gallery.game(session, rules, 3, 0), "es")
        assert (tab.page.locator(".hand button").count(), tab.faults()) == (rules["deal"], [])


def test_cards_take_the_room_that_the_words_leave(show):
    tab = show("phone", lambda session: gallery.home(session, "continue"), "es")
    first, last = (tab.page.locator(".hand .card").nth(place) for place in (0, -1))
    small = first.bounding_box()
    assert small["y"] + small["height"] <= last.bounding_box()["y"]
    tab.page.set_viewport_size({"width": 390, "height": 844})
    tab.until(lambda: first.bounding_box()["width"] >= 70)
    assert tab.faults() == []


def test_the_newest_line_of_a_rehearsal_is_in_sight(show):
    tab = show("phone", gallery.SCREENS["night"], "es")
    tab.page.set_viewport_size({"width": 360, "height": 500})
    tab.until("document.body.matches('.clipped')")
    box, told = (tab.page.locator(part).bounding_box() for part in (".coach", ".newest"))
    assert told["y"] < box["y"] < told["y"] + told["height"] <= box["y"] + box["height"]


@both
@pytest.mark.parametrize("start", ["home", "four-seats", "night", "board", "puzzles"])
def test_a_monkey_finds_nothing_too_small_or_too_wide(show, device, language, start):
    tab, random = show(device, gallery.SCREENS[start], language, reduced_motion=True), Random(start)
    for _ in range(30):
        tab.rest()
        buttons = tab.page.locator("[data-tap]:visible").filter(has_not_text=re.compile("Quit|Salir"))
        tab.touch(buttons.nth(random.randrange(buttons.count())))
        assert tab.faults() == []
