"""Fills in templates for one language, deck and rule set. docs/authoring.md lists the placeholders."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from tutor.content.languages import ENGLISH
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import RANKS, SUITS, Card, Cards, Suit
from tutor.engine.errors import UnreadableError
from tutor.engine.rules import SETTINGS, Rules
from tutor.words.card_names import CardNames
from tutor.words.catalogue import entry, own_section
from tutor.words.keys import KEYS
from tutor.words.medium import TERMINAL, Medium
from tutor.words.template import Slot, Template, parse
from tutor.words.text import Person, Span, Text

Facts = Mapping[str, object]
_LAST_WORD = re.compile(r"\b(\w+) $")
_CARD_FORMS = ("the", "any", "name", "either", "meld")


@dataclass(frozen=True)
class Voice:
    """`voice("rules.gap", cards=...)` is that entry of the catalogue, filled in."""

    language: str = ENGLISH
    rules: Rules = field(default_factory=Rules)
    ascii: bool = False
    suits: tuple[Suit, ...] = SUITS
    """What each suit written in a template stands for, when a step is dealt again in other suits."""
    terse: bool = False
    """Whether cards appear as chips instead of by name, where a sentence would not fit otherwise."""
    medium: Medium = TERMINAL

    @cached_property
    def names(self) -> CardNames:
        return CardNames(self.language, self.rules.deck, self.ascii)

    def under(self, rules: Rules) -> Voice:
        return replace(self, rules=rules)

    def __call__(self, key: str, /, **facts: object) -> Text:
        return self.fill(entry(self.language, key), facts)

    def plain(self, key: str, /, **facts: object) -> str:
        return str(self(key, **facts))

    def fill(self, template: str, facts: Facts | None = None) -> Text:
        return self._render(parse(template), facts or {})

    def chips(self, cards: Cards) -> Text:
        return Text.join(Text((Span(self.names.chip(card), "chip", card),)) for card in cards)

    def meld_chips(self, melds: Iterable[Cards]) -> Text:
        """Card by card, since "three 5s" would not tell two tables apart."""
        return Text.join(map(self.chips, melds), " / ")

    def _render(self, template: Template, facts: Facts) -> Text:
        spans: list[Span] = []
        for part in template:
            if isinstance(part, Slot):
                new = list(self._slot(part, facts).spans)
                if spans and new:
                    spans[-1], new[0] = self.contracted(spans[-1], new[0])
                spans += new
            elif part:
                spans.append(Span(part))
        return Text(tuple(spans))

    def contracted(self, before: Span, after: Span) -> tuple[Span, Span]:
        """Joins the two words that meet here, if the language does: "de el" becomes "del"."""
        contractions = own_section(self.language, "cards.contractions")
        second, space, rest = after.text.partition(" ")
        if not (contractions and space and (last := _LAST_WORD.search(before.text))):
            return before, after
        first = last[1]
        if not (joined := contractions.get(f"{first[0].lower()}{first[1:]} {second}")):
            return before, after
        if first[0].isupper():
            joined = joined.capitalize()
        return (
            replace(before, text=before.text[: last.start()] + joined[: len(first)]),
            replace(after, text=f"{joined[len(first) :]} {rest}"),
        )

    def _slot(self, slot: Slot, facts: Facts) -> Text:
        first, *rest = slot.words
        words = [first.lower(), *rest]
        try:
            text = self._branch(words, slot.branches, facts) if slot.branches else self._value(words, facts)
        except (KeyError, IndexError, ValueError) as error:
            if isinstance(error, UnreadableError) and error.problem == "bad-placeholder":
                raise
            raise UnreadableError("bad-placeholder", word=" ".join(slot.words)) from error
        return text.capitalised() if first[0].isupper() else text

    def _branch(self, words: list[str], branches: tuple[Template, ...], facts: Facts) -> Text:
        if words == ["b"]:
            return self._render(branches[0], facts).styled("strong")
        if words[0] in ("rank", "gender"):
            second = self.names.is_feminine(self._rank(words[1:], facts))
        else:
            fact = self._fact(words, facts)
            if isinstance(fact, Card):
                second = self.names.is_feminine(fact.rank)
            elif isinstance(fact, Person):
                second = fact.feminine
            elif isinstance(fact, tuple | list):
                second = len(fact) != 1
            elif isinstance(fact, int) and not isinstance(fact, bool):
                second = fact != 1
            else:
                second = not fact
        return self._render(branches[second], facts) if second < len(branches) else Text()

    def _value(self, words: list[str], facts: Facts) -> Text:
        names = self.names
        match words:
            case ["key", action] if action in KEYS and not self.medium.is_terminal:
                return self(f"ui.do.{action}").styled("strong")
            case ["key", action]:
                return Text((Span(self.key_name(KEYS[action]), "key", action=action),))
            case ["the", "rank", *rest]:
                rank = self._rank(rest, facts)
                return Text.of(f"{names.the(rank)} {names.rank(rank)}")
            case ["a", "rank", *rest]:
                rank = self._rank(rest, facts)
                return Text.of(f"{names.a(rank)} {names.rank(rank)}")
            case ["rank" | "ranks" | "index" as form, *rest] if rest:
                return Text.of(getattr(names, form)(self._rank(rest, facts)))
            case ["glyph", name] if not self.medium.is_terminal:
                suit = self._suit(name, facts)
                return Text((Span(names.suit(suit), "suit", Card.of(1, suit)),))
            case ["suit" | "glyph" as form, name]:
                return Text.of(getattr(names, form)(self._suit(name, facts)))
            case ["number", name]:
                return Text.of(names.number(int(str(self._fact([name], facts)))))
            case ["count", name]:
                return Text.of(str(len(self._cards([name], facts))))
            case [form, *rest] if rest and form in _CARD_FORMS:
                cards = self._cards(rest, facts)
                if self.terse:
                    return self._terse(cards, "or" if form in ("any", "either") else None)
                if form == "meld":
                    return Text.of(names.meld(cards))
                joiner = "or" if form in ("any", "either") else "and"
                return Text.of(names.cards(cards, joiner, article=form in ("the", "any")))
        fact = self._fact(words, facts)
        if isinstance(fact, Card | tuple | list):
            return self.chips(self._cards(words, facts))
        if isinstance(fact, Person):
            return Text.of(fact.name)
        return fact if isinstance(fact, Text) else Text.of(str(fact))

    def _terse(self, cards: Cards, joiner: str | None) -> Text:
        if joiner is None or len(cards) < 2:
            return self.chips(cards)
        word = entry(self.language, f"cards.{joiner}")
        return Text.join([self.chips(cards[:-1]), word, self.chips(cards[-1:])])

    def key_name(self, key: str) -> str:
        return entry(self.language, f"cards.keys.{key}") if len(key) > 1 else key

    def _fact(self, words: list[str], facts: Facts) -> object:
        name = " ".join(words)
        if name in facts:
            return facts[name]
        if name in (*SETTINGS, "goal"):
            return getattr(self.rules, name)
        derived = {
            "keys": self.medium.is_terminal,
            "french": self.rules.deck == "french",
            "three": self.rules.players == 3,
            "four": self.rules.players == 4,
            "crowd": self.rules.players > 2,
            "most_melded": self.rules.most_melded,
            "stock": 40 - self.rules.players * self.rules.deal,
        }
        if name in derived:
            return derived[name]
        cards = tuple(Card.of(card.rank, self.suits[card.suit]) for card in read_cards(name))
        return cards[0] if len(cards) == 1 else cards

    def _cards(self, words: list[str], facts: Facts) -> Cards:
        fact = self._fact(words, facts)
        cards = tuple(fact) if isinstance(fact, tuple | list) else (fact,)
        if not all(isinstance(card, Card) for card in cards):
            raise ValueError(fact)
        return cards

    def _rank(self, words: list[str], facts: Facts) -> int:
        fact = int(words[0]) if words[0].isdigit() else self._fact(words, facts)
        if isinstance(fact, tuple | list):
            fact = fact[0]
        if isinstance(fact, Card):
            return fact.rank
        if not isinstance(fact, int) or fact not in RANKS:
            raise ValueError(fact)
        return fact

    def _suit(self, name: str, facts: Facts) -> Suit:
        if name in ("o", "c", "e", "b"):
            return self.suits["oceb".index(name)]
        fact = self._fact([name], facts)
        return fact if isinstance(fact, Suit) else self._cards([name], facts)[0].suit
