"""`best` with `goal: chances`: the learner finds a move that gives up next to nothing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from tutor.coach import advice
from tutor.coach.advice import LEAST_LOSS, Mark
from tutor.coach.deliberation import ranking_by
from tutor.coach.explanation import contrast
from tutor.coach.hints import hint_for
from tutor.coach.levels import Level
from tutor.coach.player import ranked_as, ranking_at
from tutor.coach.ranking import Ranking
from tutor.coach.reasons.open import Explanation
from tutor.coach.trials import quick
from tutor.content.exercises.endgame_trap import attempt, most_tempting
from tutor.content.exercises.exercise import (
    Answer,
    Clue,
    CoachedExercise,
    Judgement,
    idle_spread,
    refusal,
    same_move,
)
from tutor.content.exercises.remarks import Note, Reasoned, Remark, note
from tutor.content.packs.work_limit import COACHS_RANKING, spend
from tutor.content.schema.step_cards import Statement
from tutor.content.schema.written_moves import in_notation
from tutor.engine.faults import UnreadableError
from tutor.engine.fields import within
from tutor.engine.moves import Move, Spread
from tutor.engine.position import Position, Source

AS_GOOD, MISTAKE = LEAST_LOSS[Mark.DOUBTFUL], LEAST_LOSS[Mark.MISTAKE]


class BestChances(CoachedExercise):
    """A move is right if a review would not mark it. One that is only doubtful costs no try."""

    goal = "chances"
    answered_by = "move"
    position: Position

    def __init__(self, position: Position, losses: Mapping[Move, float] | None = None) -> None:
        """Without `losses`, one for each of master's moves, the coach plays the moves out now."""
        self.position, self._losses, self.is_slow = position, losses, losses is None

    @classmethod
    def from_step(cls, stated: Statement, position: Position) -> BestChances:
        if stated.step.losses is None:
            return cls(position)
        spend(COACHS_RANKING)
        ranking, losses = ranking_at(position, Level.MASTER, 0), {}
        for text, loss in stated.step.losses.items():
            with within("losses", text):
                # The reader of files writes the spaces of any key as underscores.
                move = stated.move(in_notation(text.replace("_", " ")))
                losses[ranked_as(position, ranking, move).move] = float(loss)
        if missing := [one.move for one in ranking.moves if one.move not in losses]:
            raise UnreadableError("loss-missing", word=str(missing[0])).at("losses")
        least = min(losses.values())
        return cls(position, {move: loss - least for move, loss in losses.items()})

    @cached_property
    def ranking(self) -> Ranking:
        if self._losses is None:
            return advice.considered(self.position)
        return ranking_by(ranking_at(self.position, Level.MASTER, 0), self._losses)

    def _ranked_loss(self, move: Move) -> float:
        ranked = ranked_as(self.position, self.ranking, move)
        if self._losses:
            return self._losses[ranked.move]
        return quick(self.ranking.moves[0]).points - quick(ranked).points

    def _verdict(self, move: Move) -> tuple[Mark, float]:
        """Stored losses are sure. A fresh ranking is not, so a move behind in it gets its duel."""
        loss = self._ranked_loss(move)
        if loss < AS_GOOD:
            return Mark.GOOD, loss
        if self._losses:
            return Mark.MISTAKE if loss >= MISTAKE else Mark.DOUBTFUL, loss
        graded = advice.assess(self.position, move)
        return graded.mark, graded.loss

    def _is_idle(self, move: Move) -> bool:
        """The coach ranks a spread only where it can gain."""
        return isinstance(move, Spread) and not any(
            same_move(self.position, move, ranked) for ranked in self.candidates()
        )

    def think(self, answer: Answer | None) -> Iterator[None]:
        if self.is_slow:
            yield from advice.think(self.position)
            if isinstance(answer, Move) and self.position.is_legal(answer) and not self._is_idle(answer):
                yield from advice.think(self.position, answer)
            # The closing words state what this one costs.
            yield from advice.think(self.position, self.tempting)

    def question(self) -> Remark:
        return note(f"best.chances.{'give' if self.position.source is Source.CAMBIO else 'move'}")

    def candidates(self) -> Sequence[Move]:
        return [one.move for one in self.ranking.moves]

    @cached_property
    def accepted(self) -> Sequence[Answer]:
        return [move for move in self.candidates() if self._ranked_loss(move) < AS_GOOD]

    @cached_property
    def tempting(self) -> Move | None:
        """The most natural of the mistakes."""
        mistakes = [move for move in self.candidates() if self._ranked_loss(move) >= MISTAKE]
        return most_tempting(self.position, mistakes) if mistakes else None

    def is_clear(self) -> bool:
        return self.tempting is not None

    def judge(self, answer: Answer) -> Judgement:
        assert isinstance(answer, Move)
        if refused := refusal(self.position, answer):
            return refused
        if self._is_idle(answer):
            return idle_spread(self.position)
        mark, loss = self._verdict(answer)
        if mark not in advice.MARKED:
            why = self.why(answer)
            return Judgement(True, (Reasoned(why) if why.has_fact else note("best.chances.right"),))
        is_mistake = mark in advice.MISTAKES
        remark = note(f"best.chances.{'mistake' if is_mistake else 'doubtful'}", points=round(loss))
        return Judgement(False, (remark,), counts=is_mistake)

    def why(self, move: Move) -> Explanation:
        """What the move has over the tempting one, or else over the worst."""
        position, ranking = self.position, self.ranking
        rival = ranked_as(position, ranking, self.tempting) if self.tempting else ranking.moves[-1]
        made = replace(ranked_as(position, ranking, move), move=move)
        return contrast(position, ranking, made, rival, close=False)

    def trap(self) -> Note | None:
        if self.tempting is None:
            return None
        mark, loss = self._verdict(self.tempting)
        costs = note("example.costs", move=attempt(self.position, self.tempting), points=round(loss))
        return costs if mark in advice.MARKED else None

    def idea(self, answer: Answer) -> str | None:
        why = self.why(answer if isinstance(answer, Move) else self.candidates()[0])
        return why.idea if why.has_fact else None

    def clues(self) -> Sequence[Clue]:
        given = hint_for(self.position, self.ranking)
        return [Clue(Reasoned(given)), Clue(Reasoned(given, 2), given.cards)]

    def difficulty(self) -> int:
        """Easier with few moves, where the tempting one loses much, and where counting outs decides."""
        loss = self._ranked_loss(self.tempting) if self.tempting else 0
        wrong_moves = len(self.candidates()) - len(self.accepted)
        is_a_count = self.idea(self.candidates()[0]) == "outs"
        return 1050 + 45 * min(wrong_moves, 10) - 8 * min(round(loss), 30) - 200 * is_a_count
