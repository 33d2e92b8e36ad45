from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.engine import plain
from tutor.engine import Card, Rules, Suit, meld_fault, read_cards
from tutor.engine.cards import PACK, cards_in, mask_of
from tutor.engine.melds import all_melds, splits
from tutor.engine.winning_tables import all_tables, is_reachable, winning_tables


def test_the_pack_is_forty_cards_with_no_8_or_9():
    assert [str(card) for card in PACK] == plain.PACK
    assert all(PACK)
    with pytest.raises(ValueError, match="rank 8"):
        Card.of(8, Suit.OROS)


def test_card_sets_that_split_wholly_into_melds():
    sizes = Counter(table.bit_count() for table in all_tables())
    assert sizes == {3: 72, 4: 38, 5: 24, 6: 2156, 7: 2048, 8: 1683, 9: 35816, 10: 45176, 11: 43344}
    assert len(winning_tables(10)) == 45176


@pytest.mark.parametrize(("longest", "count"), [(10, 194), (9, 190), (8, 182)])
def test_single_melds(longest, count):
    families = [PACK[start : start + 10] for start in range(0, 40, 10)] + [PACK[n::10] for n in range(10)]
    groups = [group for family in families for n in range(1, 11) for group in combinations(family, n)]
    rules = Rules(longest_run=longest)
    faults = {group: meld_fault(group, rules) for group in groups}
    assert {mask_of(group) for group, fault in faults.items() if not fault} == all_melds(longest)
    assert len(all_melds(longest)) == count
    for group, fault in faults.items():
        assert ({fault.rule} if fault else set()) == plain.meld_rules(list(map(str, group)), longest)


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


def test_splitting_agrees_with_the_list_of_tables_whatever_the_longest_run():
    random = Random(1)
    for table in random.sample(sorted(all_tables()), 400):
        for mask in (table, table ^ 1 << random.randrange(40)):
            slow = plain.splits(frozenset(map(str, cards_in(mask))), 8)
            assert splits(mask) == slow
            assert mask.bit_count() > 11 or slow == (mask in all_tables())


@pytest.mark.parametrize(
    ("hand", "reachable"), [("4o 5o", True), ("4o 6o", True), ("4o", False), ("3o 6o", False)]
)
def test_one_card_in_hand_cannot_wait_for_two(hand, reachable):
    assert is_reachable(mask_of(read_cards("3o 4o 5o 6o")), mask_of(read_cards(hand)), 0) == reachable
