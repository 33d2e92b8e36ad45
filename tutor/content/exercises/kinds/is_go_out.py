"""`is-go-out`: the learner says whether a move wins, falls short or breaks a rule."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.content.exercises.exercise import Clue
from tutor.content.exercises.kinds.is_legal import IsLegal
from tutor.content.exercises.remarks import Remark, note
from tutor.engine.moves import Meld


class IsGoOut(IsLegal):
    ask = "is-go-out"

    def question(self) -> Remark:
        is_claim = isinstance(self.move, Meld) and self.move.discard is None
        return note("is-go-out.claim" if is_claim else "is-go-out.question")

    def options(self) -> Sequence[tuple[str, Remark]]:
        return [(name, note(f"is-go-out.{name}")) for name in ("wins", "short", "illegal")]

    def truth(self) -> str:
        return "wins" if self.verdict.wins else "short" if self.verdict.legal else "illegal"

    def clues(self) -> Sequence[Clue]:
        return [Clue(note("is-go-out.clue"))]
