"""The `beginner` and `casual` levels, which err as people do, and say so."""

from __future__ import annotations

from dataclasses import replace
from itertools import combinations
from random import Random

from tutor.coach.facts import PARTNERS, holding_after, let_go
from tutor.coach.levels import Level
from tutor.coach.ranking import CLOSE, STYLES, Ranked, Ranking, candidates, rank
from tutor.coach.reasons import weak
from tutor.coach.reasons.open import Reason
from tutor.coach.sure_results import Grade, grade
from tutor.engine.cards import Cards, cards_in, mask_of
from tutor.engine.layouts import borrowed, ways_to_lay
from tutor.engine.melds import fits, splits
from tutor.engine.moves import Force, Meld, Pass, Spread, forced_on
from tutor.engine.position import Position

OVERLOOKS = {Level.BEGINNER: 0.8, Level.CASUAL: 0.25}
"""The share of offers at which a level does not think of borrowing."""


def rank_beginner(position: Position, seed: int) -> Ranking:
    """Melds all that it sees, and lets go of the card with the fewest partners, whoever wants it."""
    moves = []
    for move in candidates(position):
        one = Ranked(move, grade(position, move), holding_after(position, move))
        moves.append(replace(one, score=one.holding.table.bit_count() - _attachment(one) / 20))
    Random(f"{seed} {position.hand_mask} {position.middle}").shuffle(moves)
    moves.sort(key=lambda one: -one.score)
    return _as_noticed(position, Ranking(tuple(moves)), Level.BEGINNER)


def rank_casual(position: Position) -> Ranking:
    """Weighs routes as club does, but melds eagerly, forgets the dead cards and sees only sure danger."""
    return _as_noticed(position, rank(position, STYLES[Level.CASUAL]), Level.CASUAL)


def _as_noticed(position: Position, ranking: Ranking, level: Level) -> Ranking:
    """Sets aside the forces, which neither level thinks of, and at some offers the borrows."""
    # The cards alone decide, so that a saved game is explained as it was played.
    blind = (
        Random(f"{position.hand_mask} {position.table_mask} {position.middle}").random() < OVERLOOKS[level]
    )
    missed = {take for take in position.take_masks if blind and _borrowed_for(position, take)}
    seen = tuple(one for one in ranking.moves if not forced_on(one.move) and one.holding.table not in missed)
    seen = seen or ranking.moves
    return replace(ranking, moves=seen, overlooked=tuple(one for one in ranking.moves if one not in seen))


def _borrowed_for(position: Position, take: int) -> Cards:
    return borrowed(position.melds, ways_to_lay(position.melds, take, position.rules)[0])


def _partners(one: Ranked) -> Cards:
    """The hand cards that go with the card let go."""
    card = let_go(one.move)
    return cards_in(PARTNERS[card] & one.holding.hand) if card else ()


def _attachment(one: Ranked) -> int:
    return len(_partners(one))


def slip(position: Position, ranking: Ranking, chosen: Ranked) -> Reason | None:
    """The oversight or the haste behind a weak level's move, if there is one."""
    if isinstance(chosen.move, Spread):
        return None
    if chosen.move == Pass() and len(ranking.moves) == 1 and ranking.overlooked:
        return _oversight(position, ranking)
    melded = chosen.holding.table.bit_count()
    slower = [one for one in ranking.moves if one.holding.table.bit_count() < melded]
    patient = max(
        (one for one in slower if one.grade <= chosen.grade), key=lambda one: one.promise, default=None
    )
    # Where the count decides, haste may well be right.
    if patient and not position.rules.most_melded and patient.promise > chosen.promise + CLOSE:
        return weak.Eager(patient.move)
    return _forgetting(position, ranking, chosen) if ranking.forgetful and ranking.moves[1:] else None


def is_habit(reason: Reason) -> bool:
    """Whether the reason only says how the level tends to play."""
    is_tie = isinstance(reason, weak.FewestPartners) and len(reason.partners) == len(reason.others)
    return is_tie or isinstance(reason, weak.Eager | weak.OverlooksForce)


def _forgetting(position: Position, ranking: Ranking, chosen: Ranked) -> Reason | None:
    """The dead cards waited for, if remembering them would have changed the move."""
    seen = {one.move: one for one in ranking.moves}
    mindful = rank(position, replace(STYLES[Level.CASUAL], forgetful=False)).moves
    rival = next((seen[one.move] for one in mindful if one.move in seen), chosen)
    hand, found = cards_in(chosen.holding.hand), []
    for cards in (*combinations(hand, 1), *combinations(hand, 2)):
        mask = mask_of(cards)
        waits = mask & ~rival.holding.hand and not splits(chosen.holding.table | mask)
        if waits and (gone := chosen.holding.needs(mask, mask_of(position.dead))):
            found.append((ranking.edge(chosen, rival, mask, mask_of(gone)), cards, gone))
    edge, cards, gone = max(found, key=lambda one: round(one[0], 12), default=(0.0, (), ()))
    return weak.Forgets(cards, gone, rival.move) if edge > 0 else None


def _oversight(position: Position, ranking: Ranking) -> Reason:
    assert position.middle is not None
    for one in ranking.overlooked:
        if isinstance(one.move, Meld):
            return weak.OverlooksBorrow(_borrowed_for(position, one.holding.table))
    number = next(one.move.opponent for one in ranking.overlooked if isinstance(one.move, Force))
    meld = fits(position.middle, position.opponents[number - 1].melds, position.rules)
    return weak.OverlooksForce(number, meld or ())


def beginners_reason(ranking: Ranking, chosen: Ranked) -> Reason | None:
    """Why the beginner melds and lets go as it does. None for a move that it would not make."""
    card = let_go(chosen.move)
    if card is None or chosen.grade is Grade.WINS or chosen.score < max(one.score for one in ranking.moves):
        return None
    others = sorted((one for one in ranking.moves if one.move != chosen.move), key=lambda one: str(one.move))
    rivals = [one for one in others if one.holding.table == chosen.holding.table]
    if rivals:
        rival = min(rivals, key=_attachment)
        return weak.FewestPartners(card, _partners(chosen), rival.move, _partners(rival))
    slower = [one for one in others if one.holding.table.bit_count() < chosen.holding.table.bit_count()]
    return weak.Eager(slower[-1].move) if slower else None
