"""Opens a step under any learner's rules, house rules included."""

from __future__ import annotations

from dataclasses import replace

from tutor.authoring.checks.proof import RULE_SETS, TOO_LONG, examine
from tutor.content.schema import Step
from tutor.content.task import Task, differences, pinned_rules
from tutor.engine.rules import OF_PLAY, Rules


def open_task(
    step: Step, learner: Rules, pinned: object = None, seed: str = "", attempt: int = 0, patient: bool = True
) -> Task:
    """Like `set_task`, but a step that fails under these rules is set under the nearest that work.

    The banner then says so. It raises only for a step that works nowhere, and no loaded pack has one.
    Unless `patient`, it gives up on a step that is past the limit under the first rules that can set it up.
    """
    others = (learner.changed(**{name: getattr(rules, name) for name in OF_PLAY}) for rules in RULE_SETS)
    rule_sets = dict.fromkeys([learner, *sorted(others, key=lambda rules: len(rules.differences(learner)))])
    failures = []
    for dealt in dict.fromkeys([attempt, 0]):
        for rules in rule_sets:
            task, errors = examine(step, rules, pinned, seed, dealt, coached=False)
            if task and not errors:
                named = pinned_rules(step, rules, pinned)[1] | set(rules.differences(learner))
                return replace(task, differences=differences(learner, task.rules, task.exercise, named))
            if not patient and errors[0].problem in TOO_LONG:
                raise errors[0]
            failures += errors
    raise failures[0]
