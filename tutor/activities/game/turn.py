"""One person's turn: picking a move, hints, refusals, and the coach's word before a mistake."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tutor.activities.core.activity import Job
from tutor.activities.core.felt_view import Rivals
from tutor.activities.core.views import Action, Felt, Offer, Panel, numbered, offer
from tutor.activities.move_input.picker import Picker
from tutor.coach.advice import LEAST_LOSS, caution, hint
from tutor.coach.reasons.open import Caution, Hint
from tutor.engine.faults import Fault
from tutor.engine.moves import Move
from tutor.engine.position import Position
from tutor.learner.settings import Settings
from tutor.words import Voice
from tutor.words.coach import tell_caution, tell_hint
from tutor.words.rulings import tell_fault

HINT_STEPS = 3


class HumanTurn:
    def __init__(
        self,
        position: Position,
        rivals: Rivals,
        settings: Settings,
        coached: bool,
        play: Callable[[Move], None],
    ) -> None:
        self.position, self.rivals, self.coached, self.play = position, rivals, coached, play
        self.picker = Picker(position, rivals=rivals)
        self.warns = coached and settings.cautions and len(position.legal_moves()) > 1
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
            return Job((self, move), work, self._looked_over, fallback=partial(self.play, move))
        if self.hint_step and self.hint is None:
            return Job((self, "hint"), partial(hint, self.position), self._hinted, fallback=self._drop_hint)
        return None

    def _looked_over(self, doubt: Caution | None) -> None:
        self.doubt = doubt
        if self.chosen and not doubt:
            self.play(self.chosen)

    def _hinted(self, given: Hint) -> None:
        self.hint = given

    def _drop_hint(self) -> None:
        self.hint_step = 0

    def do(self, action: Action) -> None:
        if self.chosen:
            if self.doubt and action == Action("choose", "anyway"):
                self.play(self.chosen)
            elif self.doubt and action.name in ("choose", "back"):
                self.chosen = self.doubt = None
                self.hint_step = HINT_STEPS if action.value == "show" else 0
        elif action.name == "hint" and self.coached:
            self.refusal, self.hint_step = None, min(self.hint_step + 1, HINT_STEPS)
        elif move := self.picker.do(action):
            self.attempt(move)

    def attempt(self, move: Move) -> None:
        """A whole move: refused with its rule, held for the coach, or played."""
        self.refusal = self.position.judge(move).fault
        if not self.refusal and not self.warns:
            self.play(move)
            return
        self.picker.reset()
        self.chosen = None if self.refusal else move

    def dress(self, board: Felt, voice: Voice) -> Felt:
        if self.doubt:
            return board
        marked = self.hint.cards if self.hint and self.hint_step > 1 else ()
        return replace(self.picker.dress(board, voice), marked=frozenset(marked))

    def offers(self, voice: Voice) -> list[Offer]:
        if self.doubt:
            return [offer(voice, "back", "cancel")]
        return [*([offer(voice, "hint")] if self.coached else []), *self.picker.offers(voice)]

    def panel(self, news: Panel, voice: Voice) -> Panel:
        """The coach's box, which shows the `news` unless this turn has more pressing words."""
        picker, people = self.picker, (None, *self.rivals)
        if self.doubt:
            labels = {name: voice(f"ui.game.{name}") for name in ("think", "show", "anyway")}
            words = tell_caution(voice, self.doubt, people)
            return Panel(voice("ui.panel.caution"), (words,), "wrong", options=numbered("choose", labels))
        news = replace(
            news,
            heading=voice("ui.panel.your-turn"),
            options=picker.options(voice),
            buttons=picker.buttons(voice),
        )
        quiet, instruction = replace(news, story=()), picker.instruction(voice).styled("strong")
        if self.refusal and not instruction:
            words = tell_fault(voice, self.refusal)
            return replace(quiet, heading=voice("ui.panel.illegal"), tone="wrong", paragraphs=(words,))
        if self.hint and self.hint_step and not news.options:
            words = tell_hint(voice, self.hint, self.hint_step, people)
            heading = voice("ui.panel.hint-step", step=self.hint_step, steps=HINT_STEPS)
            return replace(quiet, heading=heading, tone="hint", paragraphs=(words, instruction))
        if instruction:
            return replace(quiet, paragraphs=(instruction,))
        if picker.stage == "give":
            return replace(news, paragraphs=(voice("ui.game.cambio", who=self.rivals[0]),))
        return (
            news
            if news.story
            else replace(news, paragraphs=(voice("ui.game.offer", card=self.position.middle),))
        )
