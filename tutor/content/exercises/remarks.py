"""What an exercise has to say, as data. `tutor.words` makes the sentences."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tutor.content.languages import ENGLISH
from tutor.engine.cards import SOTA, Cards
from tutor.engine.faults import Fault
from tutor.engine.layouts import borrowed
from tutor.engine.melds import is_set, table_mask
from tutor.engine.moves import Give, Meld, Move
from tutor.engine.position import Position

if TYPE_CHECKING:
    from tutor.coach.advice import Assessment
    from tutor.coach.explanation import Explanation
    from tutor.coach.hints import Hint


@dataclass(frozen=True)
class Prose:
    """An author's own text, by language; under "" if it is one string for all."""

    texts: Mapping[str, str]
    declared: str = ""
    """The language of the one string, if its file declares it."""

    def _key_for(self, reader: str) -> str:
        return next((one for one in (reader, ENGLISH) if self.texts.get(one)), next(iter(self.texts)))

    def language_for(self, reader: str) -> str:
        """The language of the text that this reader gets. One that is undeclared counts as the reader's."""
        return self._key_for(reader) or self.declared or reader

    def pick(self, language: str) -> str:
        return self.texts[self._key_for(language)]


@dataclass(frozen=True)
class Note:
    """An entry of the catalogue, and the facts that fill it in."""

    key: str
    facts: Mapping[str, object] = field(default_factory=dict)


def note(key: str, /, **facts: object) -> Note:
    return Note(f"ask.{key}", facts)


@dataclass(frozen=True)
class Rival:
    """The learner's opponent 1, 2 or 3, as a fact in a note."""

    number: int = 1


@dataclass(frozen=True)
class Played:
    """A move by the learner (seat 0) or an opponent, to be told without reasons."""

    seat: int
    move: Move
    before: Position
    """The mover's own position."""


@dataclass(frozen=True)
class Reasoned:
    """The coach's own words: a verdict, the reason for a move just made, or this `step` of a hint."""

    thought: Assessment | Explanation | Hint
    step: int = 1


Remark = Note | Prose | Fault | Played | Reasoned


def why_a_meld(cards: Cards) -> Note:
    ranks = {card.rank for card in cards}
    kind = "set" if is_set(cards) else "bridge" if {7, SOTA} <= ranks else "run"
    return Note(
        f"rules.meld.{kind}",
        {"cards": tuple(sorted(cards)), "count": len(cards), "three_cards": len(cards) == 3},
    )


def why_legal(position: Position, move: Move) -> Note:
    verdict = position.judge(move)
    if not isinstance(move, Meld):
        kind = type(move).__name__.lower()
        return Note(f"rules.legal.{kind}", {"card": move.card if isinstance(move, Give) else position.middle})
    lent = borrowed(position.melds, move.melds)
    kind = "wins" if verdict.wins else "one-short" if verdict.one_short else "borrow" if lent else "meld"
    melded = (position.table_mask | table_mask(move.melds)).bit_count()
    return Note(f"rules.legal.{kind}", {"card": position.middle, "cards": lent, "count": melded})
