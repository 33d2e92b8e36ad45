"""A question that might become a puzzle, and how it is written down."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any

from tutor.authoring.own_table import MINED
from tutor.content.exercises.exercise import Exercise
from tutor.content.exercises.task import set_task
from tutor.content.schema.lesson_file import Step
from tutor.content.schema.step_keys import SEATS
from tutor.engine.cards import Cards, mask_of, write_cards
from tutor.engine.melds import table_mask
from tutor.engine.moves import Meld, Move
from tutor.engine.notation import without_empty, write_position
from tutor.engine.position import Position, Source
from tutor.engine.round import Round


@dataclass(frozen=True)
class Candidate:
    ask: str
    position: Position
    """For `is-meld` and `play`, only where the question arose."""
    goal: str = ""
    move: Move | None = None
    cards: Cards = ()
    ending: Round | None = None

    @cached_property
    def exercise(self) -> Exercise:
        """Built from its written keys, so that what is judged is what a learner will be set."""
        return set_task(Step.model_validate({"id": "mined", **self.written()}), self.position.rules).exercise

    def written(self) -> dict[str, Any]:
        """The keys of a step that ask this question."""
        return without_empty(
            ask=self.ask,
            goal=self.goal,
            cards=write_cards(self.cards),
            position=None if self.cards or self.ending else written_position(self.position),
            deal=self.ending and _written_deal(self.ending),
            move=self.move and str(self.move),
        )


def written_position(position: Position) -> dict[str, Any]:
    implied = {"rules", "stock"}
    implied |= {"source"} if position.source is Source.TURNED else set()
    implied |= {"by"} if position.by == len(position.opponents) else set()
    return {key: value for key, value in write_position(position).items() if key not in implied}


def _written_deal(ending: Round) -> dict[str, Any]:
    seats = dict(zip(SEATS, ending.seats, strict=False))
    return {
        **{name: write_cards(seat.hand) for name, seat in seats.items()},
        "melds": {name: list(map(write_cards, seat.melds)) for name, seat in seats.items() if seat.melds},
        "middle": str(ending.middle),
        **({} if ending.source is Source.TURNED else {"source": ending.source.value}),
        "stock": write_cards(ending.stock),
    }


def puzzle_id(rules: object, written: dict[str, Any]) -> str:
    """A hash of the question, so that progress survives mining again."""
    # Without quotes, a number hashes the same once it has been read back as text.
    text = json.dumps([rules, written], sort_keys=True).replace('"', "")
    return MINED + sha256(text.encode()).hexdigest()[:10]


def likeness(exercise: Exercise) -> object:
    """Equal for two questions that differ only in suits, in the order of cards, or in rule set."""
    masks = [table_mask(exercise.groups), table_mask(exercise.laid)]
    if position := exercise.position:
        masks += [position.hand_mask, position.table_mask, mask_of(position.dead)]
        masks += [position.middle.bit if position.middle else 0]
        for opponent in position.opponents:
            masks += [opponent.table_mask, mask_of(opponent.holds), mask_of(opponent.passed)]
    if isinstance(move := exercise.move, Meld):
        masks += [table_mask(move.melds), move.discard.bit if move.discard else 0]
    masks += [card.bit for card in exercise.round.stock] if exercise.round else []
    suits = sorted(tuple(mask >> shift & 0x3FF for mask in masks) for shift in range(0, 40, 10))
    size = sum(map(len, exercise.groups))
    return type(exercise), exercise.goal, type(move), size, *suits
