"""Cards and text as HTML. Every word is escaped here or by a template."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import Literal

from markupsafe import Markup, escape

from tutor.engine.cards import Card, Suit
from tutor.words import Text, Voice
from tutor.words.card_names import GLYPHS, CardNames
from tutor.words.text import Span

_TAGS = {"strong": "<b>{}</b>", "faint": '<span class="faint">{}</span>', "key": "<kbd>{}</kbd>"}
Size = Literal["chip", "card"]


@lru_cache(maxsize=512)
def face(names: CardNames, card: Card | None) -> Markup:
    """With no card, a back, which says nothing."""
    spoken = (
        Markup('role="img" aria-label="{}"').format(names.name(card)) if card else Markup("aria-hidden=true")
    )
    picture = '<svg class="card" viewBox="0 0 100 150" {}><use href="#{}-card-{}"/></svg>'
    return Markup(picture).format(spoken, names.deck, card or "back")


def sign(names: CardNames, suit: Suit) -> Markup:
    picture = '<svg class="sign" viewBox="0 0 100 100" aria-hidden=true><use href="#{}-suit-{}"/></svg>'
    return Markup(picture).format(names.deck, suit.letter)


@lru_cache(maxsize=512)
def chip(names: CardNames, card: Card) -> Markup:
    """A card's corner, small enough for a line of text."""
    return Markup('<span class="chip" role="img" aria-label="{}">{}{}</span>').format(
        names.name(card), names.index(card.rank), sign(names, card.suit)
    )


def _in_own_deck(names: CardNames, span: Span) -> CardNames:
    """A sentence may show cards of the other deck, as where a deck is chosen."""
    deck = next((deck for deck, signs in GLYPHS.items() if span.text.endswith(tuple(signs))), names.deck)
    return replace(names, deck=deck)


def _span(names: CardNames, span: Span, size: Size) -> Markup:
    if span.card and span.role == "suit":
        return Markup('<span class="chip">{}</span>').format(sign(names, span.card.suit))
    if span.card:
        names = _in_own_deck(names, span)
        return chip(names, span.card) if size == "chip" else face(names, span.card)
    lines = (
        escape(span.text).replace("\n\n", Markup('<span class="gap"></span>')).replace("\n", Markup("<br>"))
    )
    return Markup(_TAGS.get(span.role, "{}")).format(lines)


def html_of(voice: Voice, text: Text, size: Size = "chip") -> Markup:
    return Markup().join(_span(voice.names, span, size) for span in text.spans)


def spoken(voice: Voice, text: Text) -> str:
    """With each card by its name."""
    return "".join(
        _in_own_deck(voice.names, span).name(span.card) if span.card else span.text
        for span in text.spans
        if span.role != "suit"
    )
