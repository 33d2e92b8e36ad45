"""Sets a puzzle by a learner's own rules where it was written for others, if that changes no answer."""

from __future__ import annotations

from tutor.authoring.checks.proof import examine
from tutor.authoring.checks.texts import texts_in
from tutor.authoring.playable import LEAST_PROVED_DEAL
from tutor.authoring.rare_rules import RARE, is_unchanged
from tutor.coach.facts import can_be_forced_back
from tutor.content.exercises.task import Task, overridden_rules
from tutor.content.schema.lesson_file import Puzzle, Step
from tutor.content.schema.rule_overrides import is_whole, settings_in
from tutor.engine.cards import PACK
from tutor.engine.errors import ConquianError
from tutor.engine.moves import Move
from tutor.engine.rules import OF_POSITION, Rules, settings_of

MINED = "m-"
"""Starts the id of a mined puzzle."""


def _is_movable(step: Step) -> bool:
    """A mined puzzle is: its preset only fixes its cards, and no author's words or figures rest on it."""
    has_preset = isinstance(step, Puzzle) and step.rules and is_whole(step.rules)
    return bool(has_preset) and step.id.startswith(MINED) and not step.losses and not any(texts_in(step))


def may_suit(puzzle: Puzzle, rules: Rules) -> bool:
    """A quick sieve. Only setting the puzzle up tells for sure that it needs no other rules."""
    try:
        own = overridden_rules(puzzle, rules)[0]
    except ConquianError:
        return False
    position, differing = puzzle.position or {}, set(own.differences(rules))
    if not puzzle.applies_to(rules) or (position.get("source") == "cambio" and not rules.cambio):
        return False
    if not (puzzle.position or puzzle.deal):
        return len((puzzle.cards or "").split()) <= 8 or differing.isdisjoint(settings_of("long-runs"))
    if puzzle.by_deal and rules.deal < LEAST_PROVED_DEAL and rules.deal not in puzzle.by_deal:
        return False
    differing -= set(RARE).difference(settings_in(puzzle.rules))
    if _is_movable(puzzle) and not puzzle.deal and own.players <= rules.players:
        differing -= {"players", "forcing"}
    dead = position.get("dead") or ""
    shown = len(dead.split() if isinstance(dead, str) else dead) + ("middle" in position)
    return differing.isdisjoint(OF_POSITION) and rules.players * rules.deal + shown <= len(PACK)


def at_own_table(task: Task, step: Step, learner: Rules, attempt: int) -> Task:
    """The step under the learner's rules, or else `task`, which is the step under its own."""
    if not (task.differences and _is_movable(step)) or task.rules.deal != learner.deal:
        return task
    own, errors = examine(step.model_copy(update={"rules": None}), learner, attempt=attempt, coached=False)
    if own is None or errors or not is_unchanged(task, own):
        return task
    position, moves = own.exercise.position, (one for one in own.exercise.accepted if isinstance(one, Move))
    # The counts of `best` do not know that a card can come back.
    is_trap = step.ask == "best" and position and any(can_be_forced_back(position, move) for move in moves)
    return task if is_trap else own
