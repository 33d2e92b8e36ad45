"""What one player knows, and what that player may do."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from tutor.engine import layouts, referee
from tutor.engine.arguments import require, tuple_of, tuples_of, whole_number
from tutor.engine.cards import WHOLE_PACK, Card, Cards, cards_in, mask_of, repeated
from tutor.engine.errors import ConquianError, ImpossibleError
from tutor.engine.faults import Fault
from tutor.engine.fields import read_word
from tutor.engine.melds import Melds, fits, meld_fault, splits, table_mask, tables_within
from tutor.engine.moves import Force, Give, Meld, Move, Pass, Spread, with_discard
from tutor.engine.rules import Rules


class Source(StrEnum):
    """How the offer came to me."""

    TURNED = "turned"
    PASSED = "passed"
    DISCARDED = "discarded"
    FORCED = "forced"
    CAMBIO = "cambio"


def as_source(value: str) -> Source:
    """Turns a string into the enum's member, since sources are compared with `is`."""
    require("source", value, str)
    return value if isinstance(value, Source) else Source(read_word(value, list(Source)))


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

    def __post_init__(self) -> None:
        require("fault", self.fault, Fault, optional=True)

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

    def __post_init__(self) -> None:
        # Play-outs build millions of positions, so the full check runs only when this quick one fails.
        hand, melds = self.hand, self.melds
        if not (
            type(self.source) is Source
            and type(self.rules) is Rules
            and type(self.stock) is type(self.by) is int
            and type(hand) is type(self.passed) is type(self.discarded) is type(self.dead) is tuple
            and type(melds) is tuple
            and type(self.opponents) is tuple
            and (self.middle is None or type(self.middle) is Card)
            and (self.received is None or type(self.received) is Card)
            and (not hand or type(hand[0]) is Card)
            and (not melds or type(melds[0]) is tuple)
        ):
            self._check_types()

    def _check_types(self) -> None:
        require("rules", self.rules, Rules)
        require("middle", self.middle, Card, optional=True)
        require("received", self.received, Card, optional=True)
        checked = {
            **{
                name: tuple_of(name, getattr(self, name), Card)
                for name in ("hand", "passed", "discarded", "dead")
            },
            "melds": tuples_of("melds", self.melds, Card),
            "opponents": tuple_of("opponents", self.opponents, Opponent),
            "source": as_source(self.source),
            "stock": whole_number("stock", self.stock),
            "by": whole_number("by", self.by),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)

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

    @property
    def must_meld(self) -> bool:
        """Whether I cannot refuse the middle card: it is forced on me, or it fits and the rules say so."""
        if self.source is Source.FORCED:
            return True
        return (
            self.rules.must_take
            and self.middle is not None
            and bool(fits(self.middle, self.melds, self.rules))
        )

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
        return [] if self.middle is None or self.must_meld else self.forceable(self.middle)

    def forceable(self, card: Card) -> list[int]:
        """The opponents on whom this card could be forced."""
        if type(card) is not Card:
            require("card", card, Card)
        if not self.rules.forcing:
            return []
        return [n for n, opponent in enumerate(self.opponents, 1) if fits(card, opponent.melds, self.rules)]

    def spreads(self) -> list[Spread]:
        """One spread for each set of cards that my table can hold without the middle card, fewest first."""
        if not self.rules.spreading or self.middle is None or self.must_meld:
            return []
        mine = self.table_mask
        tables = [one for one in tables_within(mine | self.hand_mask) if one & mine == mine != one]
        tables.sort(key=lambda table: (table.bit_count(), table))
        return [Spread(layouts.ways_to_lay(self.melds, table, self.rules)[0]) for table in tables]

    def legal_moves(self) -> list[Move]:
        """Every legal move, with one layout for each table in `takes`, and then the spreads."""
        if self.source is Source.CAMBIO:
            return [Give(card) for card in self.hand]
        if self.middle is None:
            return []
        moves: list[Move] = [] if self.must_meld else [Pass()]
        moves += map(Force, self.forces())
        for take in self.take_masks:
            moves += self.moves_laying(layouts.ways_to_lay(self.melds, take, self.rules)[0])
        return [*moves, *self.spreads()]

    def moves_laying(self, melds: Melds) -> list[Meld]:
        """The moves that lay these melds: one for each discard and each force of it, or the go-out."""
        laid = Meld(melds)
        left = cards_in(self.hand_mask & ~table_mask(laid.melds))
        if not left:
            return [laid]
        return [with_discard(laid, card, force) for card in left for force in (None, *self.forceable(card))]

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
        self._check_types()
        for error in impossibilities(self):
            raise error

    def _card_errors(self) -> Iterator[ConquianError]:
        rules = self.rules
        if len(self.opponents) != rules.players - 1 or not 0 <= self.by < rules.players:
            yield ImpossibleError("wrong-seats", count=rules.players)
        melds_by_seat = [self.melds, *(opponent.melds for opponent in self.opponents)]
        placed = [*self.hand, *self.dead, *([self.middle] if self.middle else [])]
        placed += [card for melds in melds_by_seat for meld in melds for card in meld]
        placed += [card for opponent in self.opponents for card in opponent.holds]
        if twice := repeated(placed):
            yield ImpossibleError("two-places", cards=twice)
        for seat, melds in enumerate(melds_by_seat):
            for meld in melds:
                if fault := meld_fault(meld, rules):
                    error = ImpossibleError("bad-meld", cards=meld, fault=fault, rules=rules).at("melds")
                    yield error.at("opponents", seat - 1) if seat else error
        if (count := len(self.hand) + self.table_mask.bit_count()) != rules.deal:
            yield ImpossibleError("wrong-count", count=count, dealt=rules.deal).at("hand")
        for index, opponent in enumerate(self.opponents):
            if (count := opponent.table_mask.bit_count() + len(opponent.holds)) > rules.deal:
                yield ImpossibleError("shows-too-many", count=count, dealt=rules.deal).at("opponents", index)
        most = most_stock(rules, len(self.dead), self.middle)
        if most < 0:
            yield ImpossibleError("too-many-dead", most=most + len(self.dead)).at("dead")
        elif self.stock < 0:
            yield ImpossibleError("not-in-range", word=str(self.stock), low=0, high=most).at("stock")
        elif self.stock > most:
            yield ImpossibleError("stock-too-big", count=self.stock, most=most).at("stock")

    def _source_errors(self) -> Iterator[ConquianError]:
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
            yield ImpossibleError(problem).at("source")


def impossibilities(position: Position) -> Iterator[ConquianError]:
    """Every reason why no round could look like this."""
    yield from position._card_errors()
    yield from position._source_errors()


def most_stock(rules: Rules, dead: int, middle: Card | None) -> int:
    return 40 - rules.players * rules.deal - dead - (middle is not None)
