"""The learner is the referee: is this a meld, a legal move, a go-out?"""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from tutor.content.exercise import Answer, Clue, Exercise, Exhibit, Judgement, wrong
from tutor.content.remarks import Note, Remark, note, why_a_meld, why_legal
from tutor.engine import referee
from tutor.engine.cards import SOTA, Cards, mask_of
from tutor.engine.faults import Fault, Rule
from tutor.engine.layouts import borrowed
from tutor.engine.melds import meld_fault, rearranged, remains, splits, table_mask
from tutor.engine.moves import Force, Meld, Move
from tutor.engine.position import Position
from tutor.engine.rules import Rules


class IsMeld(Exercise):
    answered_by = "option"

    def __init__(self, cards: Cards, rules: Rules) -> None:
        self.cards, self.groups = cards, (cards,)
        self.fault = meld_fault(cards, rules)

    def question(self) -> Remark:
        # Six cards may be two melds; the question is whether they are one.
        return note("is-meld.one" if self.fault and splits(mask_of(self.cards)) else "is-meld.question")

    def options(self) -> Sequence[tuple[str, Remark]]:
        return [("yes", note("yes")), ("no", note("no"))]

    def judge(self, answer: Answer) -> Judgement:
        return Judgement((answer == "yes") == (self.fault is None), (self.fault or why_a_meld(self.cards),))

    def clues(self) -> Sequence[Clue]:
        return [Clue(note("is-meld.clue-long" if len(self.cards) >= 8 else "is-meld.clue"))]

    def difficulty(self) -> int:
        ranks = {card.rank for card in self.cards}
        tricky = len(ranks) > 1 and ({7, SOTA} <= ranks or {1, 12} <= ranks)
        return 300 + 30 * len(self.cards) + 120 * tricky + 60 * (self.cards != tuple(sorted(self.cards)))


class IsLegal(Exercise):
    answered_by = "option"
    position: Position
    move: Move

    def __init__(self, position: Position, move: Move, random: Random) -> None:
        self.position, self.move = position, move
        self.verdict = position.judge(move)
        self._why = WhyIllegal(position, move, random) if self.verdict.fault else None

    def question(self) -> Remark:
        return note("is-legal.question")

    def options(self) -> Sequence[tuple[str, Remark]]:
        return [("legal", note("is-legal.legal")), ("illegal", note("is-legal.illegal"))]

    def truth(self) -> str:
        return "legal" if self.verdict.legal else "illegal"

    def judge(self, answer: Answer) -> Judgement:
        right = answer == self.truth()
        if self.verdict.fault:
            if right:
                return Judgement(True, then=self._why)
            return wrong(
                self.verdict.fault, exhibit=broken_melds(self.position, self.move, self.verdict.fault)
            )
        # For another try, the move itself must stay in view.
        after = (
            rearranged(self.position.melds, self.move.melds) if right and isinstance(self.move, Meld) else ()
        )
        return Judgement(right, (why_legal(self.position, self.move),), Exhibit(note("exhibit.after"), after))

    def clues(self) -> Sequence[Clue]:
        return [Clue(note("is-legal.clue" if isinstance(self.move, Meld) else "is-legal.clue-offer"))]

    def difficulty(self) -> int:
        melds = self.move.melds if isinstance(self.move, Meld) else ()
        return (
            550
            + 70 * len(melds)
            + 150 * bool(borrowed(self.position.melds, melds))
            + 40 * len(self.position.melds)
        )


class IsGoOut(IsLegal):
    def question(self) -> Remark:
        is_claim = isinstance(self.move, Meld) and self.move.discard is None
        return note("is-go-out.claim" if is_claim else "is-go-out.question")

    def options(self) -> Sequence[tuple[str, Remark]]:
        return [(name, note(f"is-go-out.{name}")) for name in ("wins", "short", "illegal")]

    def truth(self) -> str:
        return "wins" if self.verdict.wins else "short" if self.verdict.legal else "illegal"

    def clues(self) -> Sequence[Clue]:
        return [Clue(note("is-go-out.clue"))]


def broken_melds(position: Position, move: Move, fault: Fault) -> Exhibit | None:
    """For a borrow that breaks a meld: what it would leave on the table."""
    if fault.rule is not Rule.BREAKS_MELD or not isinstance(move, Meld):
        return None
    parts = (part for meld in position.melds for part in remains(meld, table_mask(move.melds)))
    return Exhibit(note("exhibit.left"), tuple(part for part in parts if len(part) < 3))


# Rules so alike that a learner could fairly name either; one is never the decoy for another.
_ALIKE = (
    {Rule.TOO_FEW, Rule.BREAKS_MELD, Rule.GAP},
    {Rule.ACE_LOW, Rule.GAP},
    {Rule.MIXED, Rule.GAP},
    {Rule.OPPONENTS_MELD, Rule.NOT_YOUR_CARD},
    {Rule.STAYS_ON_TABLE, Rule.BREAKS_MELD},
    {Rule.NO_FORCING, Rule.DOES_NOT_FIT},
    {Rule.MUST_MELD, Rule.MIDDLE_UNUSED},
)


class WhyIllegal(Exercise):
    """The second half of judging an illegal move. The decoys are rules that it does not break."""

    answered_by = "option"
    position: Position
    move: Move

    def __init__(self, position: Position, move: Move, random: Random) -> None:
        self.position, self.move = position, move
        faults = referee.faults(position, move)
        self.fault = faults[0]
        broken = {fault.rule for fault in faults}
        near = broken.union(*(alike for alike in _ALIKE if alike & broken))
        if isinstance(move, Meld):
            decoys = [
                Rule.TOO_FEW,
                Rule.MIXED,
                Rule.GAP,
                Rule.MIDDLE_UNUSED,
                Rule.NOT_YOUR_CARD,
                Rule.CARD_TWICE,
            ]
            decoys += [Rule.BREAKS_MELD] if borrowed(position.melds, move.melds) else []
        else:
            decoys = [Rule.WRONG_PHASE, Rule.NOT_YOUR_CARD, Rule.TOO_FEW]
            decoys += [Rule.MUST_MELD] if isinstance(move, Force) else []
        decoys = [rule for rule in decoys if rule not in near]
        rules = [self.fault.rule, *random.sample(decoys, min(2, len(decoys)))]
        self._rules = random.sample(rules, len(rules))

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
