from tests.coach.rounds import choices
from tutor.coach.counts.routes import RouteSearch, distance
from tutor.coach.facts import Holding
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import WHOLE_PACK, cards_in, mask_of


def counted(hand, table="", dead=""):
    hand, table, dead = (mask_of(read_cards(cards)) for cards in (hand, table, dead))
    need, steps = distance(Holding(hand, table), WHOLE_PACK & ~(hand | table | dead), 10)
    return need, " ".join(map(str, cards_in(steps)))


def test_need_and_helps_leave_out_dead_cards():
    cards = "5c 6c", "1o 2o 3o 12o 12c 12e 12b"
    assert [counted(*cards, dead) for dead in ("", "4c")] == [(1, "4c 7c"), (1, "7c")]


def test_a_card_that_a_meld_cannot_spare_is_not_borrowed():
    # The 6 of copas would make 5-6-7, but the three 7s have none to lend.
    assert "6c" not in counted("5c 12o 12b 1e 1b 3o", "7o 7c 7e")[1].split()
    assert "6c" in counted("5c 12o 12b 1e 1b", "7o 7c 7e 7b", "12c 12e")[1].split()


def test_a_hand_that_can_meld_no_card_has_no_way_out():
    assert counted("1o 4o 7o 2c 5c 10c 3e 6e 11e") == (None, "")


def test_the_nearest_route_lacks_as_many_cards_as_are_needed():
    for state, _, _ in choices()[::10]:
        position = state.position()
        holding, live, goal = (
            Holding(position.hand_mask, position.table_mask),
            position.live_mask,
            state.rules.goal,
        )
        route = next(RouteSearch(holding, live, goal).nearest_first(), None)
        assert distance(holding, live, goal).need == (route and (route & live).bit_count())
