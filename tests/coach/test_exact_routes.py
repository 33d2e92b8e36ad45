from tests.coach.rounds import choices
from tools.audit.checker.slow_rules import flat, live, shortest_ways
from tutor.coach.exact_routes import RouteSearch
from tutor.coach.facts import Holding
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import WHOLE_PACK, mask_of


def test_the_shortest_routes_are_those_found_by_brute_force():
    for state, _, _ in choices()[::20]:
        position = state.position()
        goal = position.rules.goal
        search = RouteSearch(Holding(position.hand_mask, position.table_mask), position.live_mask, goal)
        _, ways = shortest_ways(set(position.hand), flat(position.melds), live(position), goal)
        assert search.shortest(most_tried=None) == list(map(mask_of, ways))
        assert next(search.nearest_first(), None) == next(map(mask_of, ways), None)


def test_too_many_routes_to_try_is_not_the_same_as_none():
    hand = mask_of(read_cards("1o 2o 5c 6c 12b 12e 10e 4b 7o"))
    assert RouteSearch(Holding(hand, 0), WHOLE_PACK ^ hand, 10).shortest(most_tried=1) is None
    assert RouteSearch(Holding(hand, 0), 0, 10).shortest(most_tried=1) == []
