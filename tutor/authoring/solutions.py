"""Lists every answer that a step accepts."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.authoring.checks.proof import chain, write_answer
from tutor.authoring.checks.texts import placeholder_errors
from tutor.authoring.draft import PlacedStep
from tutor.authoring.playable import open_task
from tutor.content.exercises.kinds.play import Scripted
from tutor.content.exercises.task import Task
from tutor.content.schema.step_keys import SEATS
from tutor.engine.cards import write_cards
from tutor.engine.moves import Meld
from tutor.words import Voice
from tutor.words.exercises import Asker


def solution_lines(placed: PlacedStep, voice: Voice) -> Iterator[str]:
    """A heading, the cards as they were dealt, and the answers. Raises for a step that cannot be played."""
    if error := next(placeholder_errors(placed.step), None):
        raise error
    # The answers are wanted most when they are not what the author expects.
    by_deal = {deal: one.model_copy(update={"expect": None}) for deal, one in placed.step.by_deal.items()}
    step = placed.step.model_copy(update={"expect": None, "by_deal": by_deal})
    task = open_task(step, voice.rules, placed.lesson_rules, placed.seed, patient=False)
    answers = list(accepted_answers(task, voice))
    kind = "script" if task.step.script else "answers" if answers else "nothing"
    yield f"{placed.name}: {voice(f'authoring.solve.{kind}', count=len(answers))}"
    if answers and task.differences:
        yield f"  # {Asker(voice, task).banner()}"
    if answers and task.statement.has_dots and (position := task.exercise.position):
        yield f"  # hand: {write_cards(position.hand)}"
    moves = task.exercise.accepted if task.exercise.graded and task.step.discard else ()
    if any(isinstance(one, Meld) and one.discard in task.statement.fillers for one in moves):
        yield f"  # {voice('authoring.solve.fillers')}"
    yield from (f"  {answer}" for answer in answers)


def accepted_answers(task: Task, voice: Voice) -> Iterator[str]:
    """Each as `expect` would name it. An ending gives its first moves, and a script its lines in order."""
    exercise, parts = task.exercise, list(chain(task.exercise))
    if exercise.answered_in_parts:
        yield ": ".join(write_answer(answer) for _, answer, _ in parts)
    elif isinstance(exercise, Scripted):
        for line in (exercise.line, *exercise.rest):
            move = "go out" if line.move == Meld(()) else line.move
            yield f"{SEATS[line.seat]}: {move}{' discard any' * line.any_discard}"
    elif task.step.options:
        texts = dict(exercise.options())
        for name in sorted(map(str, exercise.accepted)):
            yield f"{name}: {Asker(voice, task).tell(texts[name])}"
    elif exercise.graded:
        answers = exercise.accepted
        if not task.step.discard:
            answers = [Meld(one.melds) if isinstance(one, Meld) else one for one in answers]
        yield from dict.fromkeys(map(write_answer, answers))
