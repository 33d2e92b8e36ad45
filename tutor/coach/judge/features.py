"""The judge's features: how things stand after each move, as named numbers.

A feature is one entry in one of the five groups below. Each group reads from the class above it, which works
out what its entries share. After any change, `tools/train/fit.py` must rebuild the weights.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from tutor.coach.arrays import Floats, np, spread
from tutor.coach.facts import THREES, Holding, fitting, holding_after, melds_after, must_take, offer
from tutor.coach.judge import route_weights
from tutor.coach.judge.clues import keys
from tutor.coach.judge.reader import Belief
from tutor.engine.cards import Card
from tutor.engine.melds import splits
from tutor.engine.moves import Give, Meld, Move, forced_on
from tutor.engine.position import Opponent, Position, Source

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

# Routes overlap, so a missing card weighs less than its chance to come.
_ARRIVAL = 0.6
# In the cambio, the weight of a meld that the incoming card would have to start.
_UNSEEDED = 0.2


@cache
def _three_cards() -> Floats:
    return spread(THREES)


_MOST_OPPONENTS = 2


class _Supply:
    """The cards still to come, whatever the move. Each array has a number for each card of the pack."""

    def __init__(self, position: Position, beliefs: Sequence[Belief]) -> None:
        self.position, self.rules = position, position.rules
        self.live = live = spread([position.live_mask])[0]
        self.comes = live * np.mean([belief.comes for belief in beliefs], axis=0)
        unheld = np.maximum(1 - sum(belief.held for belief in beliefs), 0)
        self.in_stock = live * np.minimum(position.stock / max(unheld @ live, 1), 1)
        # The chances that some opponent could meld the card, and would go out with it.
        self.feeds = 1 - np.prod([1 - belief.melds for belief in beliefs], axis=0)
        self.loses = 1 - np.prod([1 - belief.wins for belief in beliefs], axis=0)


_ROUND: dict[str, Callable[[_Supply], float]] = {
    "stock": lambda supply: supply.position.stock / 10,
    "stock_running_out": lambda supply: 1 / (supply.position.stock + 1),
    "cards_to_reach_me": lambda supply: supply.comes.sum() / 10,
    "live_cards": lambda supply: supply.live.sum() / 20,
    "deal": lambda supply: supply.rules.deal - 9,
    "forcing": lambda supply: supply.rules.compels_melding,
    "cambio": lambda supply: supply.rules.cambio,
    "three_players": lambda supply: supply.rules.players - 2,
    "in_cambio": lambda supply: supply.position.source is Source.CAMBIO,
}


class _Threat:
    """How near one opponent is to going out."""

    def __init__(self, supply: _Supply, opponent: Opponent, belief: Belief) -> None:
        self.opponent = opponent
        self.hand_size = supply.rules.deal - opponent.table_mask.bit_count()
        # How many cards of the stock they can be expected to go out with, and to meld.
        self.outs, self.takers = belief.wins @ supply.in_stock, belief.melds @ supply.in_stock


_OPPONENT: dict[str, Callable[[_Threat], float]] = {
    "hand_size": lambda threat: threat.hand_size / 5,
    "holds_0": lambda threat: threat.hand_size == 0,
    "holds_1": lambda threat: threat.hand_size == 1,
    "holds_2": lambda threat: threat.hand_size == 2,
    "no_melds": lambda threat: not threat.opponent.melds,
    "open_hand": lambda threat: len(threat.opponent.holds) == threat.hand_size > 1,
    "outs": lambda threat: threat.outs,
    "log_outs": lambda threat: np.log(threat.outs + 0.02),
    "takers": lambda threat: threat.takers / 4,
    "passes": lambda threat: len(threat.opponent.passed) / 10,
}


class _Holdings:
    """What I may be left with, all at once. An array has a row for each holding, and most a column a card.

    A holding's promise is the summed weight of its routes.
    """

    def __init__(
        self, supply: _Supply, holdings: Sequence[Holding], routes: route_weights.Routes, fits: Sequence[int]
    ) -> None:
        self.live, self.comes, self.feeds, self.loses = supply.live, supply.comes, supply.feeds, supply.loses
        owns = np.array([holding.own for holding in holdings])
        own, hand = spread(owns), spread([holding.hand for holding in holdings])
        self.hand, self.hand_size, self.forceable = hand, hand.sum(axis=1), spread(fits)

        # The promise, and its parts by the number of cards that a route lacks. 5 stands for more, too.
        lacking = np.minimum(np.bitwise_count(routes.masks & ~owns[:, None]), 5)
        weights = {count: routes.weights * (lacking == count) for count in range(1, 6)}
        self.promise = routes.weights.sum(axis=1)
        self.promise_lacking = {count: part.sum(axis=1) for count, part in weights.items()}

        # The share of the promise that runs through each card: one that I wait for, or one in hand.
        cards = spread(routes.masks)
        through = routes.weights @ cards
        self.shares = through / (self.promise[:, None] + 1e-12)
        self.needed, self.spare = self.shares * (1 - own), hand * (1 - self.shares)
        self.least_needed = np.sort(np.where(hand, self.shares, 1), axis=1)

        # The promise that would be left once each card had come, and the part of it then one card short.
        arrival = _ARRIVAL * supply.comes + 1e-9
        self.then, self.near = through / arrival, weights[2] @ cards / arrival
        self.outs = weights[1] @ cards > 0

        # The chance to be offered each card that I could meld, and the hand cards that are a meld already.
        layable = np.array([_layable(holding.table) for holding in holdings])
        owned = own @ _three_cards().T
        self.takers: Floats = ((owned == 2) * layable @ _three_cards() > 0) * supply.comes
        self.ready: Floats = ((owned == 3) * layable @ _three_cards() > 0) * hand

    def log_takers(self, half: float) -> Floats:
        """The cards that I could meld, each by the promise it leaves. One that leaves `half` counts half."""
        counted: Floats = np.log((self.takers * self.then / (self.then + half)).sum(axis=1) + 0.02)
        return counted

    def cheapest_discard(self, costs: Floats) -> Floats:
        """The least that a hand card would cost in promise and in these costs together."""
        least: Floats = np.where(self.hand, self.shares + costs, 1).min(axis=1)
        return least


@lru_cache(maxsize=1024)
def _layable(table: int) -> Floats:
    """For each meld of three, whether it can lie with this table."""
    return np.array([not three & table or splits(table | three) for three in THREES], dtype=np.float64)


_HOLDING: dict[str, Callable[[_Holdings], ArrayLike]] = {
    "log_promise_lacking_1": lambda mine: np.log(mine.promise_lacking[1] + 0.03),
    "log_promise_lacking_2": lambda mine: np.log(mine.promise_lacking[2] + 0.01),
    "log_promise_lacking_3": lambda mine: np.log(mine.promise_lacking[3] + 3e-3),
    "log_promise_lacking_4": lambda mine: np.log(mine.promise_lacking[4] + 1e-3),
    "log_promise_lacking_more": lambda mine: np.log(mine.promise_lacking[5] + 1e-3),
    "log_promise": lambda mine: np.log(mine.promise + 1e-3),
    "log_large_promise": lambda mine: np.log(mine.promise + 0.1),
    "no_route": lambda mine: mine.promise == 0,
    "promise_lacking_1": lambda mine: mine.promise_lacking[1],
    "outs": lambda mine: mine.outs @ mine.live / 3,
    "log_fair_takers": lambda mine: mine.log_takers(0.05),
    "log_good_takers": lambda mine: mine.log_takers(0.3),
    "log_great_takers": lambda mine: mine.log_takers(1.5),
    "takers_near_the_end": lambda mine: (
        mine.takers * np.where(mine.outs, 1, mine.near / (mine.near + 0.5))
    ).sum(axis=1),
    "takers_leaving_an_out": lambda mine: (mine.takers * ~mine.outs * (mine.near > 0)).sum(axis=1),
    "takers": lambda mine: mine.takers.sum(axis=1),
    "greatest_need": lambda mine: mine.needed.max(axis=1),
    "narrowness_of_needs": lambda mine: (mine.needed**2).sum(axis=1),
    "cards_needed": lambda mine: mine.needed.sum(axis=1),
    "needs_contested": lambda mine: mine.needed @ mine.feeds,
    "least_needed_card": lambda mine: mine.least_needed[:, 0],
    "second_least_needed_card": lambda mine: mine.least_needed[:, 1],
    "third_least_needed_card": lambda mine: mine.least_needed[:, 2],
    "half_needed_cards": lambda mine: (mine.spare * mine.shares).sum(axis=1),
    "spare_cards_that_feed": lambda mine: mine.spare @ mine.feeds,
    "spare_cards_that_lose": lambda mine: mine.spare @ mine.loses,
    "kept_cards_that_feed": lambda mine: (mine.hand - mine.spare) @ mine.feeds,
    "kept_cards_that_lose": lambda mine: (mine.hand - mine.spare) @ mine.loses,
    "cheapest_discard_by_feeding": lambda mine: mine.cheapest_discard(mine.feeds),
    "cheapest_discard_by_losing": lambda mine: mine.cheapest_discard(3 * mine.loses),
    "hand_size": lambda mine: mine.hand_size / 5,
    "holds_0": lambda mine: mine.hand_size == 0,
    "holds_1": lambda mine: mine.hand_size == 1,
    "holds_2": lambda mine: mine.hand_size == 2,
    "holds_3": lambda mine: mine.hand_size == 3,
    "melds_in_hand": lambda mine: mine.ready.sum(axis=1) / 3,
    "forceable_cards": lambda mine: mine.forceable @ mine.comes,
    "harm_of_forcing": lambda mine: (
        (mine.forceable * np.maximum(1 - mine.then / (mine.promise[:, None] + 1e-9), 0)) @ mine.comes
    ),
}


class _TurnOrder:
    """Whether I turn the next card, and the last, should every card die. In the cambio nobody turns yet."""

    def __init__(self, position: Position, move: Move) -> None:
        self.stock, self.melded = position.stock, isinstance(move, Meld)
        last_asked = forced_on(move) or (0 if self.melded else position.by)
        in_play, players = not isinstance(move, Give), position.rules.players
        self.turns_next = in_play and (last_asked + 1) % players == 0
        self.turns_last = in_play and (last_asked + position.stock) % players == 0


_TURN: dict[str, Callable[[_TurnOrder], float]] = {
    "next_is_mine": lambda order: order.turns_next,
    "last_is_mine": lambda order: order.turns_last / (order.stock + 1),
    "melded": lambda order: order.melded,
}


class _Handover:
    """What becomes of the card that a move leaves in the middle, or gives in the cambio."""

    def __init__(self, position: Position, move: Move, beliefs: Sequence[Belief], fits: int) -> None:
        self.position, self.beliefs = position, beliefs
        self.given = move.card if isinstance(move, Give) else None
        self.forced = self.passed_before = self.discarded_before = self.comes_back = False
        # Sums over the opponents, each counted by the chance that they are the one who takes the card.
        self.fatal = self.taken = self.hand_size = self.joins = self.joins_with_one_left = self.opens = 0.0
        card, numbers = offer(position, move)
        if card is None or not numbers:
            return
        reaches = 1.0
        for number in numbers:
            belief = beliefs[number - 1]
            melds = belief.melds.item(card)
            self.fatal += reaches * belief.wins.item(card)
            self._add_opponent(position.opponents[number - 1], card, reaches * melds)
            reaches *= 1 - melds
        if target := forced_on(move) or (must_take(position, numbers[0], card) and numbers[0]):
            opponent = position.opponents[target - 1]
            self.forced = True
            self.passed_before, self.discarded_before = card in opponent.passed, card in opponent.discarded
        else:
            self.comes_back = position.rules.forcing and bool(fits & card.bit)

    def _add_opponent(self, opponent: Opponent, card: Card, chance: float) -> None:
        table, live = opponent.table_mask, self.position.live_mask
        left = self.position.rules.deal - table.bit_count()
        self.taken += chance
        self.hand_size += chance * (left / 5)
        if table and splits(table | card.bit):
            before, after = (keys(Holding(0, one)).sure & live for one in (table, table | card.bit))
            self.joins += chance
            self.joins_with_one_left += chance * (left == 1)
            self.opens += chance * ((after.bit_count() - before.bit_count()) / max(left, 1))


_OFFER: dict[str, Callable[[_Handover], float]] = {
    "fatal": lambda card: card.fatal,
    "taken": lambda card: card.taken,
    "their_hand_size": lambda card: card.hand_size,
    "joins_their_table": lambda card: card.joins,
    "joins_with_one_left": lambda card: card.joins_with_one_left,
    "opens_their_table": lambda card: card.opens,
    "forced_taken": lambda card: card.forced * card.taken,
    "forced_their_hand_size": lambda card: card.forced * card.hand_size,
    "forced_joins_their_table": lambda card: card.forced * card.joins,
    "forced_joins_with_one_left": lambda card: card.forced * card.joins_with_one_left,
    "forced_opens_their_table": lambda card: card.forced * card.opens,
    "forced_after_their_pass": lambda card: card.passed_before,
    "forced_after_their_discard": lambda card: card.discarded_before,
    "can_be_forced_back": lambda card: card.comes_back,
    "cambio_card_melds": lambda card: card.beliefs[0].melds[card.given] if card.given else 0.0,
    "cambio_card_is_outer": lambda card: abs(card.given.place - 4.5) / 4 if card.given else 0.0,
}

FEATURES = (
    *(f"round.{name}" for name in _ROUND),
    *(f"opponent{number + 1}.{name}" for number in range(_MOST_OPPONENTS) for name in _OPPONENT),
    *(f"holding.{name}" for name in _HOLDING),
    *(f"turn.{name}" for name in _TURN),
    *(f"offer.{name}" for name in _OFFER),
)
"""The name of each column of `Prospects.rows`."""


class Prospects:
    """`rows` has the features of each move, and `fatal` the chance that the card it offers ends the round."""

    def __init__(self, position: Position, moves: Sequence[Move], beliefs: Sequence[Belief]) -> None:
        self.position = position
        self.after = [holding_after(position, move) for move in moves]
        self.holdings = tuple(dict.fromkeys(self.after))
        supply = _Supply(position, beliefs)
        arrival, unseeded = _ARRIVAL * supply.comes, _UNSEEDED if position.source is Source.CAMBIO else 0.0
        self.routes = route_weights.weigh(self.holdings, arrival, position.rules.goal, unseeded)

        # The moves that lead to one table lay it out alike, so one of them stands for all.
        tables = [holding.table for holding in self.after]
        laying = dict(zip(tables, moves, strict=True))
        fits = {table: _forceable(position, move) for table, move in laying.items()}
        mine = _Holdings(supply, self.holdings, self.routes, [fits[one.table] for one in self.holdings])
        by_holding = np.array([feature(mine) for feature in _HOLDING.values()]).T
        places = {holding: place for place, holding in enumerate(self.holdings)}

        orders = [_TurnOrder(position, move) for move in moves]
        cards = [
            _Handover(position, move, beliefs, fits[table]) for move, table in zip(moves, tables, strict=True)
        ]
        self.fatal: Floats = np.array([card.fatal for card in cards])
        self.rows: Floats = np.hstack(
            [
                np.tile(_whatever_the_move(supply, beliefs), (len(moves), 1)),
                by_holding[[places[holding] for holding in self.after]],
                [[feature(order) for feature in _TURN.values()] for order in orders],
                [[feature(card) for feature in _OFFER.values()] for card in cards],
            ]
        )


def _whatever_the_move(supply: _Supply, beliefs: Sequence[Belief]) -> list[float]:
    """The features of the round and of each opponent. An empty seat has noughts.

    The judge has two seats for opponents. Of three, the one with the fewest outs is left out.
    """
    threats = [_Threat(supply, *one) for one in zip(supply.position.opponents, beliefs, strict=True)]
    if len(threats) > _MOST_OPPONENTS:
        threats.remove(min(threats, key=lambda threat: threat.outs))
    row = [feature(supply) for feature in _ROUND.values()]
    row += [feature(threat) for threat in threats for feature in _OPPONENT.values()]
    return row + [0.0] * len(_OPPONENT) * (_MOST_OPPONENTS - len(threats))


def _forceable(position: Position, move: Move) -> int:
    """The cards that I could be made to meld after the move."""
    rules = position.rules
    return fitting(melds_after(position, move), rules.longest_run) if rules.compels_melding else 0
