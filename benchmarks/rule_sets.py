"""The house rules to sweep: every combination of the settings that change the play of a round."""

from itertools import product

from tutor.engine import Rules

RULE_SETS = [
    Rules(deal=deal, players=players, cambio=cambio, forcing=forcing, longest_run=longest, rounds=1)
    for deal, players, cambio, forcing, longest in product(
        (8, 9, 10), (2, 3), (True, False), (False, True), (8, 9, 10)
    )
]
