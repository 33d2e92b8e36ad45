import csv
import io
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from tests.authoring.files import TAKE, write
from tests.authoring.files import lesson as lesson_file
from tests.plain.talk import Talk
from tests.support import finish_lesson, library, perform, said, steps_of_answer, steps_of_lesson
from tutor.activities.classroom.overview import (
    ClassPage,
    OpenColumns,
    OpenMissed,
    OpenPupil,
    OpenStuck,
    SaveReport,
)
from tutor.activities.classroom.printout import class_html
from tutor.activities.classroom.report import Reporter, tell_place
from tutor.activities.classroom.spreadsheet import learners_csv, questions_csv
from tutor.activities.classroom.standing import standing_in
from tutor.activities.classroom.wording import PosedStep
from tutor.activities.core.actions import AskHint, Confirm, Leave, Skip
from tutor.activities.lessons.lesson import LessonRun
from tutor.activities.navigator import Navigator
from tutor.authoring.installed import installed_library
from tutor.content.exercises.suit_swap import swapped
from tutor.content.exercises.task import set_task
from tutor.content.exercises.wrong_answer import write_given
from tutor.engine.rules import Rules
from tutor.learner.answers import Logged
from tutor.learner.progress.checkpoint import fold_log
from tutor.learner.progress.record_of_work import RecordOfWork
from tutor.learner.settings import Settings
from tutor.learner.storage.pins import set_pin
from tutor.learner.storage.served_packs import keep_served
from tutor.tui.app import TutorApp
from tutor.words import Voice


def join(session, name):
    session.use(session.store.add_profile(name, Settings(welcomed=True)))
    return Navigator(LessonRun(session, session.library.lessons[1]))


def miss(navigator):
    """Goes on to the next step that can be missed, and misses it."""
    lesson = navigator.activity
    while not lesson.drill.misses:
        assert navigator.activity is lesson
        exercise = lesson.drill.exercise
        verdicts = ((one, exercise.judge(one)) for one in exercise.candidates())
        wrong = [one for one, verdict in verdicts if verdict.counts and not verdict.right]
        is_open = wrong and not lesson.drill.is_solved
        perform(navigator, steps_of_answer(lesson.drill, wrong[0]) if is_open else steps_of_lesson(lesson))


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def looked_at(page):
    navigator = Navigator(page)
    navigator.finish(job := navigator.job(), job.work())
    return navigator


@pytest.fixture
def group(session):
    """One who never came, one who finished, and two who are stuck on one step."""
    finish_lesson(join(session, "Ana"))
    miss(navigator := join(session, "Beto"))
    perform(navigator, [AskHint()])
    miss(navigator := join(session, "Mesa"))
    return session


def test_each_learner_has_stars_a_place_and_hints(group):
    ana, beto, nobody, _ = rows_of(learners_csv(Reporter(group).read()))
    first = list(ana)[9]
    assert [row[first] for row in (ana, beto, nobody)] == ["3", "stuck", ""]
    assert (beto["stuck"], beto["hints"], beto["misses"]) == ("1", "1", "1")
    assert beto["place"].startswith(f"Stuck in {first}, at step")
    assert (nobody["place"], nobody["last_answered"]) == ("Has not begun.", "")
    (question,) = rows_of(questions_csv(Reporter(group).read()))
    assert [question[key] for key in ("missed_by", "tried_by", "given_by")] == ["2", "3", "2"]
    assert question["commonest_wrong_answer"] == beto["wrong_answer"] != ""


def test_someone_who_missed_three_steps_and_gave_up_is_stuck(session):
    lesson = max(session.library.lessons, key=lambda entry: len(entry.item.steps_for(Rules())))
    for step in lesson.item.steps_for(Rules())[:3]:
        for result in ("wrong", "shown"):
            session.log(Logged(*lesson.id, step.id, "lesson", result, session.clock()))
    (pupil,) = Reporter(session).read().pupils
    assert pupil.is_stuck
    assert str(pupil.place).startswith("Gave up on step 3 of")
    session.log(Logged(*lesson.id, lesson.item.steps_for(Rules())[3].id, "lesson", "right", session.clock()))
    assert "Stuck in" in str(Reporter(session).read().pupils[0].place)


