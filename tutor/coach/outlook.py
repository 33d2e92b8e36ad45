"""What a move leaves the mover with. Reasons are found by setting two outlooks side by side."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property, lru_cache

from tutor.coach.counts import fullest
from tutor.coach.exact_routes import RouteSearch
from tutor.coach.facts import PAIRS, PARTNERS, Holding, hidden_count, known, let_go, melds_after, offer
from tutor.coach.ranking import Ranked
from tutor.coach.reasons.hand import Shape, Team
from tutor.coach.reasons.open import Awaited, Reason
from tutor.engine.cards import Card, Cards, cards_in, mask_of
from tutor.engine.melds import is_set, tables_within
from tutor.engine.position import Position

Weighed = tuple[float, Reason]
"""A reason, after a rough guess of the points that its fact is worth."""


def awaited(cards: int, hands: Mapping[int, int]) -> Awaited:
    """`hands` has the cards that each opponent is known to hold."""
    holders = tuple(number for number, hand in sorted(hands.items()) if hand & cards)
    return Awaited(cards_in(cards), cards_in(cards & sum(hands.values())), holders)


def known_hands(position: Position) -> dict[int, int]:
    return {number: known(opponent).hand for number, opponent in enumerate(position.opponents, 1)}


def is_open(position: Position) -> bool:
    """Whether every hand is known, so that the unseen cards are the stock."""
    return not any(hidden_count(position, opponent) for opponent in position.opponents)


@lru_cache(maxsize=1024)
def can_lay(own: int, cards: int) -> bool:
    """Whether some table of the `own` cards holds all of `cards`."""
    return any(table & cards == cards for table in tables_within(own))


class Outlook:
    def __init__(self, position: Position, ranked: Ranked) -> None:
        self.position, self.ranked = position, ranked
        self.move, self.holding = ranked.move, ranked.holding
        self.let_go = let_go(ranked.move)
        self.offered, self.offered_to = offer(position, ranked.move)
        self.melds = melds_after(position, ranked.move)

    def awaited(self, cards: int) -> Awaited:
        return awaited(cards, known_hands(self.position))

    @cached_property
    def outs(self) -> Awaited:
        # In the cambio a card is still to come, so nothing is an out yet.
        live = self.position.live_mask if self.position.middle else 0
        return self.awaited(mask_of(self.holding.outs(live)))

    @cached_property
    def takers(self) -> Awaited:
        return self.awaited(mask_of(self.holding.takers(self.position.live_mask)))

    @cached_property
    def shown(self) -> int:
        """The live cards that anyone can see would join the table."""
        return mask_of(Holding(0, self.holding.table).outs(self.position.live_mask))

    @cached_property
    def apart(self) -> bool:
        """Whether ways out are counted without the cards in open hands."""
        return is_open(self.position) and self.position.unseen_mask != self.position.live_mask

    @cached_property
    def ways(self) -> tuple[int | None, int] | None:
        """The cards that the shortest ways out lack, and how many ways. None if they cannot be counted."""
        return self.ways_by(self._coming)

    @cached_property
    def lacking(self) -> list[Cards]:
        """What each of the shortest ways out lacks."""
        found = RouteSearch(self.holding, self._coming, self.position.rules.goal).shortest()
        return [cards_in(route & self._coming) for route in found or ()]

    @property
    def _coming(self) -> int:
        return self.position.unseen_mask if self.apart else self.position.live_mask

    def ways_by(self, coming: int) -> tuple[int | None, int] | None:
        if self.position.middle is None:
            return None
        found = RouteSearch(self.holding, coming, self.position.rules.goal).shortest()
        if found is None:
            return None
        return (found[0] & coming).bit_count() if found else None, len(found)

    @cached_property
    def is_hopeless(self) -> bool:
        """Whether no way out is left, even with the opponents' cards."""
        return self.ways_by(self.position.live_mask) == (None, 0)

    @property
    def fullest(self) -> int:
        return fullest(self.holding)

    def gain(self, card: Card, need: Card) -> int:
        """How many more cards could lie in melds at once, this one among them, if `need` came."""
        wanted = self.holding.table | card.bit | need.bit
        tables = (one for one in tables_within(self.holding.own | need.bit) if one & wanted == wanted)
        return max(map(int.bit_count, tables), default=0) - self.fullest

    def is_ready(self, card: Card) -> bool:
        """Whether the card is melded, or could be without a further card."""
        return can_lay(self.holding.own, self.holding.table | card.bit)

    def is_loner(self, card: Card) -> bool:
        return not PARTNERS[card] & self.holding.hand and not self.is_ready(card)

    def completing(self, two: int, among: int) -> int:
        """Those of `among` that would meld these two cards of mine."""
        own, table, first = self.holding.own, self.holding.table, cards_in(two)[0]
        if two & ~own:
            return 0
        thirds = (pair & ~two for pair in PAIRS[first] if pair & two)
        return sum(third for third in thirds if third & among and can_lay(own | third, table | two | third))

    def needs(self, card: Card, among: int | None = None) -> Awaited:
        """The live cards, or those of `among`, that would meld this card with one more of mine."""
        cards = 0
        for partner in cards_in(PARTNERS[card] & self.holding.own):
            cards |= self.completing(card.bit | partner.bit, among or self.position.live_mask)
        return self.awaited(cards)

    def teams(self, card: Card) -> list[Team]:
        """This hand card with each partner that has a free card to wait for, the best first."""
        found = []
        for partner in cards_in(PARTNERS[card] & self.holding.own):
            needs = self.awaited(self.completing(card.bit | partner.bit, self.position.live_mask))
            if needs.free:
                found.append(Team(card, partner, self._shape(card, partner, needs), needs))
        return sorted(
            found, key=lambda team: (-len(team.needs.free), not team.partner.bit & self.holding.hand)
        )

    def _shape(self, card: Card, partner: Card, needs: Awaited) -> Shape:
        if partner.bit & self.holding.table:
            meld = next(meld for meld in self.melds if partner in meld)
            return Shape.FOUR if len(meld) == 4 and is_set(meld) else Shape.TABLE
        if card.rank == partner.rank:
            return Shape.PAIR
        return Shape.OPEN_RUN if len(needs.cards) == 2 else Shape.RUN

    def held_back(self, other: Outlook) -> int:
        """The cards kept in hand, if the other move melds them besides all that this one melds."""
        table = self.holding.table
        extra = other.holding.table & ~table
        return 0 if table & ~other.holding.table or extra & ~self.holding.hand else extra
