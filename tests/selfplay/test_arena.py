from functools import partial
from math import isnan

import pytest

from tutor.coach.levels import Level
from tutor.engine.cards import write_cards
from tutor.engine.notation import read_position
from tutor.engine.rules import PRESETS
from tutor.selfplay.arena import PairedDeal, play_deals, score
from tutor.selfplay.players import coach_player, greedy_player, random_player

RULES = PRESETS["american"]


def test_a_player_against_itself_wins_once_for_each_loss():
    deals = list(play_deals(greedy_player, greedy_player, RULES, range(10), workers=1))
    assert all(deal in (PairedDeal(1, 1, 0), PairedDeal(0, 0, 2)) for deal in deals)
    assert (score(deals).share, score(deals).error) == (0.5, 0)


def test_results_do_not_depend_on_the_workers():
    play = partial(play_deals, partial(coach_player, Level.CLUB), random_player, RULES.changed(players=3))
    assert list(play(range(4), workers=2)) == list(play(range(4), workers=1))


def test_the_score_counts_decided_rounds_and_treats_a_deal_as_one_sample():
    result = score([PairedDeal(2, 0, 0), PairedDeal(0, 2, 0), PairedDeal(0, 0, 2)])
    assert (result.share, result.error, result.drawn) == pytest.approx((0.5, 2**0.5 / 4, 1 / 3))
    assert isnan(score([PairedDeal(0, 0, 2)]).share)


def test_greedy_borrows_to_meld_the_most_and_keeps_its_pair():
    position = read_position({"hand": "5c 12o 12b 1e 1b", "melds": ["7o 7c 7e 7b"], "middle": "6c"})
    assert write_cards(greedy_player(position).melds[0]) == "5c 6c 7c"
    position = read_position({"hand": "2b 3b 4b 5b 6b 5o 1e 12c 12o", "middle": "5c"})
    assert {write_cards(meld) for meld in greedy_player(position).melds} == {"2b 3b 4b", "5o 5c 5b"}
    assert greedy_player(position).discard.rank == 1
