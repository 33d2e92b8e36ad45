"""What a drill shows."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from tutor.activities.core.actions import AskHint, Cannot, Confirm, Skip
from tutor.activities.core.felt_view import felt_of, felt_of_round, offered, shelf_of, with_grid
from tutor.activities.core.views import (
    Felt,
    Input,
    MoveRow,
    Offer,
    Panel,
    Scene,
    Shelf,
    Tone,
    numbered,
    offer,
)
from tutor.activities.lessons.drill import ChooseOption, Drill, DrillAction
from tutor.activities.move_input.picker_view import PickerView
from tutor.content.exercises.exercise import GO_ON, CoachedExercise, position_after
from tutor.content.exercises.kinds.do import Do
from tutor.content.exercises.kinds.play import PlayOn, Prompted, Watch
from tutor.content.exercises.remarks import Reasoned
from tutor.content.schema.lesson_file import Puzzle
from tutor.engine.moves import Give, Meld, Move, Pass, Spread, forced_on
from tutor.engine.position import Position, Source
from tutor.words import Text
from tutor.words.text import COMPUTER_PLAYERS, learner_and_computers
from tutor.words.wrap import spare_lines

Heading = Literal["coach", "check", "puzzle", "refresher", "retry"]
"""What stands over a question: an entry of `ui.panel`."""


class DrillView:
    def __init__(self, drill: Drill, heading: Heading) -> None:
        self.drill, self.heading = drill, heading
        self.exercise, self.asker, self.voice = drill.exercise, drill.asker, drill.voice
        self.picker = None if drill.is_solved else drill.picker

    def scene(self) -> Scene[DrillAction]:
        drill, voice, answered_by = self.drill, self.voice, self.exercise.answered_by
        banner = self.asker.banner()
        if drill.is_solved:
            return Scene(voice, self._felt(), self._solved_panel(), "answered", banner=banner)
        if drill.waiting:
            return Scene(
                voice, self._felt(), self._panel("coach", "coach", voice("ui.game.thinking")), "waiting"
            )
        offers: list[Offer[DrillAction]] = []
        offers += [offer(voice, AskHint())] if drill.may_hint else []
        offers += [offer(voice, Skip())] if drill.may_skip else []
        if correction := self._correction():
            return Scene(voice, self._felt(), correction, "correcting", offers=tuple(offers), banner=banner)
        takes: Input = "keys" if answered_by == "nothing" else answered_by
        if self.picker:
            picking = PickerView(self.picker, voice)
            takes, panel = picking.takes, self._move_panel(picking)
            offers += (one for one in picking.offers() if one.action.name not in self._unused())
        else:
            panel = self._question_panel()
        return Scene(voice, self._felt(), panel, "asking", takes, tuple(offers), banner=banner)

    def _unused(self) -> set[str]:
        """The actions, by name, that a lesson's question has no use for. They may not be taught yet."""
        exercise, step = self.exercise, self.drill.task.step
        if isinstance(step, Puzzle) or not isinstance(exercise, Do | Prompted):
            return set()
        unused = {"force", "spread"} - {exercise.goal}
        if step.guide:
            unused |= {"arrange"} if Pass() in exercise.accepted else {"arrange", "pass"}
        return unused

    def _panel(self, heading: str, tone: Tone, *paragraphs: Text) -> Panel[DrillAction]:
        said = tuple(filter(None, paragraphs))
        return Panel(self.voice(f"ui.panel.{heading}"), said, tone, is_routine=heading == "coach")

    def _solved_panel(self) -> Panel[DrillAction]:
        drill = self.drill
        assert drill.last is not None
        verdict = self.asker.verdict(self.exercise, *drill.last)
        if drill.state == "shown":
            solution = self.asker.solution(self.exercise, drill.last[0])
            panel = self._panel("answer", "hint", solution, *(verdict if self._moves() else verdict[-1:]))
        elif drill.task.exercise.graded:
            panel = self._panel("right", "right", *verdict)
        else:
            panel = self._panel(self.heading, "coach", *verdict)
        return replace(panel, buttons=(offer(self.voice, Confirm()),), moves=self._moves())

    def _moves(self) -> tuple[MoveRow, ...]:
        """The moves that the coach's verdict on the last answer sets side by side."""
        remarks = self.drill.last[1].remarks if self.drill.last else ()
        thought = next((one.thought for one in remarks if isinstance(one, Reasoned)), None)
        if thought is None:
            return ()
        # Imported late: few exercises need the coach, and it needs NumPy.
        from tutor.activities.core.move_rows import rows_of
        from tutor.coach.advice import Assessment
        from tutor.coach.explanation import Explanation

        people, is_own = learner_and_computers(self.voice.rules.players), self.drill.state != "shown"
        if isinstance(thought, Explanation):
            return rows_of(self.voice, thought, people, thought.row if is_own else None)
        own = thought.asked if is_own and isinstance(thought, Assessment) else None
        return rows_of(self.voice, thought.why, people, own)

    def _lead(self, *last: Text) -> Panel[DrillAction]:
        """The verdict on a miss, a hint or the step's own words, and then `last`."""
        drill = self.drill
        if drill.state == "wrong" and drill.last:
            is_close = isinstance(self.exercise, CoachedExercise) and not drill.last[1].counts
            heading = "close" if is_close else "wrong"
            verdict = self.asker.verdict(self.exercise, *drill.last)
            if moves := self._moves():
                # They take the question's place.
                return replace(self._panel(heading, "wrong", *verdict), moves=moves)
            return self._panel(heading, "wrong", *verdict, *last)
        if drill.hint:
            return self._panel("hint", "hint", drill.hint, *last)
        return self._panel(self.heading, "coach", *self.asker.lead(self.exercise), *last)

    def _correction(self) -> Panel[DrillAction] | None:
        """The verdict on a wrong option alone, if the question and its options would not fit under it."""
        exercise, asker = self.exercise, self.asker
        if self.drill.state != "wrong" or exercise.answered_by != "option":
            return None
        panel = self._lead()
        paragraphs = *panel.paragraphs, asker.question(exercise)
        if spare_lines(self.voice.medium, paragraphs, asker.options(exercise), not exercise.position) >= 0:
            return None
        return replace(panel, buttons=(offer(self.voice, Confirm(), "again"),))

    def _question_panel(self) -> Panel[DrillAction]:
        exercise = self.exercise
        panel = self._lead(self.asker.question(exercise))
        if exercise.answered_by == "option":
            return replace(panel, options=self._options())
        label = "answer" if exercise.answered_by == "grid" else "watch" if exercise.move else "next"
        return replace(panel, buttons=(offer(self.voice, Confirm(), label),))

    def _options(self) -> tuple[Offer[ChooseOption], ...]:
        actions = (ChooseOption(name) for name, _ in self.exercise.options())
        options = numbered(dict(zip(actions, self.asker.options(self.exercise), strict=True)))
        return tuple(replace(one, is_tried=one.action.option in self.drill.tried) for one in options)

    def _move_panel(self, picking: PickerView) -> Panel[DrillAction]:
        question, instruction = self.asker.question(self.exercise), picking.instruction()
        is_told_the_discard = self.drill.hint or isinstance(self.exercise, Prompted)
        if not instruction:
            panel = self._lead(question)
        elif picking.picker.stage == "discard" and is_told_the_discard:
            panel = self._lead(instruction)
        else:
            is_priced = self.drill.task.step.guide and picking.picker.stage == "discard"
            price = self.voice("rules.price") if is_priced else Text()
            panel = self._panel("coach", "coach", question.unstyled(), price, instruction)
        buttons = (one for one in picking.buttons() if one.action.name not in self._unused())
        giving_up = [offer(self.voice, Cannot())] if self.drill.may_give_up else []
        return replace(panel, options=picking.options(), buttons=(*buttons, *giving_up))

    def _felt(self) -> Felt:
        drill, exercise, picker = self.drill, self.exercise, self.picker
        if exercise.position is None:
            return Felt(groups=exercise.groups, picture=drill.task.step.picture or "")
        felt = self._cards(exercise.position)
        if picker:
            felt = PickerView(picker, self.voice).felt_with_move(felt)
        if picker and "pass" in self._unused() and not exercise.position.must_meld:
            # The last line says what follows a pass.
            felt = replace(felt, caption=felt.caption[:3])
        if exercise.answered_by == "grid":
            felt = with_grid(felt, self.voice, drill.grid)
            felt = replace(felt, rows=()) if drill.is_solved else felt
        exhibit = drill.last[1].exhibit if drill.last and drill.state != "asking" else None
        if exhibit and exhibit.groups and not (picker and picker.is_building):
            felt = replace(felt, shelf=Shelf(self.asker.tell(exhibit.label), exhibit.groups))
        if isinstance(exercise, Prompted) and picker and picker.stage == "discard":
            return replace(felt, marked=frozenset(exercise.discards))
        return replace(felt, marked=frozenset(drill.marked))

    def _cards(self, position: Position) -> Felt:
        """The position as it was set, or as the answer has left it."""
        drill, exercise, voice = self.drill, self.exercise, self.voice
        answer = drill.last[0] if drill.last and drill.is_solved else None
        made = exercise.move if answer == GO_ON else answer
        if isinstance(made, Move):
            return self._felt_after(made)
        if exercise.round is None:
            return replace(felt_of(position, voice), shelf=self._shown(position))
        felt = felt_of_round(exercise.round, 0, voice, open_hands=True)
        if isinstance(exercise, Watch) and exercise.scripted == Pass():
            passes = voice("ui.felt.passes", who=COMPUTER_PLAYERS[exercise.round.turn - 1])
            felt = replace(felt, caption=(*felt.caption[:3], passes))
        return replace(felt, stock_cards=exercise.round.stock if exercise.open_stock else ())

    def _shown(self, position: Position) -> Shelf | None:
        """The move to judge, or the cards that the step shows beside its position."""
        move, groups = self.exercise.move, self.exercise.groups
        if move is None:
            return Shelf(self.voice("ui.felt.look"), groups) if groups else None
        shelf = shelf_of(self.voice, move, position.middle, COMPUTER_PLAYERS)
        return shelf if self.drill.task.step.discard else replace(shelf, discard=None)

    def _felt_after(self, move: Move) -> Felt:
        exercise, voice = self.exercise, self.voice
        if exercise.round and not isinstance(exercise, PlayOn):
            return felt_of_round(exercise.round.play(move), 0, voice, open_hands=True)
        assert exercise.position is not None
        if isinstance(move, Meld) and not self.drill.task.step.discard:
            move = Meld(move.melds)
        after = position_after(exercise.position, move)
        felt = felt_of(after, voice)
        if isinstance(move, Give):
            return replace(felt, gave=move.card)
        if isinstance(move, Spread):
            return felt
        number = forced_on(move)
        if number or isinstance(move, Meld):
            source = Source.FORCED if number else Source.DISCARDED
            return offered(felt, voice, after.middle, source, 0, number or 1, COMPUTER_PLAYERS)
        return replace(felt, caption=(*felt.caption[:2], voice("ui.felt.you-passed")))
