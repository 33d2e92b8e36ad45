"""A page in words: a numbered list, whose details are read on request."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import get_args

from tutor.activities.views import Item, Page, Sheet, Tracked
from tutor.engine.cards import PACK
from tutor.plain.script import Line, When, chart_said
from tutor.plain.speech import cards_said, groups_said, said, sentence
from tutor.words import Voice


def _item_said(page: Page, number: int, item: Item) -> str:
    voice, value = page.voice, said(page.voice, item.value)
    value = re.sub(r"^(\d+)/(\d+)$", rf"\1 {voice('cards.of')} \2", value)
    notes = [
        "" if value == str(number) else value,
        "" if item.meter is None else voice.plain("plain.page.percent", count=round(100 * item.meter)),
        voice.plain("plain.page.stars", count=item.stars) if item.stars else "",
        voice.plain("ui.course.up-next") if item.is_next else "",
    ]
    label = ": ".join(filter(None, [said(voice, item.label), ", ".join(filter(None, notes))]))
    # A title page has few items, and the first one's label does not say where it leads.
    is_first = page.layout == "home" and number == page.focus + 1
    return f"{number}) " + sentence(label, *(said(voice, text) for text in item.detail if is_first))


def details_of(page: Page, index: int) -> list[str]:
    voice, item = page.voice, page.items[index]
    details = [words for text in item.detail if (words := said(voice, text))]
    heading = [sentence(said(voice, item.label))] if page.layout == "reading" else []
    return [*heading, *details] if details else [voice.plain("plain.page.no-detail")]


def _sheet(voice: Voice, sheet: Sheet) -> Iterator[Line]:
    yield Line("routes", sentence(voice.plain(f"review.details.{'routes' if sheet.routes else 'no-routes'}")))
    for number, (melds, missing) in enumerate(sheet.routes):
        facts = {"cards": groups_said(voice, melds), "missing": cards_said(voice, missing)}
        words = voice.plain("plain.page.route", **facts) if missing else facts["cards"]
        yield Line(f"route {number}", sentence(words))
    yield Line("outs", said(voice, sheet.outs))
    for status in get_args(Tracked):
        if cards := [card for card, one in zip(PACK, sheet.tracker, strict=False) if one == status]:
            name = voice.plain("plain.page.unseen" if status == "unseen" else f"review.tracked.{status}")
            when = When.ASKED if status in ("own", "melded", "middle", "unseen") else When.NEW
            yield Line(status, sentence(f"{name}: {cards_said(voice, cards)}"), when)


def page_lines(page: Page) -> list[Line]:
    voice = page.voice
    stars = "" if page.stars is None else voice.plain("plain.page.stars", count=page.stars)
    done = (
        "" if page.progress is None else voice.plain("plain.page.percent", count=round(100 * page.progress))
    )
    lines = [
        Line("place", sentence(said(voice, page.title), said(voice, page.status))),
        Line("headline", sentence(*(said(voice, text) for text in page.headline), stars)),
        Line("progress", sentence(done)),
        Line("chart", chart_said(voice, page.chart) if page.chart else ""),
        *(_sheet(voice, page.sheet) if page.sheet else ()),
        Line("empty", "" if page.items else said(voice, page.empty)),
    ]
    if page.entry and len(page.items) == 1 and page.items[0].action:
        # The line that is typed takes this action, so only what stands in its way is news.
        return [
            line for line in (*lines, Line("item", " ".join(details_of(page, 0)), When.CHANGED)) if line.words
        ]
    for number, item in enumerate(page.items, 1):
        lines.append(Line(f"section {item.section}", sentence(said(voice, item.section))))
        lines.append(Line(f"item {number}", _item_said(page, number, item)))
    return [line for line in lines if line.words]
