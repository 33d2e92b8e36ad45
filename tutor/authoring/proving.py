"""Proves one step under one rule set: it can be solved, it can be failed, and its words fit the box."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tutor.content.exercise import CANNOT, Answer, Exercise, Judgement
from tutor.content.kinds.choosing import Best
from tutor.content.kinds.judging import IsLegal
from tutor.content.kinds.scripted import PlayOn
from tutor.content.schema import Feedback
from tutor.content.task import Task
from tutor.engine.cards import write_cards
from tutor.engine.faults import ConquianError, Fault, ImpossibleError
from tutor.engine.fields import fold, within
from tutor.engine.moves import Move
from tutor.words import Text, Voice, box
from tutor.words.asking import Asker


class TeachingError(ConquianError):
    """A fault of teaching. It is reported as a warning, and never stops a file from loading."""


def write_answer(answer: Answer) -> str:
    return write_cards(sorted(answer)) or "none" if isinstance(answer, frozenset) else str(answer)


def chain(exercise: Exercise | None) -> Iterator[tuple[Exercise, Answer, Judgement]]:
    """Each part of an exercise along its first accepted answers."""
    while exercise is not None and not isinstance(exercise, PlayOn):
        if not exercise.accepted:
            raise ImpossibleError("no-solution")
        answer = exercise.accepted[0]
        judgement = exercise.judge(answer)
        yield exercise, answer, judgement
        exercise = judgement.then


def prove(task: Task) -> Iterator[ConquianError]:
    """Raises for a step that cannot be played, and yields its other faults."""
    exercise = task.exercise
    parts = list(chain(exercise))
    if (expect := task.step.expect) is not None and not _is_expected(task, expect):
        answer = parts[-1][1] if isinstance(exercise, IsLegal) else parts[0][1]
        yield ImpossibleError("expect-differs", word=expect, answer=write_answer(answer)).at("expect")
    # Where it cannot be done, any attempt is a wrong answer.
    if (
        exercise.graded
        and CANNOT not in exercise.accepted
        and len(exercise.accepted) == len(exercise.candidates())
    ):
        yield TeachingError("no-wrong-answer")
    elif isinstance(exercise, Best) and not exercise.is_clear():
        yield TeachingError("not-clear")


def _is_expected(task: Task, expect: str) -> bool:
    exercise, word = task.exercise, fold(expect)
    if isinstance(exercise, IsLegal):
        names = {exercise.truth(), "yes" if exercise.truth() in ("legal", "wins") else "no"}
        names |= {exercise.verdict.fault.rule} if exercise.verdict.fault else {"legal"}
        names |= {"one-short"} if exercise.verdict.one_short else set()
        return {"true": "yes", "si": "yes", "false": "no"}.get(word, word) in names
    if exercise.may_be_impossible and word in ("yes", "true", "si", "no", "false"):
        return (CANNOT in exercise.accepted) == (word in ("no", "false"))
    with within("expect"):
        return any(task.is_named(expect, answer) for answer in exercise.accepted)


def wrong_answers(task: Task, exercise: Exercise) -> list[tuple[Answer, Judgement]]:
    """The wrong candidates, and the wrong moves that the author foresaw."""
    answers = [answer for answer in exercise.candidates() if answer not in exercise.accepted]
    for number, feedback in enumerate(task.step.wrong if exercise is task.exercise else ()):
        with within("wrong", number):
            if feedback.move and exercise.answered_by == "move" and exercise.position:
                answers.append(task.statement.whole_move(feedback.move, exercise.position))
            elif feedback.answer and exercise.answered_by == "grid":
                answers.append(frozenset(task.statement.cards(feedback.answer.removeprefix("none"))))
    judged = ((answer, exercise.judge(answer)) for answer in answers)
    return [(answer, judgement) for answer, judgement in judged if not judgement.right]


def shown_feedback(task: Task) -> list[Feedback]:
    """The author's feedback that some wrong answer would bring up."""
    parts = [exercise for exercise, _, _ in chain(task.exercise)] if task.step.wrong else []
    found = [task.feedback(exercise, *wrong) for exercise in parts for wrong in wrong_answers(task, exercise)]
    # Arranging by hand can break nearly any rule.
    by_hand = task.exercise.answered_by == "move"
    found += [feedback for feedback in task.step.wrong if by_hand and feedback.rule and not feedback.move]
    return [feedback for feedback in found if feedback]


def overflows(task: Task, voice: Voice) -> Iterator[ConquianError]:
    """Tells everything that the step can say, and yields what does not fit at 80×24."""
    asker = Asker(voice, task)
    for exercise, answer, judgement in chain(task.exercise):
        most = box.BOX_LINES if exercise.position else box.TALL_BOX_LINES
        prompt = box.PROMPT_LINES if exercise.answered_by in ("move", "grid") else 0
        question, options = asker.question(exercise), asker.options(exercise)
        pages: list[tuple[str, Sequence[Text], Sequence[Text], int]] = [
            ("say", [*asker.lead(exercise), question], options, prompt)
        ]
        hints = [asker.tell(hint) for hint in (*task.step.hints, *(clue.remark for clue in exercise.clues()))]
        pages += [("hints", [hint, question], options, prompt) for hint in hints]
        if judgement.then is None:
            pages.append(("after", asker.verdict(exercise, answer, judgement), (), 1))
        for wrong in _varied(task, exercise):
            pages.append(
                ("wrong", [*asker.verdict(exercise, *wrong), question if prompt else Text()], (), prompt or 1)
            )
        for key, paragraphs, listed, spare in pages:
            if (count := box.height(paragraphs, listed)) > most - spare:
                yield TeachingError("too-long", word=voice.language, count=count, most=most - spare).at(key)


def _varied(task: Task, exercise: Exercise) -> list[tuple[Answer, Judgement]]:
    """One wrong answer for each different thing that is said."""

    def gist(answer: Answer, judgement: Judgement) -> object:
        if (feedback := task.feedback(exercise, answer, judgement)) or not isinstance(
            answer, Move | frozenset
        ):
            return id(feedback), str(answer)
        return tuple(
            remark.rule if isinstance(remark, Fault) else getattr(remark, "key", "")
            for remark in judgement.remarks
        )

    return list({gist(*wrong): wrong for wrong in wrong_answers(task, exercise)}.values())
