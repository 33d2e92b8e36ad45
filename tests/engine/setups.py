"""Short ways to lay out a position or a round."""

from contextlib import contextmanager

import pytest

from tutor.engine.card_parser import read_cards
from tutor.engine.cards import write_cards
from tutor.engine.errors import ConquianError
from tutor.engine.notation import read_melds, read_move, read_position
from tutor.engine.round import Round, Setup
from tutor.engine.rules import read_rules


def position(hand, middle=None, melds="", rules="mexican", **more):
    return read_position({"rules": rules, "hand": hand, "middle": middle, "melds": melds, **more})


def start(*seats, stock, rules="mexican", **more):
    """A round after the cambio. A seat is its hand, then any melds, with slashes between."""
    hands, tables = zip(*(seat.partition("/")[::2] for seat in seats), strict=True)
    return Round.start(
        Setup(
            rules=read_rules(rules).changed(players=len(seats)),
            hands=tuple(map(read_cards, hands)),
            tables=tuple(map(read_melds, tables)),
            stock=read_cards(stock),
            **more,
        )
    )


def play(game, *moves):
    for move in moves:
        game = game.play(read_move(move))
    return game


def texts(groups):
    return {write_cards(sorted(group)) for group in groups}


@contextmanager
def refused(problem):
    with pytest.raises(ConquianError) as caught:
        yield caught
    assert caught.value.problem == problem
