"""`do`: the learner makes a move that meets a goal, or says that it cannot be done."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from tutor.content.exercises.exercise import (
    CANNOT,
    Answer,
    Clue,
    Exercise,
    Judgement,
    cards_to_find,
    every_move,
    every_spread,
    idle_spread,
    refusal,
    wrong,
)
from tutor.content.exercises.kinds.kind import Kind
from tutor.content.exercises.remarks import Remark, note, why_a_meld, why_legal
from tutor.content.schema.step_cards import Statement
from tutor.engine.errors import UnreadableError
from tutor.engine.layouts import borrowed
from tutor.engine.melds import rearranged, table_mask
from tutor.engine.moves import Force, Meld, Move, Pass, Spread
from tutor.engine.position import Position, Source


class Do(Kind):
    ask = "do"
    needs = ("position", "goal")
    goals = ("take", "borrow", "most", "go-out", "force", "pass", "spread")
    answered_by = "move"
    may_be_impossible = True
    position: Position

    def __init__(self, position: Position, goal: str) -> None:
        self.position, self.goal = position, goal

    @classmethod
    def from_step(cls, stated: Statement) -> Exercise:
        position = stated.position()
        if position.middle is None:
            raise UnreadableError("missing-key", word="middle").at("position")
        return cls(position, stated.goal(cls.goals))

    @cached_property
    def _moves(self) -> list[Move]:
        return [*every_move(self.position), *(every_spread(self.position) if self.goal == "spread" else ())]

    @cached_property
    def solutions(self) -> list[Move]:
        return [move for move in self._moves if self._meets_goal(move)]

    def _laid(self, move: Move) -> int:
        """How many cards the move adds to the table."""
        laid = table_mask(move.melds) if isinstance(move, Meld | Spread) else 0
        return (laid & ~self.position.table_mask).bit_count()

    def _meets_goal(self, move: Move) -> bool:
        if not isinstance(move, Meld):
            return isinstance(move, {"pass": Pass, "force": Force, "spread": Spread}.get(self.goal, Meld))
        most = self.position.take_masks[-1].bit_count() - self.position.table_mask.bit_count()
        return {
            "take": True,
            "borrow": bool(borrowed(self.position.melds, move.melds)),
            "most": self._laid(move) == most,
            "go-out": move.discard is None,
            "force": move.force is not None,
            "pass": False,
            "spread": False,
        }[self.goal]

    def question(self) -> Remark:
        return note(f"do.{self.goal}.question", card=self.position.middle)

    def candidates(self) -> Sequence[Answer]:
        return [CANNOT, *self._moves]

    def judge(self, answer: Answer) -> Judgement:
        card = self.position.middle
        if isinstance(answer, Move) and (refused := refusal(self.position, answer)):
            return refused
        if isinstance(answer, Move) and self._meets_goal(answer):
            return Judgement(True, (self._praise(answer),))
        if isinstance(answer, Spread):
            return idle_spread(self.position)
        # In a game, passing is how one says that it cannot be done.
        if not self.solutions and answer in (CANNOT, Pass()):
            return Judgement(True, (self._why_impossible(),))
        if not isinstance(answer, Meld) or self.goal in ("pass", "spread"):
            return wrong(note(f"do.{self.goal}.possible" if self.solutions else "do.not-that", card=card))
        if not self.solutions and self.goal != "go-out":
            return wrong(note("do.not-that"))
        left = len(self.position.hand) + 1 - self._laid(answer)
        return wrong(note(f"do.{self.goal}.short", card=card, count=self._laid(answer), left=left))

    def _why_impossible(self) -> Remark:
        position, key = self.position, f"do.{self.goal}.impossible"
        if self.goal == "spread" and not position.rules.spreading:
            key = "do.spread.not-here"
        elif position.must_meld and position.source is not Source.FORCED:
            key = "do.must-take" if self.goal in ("pass", "force", "spread") else key
        elif position.must_meld and self.goal == "spread":
            key = "do.pass.impossible"
        return note(key, card=position.middle)

    def _praise(self, move: Move) -> Remark:
        if not isinstance(move, Meld):
            return why_legal(self.position, move)
        if self.goal == "force":
            return note("do.force.done", card=move.discard)
        if self.goal == "most" and move.discard and len(move.melds) > 1:
            return note("do.most.done", count=self._laid(move))
        if move.discard is None or borrowed(self.position.melds, move.melds):
            return why_legal(self.position, move)
        melds = rearranged(self.position.melds, move.melds)
        return why_a_meld(next(meld for meld in melds if self.position.middle in meld))

    def clues(self) -> Sequence[Clue]:
        clues = [Clue(note(f"do.{self.goal}.clue", card=self.position.middle))]
        if self.solutions and isinstance(move := self.solutions[0], Meld | Spread):
            cards = cards_to_find(self, move)
            clues += [Clue(note("look", cards=cards), cards)] if cards else []
        return clues

    def difficulty(self) -> int:
        melds = [move for move in self.solutions or self._moves[-1:] if isinstance(move, Meld | Spread)]
        work = (
            70 * len(move.melds)
            + 30 * self._laid(move)
            + 170 * len(borrowed(self.position.melds, move.melds)[:3])
            for move in melds
        )
        base = {"force": 650, "borrow": 600, "go-out": 600, "most": 650}.get(self.goal, 400)
        return base + min(work, default=150) + 15 * min(len(self.position.take_masks), 10)
