"""Tells whether a step still means the same under a rare house rule that its author never thought of."""

from __future__ import annotations

import re

from tutor.authoring.checks.proof import chain
from tutor.authoring.checks.texts import texts_in
from tutor.content.exercises.exercise import CANNOT, Answer, CoachedExercise, Exercise
from tutor.content.exercises.kinds.play import Scripted
from tutor.content.exercises.remarks import Note
from tutor.content.exercises.task import Task
from tutor.content.schema.lesson_file import Step
from tutor.content.schema.rule_overrides import settings_in
from tutor.engine.moves import Meld, Move, Spread, forced_on
from tutor.engine.rules import HOUSE_RULES, OF_POSITION, Rules

RARE = tuple(name for name in OF_POSITION if HOUSE_RULES[name].rare)
_PLACEHOLDER = re.compile(rf"<({'|'.join(RARE)}|most_melded)\b")


def rare_in(rules: Rules) -> list[str]:
    return [name for name in RARE if getattr(rules, name) != HOUSE_RULES[name].default]


def without(rules: Rules, names: list[str]) -> Rules:
    return rules.changed(**{name: HOUSE_RULES[name].default for name in names}) if names else rules


def spoken_of(step: Step) -> set[str]:
    """The rare settings that the step's words follow, by a placeholder."""
    texts = (text for _, prose in texts_in(step) for text in prose.texts.values())
    found = (name for text in texts for name in _PLACEHOLDER.findall(text))
    return {"stock_out" if name == "most_melded" else name for name in found}


def unforeseen(step: Step, learner: Rules, lesson_rules: object) -> list[str]:
    """The learner's rare settings that the step names nowhere."""
    if not (rare := rare_in(learner)):
        return []
    overrides = (lesson_rules, step.rules, step.only, step.unless, (step.position or {}).get("rules"))
    named = spoken_of(step).union(*map(settings_in, overrides))
    return [name for name in rare if name not in named]


def is_unchanged(plain: Task, rare: Task) -> bool:
    """Whether a step that is proved both with the rare rules and without has the same answers and ending."""
    exercise, rules = rare.exercise, rare.rules
    if isinstance(exercise, CoachedExercise):
        # The coach judges afresh, but stored losses and an author's words hold only for the game as it was.
        is_fixed = not exercise.is_slow or rare.step.expect or any(texts_in(rare.step))
        return not is_fixed or not {"must_take", "stock_out"} & set(rules.differences(plain.rules))
    if (position := exercise.position) and (before := plain.exercise.position):
        # An answer key cannot be proved, so it is trusted only where the rule has no say in the position.
        is_counted = rules.most_melded and not plain.rules.most_melded and not position.stock
        if rare.step.options and (is_counted or position.must_meld != before.must_meld):
            return False
        # Ruled illegal as a meld, it would look just like a legal spread.
        move = exercise.move
        if isinstance(move, Meld) and move.discard is None:
            spread = Spread(move.melds)
            if position.is_legal(spread) != before.is_legal(spread):
                return False
    return _outcome(plain.exercise) == _outcome(exercise)


def _outcome(first: Exercise) -> list[object]:
    """The right answers, how the round ends, and what the engine says of that."""
    parts = list(chain(first))
    if not parts:
        return []
    last, _, judgement = parts[-1]
    answers = [_answers(one) for one, _, _ in (parts if first.answered_in_parts else parts[:1])]
    said = [remark.key for remark in judgement.remarks if isinstance(remark, Note)]
    return [answers, said, last.after.outcome if isinstance(last, Scripted) else None]


def _answers(exercise: Exercise) -> set[Answer]:
    """Passing is only another way to say that it cannot be done, and a force may be only an extra."""
    accepted = set(exercise.accepted)
    if CANNOT in accepted:
        return {CANNOT}
    return {one for one in accepted if not (isinstance(one, Move) and forced_on(one))} or accepted