def test_the_view_follows_another_window(open_session):
    navigator = looked_at(ClassPage(Reporter(open_session())))
    miss(lesson := join(open_session(), "Beto"))
    stages = {
        "Stuck in": lambda: perform(lesson, [Skip(), Confirm()]),
        "Gave up on": lambda: perform(lesson, steps_of_lesson(lesson.activity)),
        "In ": lambda: None,
    }
    for (place, go_on), sign in zip(stages.items(), "!!~", strict=True):
        navigator.finish(job := navigator.job(), job.work())
        assert job.pause
        row = navigator.view().items[5]
        assert (row.marks[1], str(row.detail[0])[: len(place)]) == (sign, place)
        go_on()


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_page_has_words_and_the_files_are_saved(group, home, language):
    group.language = language
    navigator = looked_at(ClassPage(Reporter(group)))
    for action in (OpenStuck(), OpenMissed(), OpenColumns(), OpenPupil(3)):
        navigator.do(action)
        assert "Beto" in f"{navigator.view().title} {said(navigator.view())}"
        navigator.do(Leave())
    for form in ("page", "sheet", "page"):
        navigator.do(SaveReport(form))
    assert sorted(path.suffix for path in (home / "exports").iterdir()) == [".html", ".xlsx"]


def test_someone_who_takes_a_lesson_again_is_in_it_and_keeps_their_stars(session):
    finish_lesson(join(session, "Ana"))
    miss(Navigator(LessonRun(session, session.library.lessons[1])))
    ana = next(one for one in Reporter(session).read().pupils if str(one.name) == "Ana")
    assert (str(ana.place)[:8], ana.finished, ana.standings[1].work.stars) == ("Stuck in", 1, 3)
    assert "Hand: " in str(ana.question)


def test_plain_mode_says_where_each_is_and_opens_a_learner_by_name(group):
    talk = Talk(ClassPage(Reporter(group)))
    assert "Beto: Stuck in" in talk.transcript
    assert "Stuck: Beto, Mesa." in said(looked_at(ClassPage(Reporter(group))).view())
    assert "Answered:" in talk("mesa")


def test_names_stay_text(session):
    names = ["<script>x</script>", "=1+1", "@SUM(A1)", "-2 and more", "[b]Lu", 'a",=b', "<the 7o>", "1/2"]
    names += ["x;=1+1;", 'y; "@A1']
    for name in names:
        miss(join(session, name))
    report, tags, texts = Reporter(session).read(), set(), set()
    parser = HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), texts.add
    parser.feed(class_html(report))
    assert set(names) <= texts
    assert not tags & {"script", "link", "img", "a", "the"}
    rows = rows_of(learners_csv(report))
    assert {row["learner"].removeprefix("'") for row in rows} >= set(names)
    cells = [cell for row in rows + rows_of(questions_csv(report)) for cell in row.values()]
    cells += (
        cell for row in csv.reader(io.StringIO(questions_csv(report).decode()), delimiter=";") for cell in row
    )
    assert not [cell for cell in cells if cell.lstrip(' "').startswith(("=", "+", "-", "@", "1/"))]


def test_a_packs_lessons_and_puzzles_come_first_in_its_order(open_session, tmp_path):
    (pack := tmp_path / "week").mkdir()
    (pack / "pack.yaml").write_text("id: week-1\norder: [second, first]\n")
    puzzle = "  - {id: %s, theme: runs, ask: is-meld, cards: 5c 6c 7c}\n"
    (pack / "two.yaml").write_text("format: 1\npuzzles:\n" + puzzle % "first" + puzzle % "second")
    session = open_session(content=installed_library([pack]))
    session.log(Logged("week-1", "first", "first", "theme", "wrong", 1.0, given="option:no"))
    session.log(Logged("week-1", "second", "second", "theme", "right", 2.0))
    report = Reporter(session).read()
    assert [str(title) for title in report.titles[:2]] == ["second (puzzle)", "first (puzzle)"]
    assert [one.sign for one in report.pupils[0].standings[:3]] == ["+", "!", "·"]
    assert str(report.missed[0].commonest) == "No"
    assert [(str(title), count) for title, count in report.sections] == [
        ("week", 2),
        ("Tutor's lessons", len(library().lessons)),
    ]


