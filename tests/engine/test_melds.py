from itertools import combinations
from random import Random

import pytest

from tests.engine import reference
from tutor.engine.cards import PACK, cards_in, mask_of
from tutor.engine.melds import all_melds, meld_fault, splits
from tutor.engine.rules import Rules
from tutor.engine.winning_tables import all_tables


@pytest.mark.parametrize(("longest", "count"), [(10, 194), (9, 190), (8, 182)])
def test_single_melds(longest, count):
    families = [PACK[start : start + 10] for start in range(0, 40, 10)] + [PACK[n::10] for n in range(10)]
    groups = [group for family in families for n in range(1, 11) for group in combinations(family, n)]
    rules = Rules(longest_run=longest)
    faults = {group: meld_fault(group, rules) for group in groups}
    assert {mask_of(group) for group, fault in faults.items() if not fault} == all_melds(longest)
    assert len(all_melds(longest)) == count
    for group, fault in faults.items():
        assert ({fault.rule} if fault else set()) == reference.meld_rules(list(map(str, group)), longest)


def test_splitting_agrees_with_the_list_of_tables_whatever_the_longest_run():
    random = Random(1)
    for table in random.sample(sorted(all_tables()), 400):
        for mask in (table, table ^ 1 << random.randrange(40)):
            slow = reference.splits(frozenset(map(str, cards_in(mask))), 8)
            assert splits(mask) == slow
            assert mask.bit_count() > 11 or slow == (mask in all_tables())
