"""Sets a step under the house rules of its pack."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.core.session import Session
from tutor.authoring.playable import open_task
from tutor.content.schema import Step
from tutor.content.task import Task, differences


def task_in(session: Session, pack: str, step: Step, pinned: object, seed: str, attempt: int) -> Task:
    """The banner tells a learner with another table what differs from theirs."""
    own, given = session.settings.rules, session.rules_for(pack)
    task = open_task(step, given, pinned, seed, attempt)
    if given == own:
        return task
    return replace(task, differences=differences(own, task.rules, task.exercise, set(task.differences)))
