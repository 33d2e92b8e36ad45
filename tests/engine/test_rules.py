import pytest

from tests.engine.setups import refused
from tutor.engine.rules import PRESETS, SETTINGS, Rules, read_rules, with_settings, write_rules

PRESET_VALUES = {
    "deal": (9, 10, 8),
    "goal": (10, 11, 9),
    "players": (2, 2, 2),
    "cambio": (True, False, True),
    "forcing": (False, True, True),
    "longest_run": (10, 8, 10),
    "rounds": (5, 1, 5),
    "stake": (0, 0, 0),
    "double_after_draw": (False, False, False),
    "deck": ("spanish", "french", "spanish"),
}


def test_the_presets():
    presets = [read_rules(name) for name in ("mexican", "american", "mexican-8")]
    assert {name: tuple(getattr(rules, name) for rules in presets) for name in PRESET_VALUES} == PRESET_VALUES
    assert Rules() == read_rules({}) == presets[0]


def test_house_rules_lie_over_their_preset():
    rules = read_rules({"preset": "American", "deal": "8", "cambio": "sí", "Longest-Run": 9})
    assert (rules.goal, rules.cambio, rules.longest_run, rules.forcing) == (9, True, 9, True)


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [("deal", 7, 10), ("players", 2, 4), ("longest_run", 8, 10), ("rounds", 1, 99), ("stake", 0, 1000)],
)
def test_the_range_of_each_setting(name, low, high):
    assert [getattr(read_rules({name: value}), name) for value in (low, high)] == [low, high]
    for value in (low - 1, high + 1, True, 8.5, "many", [low]):
        with refused("not-in-range") as caught:
            Rules(**{name: value})
        assert caught.value.key == (name,)


@pytest.mark.parametrize(
    ("value", "problem"),
    [
        ("texan", "unknown-word"),
        ({"deck": "german"}, "unknown-word"),
        ({"goal": 12}, "unknown-key"),
        ({"forcing": "maybe"}, "not-yes-or-no"),
        ({"deal": 8, "Deal": 9}, "duplicate-key"),
    ],
)
def test_unreadable_rules(value, problem):
    with refused(problem):
        read_rules(value)


def test_written_rules_owe_nothing_to_a_preset():
    for rules in PRESETS.values():
        assert "preset" not in write_rules(rules)
        assert read_rules(write_rules(rules), base=Rules(players=3, stake=7, double_after_draw=True)) == rules


@pytest.mark.parametrize(
    ("settings", "problem"),
    [
        ({"preset": "american", "players": 4}, "stock-too-small"),
        ({"double_after_draw": True, "add_after_draw": True}, "doubles-and-adds"),
    ],
)
def test_settings_that_cannot_go_together_are_refused(settings, problem):
    with refused(problem):
        read_rules(settings)


def test_the_setting_that_is_chosen_makes_another_give_way():
    assert with_settings(Rules(deal=10), players=4) == Rules(deal=9, players=4)
    assert with_settings(Rules(players=4), deal="10") == Rules(deal=10, players=3)
    assert with_settings(Rules(double_after_draw=True), add_after_draw=True) == Rules(add_after_draw=True)
    assert with_settings(Rules(add_after_draw=True), deal=7) == Rules(deal=7, add_after_draw=True)


def test_a_rare_setting_is_written_only_by_a_table_that_has_it():
    usual = write_rules(Rules())
    assert list(usual) == list(SETTINGS[:9])
    rare = {"spreading": True, "must_take": True, "stock_out": "most-melded", "winner_deals": True}
    assert write_rules(Rules(**rare)) == usual | rare
