from random import Random

import pytest

from tests.engine.setups import play, refused, start, texts
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import write_cards
from tutor.engine.faults import IllegalMoveError
from tutor.engine.moves import Give
from tutor.engine.position import Source
from tutor.engine.round import Outcome, Round, Setup
from tutor.engine.rules import Rules

ANA = "4o 5o 1c 3c 11c 2e 7e 10b 12b"
BETO = "1o 11o 2c 7c 4e 12e 1b 3b 6b"
CIRO = "2o 12o 4c 10c 1e 6e 2b 5b 11b"
WITH_FIVES = "2o 12o 4c 1e 6e 2b / 5c 5e 5b"
FORCING = {"forcing": True}


def offer(game):
    """Whose offer it is, the card, how it came and from which opponent."""
    seen = game.position()
    return game.turn, str(seen.middle), seen.source, seen.by


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("deal", [8, 9, 10])
def test_the_deal(players, deal):
    setup = Setup.deal(Rules(deal=deal, players=players, cambio=False), Random(1), dealer=players - 1)
    assert [len(hand) for hand in setup.hands] == [deal] * players
    assert len(setup.stock) == 40 - players * deal
    game = Round.start(setup)
    assert offer(game) == (0, str(setup.stock[0]), "turned", 0)
    assert game.stock == setup.stock[1:]


def test_the_first_dealer_is_random():
    assert {Setup.deal(Rules(players=3), Random(seed)).turn for seed in range(20)} == {0, 1, 2}


@pytest.mark.parametrize("players", [2, 3])
def test_in_the_cambio_everyone_gives_to_the_next_player_unseen(players):
    first = game = Round.start(Setup.deal(Rules(players=players), Random(2), dealer=0))
    gifts = {}
    for _ in range(players):
        assert game.position() == first.position(game.turn)
        assert game.legal_moves() == [Give(card) for card in first.seats[game.turn].hand]
        gifts[game.turn] = game.position().hand[0]
        game = game.play(Give(gifts[game.turn]))
    assert offer(game) == (1, str(first.stock[0]), "turned", 0)
    for seat in range(players):
        seen, got = game.position(seat), gifts[(seat - 1) % players]
        assert set(seen.hand) == set(first.seats[seat].hand) - {gifts[seat]} | {got}
        assert seen.received == got
        assert [other.holds for other in seen.opponents] == [(gifts[seat],), ()][: players - 1]


def test_what_i_gave_is_known_until_it_leaves_their_hand():
    game = play(start(ANA, BETO, stock="12c 6o", source=Source.CAMBIO), "give 12b", "give 1o", "pass")
    assert write_cards(game.position(0).opponents[0].holds) == "12b"
    assert play(game, "meld 12c 12e 12b discard 2c").position(0).opponents[0].holds == ()


def test_two_players_pass_a_turned_card_and_the_other_turns_the_next():
    game = start(ANA, BETO, stock="6o 5c")
    game = play(game, "pass")
    assert offer(game) == (1, "6o", "passed", 1)
    game = play(game, "pass")
    assert offer(game) == (1, "5c", "turned", 0)
    seen = game.position()
    assert seen.dead == seen.passed == seen.opponents[0].passed == read_cards("6o")


def test_three_players_are_offered_a_turned_card_in_order():
    game = start(ANA, BETO, CIRO, stock="6o 5c", turn=2)
    assert [offer(step) for step in play(game, "pass", "pass", "pass").history()] == [
        (2, "6o", "turned", 0),
        (0, "6o", "passed", 2),
        (1, "6o", "passed", 1),
        (0, "5c", "turned", 0),
    ]


def test_a_meld_takes_the_middle_card_and_the_discard_replaces_it():
    game = play(start(ANA, BETO, stock="6o 5c"), "meld 4o 5o 6o discard 2e")
    assert offer(game) == (1, "2e", "discarded", 1)
    assert write_cards(game.seats[0].hand) == "1c 3c 11c 7e 10b 12b"
    assert texts(game.position().opponents[0].melds) == {"4o 5o 6o"}
    assert game.position().opponents[0].discarded == read_cards("2e")
    assert offer(play(game, "pass")) == (1, "5c", "turned", 0)


def test_a_discard_goes_to_each_other_player_and_never_back():
    game = play(start(ANA, BETO, CIRO, stock="6o 5c", turn=2), "pass", "meld 4o 5o 6o discard 2e")
    assert [offer(step) for step in play(game, "pass", "pass").history()[2:]] == [
        (1, "2e", "discarded", 2),
        (2, "2e", "discarded", 1),
        (1, "5c", "turned", 0),
    ]


@pytest.mark.parametrize(
    ("seat", "stock", "move", "melds"),
    [
        ("5c 2e 1c 3c 11c / 7o 7c 7e 7b", "6c", "meld 5c 6c 7c discard 2e", {"7o 7e 7b", "5c 6c 7c"}),
        (
            "4c 2e / 1o 2o 3o 4o 5o 6o 7o",
            "4b",
            "meld 4o 4c 4b discard 2e",
            {"1o 2o 3o", "5o 6o 7o", "4o 4c 4b"},
        ),
        (
            "2e 1c 3c / 1o 2o 3o / 5o 6o 7o",
            "4o",
            "meld 1o 2o 3o 4o 5o 6o 7o discard 2e",
            {"1o 2o 3o 4o 5o 6o 7o"},
        ),
    ],
)
def test_the_table_after_borrowing_and_joining(seat, stock, move, melds):
    assert texts(play(start(seat, "1e 3e 5e 6e 10e 1b 2b 3b 5b", stock=stock), move).seats[0].melds) == melds


