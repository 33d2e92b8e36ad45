"""Reads the single values of a lesson or puzzle file: texts, names, numbers and cards."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Annotated

from pydantic import (
    BeforeValidator,
    PlainValidator,
    ValidationInfo,
)

from tutor.content.exercises.remarks import Prose
from tutor.content.languages import LANGUAGES
from tutor.content.schema.written_moves import in_notation
from tutor.engine.errors import UnreadableError
from tutor.engine.fields import (
    brief,
    fold,
    read_flag,
    read_list,
    read_mapping,
    read_number,
    read_word,
    unknown,
    within,
)
from tutor.engine.notation import POSITION_KEYS, card_text, meld_texts
from tutor.engine.rules import read_rules

LONGEST_TEXT = 5000


def _string(value: object) -> str:
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if not isinstance(value, str):
        raise UnreadableError("not-a-string")
    if not value.strip():
        raise UnreadableError("needs-value")
    if len(value) > LONGEST_TEXT:
        raise UnreadableError("text-too-long", most=LONGEST_TEXT)
    return value.strip()


def _paragraphs(value: object) -> str:
    """An author's line breaks are only layout; a blank line starts a paragraph."""
    return "\n\n".join(" ".join(part.split()) for part in re.split(r"\n\s*\n", _string(value)))


def _prose(value: object, info: ValidationInfo) -> Prose:
    """The context is the `language` of the file, if it declares one."""
    if isinstance(value, Prose):
        return value
    if not isinstance(value, Mapping) or not value:
        return Prose({"": _paragraphs(value)}, info.context or "")
    if stranger := next((key for key in value if key not in LANGUAGES), None):
        *others, last = (f"`{language}`" for language in LANGUAGES)
        word = brief(stranger).replace("_", " ")
        raise UnreadableError("not-a-language", word=word, others=", ".join(others), last=last).at(stranger)
    texts = {}
    for language, text in read_mapping(value, LANGUAGES).items():
        with within(language):
            texts[language] = _paragraphs(text)
    return Prose(texts)


def _name(value: object) -> str:
    name = fold(_string(value))
    if not re.fullmatch(r"[a-z0-9][a-z0-9_.-]{0,63}", name):
        raise UnreadableError("bad-id", word=brief(value))
    return name


def read_language(value: object) -> str:
    return read_word(value, [code.replace("_", "-") for code in LANGUAGES]).replace("-", "_")


def _position_key(key: str) -> str:
    if key not in POSITION_KEYS:
        raise unknown("unknown-key", key, POSITION_KEYS)
    return key


def _rules(value: object) -> object:
    read_rules(value)
    return value


def one_of(*known: str) -> BeforeValidator:
    return BeforeValidator(lambda value: read_word(value, known))


def at_most(most: int) -> BeforeValidator:
    def read(value: object) -> list[object]:
        if len(items := read_list(value)) > most:
            raise UnreadableError("too-many-items", most=most)
        return items

    return BeforeValidator(read)


def between(low: int, high: int) -> BeforeValidator:
    return BeforeValidator(lambda value: read_number(value, low, high))


def moved_by(seat: str) -> BeforeValidator:
    return BeforeValidator(lambda value: in_notation(_string(value), seat))


def bare(key: str) -> BeforeValidator:
    """Takes a text that stands alone as the value of this key."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) and value else value)


def _read_by(reader: Callable[[object], object], written: object) -> PlainValidator:
    return PlainValidator(reader, json_schema_input_type=written)


Many = BeforeValidator(read_list)
Wording = Annotated[Prose, PlainValidator(_prose, json_schema_input_type=str | dict[str, str])]
Language = Annotated[str, BeforeValidator(read_language)]
PositionKey = Annotated[str, BeforeValidator(_position_key)]
Name = Annotated[str, BeforeValidator(_name)]
OneString = Annotated[str, BeforeValidator(_string)]
Flag = Annotated[bool, BeforeValidator(read_flag)]
CardList = Annotated[str, _read_by(card_text, str | list[str])]
MoveText = Annotated[str, moved_by("you")]
AnswerText = Annotated[str, _read_by(lambda value: in_notation(card_text(value)), str | list[str])]
Groups = Annotated[list[str], _read_by(meld_texts, str | list[str | list[str]])]
RuleSet = Annotated[object, _read_by(_rules, str | dict[str, object])]
