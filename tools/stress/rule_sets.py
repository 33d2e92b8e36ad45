"""The house rules to sweep."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, product

from tutor.engine.errors import ImpossibleError
from tutor.engine.rules import HOUSE_RULES, OF_PLAY, Rules

_OF_MATCH = ("double_after_draw", "add_after_draw", "winner_deals")


def every_mix(names: Sequence[str]) -> Iterator[Rules]:
    for values in product(*(HOUSE_RULES[name].allowed for name in names)):
        with suppress(ImpossibleError):
            yield Rules(**dict(zip(names, values, strict=True)), rounds=1)


def pairs_in(rules: Rules, names: Sequence[str]) -> frozenset[object]:
    return frozenset(combinations([(name, getattr(rules, name)) for name in names], 2))


def every_pair(names: Sequence[str]) -> list[Rules]:
    """A few rule sets in which any two values that can go together do so at least once."""
    pairs = {rules: pairs_in(rules, names) for rules in every_mix(names)}
    chosen, missing = [], set().union(*pairs.values())
    while missing:
        chosen.append(max(pairs, key=lambda rules: len(pairs[rules] & missing)))
        missing -= pairs[chosen[-1]]
    return chosen


PAIRED = every_pair((*OF_PLAY, *_OF_MATCH))
RULE_SETS = [*every_mix([name for name in OF_PLAY if not HOUSE_RULES[name].rare]), *PAIRED]
"""Every mix of the common settings that change the play of a round, and every pair with the rare ones."""
