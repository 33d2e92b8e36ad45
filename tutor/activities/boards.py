"""Lays out what one player sees of a position or a round."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tutor.activities.views import Board, Side
from tutor.engine.cards import Card
from tutor.engine.position import Position, Source
from tutor.engine.round import Round
from tutor.words import Person, Text, Voice
from tutor.words.text import COMPUTER_PLAYERS

Rivals = Sequence[Person]
"""The viewer's opponents, in order of play."""


def board_of(position: Position, voice: Voice, rivals: Rivals = COMPUTER_PLAYERS) -> Board:
    """A position with the offer, if there is one, to me."""
    deal = position.rules.deal
    others = tuple(
        Side(
            Text.of(rival.name),
            opponent.melds,
            opponent.holds,
            hidden=deal - opponent.table_mask.bit_count() - len(opponent.holds),
            passed=opponent.passed,
        )
        for rival, opponent in zip(rivals, position.opponents, strict=False)
    )
    board = Board(
        me=Side(voice("ui.board.you"), position.melds, position.hand),
        others=others,
        goal=position.rules.goal,
        stock=position.stock,
        dead=position.dead,
        received=position.received,
    )
    if position.source is Source.CAMBIO:
        return replace(board, caption=(voice("ui.board.cambio"), voice("ui.board.cambio-to", who=rivals[0])))
    return offered(board, voice, position.middle, position.source, position.by, 0, rivals)


def offered(
    board: Board, voice: Voice, card: Card | None, source: Source, by: int, turn: int, rivals: Rivals
) -> Board:
    """Puts a card in the middle, with where it came from and who gets it next. Seats count from mine."""
    if card is None or board.me is None:
        return replace(board, middle=None, caption=())
    people = (None, *rivals[: len(board.others)])
    came = "turned" if source is Source.PASSED else source.value
    after = (turn + 1) % len(people)
    if turn:
        goes = voice("ui.board.offered", who=people[turn])
    elif source is Source.FORCED:
        goes = voice("ui.board.must-meld")
    else:
        goes = voice("ui.board.then-dead" if after == by else "ui.board.then", who=people[after])
    caption = (
        voice("ui.board.middle"),
        voice("ui.board.card", card=card),
        voice(f"ui.board.{came}-{'them' if by else 'you'}", who=people[by]),
        goes,
    )
    others = tuple(replace(side, has_turn=turn == n) for n, side in enumerate(board.others, 1))
    return replace(
        board, middle=card, caption=caption, me=replace(board.me, has_turn=not turn), others=others
    )


def board_of_round(
    played: Round, seat: int, voice: Voice, open_hands: bool, rivals: Rivals = COMPUTER_PLAYERS
) -> Board:
    board = board_of(
        played.position(seat, open_hands=open_hands or played.outcome is not None), voice, rivals
    )
    board = replace(board, gave=played.seats[seat].gave)
    if played.source is Source.CAMBIO:
        return board
    by, turn = ((other - seat) % len(played.seats) for other in (played.by, played.turn))
    return offered(board, voice, played.middle, played.source, by, turn, rivals)
