from itertools import permutations

import pytest

from tests.engine import reference
from tests.engine.setups import position, texts
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import write_cards
from tutor.engine.faults import Rule
from tutor.engine.melds import meld_fault
from tutor.engine.notation import read_move
from tutor.engine.rules import Rules

RIVAL = [{"melds": ["2b 3b 4b"]}]
FORCING = {"forcing": True}
POSITIONS = {
    "open": position("5c 6c 1e 5b 12o", "4c", "7o 7c 7e 7b", FORCING, opponents=RIVAL),
    "gentle": position("5c 6c 1e 5b 12o", "1b", "7o 7c 7e 7b", opponents=RIVAL),
    "tight": position("5c 11c 12c 1c 2c 5b", "6c", "7o 7c 7e", opponents=RIVAL),
    "run": position("3o 3c 1b 12b", "3e", "3b 4b 5b 6b 7b"),
    "long": position("12b 12c", "11o", "1o 2o 3o 4o 5o 6o 7o 10o", "american"),
    "forced": position("5c 6c 1e 5b 12o 1c", "7b", "7o 7c 7e", FORCING, source="forced", opponents=RIVAL),
    "spreads": position("5c 6c 1e 5b 12o", "4c", "7o 7c 7e 7b", {"spreading": True}, opponents=RIVAL),
    "obliged": position("5c 6c 4c 5b 12o 1c", "7b", "7o 7c 7e", {"must_take": True, "spreading": True}),
    "cambio": position("1o 2o 3o 4o 5o 6o 7o 1c 2c", source="cambio"),
    "waiting": position("1o 2o 3o 4o 5o 6o 7o 1c 2c"),
}
REFUSALS = [
    ("open", "give 5c", "wrong-phase", "5c"),
    ("cambio", "pass", "wrong-phase", ""),
    ("cambio", "meld 1o 2o 3o discard 1c", "wrong-phase", ""),
    ("waiting", "pass", "wrong-phase", ""),
    ("waiting", "spread 1o 2o 3o", "wrong-phase", ""),
    ("waiting", "force", "wrong-phase", ""),
    ("waiting", "meld 1o 2o 3o discard 1c", "wrong-phase", ""),
    ("forced", "pass", "must-meld", "7b"),
    ("obliged", "pass", "must-meld", "7b"),
    ("obliged", "spread 4c 5c 6c", "must-meld", "7b"),
    ("open", "spread 5c 6c 7c", "no-spreading", "5c 6c 7c"),
    ("open", "meld 4c 5c 6c discard 5c", "card-twice", "5c"),
    ("open", "meld 4c 5c 6c 7c / 7o 7c 7e discard 1e", "card-twice", "7c"),
    ("gentle", "meld 1b 2b 3b 4b discard 1e", "opponents-meld", "2b 3b 4b"),
    ("open", "meld 4c 5c 6c discard 2b", "opponents-meld", "2b"),
    ("open", "meld 3c 4c 5c discard 1e", "not-your-card", "3c"),
    ("open", "meld 4c 5c 6c discard 11e", "not-your-card", "11e"),
    ("spreads", "spread 4c 5c 6c", "not-your-card", "4c"),
    ("cambio", "give 12b", "not-your-card", "12b"),
    ("open", "meld 4c 5c discard 1e", "too-few", "4c 5c"),
    ("open", "meld 4c 5b 6c discard 1e", "mixed", "4c 6c 5b"),
    ("tight", "meld 11c 12c 1c discard 5b", "ace-low", "1c 11c 12c"),
    ("tight", "meld 12c 1c 2c discard 5b", "ace-low", "1c 2c 12c"),
    ("open", "meld 4c 6c 7c discard 1e", "gap", "4c 6c 7c"),
    ("long", "meld 1o 2o 3o 4o 5o 6o 7o 10o 11o discard 12b", "too-long", "1o 2o 3o 4o 5o 6o 7o 10o 11o"),
    ("open", "meld 5c 6c 7c discard 1e", "middle-unused", "4c"),
    ("open", "meld 5c 6c 7c discard 4c", "middle-unused", "4c"),
    ("spreads", "spread 7o 7c 7e 7b", "nothing-spread", "7o 7c 7e 7b"),
    ("tight", "meld 5c 6c 7c discard 5b", "breaks-meld", "7o 7e"),
    ("long", "meld 7o 10o 11o / 2o 3o 4o 5o discard 12b", "breaks-meld", "1o 6o"),
    ("open", "meld 4c 5c 6c discard 7o", "stays-on-table", "7o"),
    ("open", "meld 4c 5c 6c", "must-discard", "12o 1e 5b"),
    ("gentle", "force", "no-forcing", "1b"),
    ("long", "force", "does-not-fit", "11o"),
    ("open", "meld 4c 5c 6c discard 1e force 1", "does-not-fit", "1e"),
    ("open", "meld 4c 5c 6c discard 5b force 2", "does-not-fit", "5b"),
    ("open", "meld 4c 5c 6c discard 5b force 0", "does-not-fit", "5b"),
]
# Each of these also breaks the rule that follows it in the order.
SEVERAL = [
    ("forced", "give 12b", "wrong-phase"),
    ("forced", "force", "must-meld"),
    ("open", "meld 2b 2b 3b", "card-twice"),
    ("open", "meld 2b 3b 4b / 11e 11c 11o", "opponents-meld"),
    ("open", "meld 4c 5c / 11e 11c 11o", "not-your-card"),
    ("open", "meld 4c 5b 6c / 1e", "too-few"),
    ("tight", "meld 11c 12c 1c / 5c 6c 5b", "mixed"),
    ("tight", "meld 2c 5c 6c / 11c 12c 1c", "ace-low"),
    ("long", "meld 1o 2o 3o 5o 6o 7o 10o 11o 4o discard 12b force", "too-long"),
    ("run", "meld 4b 5b 6b discard 1b", "middle-unused"),
    ("tight", "meld 5c 6c 7c discard 7o", "breaks-meld"),
    ("open", "meld 4c 5c 6c discard 7o force", "stays-on-table"),
    ("run", "meld 3o 3c 3e discard 1b force", "no-forcing"),
]


