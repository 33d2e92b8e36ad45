import pytest

from tests.support import card, steps_of_game
from tests.tui.driver import idle, key, press, screen_text
from tutor.activities.analysis.board import AnalysisBoard
from tutor.activities.core.actions import Cycle, EditText, OpenMenu, Pick, Save, StartMatch
from tutor.activities.game.hot_seat import HotSeat, NameSeat
from tutor.activities.game.seating import Player
from tutor.activities.game.setup import OpenHotSeat
from tutor.activities.menus.home import MENU, Home
from tutor.activities.menus.opening import first_activity
from tutor.activities.navigator import Navigator
from tutor.coach.levels import Level
from tutor.engine.notation import read_position
from tutor.engine.rules import Rules
from tutor.tui.app import TutorApp

SMALL = (80, 24)


async def keys(pilot, names):
    for name in names.split():
        await key(pilot, name)
    await idle(pilot)


async def write(pilot, text):
    """Replaces the text of the entry, as pasting would."""
    pilot.app.field.value = text
    await pilot.pause()
    await idle(pilot)


async def choose(pilot, label, then="enter", skip=0):
    """Moves down to an item of the page by its label."""
    app = pilot.app
    index = [n for n, item in enumerate(app.view.items) if str(item.label) == label][skip]
    await keys(pilot, "down " * ((index - app.page.viewport.cursor) % len(app.view.items)) + then)


async def test_enter_twice_reaches_the_first_meld(open_session):
    app = TutorApp(first_activity(open_session(None)))
    async with app.run_test(size=SMALL) as pilot:
        await keys(pilot, "enter enter space right space m enter")
        assert "That is your first meld." in screen_text(app)
        await keys(pilot, "escape")
        assert len(MENU) == 9
        assert all(str(item.label) in screen_text(app) for item in app.view.items)


async def test_a_familys_rules_are_asked_for_named_and_taught(open_session):
    app = TutorApp(first_activity(open_session(None)))
    async with app.run_test(size=SMALL) as pilot:
        await keys(pilot, "down enter down enter")
        answers = "Corazones, picas…|Tres personas|8 cartas|No sé|Sí, a veces|3 rondas|Sí, de a 5 por ronda"
        for label in (*answers.split("|"), "La siguiente vale doble", "No, eso es todo"):
            await choose(pilot, label)
        await write(pilot, "[b]Abuela")
        await keys(pilot, "enter")
        rules = Rules(8, 3, True, True, 10, 3, 5, True, "french")
        assert open_session().settings.rules_named("[b]abuela") == rules
        assert (len(app.view.felt.me.hand), app.view.voice.rules.deck) == (8, "french")
        await keys(pilot, "escape r")
        assert "[b]Abuela" in screen_text(app)


async def test_a_position_is_picked_typed_ruled_on_saved_and_played(open_session, home):
    app = TutorApp(Home(open_session(level="club")), pace=0)
    async with app.run_test(size=SMALL) as pilot:
        await choose(pilot, "Analysis board")
        await keys(pilot, "e enter t")
        await write(pilot, "4 5 de oros 1c 1e 3c 12b")
        await keys(pilot, "enter down enter")
        for name in ("5b", "6b", "7b"):
            await press(pilot, Pick(card(name)))
        await keys(pilot, "enter down enter")
        await press(pilot, Pick(card("6o")))
        await choose(pilot, "See the analysis")
        assert "You can meld the middle card" in screen_text(app)
        await keys(pilot, "j space m")
        assert "NOT ALLOWED" in screen_text(app)
        await keys(pilot, "enter space right space m enter")
        assert app.view.panel.tone == "right"
        await keys(pilot, "escape k enter")
        assert "Saved as" in screen_text(app)
        assert (home / "positions" / "position.yaml").exists()
        await keys(pilot, "escape c")
        assert "Round 1 of 1" in screen_text(app)
        await keys(pilot, "b")
        assert "Analysis board" in screen_text(app)


async def test_the_board_gives_the_best_move(session):
    position = read_position({"hand": "12o 12b", "melds": "1e 2e 3e 4e / 2c 3c 4c", "middle": "12c"})
    app = TutorApp(AnalysisBoard(session, position))
    async with app.run_test(size=SMALL) as pilot:
        assert "You can go out" in screen_text(app)
        await keys(pilot, "d")
        assert str(app.view.items[0].action.move) == "meld 12o 12c 12b"


@pytest.mark.parametrize("players", [2, 3])
async def test_a_hot_seat_is_set_up_and_no_hand_shows_to_another(open_session, players):
    table = Rules(players=players, rounds=1, forcing=True)
    session = open_session(house_rules=table, auto_pass=True, cautions=False)
    app = TutorApp(Home(session), pace=0)
    async with app.run_test(size=SMALL) as pilot:
        await choose(pilot, "Practice")
        await choose(pilot, "Play with other people")
        await choose(pilot, "Name")
        await write(pilot, "Guadalupe de")
        await keys(pilot, "enter down right")
        await choose(pilot, "Coach", skip=1)
        if players == 3:
            await choose(pilot, "Who plays", "right", skip=2)
        await choose(pilot, "Deal a new match")
        game, holder = app.navigator.activity.state, None
        seats = Player("Guadalupe de", feminine=True), Player("West", coached=False)
        assert game.seating.players == (*seats, Player("Rosa", next(iter(Level)), True))[:players]
        for _ in range(300):
            if game.round.outcome:
                break
            board, names = app.view.felt, [one.action.name for one in app.view.offers]
            if game.is_covered:
                assert not any(side.hand for side in (board.me, *board.others))
                assert "board" not in names
                assert game.seating.players[game.me].name in screen_text(app)
                assert players == 3 or game.me != holder
                holder = game.me
            else:
                own = game.round.seats[holder]
                assert board.me.hand == own.hand
                assert {one for side in board.others for one in side.hand} <= {own.gave}
                assert ("hint" in names) == (holder == 0)
            for action in steps_of_game(game):
                await press(pilot, action)
        assert game.match.is_over
        # Nobody was passed for, since being asked would have shown that a card could be melded.
        assert len(game.history.decisions([0, 1])) == sum(turn.seat < 2 for turn in game.turns)
    assert HotSeat(session, table, app.view.title).seating() == game.seating


@pytest.mark.parametrize(
    ("actions", "words"),
    [
        ([Cycle("level-1", 1)], "at least two people"),
        ([NameSeat(0), EditText("wést"), Save()], "the same name"),
    ],
)
def test_a_hot_seat_needs_two_people_with_different_names(session, actions, words):
    navigator = Navigator(Home(session))
    for action in (OpenMenu("practice"), OpenHotSeat(), *actions, StartMatch()):
        navigator.do(action)
    assert words in str(navigator.view().items[0].detail[0])
