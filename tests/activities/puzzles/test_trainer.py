import pytest

from tests.support import answer, library, perform, said
from tutor.activities.core.actions import AskHint, Back, Confirm, OpenMenu
from tutor.activities.core.views import Page
from tutor.activities.menus.home import Home
from tutor.activities.navigator import Navigator
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.menu import PuzzleMenu
from tutor.activities.puzzles.own_puzzles import own_puzzles
from tutor.activities.puzzles.single import SinglePuzzle
from tutor.activities.puzzles.trainer import Trainer
from tutor.content.schema.lesson_file import ASKS
from tutor.engine.rules import PRESETS, Rules
from tutor.learner.answers import Mode

HOUR = 3600


def solving(session, mode=Mode.RATED, theme=""):
    navigator = Navigator(Home(session))
    navigator.stack.append(Trainer(session, mode, theme))
    navigator.settle()
    return navigator


def solve(navigator, right=True):
    if not right:
        answer(navigator, right=False)
    answer(navigator)
    perform(navigator, [Confirm()])


@pytest.mark.parametrize("ask", ASKS)
def test_each_kind_says_why_an_answer_is_wrong_and_takes_another_try(session, ask):
    for entry in [entry for entry in library().puzzles if entry.item.ask == ask][::7]:
        navigator = solving(session, Mode.THEME, entry.item.theme)
        navigator.activity.pose(selection.question_of(session, entry))
        answer(navigator, right=False)
        assert navigator.view().panel.tone == "wrong"
        assert navigator.view().panel.paragraphs[0]
        answer(navigator)
        assert navigator.view().panel.tone == "right"


def test_the_first_puzzle_is_6_7_sota(session):
    assert [one.rank for one in solving(session).view().felt.groups[0]] == [6, 7, 10]


def test_the_rating_follows_first_tries_only_and_survives_a_restart(open_session):
    session = open_session()
    navigator = solving(session)
    assert "Est." in str(navigator.view().status)
    solve(navigator)
    solve(navigator, right=False)
    perform(navigator, [AskHint()])
    solve(navigator)
    first, second = session.progress.ratings
    assert second < first > 500
    assert open_session().progress.ratings == [first, second]


@pytest.mark.parametrize("preset", PRESETS)
def test_rated_puzzles_get_harder_and_keep_to_the_learners_rules(open_session, preset):
    navigator = solving(open_session(house_rules=PRESETS[preset]))
    met = []
    for _ in range(25):
        met.append(navigator.activity.question)
        assert (
            navigator.activity.drill.task.rules.deal == PRESETS[preset].deal or met[-1].step.ask == "is-meld"
        )
        solve(navigator)
    assert len({question.item for question in met}) == 25
    assert met[-1].difficulty > met[0].difficulty + 500


def test_a_newcomers_first_puzzles_keep_to_the_early_lessons(session):
    early = {skill for entry in library().lessons[:12] for skill in entry.item.teaches}
    navigator = solving(session)
    for number in range(8):
        assert navigator.activity.question.skill in early
        assert not navigator.view().banner
        solve(navigator, right=number % 2 == 0)


def test_a_streak_has_no_hints_survives_a_restart_and_ends_at_the_first_miss(open_session):
    navigator = solving(open_session(), Mode.STREAK)
    assert "hint" not in [one.action.name for one in navigator.view().offers]
    solve(navigator)
    solve(navigator)
    navigator = solving(open_session(), Mode.STREAK)
    solve(navigator)
    solve(navigator, right=False)
    assert "3 in a row" in said(navigator.view())
    navigator.do(navigator.view().items[0].action)
    assert str(navigator.view().status) == "Streak 0 · best 3"


@pytest.mark.parametrize("mode", [Mode.STREAK, Mode.RATED, Mode.DECISION, Mode.THEME])
def test_leaving_and_restarting_gives_the_same_puzzle(open_session, mode):
    theme = "borrowing" if mode is Mode.THEME else ""
    navigator = solving(open_session(), mode, theme)
    for seed in range(2, 5):
        solve(navigator)
        shown = navigator.view()
        navigator.do(Back())
        assert solving(navigator.activity.session, mode, theme).view() == shown
        navigator = solving(open_session(seed=seed), mode, theme)
        assert navigator.view() == shown


def test_a_refresher_is_the_same_after_a_restart(open_session, clock):
    solve(solving(open_session(), Mode.THEME, "borrowing"), right=False)
    clock.now += HOUR
    first, *later = (solving(open_session(seed=seed), Mode.REFRESHER).view() for seed in range(4))
    assert str(first.panel.heading) == "REVIEW"
    assert later == [first] * 3


