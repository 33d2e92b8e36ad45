"""Whatever looks clickable does what it says, and lights up."""

import pytest
from textual import events

from tests.support import card, stacked_game
from tests.tui.driver import click, idle, key, screen_text
from tests.tui.gallery import home, lesson_at
from tutor.activities.core.actions import Confirm, MeldCards, PassCard, Pick, ShowHelp, StartMatch
from tutor.activities.menus.help import Help
from tutor.activities.menus.profiles import NameProfile
from tutor.activities.menus.settings import OpenProfiles
from tutor.coach.judge import route_weights
from tutor.tui.app import TutorApp

SMALL = (80, 24)


def game(session):
    return stacked_game(session, "4o 5o 1c 3c 11c 2e 7b 12b 10e", "1o 11o 2c 6c 4e 10c 5b 3b 7e", stock="6o")


def place_of(app, words):
    lines = screen_text(app).splitlines()
    row = next(number for number, line in enumerate(lines) if words in line)
    return lines[row].index(words), row


async def click_on(pilot, words):
    await pilot.click(offset=place_of(pilot.app, words))
    await idle(pilot)


async def test_the_arrows_of_a_setting_step_their_own_way_and_its_label_does_not(session):
    async with TutorApp(*home(session, "practice").stack).run_test(size=SMALL) as pilot:
        await click_on(pilot, "Level")
        assert session.settings.level == "club"
        await click_on(pilot, "◂ Club")
        assert session.settings.level == "casual"
        x, y = place_of(pilot.app, "Casual ▸")
        await pilot.click(offset=(x + 7, y))
        assert session.settings.level == "club"


async def test_a_row_of_help_is_read_and_only_its_key_plays(open_session):
    navigator = game(open_session(cautions=False))
    state = navigator.activity.state
    navigator.do(ShowHelp())
    async with (app := TutorApp(*navigator.stack, pace=0)).run_test(size=SMALL) as pilot:
        button = place_of(app, " p ")
        await click_on(pilot, "Pass ")
        assert isinstance(app.navigator.activity, Help)
        assert "Declines the middle card" in screen_text(app)
        await pilot.click(offset=button)
        assert state.round.moves


async def test_the_middle_card_melds_and_discard_waits_for_a_card(open_session):
    navigator = game(open_session(cautions=False))
    state = navigator.activity.state
    async with (app := TutorApp(*navigator.stack, pace=0)).run_test(size=SMALL) as pilot:
        for one in ("4o", "5o"):
            await click(pilot, Pick(card(one)))
        await click_on(pilot, "6●")
        await click(pilot, Confirm())
        assert "First choose one card" in screen_text(app)
        assert not state.round.moves
        await click(pilot, Confirm(card("12b")))
        assert state.round.moves[0].discard == card("12b")


@pytest.mark.parametrize(("step", "word", "above"), [("which-suit", "espadas", 4), ("ranks", "caballo  ", 4)])
async def test_a_pictured_card_is_its_answer(session, step, word, above):
    async with (app := TutorApp(*lesson_at(session, "the-pack", step).stack)).run_test(size=SMALL) as pilot:
        x, y = next(
            (line.index(word), y) for y, line in enumerate(screen_text(app).splitlines()) if word in line[:45]
        )
        await pilot.click(offset=(x, y - above))
        assert app.view.panel.tone == "right"


async def test_the_guide_to_enter_chooses(session):
    async with (app := TutorApp(*home(session).stack)).run_test(size=SMALL) as pilot:
        await click_on(pilot, "enter Choose")
        assert "Pick your 4 and 5" in screen_text(app)


async def test_a_card_and_a_button_light_up_under_the_pointer(session):
    async with (app := TutorApp(*game(session).stack)).run_test(size=SMALL) as pilot:
        view = app.scene_view
        for action in (Pick(card("1c")), PassCard(), MeldCards()):
            x, y = map(int, next(region for region, one in view.canvas.spots if one == action).center)
            before = view.render_line(y)
            await pilot.hover(view, offset=(x, y))
            assert view.render_line(y).text == before.text
            assert view.render_line(y) != before


async def test_the_wheel_scrolls_a_list_while_the_pointer_drifts(session):
    async with (app := TutorApp(*home(session, "puzzles").stack)).run_test(size=SMALL) as pilot:
        for drift in range(15):
            app.page.post_message(events.MouseScrollDown(app.page, 9, 8, 0, 0, 0, False, False, False))
            await pilot.hover(app.page, offset=(9 + drift % 2, 8))
        assert "Endgames" in screen_text(app)


async def test_a_paste_loses_nothing_in_silence(session):
    app = TutorApp(*home(session, "settings", OpenProfiles(), NameProfile(is_new=True)).stack)
    async with app.run_test(size=SMALL, notifications=True) as pilot:
        for pasted, kept in (("Ana\nMaría", "Ana María"), (" de los Ángeles Ruiz", "Ana Maríade los Ánge")):
            app.post_message(events.Paste(pasted))
            await pilot.pause()
            await pilot.pause()
            assert app.navigator.activity.typed == app.field.value == kept
        await pilot.pause()
        assert "Only the first 20" in screen_text(app)


async def test_a_fault_in_the_coach_never_stops_a_game(open_session, monkeypatch):
    def fail(*_, **__):
        raise RuntimeError("broken")

    navigator = home(open_session(), "practice", StartMatch())
    for name in ("weigh", "build"):
        monkeypatch.setattr(route_weights, name, fail)
    game = navigator.activity.state
    async with (app := TutorApp(*navigator.stack, pace=0)).run_test(size=SMALL) as pilot:
        while game.round.outcome is None:
            await key(pilot, "h")
            await key(pilot, "p" if game.turn and game.position.middle and not game.is_paused else "enter")
            if game.turn and game.turn.doubt:
                await key(pilot, "3")
        for name in ("v", "escape", "l", "escape", "enter"):
            await key(pilot, name)
    assert app.failure is None
    assert len(game.match.rounds) == 2
