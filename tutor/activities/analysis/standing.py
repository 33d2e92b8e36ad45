"""What the board and the command both say of a position: its outs, its spreads and the count."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.engine.position import Position, Source
from tutor.engine.rules import stock_out_winner
from tutor.words import Text, Voice
from tutor.words.rulings import tell_held
from tutor.words.text import learner_and_computers

MOST_SPREADS_SHOWN = 4


def tell_spreads(voice: Voice, position: Position, lead: str) -> Iterator[Text]:
    """A heading, and the melds of each spread, fullest first, on a line that starts with `lead`."""
    spreads = position.spreads()[::-1]
    if spreads:
        yield voice("analysis.board.spreads", count=len(spreads))
    for spread in spreads[:MOST_SPREADS_SHOWN]:
        yield Text.of(lead) + voice.meld_chips(spread.melds)
    if len(spreads) > MOST_SPREADS_SHOWN:
        yield Text.of(lead) + voice("cli.analyze.more", count=len(spreads) - MOST_SPREADS_SHOWN)


def tell_outs(voice: Voice, position: Position) -> Text:
    outs = position.outs()
    awaited = voice("cli.analyze.outs" if outs else "cli.analyze.no-outs", cards=outs)
    return Text.join(
        [awaited, tell_held(voice, position, outs, learner_and_computers(position.rules.players))]
    )


def tell_count(voice: Voice, position: Position) -> Text:
    """Who would win if the stock ran out now. Nothing where melded cards are not counted."""
    if not position.rules.most_melded or position.source is Source.CAMBIO:
        return Text()
    people = learner_and_computers(position.rules.players)
    tables = (position.table_mask, *(opponent.table_mask for opponent in position.opponents))
    counts = [table.bit_count() for table in tables]
    each = (
        voice("analysis.count.theirs" if who else "analysis.count.yours", who=who, count=count)
        for who, count in zip(people, counts, strict=True)
    )
    seat = stock_out_winner(counts, position.rules)
    result = "draw" if seat is None else "they-win" if seat else "you-win"
    return voice(
        "analysis.count.standing",
        counts=Text.join(each, ", "),
        is_last=position.stock == 0,
        result=voice(f"analysis.count.{result}", who=people[seat or 0]),
    )
