"""The considered judgement: right where the quick one errs, repeatable, and blind to hidden cards."""

from dataclasses import replace
from random import Random

import pytest

from tutor.coach.advice import MISTAKES, Mark, assess, hint, mark_for, slip, think
from tutor.coach.levels import Level
from tutor.coach.player import choose
from tutor.coach.playouts.deliberation import deliberation
from tutor.coach.playouts.trials import Lead
from tutor.engine.notation import read_move, read_position
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS

WINNING_MOVE = {
    "rules": "mexican",
    "hand": "7o 7c",
    "melds": ["12o 12c 12e 12b", "3o 4o 5o"],
    "middle": "2o",
    "source": "turned",
    "received": "11c",
    "passed": "5b 4b 1e 10c",
    "discarded": "6e 11c",
    "opponents": [
        {"melds": ["1o 1c 1e 1b"], "passed": "6e 4b 11c 10c", "discarded": "5b 4o", "holds": "6o 2c 7e 2b 7b"}
    ],
    "dead": "5b 6e 4b 11c 10c",
    "stock": 16,
    "move": "meld 2o 3o 4o 5o discard 7c",
}
RIGHT_PASS = {
    "rules": "mexican",
    "hand": "7c 7b",
    "melds": ["5o 5c 5e", "11o 11c 11e 11b"],
    "middle": "5b",
    "source": "turned",
    "received": "12c",
    "passed": "12b 6b 1o 3c 1c 3e 10e 2e 1e",
    "discarded": "12c 1b 2b",
    "opponents": [
        {
            "melds": ["6c 6e 6b", "4o 4c 4b"],
            "passed": "12c 12b 1b 1c 3e 10e 2e 2b 1e",
            "discarded": "1o 3c",
            "holds": "7o 10o 7e",
        }
    ],
    "dead": "12c 12b 1o 1b 3c 1c 3e 10e 2e 2b 1e",
    "stock": 10,
    "move": "pass",
}
TWO_KINGS = {
    "rules": "american",
    "hand": "12c 12o",
    "melds": ["2e 3e 4e 5e", "2b 3b 4b 5b"],
    "middle": "6b",
    "move": "pass",
}
CLUBS_BLUNDER = {
    "rules": "mexican",
    "hand": "10c 10b 12b",
    "melds": ["6c 6e 6b", "7e 10e 11e"],
    "middle": "6o",
    "source": "turned",
    "received": "11e",
    "passed": "1b 1c 5o 7o 5c 5b 2c 2e 1o 11o",
    "discarded": "3e 2o",
    "opponents": [
        {
            "melds": ["4c 4e 4b", "3o 3c 3e 3b"],
            "passed": "1c 7o 5c 2o 5b 2c 2e 1o 11o",
            "discarded": "6e 1b 5o",
        }
    ],
    "dead": "1b 1c 5o 7o 5c 2o 5b 2c 2e 1o 11o",
    "stock": 10,
}


def graded(case):
    fields = dict(case)
    move = read_move(fields.pop("move"))
    return assess(read_position(fields), move)


def test_a_move_that_always_wins_is_the_best(all_playouts):
    found = graded(WINNING_MOVE)
    assert (found.mark, round(found.chances.points)) == (Mark.BEST, 100)


def test_a_pass_that_holds_the_draw_is_the_best(all_playouts):
    found = graded(RIGHT_PASS)
    assert found.mark is Mark.BEST
    assert found.chances.points == pytest.approx(50, abs=4)


def test_keeping_two_kings_is_no_mistake(all_playouts):
    assert graded(TWO_KINGS).mark not in MISTAKES


def test_a_computers_blunder_is_found_and_its_sound_moves_cost_no_play_outs(all_playouts):
    position = read_position(CLUBS_BLUNDER)
    assert slip(position, choose(position)) is None
    assert deliberation.cache_info().currsize == 0
    assert slip(position, choose(position, Level.BEGINNER)).loss > 12


def test_the_verdict_is_the_same_whatever_was_asked_before_and_however_often_it_was_put_aside(few_playouts):
    position = read_position({"hand": "4o 5o 12b 12c", "melds": "1c 2c 3c 4c 5c", "middle": "6o", "stock": 8})
    first, second, *_ = position.legal_moves()
    direct = assess(position, second)
    deliberation.cache_clear()
    while any(True for _ in zip(range(7), think(position, first), strict=False)):
        next(think(position, second), None)
    assert assess(position, second) == direct


def test_the_real_hidden_cards_change_nothing(few_playouts):
    state = Round.start(Setup.deal(PRESETS["mexican"], Random(3), dealer=1))
    rosa = state.seats[1]
    other = replace(
        state,
        seats=(state.seats[0], replace(rosa, hand=state.stock[:9])),
        stock=(*rosa.hand, *state.stock[9:]),
    )
    told = hint(state.position())
    deliberation.cache_clear()
    assert hint(other.position()) == told


@pytest.mark.parametrize(
    ("points", "error", "mark"),
    [
        (-3, 2, "best"),
        (1.5, 1, "best"),
        (3, 1, "good"),
        (5, 4, "good"),
        (5, 3, "doubtful"),
        (9, 3, "doubtful"),
        (9, 1.5, "mistake"),
        (19, 5, "mistake"),
        (19, 3, "blunder"),
    ],
)
def test_a_mark_is_no_worse_than_is_sure(points, error, mark):
    assert mark_for(Lead(points, error)) == mark
