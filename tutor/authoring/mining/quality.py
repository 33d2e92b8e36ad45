"""Decides whether a candidate makes a good puzzle, and removes the dead cards that do not matter."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from tutor.authoring.mining.candidate import Candidate
from tutor.authoring.mining.moments import with_dead
from tutor.authoring.mining.themes import is_force
from tutor.coach.advice import MARKED, Mark, assess, caution, considered
from tutor.content.exercises.exercise import Exercise, same_move
from tutor.content.exercises.kinds.best import Best
from tutor.content.exercises.kinds.do import Do
from tutor.content.exercises.kinds.endgame import Endgame
from tutor.content.exercises.kinds.grid import GridKind
from tutor.content.exercises.kinds.is_legal import IsLegal
from tutor.content.exercises.kinds.is_meld import IsMeld
from tutor.engine.cards import mask_of
from tutor.engine.melds import fits
from tutor.engine.moves import Force, Move, Pass
from tutor.engine.position import Position, Source
from tutor.selfplay.players import greedy_player

EASY = 1200
"""Below this, only the dead cards that matter are shown."""


def outcome(exercise: Exercise) -> str:
    """The sort of answer that a question has, by which the miner keeps its puzzles varied."""
    if isinstance(exercise, IsMeld):
        return exercise.fault.rule.value if exercise.fault else "yes"
    if isinstance(exercise, IsLegal):
        return exercise.verdict.fault.rule.value if exercise.verdict.fault else exercise.truth()
    if isinstance(exercise, Do):
        return "can" if exercise.solutions else "cannot"
    if isinstance(exercise, GridKind):
        return ("none", "one", "two", "many")[min(len(exercise.cards), 3)]
    assert isinstance(exercise, Best | Endgame)
    if not is_trap(exercise):
        return "plain"
    if isinstance(exercise, Endgame) and all(move == Pass() for move in exercise.accepted):
        return "pass"
    return "force" if isinstance(exercise, Endgame) and all(map(is_force, exercise.accepted)) else "trap"


def is_trap(exercise: Best | Endgame) -> bool:
    """Whether a natural move fails: the greedy player's, or else forcing whenever one can."""
    position = exercise.position
    natural = [greedy_player(position)]
    if isinstance(exercise, Endgame) and not position.take_masks:
        natural += map(Force, position.forces())
    accepted = [move for move in exercise.accepted if isinstance(move, Move)]
    return not all(any(same_move(position, one, move) for move in accepted) for one in natural)


def accepted_moves(exercise: Exercise) -> Iterator[tuple[Position, Move]]:
    """Every accepted move, through every accepted line of an ending."""
    for move in exercise.accepted:
        if isinstance(move, Move) and exercise.position:
            yield exercise.position, move
            if isinstance(exercise, Endgame) and (then := exercise.judge(move).then):
                yield from accepted_moves(then)


def is_sound(exercise: Exercise) -> bool:
    if not isinstance(exercise, Best | Endgame):
        return len(exercise.accepted) < len(exercise.candidates()) and not melds_too_much(exercise)
    if isinstance(exercise, Endgame):
        if 2 * len(exercise.accepted) > len(exercise.candidates()):
            return False
    elif not (
        2 * len(exercise.accepted) < len(exercise.moves) and exercise.is_clear() and _coach_agrees(exercise)
    ):
        return False
    return not any(caution(position, move) for position, move in accepted_moves(exercise))


def melds_too_much(exercise: Exercise) -> bool:
    """Whether it asks for the most cards where, in a game, the coach would mark even the best such move."""
    if not isinstance(exercise, Do) or exercise.goal != "most" or not exercise.solutions:
        return False
    position, ranking = exercise.position, considered(exercise.position)
    best = max(exercise.solutions, key=lambda move: ranking.chances[ranking.row_of(move).move].points)
    return assess(position, best).mark in MARKED


def _coach_agrees(exercise: Best) -> bool:
    position = exercise.position
    if Pass() in exercise.accepted and position.rules.forcing and position.source is Source.TURNED:
        assert position.middle is not None
        if fits(position.middle, position.melds, position.rules):
            # The count takes no account of the card being forced back.
            return False
    return all(assess(position, move).mark in (Mark.BEST, Mark.GOOD) for _, move in accepted_moves(exercise))


def uncluttered(question: Candidate) -> Candidate:
    """An easy question without the dead cards that change no count."""
    exercise = question.exercise
    if not isinstance(exercise, GridKind | Best) or exercise.difficulty() >= EASY:
        return question
    counts = _counts(exercise)
    passed = mask_of(card for opponent in question.position.opponents for card in opponent.passed)
    for card in question.position.dead:
        fewer = replace(question, position=with_dead(question.position, ~card.bit | passed))
        if _counts(fewer.exercise) == counts:
            question = fewer
    return question


def _counts(exercise: Exercise) -> object:
    if isinstance(exercise, Best):
        return [exercise.score(move) for move in exercise.moves]
    assert isinstance(exercise, GridKind)
    return exercise.cards
