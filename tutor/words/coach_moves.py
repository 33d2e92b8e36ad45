"""Names the coach's moves, and the people and cards in them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from tutor.coach.counts.count import Row
from tutor.coach.facts import let_go
from tutor.engine.cards import Cards, cards_in, mask_of
from tutor.engine.melds import is_set
from tutor.engine.moves import Force, Give, Meld, Spread
from tutor.words.text import People, Person, Text
from tutor.words.voice import Voice

MOST_NAMED = 2
"""A longer list of cards is drawn as chips."""

Form = Literal["to", "if"]
"""How a move stands in a sentence: after "it is best to", or as something supposed."""


@cache
def _pronouns(language: str, form: str) -> dict[str, Text]:
    return {word: Voice(language)(f"coach.person.{form}.{word}") for word in ("he", "him", "his", "self")}


def _form_of(person: Person | None) -> str:
    return "you" if person is None else "she" if person.feminine else "he"


@dataclass(frozen=True)
class Phrasing:
    """Fills in the coach's sentences about one mover, who is the first of `people`."""

    voice: Voice
    people: People
    is_speaking: bool = False
    """Whether the mover says them, in the first person."""

    def __call__(self, key: str, opponent: int | None = None, /, **facts: object) -> Text:
        who, other, language = self.people[0], self.people[opponent or 1], self.voice.language
        theirs = _pronouns(language, _form_of(other))
        cast: dict[str, object] = {
            **_pronouns(language, "i" if self.is_speaking else _form_of(who)),
            **{f"other-{word}": text for word, text in theirs.items()},
            **{"who": who, "you": who is None, "i": self.is_speaking},
            **{"other": other, "me": other is None, "rival": other or theirs["he"]},
            "third": who is not None and not self.is_speaking,
        }
        return self.voice(f"coach.{key}", **(cast | facts))

    def cards(self, cards: Cards, form: Literal["the", "any"] = "the") -> Text:
        return replace(self.voice, terse=len(cards) > MOST_NAMED).fill(f"<{form} cards>", {"cards": cards})

    def meld(self, cards: Cards, form: Literal["meld", "owned"] = "meld") -> Text:
        """A meld's name; the `owned` form follows a possessive."""
        kind = "run" if not is_set(cards) else "three" if len(cards) == 3 else "four"
        return self(f"{form}.{kind}", meld=cards)

    def melds(self, melds: Sequence[Cards]) -> Text:
        return self.meld(melds[0]) if len(melds) == 1 else self.voice.meld_chips(melds)

    def move(self, row: Row, beside: Row | None = None) -> Text:
        """A move after "it is best to", by what sets it apart from the one `beside`."""
        return self._named("to", row, beside)

    def supposing(self, row: Row, beside: Row | None = None) -> Text:
        return self("move.supposed", move=self._named("if", row, beside))

    def supposing_played(self) -> Text:
        return self("move.supposed-played", move=self("move.if.played"))

    def _named(self, form: Form, row: Row, beside: Row | None) -> Text:
        move, key = row.move, f"move.{form}"
        if isinstance(move, Give):
            return self(f"{key}.give", card=move.card)
        if isinstance(move, Force):
            return self(f"{key}.force", move.opponent, card=row.position.middle)
        if isinstance(move, Spread):
            return self(f"{key}.spread", melds=self.melds(move.melds))
        if not isinstance(move, Meld):
            return self(f"{key}.pass")
        is_twin = beside is not None and beside.holding == row.holding
        last = "force-discard" if move.force else "unforced" if is_twin else "discard"
        ending = self(f"{key}.{last}", move.force, card=move.discard) if move.discard else Text()
        if beside and beside.holding.table == row.holding.table and ending:
            return ending
        melding = self._melding(form, row, beside)
        is_same_end = beside and (let_go(beside.move), beside.forces) == (move.discard, row.forces)
        return melding if is_same_end or not ending else self("both", first=melding, last=ending)

    def _melding(self, form: Form, row: Row, beside: Row | None) -> Text:
        assert isinstance(row.move, Meld)
        melds, table, position = row.move.melds, row.holding.table, row.position
        if beside and not isinstance(beside.move, Meld) and form == "if":
            return self("move.if.unnamed")
        other = beside.holding.table if beside and isinstance(beside.move, Meld) else 0
        more = [meld for meld in melds if not mask_of(meld) & other]
        if other and mask_of(card for meld in more for card in meld) == table ^ other:
            return self(f"move.{form}.also", melds=self.melds(more))
        is_added = not table & position.hand_mask
        named = self.cards(cards_in(table & ~position.table_mask)) if is_added else self.melds(melds)
        return self(f"move.{form}.{'only' if table & other == table else 'meld'}", melds=named)
