"""A wrong argument raises, and every error and value can be pickled and copied."""

import copy
import pickle
import random
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from tutor import engine
from tutor.engine import (
    Card,
    ConquianError,
    Fault,
    Force,
    Give,
    IllegalMoveError,
    Match,
    Meld,
    Pass,
    Round,
    Rule,
    Rules,
    Setup,
    Suit,
    Verdict,
    meld_fault,
    read_cards,
    read_move,
    read_position,
    read_record,
    read_rules,
    write_position,
    write_record,
)

RULES = Rules(cambio=False, forcing=True)
MATCH = Match.start(RULES, Random(1))
ROUND, SETUP = MATCH.round, MATCH.round.setup
POSITION = read_position(
    {"rules": "mexican-8", "hand": "1o 3c 5e 7b 12o", "melds": "1b 2b 3b", "middle": "4b"}
)
RUN = read_cards("4o 5o 6o")


@pytest.mark.parametrize("move", ["meld 1o 7c discard 12b", "pass", None, 0, Pass, RUN, [Pass()]])
@pytest.mark.parametrize("call", [POSITION.is_legal, POSITION.judge, ROUND.play, MATCH.play])
def test_what_is_no_move_is_never_a_pass(call, move):
    with pytest.raises(TypeError, match="must be a Move"):
        call(move)


WRONG_TYPE = [
    *(lambda index=index: Card(index) for index in ("5", "7o", 1.5, True, None)),
    lambda: Card.of(7, "o"),
    lambda: Card.of("7", Suit.OROS),
    lambda: Card.of(True, Suit.OROS),
    lambda: Meld("4o 5o 6o"),
    lambda: Meld(RUN),
    lambda: Meld([[3, 4, 5]]),
    lambda: Meld([RUN], "2e"),
    lambda: Meld([RUN], RUN[0], True),
    lambda: Force("1"),
    lambda: Force(RUN[0]),
    lambda: Give(3),
    lambda: Give(RUN[:1]),
    lambda: meld_fault("", RULES),
    lambda: meld_fault([3, 4, 5], RULES),
    lambda: meld_fault(RUN[:2], "mexican"),
    lambda: read_cards(["4o"]),
    lambda: read_move(None),
    lambda: read_move("pass", POSITION),
    lambda: read_position(write_position(POSITION), "american"),
    lambda: read_rules({}, "american"),
    lambda: RULES.differences("american"),
    lambda: write_position(ROUND),
    lambda: write_record(ROUND),
    lambda: POSITION.forceable("4b"),
    lambda: POSITION.moves_laying("1b 2b 3b 4b"),
    *(
        lambda name=name: replace(POSITION, **{name: "4b"})
        for name in ("rules", "hand", "melds", "middle", "opponents", "stock", "by", "dead", "received")
    ),
    lambda: replace(POSITION, hand=(*POSITION.hand[:4], 9)).check(),
    *(
        lambda name=name: replace(SETUP, **{name: "4b"})
        for name in ("rules", "hands", "tables", "middle", "stock", "turn", "by", "dead")
    ),
    lambda: ROUND.position("0"),
    lambda: ROUND.position(True),
    lambda: ROUND.position(open_hands="no"),
    lambda: Round.start(RULES),
    lambda: Match(ROUND),
    lambda: Match.start("mexican", Random(1)),
    lambda: Match.start(RULES, 1),
    lambda: MATCH.followed_by(ROUND),
    lambda: Fault("gap"),
    lambda: Verdict("gap"),
    lambda: IllegalMoveError("gap"),
]
WRONG_VALUE = [
    lambda: Card(-1),
    lambda: Card(40),
    lambda: Card.of(8, Suit.OROS),
    lambda: Card.of(7, -1),
    lambda: ROUND.position(-1),
    lambda: ROUND.position(2),
    lambda: Setup.deal(RULES, Random(1), dealer=2),
    lambda: Match(()),
    lambda: replace(POSITION, source="thrown"),
    lambda: replace(POSITION, stock=-1).check(),
    lambda: replace(POSITION, opponents=()).check(),
    lambda: Rules(deal=6),
    lambda: read_record("{}"),
    lambda: read_position({"hand": "1o 2o 4o 5o 6o 7o", "melds": "1c 2c 4c"}),
    lambda: ROUND.play(Give(RUN[0])),
]


@pytest.mark.parametrize("call", WRONG_TYPE)
def test_a_wrong_type_is_named(call):
    with pytest.raises(TypeError, match="must be"):
        call()


def copies(value):
    protocols = range(pickle.HIGHEST_PROTOCOL + 1)
    return [
        copy.copy(value),
        copy.deepcopy(value),
        *(pickle.loads(pickle.dumps(value, n)) for n in protocols),
    ]


@pytest.mark.parametrize("call", WRONG_VALUE)
def test_a_wrong_value_raises_an_error_that_survives_a_process_pool(call):
    with pytest.raises(ConquianError) as caught:
        call()
    error = caught.value.at("outer")
    for twin in copies(error):
        assert (type(twin), twin.args, vars(twin)) == (type(error), error.args, vars(error))
        assert twin.facts is not error.facts


def test_every_value_is_copied_whole():
    moves = [*POSITION.legal_moves(), Force(), Give(RUN[0]), engine.Spread([RUN])]
    verdict = POSITION.judge(Meld([RUN]))
    values = [
        RUN[0],
        Suit.OROS,
        RULES,
        POSITION,
        SETUP,
        ROUND,
        MATCH,
        verdict,
        verdict.fault,
        Rule.GAP,
        *moves,
    ]
    classes = {one for name in engine.__all__ if isinstance(one := getattr(engine, name), type)}
    assert {one for one in classes if not issubclass(one, Exception)} == set(map(type, values))
    for value in values:
        assert all(
            (twin, hash(twin), repr(twin)) == (value, hash(value), repr(value)) for twin in copies(value)
        )


def test_lists_words_and_other_integers_still_serve():
    assert Card(np.int64(3)) == Card(RUN[0]) == Card.of(4, 0)
    assert meld_fault(iter(RUN), RULES) is None
    assert Meld([set(RUN)]) == read_move("meld 4o 5o 6o")
    assert replace(SETUP, stock=list(SETUP.stock), hands=list(map(list, SETUP.hands))) == SETUP
    assert replace(POSITION, hand=list(POSITION.hand)) == POSITION
    assert Pass() not in replace(POSITION, source="forced", by=1).legal_moves()
    assert Match.start(RULES, random).rules == RULES
