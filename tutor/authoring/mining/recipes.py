"""For each theme, the questions to look for: where they come from, and the sorts of answer wanted.

The miner takes a theme's recipes in turn, so yes and no are listed about equally often.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from tutor.authoring.mining import finders as find
from tutor.authoring.mining.candidate import Candidate
from tutor.authoring.mining.moments import GameMoment
from tutor.authoring.mining.near_misses import claims, groups, offers, others_cards, own_melds
from tutor.engine.rules import Rules

Finder = Callable[[GameMoment], Iterator[Candidate]]


@dataclass(frozen=True, eq=False)
class Recipe:
    finder: Finder
    outcome: str


def _recipes(*wanted: tuple[Finder, str]) -> list[Recipe]:
    return [Recipe(finder, outcome) for finder, outcomes in wanted for outcome in outcomes.split()]


RECIPES: Mapping[str, list[Recipe]] = {
    "sets": _recipes((groups, "yes mixed yes too-few"), (find.takes, "can can")),
    "runs": _recipes((groups, "yes gap yes mixed"), (find.takes, "can"), (own_melds, "legal mixed")),
    "seven-sota": _recipes((groups, "yes gap"), (find.takes, "can"), (own_melds, "legal gap")),
    "ace-low": _recipes((groups, "ace-low yes"), (own_melds, "ace-low legal"), (find.takes, "can")),
    "middle-card": _recipes((own_melds, "legal middle-unused legal card-twice middle-unused legal")),
    "discarding": _recipes((own_melds, "legal must-discard legal stays-on-table")),
    "passing": _recipes(
        (offers, "legal"), (others_cards, "not-your-card"), (find.passes, "can"), (offers, "legal must-meld")
    ),
    "adding": _recipes((find.takes, "can"), (own_melds, "legal"), (others_cards, "opponents-meld")),
    "borrowing": _recipes((find.borrows, "can cannot"), (own_melds, "legal breaks-meld")),
    "rearranging": _recipes(
        (find.takes, "can"), (find.go_outs, "can"), (claims, "wins"), (find.outs, "many")
    ),
    "four-of-a-kind": _recipes(
        (find.takes, "can"), (find.go_outs, "can"), (find.outs, "two"), (find.most, "can")
    ),
    "best-split": _recipes((find.most, "can")),
    "going-out": _recipes(
        (find.go_outs, "cannot can cannot can cannot"),
        (claims, "wins must-discard wins gap wins breaks-meld mixed ace-low"),
    ),
    "empty-hand": _recipes((claims, "short wins short wins"), (find.outs, "many"), (find.go_outs, "can")),
    "longest-run": _recipes((groups, "yes too-long")),
    "outs": _recipes((find.outs, "two many one"), (find.discards_for_outs, "trap")),
    "dead-cards": _recipes((find.outs, "one none two one"), (find.moves_for_outs, "trap plain")),
    "last-card": _recipes((find.moves_for_outs, "trap plain trap")),
    "holding-back": _recipes((find.moves_for_outs, "trap"), (find.closest_moves, "trap")),
    "declining": _recipes(
        (find.moves_for_outs, "trap"), (find.closest_moves, "trap"), (find.endings, "pass")
    ),
    "open-runs": _recipes(
        (find.discards_for_outs, "trap plain"), (find.closest_moves, "trap"), (find.closest_discards, "trap")
    ),
    "safe-discards": _recipes((find.safest_discards, "trap plain trap")),
    "giving": _recipes((find.gifts, "plain trap")),
    "reading-passes": _recipes((find.reads, "one two one two none")),
    "forcing": _recipes((find.forces, "can cannot can"), (offers, "legal does-not-fit")),
    "being-forced": _recipes(
        (offers, "must-meld"), (own_melds, "legal"), (find.moves_for_outs, "trap"), (find.passes, "cannot")
    ),
    "when-to-force": _recipes((find.endings, "force"), (find.second_offers, "pass")),
    "rule-sets": _recipes((offers, "legal no-forcing")),
    "three-players": _recipes((find.outs, "one two"), (find.safest_discards, "trap"), (find.forces, "can")),
    "playing-for-a-draw": _recipes((find.endings, "trap pass trap")),
    "endgames": _recipes((find.endings, "trap pass trap")),
}

MOST = {"rule-sets": 2, "longest-run": 4}
"""Themes with one thing to say, and how often to say it under one rule set."""


def themes_under(rules: Rules) -> list[str]:
    has_rule = {
        "giving": rules.cambio,
        "longest-run": rules.longest_run < 10,
        **dict.fromkeys(("forcing", "being-forced", "when-to-force"), rules.forcing),
    }
    return [theme for theme in RECIPES if has_rule.get(theme, True)]
