"""The first track: each table's own rules, and the test that ends it."""

import pytest

from tests.support import (
    answer,
    finish_lesson,
    library,
    opened,
    perform,
    said,
    steps_of_game,
    steps_of_lesson,
)
from tools.bench.lesson_length import TABLES, minutes
from tutor.activities.classroom.standing import standing_in
from tutor.activities.core.actions import (
    AskHint,
    AskWhy,
    Confirm,
    LearnIdea,
    Leave,
    MeldCards,
    OpenLesson,
    PassCard,
    Pick,
    PlayGame,
    PracticeSkill,
    ShowBoard,
    SwitchAutoPass,
    Undo,
)
from tutor.activities.game.setup import GameSetup
from tutor.activities.lessons.course import (
    has_passed_test,
    is_in_first_track,
    lesson_on,
    next_lesson,
    own_lessons,
    stars_of,
)
from tutor.activities.lessons.lesson import LessonRun
from tutor.activities.lessons.map import CourseMap, OpenMore
from tutor.activities.menus.destinations import tallies
from tutor.activities.menus.home import Home
from tutor.activities.menus.welcome import TakeTest, Welcome
from tutor.activities.navigator import Navigator
from tutor.activities.puzzles.quick_drill import QuickDrill
from tutor.activities.puzzles.trainer import Trainer
from tutor.cli.ids import lessons_by_name
from tutor.engine.moves import Pass
from tutor.engine.rules import PRESETS, Rules
from tutor.learner.answers import Logged, Mode, Result
from tutor.learner.progress.checkpoint import fold_log
from tutor.learner.progress.record_of_work import RecordOfWork

EVERY_TABLE = {
    "pack",
    "runs",
    "sets",
    "seven-sota",
    "ace-low",
    "middle-card",
    "discarding",
    "passing",
    "adding",
}
EVERY_TABLE |= {
    "borrowing",
    "rearranging",
    "going-out",
    "empty-hand",
    "draws",
    "matches",
    "real-table",
    "spotting",
}
RELEASED = """the-pack sets runs seven-meets-sota the-middle-card going-out first-round ace-low discarding
passing adding borrowing the-empty-hand rearranging the-cambio forcing being-forced the-longest-run
draws matches three-players on-your-own rule-sets history"""


def path(session):
    return [entry.item for entry in own_lessons(session) if is_in_first_track(entry)]


def sitting(session):
    return Navigator(Home(session), LessonRun(session, library().lesson("built-in", "table-test")))


def at_the_round(session):
    navigator = sitting(session)
    while not navigator.activity.game:
        perform(navigator, steps_of_lesson(navigator.activity))
    return navigator, navigator.activity.game.state


@pytest.mark.parametrize(
    ("table", "more"),
    [
        ("mexican", {"cambio"}),
        ("american", {"forcing", "being-forced", "longest-run"}),
        ("mexican-8", {"cambio", "forcing", "being-forced"}),
        ("every rule", {"cambio", "forcing", "being-forced", "longest-run", "three-players"}),
        ("seven for four", {"cambio", "four-players"}),
        (
            "every rare rule",
            {"cambio", "forcing", "being-forced", "longest-run", "four-players", "spreading", "must-take"},
        ),
    ],
)
def test_the_path_teaches_each_rule_of_the_table_once_and_no_other(open_session, table, more):
    lessons = path(open_session(house_rules=TABLES[table]))
    assert sorted(skill for lesson in lessons for skill in lesson.teaches) == sorted(EVERY_TABLE | more)
    assert sum(minutes(lesson, TABLES[table]) for lesson in lessons) <= 30
    assert [lesson.test for lesson in lessons] == [False] * (len(lessons) - 1) + [True]


def test_a_step_is_only_for_the_tables_that_have_its_rule():
    def steps(name, rules):
        return {step.id for step in library().lesson("built-in", name).item.steps_for(rules)}

    assert steps("a-real-table", Rules(stake=5)) - steps("a-real-table", Rules()) == {"stake"}
    assert steps("the-pack", PRESETS["american"]) - steps("the-pack", Rules()) == {"french-deck"}
    rare = steps("table-test", TABLES["every rare rule"]) - steps("table-test", Rules(forcing=True))
    assert rare == {f"ruling-{name}" for name in ("spread", "take", "count", "dealer", "stake")}
    assert steps("a-real-table", Rules(stock_out="most-melded")) ^ steps("a-real-table", Rules()) == {
        "count",
        "check-draw",
        "draw",
    }


def test_the_path_of_a_table_with_every_rare_rule_can_be_played_through(open_session):
    session = open_session(house_rules=TABLES["every rare rule"])
    for item in path(session):
        navigator = Navigator(Home(session), LessonRun(session, library().lesson("built-in", item.id)))
        finish_lesson(navigator)
    assert has_passed_test(session)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.sweep
