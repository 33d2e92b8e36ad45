"""A finished round with mistakes in it."""

from functools import cache
from random import Random

from tutor.activities.game.seating import Seating
from tutor.coach.levels import Level
from tutor.coach.player import choose
from tutor.engine.match import Match
from tutor.engine.rules import Rules
from tutor.selfplay.players import greedy_player

SEATING = Seating.against(Level.CLUB, 2, open_hands=False)


@cache
def played_badly(players=2):
    """A match of one round in which the learner melds all that they can, but passes a card that would win."""
    match = Match.start(Rules(rounds=1, players=players, forcing=True), Random(17))
    while not match.is_over:
        position = match.round.position()
        mine = position.legal_moves()[0] if position.goes_out() else greedy_player(position)
        match = match.play(choose(position, Level.CLUB) if match.round.turn else mine)
    return match
