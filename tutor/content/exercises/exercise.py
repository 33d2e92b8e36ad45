"""What every kind of exercise offers to lessons, puzzles and retries alike."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from tutor.coach.thought import Steps
from tutor.content.exercises.remarks import Note, Remark, note
from tutor.engine.cards import Card, Cards, cards_in
from tutor.engine.faults import Fault, Rule
from tutor.engine.layouts import borrowed, ways_to_lay
from tutor.engine.melds import Melds, layouts, rearranged, remains, table_mask
from tutor.engine.moves import Give, Meld, Move, Spread
from tutor.engine.position import Position
from tutor.engine.round import Round

CANNOT = "cannot"
GO_ON = "go-on"
Answer = str | Move | frozenset[Card]
"""An option's id, `CANNOT`, `GO_ON`, a move, or the cards picked from the grid."""


@dataclass(frozen=True)
class Exhibit:
    """Cards that are shown to prove a point."""

    label: Note
    groups: Melds


@dataclass(frozen=True)
class Judgement:
    right: bool
    remarks: tuple[Remark, ...] = ()
    exhibit: Exhibit | None = None
    then: Exercise | None = None
    """What is asked next, when a right answer is only part of the whole."""
    counts: bool = True
    """False for a try that is no wrong answer, such as a legal move that leaves a script."""


@dataclass(frozen=True)
class Clue:
    remark: Remark
    cards: Cards = ()


class Exercise:
    """A question that the engine judges. It never changes; a judgement may lead on to another."""

    answered_by: Literal["option", "move", "grid", "nothing"] = "nothing"
    graded = True
    position: Position | None = None
    round: Round | None = None
    """Set when the exercise plays on through a round, with the learner in seat 0."""
    groups: Melds = ()
    move: Move | None = None
    """A move that is shown to the learner."""
    laid: Melds = ()
    """Melds that are already settled, leaving only the discard."""
    may_be_impossible = False
    open_stock = False
    goal = ""
    script_line: int | None = None
    """The line of a script that this plays."""
    answered_in_parts = False
    """Whether the answers to this and to what follows it make one answer, as "illegal: gap" does."""

    def says(self) -> tuple[Remark, ...] | None:
        """What is said in place of the step's own text, further along a chain."""
        return None

    def question(self) -> Remark | None:
        return None

    def options(self) -> Sequence[tuple[str, Remark]]:
        return ()

    def candidates(self) -> Sequence[Answer]:
        """The distinct answers. Every accepted answer is among them, or equivalent to one."""
        return [name for name, _ in self.options()] or [GO_ON]

    def judge(self, answer: Answer) -> Judgement:
        return Judgement(True)

    def clues(self) -> Sequence[Clue]:
        """Help that stops short of the answer, vaguest first."""
        return ()

    def difficulty(self) -> int:
        """A rating estimated from what the solver has to see."""
        return 500

    def is_clear(self) -> bool:
        """Whether the accepted answers are clearly ahead of all the others."""
        return True

    def confirms(self, expect: str) -> bool | None:
        """Whether an author's `expect` is true. None leaves it to be read as one of the answers."""
        return None

    def option_named(self, text: str) -> str | None:
        """The id of the option that an author names by its words."""
        return None

    def answers_practised(self) -> Sequence[Answer]:
        """The moves, one of which the learner has to understand."""
        return self.accepted if self.answered_by == "move" else ()

    @cached_property
    def accepted(self) -> Sequence[Answer]:
        return [answer for answer in self.candidates() if self.judge(answer).right]


class CoachedExercise(Exercise):
    """The coach judges it. If that takes a while, a drill first lets it think in a job."""

    is_slow = True

    def think(self, answer: Answer | None) -> Steps:
        """About the best answer, and about this one."""
        raise NotImplementedError

    def think_ahead(self) -> Steps:
        """What is worth thinking about while the learner does."""
        return self.think(None)

    def idea(self, answer: Answer) -> str | None:
        """The skill that the verdict on this answer teaches. It has been judged already."""
        raise NotImplementedError


