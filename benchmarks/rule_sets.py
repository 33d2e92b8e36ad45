"""The house rules to sweep: every combination of the settings that change the play of a round."""

from itertools import product

from tutor.engine.rules import HOUSE_RULES, OF_PLAY, Rules

RULE_SETS = [
    Rules(**dict(zip(OF_PLAY, values, strict=True)), rounds=1)
    for values in product(*(HOUSE_RULES[name].allowed for name in OF_PLAY))
]
