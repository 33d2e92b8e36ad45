import numpy as np
import pytest

from tests.coach.rounds import choices
from tutor.coach.details import details
from tutor.engine.card_parser import read_cards
from tutor.engine.notation import read_position

HAND = "1o 2o 12o 12c 1e 2e 12e 1b 11b"


def held(card, **fields):
    return details(read_position({"hand": HAND, **fields})).held[0][read_cards(card)[0]]


def test_a_pass_says_that_the_cards_which_would_have_melded_it_are_not_held():
    def after_passing(card):
        return held("5c", opponents=[{"melds": ["7o 7c 7e 7b"], "passed": card}], dead=card)

    assert after_passing("6c") < 0.75 * after_passing("3b")


def test_the_cambio_card_says_that_its_partners_are_not_held():
    assert held("11c", received="11b") < 0.75 * held("11c", received="1o")


def test_the_chances_of_holding_add_up_to_the_hidden_cards_and_beat_an_even_guess():
    errors, guesses = [], []
    for state, _, _ in choices()[::5]:
        position = state.position()
        for number, chances in enumerate(details(position).held, 1):
            hand = set(state.seats[state.after(state.turn, number)].hand)
            hidden = len(hand & set(chances))
            assert sum(chances.values()) == pytest.approx(hidden, abs=0.05)
            errors += [chance - (card in hand) for card, chance in chances.items()]
            guesses += [hidden / len(chances) - (card in hand) for card in chances]
    assert np.square(errors).sum() < 0.99 * np.square(guesses).sum()
