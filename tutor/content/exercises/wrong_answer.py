"""A wrong answer as the log keeps it: in no language, and in the suits that the author wrote."""

from __future__ import annotations

import zlib

from tutor.content.exercises.exercise import CANNOT, Answer, Exercise
from tutor.content.exercises.remarks import Prose
from tutor.content.exercises.suit_swap import swapped
from tutor.content.exercises.task import Task
from tutor.content.languages import ENGLISH
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import SUITS, write_cards
from tutor.engine.errors import ConquianError
from tutor.engine.faults import Rule
from tutor.engine.melds import table_mask
from tutor.engine.moves import Meld, named_mask
from tutor.engine.notation import read_move
from tutor.engine.position import Position


def write_given(task: Task, answer: Answer, part: Exercise | None = None) -> str:
    """The same wrong answer reads the same, whichever suits were dealt and however the options are ordered.

    It is empty for a later `part` of an ending, since a report shows only the first position.
    """
    if part and part.position != task.exercise.position:
        return ""
    if isinstance(answer, str):
        options = task.step.options
        return f"choice:{_checksum(options[int(answer) - 1].text)}" if options else f"option:{answer}"
    as_written = tuple(SUITS[task.suits.index(suit)] for suit in SUITS)
    if isinstance(answer, frozenset):
        return f"cards:{write_cards(tuple(sorted(swapped(answer, as_written))))}"
    if isinstance(answer, Meld) and (not task.step.discard or _is_refused_before_discard(task, answer)):
        # The learner was not asked for a discard.
        answer = Meld(answer.melds)
    return f"move:{swapped(answer, as_written)}"


def _checksum(text: Prose) -> str:
    return f"{zlib.crc32(text.pick(ENGLISH).encode()):08x}"


def _is_refused_before_discard(task: Task, move: Meld) -> bool:
    fault = task.exercise.position.judge(move).fault if task.exercise.position else None
    return fault is not None and fault.rule.order <= Rule.BREAKS_MELD.order


def read_given(task: Task, given: str) -> Answer | None:
    """None unless it is an answer to the task as that stands: its author may have changed it since."""
    exercise, (kind, _, text) = task.exercise, given.partition(":")
    if options := task.step.options:
        # Older rows hold only an option's number, which says nothing once the options are reordered.
        numbers = (n for n, option in enumerate(options, 1) if given == f"choice:{_checksum(option.text)}")
        return next(map(str, numbers), None)
    if kind == "option":
        return (
            text
            if exercise.answered_by == "option" or (text == CANNOT and exercise.may_be_impossible)
            else None
        )
    try:
        if kind == "cards" and exercise.answered_by == "grid":
            return frozenset(read_cards(text) if text else ())
        if kind == "move" and exercise.answered_by == "move" and exercise.position:
            move = read_move(text)
            return None if named_mask(move) & ~_cards_to_pick(exercise.position) else move
    except ConquianError:
        return None
    return None


def _cards_to_pick(position: Position) -> int:
    theirs = table_mask(meld for opponent in position.opponents for meld in opponent.melds)
    return position.hand_mask | position.table_mask | theirs | (position.middle.bit if position.middle else 0)
