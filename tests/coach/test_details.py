from tests.coach.rounds import choices
from tools.audit.checker.slow_rules import flat, is_meld, live, need_and_helps, outs, unseen
from tutor.coach.details import details
from tutor.engine.card_parser import read_cards
from tutor.engine.notation import read_position


def test_the_details_are_exact():
    for state, _, _ in choices()[::12]:
        position = state.position()
        found, hand, table = details(position), set(position.hand), flat(position.melds)
        assert set(found.outs) == outs(hand | table, live(position))
        assert [set(chances) for chances in found.held] == [unseen(position)] * len(position.opponents)
        for route in found.routes:
            cards = flat(route.melds)
            assert all(map(is_meld, route.melds))
            assert sum(map(len, route.melds)) == len(cards) == position.rules.goal
            assert table <= cards
            assert set(route.missing) == cards - hand - table <= live(position) | {position.middle}
            assert need_and_helps(frozenset(hand), frozenset(table), frozenset(route.missing), len(cards))[0]
        needed, steps = need_and_helps(*map(frozenset, (hand, table, unseen(position))), position.rules.goal)
        assert found.routes or not needed
        assert len({route.missing for route in found.routes}) == len(found.routes) <= 3
        assert set(found.helps) == steps
        assert not needed or len(set(found.routes[0].missing) - {position.middle}) <= needed


def test_between_offers_the_details_have_routes():
    found = details(read_position({"hand": "5c 6c", "melds": ["10o 10c 10e 10b", "1o 2o 3o"], "dead": "4c"}))
    assert (found.outs, found.helps) == (read_cards("7c"), read_cards("7c"))
    assert [len(route.missing) for route in found.routes] == [1, 3]
