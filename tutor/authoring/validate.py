"""Checks lessons and puzzles under every rule set that they claim, and reports every fault."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel

from tutor.authoring.proving import TeachingError, overflows, prove, shown_feedback
from tutor.content.library import Entry, Library
from tutor.content.remarks import Prose
from tutor.content.schema import Lesson, Puzzle, Step
from tutor.content.task import Task, set_task
from tutor.content.yamlfile import FileFault
from tutor.engine.faults import ConquianError, Key, UnreadableError
from tutor.engine.rules import DECKS, PRESETS, Rules
from tutor.words import Voice, box
from tutor.words.catalogue import LANGUAGES

MOST_WORDS = 40
_LEEWAY = 1.15

TABLES = (*PRESETS.values(), Rules(players=3, deal=10, forcing=True))
"""The learners' rule sets that each step is proved under: the presets, and a table of three."""


@dataclass(frozen=True)
class Report:
    lessons: int
    puzzles: int
    faults: list[FileFault]

    @property
    def errors(self) -> int:
        return sum(not fault.warning for fault in self.faults)


def validate(library: Library, taught: Iterable[str] = (), tables: Sequence[Rules] = TABLES) -> Report:
    """`taught` are the skills that a learner has before the first of these lessons."""
    faults = list(library.faults)
    faults += _duplicates([(entry, entry.key, entry.item.id) for entry in library.lessons])
    faults += _duplicates([(entry, entry.key, entry.item.id) for entry in library.puzzles])
    skills = set(taught)
    for lesson in library.lessons:
        faults += _placed(lesson, _lesson_errors(lesson.item, skills, tables))
        faults += _duplicates([(lesson, ("steps", n), step.id) for n, step in enumerate(lesson.item.steps)])
        skills.update(lesson.item.teaches)
    for puzzle in library.puzzles:
        faults += _placed(puzzle, _puzzle_errors(puzzle.item, tables))
    faults.sort(key=lambda fault: (fault.path, fault.line, fault.column))
    return Report(len(library.lessons), len(library.puzzles), faults)


def _placed(entry: Entry[Any], errors: Iterable[ConquianError]) -> list[FileFault]:
    """One fault for each problem at each place, however many rule sets and languages show it."""
    faults: dict[object, FileFault] = {}
    for error in errors:
        fault = entry.document.fault(error, *entry.key, warning=isinstance(error, TeachingError))
        faults.setdefault((fault.line, fault.column, error.problem, error.key), fault)
    return list(faults.values())


def _duplicates(named: list[tuple[Entry[Any], Key, str]]) -> Iterator[FileFault]:
    first: dict[tuple[str, str], FileFault] = {}
    for entry, key, name in named:
        fault = entry.document.fault(UnreadableError("duplicate-id"), *key, "id")
        if (before := first.setdefault((entry.pack, name), fault)) is not fault:
            yield replace(
                fault, error=UnreadableError("duplicate-id", word=name, place=f"{before.path}:{before.line}")
            )


def _lesson_errors(lesson: Lesson, skills: set[str], tables: Sequence[Rules]) -> Iterator[ConquianError]:
    for number, skill in enumerate(lesson.needs):
        if skill not in skills:
            yield TeachingError("skill-not-taught", word=skill).at("needs", number)
    yield from _text_errors(lesson)
    for number, step in enumerate(lesson.steps):
        yield from (
            error.at("steps", number) for error in _step_errors(step, lesson.rules, lesson.id, tables)
        )


def _puzzle_errors(puzzle: Puzzle, tables: Sequence[Rules]) -> Iterator[ConquianError]:
    yield from _text_errors(puzzle)
    yield from _step_errors(puzzle, None, "", tables)


def _texts(value: object, *key: str | int) -> Iterator[tuple[Key, Prose]]:
    if isinstance(value, Prose):
        yield key, value
    elif isinstance(value, BaseModel):
        for name in value.model_fields_set:
            yield from _texts(getattr(value, name), *key, name)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _texts(item, *key, index)
    elif isinstance(value, Mapping):
        for name, item in value.items():
            yield from _texts(item, *key, str(name))


def _text_errors(item: Lesson | Puzzle) -> Iterator[ConquianError]:
    texts = list(_texts(item))
    # One language throughout is a choice; a mix is an oversight.
    languages = {language for _, prose in texts for language in prose.texts} - {""}
    for key, prose in texts:
        if "" not in prose.texts:
            for language in sorted(languages - set(prose.texts)):
                yield TeachingError("missing-translation", word=language).at(*key)
        for language, template in prose.texts.items():
            try:
                told = [str(Voice(language or "en", Rules(deck=deck)).fill(template)) for deck in DECKS]
            except ConquianError as error:
                yield error.at(*key, language)
                continue
            facts = {"word": language or key[-1]}
            if key == ("title",) and (count := max(map(box.cells, told))) > box.TITLE_WIDTH:
                yield TeachingError("title-too-long", **facts, count=count, most=box.TITLE_WIDTH).at(
                    *key, language
                )
            if (count := max(len(text.split()) for text in told)) > MOST_WORDS * _LEEWAY:
                yield TeachingError("too-wordy", **facts, count=count, most=MOST_WORDS).at(*key, language)


def _step_errors(step: Step, pinned: object, seed: str, tables: Sequence[Rules]) -> Iterator[ConquianError]:
    proved: list[Task] = []
    failures: list[tuple[Rules, ConquianError]] = []
    # A table's cards do not depend on its match settings.
    for learner in tables[:1] if isinstance(step.rules or pinned, str) else tables:
        try:
            task = set_task(step, learner, pinned, seed)
            if any(task.rules == other.rules for other in proved):
                continue
            errors = [*prove(task), *_fit_errors(task, learner)]
            proved.append(task)
        except ConquianError as error:
            errors = [error]
        failures += [(learner, error) for error in errors]
    for learner, failure in failures:
        if learner != tables[0]:
            failure.facts["under"] = learner
        own = step.by_deal.get(learner.deal)
        is_own = own and failure.key and failure.key[0] in own.model_fields_set
        yield failure.at("by_deal", str(learner.deal)) if is_own else failure
    shown = [feedback for task in proved for feedback in shown_feedback(task)]
    for number, feedback in enumerate(step.wrong):
        if proved and feedback not in shown:
            yield TeachingError("feedback-unused").at("wrong", number)


def _fit_errors(task: Task, learner: Rules) -> Iterator[ConquianError]:
    for language in LANGUAGES:
        for deck in DECKS:
            try:
                yield from overflows(
                    replace(task, rules=task.rules.changed(deck=deck)), Voice(language, learner)
                )
            except UnreadableError as error:
                # A bad placeholder is reported once, at its own text.
                if not error.problem.endswith("-placeholder"):
                    raise
