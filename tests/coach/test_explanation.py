"""The reason is the first count that separates a move from the one that a learner would make."""

import pytest

from tests.coach.rounds import choices
from tutor.coach.advice import MARKED, assess, hint
from tutor.coach.explanation import explanation
from tutor.coach.levels import Level
from tutor.coach.player import ranking_at
from tutor.engine.card_parser import read_cards
from tutor.engine.notation import read_move, read_position

FORCING = {"deal": 8, "forcing": True}


def why_of(level=Level.CLUB, **fields):
    ranking = ranking_at(read_position(fields), level)
    return explanation(ranking, ranking.best)


def summary(why):
    return str(why.move), str(why.rival.move), why.decided_by, why.reason.case


def test_a_meld_that_breaks_the_only_out_is_passed_for_need():
    why = why_of(hand="5c 6c", melds=["1o 2o 3o", "12o 12c 12e 12b"], middle="4o")
    assert (str(why.move), why.decided_by, why.idea) == ("pass", "need", "declining")
    assert why.reason.facts == {"need": 1, "against": 2, "aside": False}


def test_cards_are_held_back_because_they_could_be_forced_on():
    fields = {"hand": "1o 5o 11o 5c 10c 5e 11e 12e", "middle": "11c", "dead": "3e 12o 12b 10b 6c"}
    why = why_of(rules=FORCING, opponents=[{"melds": ["4o 4c 4e"]}], **fields)
    assert (why.decided_by, why.reason.case) == ("holding-back", "exposed")
    assert why.reason.facts == {"cards": read_cards("5b")}
    assert why_of(rules={"deal": 8}, **fields).reason.case == "fewer"


def test_a_discard_that_leaves_no_way_out_is_told_as_such(few_playouts):
    position = read_position(
        {
            "rules": FORCING,
            "hand": "3o 12o 11c 11e 12b",
            "melds": ["2o 2c 2e"],
            "middle": "2b",
            "source": "forced",
            "opponents": [{"holds": "1c 4c 6c 3e 4e 7e 10b 11b"}],
            "dead": "7c",
        }
    )
    graded = assess(position, read_move("meld 2o 2c 2e 2b discard 3o"))
    assert (graded.mark in MARKED, graded.why.decided_by, graded.why.reason.case) == (True, "need", "no-way")


def test_a_gift_is_counted_against_the_open_hand(all_playouts):
    holds = "4o 5o 10c 5e 11e 1b 4b 5b"
    position = read_position(
        {
            "rules": FORCING,
            "hand": "11o 12o 1c 4c 7c 1e 7e 3b",
            "source": "cambio",
            "opponents": [{"holds": holds}],
        }
    )
    assert str(hint(position).move) != "give 3b"
    assert assess(position, read_move("give 3b")).why.decided_by == "race"


def test_a_gift_is_set_against_the_loner():
    holds = "3o 1c 7c 10c 11c 10e 10b 11b"
    why = why_of(
        rules=FORCING, hand="1o 6o 7o 3c 4c 5c 11e 7b", source="cambio", opponents=[{"holds": holds}]
    )
    assert str(why.rival.move) in ("give 1o", "give 11e")


def test_a_last_card_is_not_forced_where_that_leaves_two_outs():
    theirs = [{"melds": ["3o 3c 3e 3b", "4c 5c 6c"]}]
    why = why_of(
        rules=FORCING, hand="11o 12o", melds=["1o 1c 1b", "10o 10e 10b"], middle="7c", opponents=theirs
    )
    assert summary(why) == ("pass", "force 1", "forcing", "opens")
    assert why.reason.facts == {"cards": read_cards("2c 10c")}


def test_a_discard_that_can_be_forced_back_is_told_as_such():
    position = read_position(
        {"rules": "american", "hand": "1o 1c 1e 4c 5c", "melds": ["6b 7b 10b 11b 12b"], "middle": "1b"}
    )
    reason = assess(position, read_move("meld 1o 1c 1b discard 1e")).why.reason
    assert (reason.kind, reason.case) == ("danger", "forced-back")


def test_equal_moves_are_a_tie_and_all_are_shown(all_playouts):
    holds = "2o 5o 7o 10o 4c 6c 6e 2b 10b"
    position = read_position(
        {"hand": "1o 5c 10c 1e 2e 12e 3b 5b 12b", "middle": "1c", "opponents": [{"holds": holds}]}
    )
    why = hint(position).why
    assert (why.decided_by, why.idea) == ("tie", None)
    assert len(why.rows) >= 3


def test_master_overrules_the_counts_only_for_a_clear_gain_and_says_so():
    overruled = [ranking for _, _, ranking in choices() if ranking.best != ranking.favourite]
    assert 0 < len(overruled) < len(choices()) / 6
    for ranking in overruled:
        why = explanation(ranking, ranking.best)
        assert (why.decided_by, why.rival, why.idea) == ("look-ahead", ranking.favourite, None)


@pytest.mark.parametrize(
    ("fields", "case"),
    [
        ({"hand": "1c 3e 5b 7c 11e 12b", "melds": ["4o 5o 6o"], "middle": "10o"}, "gap"),
        ({"hand": "5c 1e 3b 10e 12b 1o", "melds": ["7o 7c 7e"], "middle": "6c"}, "cannot-borrow"),
        ({"hand": "1c 12b 10e", "melds": ["4o 5o 6o", "4c 5c 6c"], "middle": "5e"}, "locked"),
        ({"hand": "1o 3o 5o 7o 2c 4c 6c 10c 11b", "middle": "12e"}, "no-meld"),
        ({"hand": "1o 3o 5o 7o 2c 4c 6c 10c 11b", "middle": "11e"}, "one-partner"),
        ({"hand": "", "melds": ["1o 2o 3o", "4c 5c 6c", "7e 10e 11e"], "middle": "12b"}, "no-fit"),
    ],
)
def test_a_card_that_cannot_be_melded_has_no_rival(fields, case):
    why = why_of(**fields)
    assert (why.rival, why.decided_by, why.rows, why.reason.case) == (None, None, (), case)


def test_a_sound_meld_with_a_bad_discard_is_faulted_for_the_discard_alone():
    found = 0
    for _, _, ranking in choices():
        for row in ranking.rows[1:]:
            graded = assess(ranking.position, row.move)
            if graded.why.rival and graded.why.row != graded.best:
                found += 1
                assert graded.why.row.holding.table == row.holding.table != graded.best.holding.table
                assert (graded.mark in MARKED, assess(ranking.position, graded.why.move).mark) == (
                    True,
                    "best",
                )
    assert found > 5
