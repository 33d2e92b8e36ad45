"""Real decisions, dealt for any table before they are wanted."""

import pytest

from tests.support import answer, opened, perform, said, steps_of_answer
from tutor.activities.core.actions import Confirm, Train
from tutor.activities.menus.home import Home
from tutor.activities.navigator import Navigator
from tutor.activities.puzzles.dealer import DAILY, dealing
from tutor.activities.puzzles.trainer import Trainer
from tutor.coach.advice import MARKED, assess
from tutor.coach.method import Topic, topic_of
from tutor.engine.rules import Rules
from tutor.learner.answers import Logged, Mode, Result
from tutor.selfplay import decisions

FOUR = Rules(deal=7, players=4, forcing=True)


def decisions_on(session, theme=""):
    navigator = Navigator(Home(session), Trainer(session, Mode.DECISION, theme))
    navigator.settle()
    return navigator


@pytest.mark.parametrize("topic", Topic)
def test_the_count_of_its_topic_separates_the_right_move_from_the_tempting_one(open_session, topic):
    navigator = decisions_on(open_session(house_rules=FOUR), topic)
    drill = navigator.activity.drill
    position, tempting = drill.exercise.position, drill.exercise.tempting
    graded = assess(position, tempting)
    assert (graded.mark in MARKED, topic_of(graded.why.reason)) == (True, topic)
    assert (position.rules.players, position.rules.deal, navigator.view().banner.spans) == (4, 7, ())
    assert not any(one.holds for one in position.opponents)
    perform(navigator, steps_of_answer(drill, tempting))
    best, own = navigator.view().panel.moves
    assert (best.is_best, "(yours)" in str(own.label), drill.misses) == (True, True, 1)
    answer(navigator)
    assert (navigator.view().panel.tone, len(navigator.view().panel.moves)) == ("right", 2)


def test_the_next_ones_are_dealt_in_the_background_and_kept_for_the_next_run(open_session, monkeypatch):
    session = open_session()
    navigator = Navigator(Home(session))
    navigator.settle()
    assert navigator.background_work() is None
    session.log(Logged("built-in", "table-test", "", Mode.LESSON, Result.FINISHED, session.clock(), score=3))
    assert list(navigator.background_work())
    dealing.cache_clear()
    monkeypatch.delattr(decisions, "Round")
    for theme in (DAILY, Topic.NEED, Topic.HELPS, Topic.SAFETY):
        trainer = Trainer(open_session(), Mode.DECISION, theme)
        assert trainer.question is not None
    navigator = Navigator(trainer)
    first = trainer.question.decision
    answer(navigator)
    navigator.do(Confirm())
    assert trainer.question.decision not in (None, first)


def test_one_that_is_not_ready_says_so_and_can_be_left(session):
    navigator = Navigator(Home(session), Trainer(session, Mode.DECISION))
    assert "Dealing" in said(navigator.view())
    navigator.do(navigator.view().items[0].action)
    assert isinstance(navigator.activity, Home)


def test_the_puzzle_of_the_day_is_in_the_menu_is_everyones_and_is_rated_once(open_session):
    session, met = open_session(), []
    for name in ("", "", "Beto"):
        if name:
            assert len(session.progress.ratings) == 1
            session.add_learner(name)
        navigator = opened(session, "puzzles")
        assert Train(Mode.DECISION, DAILY) in [item.action for item in navigator.view().items]
        perform(navigator, [Train(Mode.DECISION, DAILY)])
        met.append(navigator.activity.question.decision)
        answer(navigator)
        perform(navigator, [Confirm()])
        assert "tomorrow" in said(navigator.view())
    assert len(set(met)) == 1
