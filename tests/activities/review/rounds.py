"""A finished round with mistakes in it."""

from functools import cache
from random import Random

from tutor.activities.game.seating import Seating
from tutor.coach.levels import Level
from tutor.coach.player import decide
from tutor.engine.match import Match
from tutor.engine.rules import Rules

SEATING = Seating.against(Level.CLUB, 2, open_hands=False)


@cache
def played_badly(players=2):
    """A match of one round in which the learner melds only when forced."""
    match = Match.start(Rules(rounds=1, players=players, forcing=True), Random(4))
    while not match.is_over:
        position = match.round.position()
        match = match.play(
            decide(position, Level.CLUB).move if match.round.turn else position.legal_moves()[0]
        )
    return match