def judge(position, move):
    return position.judge(read_move(move))


@pytest.mark.parametrize(("name", "move", "rule", "cards"), REFUSALS)
def test_a_refusal_names_its_rule_and_its_cards(name, move, rule, cards):
    verdict = judge(POSITIONS[name], move)
    assert (verdict.fault.rule, write_cards(verdict.fault.cards)) == (rule, cards)
    assert (verdict.legal, verdict.wins, verdict.one_short) == (False, False, False)


def test_every_rule_is_tried_and_in_the_published_order():
    assert list(dict.fromkeys(rule for _, _, rule, _ in REFUSALS)) == reference.ORDER == list(Rule)


@pytest.mark.parametrize(("name", "move", "rule"), SEVERAL)
def test_the_first_of_several_broken_rules_is_named(name, move, rule):
    assert judge(POSITIONS[name], move).fault.rule == rule


def test_a_run_that_is_too_long_as_well_is_a_gap_and_never_ace_low():
    cards = read_cards("1o 2o 3o 4o 6o 7o 10o 11o 12o")
    assert [meld_fault(cards, Rules(longest_run=n)).rule for n in (8, 9)] == ["gap", "ace-low"]


@pytest.mark.parametrize(
    ("name", "move"),
    [
        ("open", "pass"),
        ("open", "meld 4c 5c 6c discard 1e"),
        ("open", "meld 4c 5c 6c 7c discard 1e"),
        ("open", "meld 4c 5c 6c / 7o 7c 7e 7b discard 1e"),
        ("open", "meld 4c 5c 6c discard 5b"),
        ("open", "meld 4c 5c 6c discard 5b force 1"),
        ("run", "meld 3o 3c 3e 3b discard 1b"),
        ("long", "meld 7o 10o 11o discard 12b"),
        ("forced", "meld 7o 7c 7e 7b discard 5b force"),
        ("forced", "meld 7o 7e 7b / 5c 6c 7c discard 1c"),
        ("cambio", "give 1o"),
    ],
)
def test_legal_moves(name, move):
    assert judge(POSITIONS[name], move).legal