def test_every_skill_on_the_progress_page_opens_something_that_tests_it(open_session, table):
    navigator = opened(open_session(house_rules=TABLES[table]), "progress")
    choices = [item.action for item in navigator.view().items if item.meter is not None]
    assert len(choices) > 25
    for choice in choices:
        perform(navigator, [choice])
        match navigator.activity:
            case LessonRun(lesson=lesson, steps=steps):
                tested = [lesson.skill_of(step) for step in steps if step.check]
            case Trainer(question=question):
                tested = [question.skill]
            case activity:
                tested = ["spotting"] * isinstance(activity, QuickDrill)
        assert choice.skill in tested
        navigator.do(Leave())


@pytest.mark.parametrize("preset", ["mexican", "american"])
def test_the_first_lesson_tests_the_deck(open_session, preset):
    finish_lesson(opened(session := open_session(house_rules=PRESETS[preset]), "continue"))
    assert session.progress.skills["pack"].right == 1


def test_a_skill_leads_to_the_lesson_for_the_learners_table(open_session):
    session = open_session(house_rules=Rules(stock_out="most-melded"))
    assert lesson_on(session, "draws").item.id == "a-real-table"
    assert lesson_on(session, "most-melded").item.id == "playing-for-the-count"


def test_no_lesson_accepts_a_meld_without_its_discard():
    assert all(step.discard for entry in library().lessons for step in entry.item.steps)


def test_every_released_lesson_keeps_its_id():
    assert set(RELEASED.split()) <= {entry.item.id for entry in library().lessons}


def test_passing_the_test_first_says_ready_skips_the_path_and_leads_to_a_game(session):
    navigator = sitting(session)
    finish_lesson(navigator)
    assert "Ready for a real table" in said(navigator.view())
    assert next_lesson(session).item.track == "strategy"
    assert navigator.view().items[0].action == PlayGame()
    navigator.do(PlayGame())
    assert isinstance(navigator.activity, GameSetup)


def test_two_missed_rulings_are_named_even_after_a_restart(open_session):
    navigator = sitting(open_session())
    for _ in range(2):
        answer(navigator, right=False)
        answer(navigator)
        navigator.do(Confirm())
    navigator = sitting(session := open_session())
    finish_lesson(navigator)
    assert not has_passed_test(session)
    actions = [item.action for item in navigator.view().items]
    assert actions[:3] == [PracticeSkill("ace-low"), PracticeSkill("middle-card"), PlayGame()]
    assert next_lesson(session).item.id == "the-pack"


def fail_the_test(session):
    navigator = sitting(session)
    for _ in range(2):
        answer(navigator, right=False)
        answer(navigator)
        navigator.do(Confirm())
    finish_lesson(navigator)
    return navigator.view()


def test_a_failed_test_is_not_finished_until_it_is_passed(open_session, clock):
    session = open_session()
    *lessons, test = path(session)
    for lesson in lessons:
        session.log(Logged("built-in", lesson.id, "", Mode.LESSON, Result.FINISHED, clock(), score=3))
    assert fail_the_test(session).stars == 0

    session = open_session()
    page = opened(session, "lessons").view()
    row = page.items[len(lessons)]
    assert (row.action.lesson, row.stars, row.is_next) == (test.id, 0, True)
    assert str(page.status).startswith(f"{len(lessons)} of ")
    assert next_lesson(session).item is test
    navigator = opened(session, "continue")
    assert navigator.activity.lesson is test
    finish_lesson(navigator)
    assert opened(session, "lessons").view().items[len(lessons)].stars == 3
    assert next_lesson(session).item.track == "strategy"


def test_a_failed_test_is_not_done_at_home_or_for_the_teacher(session):
    fail_the_test(session)
    assert str(tallies(session)["lessons"]).startswith("0/")
    record = RecordOfWork(session.store.answers(session.profile.id))
    standing = standing_in(library().lesson("built-in", "table-test"), session.profile, record, Rules())
    assert (standing.is_finished, standing.sign, standing.work.stars) == (False, "~", 0)


def test_after_a_test_that_was_failed_first_thing_continue_opens_the_first_lesson(session):
    fail_the_test(session)
    assert opened(session, "continue").activity.lesson.id == "the-pack"


def test_the_round_of_the_test_has_closed_hands_and_no_help(open_session):
    navigator, game = at_the_round(open_session(auto_pass=True))
    passes = 0
    while game.round.outcome is None:
        view = navigator.view()
        offered = {one.action for one in view.all_offers}
        assert not offered & {AskHint(), AskWhy(), Undo(), ShowBoard(), SwitchAutoPass()}
        assert not view.felt.dead
        assert len(view.felt.others[0].hand) <= 1
        passes += game.phase == "asking" and game.position.legal_moves() == [Pass()]
        perform(navigator, steps_of_game(game))
    assert passes


