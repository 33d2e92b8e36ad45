"""Reads cards as people type them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from tutor.engine.arguments import require
from tutor.engine.cards import RANKS, SOTA, Card, Cards, Suit
from tutor.engine.errors import UnreadableError
from tutor.engine.fields import brief, fold


def _index(*groups: str) -> dict[str, int]:
    return {word: index for index, group in enumerate(groups) for word in group.split()}


_RANK_WORDS = _index(
    "",
    "1 a as ace one uno",
    "2 two dos",
    "3 three tres",
    "4 four cuatro",
    "5 five cinco",
    "6 six seis",
    "7 seven siete",
    "8 eight ocho",
    "9 nine nueve",
    "10 ten diez s j sota jack knave page paje jota joto",
    "11 eleven once c q caballo caballero horse knight queen reina dama cuina",
    "12 twelve doce r k rey king",
)
_SPANISH_SUITS = _index(
    "oro oros moneda monedas coin coins gold golds ●",
    "copa copas cup cups goblet goblets chalice chalices ψ",
    "espada espadas sword swords †",
    "basto bastos garrote garrotes baston bastones baton batons stick sticks cudgel cudgels ¶",
)
_FRENCH_SUITS = _index(
    "diamond diamonds diamante diamantes rombo rombos coco cocos ♦ ♢",
    "heart hearts corazon corazones ♥ ♡",
    "spade spades pica picas pique piques ♠ ♤",
    "club clubs trebol treboles ♣ ♧",
)
_SUIT_WORDS = _SPANISH_SUITS | _FRENCH_SUITS
_FRENCH_COURT = {"j", "jack", "jota", "joto", "q", "queen", "reina", "dama", "cuina", "k", "king"}
_SPANISH_COURT = {"10", "s", "sota", "11", "c", "caballo", "12", "r"}
_FILLERS = {"and", "y", "of", "de", "the", "el", "la"}
_WORD = re.compile(r"[●ψ†¶♦♢♥♡♠♤♣♧]|[^\s,\-‐–—●ψ†¶♦♢♥♡♠♤♣♧]+")
_LETTERED = re.compile(r"([0-9]{1,2}|[asjcqrk])([ocebdhs])")


@dataclass(frozen=True)
class _TypedCard:
    """One card as it was typed. `suit` is a letter, a suit word, or empty."""

    rank: str
    suit: str = ""

    def __str__(self) -> str:
        return f"{self.rank} {self.suit}" if len(self.suit) > 1 else self.rank + self.suit


# Each list of a position is split several times: first to find its letters, then to read its cards.
@lru_cache(maxsize=128)
def _split_cards(text: str, suited: bool = False) -> tuple[_TypedCard, ...]:
    """Splits text into cards. `suited` says that cards elsewhere have suits, which makes `as` a spade."""
    typed: list[_TypedCard] = []
    waiting: list[str] = []
    served: list[str] = []
    for word in _WORD.findall(fold(text)):
        if word in _FILLERS:
            continue
        if word in _RANK_WORDS:
            waiting.append(word)
        elif word in _SUIT_WORDS:
            # "7 de oros, copas y bastos": a further suit serves the same rank.
            if not waiting and len(served) != 1:
                raise UnreadableError("suit-without-rank", word=word)
            served, waiting = waiting or served, []
            typed += (_TypedCard(rank, word) for rank in served)
        elif lettered := _LETTERED.fullmatch(word):
            typed += [*map(_TypedCard, waiting), _TypedCard(*lettered.groups())]
            served, waiting = [], []
        else:
            raise UnreadableError("not-a-card", word=brief(word))
    typed += map(_TypedCard, waiting)
    if suited or any(card.suit for card in typed):
        return tuple(_TypedCard("a", "s") if card.rank == "as" and not card.suit else card for card in typed)
    return tuple(typed)


@dataclass(frozen=True)
class Letters:
    """The suit letters in use, which settle whether `c` is copas or clubs.

    `spanish` and `french` hold the first card seen with a letter of that family, for an error to quote.
    """

    spanish: str = ""
    french: str = ""
    faces: str = ""
    """For what a learner types: the deck that is on the screen."""
    suited: bool = False

    def including(self, texts: Iterable[str]) -> Letters:
        """Adds the letters that the texts use. Refuses a mix of Spanish and French ones."""
        texts = list(texts)
        suited = self.suited or any(card.suit for text in texts for card in _split_cards(text))
        spanish, french = self.spanish, self.french
        for card in (card for text in texts for card in _split_cards(text, suited)):
            if card.suit in ("o", "e", "b"):
                spanish = spanish or str(card)
            elif card.suit in ("d", "h", "s"):
                french = french or str(card)
        if spanish and french:
            raise UnreadableError("mixed-letters", spanish=spanish, french=french)
        return Letters(spanish, french, self.faces, suited)

    @property
    def are_french(self) -> bool:
        return bool(self.french) or (self.faces == "french" and not self.spanish)


def _rank(typed: _TypedCard, french: bool = False) -> int:
    rank = _RANK_WORDS.get(typed.rank, 0)
    if french and rank == SOTA and typed.rank in ("10", "ten", "diez"):
        raise UnreadableError("no-french-ten", word=str(typed))
    if rank not in RANKS:
        raise UnreadableError("no-such-card", word=str(typed))
    return rank


def _card(typed: _TypedCard, letters: Letters) -> Card:
    if typed.suit in _SUIT_WORDS:
        # "Clubs" is also the English for bastos, which do have a 10.
        is_bastos = typed.suit in ("club", "clubs") and letters.faces == "spanish"
        is_french = typed.suit in _FRENCH_SUITS and not is_bastos
        return Card.of(_rank(typed, is_french), Suit(_SUIT_WORDS[typed.suit]))
    if not typed.suit:
        _rank(typed)
        raise UnreadableError("rank-without-suit", word=typed.rank)
    family = "dhsc" if letters.are_french else "oceb"
    return Card.of(_rank(typed, letters.are_french), Suit(family.index(typed.suit)))


def read_cards(text: str, letters: Letters | None = None) -> Cards:
    """The cards in the text, in its order. `letters` are those of the position that it belongs to.

    >>> read_cards("6-7-sota de oros")
    (6o, 7o, 10o)
    """
    require("text", text, str)
    require("letters", letters, Letters, optional=True)
    letters = (letters or Letters()).including([text])
    return tuple(_card(typed, letters) for typed in _split_cards(text, letters.suited))


def read_card(text: str, letters: Letters | None = None) -> Card:
    cards = read_cards(text, letters)
    if len(cards) != 1:
        raise UnreadableError("not-one-card", word=brief(text.strip()), count=len(cards))
    return cards[0]


def deck_named(text: str) -> str | None:
    """The deck that the text names: by its suits or, if it has none, by its court cards."""
    typed = _split_cards(text)
    if suits := {card.suit for card in typed if card.suit}:
        return "french" if suits & {"d", "h", "s", *_FRENCH_SUITS} else "spanish"
    ranks = {card.rank for card in typed}
    return "spanish" if ranks & _SPANISH_COURT else "french" if ranks & _FRENCH_COURT else None


def read_ranks(text: str) -> tuple[int, ...] | None:
    """The ranks in a text that names no suit at all; None if it names one."""
    typed = _split_cards(text)
    return None if any(card.suit for card in typed) else tuple(map(_rank, typed))
