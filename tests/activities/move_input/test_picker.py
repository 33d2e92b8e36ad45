"""In a check or a puzzle, table cards move only if the learner picks them."""

import pytest

from tests.support import card
from tutor.activities.core.actions import Confirm, MeldCards, Pick, TypeMove
from tutor.activities.move_input.picker import Picker
from tutor.activities.move_input.typed_move import make_move
from tutor.engine.card_parser import read_cards
from tutor.engine.errors import UnreadableError
from tutor.engine.notation import read_position

LENDS = {"hand": "5c 1b 3e 12o 11e", "melds": "7o 7c 7e 7b", "middle": "6c"}
TWO_LEND = {"hand": "12e", "melds": "1o 2o 3o 4o / 4c 5c 6c 7c", "middle": "4b"}
GROWS = {"hand": "3e 1b 12o 11c 7o 5b", "melds": "4e 5e 6e", "middle": "2e"}


def picker_for(position, picks=""):
    picker = Picker(read_position(position))
    picker.finds_loans = picker.finds_melds = False
    for one in read_cards(picks):
        picker.do(Pick(one))
    return picker


@pytest.mark.parametrize(
    ("position", "picks", "nudge"),
    [
        (LENDS, "5c", "loan"),
        (LENDS, "5c 7o", "loan"),
        (LENDS, "5c 7o 7c 7e 7b", "loan"),
        (LENDS, "5c 7c", None),
        (TWO_LEND, "", "nudge"),
        (TWO_LEND, "4o", "loan"),
        (TWO_LEND, "4o 4c", None),
        (GROWS, "3e", None),
        (GROWS, "3e 4e 5e 6e", None),
    ],
)
def test_the_meld_goes_down_only_with_the_cards_that_move(position, picks, nudge):
    picker = picker_for(position, picks)
    assert picker.do(MeldCards()) is None
    assert (picker.nudge, picker.stage) == (nudge, "pick" if nudge else "discard")


def test_a_typed_move_must_name_them_too():
    picker = picker_for(LENDS)
    with pytest.raises(UnreadableError, match="name-the-loan"):
        make_move(picker, TypeMove("meld 5c discard 1b", "spanish"))
    assert make_move(picker, TypeMove("meld 5c 6c 7c discard 1b", "spanish")).discard == card("1b")


def test_in_a_game_they_are_found():
    picker = picker_for(LENDS, "5c")
    picker.finds_loans = True
    picker.do(MeldCards())
    assert picker.melds == (read_cards("5c 6c 7c"),)


def at_the_discard(picks):
    picker = picker_for({"hand": "4o 5o 1c 1e 1b 3c 12e 7b 10c", "middle": "6o"}, "4o 5o")
    picker.do(MeldCards())
    for one in read_cards(picks):
        picker.do(Pick(one))
    return picker


def test_a_second_card_is_another_choice_of_discard():
    assert at_the_discard("3c 12e").do(Confirm()).discard == card("12e")


@pytest.mark.parametrize(
    ("picks", "action", "nudge"),
    [("", Confirm(), "one-card"), ("1c 1e", Confirm(), "one-card"), ("1c 1e", MeldCards(), "no-more")],
)
def test_nothing_is_discarded_or_taken_back_that_was_not_chosen(picks, action, nudge):
    picker = at_the_discard(picks)
    assert picker.do(action) is None
    assert (picker.nudge, picker.melds) == (nudge, (read_cards("4o 5o 6o"),))


def test_a_second_meld_can_still_follow():
    picker = at_the_discard("1c 1e 1b")
    picker.do(MeldCards())
    assert len(picker.melds) == 2
