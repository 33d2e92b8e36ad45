"""Tells everything that a step can say, in each language and deck, and measures it against the box."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.authoring.checks.proof import TeachingError, chain, wrong_answers
from tutor.authoring.checks.texts import texts_in
from tutor.content.exercises.exercise import Answer, Exercise, Judgement
from tutor.content.exercises.remarks import Note, Prose
from tutor.content.exercises.task import Task, with_deck
from tutor.content.languages import LANGUAGES
from tutor.engine.errors import ConquianError, Key
from tutor.engine.faults import Fault
from tutor.engine.rules import DECKS
from tutor.words import Text, Voice
from tutor.words.catalogue import is_complete
from tutor.words.exercises import Asker
from tutor.words.wrap import (
    BOX_LINES,
    PROMPT_LINES,
    TALL_BOX_LINES,
    height,
)

Wrong = tuple[Answer, Judgement]
BoxText = tuple[Key, Sequence[Text], Sequence[Text], int]
"""The key at which a fault is reported, the paragraphs, the options, and the lines kept for the keys."""


def overflows(task: Task) -> Iterator[ConquianError]:
    """What does not fit at 80×24."""
    decked = [replace(task, rules=with_deck(task.rules, deck)) for deck in DECKS]
    askers = [Asker(Voice(language, one.rules), one) for language in _languages(task) for one in decked]
    for part in chain(task.exercise):
        wrongs = _distinct_wrong_answers(task, part[0])
        most = BOX_LINES if part[0].position else TALL_BOX_LINES
        for asker in askers:
            for key, paragraphs, options, spare in _pages(asker, *part, wrongs):
                if (count := height(paragraphs, options)) > most - spare:
                    facts = {"word": asker.learner.language, "count": count, "most": most - spare}
                    yield TeachingError("too-long", **facts).at(*key)


def _languages(task: Task) -> list[str]:
    """A language that is only partly translated is checked only in a step that is written in it."""
    return [
        language
        for language in LANGUAGES
        if is_complete(language) or any(language in prose.texts for _, prose in texts_in(task.step))
    ]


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


def _distinct_wrong_answers(task: Task, exercise: Exercise) -> list[Wrong]:
    """One wrong answer for each different thing that is said."""

    def reply(answer: Answer, judgement: Judgement) -> object:
        if feedback := task.feedback(exercise, answer, judgement):
            return id(feedback)
        if isinstance(answer, str):
            return answer
        return tuple(
            remark.rule if isinstance(remark, Fault) else remark.key if isinstance(remark, Note) else ""
            for remark in judgement.remarks
        )

    return list({reply(*wrong): wrong for wrong in wrong_answers(task, exercise)}.values())
