"""The turns of a round as one seat hears them: which were chosen, and which are news."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.activities.game.auto_pass import AutoPass
from tutor.activities.game.narration import Turn
from tutor.engine.moves import Give, Pass, Spread
from tutor.engine.position import Source
from tutor.engine.round import Round


@dataclass(frozen=True)
class History:
    round: Round
    turns: list[Turn]
    me: int
    open_hands: bool
    auto_pass: AutoPass
    read: int
    """How many turns have had their time in the coach's box, and may give way to later ones."""

    def decisions(self, seats: list[int]) -> list[int]:
        """Where among the turns these people chose a move themselves."""
        return [
            n
            for n, turn in enumerate(self.turns)
            if turn.seat in seats and (isinstance(turn.move, Spread) or not self.auto_pass.plays(turn.before))
        ]

    def heard(self) -> list[Turn]:
        """The turns that may be told: a cambio stays face down until everyone has chosen."""
        return [] if self.round.source is Source.CAMBIO else self.turns

    def news(self) -> list[Turn]:
        """The others' moves since I last chose one, and any meld that was made for me."""
        mine = [n for n in self.decisions([self.me]) if not isinstance(self.turns[n].move, Give)]
        since = self.heard()[mine[-1] if mine else 0 :]
        return [
            turn for turn in since if turn.seat != self.me or (turn.move != Pass() and self._is_told(turn))
        ]

    def shown_turns(self) -> list[Turn]:
        """The turns that the coach's box explains."""
        if self.round.outcome:
            return self.turns[-1:]
        return self.unread() or self.news()[-1:]

    def unread(self) -> list[Turn]:
        """The news that is worth reading, and that no key has followed."""
        fresh = self.turns[self.read :]
        return [
            turn
            for turn in self.news()
            if turn in fresh and (turn.is_eventful(self.open_hands) or turn.is_gift_to(self.me))
        ]

    def passed_for_me(self) -> list[Turn]:
        """The passes that were made for me since I last chose a move."""
        chosen = self.decisions([self.me])
        since = self.turns[chosen[-1] + 1 if chosen else 0 :]
        return [turn for turn in since if turn.is_automatic and turn.move == Pass()]

    def has_news_to_read(self) -> bool:
        last = self.turns[-1:]
        return self.auto_pass.is_on and any(
            turn.is_eventful(self.open_hands) and self._is_told(turn) for turn in last
        )

    def _is_told(self, turn: Turn) -> bool:
        """Whether the coach's box tells it: all but the moves that I chose, and my spreads too."""
        return turn.seat != self.me or isinstance(turn.move, Spread) or self.auto_pass.plays(turn.before)
