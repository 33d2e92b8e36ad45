import pytest

from tests.support import card, perform, stacked_game
from tutor.activities.core.actions import (
    AskHint,
    PassCard,
    ShowDetails,
)
from tutor.activities.game.details import CompareMoves
from tutor.engine.card_parser import read_cards

MINE, ROSAS = "4o 5o 1c 2c 3c 7e 10e 5b 12b", "1o 11o 5c 6c 2e 4e 12e 3b 7b"


class TestDetails:
    def test_my_moves_stay_hidden_until_asked_for_and_any_one_can_be_questioned(self, session):
        navigator = stacked_game(session, MINE, ROSAS, stock="6o")
        moves = navigator.activity.state.position.legal_moves()
        perform(navigator, [ShowDetails()])
        page = navigator.view()
        assert [item.action for item in page.items] == [CompareMoves()]
        assert page.sheet.routes
        assert all(sum(map(len, route.melds)) == 10 for route in page.sheet.routes)
        perform(navigator, [CompareMoves()])
        assert len(navigator.view().items) == len(moves)
        perform(navigator, [navigator.view().items[-1].action])
        assert "better" in str(navigator.view().items[-1].detail[0])

    def test_the_tracker_places_the_other_cards_and_can_be_switched_off(self, open_session):
        for tracker in (True, False):
            session = open_session(tracker=tracker)
            navigator = stacked_game(
                session, "4o 5o 7e 10e 5b 12b", ROSAS, tables=("1c 2c 3c", ""), stock="11c 12o 6o"
            )
            perform(navigator, [PassCard()])
            assert bool(navigator.view().felt.dead) == tracker
            perform(navigator, [AskHint(), ShowDetails()])
            tracked = {one: group.kind for group in navigator.view().sheet.tracker for one in group.cards}
            assert len(tracked) == 30 * tracker
            if tracker:
                assert [tracked[one] for one in read_cards("11c 6o 1o")] == ["dead", "unseen", "held"]

    @pytest.mark.parametrize("open_hands", [True, False])
    def test_a_computers_details_show_only_with_open_hands(self, session, open_hands):
        navigator = stacked_game(session, MINE, ROSAS, stock="11c", turn=1, open_hands=open_hands)
        perform(navigator, [])
        perform(navigator, [ShowDetails()])
        page = navigator.view()
        assert str(page.title) == ("Rosa's choice" if open_hands else "Your cards")
        assert (card("1o") in page.sheet.tracker[0].cards) != open_hands
