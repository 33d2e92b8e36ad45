"""Race: how many cards does an open hand need after my move? A closed hand is not counted."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tutor.coach.counts.count import Cost, Count, Reason, Row
from tutor.coach.counts.need import NO_WAY_OUT
from tutor.coach.counts.routes import distance
from tutor.coach.facts import Holding, hidden_count, known, must_take
from tutor.engine.cards import Card, cards_in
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
        choices = [holding]
    elif isinstance(row.move, Give):
        choices = [Holding(holding.hand ^ gift.bit | card.bit, 0) for gift in cards_in(holding.hand)]
    else:
        may_pass = forced_on(row.move) != number and not must_take(position, number, card)
        choices = [*([holding] if may_pass else []), *_after_melding(holding, card)]
    found = (distance(one, position.unseen_mask, position.rules.goal) for one in choices)
    races = (Race(NO_WAY_OUT if need is None else need, steps.bit_count()) for need, steps in found)
    return min(races, key=lambda race: (race.need, -race.helps))


def _after_melding(holding: Holding, card: Card) -> Iterator[Holding]:
    needed = holding.table | card.bit
    for table in tables_within(holding.own | card.bit):
        if table & needed == needed:
            hand = holding.hand & ~table
            yield from [Holding(hand ^ one.bit, table) for one in cards_in(hand)] or [Holding(0, table)]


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