def test_passing_every_card_and_breaking_a_rule_is_not_ready(session):
    navigator, game = at_the_round(session)
    has_tried = False
    while game.round.outcome is None:
        if game.phase != "asking" or not game.position.middle:
            perform(navigator, steps_of_game(game))
            continue
        if not has_tried and not game.position.take_masks:
            perform(navigator, [Pick(game.position.hand[0]), MeldCards()])
            has_tried = True
        perform(navigator, [PassCard()])
    navigator.do(Confirm())
    assert {"sets", "spotting"} <= set(navigator.activity.missed_skills)
    assert not has_passed_test(session)


def test_someone_who_plays_already_goes_from_the_welcome_to_the_test(session):
    navigator = Navigator(Welcome(Home(session), asks_language=False))
    navigator.do(TakeTest())
    while not isinstance(navigator.activity, LessonRun):
        navigator.do(navigator.view().items[0].action)
    assert navigator.activity.lesson.test


@pytest.mark.parametrize("table", TABLES)
def test_the_map_shows_at_most_25_lessons_and_the_method_takes_under_30_minutes(open_session, table):
    session = open_session(house_rules=TABLES[table])
    *lessons, more = opened(session, "lessons").view().items
    assert len(lessons) == len(own_lessons(session)) <= 25
    assert more.action == OpenMore()
    strategy = [entry.item for entry in own_lessons(session) if entry.item.track == "strategy"]
    assert [one.id for one in strategy[:4]] == ["need", "meld-or-pass", "helps", "safety"]
    assert sum(minutes(lesson, TABLES[table]) for lesson in strategy) < 30


def test_the_close_ups_and_then_the_lessons_of_other_tables_lie_off_the_map(session):
    navigator = opened(session, "lessons")
    navigator.do(OpenMore())
    items = navigator.view().items
    first = next(n for n, item in enumerate(items) if str(item.section) == "Rules of other tables")
    assert {"ace-low", "history"} <= {item.action.lesson for item in items[:first]}
    assert {"forcing", "three-players"} <= {item.action.lesson for item in items[first:]}


def test_a_missed_puzzle_opens_the_close_up_of_its_rule(session):
    navigator = Navigator(Home(session), Trainer(session, Mode.THEME, "ace-low"))
    assert LearnIdea() not in [one.action for one in navigator.view().offers]
    answer(navigator, right=False)
    navigator.do(LearnIdea())
    assert navigator.activity.lesson.id == "ace-low"


MERGED = """dead-cards counting-outs teams-and-loners ways-out best-split four-of-a-kind open-runs
holding-back last-card declining safe-discards what-to-give reading-passes when-to-force
playing-for-a-draw endgames playing-for-the-count"""


def finish(session, name, stars):
    session.log(Logged("built-in", name, "", Mode.LESSON, Result.FINISHED, session.clock(), score=stars))


@pytest.mark.parametrize("name", MERGED.split())
def test_the_stars_of_each_released_strategy_lesson_carry_over(open_session, name):
    finish(open_session(), name, 2)
    session, entry = open_session(), library().lesson("built-in", name)
    items = [item for more in (False, True) for item in CourseMap(session, more).view().items]
    assert [item.action for item in items if item.stars == 2] == [OpenLesson(*entry.id)]
    assert lessons_by_name(library(), formerly=True)[name] is entry


def signs_in_class(session, entries):
    record = fold_log(session.store, session.profile.id, RecordOfWork({}))
    return [standing_in(entry, session.profile, record, session.settings.rules).sign for entry in entries]


def test_a_merged_lesson_is_done_everywhere_once_half_of_its_parts_are_and_nowhere_before(session):
    finish(session, "table-test", 3)
    need, seen = library().lesson("built-in", "need"), []
    for name, stars in zip(need.item.formerly, (3, 1, 1), strict=False):
        finish(session, name, stars)
        counts = str(tallies(session)["lessons"])[0], str(CourseMap(session).view().status)[0]
        seen.append((next_lesson(session).item.id, *counts, *signs_in_class(session, [need])))
    assert seen == [("need", "1", "1", "·"), ("need", "1", "1", "·"), ("meld-or-pass", "2", "2", "3")]


@pytest.mark.parametrize(
    ("rules", "never_offered"),
    [
        (Rules(), ""),
        (PRESETS["american"], "what-to-give"),
        (Rules(must_take=True), "declining endgames"),
        (Rules(stock_out="most-melded"), "playing-for-a-draw"),
    ],
)
def test_whoever_finished_the_released_strategy_track_is_not_sent_back(open_session, rules, never_offered):
    session = open_session(house_rules=rules)
    for name in set(MERGED.split()) - set(never_offered.split()):
        finish(session, name, 2)
    merged = [entry for entry in own_lessons(session) if entry.item.formerly]
    assert [stars_of(session, entry) for entry in merged] == [2] * 5
    assert signs_in_class(session, merged) == ["2"] * 5
