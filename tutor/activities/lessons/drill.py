"""One step or puzzle being worked on: picks, hints, tries and feedback."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from tutor.activities.core.felt_view import felt_of, felt_of_round, offered
from tutor.activities.core.views import (
    NOTHING,
    Action,
    Felt,
    Offer,
    Panel,
    Scene,
    Shelf,
    Tone,
    numbered,
    offer,
)
from tutor.activities.move_input.picker import Picker
from tutor.content.exercise import (
    CANNOT,
    GO_ON,
    Answer,
    Clue,
    Exercise,
    Judgement,
    cards_played,
    position_after,
)
from tutor.content.kinds.scripted import PlayOn, Prompted, Watch
from tutor.content.task import Task
from tutor.engine.cards import PACK, Card, Cards
from tutor.engine.layouts import borrowed
from tutor.engine.moves import Force, Give, Meld, Move, Pass, forced_on
from tutor.engine.position import Position, Source
from tutor.learner.answers import Result
from tutor.words import Text, Voice
from tutor.words.exercises import Asker
from tutor.words.text import COMPUTER_PLAYERS
from tutor.words.wrap import BOX_LINES, TALL_BOX_LINES, height

Record = Callable[[Result, int, bool], None]
"""Commits a result, with the misses before it and whether a hint was taken."""


class Drill:
    def __init__(self, task: Task, voice: Voice, record: Record, hints: bool = True, misses: int = 0) -> None:
        self.task, self.record, self.has_hints, self.misses = task, record, hints, misses
        self.asker = Asker(voice, task)
        self.voice = self.asker.voice
        self.helped = False
        self.is_finished = False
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

    @property
    def is_solved(self) -> bool:
        return self.state in ("right", "shown")

    def position_to_study(self) -> Position | None:
        """Only once it is answered, since the board would give the answer."""
        return self.task.exercise.position if self.is_solved else None

    def do(self, action: Action) -> None:
        name, kind = action.name, self.exercise.answered_by
        if self.is_solved:
            self.is_finished = name == "next"
        elif name == "hint" and self._may_hint():
            self._give_hint()
        elif name == "skip" and self._may_skip():
            self._show_answer()
        elif self.state == "wrong" and kind == "option" and name == "next":
            self.state = "asking"
        elif kind == "nothing" and name == "next":
            self.answer(GO_ON)
        elif kind == "option" and name == "choose" and action.value in dict(self.exercise.options()):
            self.answer(str(action.value))
        elif kind == "grid" and name == "pick" and isinstance(action.value, Card):
            self.grid ^= {action.value}
        elif kind == "grid" and name == "next":
            self.answer(frozenset(self.grid))
        elif self.picker and name == "cannot" and self._may_give_up():
            self.answer(CANNOT)
        elif self.picker and (move := self.picker.do(action)):
            self.answer(move)
        elif self.picker and self.picker.is_building:
            # A new try is under way, so the last refusal no longer applies.
            self.state = "asking"

    def answer(self, answer: Answer) -> None:
        """Judges an answer, and commits the result before anything shows it."""
        judgement = self.exercise.judge(answer)
        graded = self.task.exercise.graded
        if not judgement.right:
            if judgement.counts:
                self.record(Result.WRONG, self.misses, self.helped)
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

    def _may_hint(self) -> bool:
        return self.has_hints and self.exercise.answered_by != "nothing"

    def _may_skip(self) -> bool:
        return self.task.exercise.graded and self.misses > 0

    def _may_give_up(self) -> bool:
        first = self.picker is not None and self.picker.stage == "pick"
        return (
            first
            and self.exercise.may_be_impossible
            and not (self.task.step.guide and CANNOT not in self.exercise.accepted)
        )

    def _answer_cards(self) -> Cards:
        """The cards that an accepted answer plays."""
        exercise = self.exercise
        answer = exercise.accepted[0] if exercise.answered_by in ("move", "grid") else None
        if isinstance(answer, frozenset):
            return tuple(answer)[:1]
        if not isinstance(answer, Move) or exercise.position is None:
            return ()
        if exercise.laid and isinstance(answer, Meld) and answer.discard:
            return (answer.discard,)
        lent = borrowed(exercise.position.melds, answer.melds) if isinstance(answer, Meld) else ()
        return cards_played(exercise.position, answer) + lent

    def _give_hint(self) -> None:
        own = [Clue(hint) for hint in self.task.step.hints] if self.exercise is self.task.exercise else []
        clues = list(self.exercise.clues())
        # The author's hints stand in for the kind's first, general one.
        clues = [*own, *clues[bool(own) :]]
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

    def scene(self, heading: Text, onward: str = "next") -> Scene:
        """`heading` stands over the question, and `onward` labels the way on from a solved one."""
        voice = self.voice
        offers: list[Offer] = []
        if not self.is_solved:
            offers += [offer(voice, "hint")] if self._may_hint() else []
            offers += [offer(voice, "skip")] if self._may_skip() else []
            offers += self.picker.offers(voice) if self.picker else ()
        panel = self._solved_panel(heading, onward) if self.is_solved else self._open_panel(heading)
        return Scene(voice, self._board(), panel, tuple(offers), banner=self.asker.banner())

    def _solved_panel(self, heading: Text, onward: str) -> Panel:
        assert self.last is not None
        paragraphs = self.asker.verdict(self.exercise, *self.last)
        tone: Tone = "coach"
        if self.state == "shown":
            heading, tone = self.voice("ui.panel.answer"), "hint"
            paragraphs = [self.asker.solution(self.exercise, self.last[0]), *paragraphs[-1:]]
        elif self.task.exercise.graded:
            heading, tone = self.voice("ui.panel.right"), "right"
        return Panel(heading, tuple(paragraphs), tone, buttons=(offer(self.voice, "next", onward),))

    def _open_panel(self, heading: Text) -> Panel:
        voice, exercise, picker = self.voice, self.exercise, self.picker
        tone: Tone = "coach"
        lead, question = self.asker.lead(exercise), self.asker.question(exercise)
        if self.state == "wrong" and self.last:
            heading, tone, lead = (
                voice("ui.panel.wrong"),
                "wrong",
                self.asker.verdict(self.exercise, *self.last),
            )
            room = BOX_LINES if exercise.position else TALL_BOX_LINES
            if (
                exercise.answered_by == "option"
                and height([*lead, question], self.asker.options(exercise)) > room
            ):
                return Panel(heading, tuple(lead), tone, buttons=(offer(voice, "next", "again"),))
        elif self.hint:
            heading, tone, lead = voice("ui.panel.hint"), "hint", [self.hint]
        labels = dict(zip(dict(exercise.options()), self.asker.options(exercise), strict=True))
        options = numbered(
            "choose",
            {name: text.styled("faint") if name in self.tried else text for name, text in labels.items()},
        )
        buttons: tuple[Offer, ...] = ()
        if picker:
            options, buttons = picker.options(voice), picker.buttons(voice)
            buttons += (offer(voice, "cannot"),) if self._may_give_up() else ()
            if instruction := picker.instruction(voice):
                keeps = picker.stage == "discard" and (self.hint or isinstance(exercise, Prompted))
                lead, question = lead if keeps else [question.unstyled()], instruction.styled("strong")
                heading, tone = (heading, tone) if keeps else (voice("ui.panel.coach"), "coach")
        elif exercise.answered_by != "option":
            label = "answer" if exercise.answered_by == "grid" else "watch" if exercise.move else "next"
            buttons = (offer(voice, "next", label),)
        return Panel(heading, tuple(filter(None, (*lead, question))), tone, options=options, buttons=buttons)

    def _board(self) -> Felt:
        exercise, voice = self.exercise, self.voice
        if exercise.position is None:
            return Felt(groups=exercise.groups)
        answer = self.last[0] if self.last and self.is_solved else None
        made = exercise.move if answer == GO_ON else answer
        if isinstance(made, Move):
            board = self._board_after(made)
        elif exercise.round:
            board = felt_of_round(exercise.round, 0, voice, open_hands=True)
            board = replace(board, stock_cards=exercise.round.stock if exercise.open_stock else ())
            if isinstance(exercise, Watch) and exercise.scripted == Pass():
                passes = voice("ui.felt.passes", who=COMPUTER_PLAYERS[exercise.round.turn - 1])
                board = replace(board, caption=(*board.caption[:3], passes))
        else:
            board = replace(felt_of(exercise.position, voice), shelf=self._shown())
        if self.picker and not self.is_solved:
            board = self.picker.dress(board, voice)
        if exercise.answered_by == "grid":
            rows = () if self.is_solved else tuple(PACK[start : start + 10] for start in range(0, 40, 10))
            board = replace(
                board, grid=True, rows=rows, picked=frozenset(self.grid), tip=voice("ui.tip.pick")
            )
        exhibit = self.last[1].exhibit if self.last and self.state != "asking" else None
        if (
            exhibit
            and exhibit.groups
            and not (self.picker and self.picker.is_building and not self.is_solved)
        ):
            board = replace(board, shelf=Shelf(self.asker.tell(exhibit.label), exhibit.groups))
        marked = self.marked
        if (
            isinstance(exercise, Prompted)
            and self.picker
            and self.picker.stage == "discard"
            and not self.is_solved
        ):
            marked = exercise.discards
        return replace(board, marked=frozenset(marked))

    def _shown(self) -> Shelf | None:
        """The move to judge, or the cards that the step shows beside its position."""
        move, voice = self.exercise.move, self.voice
        if isinstance(move, Meld):
            label = voice("ui.felt.move") if move.force is None else self._force_label(move.force)
            return Shelf(label, move.melds, move.discard if self.task.step.discard else None)
        if move is None:
            return Shelf(voice("ui.felt.look"), self.exercise.groups) if self.exercise.groups else None
        assert self.exercise.position is not None
        card = move.card if isinstance(move, Give) else self.exercise.position.middle
        label = (
            self._force_label(move.opponent)
            if isinstance(move, Force)
            else voice(f"ui.felt.{type(move).__name__.lower()}")
        )
        return Shelf(label, ((card,),) if card else ())

    def _force_label(self, number: int) -> Text:
        return self.voice("ui.felt.force", who=COMPUTER_PLAYERS[min(max(number, 1), 2) - 1])

    def _board_after(self, move: Move) -> Felt:
        exercise, voice = self.exercise, self.voice
        if exercise.round and not isinstance(exercise, PlayOn):
            return felt_of_round(exercise.round.play(move), 0, voice, open_hands=True)
        assert exercise.position is not None
        if isinstance(move, Meld) and not self.task.step.discard:
            move = Meld(move.melds)
        after = position_after(exercise.position, move)
        board = felt_of(after, voice)
        if isinstance(move, Give):
            return replace(board, gave=move.card)
        number = forced_on(move)
        if number or isinstance(move, Meld):
            source = Source.FORCED if number else Source.DISCARDED
            return offered(board, voice, after.middle, source, 0, number or 1, COMPUTER_PLAYERS)
        return replace(board, caption=(*board.caption[:2], voice("ui.felt.you-passed")))
