"""A page in words: a numbered list, whose details are read on request."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tutor.activities.core.views import Item, Page, Sheet
from tutor.plain.lines import Line, When, chart_lines
from tutor.plain.speech import ENTER, cards_said, groups_said, said, sentence
from tutor.words import Voice

MOST_ITEMS, MOST_FOUND, MOST_BESIDE_A_SHEET = 40, 8, 6
"""How much of a list is said before it is asked for."""


def _item_said(page: Page, number: int, item: Item) -> str:
    voice, value = page.voice, said(page.voice, item.value)
    value = re.sub(r"^(\d+)/(\d+)$", rf"\1 {voice('cards.of')} \2", value)
    if page.grid and item.marks:
        # Signs cannot be spoken, so a row says its first detail.
        value = f"{said(voice, item.detail[0])} {said(voice, page.grid.value_heading)}: {value}"
    notes = [
        "" if value in (str(number), "-") or item.is_next else value,
        "" if item.meter is None else voice.plain("plain.page.percent", count=round(100 * item.meter)),
        voice.plain("plain.page.stars", count=item.stars) if item.stars else "",
        voice.plain("ui.course.up-next") if item.is_next else "",
    ]
    label, note = said(voice, item.label), ", ".join(filter(None, notes))
    label = sentence(label, note) if label.endswith((".", "?")) else ": ".join(filter(None, [label, note]))
    # As on the screen, the details of the first choice come unasked.
    is_index = is_search(page) and not (page.field and page.field.text)
    has_details = number == page.focus + 1 and not item.cycles and not is_index
    return "\n".join([f"{number}) {sentence(label)}", *(_details(page, number - 1) if has_details else ())])


def _outlined(voice: Voice, item: Item) -> str:
    return sentence(": ".join(filter(None, [said(voice, item.label), said(voice, item.value)])))


def is_search(page: Page) -> bool:
    """Whether the items are articles that the typed line narrows down."""
    return page.field is not None and len(page.items) > 1 and not page.has_actions


def _details(page: Page, index: int) -> list[str]:
    enter = ENTER if index == page.focus else f'"{index + 1}"'
    item = page.items[index]
    texts = (*item.detail, *(row.said for row in item.moves))
    return [words for text in texts if (words := said(page.voice, text, enter))]


def details_of(page: Page, index: int) -> list[str]:
    heading = [sentence(said(page.voice, page.items[index].label))] if page.layout == "reading" else []
    details = _details(page, index)
    return [*heading, *details] if details else [page.voice.plain("plain.page.no-detail")]


def _sheet(voice: Voice, sheet: Sheet) -> Iterator[Line]:
    yield Line("moment", said(voice, sheet.moment))
    yield Line("routes", sentence(voice.plain(f"review.details.{'routes' if sheet.routes else 'no-routes'}")))
    for number, route in enumerate(sheet.routes):
        facts = {"needs": said(voice, route.needs), "cards": groups_said(voice, route.melds)}
        yield Line(f"route {number}", voice.plain("plain.page.route", **facts))
    yield Line("outs", sentence(said(voice, sheet.outs)))
    for group in sheet.tracker:
        label = said(voice, group.label)
        when = When.ASKED if group.kind == "unseen" else When.NEW
        yield Line(label, sentence(f"{label}: {cards_said(voice, group.cards)}"), when)


def page_lines(page: Page) -> list[Line]:
    voice = page.voice
    stars = "" if page.stars is None else voice.plain("plain.page.stars", count=page.stars)
    done = (
        "" if page.progress is None else voice.plain("plain.page.percent", count=round(100 * page.progress))
    )
    lines = [
        Line("place", sentence(said(voice, page.title), said(voice, page.status))),
        Line("headline", sentence(*(said(voice, text) for text in page.headline), stars)),
        Line("outline", " ".join(_outlined(voice, item) for item in page.outline)),
        Line("progress", sentence(done)),
        *chart_lines(voice, page.chart, When.NEW),
        *(_sheet(voice, page.sheet) if page.sheet else ()),
        Line("empty", "" if page.items else said(voice, page.empty)),
    ]
    if page.field and len(page.items) == 1:
        # The typed line is all there is to choose, so the item needs no number.
        heading = [sentence(said(voice, page.items[0].label))] if not page.has_actions else []
        lines.append(Line("item", "\n".join([*heading, *_details(page, 0)])))
        return [line for line in lines if line.words]
    most = MOST_BESIDE_A_SHEET if page.sheet else MOST_FOUND if page.field and page.field.text else MOST_ITEMS
    for number, item in enumerate(page.items, 1):
        when = When.NEW if number <= most or number == page.focus + 1 else When.ASKED
        lines.append(Line(f"section {item.section}", sentence(said(voice, item.section)), when))
        lines.append(Line(f"item {number}", _item_said(page, number, item), when))
    if len(page.items) > most:
        lines.append(Line("more", voice.plain("plain.page.more", count=len(page.items)), When.UNASKED))
    return [line for line in lines if line.words]