@pytest.mark.parametrize(
    ("results", "state"),
    [
        (["part"], "begun"),
        (["part", "wrong"], "stuck"),
        (["hinted"], "stuck"),
        (["shown"], "stuck"),
        (["wrong", "right"], "corrected"),
        (["hinted", "right"], "solved"),
    ],
)
def test_a_puzzle_is_solved_when_the_learners_own_list_says_so(open_session, results, state):
    entry = replace(library().puzzles[0], pack="week")
    session = open_session()
    for number, result in enumerate(results):
        misses = results[:number].count("wrong")
        session.log(Logged(*entry.id, entry.item.id, "theme", result, 1.0, misses=misses))
    standing = standing_in(
        entry, session.profile, fold_log(session.store, session.profile.id, RecordOfWork({})), Rules()
    )
    assert (standing.state, standing.is_finished) == (state, entry.id in session.progress.solved)
    assert standing.is_finished or all(tell_place(Voice(language), standing) for language in ("en", "es"))


def test_a_wrong_answer_to_each_kind_is_in_words_and_the_same_in_any_suits():
    for entry in {
        entry.item.ask: entry for entry in library().puzzles if entry.item.goal != "chances"
    }.values():
        posed = PosedStep(Voice("es"), entry, entry.item, Rules())
        task, again = posed.asker.task, set_task(entry.item, Rules(), attempt=1)
        for one in task.exercise.candidates()[:5]:
            given = write_given(task, one)
            assert write_given(again, swapped(one, again.suits)) == given
            # A count is its own words.
            raw = "" if entry.item.ask == "count" else given.partition(":")[2]
            assert str(posed.answer(given)) not in ("", raw)
        assert not posed.answer("move:of a later version")


def test_a_confined_session_cannot_look(session):
    session.is_confined = True
    with pytest.raises(PermissionError):
        Reporter(session)


async def test_thirty_learners_and_every_lesson_can_be_reached_at_80_by_24(session):
    for number in range(30):
        session.store.add_profile(f"[b]Pupil {number:02}", Settings())
    session._library = replace(library(), lessons=library().lessons * 2)
    app = TutorApp(looked_at(ClassPage(Reporter(session))).activity)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("end", *["right"] * 12)
        lines = [app.page.canvas.strip(y).text for y in range(22)]
    assert "[b]Pupil 29" in lines[15]
    assert str(len(session.library.lessons) // 5 * 5 - 4) in lines[2]
    assert (lines[1].strip(), "→" in lines[17]) == ("Tutor's lessons", False)


def test_an_open_view_finds_the_pack_of_a_class_and_keeps_it_through_one_without(session, tmp_path):
    reporter = Reporter(session)
    assert len(reporter.read().sections) == 1
    keep_served([write(tmp_path / "week" / "a.yaml", lesson_file(TAKE)).parent])
    keep_served([])
    assert str(reporter.read().titles[0]) == "Mine"


def test_once_a_class_has_met_the_teachers_own_profile_is_not_one_of_it(session):
    ana = session.store.add_profile("Ana", Settings())
    assert len(Reporter(session).read().pupils) == 2
    set_pin(ana, "1234")
    assert [str(one.name) for one in Reporter(session).read().pupils] == ["Ana"]
    assert len(Reporter(session, only=1).read().pupils) == 1


def test_a_puzzle_solved_after_a_miss_is_listed_as_under_way(open_session, tmp_path):
    text = "format: 1\npuzzles: {id: p, theme: runs, ask: is-meld, cards: 5c 6c 7c}"
    session = open_session(content=installed_library([write(tmp_path / "week" / "a.yaml", text).parent]))
    session.log(Logged("week", "p", "p", "theme", "right", 1.0, misses=1))
    navigator = looked_at(ClassPage(Reporter(session)))
    navigator.do(OpenColumns())
    assert "Under way: Learner 1." in said(navigator.view())
