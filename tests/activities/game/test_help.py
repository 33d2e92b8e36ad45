"""What counts as help in a game, and what the learner is shown of it."""

import pytest

from tests.support import card, perform, said, stacked_game
from tutor.activities.core.actions import (
    AskHint,
    AskWhy,
    Confirm,
    MeldCards,
    PassCard,
    Pick,
    ShowBoard,
    ShowDetails,
    SwitchAutoPass,
)

HANDS = "1o 2o 5c 5e 7b 10b 12e 3c 11o", "1c 2e 4b 6o 7c 10e 12b 3b 11c"


def pass_once(navigator):
    perform(navigator, [PassCard()])
    while navigator.activity.state.phase != "asking":
        perform(navigator, [Confirm()])


@pytest.mark.parametrize("actions", [[AskHint()], [Pick(card("1o")), Pick(card("7b")), MeldCards()]])
def test_the_real_reason_gives_way_to_a_hint_or_a_refusal(session, actions):
    told = []
    for first in ([], [AskWhy()]):
        pass_once(navigator := stacked_game(session, *HANDS, stock="6e 4c 5b 12c", open_hands=False))
        perform(navigator, first + actions)
        told.append(said(navigator.view()))
    assert told[0] == told[1]


def test_the_board_is_help_from_the_details_too(session):
    game = (navigator := stacked_game(session, *HANDS, stock="5b")).activity.state
    perform(navigator, [ShowDetails()])
    assert not game.assisted
    perform(navigator, [ShowBoard()])
    assert game.assisted == {(0, 0)}


def test_my_own_passes_are_not_said_to_be_made_for_me(session):
    navigator = stacked_game(session, *HANDS, stock="6e 7e 12c 6b")
    pass_once(navigator)
    pass_once(navigator)
    navigator.do(SwitchAutoPass())
    assert "Passed for you" not in str(navigator.view().note)
