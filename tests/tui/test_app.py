import pytest

from tests.support import card, library, said, stacked_game, steps_of_answer, steps_of_game, steps_of_lesson
from tests.tui.driver import click, idle, key, press, screen_text
from tutor.activities.core.actions import Action, Back
from tutor.activities.lessons.lesson import LessonRun
from tutor.activities.menus.home import Home
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.trainer import Trainer
from tutor.content.schema.lesson_file import ASKS
from tutor.engine.rules import PRESETS, Rules
from tutor.learner.answers import Mode
from tutor.learner.storage.store import StoreError
from tutor.tui.app import TutorApp
from tutor.tui.pages.item_list import ChooseItem

SMALL = (80, 24)
LESSONS = library().lessons


async def finish(pilot, take):
    app = pilot.app
    lesson = app.navigator.activity
    for _ in range(300):
        if app.navigator.activity is not lesson:
            break
        for action in steps_of_lesson(lesson):
            await take(pilot, action)
            painted = app.scene_view.paint(80, 22)
            assert not any("PgDn" in painted.strip(y).text for y in range(22)), said(app.view)


@pytest.mark.parametrize("part", range(6))
async def test_every_lesson_is_played_to_its_end_by_keyboard(open_session, part):
    preset, language = list(PRESETS)[part % 3], ("en", "es")[part % 2]
    session = open_session(language, house_rules=PRESETS[preset], cautions=False)
    app = TutorApp(Home(session), pace=0)
    async with app.run_test(size=SMALL) as pilot:
        for entry in LESSONS[part::6]:
            app.navigator.stack.append(LessonRun(session, entry))
            app.act(Action())
            await idle(pilot)
            await finish(pilot, press)
            assert session.progress.stars(entry.id) == 3
            await pilot.pause()
            done = "ui.test.ready" if entry.item.test else "ui.lesson.done"
            done = "rehearsal.over.stars-3" if entry.item.rehearsal else done
            assert session.voice.plain(done) in screen_text(app)


async def test_a_night_for_four_is_played_by_mouse_alone(open_session):
    session = open_session("es", house_rules=Rules(players=4, deal=7, forcing=True, spreading=True, rounds=1))
    app = TutorApp(Home(session), LessonRun(session, library().lesson("built-in", "rehearsal")), pace=0)
    async with app.run_test(size=SMALL) as pilot:
        await idle(pilot)
        await finish(pilot, click)
        assert app.view.stars == 3


async def test_a_newcomer_melds_and_discards_with_six_keys(session):
    app = TutorApp(Home(session))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("enter", "space", "right", "space", "m", "enter")
        assert "That is your first meld." in screen_text(app)


async def test_a_lesson_is_played_by_mouse_alone(session):
    app = TutorApp(Home(session), pace=0)
    async with app.run_test(size=SMALL) as pilot:
        await click(pilot, ChooseItem(0))
        await finish(pilot, click)
        await click(pilot, Back())
        assert "1/" in screen_text(app)


@pytest.mark.parametrize("size", [SMALL, (120, 36)])
async def test_every_kind_of_puzzle_is_solved_by_mouse_alone(session, size):
    solving = Trainer(session, Mode.THEME, "sets")
    app = TutorApp(solving, pace=0)
    async with app.run_test(size=size) as pilot:
        for ask in ASKS:
            solving.pose(
                selection.question_of(session, next(one for one in library().puzzles if one.item.ask == ask))
            )
            app.act(Action())
            await idle(pilot)
            for _ in range(9):
                if solving.drill.is_solved:
                    break
                for action in steps_of_answer(solving.drill, solving.drill.exercise.accepted[0]):
                    await click(pilot, action)
            assert "RIGHT!" in screen_text(app)


async def test_a_match_of_three_is_played_by_keyboard(open_session):
    app = TutorApp(Home(open_session(house_rules=PRESETS["mexican-8"].changed(players=3, rounds=1))), pace=0)
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press(*["down"] * 4, "enter", "enter")
        await idle(pilot)
        game = app.navigator.activity.state
        for _ in range(200):
            if game.match.is_over:
                break
            for action in steps_of_game(game):
                await press(pilot, action)
        await pilot.pause()
        assert "Finish" in screen_text(app)


async def test_a_small_terminal_gets_a_notice_and_loses_nothing(session):
    app = TutorApp(Home(session))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("enter", "space")
        await pilot.resize_terminal(79, 24)
        await pilot.press("p")
        assert "at least 80×24" in screen_text(app)
        await pilot.resize_terminal(1, 1)
        await pilot.resize_terminal(*SMALL)
        await pilot.pause(0.2)
        assert app.view.felt.picked == {card("4o")}
        assert "Pick your 4 and 5" in screen_text(app)


async def test_typing_goes_to_the_search_and_stays_text(session):
    app = TutorApp(Home(session))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("r", *"[/q]")
        assert "[/q]" in screen_text(app)
        await pilot.press("ctrl+u", *"stock", "down", "escape")
        assert isinstance(app.navigator.activity, Home)


async def test_the_ascii_switch_leaves_no_other_character(open_session):
    navigator = stacked_game(
        open_session(ascii=True),
        "4o 5o 1c 3c 11c 2e",
        "1o 11o 2c 6c 4e 10e",
        tables=("5b 6b 7b", "12o 12e 12b"),
    )
    app = TutorApp(navigator.activity)
    async with app.run_test(size=SMALL) as pilot:
        for size in (SMALL, (120, 36)):
            await pilot.resize_terminal(*size)
            await pilot.press("up", "space")
            assert screen_text(app).isascii()


async def test_a_store_that_cannot_be_written_is_named_and_the_move_is_not_shown(session, monkeypatch):
    app = TutorApp(Home(session))

    def fail(*_):
        raise StoreError("store.failed", path="[x]", cause="disk full")

    async with app.run_test(size=SMALL, notifications=True) as pilot:
        await pilot.press("enter")
        monkeypatch.setattr(session.store, "log", fail)
        await key(pilot, "p")
        await pilot.pause()
        assert "disk full" in screen_text(app)
        assert app.view.panel.tone == "coach"
