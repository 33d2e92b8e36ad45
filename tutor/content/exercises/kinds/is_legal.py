"""`is-legal`: the learner judges a move, and names the rule that it breaks."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from tutor.content.exercises.exercise import Answer, Clue, Exercise, Exhibit, Judgement, broken_melds, wrong
from tutor.content.exercises.kinds.decoys import tempting_rules
from tutor.content.exercises.kinds.kind import Kind
from tutor.content.exercises.remarks import Note, Remark, note, why_legal
from tutor.content.schema.step_cards import Statement
from tutor.engine.errors import UnreadableError
from tutor.engine.faults import Fault, Rule
from tutor.engine.fields import read_flag, read_word
from tutor.engine.layouts import borrowed
from tutor.engine.melds import rearranged
from tutor.engine.moves import Meld, Move, Spread
from tutor.engine.position import Position

MOST_DECOYS = 2


class IsLegal(Kind):
    ask = "is-legal"
    needs = ("position", "move")
    answered_by = "option"
    answered_in_parts = True
    position: Position
    move: Move

    def __init__(self, position: Position, move: Move, random: Random) -> None:
        self.position, self.move = position, move
        self.verdict = position.judge(move)
        self._why: WhyIllegal | None = None
        if (fault := self.verdict.fault) and (decoys := tempting_rules(position, move)[:MOST_DECOYS]):
            rules = random.sample([fault.rule, *decoys], len(decoys) + 1)
            self._why = WhyIllegal(position, move, fault, rules)

    @classmethod
    def from_step(cls, stated: Statement) -> Exercise:
        position = stated.position()
        move = stated.shown_move(position)
        assert move is not None
        return cls(position, move, Random(stated.seed))

    def question(self) -> Remark:
        return note("is-legal.question")

    def options(self) -> Sequence[tuple[str, Remark]]:
        return [("legal", note("is-legal.legal")), ("illegal", note("is-legal.illegal"))]

    def truth(self) -> str:
        return "legal" if self.verdict.legal else "illegal"

    def judge(self, answer: Answer) -> Judgement:
        right = answer == self.truth()
        if self.verdict.fault:
            if right and self._why:
                return Judgement(True, then=self._why)
            fault = self.verdict.fault
            return Judgement(right, (fault,), broken_melds(self.position, self.move, fault))
        # For another try, the move itself must stay in view.
        move = self.move
        after = (
            rearranged(self.position.melds, move.melds) if right and isinstance(move, Meld | Spread) else ()
        )
        return Judgement(right, (why_legal(self.position, self.move),), Exhibit(note("exhibit.after"), after))

    def clues(self) -> Sequence[Clue]:
        key = {Meld: "clue", Spread: "clue-spread"}.get(type(self.move), "clue-offer")
        return [Clue(note(f"is-legal.{key}"))]

    def confirms(self, expect: str) -> bool:
        with suppress(UnreadableError):
            return read_flag(expect) == (self.truth() in ("legal", "wins"))
        names = [self.truth(), self.verdict.fault.rule if self.verdict.fault else "legal"]
        with suppress(UnreadableError):
            return bool(read_word(expect, names + ["one-short"] * self.verdict.one_short))
        return False

    def answers_practised(self) -> Sequence[Answer]:
        return [self.move] if self.verdict.legal else []

    def difficulty(self) -> int:
        melds = self.move.melds if isinstance(self.move, Meld | Spread) else ()
        return (
            550
            + 70 * len(melds)
            + 150 * bool(borrowed(self.position.melds, melds))
            + 40 * len(self.position.melds)
        )


class WhyIllegal(Exercise):
    """The second half of judging an illegal move."""

    answered_by = "option"
    position: Position
    move: Move

    def __init__(self, position: Position, move: Move, fault: Fault, rules: Sequence[Rule]) -> None:
        self.position, self.move, self.fault, self._rules = position, move, fault, rules

    def says(self) -> tuple[Remark, ...]:
        return (note("why.lead"),)

    def question(self) -> Remark:
        return note("why.question")

    def options(self) -> Sequence[tuple[str, Remark]]:
        return [(rule.value, Note(f"rules.brief.{rule}")) for rule in self._rules]

    def judge(self, answer: Answer) -> Judgement:
        if answer == self.fault.rule:
            return Judgement(True, (self.fault,), broken_melds(self.position, self.move, self.fault))
        return wrong(
            note("why.wrong", cards=self.fault.cards)
            if 0 < len(self.fault.cards) <= 5
            else note("why.wrong-plain")
        )

    def clues(self) -> Sequence[Clue]:
        return [Clue(note("look", cards=self.fault.cards), self.fault.cards)] if self.fault.cards else []
