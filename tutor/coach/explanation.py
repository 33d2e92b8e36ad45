"""Explains a move by the first count that separates it from its rival."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.coach.counts.count import Reason, Row
from tutor.coach.counts.danger import DANGER
from tutor.coach.counts.helps import HELPS
from tutor.coach.counts.melded import HOLDING_BACK, melded
from tutor.coach.counts.need import NEED, need
from tutor.coach.counts.order import by_counts, first_difference
from tutor.coach.counts.race import RACE
from tutor.coach.counts.safety import SAFETY, takers
from tutor.coach.counts.teams import TEAMS, is_loner
from tutor.coach.facts import is_last_count
from tutor.coach.no_choice import only_move
from tutor.coach.ranking import Ranking
from tutor.coach.sure_results import Grade, grade
from tutor.engine.cards import cards_in
from tutor.engine.moves import Meld, Move, Pass


@dataclass(frozen=True)
class Explanation:
    row: Row
    reason: Reason
    rival: Row | None = None
    equals: tuple[Row, ...] = ()
    """In a tie, the moves that are as good besides the rival."""
    own_merit: Reason | None = None
    rivals_merit: Reason | None = None
    """In a tie or an exception, the first count in favour of each. Neither is offered as the cause."""

    @property
    def move(self) -> Move:
        return self.row.move

    @property
    def idea(self) -> str | None:
        return self.reason.idea

    @property
    def decided_by(self) -> str | None:
        return self.reason.kind if self.rival else None

    @property
    def rows(self) -> tuple[Row, ...]:
        """The moves to show side by side."""
        return (self.row, self.rival, *self.equals) if self.rival else ()


def rival_of(ranking: Ranking, row: Row) -> Row | None:
    """The counts' own move where they were overruled, and otherwise the one that a learner would make.

    Learners lay down all that they can, let a loner go, and do not force. Against a pass or a smaller meld,
    the rival has the best discard, so that it is no straw man.
    """
    if ranking.favourite and ranking.favourite.move in ranking.worse:
        return ranking.favourite
    others = [one for one in ranking.rows if one != row and one.move not in ranking.ignored]
    if need(row) == 0:
        return None
    if not ranking.position.stock and row.move != Pass() and Pass() in ranking.equal:
        # The move gains nothing, so it is not praised for beating a worse one.
        return ranking.row_of(Pass())
    others.sort(key=by_counts(ranking.counts))
    if NEED in ranking.counts and (nearer := [one for one in others if one.cost(NEED) < row.cost(NEED)]):
        # Someone who counts would make this move, so what is wrong with it is the lesson.
        return nearer[0]

    def effort(one: Row) -> tuple[bool, int, tuple[int, ...]]:
        is_same_meld = one.holding.table == row.holding.table
        return one.forces, -melded(one), (not is_loner(one), *one.cost(TEAMS)) if is_same_meld else ()

    return min(others, key=effort, default=None)


def better_discard(ranking: Ranking, row: Row) -> Row | None:
    """The same meld with another discard, if that alone makes up for the count that it lost by."""
    count = first_difference(ranking.counts, ranking.best, row)
    if count is None or ranking.best.holding.table == row.holding.table:
        return None
    same_meld = (one for one in ranking.rows if one != row and one.holding.table == row.holding.table)
    other = min(same_meld, key=by_counts(ranking.counts), default=None)
    return other if other and other.cost(count) == ranking.best.cost(count) < row.cost(count) else None


def explanation(ranking: Ranking, row: Row) -> Explanation:
    """For the ranking's best move, or one that is as good."""
    rival = rival_of(ranking, row)
    return contrast(ranking, row, rival) if rival else Explanation(row, only_move(row))


