"""Race: how many cards does an open hand need after my move? A closed hand is not counted."""

from __future__ import annotations

from typing import NamedTuple

from tutor.coach.counts.count import Cost, Count, Reason, Row
from tutor.coach.counts.need import NO_WAY_OUT
from tutor.coach.counts.routes import distance
from tutor.coach.facts import PARTNERS, Holding, hidden_count, known, must_take
from tutor.engine.cards import cards_in
from tutor.engine.melds import tables_within
from tutor.engine.moves import Give, forced_on
from tutor.engine.position import Position


class Race(NamedTuple):
    """An open hand's need and helps, counted on the stock's cards."""

    need: int
    helps: int


def is_open(position: Position, number: int) -> bool:
    return not hidden_count(position, position.opponents[number - 1])


def _race_after(row: Row, number: int) -> Race:
    """Where an open hand stands once it has made the most of the move's card."""
    position, (card, numbers) = row.position, row.handed
    holding = known(position.opponents[number - 1])
    if card is None or number not in numbers:
        return _race_of(position, holding)
    if isinstance(row.move, Give):
        return _after_letting_go(position, Holding(holding.hand | card.bit, 0), holding.hand)
    may_pass = forced_on(row.move) != number and not must_take(position, number, card)
    own, needed = holding.own | card.bit, holding.table | card.bit
    melded = (Holding(own & ~table, table) for table in tables_within(own) if table & needed == needed)
    after = [_after_letting_go(position, one, one.hand) for one in melded]
    return min([*after, _race_of(position, holding)] if may_pass else after, key=_nearest)


def _race_of(position: Position, holding: Holding) -> Race:
    need, steps = distance(holding, position.unseen_mask, position.rules.goal)
    return Race(NO_WAY_OUT if need is None else need, steps.bit_count())


def _nearest(race: Race) -> tuple[int, int]:
    return race.need, -race.helps


def _after_letting_go(position: Position, holding: Holding, cards: int) -> Race:
    """With the best of these cards gone. No choice beats keeping them all, so one as good ends the search."""
    whole, found = _race_of(position, holding), []
    for card in sorted(cards_in(cards), key=lambda one: (PARTNERS[one] & holding.own).bit_count()):
        found.append(_race_of(position, Holding(holding.hand ^ card.bit, holding.table)))
        if found[-1] == whole:
            break
    return min(found, key=_nearest, default=whole)


def races(row: Row) -> dict[int, Race]:
    numbers = range(1, row.position.rules.players)
    return {number: _race_after(row, number) for number in numbers if is_open(row.position, number)}


def _cost(row: Row) -> Cost:
    return (-sum(race.need for race in races(row).values()),)


def _reason(better: Row, worse: Row) -> Reason:
    mine, theirs = races(better), races(worse)
    number = max(mine, key=lambda one: mine[one].need - theirs[one].need)
    need, against = mine[number].need, theirs[number].need
    if need == NO_WAY_OUT:
        return Reason("race", "no-way", idea_of_defence(better, worse), {"against": against}, number)
    return Reason(
        "race", "nearer", idea_of_defence(better, worse), {"need": need, "against": against}, number
    )


def idea_of_defence(better: Row, worse: Row) -> str:
    if better.forces or worse.forces:
        return "when-to-force"
    return "giving" if isinstance(better.move, Give) else "safe-discards"


RACE = Count("race", _cost, _reason)
