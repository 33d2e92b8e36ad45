"""A spread, picked or typed; and cards that cannot follow a meld that is down."""

import pytest

from tests.support import card
from tutor.activities.core.actions import Arrange, Confirm, MeldCards, Pick, SpreadCards, TypeMove
from tutor.activities.move_input.picker import ChooseWay, Picker
from tutor.activities.move_input.picker_view import PickerView
from tutor.activities.move_input.typed_move import make_move
from tutor.engine.card_parser import read_cards
from tutor.engine.errors import UnreadableError
from tutor.engine.faults import IllegalMoveError
from tutor.engine.notation import read_position
from tutor.words import Voice

CARDS = {"hand": "1o 1c 1e 4c 5c 7b", "melds": "4b 5b 6b", "middle": "6c"}


def picker_for(picks="", cards=CARDS, **rules):
    picker = Picker(read_position({**cards, "rules": {"spreading": True, **rules}}))
    for one in read_cards(picks):
        picker.do(Pick(one))
    return picker


def typed(picker, line):
    return make_move(picker, TypeMove(line, "spanish"))


def refusal(picker, move):
    return picker.position.judge(move).fault.rule.value


def buttons(picker):
    return [one.action.name for one in PickerView(picker, Voice(rules=picker.position.rules)).buttons()]


@pytest.mark.parametrize(("picks", "move"), [("1o 1c 1e", "spread 1o 1c 1e"), ("7b", "spread 4b 5b 6b 7b")])
def test_picked_cards_are_spread(picks, move):
    assert str(picker_for(picks).do(SpreadCards())) == move


@pytest.mark.parametrize(
    "line",
    [
        "spread 1o 1c 1e",
        "I spread my 1 1 1",
        "spread ace of oros, ace of copas and ace of espadas",
        "lay down 1o 1c 1e without the middle card",
        "tender 1o 1c 1e",
        "me tiendo con as de oros, as de copas y as de espadas",
        "bajo 1o 1c 1e sin la del centro",
    ],
)
def test_a_spread_is_typed_as_people_say_it(line):
    assert str(typed(picker_for(), line)) == "spread 1o 1c 1e"


def test_typed_cards_find_their_layout_and_the_word_alone_offers_the_spreads():
    picker = picker_for()
    whole = typed(picker, "spread 1o 1c 1e 7b")
    assert len(whole.melds) == 2
    assert typed(picker, "spread") is None
    assert picker.do(ChooseWay(0)) == whole


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("spread", "which-to-spread"),
        ("spread 4c 5c 6c", "spread-without-middle"),
        ("spread 1o 1c 1e discard 7b", "not-understood"),
    ],
)
def test_in_a_question_nothing_is_guessed(line, problem):
    picker = picker_for()
    picker.finds_melds = False
    with pytest.raises(UnreadableError, match=problem):
        typed(picker, line)


@pytest.mark.parametrize(
    ("picks", "rule"), [("4c 5c", "too-few"), ("1o 1c 1e 4c", "too-few"), ("4b 5b 6b", "nothing-spread")]
)
def test_a_wrong_spread_gets_its_rule(picks, rule):
    picker = picker_for(picks)
    assert refusal(picker, picker.do(SpreadCards())) == rule


def test_a_spread_can_be_arranged_by_hand():
    picker = picker_for("1o 1c 1e")
    picker.do(Arrange())
    assert str(picker.do(SpreadCards())) == "spread 1o 1c 1e"


@pytest.mark.parametrize(("spreading", "rule"), [(False, "no-spreading"), (True, "middle-unused")])
def test_melding_from_the_hand_alone_is_refused_by_the_tables_own_rule(spreading, rule):
    picker = picker_for("1o 1c 1e", spreading=spreading)
    assert ("spread" in buttons(picker)) == spreading
    assert refusal(picker, picker.do(MeldCards())) == rule
    assert refusal(picker, typed(picker, "meld 1o 1c 1e")) == rule
    picker.do(Arrange())
    picker.do(Pick(card("6c")))
    assert refusal(picker, picker.do(Confirm())) == rule


@pytest.mark.parametrize("line", ["spread", "spread 1o 1c 1e", "spread 4c 5c 6c"])
def test_without_the_rule_the_word_is_refused(line):
    picker = picker_for(spreading=False)
    assert refusal(picker, typed(picker, line)) == "no-spreading"


def test_a_card_that_must_be_taken_leaves_one_button():
    picker = picker_for(cards={**CARDS, "middle": "3b"}, must_take=True, forcing=True)
    assert buttons(picker) == ["meld"]
    assert refusal(picker, typed(picker, "spread 1o 1c 1e")) == "must-meld"


@pytest.mark.parametrize(("line", "blamed"), [("meld 1o 1c", "1o 1c"), ("meld more 1o 1c 7b", "1o 1c 7b")])
def test_wrong_cards_after_a_good_meld_are_refused_alone(line, blamed):
    picker = picker_for(spreading=False)
    typed(picker, "meld 4c 5c 6c")
    with pytest.raises(IllegalMoveError) as refused:
        typed(picker, line)
    assert refused.value.fault.cards == read_cards(blamed)
    assert (picker.stage, picker.melds) == ("discard", (read_cards("4c 5c 6c"),))
    typed(picker, "meld 1o 1c 1e")
    assert len(picker.melds) == 2
