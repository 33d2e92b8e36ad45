"""Puts the legal moves in order: by the counts, unless look-ahead overrules them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from tutor.coach.candidates import candidates
from tutor.coach.chances import Chances
from tutor.coach.counts.count import Count, Row
from tutor.coach.counts.order import WEAK_COUNTS, by_counts, counts_for
from tutor.coach.facts import binds_me, holding_after
from tutor.coach.levels import Level
from tutor.engine.faults import IllegalMoveError
from tutor.engine.moves import Meld, Move, Spread, forced_on
from tutor.engine.position import Position


@dataclass(frozen=True)
class Ranking:
    position: Position
    counts: tuple[Count, ...]
    rows: tuple[Row, ...]
    """Every legal move but the idle spreads, best first."""
    favourite: Row | None
    """The first by the counts. Where it is not the first row, look-ahead has overruled them."""
    ignored: frozenset[Move] = frozenset()
    """The forces that a weak level does not think of. They come last."""
    chances: Mapping[Move, Chances] = field(default_factory=dict)
    """After each move, where there is look-ahead."""
    equal: frozenset[Move] = frozenset()
    """The moves that look-ahead finds about as good as the best."""
    worse: frozenset[Move] = frozenset()
    """The moves that it finds clearly worse."""

    @property
    def best(self) -> Row:
        return self.rows[0]

    def row_of(self, move: Move) -> Row:
        """The row with the same effect, however its melds are laid out. Raises `IllegalMoveError`.

        An idle spread leaves the offer open, so it has the row of the best move that it does not rule out.
        """
        if fault := self.position.judge(move).fault:
            raise IllegalMoveError(fault)
        after = holding_after(self.position, move)
        same = [row for row in self.rows if (row.holding, forced_on(row.move)) == (after, forced_on(move))]
        may_pass = not binds_me(self.position, move)
        following = (
            row
            for row in self.rows
            if (row.holding.table & after.table == after.table if isinstance(row.move, Meld) else may_pass)
        )
        return same[0] if same else next(following)

    def is_idle(self, move: Move) -> bool:
        """Whether it spreads cards that could as well go down with a later meld."""
        return isinstance(move, Spread) and self.row_of(move).holding != holding_after(self.position, move)

    def with_idle_spreads(self) -> list[Row]:
        """Every legal move. Each idle spread follows the row that it shares."""
        idle = [spread for spread in self.position.spreads() if self.is_idle(spread)]
        return [
            one
            for row in self.rows
            for one in (row, *(Row(self.position, spread) for spread in idle if self.row_of(spread) is row))
        ]

    def led_by(self, best: Row, chances: Mapping[Move, Chances]) -> Ranking:
        """With this move first, and the others in the order of their chances."""
        rest = sorted(
            (row for row in self.rows if row != best), key=lambda row: -round(chances[row.move].points, 8)
        )
        return replace(self, rows=(best, *rest), chances=chances)


def counted(position: Position, level: Level, seed: int = 0, ties: list[Move] | None = None) -> Ranking:
    """By the level's counts alone. Equal moves keep their order in `ties`, or else one drawn by `seed`."""
    if ties is None:
        ties = candidates(position)
        Random(f"{seed} {position.hand_mask} {position.middle}").shuffle(ties)
    counts, rows = counts_for(position, level), [Row(position, move) for move in ties]
    ignored = frozenset(row.move for row in rows if row.forces and level in WEAK_COUNTS)
    rows.sort(key=by_counts(counts))
    rows.sort(key=lambda row: row.move in ignored)
    return Ranking(position, counts, tuple(rows), rows[0] if rows else None, ignored)


def overruled(ranking: Ranking, chances: Mapping[Move, Chances], clearly: float) -> Ranking:
    """The counts' move stays first unless the first move of `chances` is this many points better."""
    if not ranking.rows:
        return ranking
    leader = ranking.row_of(next(iter(chances)))
    is_better = chances[leader.move].points - chances[ranking.best.move].points >= clearly
    best = leader if is_better else ranking.best
    worse = frozenset(
        move for move, one in chances.items() if chances[best.move].points - one.points >= clearly
    )
    return replace(ranking.led_by(best, chances), worse=worse)
