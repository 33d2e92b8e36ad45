"""Scores every legal move: the promise of the cards that it keeps, less the danger of the card it offers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import log, prod

from tutor.coach import route_weights
from tutor.coach.chances import Chances
from tutor.coach.danger import OpponentReading
from tutor.coach.facts import Holding, holding_after, is_last_count, melds_after, must_take, offer
from tutor.coach.levels import Level
from tutor.coach.sure_results import Grade, grade
from tutor.engine.cards import PACK, Card, cards_in
from tutor.engine.layouts import ways_to_lay
from tutor.engine.melds import Melds, fits, rearranged
from tutor.engine.moves import Force, Give, Meld, Move, Pass, Spread, forced_on
from tutor.engine.position import Position, Source


@dataclass(frozen=True)
class Style:
    """A level's weights. Costs are in the score's unit, the logarithm of a holding's promise."""

    arrival: float = 0.3
    """The weight of a missing card, were every unseen card in the stock."""
    held: float = 0.6
    """What is left of that weight when an opponent is known to hold the card."""
    contested: float = 0.5
    """What is lost of that weight when an opponent can surely meld the card, and so may take it first."""
    unseeded: float = 0.2
    """In the cambio, the weight of a meld that the incoming card would have to start."""
    feeding: float = 0.4
    """The cost of a card that an opponent melds."""
    feeding_late: float = 0.6
    """What is added to that cost as their table fills."""
    losing: float = 3.0
    """The cost of a card that an opponent goes out with."""
    eagerness: float = 0.12
    """The bonus for each card melded: routes overlap, so their sum flatters a hand that waits."""
    forcing: float = 0.1
    """The bonus for leaving an opponent no choice."""
    forced_back: float = 0.3
    """The cost of a discard that can be forced back."""
    forgetful: bool = False
    """Whether dead cards are waited for as if they were live."""


STYLES: Mapping[Level, Style] = {
    Level.CLUB: Style(),
    Level.CASUAL: Style(
        contested=0, feeding=0, feeding_late=0, losing=0, eagerness=0.8, forced_back=0, forgetful=True
    ),
}
CLOSE = 0.15
"""Scores nearer than this are too close to call."""
_HOPELESS = 1e-6
_COUNT = 3.0
"""What each melded card is worth at the last card, where the count decides."""


@dataclass(frozen=True)
class Ranked:
    move: Move
    grade: Grade
    holding: Holding
    promise: float = 0.0
    danger: float = 0.0
    score: float = 0.0
    chances: Chances | None = None
    """After the move. Only `master` estimates them."""

    @property
    def figures(self) -> dict[str, float | int]:
        return {
            "grade": int(self.grade),
            "score": round(self.score, 3),
            "promise": round(self.promise, 3),
            "danger": round(self.danger, 3),
            "melded": self.holding.table.bit_count(),
            **{
                name: round(share, 4)
                for name, share in (self.chances._asdict() if self.chances else {}).items()
            },
        }


@dataclass(frozen=True)
class Ranking:
    """The legal moves, best first, and the routes behind their scores."""

    moves: tuple[Ranked, ...]
    holdings: tuple[Holding, ...] = ()
    routes: route_weights.Routes | None = None
    risks: Sequence[Sequence[float]] = ()
    """For each opponent and card, the chance that they meld it, if the level has its own estimate."""
    searched: bool = False
    """Whether the chances come from a search to the end of the round."""
    forgetful: bool = False
    overlooked: tuple[Ranked, ...] = ()
    """The legal moves that a weak level did not think of."""

    def edge(self, better: Ranked, worse: Ranked, cards: int, any_of: int) -> float:
        assert self.routes is not None
        return self.routes.edge(
            self.holdings.index(better.holding), self.holdings.index(worse.holding), cards, any_of
        )


def candidates(position: Position) -> list[Move]:
    """Every legal move but the idle spreads, each table in the layout that the fewest cards fit."""
    if position.source is Source.CAMBIO:
        return [Give(card) for card in position.hand]
    if position.middle is None:
        return []
    moves: list[Move] = [] if position.must_meld else [Pass()]
    moves += map(Force, position.forces())
    for take in position.take_masks:
        ways = ways_to_lay(position.melds, take, position.rules)
        exposed = position.rules.compels_melding and len(ways) > 1 and position.hand_mask & ~take
        moves += position.endings(min(ways, key=lambda way: _openings(position, way)) if exposed else ways[0])
    return moves + _last_spread(position) if is_last_count(position) else moves


def _last_spread(position: Position) -> list[Spread]:
    """The fullest spread after which the middle card can still be passed."""
    assert position.middle is not None
    rules = position.rules
    return [
        spread
        for spread in position.spreads()
        if not (rules.must_take and fits(position.middle, melds_after(position, spread), rules))
    ][-1:]


