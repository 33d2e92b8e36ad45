"""Finds, in a moment of a game, the candidates that are answered with a move or with cards."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from tutor.authoring.mining.candidate import Candidate
from tutor.authoring.mining.moments import GameMoment
from tutor.content.exercises.kinds.endgame import Solver
from tutor.engine.errors import ImpossibleError
from tutor.engine.melds import splits, table_mask
from tutor.engine.moves import Meld, Pass
from tutor.engine.position import Position, Source
from tutor.engine.round import Round, Setup
from tutor.selfplay.players import greedy_player

_ENDING_CARDS = 4


def _has_choice(position: Position) -> bool:
    return bool(position.take_masks) and not position.goes_out()


def takes(moment: GameMoment) -> Iterator[Candidate]:
    # A forced card is known to fit.
    if _has_choice(moment.own) and moment.own.source is not Source.FORCED:
        yield Candidate("do", moment.own, "take")


def borrows(moment: GameMoment) -> Iterator[Candidate]:
    if _has_choice(moment.own) and any(len(meld) > 3 for meld in moment.own.melds):
        yield Candidate("do", moment.own, "borrow")


def most(moment: GameMoment) -> Iterator[Candidate]:
    if _has_choice(moment.own) and len(moment.own.take_masks) > 1:
        yield Candidate("do", moment.own, "most")


def go_outs(moment: GameMoment) -> Iterator[Candidate]:
    """Where all cards can be melded, or all but one."""
    position = moment.own
    if position.take_masks and position.take_masks[-1].bit_count() >= position.rules.deal:
        yield Candidate("do", position, "go-out")


def forces(moment: GameMoment) -> Iterator[Candidate]:
    position = moment.without_dead
    has_target = any(opponent.melds for opponent in position.opponents)
    is_free = position.middle and position.source is not Source.FORCED
    if has_target and is_free and not position.goes_out() and len(position.legal_moves()) > 1:
        yield Candidate("do", position, "force")


def passes(moment: GameMoment) -> Iterator[Candidate]:
    if _has_choice(moment.own) and moment.own.melds:
        yield Candidate("do", moment.own, "pass")


def _waiting(position: Position) -> Position:
    """The view between offers, once the middle card has died."""
    dead = (*position.dead, *filter(None, [position.middle]))
    return replace(position, middle=None, source=Source.TURNED, by=0, dead=dead)


def outs(moment: GameMoment) -> Iterator[Candidate]:
    if moment.played == Pass() and moment.view.melds and _is_last_offer(moment):
        yield Candidate("outs", _waiting(moment.view))


def _is_last_offer(moment: GameMoment) -> bool:
    return moment.round.after(moment.round.turn) == moment.round.by


def reads(moment: GameMoment) -> Iterator[Candidate]:
    """The view of the player before one who passes a card that they really could not meld."""
    mover, middle = moment.view, moment.view.middle
    if middle is None or not mover.melds or mover.take_masks or not _is_last_offer(moment):
        return
    if moment.played == Pass():
        view = moment.round.position(moment.round.after(moment.round.turn, -1))
        opponents = [replace(one, passed=(), discarded=(), holds=()) for one in view.opponents]
        opponents[0] = replace(opponents[0], passed=(middle,))
        view = replace(view, received=None, passed=(), discarded=(), opponents=tuple(opponents))
        # Had it won for the viewer, the puzzle would show a blunder.
        if not splits(view.hand_mask | view.table_mask | middle.bit):
            yield Candidate("read", replace(view, dead=(*view.dead, middle)))


def _discard(moment: GameMoment, goal: str) -> Iterator[Candidate]:
    position = moment.view
    if _has_choice(position) and isinstance(move := greedy_player(position), Meld):
        left = position.hand_mask & ~table_mask(move.melds)
        if left.bit_count() > 2:
            yield Candidate("best", position, goal, Meld(move.melds))


def discards_for_outs(moment: GameMoment) -> Iterator[Candidate]:
    return _discard(moment, "most-outs")


def closest_discards(moment: GameMoment) -> Iterator[Candidate]:
    return _discard(moment, "closest")


def safest_discards(moment: GameMoment) -> Iterator[Candidate]:
    if any(opponent.melds for opponent in moment.view.opponents):
        yield from _discard(moment, "safest")


def moves_for_outs(moment: GameMoment) -> Iterator[Candidate]:
    if _has_choice(moment.view):
        yield Candidate("best", moment.view, "most-outs")


def closest_moves(moment: GameMoment) -> Iterator[Candidate]:
    """Counting routes is slow, so only where the coach found better than the obvious meld."""
    if _has_choice(position := moment.view):
        laid = table_mask(moment.played.melds) if isinstance(moment.played, Meld) else 0
        if laid | position.table_mask != position.take_masks[-1]:
            yield Candidate("best", position, "closest")


def gifts(moment: GameMoment) -> Iterator[Candidate]:
    if moment.view.source is Source.CAMBIO:
        yield Candidate("best", moment.view, "closest")


def endings(moment: GameMoment) -> Iterator[Candidate]:
    """A late position for two with its stock cut short, if a win or a draw can be forced."""
    return _ending(moment, moment.view)


def second_offers(moment: GameMoment) -> Iterator[Candidate]:
    """The ending as if the opponent had passed a card that fits, which can now be forced or left to die."""
    position, theirs = moment.view, moment.round.position(moment.round.after(moment.round.turn))
    if position.forces() and not replace(theirs, middle=position.middle).goes_out():
        yield from _ending(moment, replace(position, source=Source.PASSED, by=1))


def _ending(moment: GameMoment, position: Position) -> Iterator[Candidate]:
    played = moment.round
    seats = [played.seats[played.turn], played.seats[played.after(played.turn)]]
    if position.middle is None or any(len(seat.hand) > _ENDING_CARDS for seat in seats):
        return
    if position.goes_out() or len(position.legal_moves()) < 2:
        return
    cut = moment.random().randint(1, _ENDING_CARDS)
    setup = Setup(
        rules=played.rules,
        hands=tuple(seat.hand for seat in seats),
        tables=tuple(seat.melds for seat in seats),
        stock=played.stock[:cut],
        dead=played.dead + played.stock[cut:],
        middle=played.middle,
        source=position.source,
        by=position.by,
    )
    ending = Round.start(setup)
    try:
        value = Solver().value(ending)
    except ImpossibleError:
        return
    if value >= 0 and ending.stock:
        yield Candidate("play", position, "win" if value else "draw", ending=ending)
