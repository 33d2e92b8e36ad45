"""The moves of a round, stated or explained."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from tutor.activities.game.seating import Seating
from tutor.coach.closed_hands import watch
from tutor.coach.player import explain
from tutor.coach.reasons.open import Explanation
from tutor.engine.moves import Give, Move, Pass
from tutor.engine.round import Round
from tutor.words import Text, Voice
from tutor.words.coach import tell
from tutor.words.rulings import tell_move


@dataclass(eq=False)
class Turn:
    before: Round
    move: Move
    explanation: Explanation | None = None
    """A computer's own reasons. For a saved game they are worked out again when first needed."""

    @property
    def seat(self) -> int:
        return self.before.turn


def turns_of(played: Round) -> list[Turn]:
    return [Turn(before, move) for before, move in zip(played.history(), played.moves, strict=False)]


@dataclass(frozen=True)
class Teller:
    """Tells moves to one seat; with no viewer, to the whole room."""

    voice: Voice
    seating: Seating
    viewer: int | None
    sees_all: bool

    def explained(self, turn: Turn) -> Text:
        """A computer's move with its own reasons, or else an opponent's with what the viewer can work out."""
        before, level = turn.before, self.seating.players[turn.seat].level
        people = self.seating.around(turn.seat, self.viewer)
        if level and self.sees_all:
            turn.explanation = turn.explanation or explain(before.position(), turn.move, level)
            return tell(self.voice, turn.explanation, people)
        if (
            self.viewer is None
            or self.viewer == turn.seat
            or self.sees_all
            or not self.seating.players[self.viewer].coached
        ):
            return self.stated(turn)
        actor = (turn.seat - self.viewer) % len(people)
        seen = watch(before.position(self.viewer), actor, turn.move, before.middle, before.source)
        return tell(self.voice, seen, people)

    def stated(self, turn: Turn) -> Text:
        is_party = self.viewer in (turn.seat, turn.before.after(turn.seat))
        if isinstance(turn.move, Give) and not (is_party or self.sees_all):
            return self.voice("ui.game.gives-unseen", who=self.seating.person(turn.seat))
        return tell_move(
            self.voice, turn.move, turn.before.middle, self.seating.around(turn.seat, self.viewer)
        )

    def log(self, turns: Sequence[Turn]) -> tuple[Text, ...]:
        """A line for each move, but one for a whole stretch of passes."""
        lines = []
        for is_pass, group in groupby(turns, key=lambda turn: turn.move == Pass()):
            stretch = list(group)
            if is_pass and len(stretch) > 1:
                cards = tuple(dict.fromkeys(turn.before.middle for turn in stretch))
                lines.append(self.voice("ui.game.passes", cards=cards))
            else:
                lines += map(self.stated, stretch)
        return tuple(lines)
