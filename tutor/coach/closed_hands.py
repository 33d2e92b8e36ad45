"""Explains an opponent's move from the watcher's own knowledge, for play with closed hands."""

from __future__ import annotations

from tutor.coach.facts import (
    PAIRS,
    PARTNERS,
    Holding,
    hidden_count,
    how_laid,
    is_last_count,
    known,
    must_take,
)
from tutor.coach.outlook import awaited, known_hands
from tutor.coach.reasons import closed
from tutor.coach.reasons import open as why
from tutor.coach.reasons.open import Explanation, Reason
from tutor.engine.cards import Card, cards_in, mask_of
from tutor.engine.melds import fits, splits, table_mask
from tutor.engine.moves import Give, Meld, Move, Spread, forced_on
from tutor.engine.position import Opponent, Position, Source


def watch(viewer: Position, actor: int, move: Move, middle: Card | None, source: Source) -> Explanation:
    """`viewer` is the watcher's position just before the move, and `actor` the mover's number in it."""
    mover = viewer.opponents[actor - 1]
    if isinstance(move, Give):
        if actor < len(viewer.opponents):
            return Explanation(None, None, (closed.FaceDown(1),), had_choice=False)
        return Explanation(move, None, (_let_go(move.card, viewer.unseen_mask, viewer.rules.deal - 1, 0),))
    assert middle is not None
    if isinstance(move, Spread):
        return Explanation(move, middle, (closed.Spreads(is_last_count(viewer)),))
    unseen = viewer.unseen_mask & ~middle.bit
    if not isinstance(move, Meld):
        target = forced_on(move)
        reason = _forces(viewer, actor, middle, target) if target else _passes(viewer, mover, middle, unseen)
        # Whether there was a choice is hidden too, unless the watcher could see one.
        chose = isinstance(reason, why.Forces | closed.ProbablySaving)
        return Explanation(move, middle, (reason,), had_choice=chose)
    table = mover.table_mask | table_mask(move.melds)
    left = viewer.rules.deal - table.bit_count()
    if move.discard is None:
        reason = why.GoesOut()
    elif move.force:
        reason = _forces(viewer, actor, move.discard, move.force)
    elif not left:
        # The watcher's own cards count: those are the ones not to discard.
        live = (viewer.live_mask | viewer.hand_mask) & ~table & ~move.discard.bit
        reason = why.OneShort(awaited(mask_of(Holding(0, table).outs(live)), _hands(viewer, actor)))
    else:
        reason = _let_go(move.discard, unseen & ~table, left, mask_of(mover.holds) & ~table)
    borrowed, joins = how_laid(mover.melds, move, middle)
    laid = cards_in(table & ~mover.table_mask & ~middle.bit)
    forced = source is Source.FORCED or must_take(viewer, actor, middle)
    return Explanation(move, middle, (reason,), forced, borrowed, joins, laid=laid)


def _hands(viewer: Position, actor: int) -> dict[int, int]:
    """The cards that the watcher knows the mover's opponents to hold, numbered from the mover's seat."""
    hands = {0: viewer.hand_mask, **known_hands(viewer)}
    return {(seat - actor) % len(hands): hand for seat, hand in hands.items() if seat != actor}


def _forces(viewer: Position, actor: int, card: Card, target: int) -> Reason:
    seats = [Opponent(viewer.melds, viewer.passed, viewer.discarded), *viewer.opponents]
    seat = seats[(actor + target) % len(seats)]
    meld, left = fits(card, seat.melds, viewer.rules) or (), viewer.rules.deal - seat.table_mask.bit_count()
    return why.Forces(card, target, meld, left, declined=card in (*seat.passed, *seat.discarded))


def _let_go(card: Card, unseen: int, left: int, holds: int) -> Reason:
    close = tuple(one for one in cards_in(PARTNERS[card] & unseen) if abs(one.place - card.place) < 2)
    if left <= 2 or not close or PARTNERS[card] & holds:
        return closed.ProbablySpare(card, left)
    return closed.ProbablyLoner(card, tuple(one for one in close if one.rank == card.rank) or close)


def _passes(viewer: Position, mover: Opponent, card: Card, unseen: int) -> Reason:
    holding, hidden = known(mover), hidden_count(viewer, mover)
    if holding.can_meld(card):
        return closed.ProbablySaving()
    if not hidden and not holding.hand:
        return why.NoFit()
    if all(pair & ~(holding.own | unseen) for pair in PAIRS[card]):
        return closed.CouldNotMeld()
    pairs = [
        pair
        for pair in PAIRS[card]
        if not pair & ~(holding.own | unseen) and splits(holding.table | pair | card.bit)
    ]
    for pair in pairs:
        if hidden and (beside := pair & holding.own) and pair & unseen:
            keys = sum(other & unseen for other in pairs if other & holding.own == beside)
            return closed.ProbablyLacks(cards_in(keys), cards_in(beside))
    pairs = [pair for pair in pairs if not pair & holding.own]
    if hidden < 2 or not pairs:
        return closed.ProbablyNoUse()
    of_rank = [cards_in(pair) for pair in pairs if cards_in(pair)[0].rank == card.rank]
    return closed.ProbablyNoPair(cards_in(table_mask(of_rank) or pairs[0]))
