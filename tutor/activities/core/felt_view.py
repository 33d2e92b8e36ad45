"""Lays out what one player sees of a position or a round."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.activities.core.views import Felt, Shelf, Side
from tutor.engine.cards import PACK, SUITS, Card
from tutor.engine.melds import fits
from tutor.engine.moves import Give, Meld, Move, Spread, forced_on
from tutor.engine.position import Position, Source
from tutor.engine.round import Round
from tutor.words import Person, Text, Voice
from tutor.words.text import COMPUTER_PLAYERS

Rivals = Sequence[Person]
"""The viewer's opponents, in order of play."""


def felt_of(position: Position, voice: Voice, rivals: Rivals = COMPUTER_PLAYERS) -> Felt:
    """The felt of a position. Its middle card, if it has one, is on offer to me."""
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
    felt = Felt(
        me=Side(voice("ui.felt.you"), position.melds, position.hand),
        others=others,
        goal=position.rules.goal,
        stock=position.stock,
        dead=position.dead,
        received=position.received,
    )
    if position.source is Source.CAMBIO:
        return replace(felt, caption=(voice("ui.felt.cambio"), voice("ui.felt.cambio-to", who=rivals[0])))
    return offered(felt, voice, position.middle, position.source, position.by, 0, rivals)


def offered(
    felt: Felt, voice: Voice, card: Card | None, source: Source, by: int, turn: int, rivals: Rivals
) -> Felt:
    """Puts a card in the middle, with where it came from and who gets it next. Seats count from mine."""
    if card is None or felt.me is None:
        return replace(felt, middle=None, caption=())
    people = (None, *rivals[: len(felt.others)])
    came = "turned" if source is Source.PASSED else source.value
    after = (turn + 1) % len(people)
    if turn:
        goes = voice("ui.felt.offered", who=people[turn])
    elif source is Source.FORCED:
        goes = voice("ui.felt.must-meld")
    elif voice.rules.must_take and fits(card, felt.me.melds, voice.rules):
        goes = voice("ui.felt.must-take")
    else:
        goes = voice("ui.felt.then-dead" if after == by else "ui.felt.then", who=people[after])
    caption = (
        voice("ui.felt.middle"),
        voice("ui.felt.card", card=card),
        voice(f"ui.felt.{came}-{'them' if by else 'you'}", who=people[by]),
        goes,
    )
    others = tuple(replace(side, has_turn=turn == n) for n, side in enumerate(felt.others, 1))
    return replace(felt, middle=card, caption=caption, me=replace(felt.me, has_turn=not turn), others=others)


def felt_of_round(
    played: Round, seat: int, voice: Voice, open_hands: bool, rivals: Rivals = COMPUTER_PLAYERS
) -> Felt:
    is_open, gave = open_hands or played.outcome is not None, played.seats[seat].gave
    felt = felt_of(played.position(seat, open_hands=is_open), voice, rivals)
    others = tuple(replace(side, shows_gift=not is_open and gave in side.hand) for side in felt.others)
    felt = replace(felt, gave=gave, others=others)
    if played.source is Source.CAMBIO:
        return felt
    by, turn = ((other - seat) % len(played.seats) for other in (played.by, played.turn))
    return offered(felt, voice, played.middle, played.source, by, turn, rivals)


def with_grid(felt: Felt, voice: Voice, picked: Iterable[Card]) -> Felt:
    """Lays out the whole pack to pick from, a suit to a row."""
    rows = tuple(tuple(card for card in PACK if card.suit == suit) for suit in SUITS)
    return replace(felt, grid=True, rows=rows, picked=frozenset(picked), tip=voice("ui.tip.pick"))


def shelf_of(voice: Voice, move: Move, middle: Card | None, rivals: Rivals) -> Shelf:
    """A move that is not made yet, laid out beside the position."""
    if isinstance(move, Spread):
        return Shelf(voice("ui.felt.spread"), move.melds)
    kind = "move" if isinstance(move, Meld) else "give" if isinstance(move, Give) else "pass"
    label = voice(f"ui.felt.{kind}")
    if (number := forced_on(move)) is not None:
        # A move to be judged may name an opponent who is not there.
        label = voice("ui.felt.force", who=rivals[min(max(number, 1), len(rivals)) - 1])
    if isinstance(move, Meld):
        return Shelf(label, move.melds, move.discard)
    card = move.card if isinstance(move, Give) else middle
    return Shelf(label, ((card,),) if card else ())
