"""Positions in which the coach once gave an empty or a misleading reason."""

from dataclasses import replace

import pytest

from tests.coach.rounds import choices
from tutor.coach.explanation import contrast, explanation, merit
from tutor.coach.levels import Level
from tutor.coach.player import decide, ranked_as, ranking_at
from tutor.coach.reasons import defence, gift, hand
from tutor.coach.reasons import open as why
from tutor.coach.weak_levels import is_habit
from tutor.engine.card_parser import read_cards
from tutor.engine.notation import read_move, read_position
from tutor.words import Voice
from tutor.words.coach import tell, tell_comparison, tell_slip
from tutor.words.text import MATEO, ROSA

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
    assert comparison.idea == "holding-back"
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
        "the rey of espadas or bastos. After her move there are none."
    )


def test_an_out_that_the_opponent_would_take_first_counts_for_less():
    position = at("1c 2c 5b 6b 6e", ["7o 10o 11o 12o"], "3c", [], "4o 4c 7c 7e 1b 2e 10e 11c 12b")
    comparison = compared(position, "meld 1c 2c 3c discard 5b", "meld 1c 2c 3c discard 6e")
    assert comparison.better.reasons == (hand.Contested(comparison.asked, read_cards("4b 7b"), 1, 2),)


def cambio(hand, holds=""):
    return read_position({"hand": hand, "source": "cambio", "opponents": [{"holds": holds}]})


@pytest.mark.parametrize(
    ("position", "better", "worse", "admitted"),
    [
        (
            cambio("2o 5c 6c 11c 5e 6e 11e 6b 10b", "7o 4c 1e 2e 3e 10e 2b 4b 11b"),
            "give 6c",
            "give 2o",
            "It is an exception, since breaking up a meld seldom pays.",
        ),
        (
            cambio("10o 5c 12c 7e 10e 2b 6b 10b 11b", "4o 12o 1c 2c 3c 11e 12e 3b 7b"),
            "give 12c",
            "give 10o",
            "Here that matters more than letting Rosa meld the rey of copas.",
        ),
    ],
)
def test_a_plain_drawback_of_the_better_move_is_admitted(position, better, worse, admitted):
    assert said(position, compared(position, better, worse)).endswith(admitted)


def test_a_close_move_is_told_by_what_speaks_for_it():
    position = at("2c 3c 2b", ["10o 10c 10b", "4c 4e 4b"], "1c", ["12o 12c 12e"])
    ranking, melding = ranking_at(position, Level.MASTER), "meld 1c 2c 3c discard 2b"
    asked, passing = (ranked_as(position, ranking, read_move(move)) for move in (melding, "pass"))
    comparison = replace(
        compared(position, "pass", melding, close=True), merit=merit(position, ranking, asked, passing)
    )
    assert comparison.idea == "outs"
    assert said(position, comparison).startswith("A good move, about as good as the coach's own. That leaves")
    assert said(position, comparison).endswith("After a pass there are none.")


def test_being_forced_is_no_reason_to_pass_with_a_card_to_spare():
    position = at("7o 10o 11o 2c 10c 4e 10e 2b", [], "2o", [], rules="mexican-8")
    reason = compared(position, "pass", "meld 2o 2c 2b / 10o 10c 10e discard 4e").better.reasons[0]
    assert not isinstance(reason, defence.LessExposed)


def test_a_gift_is_weighed_against_an_open_hand_and_what_may_come_back():
    position = cambio("2o 5c 7c 1e 3e 6e 11e 6b 12b", "10o 2c 6c 12c 2e 10e 7b 10b 11b")
    (reason,) = compared(position, "give 2o", "give 12b").better.reasons
    assert (type(reason), reason.kept, reason.comes) == (gift.InReturn, *read_cards("12b 12c"))


def test_a_discard_that_can_be_melded_may_be_bait():
    position = at(
        "10o 5c 7c 10c 3e 6e 1b 2b 6b 11b", [], "3b", [], "5o 2c 3c 6c 1e 2e 4e 7e 10e 5b", rules="american"
    )
    (reason,) = compared(position, "meld 1b 2b 3b discard 3e", "meld 1b 2b 3b discard 11b").better.reasons
    assert (type(reason), reason.spares) == (defence.Bait, read_cards("6c"))


def test_a_weak_levels_habit_gives_way_to_a_fact():
    told = [decision.explanation for _, _, decision in choices(Level.BEGINNER)]
    others = [one for one in told if one.other_way]
    assert len(others) > 5
    texts = [str(tell(Voice(), one, (ROSA, None, MATEO))) for one in others]
    # It is left out where it would not fit the box.
    assert sum("In her place the coach would" in text for text in texts) > 0.8 * len(texts)
    assert sum(is_habit(one.reasons[0]) and not one.other_way for one in told) < 0.25 * len(told)
