"""The quick part of benchmarks/sweep.py."""

from benchmarks.rule_sets import RULE_SETS
from benchmarks.sweep import self_play
from tests.support import library
from tutor.authoring.validate import validate
from tutor.content.library import Library


def test_a_round_keeps_the_rules_under_each_of_the_72_rule_sets():
    assert len(set(RULE_SETS)) == 72
    winners = {self_play(rules, seed).outcome.winner for seed, rules in enumerate(RULE_SETS)}
    assert winners >= {0, 1, 2}


def test_the_lessons_hold_under_house_rules_unlike_any_preset():
    rule_sets = [RULE_SETS[index] for index in (19, 33, 53)]
    assert validate(Library(lessons=library().lessons), rule_sets=rule_sets).faults == []
