from random import Random

from tutor.content.exercises import measures
from tutor.engine.cards import PACK, mask_of
from tutor.engine.winning_tables import is_reachable, winning_tables


def test_the_sieved_shortest_route_is_as_short_as_the_plain_one():
    random = Random(3)
    for _ in range(15):
        pack = random.sample(PACK, 40)
        hand, live = mask_of(pack[:8]), mask_of(pack[random.randrange(8, 24) :])
        possible = [route for route in winning_tables(9) if not route & ~(hand | live)]
        possible.sort(key=lambda route: (route & live).bit_count())
        plain = next((route for route in possible if is_reachable(route, hand, 0)), None)
        assert measures.shortest_route(hand, 0, live, 9) == plain
