"""The quick part of tools/stress/sweep.py."""

from itertools import combinations

from tests.support import library
from tools.stress.invariants import play
from tools.stress.rule_sets import PAIRED, RULE_SETS
from tools.stress.sweep import self_play
from tutor.authoring.validate import validate
from tutor.content.packs.library import Library
from tutor.engine.rules import HOUSE_RULES, Rules

SWEPT = [name for name in HOUSE_RULES if name not in ("rounds", "stake", "deck")]


def test_any_two_values_are_swept_together_unless_the_rules_forbid_it():
    missing = [
        {one: first, other: second}
        for one, other in combinations(SWEPT, 2)
        for first in HOUSE_RULES[one].allowed
        for second in HOUSE_RULES[other].allowed
        if not any((getattr(rules, one), getattr(rules, other)) == (first, second) for rules in PAIRED)
    ]
    assert missing == [{"deal": 10, "players": 4}, {"double_after_draw": True, "add_after_draw": True}]


def test_a_round_keeps_the_rules_under_every_pair_of_settings():
    winners = {self_play(rules, seed).outcome.winner for rules in PAIRED for seed in range(4)}
    assert winners == {0, 1, 2, 3, None}


def test_self_play_breaks_no_invariant_under_any_rule_set():
    assert {play(seed) for seed in range(len(RULE_SETS))} == {"won", "drawn"}


def test_the_lessons_hold_under_house_rules_unlike_any_preset():
    rule_sets = [Rules(8, 3, False, True, 9), Rules(9, 2, False, False, 8), Rules(10, 2, True, False, 10)]
    assert validate(Library(lessons=library().lessons), rule_sets=rule_sets) == []
