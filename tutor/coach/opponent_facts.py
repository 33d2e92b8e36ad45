"""What one card would do for one opponent, from what the mover knows of them."""

from __future__ import annotations

from tutor.coach.facts import PAIRS, PARTNERS, hidden_count, known, might_meld
from tutor.coach.outlook import can_lay, is_open
from tutor.coach.reasons.defence import Use
from tutor.coach.sure_results import surely_wins
from tutor.engine.cards import Card, Cards, cards_in
from tutor.engine.melds import splits, tables_within
from tutor.engine.position import Position

SURE = (Use.WINS, Use.FITS, Use.MELDS)


class OpponentFacts:
    def __init__(self, position: Position, number: int) -> None:
        self.position, self.number = position, number
        self.opponent = position.opponents[number - 1]
        self.known, self.hidden = known(self.opponent), hidden_count(position, self.opponent)
        self.is_open = is_open(position)
        self.filled = self.known.table.bit_count() / position.rules.deal

    def use(self, card: Card | None) -> Use | None:
        if card is None:
            return None
        if surely_wins(self.position, self.opponent, card):
            return Use.WINS
        if self.known.table and splits(self.known.table | card.bit):
            return Use.FITS
        if self.known.can_meld(card):
            return Use.MELDS
        return Use.MIGHT if might_meld(card, self.known, self.position.unseen_mask, self.hidden) else None

    def pairs(self, card: Card) -> list[int]:
        """The pairs, seen or not, with which they might meld the card."""
        own, table, unseen = self.known.own, self.known.table, self.position.unseen_mask
        return [
            pair
            for pair in PAIRS[card]
            if not pair & ~(own | unseen)
            and (pair & unseen).bit_count() <= self.hidden
            and can_lay(own | pair | card.bit, table | pair | card.bit)
        ]

    def takes(self, card: Card) -> list[int]:
        """The tables that their known cards could make with the card, the smallest first."""
        needed = self.known.table | card.bit
        tables = (table for table in tables_within(self.known.own | card.bit) if table & needed == needed)
        return sorted(tables, key=lambda table: (table.bit_count(), table))

    def melds_with(self, card: Card) -> Cards:
        return cards_in(self.takes(card)[0] & self.known.hand)

    def outs(self) -> int:
        """How many unseen cards they go out with, if their hand is known."""
        return len(self.known.outs(self.position.unseen_mask))

    def outs_after(self, card: Card) -> int:
        """The most outs that they can keep by melding the card and discarding."""
        return self.known.outs_after(card, self.position.unseen_mask)

    def loners_after(self, card: Card) -> Cards | None:
        """The loners left in their hand by every largest meld of the card. None if those melds differ."""
        takes = self.takes(card)
        hands = [self.known.hand & ~table for table in takes if table.bit_count() == takes[-1].bit_count()]
        loners = {tuple(one for one in cards_in(hand) if not PARTNERS[one] & hand) for hand in hands}
        return loners.pop() if len(loners) == 1 else None
