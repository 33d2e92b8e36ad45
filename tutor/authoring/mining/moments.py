"""The offers of seeded rounds of self-play, played only as far as they are needed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from tutor.coach.levels import Level
from tutor.coach.player import choose
from tutor.engine.moves import Move
from tutor.engine.position import Opponent, Position
from tutor.engine.round import Round, Setup
from tutor.engine.rules import Rules


@dataclass(frozen=True, eq=False)
class GameMoment:
    deal: str
    """The seed of its round."""
    round: Round
    played: Move

    def random(self) -> Random:
        return Random(f"{self.deal}/{len(self.round.moves)}")

    @cached_property
    def spot(self) -> tuple[str, int, int]:
        """The same until the player melds again. One puzzle a spot keeps puzzles from looking alike."""
        return self.deal, self.round.turn, len(self.round.seats[self.round.turn].hand)

    @cached_property
    def view(self) -> Position:
        """The player's view without its history."""
        position = self.round.position()
        opponents = tuple(Opponent(opponent.melds) for opponent in position.opponents)
        return replace(position, received=None, passed=(), discarded=(), opponents=opponents)

    @cached_property
    def without_dead(self) -> Position:
        """The same without the dead cards."""
        return with_dead(self.view, 0)

    @cached_property
    def own(self) -> Position:
        """Only the player's own cards and the middle card."""
        return replace(self.without_dead, opponents=(Opponent(),) * len(self.view.opponents))


def with_dead(position: Position, kept: int) -> Position:
    """Puts the other dead cards back in the stock."""
    dead = tuple(card for card in position.dead if card.bit & kept)
    return replace(position, dead=dead, stock=position.stock + len(position.dead) - len(dead))


class SelfPlay:
    def __init__(self, rules: Rules, seed: str, rounds: int) -> None:
        self.rules, self.seed, self.rounds = rules, seed, rounds
        self._played: list[list[GameMoment]] = []

    def __iter__(self) -> Iterator[GameMoment]:
        for number in range(self.rounds):
            if number == len(self._played):
                self._played.append(self._play(f"{self.seed}/{number}"))
            yield from self._played[number]

    def _play(self, deal: str) -> list[GameMoment]:
        random, moments = Random(deal), []
        played = Round.start(Setup.deal(self.rules, random))
        while played.outcome is None:
            position = played.position()
            moments.append(GameMoment(deal, played, choose(position, Level.CLUB)))
            played = played.play(moments[-1].played)
        # Otherwise the start of a round would always be found first.
        random.shuffle(moments)
        return moments
