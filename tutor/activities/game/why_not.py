"""Which move "why not mine?" is about, and the words that place it in the round."""

from __future__ import annotations

from tutor.activities.game.details import Situation
from tutor.activities.game.state import GameState
from tutor.engine.moves import Spread


def _last_choice(game: GameState) -> int | None:
    turns = reversed(list(enumerate(game.turns)))
    return next((index for index, turn in turns if turn.seat == game.me and turn.had_choice), None)


def questioned(game: GameState) -> Situation | None:
    """The move that the coach doubts, or else my last real choice."""
    voice, people = game.voice, game.seating.around(game.me, game.me)
    if game.is_covered or not game.seating.players[game.me].coached:
        return None
    if game.turn and game.turn.chosen and game.turn.doubt:
        return Situation(game.position, people, game.turn.chosen, title=voice("review.why-not.doubted"))
    if (index := _last_choice(game)) is None:
        return None
    turn = game.turns[index]
    card, since = turn.before.middle, len(game.turns) - index
    return Situation(
        turn.before.position(open_hands=game.seating.open_hands),
        people,
        turn.move,
        title=voice("review.why-not.earlier"),
        moment=voice("review.why-not.offer" if card else "review.why-not.cambio", card=card, count=since),
    )


def gives_away(game: GameState) -> bool:
    """Whether my last choice was on the very card that is still on offer, as after a spread."""
    index = _last_choice(game)
    return index is not None and all(isinstance(turn.move, Spread) for turn in game.turns[index:])
