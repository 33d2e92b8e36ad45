"""`read`: the learner picks the cards that an opponent's pass rules out."""

from __future__ import annotations

from tutor.content.exercises.exercise import Exercise, Exhibit, one_layout
from tutor.content.exercises.kinds.grid import GridKind
from tutor.content.exercises.remarks import Remark, Rival, note
from tutor.content.schema.step_cards import Statement
from tutor.engine.cards import Card
from tutor.engine.errors import ImpossibleError, UnreadableError
from tutor.engine.melds import splits
from tutor.engine.position import Position


class Read(GridKind):
    """Assumes that the opponent melds whenever possible, and asks which single cards they then lack."""

    ask = "read"

    def __init__(self, position: Position) -> None:
        # Imported late: every file that is loaded needs the kinds, but few need numpy.
        from tutor.coach.facts import ways_to_meld

        opponent = position.opponents[0]
        if not opponent.passed:
            raise UnreadableError("read-needs-pass").at("position")
        self.position, self.passed = position, opponent.passed[-1]
        ways = ways_to_meld(position, opponent, self.passed)
        if () in ways or self.passed.bit & opponent.table_mask:
            raise ImpossibleError("read-contradiction", card=self.passed).at("position")
        self.cards = tuple(way[0] for way in ways if len(way) == 1)

    @classmethod
    def from_step(cls, stated: Statement) -> Exercise:
        position = stated.position()
        stated.require_whole_hand()
        return cls(position)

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
