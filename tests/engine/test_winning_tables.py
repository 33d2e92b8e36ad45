from collections import Counter

import pytest

from tutor.engine.card_parser import read_cards
from tutor.engine.cards import cards_in, mask_of
from tutor.engine.winning_tables import all_tables, is_reachable, winning_tables


def test_card_sets_that_split_wholly_into_melds():
    sizes = Counter(table.bit_count() for table in all_tables())
    assert sizes == {3: 72, 4: 38, 5: 24, 6: 2156, 7: 2048, 8: 1683, 9: 35816, 10: 45176, 11: 43344}
    assert len(winning_tables(10)) == 45176


def test_full_tables_that_no_card_can_complete():
    tables = all_tables()
    stuck = [
        table
        for table in tables
        if 8 <= table.bit_count() <= 10
        and not any(table | 1 << card in tables for card in range(40) if not table >> card & 1)
    ]
    assert Counter(table.bit_count() for table in stuck) == {8: 28, 10: 4}
    assert all(
        len({card.suit for card in cards_in(table)}) == 1 for table in stuck if table.bit_count() == 10
    )


@pytest.mark.parametrize(
    ("hand", "reachable"), [("4o 5o", True), ("4o 6o", True), ("4o", False), ("3o 6o", False)]
)
def test_one_card_in_hand_cannot_wait_for_two(hand, reachable):
    assert is_reachable(mask_of(read_cards("3o 4o 5o 6o")), mask_of(read_cards(hand)), 0) == reachable
