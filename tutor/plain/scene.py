"""A scene in words: the players' cards, the middle, and what the coach says and asks."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.activities.core.views import Felt, Panel, Scene, Side
from tutor.plain.lines import Line, When, chart_lines
from tutor.plain.parser import are_numbers
from tutor.plain.speech import cards_said, groups_said, said, sentence
from tutor.words import Text, Voice

SHORT_STOCK = 6
"""From here down, every card of the stock is counted aloud."""


def _fact(voice: Voice, name: str, /, **facts: object) -> str:
    return said(voice, voice(f"plain.table.{name}", **facts))


def _melds(voice: Voice, side: Side, felt: Felt, whose: str, topic: str) -> Line:
    if not side.melds:
        return Line(topic, _fact(voice, f"{whose}no-melds", who=side.name), When.CHANGED)
    melds = _fact(voice, f"{whose}melds", who=side.name, cards=groups_said(voice, side.melds))
    count = _fact(voice, "count", count=sum(map(len, side.melds)), goal=felt.goal)
    return Line(topic, melds if felt.is_bare else f"{melds} {count}")


def _opponent(voice: Voice, side: Side, felt: Felt) -> Iterator[Line]:
    who = side.name
    yield _melds(voice, side, felt, "", f"melds {who}")
    if side.shows_gift:
        gift = {"card": side.hand[0], "hidden": bool(side.hidden), "count": side.hidden}
        yield Line(f"hand {who}", _fact(voice, "holds-gift", who=who, **gift))
    elif side.hand:
        cards = cards_said(voice, side.hand)
        held = _fact(voice, "holds", who=who, cards=cards, hidden=bool(side.hidden), count=side.hidden)
        yield Line(f"hand {who}", held)
    else:
        yield Line(f"hand {who}", _fact(voice, "hidden", who=who, count=side.hidden), When.ASKED)
    if side.passed:
        passed = _fact(voice, "passed", who=who, cards=cards_said(voice, side.passed))
        yield Line(f"passed {who}", passed, When.FRESH)


def _mine(voice: Voice, felt: Felt, me: Side, is_covered: bool) -> Iterator[Line]:
    if is_covered:
        # Behind the cover of a shared game, nobody is "you".
        yield from _opponent(voice, me, felt)
        return
    yield _melds(voice, me, felt, "my-", "melds")
    for name, card in (("gave", felt.gave), ("got", felt.received)):
        if card:
            yield Line(name, _fact(voice, name, card=card), When.FRESH)
    hand = _fact(voice, "hand", cards=cards_said(voice, me.hand))
    unknown = _fact(voice, "unknown", count=me.hidden) if me.hidden else ""
    words = sentence(hand if me.hand else "", unknown)
    yield Line("hand", words or voice.plain("ui.felt.empty-hand"))


def _middle(voice: Voice, felt: Felt) -> Line:
    caption = [said(voice, line) for line in felt.caption]
    if felt.is_bare:
        return Line("middle", _fact(voice, "middle" if felt.middle else "no-middle", card=felt.middle))
    if felt.middle is None:
        return Line("middle", sentence(*caption), When.ASKED)
    is_mine = felt.me is not None and felt.me.has_turn
    words = sentence(_fact(voice, "middle", card=felt.middle), *caption[2:])
    return Line("middle", words, When.NEW if is_mine else When.FRESH)


def _felt(scene: Scene) -> Iterator[Line]:
    voice, felt = scene.voice, scene.felt
    if felt.picture:
        yield Line("picture", voice.plain(f"ui.picture.{felt.picture}"))
    if felt.groups:
        yield Line("groups", _fact(voice, "cards", cards=groups_said(voice, felt.groups)))
    if felt.me:
        for side in felt.others:
            yield from _opponent(voice, side, felt)
        if felt.dead:
            yield Line("dead", _fact(voice, "dead", cards=cards_said(voice, sorted(felt.dead))), When.UNTOLD)
        if felt.stock_cards:
            order = ", ".join(map(voice.names.name, felt.stock_cards))
            yield Line("stock", _fact(voice, "stock-cards", cards=order))
        else:
            when = When.NEW if felt.stock <= SHORT_STOCK else When.ASKED
            yield Line("stock", _fact(voice, "stock", count=felt.stock), when)
        yield from _mine(voice, felt, felt.me, scene.phase == "covered")
        yield _middle(voice, felt)
    if shelf := felt.shelf:
        cards = groups_said(voice, shelf.groups)
        shown = ": ".join(filter(None, [said(voice, shelf.label), cards]))
        yield Line(
            "shelf", sentence(shown, _fact(voice, "discard", card=shelf.discard) if shelf.discard else "")
        )
    if felt.picked:
        yield Line("picked", _fact(voice, "picked", cards=cards_said(voice, sorted(felt.picked))), When.ASKED)
    if felt.marked:
        marked = _fact(voice, "marked", cards=cards_said(voice, sorted(felt.marked)))
        yield Line("marked", marked, When.NEW if felt.rows else When.ASKED)


def _options(voice: Voice, panel: Panel) -> Iterator[Line]:
    if not panel.options:
        return
    if are_numbers(panel.options):
        figures = voice.names.listing([str(one.label) for one in panel.options], "or")
        yield Line("options", voice.plain("plain.options.figures", figures=figures))
        return
    lines = []
    for number, one in enumerate(panel.options, 1):
        tried = voice.plain("plain.options.tried") if one.is_tried else ""
        lines.append(f"{number}) " + sentence(f"{said(voice, one.label)} {tried}".strip()))
    yield Line("options", "\n".join(lines))


def _told(voice: Voice, kind: str, texts: tuple[Text, ...], when: When = When.NEW) -> list[Line]:
    return [Line(f"{kind} {words}", words, when) for text in texts if (words := said(voice, text))]


def scene_lines(scene: Scene) -> list[Line]:
    """A question comes after the cards that it is about; a verdict comes before them."""
    voice, panel = scene.voice, scene.panel
    heading = sentence(said(voice, panel.heading))
    paragraphs = _told(voice, "paragraph", panel.paragraphs)
    is_asking = panel.tone == "coach" and scene.takes != "keys"
    question = paragraphs[-1:] if is_asking else []
    lead = paragraphs[:-1] if is_asking else paragraphs
    # A verdict's heading is news whenever its words are.
    topic = f"heading {lead[0].words}" if lead and panel.tone != "coach" else "heading"
    log = _told(voice, "log", panel.log, When.ASKED)
    lines = [
        Line("place", sentence(said(voice, scene.title), said(voice, scene.status))),
        Line("banner", sentence(said(voice, scene.banner))),
        Line("note", said(voice, scene.note), When.FRESH),
        *([Line("log", _fact(voice, "earlier"), When.ASKED), *log[-3:]] if log else []),
        *_told(voice, "story", panel.story),
        Line(topic, "" if panel.is_routine else heading),
        *lead,
        *_told(voice, "move", tuple(row.said for row in panel.moves)),
        *_felt(scene),
        *chart_lines(voice, panel.chart, When.ASKED),
        *question,
        *_options(voice, panel),
    ]
    return [line for line in lines if line.words]
