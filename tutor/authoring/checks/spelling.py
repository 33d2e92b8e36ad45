"""Reads each key of a step by itself, since setting the step up stops at the first fault."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from tutor.content.exercises.filler import split_dots
from tutor.content.exercises.kinds.registry import kind_of
from tutor.content.schema.lesson_file import Step
from tutor.content.schema.step_cards import Statement, without_any_discard
from tutor.content.schema.step_keys import SEATS
from tutor.content.schema.written_moves import GO_OUT
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import SUITS
from tutor.engine.faults import ConquianError, Key, UnreadableError
from tutor.engine.fields import fold, within
from tutor.engine.notation import card_text, read_move, read_unchecked
from tutor.engine.position import impossibilities
from tutor.engine.rules import Rules

_ROOMY = Rules(players=4, forcing=True)


def spelling_errors(step: Step) -> Iterator[ConquianError]:
    """What cannot be read under any rules."""
    for key, reader in _readers(step):
        try:
            reader()
        except UnreadableError as error:
            yield error.at(*key)


def _readers(step: Step) -> Iterator[tuple[Key, Callable[[], object]]]:
    for name, value in (step.position or {}).items():
        yield ("position",), partial(_read_field, name, value)
    moves: list[tuple[Key, str | None]] = [(("move",), step.move)]
    moves += [(("wrong", n, "move"), one.move) for n, one in enumerate(step.wrong)]
    moves += [(("script", n, cue.seat), cue.move) for n, cue in enumerate(step.script) if cue.move != GO_OUT]
    if step.ask != "choice" and fold(step.expect or "").startswith(("meld ", "spread ")):
        moves.append((("expect",), step.expect))
    yield from ((key, partial(read_move, without_any_discard(text))) for key, text in moves if text)
    cards: list[tuple[Key, str | None]] = [(("cards",), step.cards)]
    cards += [(("show",), text) for text in step.show or ()]
    cards += [(("deal", name), getattr(step.deal, name, None)) for name in (*SEATS, "stock", "middle")]
    yield from ((key, partial(read_cards, split_dots(text)[0])) for key, text in cards if text)
    if step.goal and (goals := kind_of(step.ask).goals):
        yield (
            (),
            partial(
                Statement(step.model_copy(update={"position": None, "deal": None}), _ROOMY, SUITS, "").goal,
                goals,
            ),
        )


def _read_field(key: str, value: object) -> None:
    with within(key):
        value = split_dots(card_text(value))[0] if key == "hand" else value
    read_unchecked({"hand": "", key: value}, _ROOMY)


def card_errors(step: Step, rules: Rules) -> list[ConquianError]:
    """Everything that is impossible in a position that can be read."""
    with suppress(ConquianError):
        stated = Statement(step, rules, SUITS, "")
        errors = impossibilities(read_unchecked(stated.mapping, rules))
        found = [error for error in errors if not (stated.has_dots and error.problem == "wrong-count")]
        return [error.at("position") for error in found]
    return []
