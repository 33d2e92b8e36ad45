"""What a person's turn shows: the move so far, a hint, a refusal or a caution."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.core.actions import AskHint, Back
from tutor.activities.core.felt_view import shelf_of
from tutor.activities.core.move_rows import rows_of
from tutor.activities.core.views import Felt, Input, Offer, Panel, numbered, offer
from tutor.activities.game.rule_skills import skill_of
from tutor.activities.game.turn import HINT_STEPS, AnswerCaution, HumanTurn, TurnAction
from tutor.activities.move_input.picker_view import PickerView
from tutor.coach.advice import Assessment
from tutor.coach.counts.count import Row
from tutor.coach.facts import is_last_count
from tutor.engine.cards import Cards
from tutor.engine.position import Source
from tutor.words import Text, Voice
from tutor.words.coach import tell_caution, tell_hint
from tutor.words.errors import tell_fault


class TurnView:
    def __init__(self, turn: HumanTurn, voice: Voice) -> None:
        self.turn, self.voice = turn, voice
        self.picking = PickerView(turn.picker, voice)

    @property
    def takes(self) -> Input:
        return "option" if self.turn.doubt else "keys" if self.turn.chosen else self.picking.takes

    @property
    def idea(self) -> str | None:
        turn = self.turn
        if isinstance(turn.doubt, Assessment):
            return turn.doubt.why.idea
        if turn.refusal and turn.coached:
            return skill_of(turn.refusal, turn.position)
        return turn.hint.why.idea if turn.hint and turn.hint_step else None

    def felt_with_move(self, felt: Felt) -> Felt:
        turn = self.turn
        if turn.chosen:
            return replace(felt, shelf=shelf_of(self.voice, turn.chosen, turn.position.middle, turn.rivals))
        return replace(self.picking.felt_with_move(felt), marked=frozenset(self._marked()))

    def _marked(self) -> Cards:
        """A hint's candidates; at its last step, the cards of the answer alone."""
        hint, step = self.turn.hint, self.turn.hint_step
        if hint is None or step < 2:
            return ()
        return hint.answer_cards if step == HINT_STEPS else hint.cards

    def offers(self) -> list[Offer[TurnAction]]:
        if self.turn.chosen:
            return [offer(self.voice, Back(), "cancel")]
        return [*([offer(self.voice, AskHint())] if self.turn.coached else []), *self.picking.offers()]

    def _stakes(self) -> tuple[Text, ...]:
        """What a rule of this table makes of this offer."""
        position, voice, said = self.turn.position, self.voice, []
        if position.must_meld and position.source is not Source.FORCED:
            said.append(voice("ui.game.must-take", card=position.middle))
        if is_last_count(position):
            said.append(voice("ui.game.last-card"))
        return tuple(said)

    def panel(
        self, story: tuple[Text, ...], log: tuple[Text, ...], latest: tuple[Text, ...]
    ) -> Panel[TurnAction]:
        """The coach's box, which tells the `story` unless this turn has more pressing words.

        `log` holds the moves before the story, and `latest` those of the story too.
        """
        turn, voice, people = self.turn, self.voice, (None, *self.turn.rivals)
        if turn.doubt:
            replies = AnswerCaution("think"), AnswerCaution("show"), AnswerCaution("anyway")
            options = numbered({one: voice(f"ui.game.{one.reply}") for one in replies})
            assert turn.chosen is not None
            words = tell_caution(voice, turn.doubt, Row(turn.position, turn.chosen), people)
            return Panel(voice("ui.panel.caution"), (words,), "wrong", options=options)
        if turn.chosen:
            return Panel(
                voice("ui.panel.coach"), (voice("ui.game.looking-over"),), log=latest, is_routine=True
            )
        instruction = self.picking.instruction()
        panel: Panel[TurnAction] = Panel(
            voice("ui.panel.your-turn"),
            options=self.picking.options(),
            buttons=self.picking.buttons(),
            log=log,
        )
        if turn.refusal and not instruction:
            words = tell_fault(voice, turn.refusal)
            return replace(
                panel, heading=voice("ui.panel.illegal"), tone="wrong", paragraphs=(words,), log=latest
            )
        if turn.hint_step and not panel.options:
            words = (
                tell_hint(voice, turn.hint, turn.hint_step, people)
                if turn.hint
                else voice("ui.game.thinking")
            )
            heading = voice("ui.panel.hint-step", step=turn.hint_step, steps=HINT_STEPS)
            # While the move is being made, its instruction needs the room.
            is_answer = turn.hint_step == HINT_STEPS and not instruction
            moves = rows_of(voice, turn.hint.why, people) if turn.hint and is_answer else ()
            return replace(
                panel, heading=heading, tone="hint", paragraphs=(words, instruction), log=latest, moves=moves
            )
        panel = replace(panel, is_routine=True)
        if instruction:
            return replace(panel, paragraphs=(instruction,), log=latest)
        if turn.picker.stage == "give":
            return replace(panel, story=story, paragraphs=(voice("ui.game.cambio", who=turn.rivals[0]),))
        if stakes := self._stakes():
            return replace(panel, story=story, paragraphs=stakes)
        if story:
            return replace(panel, story=story)
        return replace(panel, paragraphs=(voice("ui.game.offer", card=turn.position.middle),))
