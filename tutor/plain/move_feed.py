"""Gives plain mode each move of a game, once."""

from __future__ import annotations

from tutor.activities.core.activity import Activity
from tutor.activities.game.match import Game
from tutor.activities.game.narration import Turn
from tutor.activities.game.state import GameState
from tutor.engine.moves import Pass
from tutor.words import Text


def game_in(activity: Activity | None) -> GameState | None:
    """The game that an activity is, or is showing as a step of a lesson."""
    if activity is None:
        return None
    return activity.state if isinstance(activity, Game) else game_in(activity.inner)


class MoveFeed:
    """Unlike the coach's box, which holds only the latest few moves, it leaves none out."""

    def __init__(self, game: GameState) -> None:
        self.game = game
        self.told: set[Turn] = set(game.turns)

    def news(self) -> list[Text]:
        """The moves made since the last call. A lone learner's own passes are left out."""
        game = self.game
        fresh = [turn for turn in game.history.heard() if turn not in self.told]
        if game.teller.job(turn for turn in fresh if turn in game.history.shown_turns()):
            # They are told once they are explained.
            return []
        self.told.update(fresh)
        if not game.seating.is_hot_seat:
            chosen = (
                [game.turns[index] for index in game.history.decisions(game.seating.humans)] if fresh else []
            )
            fresh = [turn for turn in fresh if not (turn.move == Pass() and turn in chosen)]
        return [game.teller.briefly(turn) for turn in fresh]
