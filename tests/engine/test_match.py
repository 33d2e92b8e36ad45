import json
from random import Random

import pytest

from tests.engine.setups import play, refused, start
from tutor.engine.match import Match
from tutor.engine.moves import Pass
from tutor.engine.record import read_record, write_record
from tutor.engine.rules import Rules

WINNING = "/ 2o 3o 4o / 4c 5c 6c / 10b 11b 12b"
OTHERS = ["1o 11o 2c 7c 4e 12e 1b 3b 6b", "7o 12o 1c 10c 1e 6e 2b 5b 7b"]


def played(winners, players=2, **rules):
    """A match whose rounds go to these seats; None is a draw."""
    match = None
    for winner in winners:
        seats = OTHERS[: players - 1]
        seats.insert(winner or 0, WINNING)
        game = start(*seats, stock="5o", turn=winner or 0, rules=rules)
        match = match.followed_by(game.setup) if match else Match((game,))
        match = play(match, *(["pass"] * players if winner is None else ["meld 2o 3o 4o 5o"]))
    return match


@pytest.mark.parametrize(
    ("winners", "players", "wins", "winner"),
    [
        ([0, 1, 1], 2, (1, 2), 1),
        ([0, None, 1], 2, (1, 1), None),
        ([None, None, None], 2, (0, 0), None),
        ([2, None, None], 3, (0, 0, 1), 2),
        ([2, 1, None], 3, (0, 1, 1), None),
    ],
)
def test_the_match_goes_to_whoever_won_most_rounds(winners, players, wins, winner):
    match = played(winners, players, rounds=3)
    assert (match.is_over, match.wins, match.winner) == (True, wins, winner)


def test_every_round_is_played_even_when_the_lead_is_safe():
    match = played([0, 0, 0, 0])
    assert (match.is_over, match.winner) == (False, None)


@pytest.mark.parametrize("players", [2, 3])
def test_the_deal_moves_one_seat_on(players):
    random = Random(4)
    match = Match.start(Rules(players=players, cambio=False), random)
    while not match.is_over:
        match = match.deal(random) if match.round.outcome else match.play(Pass())
    turns = [game.setup.turn for game in match.rounds]
    assert turns == [(turns[0] + number) % players for number in range(5)]


@pytest.mark.parametrize(
    ("winners", "players", "doubling", "points"),
    [
        ([0], 2, False, (10, -10)),
        ([1], 3, False, (-10, 20, -10)),
        ([None, 0], 2, False, (10, -10)),
        ([None, 0], 2, True, (20, -20)),
        ([None, None, 2], 3, True, (-40, -40, 80)),
        ([None, None, 0, 1], 2, True, (30, -30)),
    ],
)
def test_stakes(winners, players, doubling, points):
    assert played(winners, players, stake=10, double_after_draw=doubling).points == points


def test_rounds_and_not_points_decide_the_match():
    match = played([None, None, 0, 1, 1], stake=1, double_after_draw=True)
    assert (match.points, match.winner) == ((2, -2), 1)


def test_with_doubling_a_draw_in_the_last_round_is_followed_by_another():
    rules = {"rounds": 1, "stake": 5, "double_after_draw": True}
    assert not played([None, None], **rules).is_over
    assert played([None, None], **rules).deal(Random(1)).stake == 20
    assert played([None, None, 1], **rules).winner == 1
    assert played([None], rounds=1, stake=5).is_over


def test_no_round_follows_an_unfinished_round_or_a_finished_match():
    for match in (Match.start(Rules(), Random(1)), played([0], rounds=1)):
        with refused("no-next-round"):
            match.deal(Random(1))


def test_a_record_keeps_tables_empty_hands_and_stakes():
    match = played([None, 2, 0], 3, stake=3, double_after_draw=True)
    assert read_record(json.loads(json.dumps(write_record(match)))) == match


@pytest.mark.parametrize(
    ("change", "problem", "key"),
    [
        ({"moves": ["meld 4c 5c 6c"]}, "illegal-move", ("rounds", 0, "moves", 0)),
        ({"moves": ["pass", "dance"]}, "not-a-move", ("rounds", 0, "moves", 1)),
        ({"stock": "2o"}, "two-places", ("rounds", 0)),
        ({"hands": []}, "wrong-seats", ("rounds", 0)),
    ],
)
def test_a_record_is_judged_again_as_it_is_read(change, problem, key):
    record = write_record(played([0]))
    record["rounds"][0] |= change
    with refused(problem) as caught:
        read_record(record)
    assert caught.value.key == key


def test_a_newer_record_is_refused():
    with refused("newer-format"):
        read_record(write_record(played([0])) | {"format": 2})
