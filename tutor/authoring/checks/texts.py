"""Checks an author's texts by themselves: placeholders, translations and length."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from pydantic import BaseModel

from tutor.authoring.checks.proof import TeachingError
from tutor.content.exercises.kinds.choice import bare_words
from tutor.content.exercises.remarks import Prose
from tutor.content.exercises.task import Task
from tutor.content.languages import ENGLISH, LANGUAGES
from tutor.content.schema.lesson_file import Lesson, Puzzle
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import Card, Cards
from tutor.engine.errors import ConquianError, Key, UnreadableError
from tutor.engine.fields import brief, fold, unknown
from tutor.engine.rules import SETTINGS, Rules
from tutor.words import Voice
from tutor.words.catalogue import is_complete
from tutor.words.exercises import Asker
from tutor.words.template import Slot, Template, parse
from tutor.words.wrap import TITLE_WIDTH, cells

MOST_WORDS = 40
_LEEWAY = 1.15
_UNLIKE = (
    Rules(),
    Rules(deal=8, players=3, cambio=False, forcing=True, longest_run=8, rounds=99, deck="french"),
)
"""Two rule sets so unlike that a placeholder which both can fill works under any."""
_FORMS = ("the", "name", "any", "meld", "rank", "ranks", "index", "suit", "glyph", "key")
_PLACEHOLDERS = (*_FORMS, *SETTINGS, "goal", "stock", "french", "three")
_RANK = r"(?:1[012]|[1-7]|as|ace|sota|jota|jack|caballo|reina|queen|rey|king)"
_SUIT = r"(?:oros|copas|espadas|bastos|diamonds|hearts|spades|clubs|diamantes|corazones|picas|treboles)"
_RANKS = rf"(?:{_RANK}(?:-|, | and | y )(?:the |el |la )?){{0,9}}{_RANK}"
_SPELT_OUT = re.compile(rf"\b(?:(?:1[012]|[1-7])[oceb]|{_RANKS} (?:de|of) {_SUIT})\b")


def texts_in(value: object, *key: str | int) -> Iterator[tuple[Key, Prose]]:
    if isinstance(value, Prose):
        yield key, value
    elif isinstance(value, BaseModel):
        for name in sorted(value.model_fields_set):
            yield from texts_in(getattr(value, name), *key, name)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from texts_in(item, *key, index)
    elif isinstance(value, Mapping):
        for name, item in value.items():
            yield from texts_in(item, *key, str(name))


def _parts(template: Template) -> Iterator[str | Slot]:
    """Every part, in whichever branch it stands."""
    for part in template:
        yield part
        for branch in part.branches if isinstance(part, Slot) else ():
            yield from _parts(branch)


def _plain(template: str) -> str:
    """What is left of a text without its placeholders."""
    return " · ".join(part for part in _parts(parse(template)) if isinstance(part, str))


@lru_cache(maxsize=4096)
def _can_fill(words: tuple[str, ...], has_branches: bool) -> bool:
    try:
        for rules in _UNLIKE:
            Voice(rules=rules).fill(f"<{' '.join(words)}{': |' * has_branches}>")
    except ConquianError:
        return False
    return True


def _placeholder_errors(template: str) -> Iterator[ConquianError]:
    try:
        slots = [part for part in _parts(parse(template)) if isinstance(part, Slot)]
    except ConquianError as error:
        yield error
        return
    for slot in slots:
        if not _can_fill(slot.words, bool(slot.branches)):
            first, *rest = slot.words
            near = unknown("", first, _PLACEHOLDERS).facts["near"]
            meant = (str(near), *rest)
            advice = {"near": " ".join(meant)} if near and _can_fill(meant, bool(slot.branches)) else {}
            yield UnreadableError("bad-placeholder", word=brief(" ".join(slot.words)), **advice)


def placeholder_errors(part: BaseModel) -> Iterator[ConquianError]:
    for key, prose in texts_in(part):
        for language, template in prose.texts.items():
            yield from (error.at(*key, language) for error in _placeholder_errors(template))


def equal_options(task: Task) -> Iterator[ConquianError]:
    """Options that read the same once their placeholders are filled in, in any language."""
    for language in LANGUAGES if task.step.options else ():
        asker = Asker(Voice(language), task)
        told = [bare_words(str(asker.tell(option.text))) for option in task.step.options]
        for number, words in enumerate(told):
            if words in told[:number]:
                yield UnreadableError("equal-options", first=told.index(words) + 1).at("options", number)


def spelt_out(template: str) -> list[str]:
    """The cards that a text names without a placeholder."""
    return _SPELT_OUT.findall(fold(_plain(template)))


def cards_named(template: str) -> set[Card]:
    if any(_placeholder_errors(template)):
        return set()
    named = spelt_out(template)
    for slot in _parts(parse(template)):
        if isinstance(slot, Slot) and not slot.branches:
            first, *rest = slot.words
            named.append(" ".join(rest if first.lower() in ("name", "any", "either", "meld") else slot.words))
    return {card for text in named for card in _cards_in(text)}


def _cards_in(text: str) -> Cards:
    with suppress(UnreadableError):
        return read_cards(text)
    return ()


def wording_warnings(item: Lesson | Puzzle) -> Iterator[ConquianError]:
    texts = list(texts_in(item))
    # One language throughout is a choice; a mix is an oversight, unless a language is incomplete.
    languages = {one for _, prose in texts for one in prose.texts if one and is_complete(one)}
    for key, prose in texts:
        if "" not in prose.texts:
            for language in sorted(languages - set(prose.texts)):
                yield TeachingError("missing-translation", word=language).at(*key)
        for language, template in prose.texts.items():
            if any(_placeholder_errors(template)):
                continue
            # An option may be a quotation, as in a question about a word.
            if not language and len(languages) > 1 and key[-1] != "text" and _needs_translation(template):
                yield TeachingError("one-language").at(*key)
            if named := spelt_out(template):
                yield TeachingError("card-spelt-out", word=named[0], written=_written(named[0])).at(
                    *key, language
                )
            yield from (error.at(*key, language) for error in _length_warnings(template, language, key))


def _needs_translation(template: str) -> bool:
    """Names, dates and cards read the same in every language."""
    words = re.findall(r"[^\W\d]{2,}", _plain(template))
    return len(words) > 1 and any(map(str.islower, words))


def _written(text: str) -> str:
    return " ".join(map(str, _cards_in(text))) or "7o"


def _length_warnings(template: str, language: str, key: Key) -> Iterator[ConquianError]:
    told = [str(Voice(language or ENGLISH, rules).fill(template)) for rules in _UNLIKE]
    if key == ("title",) and (count := max(map(cells, told))) > TITLE_WIDTH:
        yield TeachingError("title-too-long", count=count, most=TITLE_WIDTH)
    if (count := max(len(text.split()) for text in told)) > MOST_WORDS * _LEEWAY:
        yield TeachingError("too-wordy", count=count, most=MOST_WORDS)