def test_borrowing_from_inside_a_run_leaves_its_unbroken_parts():
    seven = position("4c 12b", "4b", "1o 2o 3o 4o 5o 6o 7o")
    assert judge(seven, "meld 4o 4c 4b discard 12b").one_short
    six = position("4c 12b 12c", "4b", "1o 2o 3o 4o 5o 6o")
    assert write_cards(judge(six, "meld 4o 4c 4b discard 12b").fault.cards) == "5o 6o"


def test_a_first_meld_needs_two_hand_cards():
    assert position("4o 1c 3c 5c 7c 2e 10e 12b 11b", "5o").takes() == []


def test_a_card_fits_only_a_meld_as_it_lies():
    def forces(middle, theirs, **rules):
        hand = "1b 2b 4b 5b 10b 11b 1e 2e 11e"
        return position(hand, middle, rules=FORCING | rules, opponents=[{"melds": theirs}]).forces()

    assert forces("10o", "5o 6o 7o") == forces("7b", "7o 7c 7e") == [1]
    assert forces("1o", "10o 11o 12o") == forces("3c", "3o 4o 5o 6o / 3e 4e 5e 6e") == []
    assert forces("10o", "5o 6o 7o", forcing=False) == []
    eight = "1o 2o 3o 4o 5o 6o 7o 10o"
    assert [forces("11o", eight, longest_run=n) for n in (8, 9)] == [[], [1]]


def test_the_longest_run_does_not_hide_a_better_split():
    mine = position("2b 3b 4b 5b 6b 5o 1e 11c 12o", "5c")
    assert texts(mine.takes()) == {"5o 5c 5b", "5o 5c 2b 3b 4b 5b"}
    assert judge(mine, "meld 2b 3b 4b / 5o 5c 5b discard 1e").legal


def test_a_card_that_fits_two_melds_goes_where_it_frees_the_hand():
    for melds in permutations(["7c 7e 7b", "4o 5o 6o"]):
        mine = position("10o 1c 2e", "7o", list(melds))
        assert texts(mine.takes()) == {"4o 5o 6o 7o 7c 7e 7b", "4o 5o 6o 7o 10o 7c 7e 7b"}
        assert position("10o 11o", "7o", list(melds), "mexican-8").goes_out()


def test_outs_leave_out_dead_melded_middle_and_own_cards():
    def outs(middle=None, **more):
        return write_cards(position("12o 12b", middle, "1e 2e 3e 4e / 2c 3c 4c", **more).outs())

    assert outs() == outs(opponents=[{"holds": "12c"}], passed="12e") == "12c 12e"
    assert outs(dead="12c") == outs("12c") == outs(opponents=[{"melds": "10c 11c 12c"}]) == "12e"


def test_outs_include_those_that_win_by_rearranging_alone():
    empty = position("", melds="3o 4o 5o / 3c 4c 5c / 3e 4e 5e")
    assert write_cards(empty.outs()) == "2o 6o 2c 6c 2e 6e 3b 4b 5b"
    mine = position("", "4b", "3o 4o 5o / 3c 4c 5c / 3e 4e 5e")
    assert judge(mine, "meld 3o 3c 3e / 4o 4c 4e 4b / 5o 5c 5e").wins
    assert [mine.judge(move).wins for move in mine.legal_moves()] == [False, True]


@pytest.mark.parametrize("text", ["5o 5o 5c", "5o 5c 5e 5o", "4o 5o 5o 6o"])
def test_a_duplicate_is_refused_in_any_order(text):
    faults = {meld_fault(cards, Rules()) for cards in permutations(read_cards(text))}
    assert [(fault.rule, write_cards(fault.cards)) for fault in faults] == [("card-twice", "5o")]


def test_the_rey_of_one_suit_never_joins_the_ace_of_the_next():
    assert meld_fault(read_cards("11o 12o 1c"), Rules()).rule == "mixed"
    assert position("11o 12o 2c 11c 12c 4e 6e 3b 7b", "1c").takes() == []
