from dataclasses import replace

import pytest

from tests.coach.rounds import choices
from tutor.coach.chances import DRAWN, LOST
from tutor.coach.counts.routes import distance
from tutor.coach.facts import Holding
from tutor.coach.judge import endgame
from tutor.coach.judge.estimates import estimates, standing
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import PACK, write_cards
from tutor.engine.layouts import ways_to_lay
from tutor.engine.moves import Meld
from tutor.engine.notation import read_position


def best_result(state):
    """Win less loss for seat 0, by playing out every move and layout in the engine. The stock is known."""
    if state.outcome:
        return {0: 1, 1: -1, None: 0}[state.outcome.winner]
    position = state.position()
    moves = [move for move in position.legal_moves() if not isinstance(move, Meld)]
    for take in position.take_masks:
        moves += [
            move
            for way in ways_to_lay(position.melds, take, position.rules)
            for move in position.moves_laying(way)
        ]
    return (min if state.turn else max)(best_result(state.play(move)) for move in moves)


@pytest.mark.parametrize(
    "settings",
    [{}, {"must_take": True}, {"stock_out": "most-melded"}, {"stock_out": "most-melded", "spreading": True}],
    ids=str,
)
def test_the_search_agrees_with_playing_every_move_in_the_engine(settings):
    results = []
    for state, _, _ in choices():
        if (
            len(state.seats) > 2
            or state.source == "cambio"
            or sum(len(seat.hand) for seat in state.seats) > 9
        ):
            continue
        for top in range(min(len(state.stock), 2)):
            late = replace(
                state,
                setup=replace(state.setup, rules=state.rules.changed(**settings)),
                stock=state.stock[top : top + 1],
                dead=(*state.dead, *state.stock[:top], *state.stock[top + 1 :]),
            )
            found = estimates(late.position(open_hands=True))
            assert found.is_searched
            for move, chances in list(found.items())[:4]:
                results.append(best_result(late.play(move)) * (-1 if late.turn else 1))
                assert chances.win - chances.loss == results[-1]
    assert min(map(results.count, (-1, 0, 1))) > (3 if settings else 10)


def ending(hand, melds, middle, theirs, unseen, stock):
    shown = read_cards(" ".join([hand, *melds, middle, *theirs, unseen]))
    dead = write_cards(sorted(set(PACK) - set(shown)))
    return read_position(
        {
            "hand": hand,
            "melds": melds,
            "middle": middle,
            "opponents": [{"melds": theirs}],
            "dead": dead,
            "stock": stock,
        }
    )


def test_with_no_way_out_the_judge_blocks_for_a_draw():
    position = ending(
        "4b 7c 11o", ["1o 1c 1e", "2o 2c 2e"], "5o", ["5b 6b 7b", "12o 12c 12e", "3c 4c 5c"], "", 0
    )
    assert standing(position) == DRAWN
    position = ending(
        "6o 7o 4b 11c 2b 10e", ["1o 1c 1e"], "5o", ["5b 6b 7b", "12o 12c 12e", "3c 4c 5c"], "7e", 1
    )
    assert standing(position) == DRAWN
    assert [
        one
        for move, one in estimates(position).items()
        if getattr(move, "discard", None) == read_cards("4b")[0]
    ] == [LOST]
    assert distance(Holding(position.hand_mask, position.table_mask), position.live_mask, 10).need is None


def test_the_order_of_the_last_two_cards_is_not_known():
    # One card wins for me and the other for my opponent.
    position = ending(
        "", ["1o 2o 3o", "1c 2c 3c", "1e 2e 3e"], "7c", ["4b 5b 6b", "12o 12c 12e", "11o 11c 11e"], "4o 7b", 2
    )
    assert standing(position) == (0.5, 0, 0.5)


def test_too_long_a_search_gives_way_to_the_estimate(monkeypatch):
    position = ending(
        "6o 7o 4b 11c 2b 10e", ["1o 1c 1e"], "5o", ["5b 6b 7b", "12o 12c 12e"], "7e 3c 4c 5c 6e", 2
    )
    assert estimates.__wrapped__(position).is_searched
    monkeypatch.setattr(endgame, "MOST_OFFERS", 5)
    found = estimates.__wrapped__(position)
    assert not found.is_searched
    assert position.is_legal(next(iter(found)))