def test_an_illegal_move_raises_its_fault():
    game = start(ANA, BETO, stock="6o 5c")
    with pytest.raises(IllegalMoveError) as caught:
        play(game, "meld 4o 5o 6o")
    assert caught.value.fault.rule == "must-discard"
    assert game == start(ANA, BETO, stock="6o 5c")


def test_a_forced_player_melds_and_play_goes_on_from_their_discard():
    game = start("7o 10o 1c 3c 11c 2e 7e 10b 12b", BETO, WITH_FIVES, stock="5o 6c", rules=FORCING)
    assert game.position().forces() == [2]
    game = play(game, "force 2")
    assert offer(game) == (2, "5o", "forced", 1)
    assert all(str(move).startswith("meld") for move in game.legal_moves())
    game = play(game, "meld 5o 5c 5e 5b discard 1e")
    assert offer(game) == (0, "1e", "discarded", 2)
    assert offer(play(game, "pass", "pass")) == (0, "6c", "turned", 0)


def test_a_card_may_be_forced_back_on_whoever_passed_or_discarded_it():
    passed = start(WITH_FIVES, BETO, stock="5o", rules=FORCING)
    assert offer(play(passed, "pass", "force")) == (0, "5o", "forced", 1)
    discarded = start("5o 12o 12c 1e 6e 2b / 5c 5e 5b", BETO, stock="12b", rules=FORCING)
    assert offer(play(discarded, "meld 12o 12c 12b discard 5o", "force")) == (0, "5o", "forced", 1)


def test_a_forced_discard_skips_the_player_between():
    game = start("5o 10o 10c 3c 11c 2e 7e 7b 12b", BETO, WITH_FIVES, stock="10b", rules=FORCING)
    assert offer(play(game, "meld 10o 10c 10b discard 5o force 2")) == (2, "5o", "forced", 1)
    assert offer(play(game, "meld 10o 10c 10b discard 5o")) == (1, "5o", "discarded", 2)


EMPTY_HAND = "/ 2o 3o 4o / 4c 5c 6c / 10b 11b 12b"
OUT = "meld 2o 3o 4o 5o"


@pytest.mark.parametrize(
    ("stock", "turn", "moves"),
    [
        ("5o", 0, []),
        ("5o", 1, ["pass"]),
        ("5o", 1, ["force"]),
        ("1c", 1, ["meld 1o 1c 1b discard 7c"]),
    ],
)
def test_any_middle_card_wins_for_whoever_melds_it(stock, turn, moves):
    game = play(start(EMPTY_HAND, BETO, stock=stock, turn=turn, rules=FORCING), *moves)
    game = play(game, OUT if stock == "5o" else "meld 4c 5c 6c 7c")
    assert game.outcome == Outcome(0)
    assert sum(map(len, game.seats[0].melds)) == 10
    assert game.legal_moves() == []
    with pytest.raises(IllegalMoveError, match="wrong-phase"):
        play(game, "pass")


def test_forcing_a_card_on_an_empty_hand_leaves_that_player_only_the_win():
    game = play(start(EMPTY_HAND, BETO, stock="5o", turn=1, rules=FORCING), "force")
    assert [game.play(move).outcome for move in game.legal_moves()] == [Outcome(0)]


def test_going_out_melds_the_whole_hand_with_no_discard():
    game = start("2o 3o 4o 4c 5c 6c 10b 11b 12b", BETO, stock="5o")
    assert play(game, f"{OUT} / 4c 5c 6c / 10b 11b 12b").outcome == Outcome(0)


def test_discarding_the_last_card_neither_wins_nor_freezes():
    game = start("2o 3o 7e / 4c 5c 6c / 10b 11b 12b", BETO, stock="4o 1e 5o")
    game = play(game, "meld 2o 3o 4o discard 7e")
    assert (game.outcome, game.seats[0].hand) == (None, ())
    game = play(game, "pass", "pass")
    assert (game.turn, list(map(str, game.legal_moves()))) == (0, ["pass"])
    assert play(game, "pass", OUT).outcome == Outcome(0)


def test_the_last_stock_card_and_every_discard_after_it_are_offered():
    game = start(ANA, BETO, CIRO, stock="6o", turn=1)
    assert (game.stock, game.outcome) == ((), None)
    assert play(game, "pass", "pass", "pass").outcome == Outcome(None)
    game = play(game, "pass", "pass", "meld 4o 5o 6o discard 1c", "meld 1o 1c 1b discard 2c")
    game = play(game, "meld 2o 2c 2b discard 12o", "pass")
    assert (game.outcome, offer(game)) == (None, (1, "12o", "discarded", 1))
    assert play(game, "pass").outcome == Outcome(None)


def test_open_hands_are_known_as_held():
    game = start(ANA, BETO, stock="6o")
    assert game.position().opponents[0].holds == ()
    assert game.position(open_hands=True).opponents[0].holds == read_cards(BETO)


@pytest.mark.parametrize(
    ("second", "more", "problem"),
    [
        (BETO, {"stock": "1b"}, "two-places"),
        (BETO, {"stock": "6o 6o"}, "two-places"),
        ("1o 11o", {"stock": "6o"}, "wrong-count"),
        ("1o 11o 2c 7c 4e 12e / 1b 3b 6b", {"stock": "6o"}, "bad-meld"),
        (BETO, {"stock": "6o", "turn": 2}, "wrong-seats"),
        (BETO, {"stock": "6o", "by": 1}, "by-nobody"),
    ],
)
def test_an_impossible_setup(second, more, problem):
    with refused(problem):
        start(ANA, second, **more)
