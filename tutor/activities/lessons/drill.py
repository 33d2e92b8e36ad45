"""One step or puzzle being worked on: picks, hints and tries. `drill_view` shows it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, Protocol, assert_never

from tutor.activities.core.actions import (
    Action,
    Arrange,
    AskHint,
    Back,
    Cannot,
    Confirm,
    ForceCard,
    MeldCards,
    PassCard,
    Pick,
    Skip,
    SpreadCards,
    TypeMove,
)
from tutor.activities.core.activity import Job
from tutor.activities.core.views import NOTHING
from tutor.activities.move_input.picker import ChooseWay, Picker
from tutor.activities.move_input.typed_move import MoveAction, make_move
from tutor.coach.thought import Steps
from tutor.content.exercises.exercise import (
    CANNOT,
    GO_ON,
    Answer,
    Clue,
    CoachedExercise,
    Exercise,
    Judgement,
    cards_to_find,
)
from tutor.content.exercises.kinds.play import Prompted
from tutor.content.exercises.task import Task
from tutor.content.exercises.wrong_answer import write_given
from tutor.content.schema.lesson_file import Puzzle
from tutor.engine.cards import Card, Cards
from tutor.engine.position import Position
from tutor.learner.answers import Result
from tutor.words import Voice
from tutor.words.exercises import Asker


class Record(Protocol):
    def __call__(self, result: Result, misses: int, helped: bool, given: str = "") -> None:
        """Commits a result, with the misses before it, whether a hint was taken, and a wrong answer."""


@dataclass(frozen=True)
class ChooseOption(Action):
    option: str


DrillAction = MoveAction | ChooseOption | AskHint | Skip


class Drill:
    def __init__(
        self,
        task: Task,
        voice: Voice,
        record: Record,
        hints: bool = True,
        misses: int = 0,
        helped: bool = False,
    ) -> None:
        """`misses` and `helped` are those of an earlier sitting."""
        self.task, self.record, self.has_hints, self.misses = task, record, hints, misses
        self.asker = Asker(voice, task)
        self.voice = self.asker.voice
        self.helped = helped
        self.is_finished = False
        self.waiting: Job | None = None
        self._pose(task.exercise)

    def _pose(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.state: Literal["asking", "wrong", "right", "shown"] = "asking"
        self.last: tuple[Answer, Judgement] | None = None
        self.tried: set[Answer] = set()
        self.hints_given = 0
        self.hint = NOTHING
        self.marked: Cards = (
            self._answer_cards() if self.task.step.guide or isinstance(exercise, Prompted) else ()
        )
        self.grid: set[Card] = set()
        self.picker = None
        if exercise.answered_by == "move" and exercise.position:
            self.picker = Picker(exercise.position, exercise.laid, self.task.step.discard)
            self.picker.finds_melds = bool(self.marked)
            self.picker.finds_loans = not (self.task.step.check or isinstance(self.task.step, Puzzle))

    @property
    def is_solved(self) -> bool:
        return self.state in ("right", "shown")

    def position_to_study(self) -> Position | None:
        """Only once it is answered, since the board would give the answer."""
        return self.task.exercise.position if self.is_solved else None

    def idea_to_learn(self) -> str | None:
        if self.is_solved and self.last and isinstance(self.exercise, CoachedExercise):
            return self.exercise.idea(self.last[0])
        return None

    def background_work(self) -> Steps | None:
        return self.exercise.think_ahead() if isinstance(self.exercise, CoachedExercise) else None

    def _after_thought(self, answer: Answer | None, then: Callable[[], None]) -> None:
        exercise = self.exercise
        if not (isinstance(exercise, CoachedExercise) and exercise.is_slow):
            then()
            return

        def finish(_: object) -> None:
            self.waiting = None
            then()

        steps, give_up = partial(exercise.think, answer), partial(setattr, self, "waiting", None)
        self.waiting = Job(object(), lambda: list(steps()), finish, fallback=give_up, steps=steps)

    def do(self, action: DrillAction) -> None:
        if self.is_solved or self.waiting:
            self.is_finished = self.is_solved and isinstance(action, Confirm)
            return
        match action:
            case AskHint():
                if self.may_hint:
                    self._after_thought(None, self._give_hint)
            case Skip():
                if self.may_skip:
                    self._after_thought(None, self._show_answer)
            case ChooseOption(option):
                if option in dict(self.exercise.options()):
                    self.answer(option)
            case Cannot() if self.may_give_up:
                self.answer(CANNOT)
            case _ if self.picker:
                self._build_move(self.picker, action)
            case Pick(card):
                if self.exercise.answered_by == "grid":
                    self.grid ^= {card}
            case Confirm():
                self._confirm()
            case (
                MeldCards()
                | PassCard()
                | ForceCard()
                | SpreadCards()
                | Arrange()
                | Cannot()
                | ChooseWay()
                | Back()
                | TypeMove()
            ):
                pass
            case _:
                assert_never(action)

    def _build_move(self, picker: Picker, action: MoveAction) -> None:
        if move := make_move(picker, action):
            self._after_thought(move, partial(self.answer, move))
        elif picker.is_building:
            # A new try is under way, so the last refusal no longer applies.
            self.state = "asking"

    def _confirm(self) -> None:
        if self.exercise.answered_by == "grid":
            self.answer(frozenset(self.grid))
        elif self.exercise.answered_by == "nothing":
            self.answer(GO_ON)
        else:
            self.state = "asking"

    def answer(self, answer: Answer) -> None:
        """Judges an answer, and commits the result before anything shows it."""
        judgement = self.exercise.judge(answer)
        graded = self.task.exercise.graded
        if not judgement.right:
            if judgement.counts:
                given = write_given(self.task, answer, self.exercise)
                self.record(Result.WRONG, self.misses, self.helped, given)
                self.misses += 1
            self.state, self.last, self.hint = "wrong", (answer, judgement), NOTHING
            self.tried.add(answer)
            if self.picker:
                self.picker.reset()
        elif judgement.then:
            if graded:
                self.record(Result.PART, self.misses, self.helped)
            self._pose(judgement.then)
        else:
            self.record(Result.RIGHT if graded else Result.SEEN, self.misses, self.helped)
            self._close("right", answer, judgement)
            self.is_finished = not self.asker.verdict(self.exercise, answer, judgement)

    @property
    def may_hint(self) -> bool:
        return self.has_hints and self.exercise.answered_by != "nothing"

    @property
    def may_skip(self) -> bool:
        return self.task.exercise.graded and self.misses > 0

    @property
    def may_give_up(self) -> bool:
        first = self.picker is not None and self.picker.stage == "pick"
        return (
            first
            and self.exercise.may_be_impossible
            and not (self.task.step.guide and CANNOT not in self.exercise.accepted)
        )

    def _answer_cards(self) -> Cards:
        """The cards that an accepted answer plays."""
        exercise = self.exercise
        if exercise.answered_by not in ("move", "grid"):
            return ()
        cards = cards_to_find(exercise, exercise.accepted[0])
        return cards[:1] if exercise.answered_by == "grid" else cards

    def _give_hint(self) -> None:
        own = [Clue(hint) for hint in self.task.step.hints] if self.exercise is self.task.exercise else []
        clues = list(self.exercise.clues())
        # The author's hints stand in for the kind's first, general one.
        clues = [*own, *clues[bool(own) :]]
        if not self.helped:
            self.record(Result.HINTED, self.misses, True)
        self.helped, self.state = True, "asking"
        if self.hints_given < len(clues):
            clue = clues[self.hints_given]
            self.hint, self.marked = self.asker.tell(clue.remark), clue.cards or self.marked
        else:
            self.hint = self.asker.solution(self.exercise, self.exercise.accepted[0])
            self.marked = self._answer_cards() if self.picker else ()
        self.hints_given += 1

    def _show_answer(self) -> None:
        answer = self.exercise.accepted[0]
        judgement = self.exercise.judge(answer)
        if judgement.then:
            self.hint, self.state, self.marked = (
                self.asker.solution(self.exercise, answer),
                "asking",
                self._answer_cards(),
            )
            return
        self.record(Result.SHOWN, self.misses, self.helped)
        self._close("shown", answer, judgement)

    def _close(self, state: Literal["right", "shown"], answer: Answer, judgement: Judgement) -> None:
        self.state, self.last, self.marked = state, (answer, judgement), ()
        self.grid = set(answer) if isinstance(answer, frozenset) else set()