def test_puzzles_solved_elsewhere_do_not_change_the_one_that_waits_in_a_streak(session):
    for _ in range(6):
        solve(streak := solving(session, Mode.STREAK))
        waiting = streak.activity.question
        for theme in ("sets", waiting.skill):
            other = next(
                entry
                for entry in own_puzzles(session, theme)
                if entry.item.id != waiting.item and not session.progress.met[entry.id]
            )
            answer(Navigator(SinglePuzzle(session, other)))
            assert solving(session, Mode.STREAK).activity.question == waiting


def test_a_missed_skill_comes_back_as_a_review_on_fresh_cards_and_then_less_often(session, clock):
    navigator = solving(session, Mode.THEME, "borrowing")
    missed = navigator.activity.question
    solve(navigator, right=False)
    assert selection.due_skills(session) == []
    waits = []
    for _ in range(4):
        clock.now = session.progress.schedule.due["borrowing"]
        navigator = solving(session)
        assert str(navigator.view().panel.heading) == "REVIEW"
        assert navigator.activity.question.skill == "borrowing"
        assert navigator.activity.question.item != missed.item
        solve(navigator)
        assert str(navigator.view().panel.heading) == "PUZZLE"
        waits.append(session.progress.schedule.due["borrowing"] - clock.now)
    assert HOUR < waits[0] < waits[1] < waits[2] < waits[3]


def test_every_skill_of_the_course_can_be_reviewed(session):
    for entry in (one for one in library().lessons if one.item.applies_to(Rules())):
        for step in entry.item.steps_for(Rules()):
            if step.check:
                assert selection.refresher_of(session, step.skill or entry.item.teaches[0])


def test_with_nothing_due_a_review_says_so(session):
    view = solving(session, Mode.REFRESHER).view()
    assert isinstance(view, Page)
    assert "Nothing is due" in said(view)


def test_progress_shows_mastery_the_rating_and_what_to_do_next(session, clock):
    navigator = solving(session)
    solve(navigator)
    solve(navigator, right=False)
    clock.now += HOUR
    navigator = Navigator(Home(session))
    navigator.do(OpenMenu("progress"))
    page = navigator.view()
    assert len(page.chart.values) == 3
    assert str(page.items[1].label) == "Review 1 skill"
    assert sorted(item.meter for item in page.items if item.meter) == [pytest.approx(0.3)]
    navigator.do(page.items[1].action)
    assert navigator.activity.is_refresher


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("misses", [0, 2, 1])
def test_under_a_quarter_of_the_first_twenty_ask_about_legality(open_session, preset, misses):
    navigator, rulings = solving(open_session(house_rules=PRESETS[preset])), 0
    for number in range(20):
        rulings += navigator.activity.question.step.asks_legality
        solve(navigator, right=not misses or bool(number % misses))
    assert rulings < 5


def test_every_theme_on_offer_has_six_puzzles(session):
    themes = [item.action.theme for item in PuzzleMenu(session).view().items if "/" in str(item.value)]
    assert len(themes) >= 20
    assert min(len(own_puzzles(session, theme)) for theme in themes) >= 6


def test_a_miss_shows_at_once_that_the_streak_has_ended(session):
    navigator = solving(session, Mode.STREAK)
    solve(navigator)
    answer(navigator, right=False)
    assert str(navigator.view().status) == "Ended at 1 · best 1"
    assert "ends the streak" in str(navigator.view().banner)


def test_a_hint_counts_across_a_restart(open_session):
    perform(solving(open_session()), [AskHint()])
    solve(solving(session := open_session()))
    assert session.progress.ratings == []
    assert session.store.answers(session.profile.id)[-1].helped
    assert not session.progress.hinted


def test_a_rare_rule_is_kept_in_the_puzzles_that_are_chosen(open_session):
    rules = Rules(spreading=True, must_take=True, stock_out="most-melded")
    session = open_session(house_rules=rules)
    for theme in ("", "passing", "borrowing", "outs", "must-take"):
        question = selection.best_suited(session, own_puzzles(session, theme), 900)
        assert question.task(session).differences == (), theme


TABLES = [Rules(deal=7, players=4), Rules(players=4), Rules(deal=8, players=3), Rules(forcing=True)]


@pytest.mark.parametrize("rules", TABLES)
def test_no_puzzle_uses_other_rules_and_every_table_has_many(open_session, rules):
    session = open_session(house_rules=rules)
    assert len(own_puzzles(session)) >= 200
    navigator = solving(session)
    for number in range(20):
        task = navigator.activity.drill.task
        assert not navigator.view().banner
        assert task.exercise.position is None or task.rules.differences(rules) in ((), ("cambio",))
        solve(navigator, right=bool(number % 5))


def test_the_puzzles_of_other_tables_come_only_to_those_who_ask(session):
    assert not own_puzzles(session, "forcing")
    navigator = Navigator(PuzzleMenu(session))
    navigator.do(navigator.view().items[-1].action)
    assert "forcing" in str(solving(session, Mode.THEME, "forcing").view().banner)
