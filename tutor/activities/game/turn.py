"""One person's turn: picking a move, hints, refusals, and the coach's word before a mistake."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from tutor.activities.core.actions import Action, AskHint, Back
from tutor.activities.core.activity import Job
from tutor.activities.core.felt_view import Rivals
from tutor.activities.move_input.picker import Picker
from tutor.activities.move_input.typed_move import MoveAction, make_move
from tutor.coach.advice import LEAST_LOSS, Caution, caution, hint, think
from tutor.coach.candidates import candidates
from tutor.coach.hints import Hint
from tutor.engine.faults import Fault
from tutor.engine.moves import Move
from tutor.engine.position import Position
from tutor.learner.settings import Settings

HINT_STEPS = 3


@dataclass(frozen=True)
class AnswerCaution(Action):
    reply: Literal["think", "show", "anyway"]


TurnAction = MoveAction | AskHint | AnswerCaution


class HumanTurn:
    def __init__(
        self,
        position: Position,
        rivals: Rivals,
        settings: Settings,
        coached: bool,
        play: Callable[[Move], None],
        note_help: Callable[[], None],
        note_attempt: Callable[[Move, Fault | None], None],
    ) -> None:
        self.position, self.rivals, self.coached, self.play = position, rivals, coached, play
        self.note_help, self.note_attempt = note_help, note_attempt
        self.picker = Picker(position, rivals=rivals)
        self.warns = coached and settings.cautions and len(candidates(position)) > 1
        self.threshold = next((loss for mark, loss in LEAST_LOSS.items() if mark == settings.threshold), None)
        self.refusal: Fault | None = None
        self.chosen: Move | None = None
        """A legal move that waits for the coach to look it over."""
        self.doubt: Caution | None = None
        self.hint: Hint | None = None
        self.hint_step = 0

    def job(self) -> Job | None:
        if (move := self.chosen) and not self.doubt:
            work = partial(caution, self.position, move, self.threshold)
            return Job(
                (self, move),
                work,
                self._looked_over,
                fallback=partial(self.play, move),
                steps=partial(think, self.position, move) if self.threshold else None,
            )
        if self.hint_step and self.hint is None:
            return Job(
                (self, "hint"),
                partial(hint, self.position),
                self._hinted,
                fallback=self._drop_hint,
                steps=partial(think, self.position),
            )
        return None

    def _looked_over(self, doubt: Caution | None) -> None:
        if doubt:
            self.note_help()
        self.doubt = doubt
        if self.chosen and not doubt:
            self.play(self.chosen)

    def _hinted(self, given: Hint) -> None:
        self.note_help()
        self.hint = given

    def _drop_hint(self) -> None:
        self.hint_step = 0

    def do(self, action: TurnAction) -> None:
        match action:
            case AnswerCaution(reply):
                self._answer_caution(reply)
            case Back() if self.chosen:
                self.chosen = self.doubt = None
            case _ if self.chosen:
                pass
            case AskHint():
                if self.coached:
                    self.refusal, self.hint_step = None, min(self.hint_step + 1, HINT_STEPS)
            case _:
                if move := make_move(self.picker, action):
                    self.attempt(move)

    def _answer_caution(self, reply: str) -> None:
        if not (self.chosen and self.doubt):
            return
        if reply == "anyway":
            self.play(self.chosen)
        else:
            self.chosen = self.doubt = None
            self.hint_step = HINT_STEPS if reply == "show" else 0

    def attempt(self, move: Move) -> None:
        """A whole move: refused with its rule, held for the coach, or played."""
        refusal = self.position.judge(move).fault
        self.note_attempt(move, refusal)
        self.refusal = refusal
        if not self.refusal and not self.warns:
            self.play(move)
            return
        self.picker.reset()
        self.chosen = None if self.refusal else move
