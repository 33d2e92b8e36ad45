"""Danger: go out if you can. Hand nobody a win that you can see, nor a card to force back on you."""

from __future__ import annotations

from tutor.coach.counts.count import Cost, Count, Reason, Row
from tutor.coach.counts.need import NEED
from tutor.coach.facts import can_be_forced_back
from tutor.coach.sure_results import Grade, grade, handed_over
from tutor.engine.moves import Pass


def _cost(row: Row) -> Cost:
    return grade(row.position, row.move), can_be_forced_back(row.position, row.move)


def _reason(better: Row, worse: Row) -> Reason:
    if better.cost(DANGER)[0] == Grade.WINS:
        return Reason("danger", "goes-out", "going-out")
    loss = handed_over(worse.position, worse.move)
    if loss and better.cost(DANGER)[0] < worse.cost(DANGER)[0]:
        case = "loses-unless" if loss.unless else "loses"
        return Reason("danger", case, "safe-discards", {"card": loss.card}, loss.opponent)
    if not isinstance(worse.move, Pass):
        return Reason("danger", "forced-back", "being-forced", {"card": worse.handed[0]})
    case = "no-loss" if better.cost(NEED) < worse.cost(NEED) else "no-escape"
    return Reason("danger", case, "being-forced", {"card": worse.handed[0]})


DANGER = Count("danger", _cost, _reason)
