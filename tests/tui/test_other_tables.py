"""Four seats, spreading and having to take, on the real screen."""

import pytest

from tests.support import card, stacked_game
from tests.tui import gallery
from tests.tui.driver import click, idle, key, press, screen_text
from tutor.activities.core.actions import Arrange, AskHint, Pick, ShowDetails, SpreadCards
from tutor.tui.app import TutorApp

HANDS = "1o 1c 1e 4c 5c 7b 10o 11e 12b", "2o 2c 3e 5o 6b 7e 10c 11b 12e"


@pytest.mark.parametrize("take", [press, click])
async def test_a_spread_by_keys_or_by_mouse(session, take):
    navigator = stacked_game(session, *HANDS, stock="3b", rules={"spreading": True})
    app = TutorApp(*navigator.stack)
    async with app.run_test(size=(80, 24)) as pilot:
        await idle(pilot)
        for action in (*(Pick(card(name)) for name in ("1o", "1c", "1e")), SpreadCards()):
            await take(pilot, action)
        assert [str(move) for move in navigator.activity.state.round.moves] == ["spread 1o 1c 1e"]


async def test_the_pass_key_says_why_a_card_must_be_taken(session):
    app = TutorApp(*gallery.must_take(session).stack)
    async with app.run_test(size=(80, 24)) as pilot:
        await idle(pilot)
        await key(pilot, "p")
        assert "NOT ALLOWED" in screen_text(app)


@pytest.mark.parametrize(("deal", "moves"), [(7, 24), (7, 999), (9, 999)])
async def test_every_card_of_three_opponents_is_in_view(session, deal, moves):
    app = TutorApp(*gallery.four_seats(session, deal=deal, moves=moves).stack)
    async with app.run_test(size=(80, 24)) as pilot:
        await idle(pilot)
        rows, names = screen_text(app).splitlines(), app.view.voice.names
        for side in app.view.felt.others:
            row = next(row[:45] for row in rows[2:] if row.startswith(f" {side.name}"))
            assert all(names.chip(one) in row for group in (*side.melds, side.hand) for one in group)


async def test_the_details_hold_all_three_open_hands(session):
    app = TutorApp(*gallery.four_seats(session, AskHint(), ShowDetails(), moves=0).stack)
    async with app.run_test(size=(80, 24)) as pilot:
        await idle(pilot)
        assert all(f"{name} holds:" in screen_text(app) for name in ("Rosa", "Mateo", "Lupe"))


async def test_a_card_of_a_crowded_table_can_be_clicked(session):
    app = TutorApp(*gallery.four_seats(session, Arrange()).stack)
    async with app.run_test(size=(80, 24)) as pilot:
        await idle(pilot)
        theirs = app.view.felt.others[-1].melds[0][0]
        await click(pilot, Pick(theirs))
        assert theirs in app.view.felt.picked