def _openings(position: Position, named: Melds) -> int:
    melds = rearranged(position.melds, named)
    return sum(bool(fits(card, melds, position.rules)) for card in cards_in(position.live_mask))


def rank(position: Position, style: Style) -> Ranking:
    plain = [
        Ranked(move, grade(position, move), holding_after(position, move)) for move in candidates(position)
    ]
    if len(plain) < 2:
        return Ranking(tuple(plain))
    holdings = tuple(dict.fromkeys(one.holding for one in plain))
    unseeded = style.unseeded if position.source is Source.CAMBIO else 0.0
    danger = _Danger(position, style)
    weighed = route_weights.weigh(
        holdings, _chances(position, style, danger.readings), position.rules.goal, unseeded
    )
    promises = dict(zip(holdings, weighed.promise(), strict=True))
    eagerness = style.eagerness + position.rules.most_melded * _COUNT / (position.stock + 1)
    scored = []
    for one in plain:
        promise, cost = log(promises[one.holding] + _HOPELESS), danger.of(one.move)
        bonus = eagerness * (one.holding.table & ~position.table_mask).bit_count()
        scored.append(replace(one, promise=promise, danger=cost, score=promise - cost + bonus))
    if can_be_forced_back(position):
        # The opponent chooses whether a pass stands, so it is worth less than the best meld.
        ceiling = max(one.score for one in scored if isinstance(one.move, Meld)) - 0.01
        scored = [
            replace(one, score=min(one.score, ceiling)) if one.move == Pass() else one for one in scored
        ]
    # Rounding keeps ties from hanging on the order of a sum; then more cards down come first.
    scored.sort(key=lambda one: (one.grade, -round(one.score, 9), -one.holding.table.bit_count()))
    return Ranking(tuple(scored), holdings, weighed, forgetful=style.forgetful)


def can_be_forced_back(position: Position) -> bool:
    card, numbers = offer(position, Pass())
    offered = position.rules.forcing and not position.must_meld and numbers
    return bool(
        offered and card and fits(card, position.melds, position.rules) and not must_take(position, 1, card)
    )


def _chances(position: Position, style: Style, readings: Sequence[OpponentReading]) -> list[float]:
    """Each card's chance to reach me in time."""
    # With the stock gone, a discard may still bring a card.
    chance = style.arrival * (position.stock + 0.5) / (position.live_mask.bit_count() + 0.5)
    chances = [0.0] * len(PACK)
    for card in cards_in(position.live_mask):
        free = prod(1 - style.contested * reading.melds(card) for reading in readings)
        chances[card] = chance * free * (1.0 if card.bit & position.unseen_mask else style.held)
    for card in position.dead if style.forgetful else ():
        chances[card] = chance
    return chances


class _Danger:
    def __init__(self, position: Position, style: Style) -> None:
        self.position, self.style = position, style
        self.readings = [
            OpponentReading(position, number) for number in range(1, len(position.opponents) + 1)
        ]
        self.costs: dict[tuple[Card, int], float] = {}

    def of(self, move: Move) -> float:
        position = self.position
        card, numbers = offer(position, move)
        if card is None:
            return 0.0
        if (target := forced_on(move)) and self.readings[target - 1].wins(card) == 1:
            # Even when all is lost, leave them the chance to overlook it.
            return self._cost(card, target) + self.style.losing
        if isinstance(move, Force) and move.opponent not in offer(position, Pass())[1]:
            return self._of_second_offer(card, move.opponent)
        cost = sum(self._cost(card, number) for number in numbers)
        if target:
            return cost - self.style.forcing
        if isinstance(move, Meld) and position.rules.forcing:
            melds = melds_after(position, move)
            cost += self.style.forced_back * bool(fits(card, melds, position.rules))
        return cost

    def _of_second_offer(self, card: Card, number: int) -> float:
        """Forcing a card that would otherwise die: they let it go, so it should hurt them."""
        hand = self.readings[number - 1].known
        if not self.readings[number - 1].hidden:
            live = self.position.live_mask
            kept = [Holding(hand.hand ^ one.bit, hand.table | card.bit) for one in cards_in(hand.hand)]
            if any(len(one.outs(live)) > len(hand.outs(live)) for one in kept):
                return self._cost(card, number)
        return -self.style.forcing

    def _cost(self, card: Card, number: int) -> float:
        if (card, number) not in self.costs:
            reading, style = self.readings[number - 1], self.style
            filled = reading.known.table.bit_count() / self.position.rules.deal
            melds = reading.melds(card)
            cost = melds * (style.feeding + style.feeding_late * filled)
            self.costs[card, number] = cost + style.losing * reading.wins(card)
        return self.costs[card, number]
