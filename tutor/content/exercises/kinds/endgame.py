"""The last cards of a round, all face up, against an opponent who never errs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from tutor.content.exercises.exercise import (
    Answer,
    Clue,
    Exercise,
    Exhibit,
    Judgement,
    cards_played,
    every_move,
    every_spread,
    idle_spread,
    refusal,
)
from tutor.content.exercises.remarks import Note, Played, Remark, Rival, note
from tutor.content.packs.work_limit import spend
from tutor.engine.errors import ImpossibleError
from tutor.engine.moves import Move, Pass, Spread
from tutor.engine.position import Position
from tutor.engine.round import Round

LEAST_VALUE = {"win": 1, "draw": 0}
"""For each goal, the `Solver` value that meets it."""
MOST_STATES = 20_000
_QUICK = 100


class Solver:
    """Minimax for seat 0 of two. A value's sign is the result; a quicker end is further from zero."""

    def __init__(self) -> None:
        self.solved: dict[object, tuple[int, Move]] = {}

    def value(self, played: Round) -> int:
        spend()
        if played.outcome:
            return {0: _QUICK, None: 0}.get(played.outcome.winner, -_QUICK)
        return self._solve(played)[0]

    def best(self, played: Round) -> Move:
        return self._solve(played)[1]

    def _solve(self, played: Round) -> tuple[int, Move]:
        cards = tuple((seat.hand, frozenset(seat.melds)) for seat in played.seats)
        state = (cards, len(played.stock), played.turn, played.middle, played.source, played.by)
        if state not in self.solved:
            if len(self.solved) > MOST_STATES:
                raise ImpossibleError("endgame-too-long").at("deal")
            position = played.position()
            moves = every_move(position)
            moves = moves[-1:] if position.goes_out() else [*moves, *_spreads_to_try(position)]
            tried = ((self.value(played.play(move)), move) for move in moves)
            value, move = (min if played.turn else max)(tried, key=lambda pair: pair[0])
            # A spread takes no time, or the loser would spread just to last longer.
            delay = 0 if isinstance(move, Spread) else (value > 0) - (value < 0)
            self.solved[state] = value - delay, move
        return self.solved[state]


def _spreads_to_try(position: Position) -> list[Spread]:
    """A spread matters only where melds can be compelled, or melded cards are about to be counted."""
    rules = position.rules
    return (
        every_spread(position) if rules.compels_melding or (rules.most_melded and not position.stock) else []
    )


class Endgame(Exercise):
    answered_by = "move"
    open_stock = True
    position: Position
    round: Round

    def __init__(
        self, played: Round, goal: str, solver: Solver | None = None, told: Sequence[Remark] = ()
    ) -> None:
        if played.rules.players != 2 or played.turn or played.middle is None:
            raise ImpossibleError("endgame-seats").at("deal")
        self.round, self.goal, self.told = played, goal, tuple(told)
        self.solver = solver or Solver()
        self.position = played.position(open_hands=True)
        self._judged: dict[Move, Judgement] = {}

    def says(self) -> tuple[Remark, ...] | None:
        return self.told or None

    def question(self) -> Remark:
        return note(f"play.{self.goal}", who=Rival())

    def candidates(self) -> Sequence[Answer]:
        return self._best_first

    @cached_property
    def _best_first(self) -> Sequence[Move]:
        return sorted(self._choices(self.round), key=lambda move: -self.solver.value(self.round.play(move)))

    def _meets_goal(self, played: Round) -> bool:
        return self.solver.value(played) >= LEAST_VALUE[self.goal]

    def _choices(self, played: Round) -> list[Move]:
        """My moves. Spreads are among them only where nothing else meets the goal."""
        position = played.position()
        moves, spreads = every_move(position), _spreads_to_try(position)
        if not spreads or any(self._meets_goal(played.play(move)) for move in moves):
            return moves
        return [*moves, *spreads]

    def judge(self, answer: Answer) -> Judgement:
        assert isinstance(answer, Move)
        if answer not in self._judged:
            self._judged[answer] = self._judge(answer)
        return self._judged[answer]

    def _judge(self, answer: Move) -> Judgement:
        if refused := refusal(self.position, answer):
            return refused
        played = self.round.play(answer)
        if isinstance(answer, Spread) and not any(isinstance(move, Spread) for move in self.candidates()):
            return idle_spread(self.position)
        if not self._meets_goal(played):
            return replace(self._refutation(played), counts=not isinstance(answer, Spread))
        told: list[Remark] = []
        while played.outcome is None and (played.turn or self._choices(played) == [Pass()]):
            move = self.solver.best(played)
            told.append(Played(played.turn, move, played.position()))
            played = played.play(move)
        if played.outcome is None:
            return Judgement(
                True, then=Endgame(played, self.goal, self.solver, [note("play.good"), *_last_moves(told)])
            )
        if played.outcome.winner == 0 and not played.went_out:
            return Judgement(True, (*_last_moves(told), counted("play.counted", played)))
        return Judgement(
            True, (*_last_moves(told), note("play.won" if played.outcome.winner == 0 else "play.drawn"))
        )

    def _refutation(self, played: Round) -> Judgement:
        line: list[Remark] = []
        while played.outcome is None:
            move = self.solver.best(played)
            if played.turn and move != Pass():
                line.append(Played(1, move, played.position()))
            played = played.play(move)
        if played.outcome.winner is None:
            return Judgement(False, (*line[:1], note("play.only-drawn")))
        if not played.went_out:
            return Judgement(False, (*line[:1], counted("play.outcounted", played)))
        last = line[-1]
        assert isinstance(last, Played)
        lost = note("play.lost", who=Rival(), card=last.before.middle)
        return Judgement(
            False, (*line[:-1][:1], lost), Exhibit(note("exhibit.wins", who=Rival()), played.seats[1].melds)
        )

    def clues(self) -> Sequence[Clue]:
        clues = [Clue(note("play.clue", who=Rival()))]
        cards = cards_played(self.position, self.solver.best(self.round))
        return [*clues, Clue(note("look", cards=cards), cards)] if cards else clues

    def difficulty(self) -> int:
        return 1150 + 90 * len(self.round.stock) + 25 * min(len(self.candidates()), 12)


def counted(key: str, end: Round) -> Note:
    """A note on a round that the count of melded cards has decided."""
    mine, theirs = (sum(map(len, seat.melds)) for seat in end.seats)
    return note(key, who=Rival(), mine=mine, theirs=theirs)


def _last_moves(told: list[Remark]) -> list[Remark]:
    """The last moves that were not passes, or else the last pass; the box holds no more."""
    notable = [remark for remark in told if isinstance(remark, Played) and remark.move != Pass()]
    return [*notable[-2:]] or told[-1:]
