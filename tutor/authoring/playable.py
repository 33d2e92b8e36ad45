"""Opens a step under any learner's rules, house rules included."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations

from tutor.authoring.checks.proof import RULE_SETS, TOO_LONG, examine
from tutor.authoring.rare_rules import is_unchanged, unforeseen, without
from tutor.content.exercises.task import Task, differences, overridden_rules
from tutor.content.schema.lesson_file import Puzzle, Step
from tutor.content.schema.rule_overrides import is_whole, laid_over
from tutor.engine.rules import OF_PLAY, Rules

LEAST_PROVED_DEAL = min(rules.deal for rules in RULE_SETS)
MOST_PROVED_PLAYERS = max(rules.players for rules in RULE_SETS)


def open_task(
    step: Step,
    learner: Rules,
    lesson_rules: object = None,
    seed: str = "",
    attempt: int = 0,
    patient: bool = True,
) -> Task:
    """Like `set_task`, but a step that fails under these rules is set under the nearest that work.

    A rare rule that the step never names is kept only if it changes no answer. The banner names what differs.
    It raises only for a step that works under no rules.
    Unless `patient`, it gives up on a step that is past the limit under the first rules that can set it up.
    """
    rare = unforeseen(step, learner, lesson_rules)
    task, rules, dealt = _nearest(step, without(learner, rare), lesson_rules, seed, attempt, patient)
    named = overridden_rules(step, rules, lesson_rules)[1]
    for kept in (names for size in range(len(rare), 0, -1) for names in combinations(rare, size)):
        settings = {name: getattr(learner, name) for name in kept}
        own, errors = examine(
            _freed(step, settings), rules.changed(**settings), lesson_rules, seed, dealt, coached=False
        )
        if own and not errors and is_unchanged(task, own):
            task, rules = own, rules.changed(**settings)
            break
    named |= set(rules.differences(learner))
    return replace(task, differences=differences(learner, task.rules, task.exercise, named))


def _nearest(
    step: Step, learner: Rules, lesson_rules: object, seed: str, attempt: int, patient: bool
) -> tuple[Task, Rules, int]:
    """The task, and the rules and the attempt under which it was proved."""
    failures = []
    for dealt in dict.fromkeys([attempt, 0]):
        for rules in _nearest_first(step, learner):
            task, errors = examine(step, rules, lesson_rules, seed, dealt, coached=False)
            if task and not errors:
                return task, rules, dealt
            if not patient and errors[0].problem in TOO_LONG:
                raise errors[0]
            failures += errors
    raise failures[0]


def _nearest_first(step: Step, learner: Rules) -> list[Rules]:
    """The learner's rules, these with a deal or seats that validation covers, and those that it proves."""
    deals = range(learner.deal, 10) if learner.deal < LEAST_PROVED_DEAL else [learner.deal]
    seats = range(learner.players, 1, -1) if learner.players > MOST_PROVED_PLAYERS else [learner.players]
    tables = [learner.changed(deal=deal, players=players) for players in seats for deal in deals]
    tables += (learner.changed(**{name: getattr(rules, name) for name in OF_PLAY}) for rules in RULE_SETS)
    tables.sort(key=lambda rules: len(rules.differences(learner)))
    own = [laid_over(step.only, rules) for rules in tables] if step.only else []
    return list(dict.fromkeys([*tables, *own]))


def _freed(step: Step, settings: Mapping[str, object]) -> Step:
    """A puzzle names a preset to fix its cards, so the learner's rare rules may go on top of that."""
    if not (isinstance(step, Puzzle) and step.rules and is_whole(step.rules)) or step.options:
        return step
    override = step.rules if isinstance(step.rules, Mapping) else {"preset": step.rules}
    return step.model_copy(update={"rules": {**override, **settings}})
