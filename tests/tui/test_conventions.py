import asyncio
import re
from dataclasses import replace

import pytest
from textual import events

from tests.support import card, library, stacked_game
from tests.tui.driver import idle, key, screen_text
from tutor.activities.core.actions import GoHome, OpenMenu, Pick
from tutor.activities.game.match import open_game
from tutor.activities.game.setup import practice_game
from tutor.activities.lessons.lesson import LessonRun
from tutor.activities.menus.help import Help
from tutor.activities.menus.home import MENU, Home
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.quick_drill import QuickDrill
from tutor.activities.puzzles.trainer import Trainer
from tutor.engine.rules import PRESETS
from tutor.learner.answers import Mode
from tutor.tui.app import TutorApp

SMALL = (80, 24)
HANDS = "4o 5o 1c 3c 11c 2e", "1o 11o 2c 6c 4e 10e"
MELDS = "5b 6b 7b", "12o 12e 12b"


async def palette(pilot, typed=""):
    """Opens the palette, searches, and returns the commands listed."""
    await pilot.press("ctrl+p")
    pilot.app.screen.field.value = typed
    await pilot.pause()
    return [str(option.prompt) for option in pilot.app.screen.results.options]


async def test_the_palette_has_the_tutors_commands_in_spanish(open_session):
    session = open_session("es")
    app = TutorApp(Home(session), open_game(session, practice_game(session, PRESETS["american"])), pace=0)
    async with app.run_test(size=SMALL) as pilot:
        await idle(pilot)
        listed = await palette(pilot)
        assert {"Pasar  (p)", "Ir a: Retos", "Salir  (q)"} <= set(listed)
        assert not re.search("Theme|Screenshot|Keys|Search", screen_text(app))
        await pilot.press("escape")
        await palette(pilot, "[/q]")
        assert "Ningún comando coincide." in screen_text(app)
        await pilot.press("escape")
        assert await palette(pilot, "leccion prestado") == ["Lección: Tomar prestado"]
        await pilot.press("enter")
        await pilot.pause()
        assert [type(one) for one in app.navigator.stack] == [Home, LessonRun]
        assert "Tomar prestado" in screen_text(app)


async def test_the_palette_is_worked_by_arrows_and_by_pointer_and_closes_once(session):
    app = TutorApp(Home(session))
    async with app.run_test(size=SMALL) as pilot:
        await idle(pilot)
        await palette(pilot, "go to")
        await pilot.press("pagedown", "pagedown", "pageup", "pageup", "down")
        chosen = app.screen.found[1].action
        await pilot.click(offset=(40, 23))
        assert (len(app.screen_stack), len(app.navigator.stack)) == (1, 1)
        await palette(pilot, "go to")
        taken = []
        app.act = taken.append
        await pilot.click(offset=(5, 6))
        await pilot.pause()
        assert taken == [chosen]
        await palette(pilot, "go to")
        await pilot.press("down")
        for _ in range(2):
            app.post_message(events.Key("enter", None))
        await pilot.pause()
        assert (taken, len(app.screen_stack)) == ([chosen, chosen], 1)


async def test_every_screen_has_help_and_keeps_to_ascii(session):
    app = TutorApp(Home(session), pace=0, ascii=True)
    async with app.run_test(size=SMALL) as pilot:
        for name in MENU:
            app.act(GoHome(OpenMenu(name)))
            await idle(pilot)
            beneath = app.navigator.activity
            for is_help in (False, True):
                assert isinstance(app.navigator.activity, Help) == is_help, name
                # The settings name the other language in its own letters.
                assert screen_text(app).replace("ñ", "n").isascii(), name
                await pilot.press("?")
            assert app.navigator.activity is beneath
        await palette(pilot)
        assert screen_text(app).replace("ñ", "n").isascii()


async def test_a_question_mark_after_words_is_text(session):
    app = TutorApp(Home(session))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("r", "a", "?")
        assert app.navigator.activity.search == "a?"
        await pilot.press("f1", "escape")
        assert app.field.value == "a?"


@pytest.mark.parametrize("ascii", [False, True])
@pytest.mark.parametrize("place", ["hand", "melds", "grid"])
async def test_cursor_pick_and_mark_differ_without_colour(session, place, ascii):
    activity = stacked_game(session, *HANDS, tables=MELDS).activity
    if place == "grid":
        activity = Trainer(session, Mode.RATED)
        activity.pose(
            selection.question_of(session, next(one for one in library().puzzles if one.item.ask == "outs"))
        )
    app = TutorApp(activity, ascii=ascii)
    one, other = card("6b" if place == "melds" else "5o"), card("1c")
    states = [("", other), ("picked", other), ("marked", other), ("", one), ("picked", one)]
    drawn = set()
    async with app.run_test(size=SMALL):
        for state, cursor in states:
            board = replace(app.view.felt, **({state: frozenset([one])} if state else {}))
            app.scene_view.scene, app.scene_view.cursor = replace(app.view, felt=board), cursor
            canvas = app.scene_view.paint(80, 22)
            spot = next(region for region, action in canvas.spots if action == Pick(one))
            drawn.add(
                tuple(canvas.strip(y).text[spot.x : spot.right] for y in range(spot.y, spot.bottom + 1))
            )
    assert len(drawn) == len(states)


@pytest.mark.parametrize("source", ["setting", "variable", "neither"])
async def test_reduced_motion_draws_the_computers_moves_once(open_session, source, monkeypatch):
    if source == "variable":
        monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "none")
    session = open_session(reduced_motion=source == "setting", cautions=False)
    game = stacked_game(session, *HANDS, tables=MELDS, stock="7e 3b").activity
    is_still = source != "neither"
    # At this pace a single timed pause would outlast the test.
    app = TutorApp(game, pace=1000 if is_still else 0)
    async with app.run_test(size=SMALL) as pilot:
        await idle(pilot)
        shown, show = [], app.scene_view.show
        monkeypatch.setattr(app.scene_view, "show", lambda scene: (shown.append(scene), show(scene)))
        await asyncio.wait_for(key(pilot, "p"), 30)
        assert len(game.state.round.moves) == 3
        assert len(shown) == (1 if is_still else 3)
        await pilot.press("r")
        assert app.field.cursor_blink != is_still
        await palette(pilot)
        assert app.screen.field.cursor_blink != is_still


async def test_the_timed_drills_clock_counts_under_reduced_motion(open_session, clock):
    session = open_session(reduced_motion=True)
    session.clock = lambda: clock.now
    app = TutorApp(QuickDrill(session, "spotting", timed=True))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("p")
        if app.view.phase == "answered":
            await pilot.press("enter")
        assert "60 s" in screen_text(app)
        clock.now += 18
        async with asyncio.timeout(30):
            while "42 s" not in screen_text(app):
                await pilot.pause(0.05)


async def test_an_option_that_is_its_own_key_is_drawn_once(session):
    app = TutorApp(Home(session), QuickDrill(session, "ways-out", timed=False), pace=0)
    async with app.run_test(size=SMALL) as pilot:
        await idle(pilot)
        assert re.findall(r"▸[ \d]+", screen_text(app))[0].split() == ["▸", "1"]
