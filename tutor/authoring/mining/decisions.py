"""Finds positions of real games in which the natural move is a clear mistake."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random

from tutor.authoring.mining.long_trial import confirmed_losses
from tutor.coach.advice import LEAST_LOSS, MISTAKES, Mark, assess, quick_loss
from tutor.coach.candidates import candidates
from tutor.coach.habits import Habit, habit_of
from tutor.coach.judge.estimates import estimates
from tutor.coach.levels import Level
from tutor.coach.player import choose
from tutor.coach.playouts.deliberation import deliberation
from tutor.engine.moves import Move
from tutor.engine.position import Opponent, Position
from tutor.engine.round import Round, Setup
from tutor.engine.rules import Rules
from tutor.selfplay.players import greedy_player

COSTS: Mapping[Habit, float] = {
    Habit.DISCARD: 6.0,
    Habit.HASTE: 5.5,
    Habit.MELD: 3.0,
    Habit.FORCE: 2.5,
    Habit.CAMBIO: 0.8,
}
"""The points that each habit costs a greedy player in a round. Puzzles are shared out by it."""
MOST_MOVES = 14
_ROUNDS_A_PUZZLE = 100
_OPEN_SHARE = 0.15
_SHOWN_PASSES = 3
_LEAST_QUICK_LOSS = {Habit.CAMBIO: 6.0}
"""Play-outs are spent only where the judge sees this loss; for the other habits, 10 points."""


@dataclass(frozen=True)
class Finding:
    position: Position
    natural: Move
    losses: Mapping[Move, int]
    """The best move comes first."""
    idea: str

    @property
    def habit(self) -> Habit:
        return habit_of(self.position, self.natural, next(iter(self.losses)))


def decisions(rules: Rules, seed: str, count: int) -> Iterator[Finding]:
    """Up to `count`, each for the habit that is furthest behind its share."""
    has_rule = {Habit.FORCE: rules.forcing, Habit.CAMBIO: rules.cambio}
    veins = {habit: _vein(rules, habit, seed, count) for habit in COSTS if has_rule.get(habit, True)}
    found: Counter[Habit] = Counter()
    while veins and found.total() < count:
        habit = min(veins, key=lambda one: (found[one] + 0.5) / COSTS[one])
        if decision := next(veins[habit], None):
            found[habit] += 1
            yield decision
        else:
            del veins[habit]


def _vein(rules: Rules, habit: Habit, seed: str, count: int) -> Iterator[Finding]:
    rounds = range(_ROUNDS_A_PUZZLE * count)
    return filter(None, (_decision_in(rules, habit, f"{seed}/{habit}/{number}") for number in rounds))


def _decision_in(rules: Rules, habit: Habit, deal: str) -> Finding | None:
    """The first in the round of this seed, which a greedy player plays against `club`."""
    for position in _choices(rules, deal):
        natural = greedy_player(position)
        if _looks_costly(position, natural, habit) and (found := _confirmed(position, natural, habit)):
            return found
    return None


def _choices(rules: Rules, deal: str) -> Iterator[Position]:
    random = Random(deal)
    played, open_hands = Round.start(Setup.deal(rules, random)), random.random() < _OPEN_SHARE
    while played.outcome is None:
        position = played.position()
        if played.turn == 0 and 1 < len(candidates(position)) <= MOST_MOVES and not position.goes_out():
            yield _as_shown(played.position(open_hands=open_hands))
        played = played.play(choose(position, Level.CLUB) if played.turn else greedy_player(position))


def _as_shown(position: Position) -> Position:
    """Without the history that the felt leaves out, so that the verdict rests on what the learner sees."""
    opponents = (
        Opponent(one.melds, one.passed[-_SHOWN_PASSES:], (), one.holds) for one in position.opponents
    )
    return replace(
        position,
        received=None,
        passed=(),
        discarded=(),
        opponents=tuple(opponents),
        dead=tuple(sorted(position.dead)),
    )


def _looks_costly(position: Position, natural: Move, habit: Habit) -> bool:
    best, loss = next(iter(estimates(position))), quick_loss(position, natural)
    return loss >= _LEAST_QUICK_LOSS.get(habit, 10.0) and habit_of(position, natural, best) is habit


def _confirmed(position: Position, natural: Move, habit: Habit) -> Finding | None:
    graded = assess(position, natural)
    better = graded.why
    if graded.mark not in MISTAKES or habit_of(position, natural, graded.best.move) is not habit:
        return None
    # A move that loses at once needs no play-outs, and makes a dull puzzle.
    if better.idea is None or not deliberation(position).duel(graded.asked).deals:
        return None
    if (losses := confirmed_losses(position, natural)) is None:
        return None
    right = sum(loss < LEAST_LOSS[Mark.DOUBTFUL] for loss in losses.values())
    return Finding(position, natural, losses, better.idea) if 2 * right <= len(losses) else None