def contrast(ranking: Ranking, better: Row, other: Row) -> Explanation:
    if all(grade(ranking.position, one.move) is Grade.LOSES for one in ranking.rows):
        return Explanation(better, Reason("tie", "lost", facts={"card": better.handed[0]}), other)
    count = first_difference(ranking.counts, better, other)
    if count and better.cost(count) < other.cost(count) and other.move not in ranking.equal:
        return Explanation(better, count.reason(better, other), other)
    mine, theirs = _merit(ranking, better, other), _merit(ranking, other, better)
    if other.move in ranking.worse:
        return Explanation(better, _look_ahead(ranking, better, other), other, (), mine, theirs)
    rest = [one for one in variations(ranking, better) if one != other and _is_equal(ranking, better, one)]
    rest = [one for one in rest if one.cost(NEED) in (better.cost(NEED), other.cost(NEED))]
    if count in (DANGER, NEED, RACE) and ranking.position.stock:
        merits = (mine, None) if better.cost(count) < other.cost(count) else (None, theirs)
        return Explanation(better, Reason("tie", "uneven"), other, tuple(rest), *merits)
    return Explanation(better, _tie(ranking, [better, other, *rest]), other, tuple(rest))


def _merit(ranking: Ranking, row: Row, other: Row) -> Reason | None:
    """A later count is a merit only between like hands: those that have laid the same, or need the same."""
    unfair = [TEAMS, HOLDING_BACK] * (row.holding.table != other.holding.table)
    unfair += [HELPS] * (row.cost(NEED) != other.cost(NEED))
    unfair += [SAFETY] * (RACE in ranking.counts and row.cost(RACE) != other.cost(RACE))
    counts = [count for count in ranking.counts if row.cost(count) < other.cost(count)]
    first = first_difference(ranking.counts, row, other)
    return next((count.reason(row, other) for count in counts if count is first or count not in unfair), None)


def variations(ranking: Ranking, row: Row) -> list[Row]:
    """The other moves that lay the same cards, and then those that lay none."""
    others = [one for one in ranking.rows if one != row]
    same = [one for one in others if one.holding.table == row.holding.table]
    return same + [one for one in others if one not in same and not isinstance(one.move, Meld)]


def _tie(ranking: Ranking, rows: list[Row]) -> Reason:
    """It says what the moves share, if that is plain."""
    if len({row.holding.table for row in rows}) == 1 and all(
        is_loner(row) and not takers(row) for row in rows
    ):
        return Reason("tie", "loners")
    needs = {need(row) for row in rows}
    if NEED not in ranking.counts or len(needs) > 1 or any(row.forces for row in rows):
        return Reason("tie", "equal")
    return Reason("tie", "need", facts={"need": cards}) if (cards := needs.pop()) else Reason("tie", "equal")


def _is_equal(ranking: Ranking, best: Row, other: Row) -> bool:
    if ranking.equal:
        return other.move in ranking.equal
    return other.move not in ranking.ignored | ranking.worse and not first_difference(
        ranking.counts, best, other
    )


def _look_ahead(ranking: Ranking, better: Row, other: Row) -> Reason:
    """It quotes the wins, unless more of the gap lies in the losses, as when a move plays for a draw."""
    mine, theirs = ranking.chances[better.move], ranking.chances[other.move]
    if mine.win - theirs.win >= (theirs.loss - mine.loss) / 2:
        case, often, against = "wins", mine.win, theirs.win
    else:
        case, often, against = "loses", mine.loss, theirs.loss
    facts = {"often": round(100 * often), "against": round(100 * against)}
    return Reason("look-ahead", case, facts=facts)


def idle_spread(ranking: Ranking, spread: Move) -> Explanation:
    """Why a spread gains nothing. The offer is still open, so it does not give the best move away."""
    position, row = ranking.position, Row(ranking.position, spread)
    if ranking.row_of(spread).move in ranking.worse:
        cards = cards_in(row.holding.table & ~ranking.best.holding.table)
        return Explanation(row, Reason("spread", "ties-up", "spreading", {"cards": cards}))
    case = "never" if not position.rules.most_melded else "now" if is_last_count(position) else "later"
    return Explanation(row, Reason("spread", case, "spreading"))
