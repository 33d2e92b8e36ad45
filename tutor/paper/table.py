"""The cards of one problem, in labelled rows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain

from tutor.activities.core.views import Felt, Side
from tutor.engine.cards import Cards
from tutor.paper.drawing import card_face, in_html
from tutor.words import Text, Voice


def table_html(voice: Voice, felt: Felt) -> str:
    if felt.me is None:
        return f'<div class="row">{_groups(voice, felt.groups)}</div>' if felt.groups else ""
    across = chain(*(_rival(voice, side) for side in felt.others), _middle(voice, felt))
    rows = across, _mine(voice, felt, felt.me), _shelf(voice, felt)
    return "".join(f'<div class="row">{cells}</div>' for row in rows if (cells := "".join(row)))


def _groups(voice: Voice, groups: Iterable[Cards]) -> str:
    drawn = ("".join(card_face(voice, card) for card in group) for group in groups if group)
    return "".join(f'<span class="group">{group}</span>' for group in drawn)


def _pile(voice: Voice, label: Text, *groups: Cards) -> str:
    cards = _groups(voice, groups)
    return f"<figure><figcaption>{in_html(voice, label)}</figcaption>{cards}</figure>" if cards else ""


def _notes(voice: Voice, *lines: Text) -> str:
    told = "<br>".join(in_html(voice, line) for line in lines if line)
    return f'<p class="notes">{told}</p>' if told else ""


def _rival(voice: Voice, side: Side) -> Iterator[str]:
    yield _pile(voice, voice("worksheet.table.their-melds", name=side.name), *side.melds)
    holds = "holds" if side.hidden else "their-hand"
    yield _pile(voice, voice(f"worksheet.table.{holds}", name=side.name), side.hand)
    yield _pile(voice, voice("worksheet.table.passed", name=side.name), side.passed)


def _middle(voice: Voice, felt: Felt) -> Iterator[str]:
    middle = "" if felt.middle is None else _pile(voice, voice("ui.felt.middle"), (felt.middle,))
    # The first two lines of a middle card's caption say what its picture does.
    caption = felt.caption if felt.middle is None else felt.caption[2:]
    stock = Text() if felt.stock_cards else voice("worksheet.table.stock", count=felt.stock)
    yield f'<div class="middle">{middle}{_notes(voice, *caption, stock)}</div>'
    yield _pile(voice, voice("worksheet.table.open-stock"), felt.stock_cards)
    if felt.dead:
        dead = voice("worksheet.table.dead", cards=tuple(sorted(felt.dead)))
        yield f'<p class="notes dead">{in_html(voice, dead)}</p>'


def _mine(voice: Voice, felt: Felt, me: Side) -> Iterator[str]:
    yield _pile(voice, voice("worksheet.table.melds"), *me.melds)
    yield _pile(voice, voice("worksheet.table.hand"), me.hand) or _notes(voice, voice("ui.felt.empty-hand"))
    if felt.received is not None:
        yield _notes(voice, voice("worksheet.table.received", card=felt.received))


def _shelf(voice: Voice, felt: Felt) -> Iterator[str]:
    if shelf := felt.shelf:
        yield _pile(voice, shelf.label, *shelf.groups)
        if shelf.discard is not None:
            yield _pile(voice, voice("ui.felt.discard").capitalised(), (shelf.discard,))
