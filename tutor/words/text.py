"""Text with a little meaning attached, for a front end to style. It is never parsed again."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tutor.engine.cards import Card


@dataclass(frozen=True)
class Span:
    text: str
    role: Literal["plain", "strong", "key", "chip", "suit", "faint"] = "plain"
    card: Card | None = None
    """For a chip: the card that it stands for. For a suit's sign: any of that suit."""
    action: str = ""
    """For a key: its entry in `KEYS`."""


@dataclass(frozen=True)
class Text:
    spans: tuple[Span, ...] = ()

    @staticmethod
    def of(value: Text | str) -> Text:
        return value if isinstance(value, Text) else Text((Span(value),) if value else ())

    @staticmethod
    def join(parts: Iterable[Text | str], between: str = " ") -> Text:
        """The parts that are not empty, with `between` between them."""
        spans: list[Span] = []
        for part in filter(None, parts):
            spans += [Span(between)] if spans and between else []
            spans += Text.of(part).spans
        return Text(tuple(spans))

    def __str__(self) -> str:
        return "".join(span.text for span in self.spans)

    def __bool__(self) -> bool:
        return any(span.text for span in self.spans)

    def __add__(self, other: Text | str) -> Text:
        return Text(self.spans + Text.of(other).spans)

    def styled(self, role: Literal["strong", "faint"]) -> Text:
        return Text(tuple(replace(span, role=role) if span.role == "plain" else span for span in self.spans))

    def unstyled(self) -> Text:
        return Text(
            tuple(replace(span, role="plain") if span.role == "strong" else span for span in self.spans)
        )

    def capitalised(self) -> Text:
        if not self.spans or self.spans[0].card:
            return self
        first = self.spans[0]
        return Text((replace(first, text=first.text[:1].upper() + first.text[1:]), *self.spans[1:]))


@dataclass(frozen=True)
class Person:
    """Someone whom a sentence names; Spanish and the pronouns need the gender."""

    name: str
    feminine: bool = False


ROSA, MATEO, LUPE = Person("Rosa", feminine=True), Person("Mateo"), Person("Lupe", feminine=True)
COMPUTER_PLAYERS = (ROSA, MATEO, LUPE)

People = Sequence[Person | None]
"""The mover, then the mover's opponents in order. None is the learner."""


def learner_and_computers(players: int) -> People:
    return (None, *COMPUTER_PLAYERS)[:players]
