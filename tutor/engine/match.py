"""A match: its rounds, the score and the stakes."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from tutor.engine.arguments import require, tuple_of
from tutor.engine.errors import ImpossibleError
from tutor.engine.moves import Move
from tutor.engine.round import Outcome, Round, Setup
from tutor.engine.rules import Rules


@dataclass(frozen=True)
class Match:
    """The rounds so far; all but the last are over."""

    rounds: tuple[Round, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "rounds", tuple_of("rounds", self.rounds, Round))
        if not self.rounds:
            raise ImpossibleError("missing-key", word="rounds")

    @staticmethod
    def start(rules: Rules, random: Random) -> Match:
        return Match((Round.start(Setup.deal(rules, random)),))

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def rules(self) -> Rules:
        return self.rounds[0].rules

    def play(self, move: Move) -> Match:
        return Match((*self.rounds[:-1], self.round.play(move)))

    def deal(self, random: Random) -> Match:
        """Starts the next round. The deal moves one seat on, or to the winner where the rules say so."""
        winner = self.round.outcome.winner if self.round.outcome and self.rules.winner_deals else None
        dealer = self.round.setup.turn if winner is None else winner
        return self.followed_by(Setup.deal(self.rules, random, dealer))

    def followed_by(self, setup: Setup) -> Match:
        require("setup", setup, Setup)
        if self.round.outcome is None or self.is_over or setup.rules != self.rules:
            raise ImpossibleError("no-next-round")
        return Match((*self.rounds, Round.start(setup)))

    @property
    def is_over(self) -> bool:
        outcome = self.round.outcome
        if outcome is None or len(self.rounds) < self.rules.rounds:
            return False
        return outcome.winner is not None or not self.rules.raises_after_draw

    @property
    def wins(self) -> tuple[int, ...]:
        """The rounds won by each seat."""
        outcomes = [played.outcome for played in self.rounds]
        return tuple(outcomes.count(Outcome(seat)) for seat in range(self.rules.players))

    @property
    def winner(self) -> int | None:
        """The seat that won the match; None until it is over, and for a drawn match."""
        most = max(self.wins)
        return self.wins.index(most) if self.is_over and self.wins.count(most) == 1 else None

    @property
    def stake(self) -> int:
        """What each opponent pays the winner of the present round."""
        return self._stakes()[-1]

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat has won or lost in stakes."""
        points = [0] * self.rules.players
        for played, stake in zip(self.rounds, self._stakes(), strict=True):
            if played.outcome and played.outcome.winner is not None:
                points = [own - stake for own in points]
                points[played.outcome.winner] += stake * len(points)
        return tuple(points)

    def _stakes(self) -> list[int]:
        stakes = [self.rules.stake]
        for played in self.rounds[:-1]:
            if played.outcome != Outcome(None) or not self.rules.raises_after_draw:
                stakes.append(self.rules.stake)
            else:
                stakes.append(stakes[-1] + (self.rules.stake if self.rules.add_after_draw else stakes[-1]))
        return stakes
