"""The learner picks cards from the 40-card grid: my outs, or what a pass rules out."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.content.exercise import Answer, Clue, Exercise, Exhibit, Judgement, wrong
from tutor.content.kinds.choosing import one_layout
from tutor.content.measures import ways_to_meld
from tutor.content.remarks import Remark, Rival, note
from tutor.engine.cards import PACK, Card, Cards
from tutor.engine.faults import ImpossibleError, UnreadableError
from tutor.engine.layouts import borrowed, ways_to_lay
from tutor.engine.melds import splits
from tutor.engine.position import Position


class Counting(Exercise):
    answered_by = "grid"
    position: Position
    cards: Cards
    """The one right answer."""
    kind = ""

    def candidates(self) -> Sequence[Answer]:
        """The right cards, and each answer that is one card off."""
        return [frozenset(self.cards), *(frozenset(self.cards) ^ {card} for card in PACK)]

    def judge(self, answer: Answer) -> Judgement:
        assert isinstance(answer, frozenset)
        if extra := sorted(answer.difference(self.cards)):
            return wrong(self._gone(extra[0]) or self.refute(extra[0]))
        if missed := len(self.cards) - len(answer):
            return wrong(note(f"{self.kind}.missed" if answer else "grid.some", count=missed))
        remark = note(f"{self.kind}.{'right' if self.cards else 'none'}", cards=self.cards, who=Rival())
        return Judgement(True, (remark,), self.proof() if self.cards else None)

    def _gone(self, card: Card) -> Remark | None:
        position = self.position
        if card.bit & position.live_mask:
            return None
        place = "dead" if card in position.dead else "middle" if card == position.middle else "melded"
        return note(f"grid.{'hand' if card in position.hand else place}", card=card)

    def refute(self, card: Card) -> Remark:
        raise NotImplementedError

    def proof(self) -> Exhibit | None:
        return None

    def clues(self) -> Sequence[Clue]:
        return [Clue(note(f"{self.kind}.clue", who=Rival())), Clue(note("grid.count", count=len(self.cards)))]


class Outs(Counting):
    kind = "outs"

    def __init__(self, position: Position) -> None:
        self.position, self.cards = position, position.outs()
        self.mine = position.hand_mask | position.table_mask

    def question(self) -> Remark:
        return note("outs.question")

    def refute(self, card: Card) -> Remark:
        return note("outs.no-win", card=card)

    def proof(self) -> Exhibit:
        hardest = max(self.cards, key=self._needs_rearranging)
        return Exhibit(note("exhibit.with", card=hardest), one_layout(self.mine | hardest.bit, self.position))

    def _needs_rearranging(self, card: Card) -> bool:
        ways = ways_to_lay(self.position.melds, self.mine | card.bit, self.position.rules)
        return all(borrowed(self.position.melds, way) for way in ways)

    def difficulty(self) -> int:
        gone = sum(
            splits(self.mine | card.bit)
            for card in PACK
            if not card.bit & (self.mine | self.position.live_mask)
        )
        return (
            750
            + 60 * len(self.cards)
            + 70 * gone
            + 170 * min(3, sum(map(self._needs_rearranging, self.cards)))
        )


class Read(Counting):
    """Assumes that the opponent melds whenever possible, and asks which single cards they then lack."""

    kind = "read"

    def __init__(self, position: Position) -> None:
        opponent = position.opponents[0]
        if not opponent.passed:
            raise UnreadableError("read-needs-pass").at("position")
        self.position, self.passed = position, opponent.passed[-1]
        ways = ways_to_meld(position, opponent, self.passed)
        if () in ways or self.passed.bit & opponent.table_mask:
            raise ImpossibleError("read-contradiction", card=self.passed).at("position")
        self.cards = tuple(way[0] for way in ways if len(way) == 1)

    def question(self) -> Remark:
        return note("read.question", card=self.passed, who=Rival())

    def refute(self, card: Card) -> Remark:
        return note("read.no-meld", card=card, passed=self.passed, who=Rival())

    def proof(self) -> Exhibit | None:
        table = self.position.opponents[0].table_mask | self.passed.bit | self.cards[-1].bit
        return (
            Exhibit(note("exhibit.could", who=Rival()), one_layout(table, self.position))
            if splits(table)
            else None
        )

    def difficulty(self) -> int:
        return 950 + 80 * len(self.cards) + 250 * any(card.suit != self.passed.suit for card in self.cards)
