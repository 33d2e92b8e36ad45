"""Positions in which the coach once gave an empty or a misleading reason."""

from dataclasses import replace

import pytest

from tutor.coach.explanation import contrast, explanation
from tutor.coach.levels import Level
from tutor.coach.player import decide, ranked_as, ranking_at
from tutor.coach.reasons import defence, hand
from tutor.coach.reasons import open as why
from tutor.engine.card_parser import read_cards
from tutor.engine.notation import read_move, read_position
from tutor.words import Voice
from tutor.words.coach import tell, tell_comparison, tell_slip
from tutor.words.text import ROSA

LEARNER, COMPUTER = (None, ROSA), (ROSA, None)


def at(hand, melds, middle, theirs, holds="", **more):
    opponent = {"melds": theirs, "holds": holds}
    return read_position({"hand": hand, "melds": melds, "middle": middle, "opponents": [opponent], **more})


def compared(position, better, worse, close=False):
    """As if play-outs had found `better` ten points ahead, whatever the quick judge thinks."""
    ranking = ranking_at(position, Level.MASTER)
    first, second = (ranked_as(position, ranking, read_move(move)) for move in (better, worse))
    told = contrast(position, ranking, replace(first, score=second.score + 1), second, close)
    return why.Comparison(second.move, told, 10.0, close=close)


def said(position, comparison):
    return str(tell_comparison(Voice("en", position.rules), comparison, LEARNER))


def test_outs_that_an_opponent_holds_are_said_to_be_held():
    dead = "1o 4e 3o 3e 2o 2b 12o 1e 2e 5b 7b 6b 12c 3b 4o 4b 10b"
    position = at(
        "12e", ["4c 5c 6c 7c 10c", "6e 7e 10e"], "5e", ["5o 6o 7o"], "10o 2c 3c 11c 11e 11b", dead=dead
    )
    comparison = compared(position, "meld 5e 6e 7e 10e discard 12e", "pass")
    outs = comparison.better.reasons[0].outs
    assert (len(outs.cards), outs.free) == (4, ())
    assert "but Rosa holds them all" in said(position, comparison)


@pytest.mark.parametrize(
    ("position", "better", "worse", "kept"),
    [
        (
            at(
                "3o 4o 6b",
                ["2c 2e 2b", "3e 4e 5e"],
                "2o",
                ["6e 7e 10e", "10b 11b 12b"],
                "10c 12c 5b",
                source="passed",
                dead="1b 7c 1o 6o 12e 4b 1c 7o 11o",
            ),
            "meld 2o 2c 2e 2b discard 6b",
            "meld 2o 3o 4o discard 6b",
            "the 3 and 4 of oros",
        ),
        (
            at(
                "2o 5o 6o 7o 12o 6c 12c 6e 12e",
                [],
                "4o",
                [],
                "10o 3c 7c 10c 5e 1b 2b 5b 7b",
                dead="2c 11o 4b",
            ),
            "meld 4o 5o 6o / 12o 12c 12e discard 2o",
            "meld 4o 5o 6o 7o / 12o 12c 12e discard 2o",
            "the 7 of oros",
        ),
        (
            at("1o 1c 1e 6c 10c 11c 12c 3e 12e", [], "1b", []),
            "meld 1o 1c 1b discard 3e",
            "meld 1o 1c 1e 1b / 10c 11c 12c discard 3e",
            "sota-caballo-rey of copas",
        ),
    ],
    ids=["no-hurry", "on-balance", "four-aces"],
)
def test_holding_back_is_explained_by_what_the_kept_cards_do(position, better, worse, kept):
    comparison = compared(position, better, worse)
    assert comparison.better.idea == "holding-back"
    assert kept in said(position, comparison)


def test_a_rey_is_given_before_a_five_because_it_fits_fewer_runs():
    position = read_position({"hand": "6o 10o 11o 5c 10c 2e 3e 3b 12b", "source": "cambio"})
    text = str(tell(Voice(), decide(position).explanation, COMPUTER))
    assert "a rey fits only one run of three, and a 5 fits three" in text


def test_two_sotas_that_are_equal_are_said_to_be_so():
    melds, theirs = ["4o 4e 4b", "7o 7c 7e 7b"], ["1e 2e 3e", "10e 11e 12e"]
    position = at("10o 10b", melds, "4c", theirs, "1c", source="passed", dead="2o 2b 2c 1o")
    text = str(tell(Voice(), decide(position).explanation, COMPUTER))
    assert "is about as good. Either way there are two outs" in text


def test_playing_for_a_draw_does_not_read_as_its_opposite():
    theirs, dead = ["1o 1c 1e 1b", "2e 3e 4e", "5b 6b 7b"], "10e 2o 4o 6o 2c 5o 11c 7c 10c 11o 3b 7o 2b"
    melds = ["5e 6e 7e", "3c 4c 5c 6c"]
    position = at("12c 12e 10b", melds, "12o", theirs, rules="american", source="discarded", dead=dead)
    told = decide(position).explanation
    assert told.idea == "playing-for-a-draw"
    assert "With no way out left, the aim is a draw." in str(tell(Voice(), told, COMPUTER))


def test_a_move_that_only_play_outs_prefer_gets_its_own_reason():
    melds, dead = ["12o 12c 12e 12b", "3o 4o 5o"], "5b 6e 4b 11c 10c"
    position = at("7o 7c", melds, "2o", ["1o 1c 1e 1b"], "6o 2c 7e 2b 7b", dead=dead)
    move = "meld 2o 3o 4o 5o discard 7c"
    comparison = compared(position, move, "pass")
    assert comparison.better.reasons == (
        defence.Lures(read_move("pass"), *read_cards("7c"), 1, read_cards("6o")),
    )
    ranking = ranking_at(position, Level.MASTER)
    assert explanation(position, ranking, ranked_as(position, ranking, read_move(move))).had_choice


def test_a_pass_that_keeps_the_outs_is_told_by_them():
    position = at("12c 12o", ["2e 3e 4e 5e", "2b 3b 4b 5b"], "6b", [], rules="american")
    comparison = compared(position, "pass", "meld 2b 3b 4b 5b 6b discard 12o")
    assert isinstance(comparison.better.reasons[0], hand.MoreOuts)
    assert str(tell_slip(Voice(), comparison, COMPUTER)) == (
        "Rosa slipped: it was better to pass. That leaves two outs, cards that win: "
        "the rey de espadas or bastos. After her move there are none."
    )


def test_an_out_that_the_opponent_would_take_first_counts_for_less():
    position = at("1c 2c 5b 6b 6e", ["7o 10o 11o 12o"], "3c", [], "4o 4c 7c 7e 1b 2e 10e 11c 12b")
    comparison = compared(position, "meld 1c 2c 3c discard 5b", "meld 1c 2c 3c discard 6e")
    assert comparison.better.reasons == (hand.Contested(comparison.asked, read_cards("4b 7b"), 1, 2),)
