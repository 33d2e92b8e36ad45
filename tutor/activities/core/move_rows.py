"""Sets moves side by side: the need, helps and safety of each."""

from __future__ import annotations

from tutor.activities.core.views import NOTHING, MoveRow
from tutor.coach.counts.count import Reason, Row
from tutor.coach.counts.helps import helps
from tutor.coach.counts.need import NO_WAY_OUT, need, need_with_theirs
from tutor.coach.counts.race import races
from tutor.coach.counts.safety import takers, ways
from tutor.coach.explanation import Explanation
from tutor.coach.facts import can_be_forced_back
from tutor.coach.sure_results import Grade, grade
from tutor.engine.moves import Give, Meld, Move, Spread, forced_on
from tutor.words import Text, Voice
from tutor.words.text import People

MOST_ROWS = 3
"""Of a larger tie, the sentence names every discard."""


def move_label(voice: Voice, move: Move, people: People, has_melds: bool = True) -> Text:
    """A move in few words, with its cards drawn."""
    if isinstance(move, Give):
        return voice("review.move.give", card=move.card)
    if isinstance(move, Spread):
        return voice("review.move.spread", melds=voice.meld_chips(move.melds))
    number = forced_on(move)
    target = people[number] if number else None
    force = (
        voice("review.move.force" if target else "review.move.force-you", who=target) if number else NOTHING
    )
    if not isinstance(move, Meld):
        return force.capitalised() or voice("ui.do.pass")
    ending = voice("review.move.discard", card=move.discard) if move.discard else voice("review.move.out")
    ending = voice("coach.both", first=ending, last=force) if force else ending
    return Text.join([voice.meld_chips(move.melds) if has_melds else NOTHING, ending]).capitalised()


def whose(voice: Voice, people: People) -> Text:
    """The tag of the move that the mover made or tried."""
    return voice("coach.table.played" if people[0] else "coach.table.yours")


def rows_of(voice: Voice, why: Explanation, people: People, own: Row | None = None) -> tuple[MoveRow, ...]:
    """The move and those that it is set against. `own` is the one that the mover made or tried."""
    rows = why.rows[:MOST_ROWS]
    has_melds = len({row.holding.table for row in rows}) > 1
    open_hand, found = _about_an_open_hand(why), []
    for row in rows:
        label = Text.join(
            [move_label(voice, row.move, people, has_melds), whose(voice, people) if row == own else NOTHING]
        )
        heading, safety, safety_said = _safety(voice, row, open_hand, people)
        needed, helping, said = _own_counts(voice, row)
        said = Text.join([label + ".", said, safety_said])
        is_best = why.reason.kind == "tie" or row == why.row
        found.append(MoveRow(label, needed, helping, safety, heading, said, is_best))
    return tuple(found)


def _own_counts(voice: Voice, row: Row) -> tuple[Text, Text, Text]:
    """The need, the helps, and both as sentences."""
    if cards := need(row):
        helping = voice.chips(helps(row))
        return Text.of(str(cards)), helping, voice("coach.table.said.need", need=cards, helps=helping)
    key = "no-way-yet" if isinstance(row.move, Give) else "held" if need_with_theirs(row) else "no-way"
    key = "out" if cards == 0 else key
    return Text.of("0" if cards == 0 else "-"), voice(f"coach.table.{key}"), voice(f"coach.table.said.{key}")


def _about_an_open_hand(why: Explanation) -> Reason | None:
    reasons = filter(None, (why.reason, why.rivals_merit, why.own_merit))
    return next((one for one in reasons if one.kind == "race" or one.case == "their-helps"), None)


def _safety(voice: Voice, row: Row, reason: Reason | None, people: People) -> tuple[Text, Text, Text]:
    """The column's heading, its cell, and that as a sentence. With a `reason`, it is an open hand's count."""
    heading, count = voice("coach.table.safety"), ways(row)
    if need(row) == 0:
        return heading, NOTHING, NOTHING
    if reason and reason.opponent:
        race, who = races(row)[reason.opponent], people[reason.opponent]
        key, count = ("their-need", race.need) if reason.kind == "race" else ("their-helps", race.helps)
        key = "their-no-way" if race.need == NO_WAY_OUT else key
        heading = Text.of(who.name) if who else voice("ui.felt.you")
    elif grade(row.position, row.move) is Grade.LOSES:
        key = "loses"
    elif can_be_forced_back(row.position, row.move):
        key = "comes-back"
    else:
        key = "forced" if row.forces else "melds" if takers(row) else "ways" if count else "safe"
    return (
        heading,
        voice(f"coach.table.{key}", count=count),
        voice(f"coach.table.said.{key}", count=count, who=heading),
    )
