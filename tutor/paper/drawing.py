"""Cards as inline SVG, in black alone: each suit is told by its shape."""

from __future__ import annotations

from html import escape

from tutor.engine.cards import SOTA, Card, Suit
from tutor.words import Text, Voice

_OPEN = 'fill="#fff" stroke="#000" stroke-linejoin="round"'
_SUITS = {
    # A coin, a cup, a sword and a cudgel.
    "spanish": (
        f'<circle cx="10" cy="10" r="8.3" stroke-width="1.6" {_OPEN}/>'
        '<path d="M10 4l1.5 3.2 2.7-1.4-1.4 2.7L16 10l-3.2 1.5 1.4 2.7-2.7-1.4L10 16l-1.5-3.2'
        '-2.7 1.4 1.4-2.7L4 10l3.2-1.5-1.4-2.7 2.7 1.4z"/>',
        '<path d="M2.5 1.5h15c0 6-2.5 9-6.3 10v4l4.3 2v1.5h-11v-1.5l4.3-2v-4c-3.8-1-6.3-4-6.3-10z"/>'
        '<path d="M4.5 4.5h11" stroke="#fff"/>',
        f'<path d="M10 .7l2 3.3v9h-4v-9z" stroke-width="1.2" {_OPEN}/>'
        '<path d="M4 12.5h12v2h-4.8v3h-2.4v-3h-4.8z"/><circle cx="10" cy="18.2" r="1.7"/>',
        '<g transform="rotate(32 10 10)"><path d="M10-.8c3 0 4.4 2.2 3.9 5.3L11.4 18l.4 1.6'
        'c-.7 1.4-2.9 1.4-3.6 0l.4-1.6L6.1 4.5C5.6 1.4 7 -.8 10-.8z"/>'
        '<path d="M8 3.5l1.8.8M12 6.5l-1.8.8M8.8 9.8l1.5.7" stroke="#fff"/></g>',
    ),
    # The red suits are hollow.
    "french": (
        f'<path d="M10 1.2l7 8.8-7 8.8-7-8.8z" stroke-width="1.6" {_OPEN}/>',
        '<path d="M10 18.3C5 13.5 1.5 10.5 1.5 6.5c0-5 6.7-6 8.5-1 1.8-5 8.5-4 8.5 1'
        f' 0 4-3.5 7-8.5 11.8z" stroke-width="1.6" {_OPEN}/>',
        '<path d="M10 .5c4 5 8.5 7.5 8.5 11.3 0 4-5.3 5-7.6 1.7.2 2.7 1 4.5 2.6 6h-7'
        'c1.6-1.5 2.4-3.3 2.6-6-2.3 3.3-7.6 2.3-7.6-1.7C1.5 8 6 5.5 10 .5z"/>',
        '<circle cx="10" cy="4.8" r="4"/><circle cx="4.8" cy="11.8" r="4"/>'
        '<circle cx="15.2" cy="11.8" r="4"/><path d="M9 8h2v2h2v2h-2c0 3.5.8 6 2.5 7.5h-7'
        'C8.2 18 9 15.5 9 12H7v-2h2z"/>',
    ),
}


def symbols() -> str:
    """Goes once on a page, for all its cards to refer to."""
    drawn = (
        f'<symbol id="{deck}-{suit}" viewBox="0 0 20 20" overflow="visible">{shape}</symbol>'
        for deck, shapes in _SUITS.items()
        for suit, shape in enumerate(shapes)
    )
    return f'<svg class="symbols" aria-hidden="true">{"".join(drawn)}</svg>'


def suit_sign(voice: Voice, suit: Suit) -> str:
    label = escape(voice.names.suit(suit))
    return (
        f'<svg class="sign" role="img" aria-label="{label}"><use href="#{voice.rules.deck}-{suit:d}"/></svg>'
    )


def card_face(voice: Voice, card: Card) -> str:
    names, deck = voice.names, voice.rules.deck
    # Nobody can tell a sota from a caballo by its number alone.
    figure = escape(names.rank(card.rank)) if card.rank >= SOTA else ""
    return (
        f'<svg class="card" viewBox="0 0 36 50" role="img" aria-label="{escape(names.name(card))}">'
        '<rect x=".6" y=".6" width="34.8" height="48.8" rx="3.5"/>'
        f'<text x="4" y="14">{names.index(card.rank)}</text>'
        f'<use href="#{deck}-{card.suit:d}" x="7" y="{17 if figure else 20}" width="22" height="22"/>'
        + (f'<text class="figure" x="18" y="46.5">{figure}</text>' if figure else "")
        + "</svg>"
    )


def in_html(voice: Voice, text: Text | str) -> str:
    """Whatever a teacher wrote stays text."""
    parts = []
    for span in Text.of(text).spans:
        if span.card is not None:
            chip = voice.names.index(span.card.rank) + suit_sign(voice, span.card.suit)
            parts.append(f'<span class="chip">{chip}</span>')
        else:
            words = escape(span.text).replace("\n\n", "<br>")
            parts.append(f"<b>{words}</b>" if span.role == "strong" else words)
    return "".join(parts)
