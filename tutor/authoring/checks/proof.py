"""Proves one step under one rule set: it can be read, solved and played to its end."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from tutor.content.exercise import CANNOT, Answer, Exercise, Judgement
from tutor.content.filler import split_dots
from tutor.content.kinds.play import PlayOn, Scripted
from tutor.content.schema import Step
from tutor.content.step_cards import without_any_discard
from tutor.content.task import Task, for_deal, pinned_rules, set_task
from tutor.engine.cards import write_cards
from tutor.engine.faults import ConquianError, ImpossibleError, UnreadableError
from tutor.engine.fields import brief, fold, read_flag, within
from tutor.engine.notation import card_text, read_move, read_unchecked
from tutor.engine.rules import PRESETS, Rules

RULE_SETS = (*PRESETS.values(), Rules(players=3, deal=10, forcing=True))
"""The learners' rule sets that each step is proved under: the presets, and one for three players."""
MOST_BRANCHES = 3000
_MOVE_WORDS = ("meld", "pass", "force", "give")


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


def examine(
    step: Step, learner: Rules, pinned: object = None, seed: str = "", attempt: int = 0
) -> tuple[Task | None, list[ConquianError]]:
    """The task, if it can be played to its end, and its errors. Takes what `set_task` takes; never raises."""
    try:
        task = set_task(step, learner, pinned, seed, attempt)
        _follow_script(task.exercise)
        parts = list(chain(task.exercise))
        if unreadable := list(_feedback_errors(task)):
            return None, [*unreadable, *_expect_errors(task, parts)]
        return task, list(_expect_errors(task, parts))
    except ConquianError as error:
        with suppress(ConquianError):
            step = for_deal(step, pinned_rules(step, learner, pinned)[0].deal)
        return None, [error, *(other for other in _spelling_errors(step) if other.key != error.key)]
    except Exception as failure:
        # A file that no check foresaw must still not stop the app, nor hide its other faults.
        return None, [ImpossibleError("cannot-build", cause=brief(repr(failure)))]


def _spelling_errors(step: Step) -> Iterator[ConquianError]:
    """Reads each key of a position by itself, since reading it whole stops at the first fault."""
    readers = [partial(_read_field, key, value) for key, value in (step.position or {}).items()]
    readers += [partial(_read_move, step.move)] if step.move else []
    for reader in readers:
        try:
            reader()
        except UnreadableError as error:
            yield error


def _read_field(key: str, value: object) -> None:
    with within("position"):
        with within(key):
            value = split_dots(card_text(value))[0] if key == "hand" else value
        read_unchecked({"hand": "", key: value}, RULE_SETS[-1])


def _read_move(text: str) -> None:
    with within("move"):
        read_move(without_any_discard(text))


def _follow_script(first: Exercise) -> None:
    """Raises unless a script goes on after every choice that it leaves to the learner."""
    waiting: list[tuple[Exercise | None, Answer | None]] = [(first, None)]
    seen: set[object] = set()
    while waiting:
        exercise, choice = waiting.pop()
        if not isinstance(exercise, Scripted) or not exercise.rest:
            continue
        seats = tuple((seat.hand, frozenset(seat.melds)) for seat in exercise.round.seats)
        if (state := (exercise.beat.number, exercise.round.middle, seats)) in seen:
            continue
        seen.add(state)
        if len(seen) > MOST_BRANCHES:
            raise ImpossibleError("script-too-open").at("script")
        branches = []
        for number, answer in enumerate(exercise.candidates()):
            chosen = answer if number and answer != exercise.scripted else choice
            try:
                branches.append((exercise.judge(answer).then, chosen))
            except ConquianError as error:
                if chosen is None:
                    raise
                raise ImpossibleError("script-breaks", move=write_answer(chosen)).at(*error.key) from None
        waiting += reversed(branches)


def _feedback_errors(task: Task) -> Iterator[ConquianError]:
    """Reads now what the learner's wrong answer would have read later."""
    exercise = task.exercise
    for number, feedback in enumerate(task.step.wrong):
        key, text = ("move", feedback.move) if feedback.move else ("answer", feedback.answer)
        if not text:
            continue
        try:
            if key == "move" or (exercise.answered_by == "move" and fold(text).startswith(_MOVE_WORDS)):
                task.statement.move(text)
            if exercise.answered_by != "move":
                task.is_named(text, exercise.candidates()[0])
        except ConquianError as error:
            yield error.at("wrong", number, key)


def _expect_errors(task: Task, parts: list[tuple[Exercise, Answer, Judgement]]) -> Iterator[ConquianError]:
    if (expect := task.step.expect) is None or not parts:
        return
    try:
        if not _is_expected(task, expect):
            answer = parts[-1 if task.exercise.answered_in_parts else 0][1]
            raise ImpossibleError("expect-differs", word=brief(expect), answer=write_answer(answer))
    except ConquianError as error:
        yield error.at("expect")


def _is_expected(task: Task, expect: str) -> bool:
    exercise = task.exercise
    if (confirmed := exercise.confirms(expect)) is not None:
        return confirmed
    if exercise.may_be_impossible:
        with suppress(UnreadableError):
            return read_flag(expect) != (CANNOT in exercise.accepted)
    return any(task.is_named(expect, answer) for answer in exercise.accepted)


def wrong_answers(task: Task, exercise: Exercise) -> list[tuple[Answer, Judgement]]:
    """The wrong candidates, and the wrong answers that the author foresaw."""
    accepted = set(exercise.accepted)
    answers = [answer for answer in exercise.candidates() if answer not in accepted]
    for feedback in task.step.wrong if exercise is task.exercise else ():
        text = feedback.move or feedback.answer or ""
        if exercise.answered_by == "move" and exercise.position and fold(text).startswith(_MOVE_WORDS):
            answers.append(task.statement.whole_move(text, exercise.position))
        elif text and exercise.answered_by == "grid":
            answers.append(frozenset(task.statement.cards(fold(text).removeprefix("none"))))
    judged = ((answer, exercise.judge(answer)) for answer in answers)
    return [(answer, judgement) for answer, judgement in judged if not judgement.right]
