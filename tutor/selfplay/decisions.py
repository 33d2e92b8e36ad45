"""Finds real decisions in self-play: a count separates the right move from a tempting one, and look-ahead
agrees."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

from tutor.coach.advice import LEAST_LOSS, MARKED, Mark, assess, think
from tutor.coach.candidates import candidates
from tutor.coach.counts.count import Row
from tutor.coach.counts.danger import DANGER
from tutor.coach.counts.order import first_difference
from tutor.coach.explanation import rival_of
from tutor.coach.levels import Level
from tutor.coach.method import Topic, topic_of
from tutor.coach.player import choose, ranking_at
from tutor.coach.ranking import Ranking, counted
from tutor.coach.thought import Errand
from tutor.engine.moves import Meld, Move
from tutor.engine.position import Opponent, Position
from tutor.engine.round import Round, Setup
from tutor.engine.rules import Rules
from tutor.selfplay.players import greedy_player

MOST_MOVES = 14
PICKY_ROUNDS = 12
"""For this many rounds only a large gap, in a position of the shape that was drawn, will do."""
MOST_ROUNDS = 150
"""Then need is asked in place of a topic that hardly ever decides at this table."""
_SHOWN_PASSES = 3


class Decision(NamedTuple):
    position: Position
    tempting: Move
    topic: Topic


def search(rules: Rules, topic: Topic, seed: str) -> Errand[Decision]:
    """One seed always gives the same."""
    # Left alone, most decisions would be late in a round, and their answer a pass.
    shape = Random(seed)
    melds, least_hand = shape.random() < 0.7, shape.choice((1, 4, 4))
    # A sure loss, or a card that comes back, would likewise crowd out the other reasons of its topic.
    avoids_danger = shape.random() < 0.6
    for number in count():
        yield None
        wanted, is_picky = topic if number < MOST_ROUNDS else Topic.NEED, number < PICKY_ROUNDS
        least_gap = LEAST_LOSS[Mark.MISTAKE] if is_picky else LEAST_LOSS[Mark.DOUBTFUL] + 1
        for position in _choices(rules, f"{seed}/{number}"):
            yield None
            if is_picky and len(position.hand) < least_hand:
                continue
            ranking = counted(position, Level.CLUB)
            if is_picky and wanted is Topic.NEED and isinstance(ranking.best.move, Meld) != melds:
                continue
            failing = _failing(ranking, wanted)
            if is_picky and avoids_danger:
                failing = [row for row in failing if row.cost(DANGER) == ranking.best.cost(DANGER)]
            if failing and (tempting := _tempting(position, wanted, least_gap)):
                yield from think(position, tempting)
                graded = assess(position, tempting)
                if graded.mark in MARKED and topic_of(graded.why.reason) is wanted:
                    return Decision(position, tempting, wanted)
    raise AssertionError("the rounds have no end")


def _choices(rules: Rules, seed: str) -> Iterator[Position]:
    """Those of a round between weak players, whose hands hold more traps, in a random order."""
    random, found = Random(seed), []
    played = Round.start(Setup.deal(rules, random))
    while played.outcome is None:
        position = played.position()
        if 1 < len(candidates(position)) <= MOST_MOVES and not position.goes_out():
            found.append(_as_shown(position))
        played = played.play(choose(position, Level.CASUAL) if played.turn % 2 else greedy_player(position))
    yield from random.sample(found, len(found))


def _as_shown(position: Position) -> Position:
    """Without the history that the felt leaves out, so that the verdict rests on what the learner sees."""
    opponents = tuple(Opponent(one.melds, one.passed[-_SHOWN_PASSES:]) for one in position.opponents)
    dead = tuple(sorted(position.dead))
    return replace(position, received=None, passed=(), discarded=(), opponents=opponents, dead=dead)


def _failing(ranking: Ranking, topic: Topic) -> list[Row]:
    """The moves that first fall behind the best by a count of this topic."""
    best = ranking.best
    counts = ((row, first_difference(ranking.counts, best, row)) for row in ranking.rows)
    return [row for row, first in counts if first and topic_of(first.reason(best, row)) is topic]


def _tempting(position: Position, topic: Topic, least_gap: float) -> Move | None:
    """A natural move that fails the topic by this many points, as the judge sees it.

    After need, any move that is level so far is natural enough, and the best of them is taken.
    """
    ranking = ranking_at(position, Level.MASTER)
    if ranking.best != ranking.favourite or 2 * len(ranking.worse) < len(ranking.rows):
        return None
    failing = _failing(ranking, topic)
    natural = ranking.row_of(greedy_player(position)), rival_of(ranking, ranking.best)
    rows = [row for row in natural if row and row in failing] or failing[: topic is not Topic.NEED]
    most = ranking.chances[ranking.best.move].points - least_gap
    return next((row.move for row in rows if ranking.chances[row.move].points <= most), None)
