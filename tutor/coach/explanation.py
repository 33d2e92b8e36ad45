"""Explains a move: against the alternative that a learner would consider, or by what left no choice."""

from __future__ import annotations

from dataclasses import replace

from tutor.coach.alternatives import alternatives
from tutor.coach.comparison import Case
from tutor.coach.facts import PAIRS, PARTNERS, holding_after, how_laid
from tutor.coach.outlook import Outlook, awaited, known_hands
from tutor.coach.price import price_of
from tutor.coach.ranking import Ranked, Ranking
from tutor.coach.reasons import open as why
from tutor.coach.reasons.count import Counts
from tutor.coach.reasons.defence import Bait, ForcedBack, Lures
from tutor.coach.reasons.hand import Breaks, MoreTakers
from tutor.coach.reasons.open import Cost, Explanation, Price, Reason
from tutor.engine.cards import PACK, Card, cards_in, mask_of
from tutor.engine.melds import is_set
from tutor.engine.moves import Meld, Pass
from tutor.engine.position import Position

MOST_RIVALS = 4
"""How many alternatives are tried for one that a fact speaks against."""


def explanation(
    position: Position, ranking: Ranking, chosen: Ranked, reason: Reason | None = None
) -> Explanation:
    """The move, with this reason or else the one that decided it."""
    move, middle, moves = chosen.move, position.middle, ranking.moves + ranking.overlooked
    reason = reason or _reason(position, ranking, chosen)
    price = _price(position, ranking, chosen, reason)
    told = Explanation(move, middle, (reason,), had_choice=len(moves) > 1, price=price)
    melds = (one.move for one in moves if isinstance(one.move, Meld))
    if isinstance(move, Pass) and (melding := next(melds, None)):
        return replace(told, declined=next(meld for meld in melding.melds if middle in meld))
    if not isinstance(move, Meld) or middle is None:
        return told
    borrowed, joins = how_laid(position.melds, move, middle)
    laid = cards_in(position.hand_mask & chosen.holding.table)
    return replace(told, forced=position.must_meld, borrowed=borrowed, joins=joins, laid=laid)


def contrast(position: Position, ranking: Ranking, better: Ranked, worse: Ranked, close: bool) -> Explanation:
    """The better move, with the fact that separates it from the worse. If `close`, they may be as good."""
    case = Case(position, ranking, better)
    told = explanation(position, ranking, better, case.settled() or case.against(worse, close))
    return replace(told, price=None) if close else told


def merit(position: Position, ranking: Ranking, asked: Ranked, best: Ranked) -> Explanation | None:
    """A move that is about as good as the best, with a fact that speaks for it, if there is one."""
    fact = Case(position, ranking, asked).fact_against(best)
    return replace(explanation(position, ranking, asked, fact), price=None) if fact else None


def _price(position: Position, ranking: Ranking, chosen: Ranked, reason: Reason) -> Price | None:
    # A lure or a bait is meant to be melded, and a pass that is forced back keeps no outs.
    if not isinstance(reason, why.Contrast) or isinstance(
        reason, why.Alike | why.Unexplained | Lures | Bait | ForcedBack | Counts
    ):
        return None
    holding = holding_after(position, reason.instead)
    rival = next(one for one in ranking.moves + ranking.overlooked if one.holding == holding)
    price = price_of(Outlook(position, chosen), Outlook(position, replace(rival, move=reason.instead)))
    keeps_teams = isinstance(chosen.move, Pass) and isinstance(reason, Breaks | MoreTakers)
    return price or (Price(Cost.NO_MELD) if keeps_teams and not position.rules.most_melded else None)


def _reason(position: Position, ranking: Ranking, chosen: Ranked) -> Reason:
    case, rivals = Case(position, ranking, chosen), alternatives(ranking, chosen)
    if not rivals and isinstance(chosen.move, Pass) and position.middle:
        return cannot_meld(position, position.middle)
    if settled := case.settled():
        return settled
    if not rivals:
        return why.OneShort(case.outlook.outs)
    empty = []
    for rival in rivals[:MOST_RIVALS]:
        reason = case.against(rival, case.is_close(rival))
        if not (isinstance(reason, why.Unexplained) or (isinstance(reason, why.Alike) and reason.is_vague)):
            return reason
        empty.append(reason)
    return empty[0]


def cannot_meld(position: Position, middle: Card) -> Reason:
    own = position.hand_mask | position.table_mask
    for meld in position.melds:
        if not is_set(meld) and meld[0].suit == middle.suit and middle in (meld[0] - 2, meld[-1] + 2):
            between = PACK[middle + 1 if middle < meld[0] else middle - 1]
            if not between.bit & own:
                return why.Gap(between, meld)
    pairs = [pair for pair in PAIRS[middle] if pair & position.hand_mask]
    for pair in pairs:
        if pair & position.table_mask:
            (partner,), (card,) = cards_in(pair & position.hand_mask), cards_in(pair & position.table_mask)
            return why.CannotBorrow(partner, card, next(meld for meld in position.melds if card in meld))
    if outs := position.outs():
        return why.WaitsForOut(awaited(mask_of(outs), known_hands(position)))
    if not position.hand:
        return why.NoFit()
    if not pairs:
        return why.NoPartner(middle)
    partners = cards_in(PARTNERS[middle] & position.hand_mask)
    needs = {card: sum(pair & ~own for pair in pairs if pair & card.bit) for card in partners}
    partner = max(partners, key=lambda card: (needs[card] & position.live_mask).bit_count())
    live = needs[partner] & position.live_mask
    return why.Lacks(partner, awaited(live or needs[partner], known_hands(position)), gone=not live)
