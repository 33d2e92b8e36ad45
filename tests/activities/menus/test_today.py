from random import Random

import pytest

from tests.support import answer, finish_lesson, library, opened, perform, play_round, said
from tutor.activities.core.actions import Confirm, StartMatch
from tutor.activities.lessons.course import lessons_until_taught
from tutor.activities.lessons.lesson import LessonRun
from tutor.activities.menus.home import Home
from tutor.activities.menus.today import PLAN
from tutor.activities.navigator import Navigator
from tutor.activities.puzzles.selection import checks_on, due_skills
from tutor.activities.puzzles.trainer import Trainer
from tutor.activities.review.retry import retry_task, schedule_mistake
from tutor.engine.round import Round, Setup
from tutor.engine.rules import Rules
from tutor.learner.answers import Logged, Mode, Result

DAY = 86_400


def pass_the_test(session):
    finish_lesson(Navigator(Home(session), LessonRun(session, library().lesson("built-in", "table-test"))))


def do_today(session, right=True, most=99):
    navigator, asked = opened(session, "today"), []
    while navigator.activity.question and len(asked) < most:
        asked.append((navigator.activity.part, navigator.activity.question.item))
        if not right:
            miss(navigator)
        answer(navigator)
        perform(navigator, [Confirm()])
    return navigator, asked


def miss(navigator):
    answer(navigator, right=False)


def test_before_any_lesson_it_leads_to_the_first(session):
    navigator = opened(session, "today")
    navigator.do(navigator.view().items[0].action)
    assert navigator.activity.lesson.id == "the-pack"


def test_it_asks_what_is_due_own_mistakes_a_weak_count_and_the_puzzle_of_the_day(session, clock):
    pass_the_test(session)
    navigator = opened(session, "practice")
    navigator.do(StartMatch())
    for _ in range(2):
        play_round(navigator, navigator.activity.state)
        perform(navigator, [Confirm()])
    mark = session.profile.bookmark
    for name in ("need", "helps", "safety"):
        session.log(Logged("built-in", name, "", Mode.LESSON, Result.FINISHED, clock(), score=3))
    miss(Navigator(Trainer(session, Mode.THEME, "borrowing")))
    session.bookmark(mark)
    clock.now += DAY
    navigator, asked = do_today(session)
    assert [part for part, _ in asked] == ["due", "puzzle", "mistake", "mistake", "topic", "daily"]
    assert len(set(asked)) == len(PLAN)
    assert "6 of 6 without a miss. You have practiced on 2 days." in said(navigator.view())
    assert session.profile.bookmark == mark


def test_it_goes_on_after_a_restart_and_starts_afresh_each_day(open_session, clock):
    pass_the_test(open_session())
    dailies = set()
    for _ in range(3):
        first, rest = do_today(open_session(), most=2)[1], do_today(open_session())[1]
        assert len(first + rest) == len(PLAN)
        assert not do_today(open_session())[1]
        dailies.add(rest[-1])
        clock.now += DAY
    assert len(dailies) == 3


def test_a_day_of_misses_is_not_counted_out(session):
    finish_lesson(opened(session, "continue"))
    navigator, asked = do_today(session, right=False)
    assert "daily" not in dict(asked)
    assert "You worked through 6 positions" in said(navigator.view())


def test_days_without_a_miss_raise_the_level_of_its_puzzles(open_session, clock):
    pass_the_test(open_session())
    ratings = [open_session().progress.rating.value]
    for _ in range(2):
        do_today(open_session())
        ratings.append(open_session().progress.rating.value)
        clock.now += DAY
    assert ratings[0] + 100 < ratings[1] < ratings[2]


def test_leaving_and_restarting_gives_the_same_question(open_session):
    pass_the_test(open_session())
    for seed in range(2, 1 + len(PLAN)):
        navigator, _ = do_today(open_session(), most=1)
        assert opened(open_session(seed=seed), "today").view() == navigator.view()


@pytest.mark.parametrize("rules", [Rules(), Rules(deal=7, players=4), Rules(players=4, must_take=True)])
@pytest.mark.sweep
def test_after_the_test_it_asks_nothing_for_beginners_untaught_or_by_other_rules(open_session, rules):
    session = open_session(house_rules=rules)
    session.log(Logged("built-in", "table-test", "", Mode.LESSON, Result.FINISHED, session.clock(), score=3))
    navigator = opened(session, "today")
    for _ in PLAN:
        today = navigator.activity
        assert today.part == "daily" or today.question.difficulty >= 950
        assert today.part == "daily" or not lessons_until_taught(session)[today.question.skill]
        assert not navigator.view().banner
        assert today.drill.exercise.position.rules.players == rules.players
        answer(navigator)
        perform(navigator, [Confirm()])


@pytest.mark.parametrize("other", [{"cambio": False}, {"longest_run": 8}])
def test_a_mistake_made_by_other_rules_comes_back_only_on_request(open_session, clock, other):
    session = open_session(house_rules=Rules(**other))
    position = Round.start(Setup.deal(Rules(), Random(1))).position()
    schedule_mistake(session, position)
    clock.now += 3 * DAY
    assert due_skills(session) == []
    session.change(other_tables=True)
    assert len(due_skills(session)) == 1
    assert retry_task(session, position).differences == tuple(other)


def test_a_check_by_other_rules_comes_back_only_on_request(open_session):
    session = open_session(house_rules=Rules(players=4, deal=7))
    assert not any(one.task(session).differences for one in checks_on(session, "rule-sets"))
    session.change(other_tables=True)
    assert any(one.task(session).differences for one in checks_on(session, "rule-sets"))
