"""Faults of teaching in a step that can be played: what tests nothing, never shows, or tells too much."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from tutor.authoring.checks.proof import TeachingError, chain, wrong_answers
from tutor.authoring.checks.texts import cards_named, texts_in
from tutor.content.exercises.exercise import CANNOT, Answer, cards_to_find, wrong
from tutor.content.exercises.task import Task
from tutor.content.schema.lesson_file import Puzzle
from tutor.content.schema.step_keys import Feedback
from tutor.engine.errors import ConquianError
from tutor.engine.faults import Fault, Rule
from tutor.engine.fields import fold
from tutor.engine.layouts import borrowed, ways_to_lay
from tutor.engine.melds import table_mask
from tutor.engine.moves import Force, Meld
from tutor.engine.position import Position, Source

_VERDICT = re.compile(r"(yes|no|si)\s*[,.!:;]|(the answer is|la respuesta es)\b")


def teaching_warnings(task: Task) -> Iterator[ConquianError]:
    step, exercise = task.step, task.exercise
    has_no_wrong = exercise.graded and len(exercise.accepted) == len(exercise.candidates())
    if exercise.may_be_impossible and CANNOT in exercise.accepted:
        # A bare puzzle may offer a tempting move and no solution; an author's words would promise one.
        is_bare = isinstance(step, Puzzle) and not any(texts_in(step))
        if step.expect is None and (has_no_wrong or not is_bare):
            yield TeachingError("goal-out-of-reach").at("goal")
    elif has_no_wrong:
        yield TeachingError("no-wrong-answer")
    elif not exercise.is_clear():
        yield TeachingError("not-clear")
    if step.check and not exercise.graded:
        yield TeachingError("check-not-graded").at("check")
    if step.hints and (step.check or exercise.answered_by == "nothing"):
        yield TeachingError("hints-unused").at("hints")
        return
    # The last of several hints may tell all.
    for number, hint in enumerate(step.hints[:-1] or step.hints):
        if any(_gives_away(task, template) for template in hint.texts.values()):
            yield TeachingError("hint-gives-away").at("hints", number)


def _gives_away(task: Task, template: str) -> bool:
    exercise, text = task.exercise, fold(template)
    if task.step.options:
        named = [
            option.right
            for option in task.step.options
            if any(_quotes(text, fold(words)) for words in option.text.texts.values())
        ]
        return bool(named) and all(named)
    if exercise.answered_by == "option":
        return bool(_VERDICT.match(text))
    cards = cards_named(template)

    def tells(answer: Answer) -> bool:
        return bool(chosen := cards_to_find(exercise, answer)) and cards.issuperset(chosen)

    telling, is_told = map(tells, exercise.candidates()), any(map(tells, exercise.accepted))
    # Where one card is the answer, a hint that names several only narrows the choice.
    is_choice = bool(exercise.laid) or (exercise.position and exercise.position.source is Source.CAMBIO)
    return is_told and not (is_choice and sum(telling) > len(exercise.accepted))


def _quotes(text: str, words: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(words.rstrip('.!'))}(?!\w)", text)) and len(words) > 3


def shown_feedback(task: Task) -> list[Feedback]:
    """The author's feedback that some wrong answer would bring up."""
    if not task.step.wrong:
        return []
    parts = [exercise for exercise, _, _ in chain(task.exercise)]
    found = [task.feedback(part, *mistake) for part in parts for mistake in wrong_answers(task, part)]
    if task.exercise.answered_by == "move" and (position := task.exercise.position):
        found += [task.feedback(task.exercise, "", wrong(Fault(rule))) for rule in _breakable(position)]
    return [feedback for feedback in found if feedback]


def _breakable(position: Position) -> Sequence[Rule]:
    """The rules that a learner could break here, arranging by hand."""
    if position.source is Source.CAMBIO:
        return [Rule.WRONG_PHASE]
    needs = {
        Rule.MUST_MELD: position.must_meld,
        Rule.NO_SPREADING: not position.rules.spreading,
        Rule.NOTHING_SPREAD: position.rules.spreading and bool(position.melds),
        Rule.OPPONENTS_MELD: any(opponent.melds for opponent in position.opponents),
        Rule.BREAKS_MELD: bool(position.melds),
        Rule.STAYS_ON_TABLE: bool(position.melds),
        Rule.NO_FORCING: not position.rules.forcing,
        Rule.DOES_NOT_FIT: position.rules.forcing,
        Rule.TOO_LONG: position.rules.longest_run < 10,
    }
    return [rule for rule in Rule if needs.get(rule, True)]


def skills_used(task: Task) -> set[str]:
    """The skills without which no answer here is right."""
    used: set[str] = set()
    for exercise, _, _ in chain(task.exercise):
        is_sequel = exercise is not task.exercise and exercise.graded
        if not is_sequel and (position := exercise.position) and (answers := exercise.answers_practised()):
            used |= set.intersection(*(_skills_of(position, answer) for answer in answers))
    return used


def _skills_of(position: Position, answer: Answer) -> set[str]:
    if not isinstance(answer, Meld):
        return {"forcing"} if isinstance(answer, Force) else set()
    skills = set() if answer.force is None else {"forcing"}
    if borrowed(position.melds, answer.melds):
        ways = ways_to_lay(position.melds, position.table_mask | table_mask(answer.melds), position.rules)
        skills |= {"borrowing"} if all(borrowed(position.melds, way) for way in ways) else set()
    return skills
