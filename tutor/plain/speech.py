"""Puts text and cards into words that a screen reader can say."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from tutor.activities.core.actions import Confirm
from tutor.activities.core.views import Offer
from tutor.engine.cards import SUITS, Card, Suit
from tutor.engine.fields import printable
from tutor.words import Text, Voice
from tutor.words.catalogue import has_entry
from tutor.words.text import Span

ENTER = "Enter"
_SIGNS = str.maketrans({"`": '"', "…": "...", "×": "x", "–": "-", "—": "-", "−": "-"})


def cards_said(voice: Voice, cards: Sequence[Card], between: str = "; ") -> str:
    """In the order given, which may be the point: "caballo, rey and ace of oros; 2 of copas"."""
    names = voice.names
    if len(cards) > 1 and len({card.rank for card in cards}) == 1:
        return names.cards(cards, article=False)
    parts = []
    for _, group in groupby(cards, key=lambda card: card.suit):
        first, *rest = group
        ranks = names.listing([names.rank(card.rank) for card in (first, *rest)])
        parts.append(f"{ranks} {voice('cards.of')} {names.suit(first.suit)}" if rest else names.name(first))
    return between.join(parts)


def groups_said(voice: Voice, groups: Iterable[Sequence[Card]]) -> str:
    return "; ".join(cards_said(voice, group, ", ") for group in groups)


def command_word(voice: Voice, one: Offer) -> str:
    """What to type for an offer."""
    return said(voice, one.label).lower()


def _key_said(voice: Voice, key: Span, enter: str) -> str:
    if key.action == Confirm.name:
        return enter
    label = f"ui.do.{key.action}"
    return f'"{voice.plain(label).lower() if has_entry(voice.language, label) else key.text}"'


def _typing(voice: Voice, words: str) -> str:
    """Turns a closing "press" into "type"."""
    press, type_ = voice.plain("plain.press"), voice.plain("plain.type")
    words = re.sub(rf"\b{press}(?=\s*$)", type_, words)
    return re.sub(rf"\b{press.lower()}(?=\s*$)", type_.lower(), words)


def _suit_signed(voice: Voice, text: str, before: str) -> Suit | None:
    """The suit whose sign this is. A plain letter is one only after that suit's name."""
    names = voice.names
    suit = next((suit for suit in SUITS if names.glyph(suit) == text), None)
    return None if suit is None or (voice.ascii and not before.endswith(f"{names.suit(suit)} ")) else suit


def _with_sign(voice: Voice, words: str, suit: Suit) -> str:
    """A suit's sign is silent after the suit's name, and described elsewhere."""
    if words.rstrip().endswith(voice.names.suit(suit)):
        return words.rstrip()
    return words + voice.plain(f"plain.sign.{voice.rules.deck}").split(", ")[suit]


def _joined_chips(spans: Sequence[Span]) -> list[Span | list[Card]]:
    parts: list[Span | list[Card]] = []
    for span in spans:
        if span.card is None:
            parts.append(span)
        elif len(parts) > 1 and isinstance(run := parts[-2], list) and _is_space(parts[-1]):
            run.append(span.card)
            parts.pop()
        else:
            parts.append([span.card])
    return parts


def _is_space(part: Span | list[Card]) -> bool:
    return isinstance(part, Span) and part.text == " "


def _takes_article(voice: Voice, before: str, cards: Sequence[Card], after: str) -> bool:
    """Whether the cards are part of a sentence, and not a list, a label or the name of a meld."""
    previous, following = before.lower().split()[-1:], re.findall(r"^ (\w+)", after)
    is_listed = re.search(r"[:;(]\s*$|(^|\n)- $", before) and not following
    is_label = not previous and not re.search(r"[.!?]", after)
    if is_listed or is_label:
        return False
    if set(previous) & set(voice.plain("plain.no-article-after").split()):
        return False
    return len(cards) == 1 or not set(following) & set(voice.plain("plain.no-article-before").split())


def _with_cards(voice: Voice, before: str, cards: Sequence[Card], after: str) -> str:
    names = voice.names
    if not _takes_article(voice, before, cards, after):
        words = cards_said(voice, cards, ", ")
    elif list(cards) == sorted(cards):
        words = names.cards(cards)
    else:
        words = names.listing([names.cards([card]) for card in cards])
    if re.search(r"(^|[.!?]\s+|\n)[¿¡]?$", before):
        words = words[0].upper() + words[1:]
    return "".join(span.text for span in voice.contracted(Span(before), Span(words)))


def said(voice: Voice, text: Text, enter: str = ENTER) -> str:
    """One line for each paragraph, with nothing that could steer a terminal. `enter` stands for that key."""
    words = ""
    parts = _joined_chips(text.spans)
    for number, part in enumerate(parts, 1):
        if isinstance(part, list):
            after = "".join(later.text for later in parts[number:] if isinstance(later, Span))
            words = _with_cards(voice, words, part, after)
        elif part.role == "key":
            key = _key_said(voice, part, enter)
            words = (words if key == ENTER else _typing(voice, words)) + key
        elif (suit := _suit_signed(voice, part.text, words)) is not None:
            words = _with_sign(voice, words, suit)
        else:
            words += "; " if part.text == " / " else part.text
    words = re.sub(r"\s+·\s+", ", ", words.translate(_SIGNS))
    return "\n".join(filter(None, (" ".join(printable(line).split()) for line in words.split("\n"))))


def sentence(*parts: str) -> str:
    """The parts as sentences on one line. Capitals are lowered, since a screen reader may spell them."""
    found = []
    for part in filter(None, parts):
        first, comma, rest = part.partition(",")
        part = first.lower() + comma + rest if first.isupper() and len(first) > 3 else part
        part = re.sub(r"\w", lambda letter: letter[0].upper(), part, count=1)
        found.append(part if part.rstrip('"')[-1:] in ".!?:" else part + ".")
    return " ".join(found)
