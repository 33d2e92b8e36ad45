"""The rules that no preset has."""

from random import Random

import pytest

from tests.engine.setups import position, refused
from tutor.engine import Match, Pass, Round, Rules, Setup, Spread, read_cards, read_move
from tutor.engine.notation import read_melds


def last_card(rules, tables, hands):
    """Seat 0 turns the stock's last card, which nobody can meld."""
    hands, tables = tuple(map(read_cards, hands)), tuple(map(read_melds, tables))
    return Round.start(Setup(rules=rules, hands=hands, tables=tables, stock=read_cards("12b")))


def passed_out(played):
    while played.outcome is None:
        played = played.play(Pass())
    return played


def test_a_spread_keeps_the_offer_and_the_whole_hand_does_not_win():
    played = last_card(
        Rules(deal=7, spreading=True), ["", ""], ["1o 2o 3o 4o 5c 6c 7c", "1e 3e 5e 7e 1b 3b 5b"]
    )
    after = played.play(read_move("Spread 1-2-3-4 de oros / 5c 6c 7c"))
    assert (after.turn, after.middle, after.outcome) == (0, played.middle, None)
    assert (after.seats[0].hand, after.legal_moves()) == ((), [Pass()])


def test_a_spread_may_borrow():
    seen = position("5c 6c 1e 5b 12o", "1b", "7o 7c 7e 7b", {"spreading": True})
    assert seen.legal_moves() == [Pass(), Spread([read_cards("5c 6c 7c")])]


@pytest.mark.parametrize("text", ["spread", "spread 1o 2o 3o /", "spread 1o 2o 3o discard 4c"])
def test_a_spread_names_melds_and_nothing_else(text):
    with refused("not-a-move"):
        read_move(text)


def test_only_a_card_that_fits_as_the_melds_lie_must_be_taken():
    rules = {"must_take": True}
    assert Pass() not in position("1e 5b 12o 1c 3c", "7o", "3o 4o 5o 6o", rules).legal_moves()
    assert Pass() in position("1e 5b 12o 1c 7o", "10o", "3o 4o 5o 6o", rules).legal_moves()


@pytest.mark.parametrize(
    ("tables", "hands", "winner"),
    [
        (["1o 2o 3o", "1c 2c 3c 4c", ""], ["5o 7o 1e 3e", "6c 5e 7e", "10o 11c 1b 3b 5b 7b 10e"], 1),
        (["1o 2o 3o", "1c 2c 3c", ""], ["5o 7o 1e 3e", "4e 6c 5e 7e", "10o 11c 1b 3b 5b 7b 10e"], None),
    ],
)
def test_the_most_melded_cards_win_when_the_stock_runs_out(tables, hands, winner):
    ended = passed_out(last_card(Rules(deal=7, players=3, stock_out="most-melded"), tables, hands))
    assert (ended.outcome.winner, ended.went_out) == (winner, False)
    assert passed_out(last_card(Rules(deal=7, players=3), tables, hands)).outcome.winner is None


def ending(rules, winner):
    """A set-up that is passed out, with the count going to this seat."""
    tables = ["1o 2o 3o" if winner == 0 else "", "1c 2c 3c" if winner == 1 else ""]
    hands = ["5o 7o 1e 3e" + " 1o 2o 3o" * (winner != 0), "6c 5e 7e 1b" + " 1c 2c 3c" * (winner != 1)]
    return last_card(rules, tables, hands)


def match_of(rules, winners):
    return Match(tuple(passed_out(ending(rules, winner)) for winner in winners))


def test_each_draw_adds_one_stake_until_a_win():
    rules = Rules(deal=7, stock_out="most-melded", add_after_draw=True, stake=5, rounds=4)
    assert match_of(rules, [None, None, 0, 1]).points == (10, -10)
    assert not match_of(rules, [0, 1, 0, None]).is_over
    assert match_of(rules, [0, 1, 0, None, 1]).points == (-5, 5)


@pytest.mark.parametrize(("winner", "starts"), [(0, 1), (1, 0), (None, 1)])
def test_the_winner_deals_and_after_a_draw_the_deal_moves_on(winner, starts):
    rules = Rules(deal=7, stock_out="most-melded", winner_deals=True)
    assert match_of(rules, [winner]).deal(Random(1)).round.setup.turn == starts
    assert match_of(rules.changed(winner_deals=False), [winner]).deal(Random(1)).round.setup.turn == 1
