"""Turns lessons and puzzles into a worksheet's problems, and lists the steps that cannot be printed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from tutor.activities.core.views import Felt
from tutor.activities.lessons.drill import Drill
from tutor.activities.lessons.drill_view import DrillView
from tutor.activities.packs.tasks import with_banner_for
from tutor.authoring.own_table import at_own_table
from tutor.authoring.playable import open_task
from tutor.content.exercises.exercise import GO_ON, Exercise, position_after
from tutor.content.exercises.task import Task, with_deck
from tutor.content.packs.library import Entry
from tutor.content.schema.lesson_file import Lesson, Step
from tutor.engine.errors import ConquianError
from tutor.engine.moves import Meld
from tutor.engine.position import Source
from tutor.engine.rules import Rules
from tutor.paper.answer_key import answers_to, reasons_for
from tutor.words import Text, Voice
from tutor.words.exercises import Asker, tell_remark
from tutor.words.text import Span

Blank = Literal["nothing", "options", "ruling", "move", "first-move", "discard", "give", "grid"]
"""The room that is left for an answer."""


@dataclass(frozen=True)
class Problem:
    """A question, or with no number something to read."""

    voice: Voice
    felt: Felt
    lead: list[Text]
    blank: Blank = "nothing"
    number: int = 0
    title: Text = field(default_factory=Text)
    banner: Text = field(default_factory=Text)
    question: Text = field(default_factory=Text)
    options: tuple[Text, ...] = ()
    answers: tuple[Text, ...] = ()
    why: tuple[Text, ...] = ()


@dataclass
class Worksheet:
    title: Text
    voice: Voice
    parts: list[Text | Problem] = field(default_factory=list)
    """A text is a heading."""
    left_out: list[Text] = field(default_factory=list)

    @property
    def questions(self) -> list[Problem]:
        return [part for part in self.parts if isinstance(part, Problem) and part.number]


def worksheet_of(
    title: Text, entries: list[Entry[Any]], voice: Voice, pack_rules: Mapping[str, Rules] | None = None
) -> Worksheet:
    """An entry of a pack in `pack_rules` is set by those, whatever the sheet's are."""
    sheet, last = Worksheet(title, voice), Text()
    # Neither a lesson alone nor puzzles alone need a heading under the title.
    has_headings = len(entries) > 1 and any(isinstance(entry.item, Lesson) for entry in entries)
    for entry in entries:
        item = entry.item
        lesson = item if isinstance(item, Lesson) else None
        heading = tell_remark(voice, lesson.title) if lesson else voice("ui.home.puzzles")
        rules = with_deck((pack_rules or {}).get(entry.pack, voice.rules), voice.rules.deck)
        for step in lesson.steps_for(rules) if lesson else [item]:
            problem = _problem(step, lesson, rules, voice, len(sheet.questions) + 1)
            if isinstance(problem, str):
                name = f"{lesson.id}/{step.id}" if lesson else step.id
                sheet.left_out.append(voice(f"worksheet.left-out.{problem}", name=name))
                continue
            if heading != last and has_headings:
                sheet.parts.append(last := heading)
            sheet.parts.append(problem)
    return sheet


def _problem(step: Step, lesson: Lesson | None, rules: Rules, voice: Voice, number: int) -> Problem | str:
    """The problem, or else the reason why the step is left out."""
    if step.picture:
        return "picture"
    try:
        lesson_rules, seed = (lesson.rules, lesson.id) if lesson else (None, "")
        task = at_own_table(open_task(step, rules, lesson_rules, seed, patient=False), step, rules, 0)
        task = with_banner_for(task, rules, voice.rules)
        if not task.exercise.graded:
            return "played" if step.ask else _reading(task, voice)
        return _question(task, voice, number)
    except ConquianError:
        return "faulty"


def _felt(task: Task, voice: Voice) -> Felt:
    """As the screen lays it out, so that paper shows all that the answer turns on."""
    felt = DrillView(Drill(task, voice, lambda *_: None), "puzzle").scene().felt
    exercise = task.exercise
    if exercise.laid and exercise.position and felt.me:
        after = position_after(exercise.position, Meld(exercise.laid))
        me = replace(felt.me, hand=after.hand, melds=after.melds)
        caption = (voice("worksheet.laid", card=exercise.position.middle),)
        return replace(felt, me=me, middle=None, caption=caption, shelf=None)
    return felt


def _reading(task: Task, voice: Voice) -> Problem:
    asker, exercise = Asker(voice, task), task.exercise
    closing = asker.verdict(exercise, GO_ON, exercise.judge(GO_ON))
    lead = list(map(without_keys, (*asker.lead(exercise), *closing)))
    return Problem(asker.voice, _felt(task, asker.voice), lead, banner=asker.banner())


def _question(task: Task, voice: Voice, number: int) -> Problem:
    asker, exercise = Asker(voice, task), task.exercise
    answers = answers_to(asker)
    told = " ".join(map(str, answers))
    return Problem(
        asker.voice,
        _felt(task, asker.voice),
        list(map(without_keys, asker.lead(exercise))),
        _blank(exercise),
        number,
        asker.tell(getattr(task.step, "title", None)),
        asker.banner(),
        without_keys(asker.question(exercise)),
        tuple(asker.options(exercise)),
        tuple(answers),
        tuple(without_keys(text) for text in reasons_for(asker) if str(text) not in told),
    )


def _blank(exercise: Exercise) -> Blank:
    if exercise.answered_by == "option":
        return "ruling" if exercise.answered_in_parts else "options"
    if exercise.answered_by == "grid":
        return "grid"
    if exercise.position and exercise.position.source is Source.CAMBIO:
        return "give"
    return "first-move" if exercise.round else "discard" if exercise.laid else "move"


def without_keys(text: Text) -> Text:
    """Less each sentence that tells which key to press."""
    kept = (one for one in _sentences(text) if all(span.role != "key" for span in one))
    return Text(tuple(span for sentence in kept for span in sentence))


def _sentences(text: Text) -> Iterator[list[Span]]:
    sentence: list[Span] = []
    for span in text.spans:
        for piece in re.split(r"(?<=[.!?]\s)", span.text):
            sentence.append(replace(span, text=piece))
            if re.search(r"[.!?]\s$", piece):
                yield sentence
                sentence = []
    yield sentence
