import pytest

from tutor.coach.facts import Holding
from tutor.coach.judge import route_weights
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import PACK, mask_of
from tutor.engine.winning_tables import winning_tables


def test_one_card_in_hand_cannot_wait_for_two():
    table = mask_of(read_cards("1o 1c 1e 1b 12o 12c 12e"))
    goal = table | mask_of(read_cards("4c 5c 6c"))
    holdings = [Holding(mask_of(read_cards(hand)), table) for hand in ("4c 5c", "4c 10b")]
    weighed = route_weights.weigh(holdings, [0.25] * 40, 10)
    assert weighed.weights[:, list(weighed.masks).index(goal)].tolist() == [0.25, 0]


@pytest.mark.parametrize("goal", [9, 10, 11])
def test_the_routes_are_the_engines_winning_tables(goal):
    weighed = route_weights.weigh([Holding(mask_of(PACK), 0)], [0.0] * 40, goal)
    assert tuple(weighed.masks.tolist()) == winning_tables(goal)
