"""One round, from the deal to a win or a draw. Playing a move returns the next round."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random

from tutor.engine.arguments import require, tuple_of, tuples_of, whole_number, wrong_type
from tutor.engine.cards import PACK, Card, Cards, repeated
from tutor.engine.errors import ImpossibleError
from tutor.engine.faults import Fault, IllegalMoveError, Rule
from tutor.engine.melds import Melds, rearranged, table_mask, tidy
from tutor.engine.moves import Force, Give, Meld, Move, Spread
from tutor.engine.position import Opponent, Position, Source, as_source
from tutor.engine.rules import Rules, stock_out_winner


@dataclass(frozen=True, kw_only=True)
class Setup:
    """Where every card lies when a round starts. A card that it does not place is dead and unknown."""

    rules: Rules
    hands: tuple[Cards, ...]
    stock: Cards
    """Top card first."""
    tables: tuple[Melds, ...] = ()
    turn: int = 0
    """The seat with the first offer. With no `middle`, it turns up the first card."""
    source: Source = Source.TURNED
    """`cambio` for a round that starts with the cambio, or else how `middle` came to `turn`."""
    middle: Card | None = None
    by: int | None = None
    """The seat that turned, discarded or forced `middle`, if not `turn`."""
    dead: Cards = ()

    def __post_init__(self) -> None:
        require("rules", self.rules, Rules)
        require("middle", self.middle, Card, optional=True)
        hands = tidy(tuples_of("hands", self.hands, Card))
        tables = tuple(tidy(tuples_of("tables", melds, Card)) for melds in self.tables)
        checked = {
            "hands": hands,
            "tables": tables or ((),) * len(hands),
            "stock": tuple_of("stock", self.stock, Card),
            "dead": tuple_of("dead", self.dead, Card),
            "turn": whole_number("turn", self.turn),
            "by": None if self.by is None else whole_number("by", self.by),
            "source": as_source(self.source),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)

    @staticmethod
    def deal(rules: Rules, random: Random, dealer: int | None = None) -> Setup:
        """A shuffled deal; by default the dealer is random too."""
        require("rules", rules, Rules)
        # The module `random` serves as well as one of its generators.
        if not hasattr(random, "randrange"):
            raise wrong_type("random", "random.Random", random)
        pack = random.sample(PACK, len(PACK))
        dealer = random.randrange(rules.players) if dealer is None else _seat("dealer", dealer, rules)
        return Setup(
            rules=rules,
            hands=tuple(tuple(pack[seat * rules.deal :][: rules.deal]) for seat in range(rules.players)),
            stock=tuple(pack[rules.players * rules.deal :]),
            turn=(dealer + 1) % rules.players,
            source=Source.CAMBIO if rules.cambio else Source.TURNED,
        )


@dataclass(frozen=True)
class Outcome:
    """How a round ended: the seat that won, or None for a draw."""

    winner: int | None


@dataclass(frozen=True)
class Seat:
    hand: Cards
    melds: Melds = ()
    passed: Cards = ()
    discarded: Cards = ()
    gave: Card | None = None


@dataclass(frozen=True, kw_only=True)
class Round:
    """The whole state of a round, hidden cards included. Start one with `Round.start`."""

    setup: Setup
    seats: tuple[Seat, ...]
    stock: Cards
    turn: int
    source: Source
    by: int
    middle: Card | None = None
    dead: Cards = ()
    moves: tuple[Move, ...] = ()
    outcome: Outcome | None = None

    @staticmethod
    def start(setup: Setup) -> Round:
        require("setup", setup, Setup)
        _check_seats(setup)
        start = Round(
            setup=setup,
            seats=tuple(map(Seat, setup.hands, setup.tables)),
            stock=setup.stock,
            turn=setup.turn,
            source=setup.source,
            by=setup.turn if setup.by is None else setup.by,
            middle=setup.middle,
            dead=setup.dead,
        )
        for seat in range(setup.rules.players):
            start.position(seat).check()
        if setup.middle is None and setup.source is not Source.CAMBIO:
            return start._turn_up(setup.turn)
        return start

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def went_out(self) -> bool:
        """Whether the round ended with a go-out, and not with the end of the stock."""
        return bool(self.moves) and isinstance(last := self.moves[-1], Meld) and last.discard is None

    def after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % len(self.seats)

    def position(self, seat: int | None = None, *, open_hands: bool = False) -> Position:
        """What a seat knows; by default the seat whose turn it is.

        Any other seat is waiting between offers, so its position has no middle card.
        """
        me = self.turn if seat is None else _seat("seat", seat, self.rules)
        if open_hands and open_hands != 1:
            raise wrong_type("open_hands", "bool", open_hands)
        in_cambio = self.source is Source.CAMBIO
        on_offer = me == self.turn and self.outcome is None
        mine = self.seats[me]
        opponents = []
        for steps in range(1, len(self.seats)):
            other = self.seats[self.after(me, steps)]
            # Only a meld or a discard, both in plain view, takes my gift out of that hand.
            known = other.hand if open_hands else tuple(card for card in other.hand if card == mine.gave)
            opponents.append(Opponent(other.melds, other.passed, other.discarded, known))
        return Position(
            rules=self.rules,
            hand=mine.hand,
            melds=mine.melds,
            middle=self.middle if on_offer else None,
            source=self.source if on_offer or in_cambio else Source.TURNED,
            by=(self.by - me) % len(self.seats) if on_offer and not in_cambio else 0,
            received=None if in_cambio else self.seats[self.after(me, -1)].gave,
            passed=mine.passed,
            discarded=mine.discarded,
            opponents=tuple(opponents),
            dead=self.dead,
            stock=len(self.stock),
        )

    def legal_moves(self) -> list[Move]:
        return self.position().legal_moves()

    def play(self, move: Move) -> Round:
        """The round after the seat whose turn it is makes this move. Raises `IllegalMoveError`."""
        fault = Fault(Rule.WRONG_PHASE) if self.outcome else self.position().judge(move).fault
        if fault:
            raise IllegalMoveError(fault)
        played = replace(self, moves=(*self.moves, move))
        if isinstance(move, Give):
            return played._give(move.card)
        if isinstance(move, Meld):
            return played._meld(move)
        if isinstance(move, Spread):
            return replace(played, seats=self._seats_with(self._after_laying(move.melds)))
        if isinstance(move, Force):
            return replace(
                played, turn=self.after(self.turn, move.opponent), source=Source.FORCED, by=self.turn
            )
        return played._pass()

    def history(self) -> list[Round]:
        """The round before each of its moves, and then as it is now."""
        rounds = [Round.start(self.setup)]
        for move in self.moves:
            rounds.append(rounds[-1].play(move))
        return rounds

    def _seats_with(self, seat: Seat) -> tuple[Seat, ...]:
        return (*self.seats[: self.turn], seat, *self.seats[self.turn + 1 :])

    def _give(self, card: Card) -> Round:
        seats = self._seats_with(replace(self.seats[self.turn], gave=card))
        if any(seat.gave is None for seat in seats):
            return replace(self, seats=seats, turn=self.after(self.turn))
        exchanged = []
        for index, seat in enumerate(seats):
            hand = (seats[index - 1].gave if held == seat.gave else held for held in seat.hand)
            exchanged.append(replace(seat, hand=tuple(sorted(held for held in hand if held))))
        return replace(self, seats=tuple(exchanged))._turn_up(self.setup.turn)

    def _after_laying(self, melds: Melds, discard: Card | None = None) -> Seat:
        seat = self.seats[self.turn]
        gone = table_mask(melds) | (discard.bit if discard else 0)
        hand = tuple(card for card in seat.hand if not card.bit & gone)
        return replace(seat, hand=hand, melds=rearranged(seat.melds, melds))

    def _meld(self, move: Meld) -> Round:
        seat = self._after_laying(move.melds, move.discard)
        if move.discard is None:
            return replace(self, seats=self._seats_with(seat), middle=None, outcome=Outcome(self.turn))
        return replace(
            self,
            seats=self._seats_with(replace(seat, discarded=(*seat.discarded, move.discard))),
            middle=move.discard,
            source=Source.DISCARDED if move.force is None else Source.FORCED,
            by=self.turn,
            turn=self.after(self.turn, move.force or 1),
        )

    def _pass(self) -> Round:
        assert self.middle is not None
        seat = self.seats[self.turn]
        seats = self._seats_with(replace(seat, passed=(*seat.passed, self.middle)))
        if self.after(self.turn) == self.by:
            return replace(self, seats=seats, dead=(*self.dead, self.middle))._turn_up(self.after(self.by))
        source = Source.PASSED if self.source is Source.TURNED else self.source
        return replace(self, seats=seats, turn=self.after(self.turn), source=source)

    def _turn_up(self, seat: int) -> Round:
        turned = replace(self, turn=seat, by=seat, source=Source.TURNED)
        if not self.stock:
            counts = [sum(map(len, one.melds)) for one in self.seats]
            return replace(turned, middle=None, outcome=Outcome(stock_out_winner(counts, self.rules)))
        return replace(turned, middle=self.stock[0], stock=self.stock[1:])


def _seat(name: str, value: object, rules: Rules) -> int:
    if not 0 <= (seat := whole_number(name, value)) < rules.players:
        raise ImpossibleError("not-in-range", word=str(seat), low=0, high=rules.players - 1).at(name)
    return seat


def _check_seats(setup: Setup) -> None:
    seats = range(setup.rules.players)
    counts = {len(setup.hands), len(setup.tables)}
    if counts != {len(seats)} or setup.turn not in seats or setup.by not in (None, *seats):
        raise ImpossibleError("wrong-seats", count=len(seats))
    if (setup.by in (None, setup.turn)) != (setup.source in (Source.TURNED, Source.CAMBIO)):
        raise ImpossibleError("by-nobody")
    placed = [*setup.stock, *setup.dead, *([setup.middle] if setup.middle else [])]
    placed += [card for hand in setup.hands for card in hand]
    placed += [card for melds in setup.tables for meld in melds for card in meld]
    if twice := repeated(placed):
        raise ImpossibleError("two-places", cards=twice)
