"""What one player knows, and what that player may do."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from tutor.engine import layouts, referee
from tutor.engine.cards import WHOLE_PACK, Card, Cards, cards_in, mask_of, repeated
from tutor.engine.faults import Fault, ImpossibleError
from tutor.engine.melds import Melds, fits, meld_fault, splits, table_mask, tables_within
from tutor.engine.moves import Force, Give, Meld, Move, Pass
from tutor.engine.rules import Rules


class Source(StrEnum):
    """How the offer came to me."""

    TURNED = "turned"
    PASSED = "passed"
    DISCARDED = "discarded"
    FORCED = "forced"
    CAMBIO = "cambio"


@dataclass(frozen=True)
class Opponent:
    melds: Melds = ()
    passed: Cards = ()
    discarded: Cards = ()
    holds: Cards = ()

    @cached_property
    def table_mask(self) -> int:
        return table_mask(self.melds)


@dataclass(frozen=True)
class Verdict:
    """The ruling on a move. `one_short` marks a legal move that discards the last hand card."""

    fault: Fault | None = None
    wins: bool = False
    one_short: bool = False

    @property
    def legal(self) -> bool:
        return self.fault is None


@dataclass(frozen=True, kw_only=True)
class Position:
    """One player's knowledge. Get one from `read_position` or `Round.position`."""

    rules: Rules
    hand: Cards
    opponents: tuple[Opponent, ...]
    stock: int
    melds: Melds = ()
    middle: Card | None = None
    source: Source = Source.TURNED
    by: int = 0
    """The opponent who turned, discarded or forced the middle card; 0 if none did."""
    received: Card | None = None
    passed: Cards = ()
    discarded: Cards = ()
    dead: Cards = ()

    @cached_property
    def hand_mask(self) -> int:
        return mask_of(self.hand)

    @cached_property
    def table_mask(self) -> int:
        return table_mask(self.melds)

    @cached_property
    def live_mask(self) -> int:
        """The cards that may yet come to the middle: not mine, dead, melded or in the middle now."""
        gone = self.hand_mask | self.table_mask | mask_of(self.dead) | (self.middle.bit if self.middle else 0)
        for opponent in self.opponents:
            gone |= opponent.table_mask
        return WHOLE_PACK & ~gone

    @cached_property
    def unseen_mask(self) -> int:
        """The live cards that no opponent is known to hold."""
        return self.live_mask & ~table_mask(opponent.holds for opponent in self.opponents)

    @cached_property
    def take_masks(self) -> tuple[int, ...]:
        if self.middle is None:
            return ()
        needed = self.table_mask | self.middle.bit
        takes = (table for table in tables_within(needed | self.hand_mask) if table & needed == needed)
        return tuple(sorted(takes, key=lambda table: (table.bit_count(), table)))

    def takes(self) -> list[Cards]:
        """Every distinct set of cards that my table can hold after melding the middle card."""
        return [cards_in(table) for table in self.take_masks]

    def goes_out(self) -> bool:
        return self.middle is not None and splits(self.hand_mask | self.table_mask | self.middle.bit)

    def outs(self) -> Cards:
        """The live cards that would let me go out with my present hand and table."""
        mine = self.hand_mask | self.table_mask
        return tuple(card for card in cards_in(self.live_mask) if splits(mine | card.bit))

    def forces(self) -> list[int]:
        """The opponents on whom I may force the middle card."""
        return [] if self.middle is None or self.source is Source.FORCED else self.forceable(self.middle)

    def forceable(self, card: Card) -> list[int]:
        """The opponents on whom this card could be forced."""
        if not self.rules.forcing:
            return []
        return [n for n, opponent in enumerate(self.opponents, 1) if fits(card, opponent.melds, self.rules)]

    def legal_moves(self) -> list[Move]:
        """Every legal move, with one layout for each table in `takes`."""
        if self.source is Source.CAMBIO:
            return [Give(card) for card in self.hand]
        if self.middle is None:
            return []
        moves: list[Move] = [] if self.source is Source.FORCED else [Pass()]
        moves += map(Force, self.forces())
        for take in self.take_masks:
            moves += self.endings(layouts.ways_to_lay(self.melds, take, self.rules)[0])
        return moves

    def endings(self, melds: Melds) -> list[Meld]:
        """The moves that lay these melds: one for each discard and each force of it, or the go-out."""
        left = cards_in(self.hand_mask & ~table_mask(melds))
        if not left:
            return [Meld(melds)]
        return [Meld(melds, card, force) for card in left for force in (None, *self.forceable(card))]

    def judge(self, move: Move) -> Verdict:
        if fault := next(iter(referee.faults(self, move)), None):
            return Verdict(fault)
        if not isinstance(move, Meld):
            return Verdict()
        left = (self.hand_mask & ~table_mask(move.melds)).bit_count()
        return Verdict(wins=left == 0, one_short=left == 1)

    def is_legal(self, move: Move) -> bool:
        return self.judge(move).legal

    def check(self) -> None:
        """Raises `ImpossibleError` if no round could look like this."""
        self._check_cards()
        self._check_source()

    def _check_cards(self) -> None:
        rules = self.rules
        melds_by_seat = [self.melds, *(opponent.melds for opponent in self.opponents)]
        placed = [*self.hand, *self.dead, *([self.middle] if self.middle else [])]
        placed += [card for melds in melds_by_seat for meld in melds for card in meld]
        placed += [card for opponent in self.opponents for card in opponent.holds]
        if twice := repeated(placed):
            raise ImpossibleError("two-places", cards=twice)
        for seat, melds in enumerate(melds_by_seat):
            for meld in melds:
                if fault := meld_fault(meld, rules):
                    error = ImpossibleError("bad-meld", cards=meld, fault=fault, rules=rules).at("melds")
                    raise error.at("opponents", seat - 1) if seat else error
        if (count := len(self.hand) + self.table_mask.bit_count()) != rules.deal:
            raise ImpossibleError("wrong-count", count=count, dealt=rules.deal).at("hand")
        for index, opponent in enumerate(self.opponents):
            if (count := opponent.table_mask.bit_count() + len(opponent.holds)) > rules.deal:
                raise ImpossibleError("shows-too-many", count=count, dealt=rules.deal).at("opponents", index)
        most = most_stock(rules, len(self.dead), self.middle)
        if most < 0:
            raise ImpossibleError("too-many-dead", most=most + len(self.dead)).at("dead")
        if self.stock > most:
            raise ImpossibleError("stock-too-big", count=self.stock, most=most).at("stock")

    def _check_source(self) -> None:
        problem = None
        if self.source is Source.CAMBIO:
            if not self.rules.cambio:
                problem = "no-cambio"
            elif self.middle or self.melds or self.dead or any(other.melds for other in self.opponents):
                problem = "cambio-in-play"
        elif self.source is Source.FORCED:
            if not self.rules.forcing:
                problem = "forced-without-forcing"
            elif self.middle is None or not fits(self.middle, self.melds, self.rules):
                problem = "forced-without-fit"
        if self.by and self.source in (Source.TURNED, Source.CAMBIO):
            problem = "by-nobody"
        if problem:
            raise ImpossibleError(problem).at("source")


def most_stock(rules: Rules, dead: int, middle: Card | None) -> int:
    return 40 - rules.players * rules.deal - dead - (middle is not None)
