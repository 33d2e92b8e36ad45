"""`play`: a stacked round that follows a script, and may then go on against a computer level."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from random import Random

from tutor.coach.levels import Level
from tutor.content.exercises.exercise import (
    GO_ON,
    Answer,
    Clue,
    Exercise,
    Judgement,
    cards_played,
    every_move,
    same_move,
)
from tutor.content.exercises.kinds.endgame import LEAST_VALUE, Endgame
from tutor.content.exercises.kinds.kind import Kind
from tutor.content.exercises.remarks import Note, Played, Remark, Rival, note
from tutor.content.schema.step_cards import ScriptMove, Statement
from tutor.engine.cards import Cards
from tutor.engine.errors import ImpossibleError, UnreadableError
from tutor.engine.faults import IllegalMoveError
from tutor.engine.moves import Meld, Move, Pass, Spread, forced_on
from tutor.engine.round import Round, Setup


class Play(Kind):
    """With a `goal` it is an `Endgame`; otherwise each line of its script is an exercise."""

    ask = "play"
    may_have = ("deal", "script", "then", "goal")
    goals = tuple(LEAST_VALUE)

    @classmethod
    def from_step(cls, stated: Statement) -> Exercise:
        step = stated.step
        if step.deal is None:
            if step.then is None or step.script or step.goal:
                raise UnreadableError("missing-key", word="deal")
            return PlayOn(Round.start(Setup.deal(stated.rules, Random(stated.seed))), step.then)
        played = stated.round(step.deal)
        if step.goal:
            if step.script or step.then:
                raise UnreadableError("goal-or-script").at("goal")
            return Endgame(played, stated.goal(cls.goals))
        if (exercise := follow(played, stated.script(), step.then)) is None:
            raise UnreadableError("missing-key", word="script")
        return exercise


def follow(
    played: Round, script: Sequence[ScriptMove], then: Level | None, passes: Sequence[Played] = ()
) -> Exercise | None:
    """What comes next in a scripted round; None at its end. `passes` are those that are not told yet."""
    if not script:
        return PlayOn(played, then) if then and played.outcome is None else None
    if script[0].seat != played.turn or played.outcome:
        raise ImpossibleError("not-their-turn").at("script", script[0].number)
    exercise = (Watch if script[0].seat else Prompted)(played, script, then, passes)
    line = exercise.line
    # The first line shows the deal and the last one the ending, so each keeps its screen.
    if line.seat and line.move == Pass() and not line.say and line.number and exercise.rest:
        return follow(exercise.after, exercise.rest, then, (*passes, exercise.told))
    return exercise


def _tell_passes(passes: Sequence[Played]) -> Iterator[Note]:
    """One sentence for the cards that the same players passed."""
    by_card = groupby(passes, lambda one: one.before.middle)
    passers = {card: tuple(Rival(one.seat) for one in group) for card, group in by_card}
    for rivals, cards in groupby(passers, passers.__getitem__):
        names = dict(zip(("first", "second", "third"), rivals, strict=False))
        yield Note(f"rules.passes.by-{len(rivals)}", {"cards": tuple(cards), **names})


class Scripted(Exercise):
    graded = False
    round: Round

    def __init__(
        self, played: Round, script: Sequence[ScriptMove], then: Level | None, passes: Sequence[Played]
    ) -> None:
        self.line, self.rest, self.then, self.passes = script[0], script[1:], then, passes
        self.round, self.script_line = played, self.line.number
        position = played.position()
        self.scripted = self.line.move
        if self.scripted == Meld(()):
            if not position.goes_out():
                raise ImpossibleError("cannot-go-out").at("script", self.line.number)
            self.scripted = every_move(position)[-1]
        elif isinstance(self.scripted, Meld) and self.line.any_discard:
            self.scripted = position.moves_laying(self.scripted.melds)[0]
        if fault := position.judge(self.scripted).fault:
            raise IllegalMoveError(fault).at("script", self.line.number)
        self.told = Played(played.turn, self.scripted, position)
        self._before = played
        if self.line.seat and isinstance(self.scripted, Meld | Spread):
            self.round = self.after
        self.position = self.round.position(0, open_hands=True)
        if isinstance(self.scripted, Spread) or forced_on(self.scripted):
            self.goal = "spread" if isinstance(self.scripted, Spread) else "force"

    @cached_property
    def after(self) -> Round:
        return self._before.play(self.scripted)


class Watch(Scripted):
    """An opponent's move. A meld is shown once laid; a passed card stays in view."""

    def says(self) -> tuple[Remark, ...]:
        say = (self.line.say,) if self.line.say else ()
        if self.scripted == Pass():
            return (*_tell_passes((*self.passes, self.told)), *say)
        return (*_tell_passes(self.passes), self.told, *say)

    def candidates(self) -> Sequence[Answer]:
        return [GO_ON]

    def judge(self, answer: Answer) -> Judgement:
        return Judgement(True, then=follow(self.after, self.rest, self.then))


class Prompted(Scripted):
    """The learner's move, which the script names."""

    answered_by = "move"

    def says(self) -> tuple[Remark, ...]:
        return (*_tell_passes(self.passes), self.line.say or self._order())

    @property
    def discards(self) -> Cards:
        """The card that the script has the learner discard, unless any will do."""
        named = self.line.move.discard if isinstance(self.line.move, Meld) else None
        return (named,) if named else ()

    def _order(self) -> Remark:
        move = self.scripted
        if isinstance(move, Spread):
            return note("script.spread", melds=move.melds)
        if not isinstance(move, Meld):
            return note("script.do", move=self.told)
        key = "out" if move.discard is None else "any" if self.line.any_discard else "meld"
        return note(f"script.{key}", melds=move.melds, card=move.discard)

    def candidates(self) -> Sequence[Answer]:
        return [self.scripted, *every_move(self.round.position())]

    def judge(self, answer: Answer) -> Judgement:
        assert isinstance(answer, Move)
        position = self.round.position()
        if fault := position.judge(answer).fault:
            return Judgement(False, (fault,), counts=False)
        forces = isinstance(answer, Meld) and answer.force is not None
        if not same_move(position, answer, self.scripted, self.line.any_discard and not forces):
            return Judgement(False, (note("script.off"), self._order()), counts=False)
        try:
            return Judgement(True, then=follow(self.round.play(answer), self.rest, self.then))
        except IllegalMoveError:
            # The script's next move needs these melds to lie as it says.
            return Judgement(True, then=follow(self.after, self.rest, self.then))

    def clues(self) -> Sequence[Clue]:
        return [Clue(self._order(), cards_played(self.round.position(), self.scripted))]

    def answers_practised(self) -> Sequence[Answer]:
        return [self.scripted]


class PlayOn(Exercise):
    """The rest of the round is a free game against this level."""

    graded = False
    round: Round

    def __init__(self, played: Round, level: Level) -> None:
        self.round, self.level = played, level
        self.position = played.position(0)
