"""Proves one step under one rule set: it can be read, solved and played to its end."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from tutor.content.exercises.exercise import CANNOT, Answer, CoachedExercise, Exercise, Judgement
from tutor.content.exercises.kinds.play import PlayOn, Scripted
from tutor.content.exercises.task import Task, set_task
from tutor.content.languages import ENGLISH
from tutor.content.packs import work_limit
from tutor.content.schema.lesson_file import Step
from tutor.content.schema.step_cards import hyphenated
from tutor.content.schema.written_moves import MOVE_WORDS
from tutor.engine.cards import write_cards
from tutor.engine.errors import ConquianError, ImpossibleError, UnreadableError
from tutor.engine.fields import brief, fold, read_flag
from tutor.engine.moves import Meld
from tutor.engine.rules import PRESETS, Rules

RULE_SETS = (*PRESETS.values(), Rules(players=3, deal=10, forcing=True))
"""The learners' rule sets that each step is proved under: the presets, and one for three players."""
TOO_LONG = ("endgame-too-long", "script-too-open", "step-too-slow")
"""The problems of a step past the limit. Finding one out is slow, so it is not tried under other rules."""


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
    step: Step,
    learner: Rules,
    lesson_rules: object = None,
    seed: str = "",
    attempt: int = 0,
    coached: bool = True,
) -> tuple[Task | None, list[ConquianError]]:
    """The task, if it can be played to its end, and its errors. Takes what `set_task` takes; never raises.

    Unless `coached`, what needs the coach's play-outs is not solved: it takes seconds, and some move is best.
    """
    try:
        with work_limit.metered(work_limit.MOST_FOR_STEP):
            work_limit.spend(work_limit.SETTING_UP)
            task = set_task(step, learner, lesson_rules, seed, attempt)
            _follow_script(task.exercise)
            is_put_off = not coached and isinstance(task.exercise, CoachedExercise) and task.exercise.is_slow
            parts = [] if is_put_off else list(chain(task.exercise))
            work_limit.spend(sum(len(exercise.candidates()) for exercise, _, _ in parts))
            if unreadable := list(_feedback_errors(task)):
                return None, [*unreadable, *_expect_errors(task, parts)]
            return task, list(_expect_errors(task, parts))
    except work_limit.OverLimitError:
        return None, [_too_long(step)]
    except ConquianError as error:
        return None, [error]
    except Exception as failure:
        # A file that no check foresaw must still not stop the app, nor hide its other faults.
        return None, [ImpossibleError("cannot-build", cause=brief(repr(failure)))]


def _too_long(step: Step) -> ConquianError:
    if step.ask != "play":
        return ImpossibleError("step-too-slow", most=work_limit.MOST_FOR_STEP)
    if step.goal:
        return ImpossibleError("endgame-too-long").at("deal")
    return ImpossibleError("script-too-open").at("script")


def _follow_script(first: Exercise) -> None:
    """Raises unless a script goes on after every choice that it leaves to the learner."""
    waiting: list[tuple[Exercise | None, Answer | None]] = [(first, None)]
    seen: set[object] = set()
    while waiting:
        exercise, choice = waiting.pop()
        if not isinstance(exercise, Scripted) or not exercise.rest:
            continue
        seats = tuple((seat.hand, frozenset(seat.melds)) for seat in exercise.round.seats)
        if (state := (exercise.line.number, exercise.round.middle, seats)) in seen:
            continue
        seen.add(state)
        branches = []
        for number, answer in enumerate(exercise.candidates()):
            work_limit.spend()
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
            if key == "move" or (exercise.answered_by == "move" and fold(text).startswith(MOVE_WORDS)):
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
            raise _unexpected(task, expect, answer)
    except ConquianError as error:
        yield error.at("expect")


def _unexpected(task: Task, expect: str, answer: Answer) -> ConquianError:
    """Names an answer that will be accepted when it is copied into `expect`."""
    exercise, statement, word = task.exercise, task.statement, brief(expect)
    if exercise.answered_by == "move" and hyphenated(expect) != CANNOT and not _is_flag(expect):
        move = statement.move(expect)
        if isinstance(move, Meld) and statement.fillers and exercise.position:
            laid = f"{Meld(move.melds)} discard any"
            if move.discard not in (None, *exercise.position.hand) and _is_expected(task, laid):
                return ImpossibleError("expect-filler", word=str(move.discard), answer=laid)
    written = write_answer(answer)
    # Fillers are drawn from the cards that the step does not name, so naming one removes it.
    if isinstance(answer, Meld) and answer.discard in statement.fillers:
        written = f"{Meld(answer.melds)} discard any"
    elif task.step.options:
        written = task.step.options[int(written) - 1].text.pick(ENGLISH)
    return ImpossibleError("expect-differs", word=word, answer=written)


def _is_flag(text: str) -> bool:
    with suppress(UnreadableError):
        read_flag(text)
        return True
    return False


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
        if exercise.answered_by == "move" and exercise.position and fold(text).startswith(MOVE_WORDS):
            answers.append(task.statement.whole_move(text, exercise.position))
        elif text and exercise.answered_by == "grid":
            answers.append(frozenset(task.statement.cards(fold(text).removeprefix("none"))))
    judged = ((answer, exercise.judge(answer)) for answer in answers)
    return [(answer, judgement) for answer, judgement in judged if not judgement.right]
