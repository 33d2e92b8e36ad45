"""Sets a step under the house rules of its pack."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.core.session import Session
from tutor.authoring.own_table import at_own_table
from tutor.authoring.playable import open_task
from tutor.content.exercises.remarks import Prose
from tutor.content.exercises.task import Task, differences, set_task
from tutor.content.schema.lesson_file import Step
from tutor.engine.errors import ConquianError
from tutor.engine.rules import Rules
from tutor.words import Voice
from tutor.words.catalogue import entry


def task_in(session: Session, pack: str, step: Step, lesson_rules: object, seed: str, attempt: int) -> Task:
    given = session.rules_for(pack)
    try:
        task = open_task(step, given, lesson_rules, seed, attempt)
    except ConquianError:
        session.library.drop_puzzle(step)
        return faulty_step_notice(step, session.voice)
    return with_banner_for(at_own_table(task, step, given, attempt), given, session.settings.rules)


def faulty_step_notice(step: Step, voice: Voice) -> Task:
    """Takes the place of a step that fails when it is opened. Loading proves only so much of a large pack."""
    text = Prose({"": entry(voice.language, "pack.faulty-step")})
    return set_task(Step(id=step.id, say=text), voice.rules)


def with_banner_for(task: Task, given: Rules, own: Rules) -> Task:
    """The banner of a task set under `given` tells a learner with another table what differs from theirs."""
    if given == own:
        return task
    return replace(task, differences=differences(own, task.rules, task.exercise, set(task.differences)))
