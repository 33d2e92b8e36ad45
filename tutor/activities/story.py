"""The moves of a round as one seat hears them explained."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from tutor.coach.levels import Level
from tutor.coach.player import explain
from tutor.coach.reasons import Explanation
from tutor.coach.watching import watch
from tutor.engine.moves import Give, Move, Pass
from tutor.engine.position import Source
from tutor.engine.round import Round
from tutor.words import Person, Text, Voice
from tutor.words.coaching import tell
from tutor.words.rulings import tell_move


@dataclass
class Turn:
    before: Round
    move: Move
    explanation: Explanation | None = None
    """The mover's own reasons. For a saved game they are worked out again when first needed."""

    @property
    def seat(self) -> int:
        return self.before.turn


class Story:
    def __init__(
        self, played: Round, viewer: int, levels: Sequence[Level | None], people: Sequence[Person | None]
    ) -> None:
        self.viewer, self.levels, self.people = viewer, levels, people
        self.turns = [
            Turn(before, move) for before, move in zip(played.history(), played.moves, strict=False)
        ]

    def around(self, seat: int) -> list[Person | None]:
        """That seat, then its opponents in order."""
        return [*self.people[seat:], *self.people[:seat]]

    def heard(self, now: Round) -> list[Turn]:
        """The turns that may be told: a cambio stays face down until everyone has chosen."""
        return [] if now.source is Source.CAMBIO else self.turns

    def reasons(self, turn: Turn) -> Explanation | None:
        if turn.explanation is None and (level := self.levels[turn.seat]):
            turn.explanation = explain(turn.before.position(), turn.move, level)
        return turn.explanation

    def explained(self, turn: Turn, voice: Voice, in_full: bool) -> Text:
        """A computer's move with its own reasons, or with what the viewer can work out."""
        before = turn.before
        if self.levels[turn.seat] is None:
            return self.stated(turn, voice)
        if in_full and (reasons := self.reasons(turn)):
            return tell(voice, reasons, self.around(turn.seat))
        actor = (turn.seat - self.viewer) % len(self.people)
        seen = watch(before.position(self.viewer), actor, turn.move, before.middle, before.source)
        return tell(voice, seen, self.around(turn.seat))

    def stated(self, turn: Turn, voice: Voice) -> Text:
        if isinstance(turn.move, Give) and self.viewer not in (turn.seat, turn.before.after(turn.seat)):
            return voice("ui.game.gives-unseen", who=self.people[turn.seat])
        return tell_move(voice, turn.move, turn.before.middle, self.around(turn.seat))

    def log(self, turns: Sequence[Turn], voice: Voice) -> list[Text]:
        """A line for each move, but one for a whole stretch of passes."""
        lines = []
        for is_pass, group in groupby(turns, key=lambda turn: turn.move == Pass()):
            stretch = list(group)
            if is_pass and len(stretch) > 1:
                lines.append(
                    voice(
                        "ui.game.passes", cards=tuple(dict.fromkeys(turn.before.middle for turn in stretch))
                    )
                )
            else:
                lines += (self.stated(turn, voice) for turn in stretch)
        return lines
