"""The coach's own simulator plays as the engine does, and its luck and its deals are fair."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from tools.stress.rule_sets import PAIRED
from tutor.coach.candidates import candidates
from tutor.coach.judge import estimates
from tutor.coach.judge.model import fitted
from tutor.coach.judge.reader import read
from tutor.coach.playouts.deals import DealtCards, deals
from tutor.coach.playouts.luck import luck, runner
from tutor.coach.playouts.playout import Playouts
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import Card, mask_of
from tutor.engine.melds import table_mask
from tutor.engine.moves import Pass
from tutor.engine.notation import read_position
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS
from tutor.selfplay.players import greedy_player
from tutor.selfplay.review import result


def middle_of_a_round(seed):
    rules = list(PRESETS.values())[seed % 3].changed(players=2 + seed % 2, cambio=False)
    rules = PAIRED[seed].changed(cambio=False) if seed < 0 else rules
    state = Round.start(Setup.deal(rules, Random(seed)))
    while len(state.moves) < 8 and state.stock and not state.position().goes_out():
        state = state.play(greedy_player(state.position()))
    return state


@pytest.mark.parametrize("seed", range(-len(PAIRED), 18))
def test_a_play_out_ends_as_the_engines_round_does(seed):
    state, is_open = middle_of_a_round(seed), seed % 4 < 2
    me, move = state.turn, Random(seed).choice(state.legal_moves())
    hands = tuple(mask_of(state.seats[state.after(me, n)].hand) for n in range(1, len(state.seats)))
    playouts, made = Playouts(state.position(open_hands=is_open), fitted()), []
    # With no choice used twice, it must make the judge's very moves.
    playouts.choose = lambda _, __, seen: made.append(estimates.best_move(seen(), fitted())) or made[-1]
    played = playouts.play(move, DealtCards(hands, state.stock))
    state, expected = state.play(move), []
    while state.outcome is None:
        position = state.position(open_hands=is_open and state.turn == me)
        move = candidates(position)[-1]
        if move != Pass() and not position.goes_out():
            expected.append(move := estimates.best_move(position, fitted()))
        state = state.play(move)
    assert (made, played.result) == (expected, result(state, me))


def test_the_lean_choice_is_the_judges_first():
    positions = [state.position() for seed in range(30) for state in middle_of_a_round(seed).history()]
    choices = [one for one in positions if len(one.legal_moves()) > 1 and not one.goes_out()]
    assert len(choices) > 40
    assert [estimates.best_move(one, fitted()) for one in choices] == [
        next(iter(estimates.estimates(one))) for one in choices
    ]


@pytest.mark.parametrize("seed", range(4))
def test_luck_averages_nothing_over_the_stock(seed):
    state = middle_of_a_round(seed)
    hands = [mask_of(seat.hand) for seat in state.seats]
    live = mask_of(state.stock) | sum(hands)
    runners = [
        runner(hand, table_mask(seat.melds), live, state.rules.goal)
        for hand, seat in zip(hands, state.seats, strict=True)
    ]
    lucks = [luck(runners, 1, state.stock[n:] + state.stock[:n], sum(hands)) for n in range(len(state.stock))]
    assert sum(lucks) == pytest.approx(0, abs=1e-6)
    assert max(lucks) > 0.1


def dealt(position, count=200):
    return list(islice(deals(position, read(position, fitted().reader)), count))


@pytest.mark.parametrize("seed", range(4))
def test_a_deal_places_the_unseen_cards_and_no_others(seed):
    state = middle_of_a_round(seed)
    position = state.position()
    for deal in dealt(position, 20):
        assert sum(deal.hands) + mask_of(map(Card, deal.stock)) == position.live_mask
        assert [hand.bit_count() for hand in deal.hands] == [
            len(state.seats[state.after(state.turn, n)].hand) for n in range(1, len(state.seats))
        ]


def test_a_hand_that_would_have_melded_a_passed_card_is_seldom_dealt():
    def with_a_pair(**history):
        position = read_position(
            {"hand": "1o 2o 4c 7c 10e 12e 3b 6b 11b", "middle": "3o", "dead": "5o", "opponents": [history]}
        )
        pair = mask_of(read_cards("5c 5e 5b"))
        return np.mean([(deal.hands[0] & pair).bit_count() > 1 for deal in dealt(position)])

    assert with_a_pair(passed="5o") < with_a_pair() / 3