def wrong(*remarks: Remark, exhibit: Exhibit | None = None) -> Judgement:
    return Judgement(False, remarks, exhibit)


def refusal(position: Position, move: Move) -> Judgement | None:
    fault = position.judge(move).fault
    return wrong(fault, exhibit=broken_melds(position, move, fault)) if fault else None


def idle_spread(position: Position) -> Judgement:
    """For a legal spread that was not asked for. It leaves the question open, so it is no answer."""
    return Judgement(False, (note("idle-spread", card=position.middle),), counts=False)


def broken_melds(position: Position, move: Move, fault: Fault) -> Exhibit | None:
    """For a borrow that breaks a meld: the groups of under three cards that it would leave."""
    if fault.rule is not Rule.BREAKS_MELD or not isinstance(move, Meld | Spread):
        return None
    parts = (part for meld in position.melds for part in remains(meld, table_mask(move.melds)))
    return Exhibit(note("exhibit.left"), tuple(part for part in parts if len(part) < 3))


def every_move(position: Position) -> list[Move]:
    """The legal moves that answer the offer, with every layout that differs."""
    moves: list[Move] = [move for move in position.legal_moves() if not isinstance(move, Meld | Spread)]
    ways = (way for take in position.take_masks for way in ways_to_lay(position.melds, take, position.rules))
    return [*moves, *(move for way in ways for move in position.moves_laying(way))]


def every_spread(position: Position) -> list[Spread]:
    """The legal spreads, with every layout that differs, most cards first."""
    tables = (position.table_mask | table_mask(one.melds) for one in reversed(position.spreads()))
    return [Spread(way) for table in tables for way in ways_to_lay(position.melds, table, position.rules)]


def one_layout(mask: int, position: Position) -> Melds:
    layout = min(layouts(mask, position.rules), key=len)
    return tuple(map(cards_in, layout))


def position_after(position: Position, move: Move) -> Position:
    """My cards once a legal move is made. The middle card is the one that now goes round, if any."""
    if isinstance(move, Give):
        return replace(position, hand=tuple(card for card in position.hand if card != move.card))
    if not isinstance(move, Meld | Spread):
        return position
    middle = move.discard if isinstance(move, Meld) else position.middle
    gone = table_mask(move.melds) | (middle.bit if middle else 0)
    return replace(
        position,
        hand=tuple(card for card in position.hand if not card.bit & gone),
        melds=rearranged(position.melds, move.melds),
        middle=middle,
    )


def cards_played(position: Position, move: Move) -> Cards:
    """The hand cards that a move melds or gives."""
    if isinstance(move, Give):
        return (move.card,)
    laid = table_mask(move.melds) if isinstance(move, Meld | Spread) else 0
    return tuple(card for card in position.hand if card.bit & laid)


def cards_to_find(exercise: Exercise, answer: Answer) -> Cards:
    """Those that the learner has to pick for this answer."""
    if isinstance(answer, frozenset):
        return tuple(answer)
    if not isinstance(answer, Move) or exercise.position is None:
        return ()
    if exercise.laid and isinstance(answer, Meld) and answer.discard:
        return (answer.discard,)
    lent = borrowed(exercise.position.melds, answer.melds) if isinstance(answer, Meld | Spread) else ()
    return cards_played(exercise.position, answer) + lent


def same_move(position: Position, one: Move, other: Move, any_discard: bool = False) -> bool:
    """Whether two moves leave the same cards in the same hands, however the melds lie."""
    if not isinstance(one, Meld | Spread) or not isinstance(other, Meld | Spread):
        return one == other
    same_table = table_mask(one.melds) | position.table_mask == table_mask(other.melds) | position.table_mask
    if isinstance(one, Spread) or isinstance(other, Spread):
        return same_table and type(one) is type(other)
    return same_table and (any_discard or (one.discard, one.force) == (other.discard, other.force))


def home_of(position: Position, move: Meld) -> Cards:
    """The meld in which a move lays the middle card."""
    return next(meld for meld in move.melds if position.middle in meld)
