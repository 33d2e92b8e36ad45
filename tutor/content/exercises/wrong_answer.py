"""A wrong answer as the log keeps it: in no language, and in the suits that the author wrote."""

from __future__ import annotations

from tutor.content.exercises.exercise import Answer
from tutor.content.exercises.suit_swap import swapped
from tutor.content.exercises.task import Task
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import SUITS, write_cards
from tutor.engine.faults import ConquianError, Rule
from tutor.engine.moves import Meld
from tutor.engine.notation import read_move


def write_given(task: Task, answer: Answer) -> str:
    """The same wrong answer reads the same, whichever suits were dealt."""
    if isinstance(answer, str):
        return f"option:{answer}"
    as_written = tuple(SUITS[task.suits.index(suit)] for suit in SUITS)
    if isinstance(answer, frozenset):
        return f"cards:{write_cards(tuple(sorted(swapped(answer, as_written))))}"
    if isinstance(answer, Meld) and (not task.step.discard or _is_refused_at_once(task, answer)):
        # The learner was not asked for a discard.
        answer = Meld(answer.melds)
    return f"move:{swapped(answer, as_written)}"


def _is_refused_at_once(task: Task, move: Meld) -> bool:
    fault = task.exercise.position.judge(move).fault if task.exercise.position else None
    return fault is not None and fault.rule.order <= Rule.BREAKS_MELD.order


def read_given(given: str) -> Answer | None:
    """None for what this version cannot read."""
    kind, _, text = given.partition(":")
    try:
        if kind == "cards":
            return frozenset(read_cards(text) if text else ())
        return read_move(text) if kind == "move" else text if kind == "option" else None
    except ConquianError:
        return None
