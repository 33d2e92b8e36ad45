"""Tells everything that a step can say, in each language and deck, and measures it against the box."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from tutor.authoring.checks.proof import TeachingError, chain, wrong_answers
from tutor.authoring.checks.texts import texts_in
from tutor.content.exercises.exercise import Answer, Exercise, Judgement
from tutor.content.exercises.remarks import Note, Prose, Remark
from tutor.content.exercises.suit_swap import Suits
from tutor.content.exercises.task import Task, with_deck
from tutor.content.languages import LANGUAGES
from tutor.engine.faults import ConquianError, Fault, Key
from tutor.engine.rules import DECKS, Rules
from tutor.words import Text, Voice
from tutor.words.catalogue import entry, is_complete
from tutor.words.exercises import Asker, tell_remark
from tutor.words.text import Span
from tutor.words.wrap import (
    BOX_LINES,
    BOX_WIDTH,
    OPTION_INDENT,
    PROMPT_LINES,
    TALL_BOX_LINES,
    cells,
    height,
    wrap,
)

Wrong = tuple[Answer, Judgement]
BoxText = tuple[Key, Sequence[Text], Sequence[Text], int]
"""The key to blame, the paragraphs, the options, and the lines kept for the keys."""


class _Rehearsal(Asker):
    """Remembers its words, since most come again under every rule set and in many steps."""

    @cached_property
    def voice(self) -> Voice:
        return _voice(self.learner.language, self.task.rules, self.task.suits)

    def tell(self, *remarks: Remark | None) -> Text:
        told = [self._tell(remark) for remark in remarks if remark]
        return told[0] if len(told) == 1 else Text.join(told)

    def _tell(self, remark: Remark) -> Text:
        if isinstance(remark, Note) and not remark.facts:
            return _filled(self.voice, entry(self.voice.language, remark.key))
        return tell_remark(self.voice, remark)


@lru_cache(maxsize=256)
def _voice(language: str, rules: Rules, suits: Suits) -> Voice:
    return Voice(language, rules, suits=suits)


@lru_cache(maxsize=4096)
def _filled(voice: Voice, template: str) -> Text:
    return voice.fill(template)


def overflows(task: Task) -> Iterator[ConquianError]:
    """What does not fit at 80×24."""
    decked = [replace(task, rules=with_deck(task.rules, deck)) for deck in DECKS]
    askers = [
        _Rehearsal(_voice(language, one.rules, one.suits), one)
        for language in _languages(task)
        for one in decked
    ]
    for part in chain(task.exercise):
        wrongs = _varied(task, part[0])
        most = BOX_LINES if part[0].position else TALL_BOX_LINES
        for asker in askers:
            for key, paragraphs, options, spare in _pages(asker, *part, wrongs):
                if (count := _height(paragraphs, options, most - spare)) > most - spare:
                    facts = {"word": asker.learner.language, "count": count, "most": most - spare}
                    yield TeachingError("too-long", **facts).at(*key)


def _languages(task: Task) -> list[str]:
    """An author answers for an incomplete language only in a step that is written in it."""
    return [
        language
        for language in LANGUAGES
        if is_complete(language) or any(language in prose.texts for _, prose in texts_in(task.step))
    ]


def _height(paragraphs: Sequence[Text], options: Sequence[Text], room: int) -> int:
    """Exact only past the room. Wrapping is slow, and a cached bound nearly always shows that a page fits."""
    bound = sum(_most_lines(text, BOX_WIDTH) + 1 for text in paragraphs if text) - (not options)
    bound += sum(_most_lines(text, BOX_WIDTH - OPTION_INDENT) for text in options)
    return bound if bound <= room else height(paragraphs, options)


def _most_lines(text: Text, width: int) -> int:
    padded = "".join([f"_{span.text}_" if span.role == "chip" else span.text for span in text.spans])
    return _lines(padded, width)


@lru_cache(maxsize=4096)
def _lines(text: str, width: int) -> int:
    sizes = [len(word) for word in text.split(" ")]
    if max(sizes) > width or "\n" in text or cells(text) != len(text):
        return len(wrap(Text((Span(text),)), width))
    lines, used = 1, -1
    for size in sizes:
        lines, used = (lines + 1, size) if used + 1 + size > width else (lines, used + 1 + size)
    return lines


def _pages(
    asker: Asker, exercise: Exercise, answer: Answer, judgement: Judgement, wrongs: Sequence[Wrong]
) -> Iterator[BoxText]:
    task, step = asker.task, asker.task.step
    prompt = PROMPT_LINES if exercise.answered_by in ("move", "grid") else 0
    question, options = asker.question(exercise), asker.options(exercise)
    line = exercise.script_line
    opening = ("say" if step.say else "question",) if line is None else ("script", line, "say")
    yield opening, [*asker.lead(exercise), question], options, prompt
    for number, hint in enumerate(step.hints if exercise is task.exercise else ()):
        yield ("hints", number), [asker.tell(hint), question], options, prompt
    for clue in exercise.clues():
        yield ("question",), [asker.tell(clue.remark), question], options, prompt
    if judgement.then is None:
        key = _option_key(task, judgement) or ("after",)
        yield key, asker.verdict(exercise, answer, judgement), (), 1
    for wrong in wrongs:
        feedback = task.feedback(exercise, *wrong)
        key = ("wrong", step.wrong.index(feedback), "say") if feedback else _option_key(task, wrong[1])
        yield key, [*asker.verdict(exercise, *wrong), question if prompt else Text()], (), prompt or 1


def _option_key(task: Task, judgement: Judgement) -> Key:
    said = [remark for remark in judgement.remarks if isinstance(remark, Prose)]
    return next((("options", n, "say") for n, one in enumerate(task.step.options) if one.say in said), ())


def _varied(task: Task, exercise: Exercise) -> list[Wrong]:
    """One wrong answer for each different thing that is said."""

    def gist(answer: Answer, judgement: Judgement) -> object:
        if feedback := task.feedback(exercise, answer, judgement):
            return id(feedback)
        if isinstance(answer, str):
            return answer
        return tuple(
            remark.rule if isinstance(remark, Fault) else remark.key if isinstance(remark, Note) else ""
            for remark in judgement.remarks
        )

    return list({gist(*wrong): wrong for wrong in wrong_answers(task, exercise)}.values())
