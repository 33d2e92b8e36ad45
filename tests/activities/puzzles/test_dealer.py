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
from tutor.coach.playouts.deliberation import deliberation, is_clear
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


def test_the_tempting_move_is_played_out_before_a_decision_is_dealt(session, few_playouts):
    position, tempting, _ = decisions_on(session, Topic.NEED).activity.question.decision
    thought = deliberation(position)
    assert not list(thought.think(row := thought.ranking().row_of(tempting)))
    assert thought.duel(row).deals > 0
    assert is_clear(thought.duel(row).lead)


def test_need_dealt_in_place_of_a_rare_topic_is_logged_as_need(open_session, monkeypatch):
    monkeypatch.setattr(decisions, "MOST_ROUNDS", 0)
    navigator = decisions_on(open_session(house_rules=FOUR), Topic.FORCING)
    answer(navigator)
    skills = navigator.activity.session.progress.skills
    assert [name for name in Topic if name in skills and skills[name].answered] == [Topic.NEED]


@pytest.mark.parametrize("is_taught", [False, True])
def test_the_columns_are_explained_until_their_lessons_are_done(session, is_taught):
    if is_taught:
        session.log(Logged("built-in", "safety", "", Mode.LESSON, Result.FINISHED, session.clock(), score=3))
    navigator = decisions_on(session, DAILY)
    answer(navigator)
    assert navigator.view().panel.moves
    assert str(navigator.view().banner).startswith("Need: ") != is_taught
