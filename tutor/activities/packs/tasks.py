"""Sets a step under the house rules of its pack."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.core.session import Session
from tutor.authoring.playable import open_task
from tutor.content.exercises.task import Task, differences
from tutor.content.schema.lesson_file import Step
from tutor.engine.rules import Rules


def task_in(session: Session, pack: str, step: Step, lesson_rules: object, seed: str, attempt: int) -> Task:
    given = session.rules_for(pack)
    return told_apart(open_task(step, given, lesson_rules, seed, attempt), given, session.settings.rules)


def told_apart(task: Task, given: Rules, own: Rules) -> Task:
    """The banner of a task set under `given` tells a learner with another table what differs from theirs."""
    if given == own:
        return task
    return replace(task, differences=differences(own, task.rules, task.exercise, set(task.differences)))
