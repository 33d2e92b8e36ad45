"""Plays whole rounds, and paired deals in which each side gets the other's cards once."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from math import nan, sqrt
from random import Random
from typing import TypeVar

from tutor.engine.round import Round, Setup
from tutor.engine.rules import Rules
from tutor.selfplay.players import Strategy
from tutor.selfplay.workers import in_workers

T = TypeVar("T")


def play_round(setup: Setup, players: Sequence[Strategy]) -> Round:
    """The finished round, with one player for each seat."""
    state = Round.start(setup)
    while state.outcome is None:
        state = state.play(players[state.turn](state.position()))
    return state


@dataclass(frozen=True)
class PairedDeal:
    """How the challenger did on one deal, played once from every seat."""

    won: int
    lost: int
    drawn: int


def play_deal(challenger: Strategy, rival: Strategy, rules: Rules, seed: int) -> PairedDeal:
    setup = Setup.deal(rules, Random(seed))
    seats = range(rules.players)
    won = drawn = 0
    for mine in seats:
        outcome = play_round(setup, [challenger if seat == mine else rival for seat in seats]).outcome
        assert outcome is not None
        won += outcome.winner == mine
        drawn += outcome.winner is None
    return PairedDeal(won, rules.players - won - drawn, drawn)


def play_deals(
    challenger: Strategy, rival: Strategy, rules: Rules, seeds: Iterable[int], workers: int | None = None
) -> Generator[PairedDeal, None, None]:
    """Each deal's result, in order. By default every core works; the results do not depend on how many."""
    return for_each_seed(partial(play_deal, challenger, rival, rules), seeds, workers)


def for_each_seed(
    play: Callable[[int], T], seeds: Iterable[int], workers: int | None = None
) -> Generator[T, None, None]:
    yield from map(play, seeds) if workers == 1 else in_workers(play, list(seeds), workers)


@dataclass(frozen=True)
class Strength:
    share: float
    """Of the decided rounds, those that the challenger won."""
    error: float
    """The share's standard error. The rounds of one deal are not independent, so a deal is the unit."""
    drawn: float


def score(deals: Sequence[PairedDeal]) -> Strength:
    decided = sum(deal.won + deal.lost for deal in deals)
    drawn = sum(deal.drawn for deal in deals)
    if not decided:
        return Strength(nan, nan, 1.0)
    share = sum(deal.won for deal in deals) / decided
    spread = sum((deal.won - share * (deal.won + deal.lost)) ** 2 for deal in deals)
    return Strength(share, sqrt(spread) / decided, drawn / (drawn + decided))
