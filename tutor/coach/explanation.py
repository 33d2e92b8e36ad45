"""Picks the alternative that a learner would consider, and the reason that sets the move above it."""

from __future__ import annotations

from dataclasses import replace

from tutor.coach.comparison import TIE, Case
from tutor.coach.facts import PAIRS, PARTNERS, how_laid, let_go
from tutor.coach.ranking import CLOSE, Ranked, Ranking
from tutor.coach.reasons import open as why
from tutor.coach.reasons.open import Explanation, Reason
from tutor.coach.sure_results import Grade, handed_over
from tutor.engine.cards import PACK, Card, Cards, cards_in
from tutor.engine.melds import is_set, splits
from tutor.engine.moves import Meld, Pass
from tutor.engine.position import Position, Source

__all__ = ["CLOSE", "explanation"]


def explanation(
    position: Position, ranking: Ranking, chosen: Ranked, reason: Reason | None = None
) -> Explanation:
    """The move, with this reason or else the one that decided it."""
    move, middle = chosen.move, position.middle
    reasons = (reason or _Choice(position, ranking, chosen).reason(),)
    melds = (one.move for one in ranking.moves + ranking.overlooked if isinstance(one.move, Meld))
    if isinstance(move, Pass) and (melding := next(melds, None)):
        declined = next(meld for meld in melding.melds if middle in meld)
        return Explanation(move, middle, reasons, declined=declined)
    if not isinstance(move, Meld) or middle is None:
        return Explanation(move, middle, reasons)
    forced = position.source is Source.FORCED
    return Explanation(move, middle, reasons, forced, *how_laid(position.melds, move, middle))


def contrast(position: Position, ranking: Ranking, better: Ranked, worse: Ranked, close: bool) -> Explanation:
    """The better move, with the fact that separates it from the worse. If `close`, they may be as good."""
    case = Case(position, ranking, better)
    reason = why.OnBalance(worse.move, close, ranking.searched) if close else case.against(worse)
    return explanation(position, ranking, better, reason)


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
        return why.WaitsForOut(outs)
    if not position.hand:
        return why.NoFit()
    if not pairs:
        return why.NoPartner(middle)
    partners = cards_in(PARTNERS[middle] & position.hand_mask)
    needs = {card: sum(pair & ~own for pair in pairs if pair & card.bit) for card in partners}
    partner = max(partners, key=lambda card: (needs[card] & position.live_mask).bit_count())
    live = needs[partner] & position.live_mask
    return why.Lacks(partner, cards_in(live or needs[partner]), gone=not live)


class _Choice(Case):
    """The case for one move against all the others."""

    def __init__(self, position: Position, ranking: Ranking, chosen: Ranked) -> None:
        super().__init__(position, ranking, chosen)
        self.others = [one for one in ranking.moves if one.move != chosen.move]

    def reason(self) -> Reason:
        position, move = self.position, self.chosen.move
        if self.chosen.grade is Grade.WINS:
            return why.GoesOut()
        if not self.others and isinstance(move, Pass) and position.middle:
            return cannot_meld(position, position.middle)
        loss, rest = handed_over(position, move), (*self.others, *self.ranking.overlooked)
        if loss and not loss.unless and all(one.grade > Grade.PLAYS_ON for one in rest):
            return why.Cornered(loss.card, loss.opponent)
        if forces := self.forces():
            return forces
        if isinstance(move, Pass):
            return self._for_waiting(next((one for one in self.others if let_go(one.move)), self.others[0]))
        return self._for_melding() or self._for_laying_less() or self._for_letting_go()

    def _for_waiting(self, rival: Ranked) -> Reason:
        reason = self.against(rival)
        if isinstance(reason, why.OnBalance) and reason.close and self.outs:
            return why.Waits(self.outs, rival.move)
        return reason

    def _for_melding(self) -> Reason | None:
        """Why meld a card that does the hand no good."""
        passing = next((one for one in self.others if isinstance(one.move, Pass)), None)
        if passing is None:
            return None
        if passing.grade > self.chosen.grade:
            return self.withholds(passing)
        return (
            self.forced_back() or self.withholds(passing)
            if passing.promise > self.chosen.promise + CLOSE
            else None
        )

    def _for_laying_less(self) -> Reason | None:
        """Why keep cards in hand that could go down now."""
        table = self.chosen.holding.table
        more = (one for one in self.others if one.holding.table & table == table != one.holding.table)
        rival = next(more, None)
        if rival is None or rival.grade is Grade.WINS:
            return None
        reason, extra = self.against(rival), rival.holding.table & ~table
        if not isinstance(reason, why.OnBalance | why.Keeps | why.KeepsMeld | why.MoreWays | why.MoreTakers):
            return reason
        if extra & ~self.chosen.holding.hand:
            return None
        return why.HoldsBack(cards_in(extra), self._other_partners(rival, extra))

    def _other_partners(self, rival: Ranked, extra: int) -> Cards:
        """The hand cards with which the held-back cards have their best other meld."""
        holding = self.chosen.holding
        rest, available = holding.hand & ~extra, holding.own | self.position.live_mask
        melds = [
            pair | card.bit
            for card in cards_in(extra)
            for pair in PAIRS[card]
            if pair & rest and not pair & ~available
        ]
        edges = {meld & rest: 0.0 for meld in melds}
        for meld in melds:
            edges[meld & rest] += self.ranking.edge(self.chosen, rival, meld, meld)
        best = max(edges, key=lambda partners: round(edges[partners], 12), default=0)
        return cards_in(best) if best and edges[best] > 0 else ()

    def _for_letting_go(self) -> Reason:
        chosen = self.chosen
        card = let_go(chosen.move)
        rivals = [
            one
            for one in self.others
            if one.holding.table == chosen.holding.table and let_go(one.move) not in (card, None)
        ]
        if not rivals:
            return self._for_the_last_card()
        tempting = max(rivals, key=lambda one: round(one.promise, 9))
        safer = tempting.grade > chosen.grade or tempting.danger > chosen.danger + CLOSE
        if (
            tempting.promise > chosen.promise - TIE
            and (safer or tempting.promise > chosen.promise + CLOSE)
            and (reason := self.safety(tempting))
        ):
            return reason
        if self.outs:
            return self._for_waiting(tempting)
        return self._for_sparing(tempting) or self.against(tempting)

    def _for_the_last_card(self) -> Reason:
        rival = next((one for one in self.others if one.holding != self.chosen.holding), None)
        if rival is None:
            return why.OneShort(self.outs)
        reason = self.against(rival)
        if isinstance(reason, why.MoreOuts):
            return why.OneShort(self.outs, rival.move, reason.fewer)
        return (
            why.OneShort(self.outs, rival.move)
            if isinstance(reason, why.OnBalance) and reason.close
            else reason
        )

    def _for_sparing(self, rival: Ranked) -> Reason | None:
        """The card let go is of no use, while the rival's is, or is no better."""
        useless = self._useless(self.chosen)
        if useless is None or (self.ranking.forgetful and isinstance(useless, why.DeadEnd)):
            return None
        if self._useless(rival) is None and self.chosen.promise > rival.promise + TIE:
            return replace(useless, instead=rival.move)
        return replace(useless, instead=rival.move, close=True) if self.is_close(rival) else None

    def _useless(self, one: Ranked) -> why.Loner | why.DeadEnd | None:
        card, holding, live = let_go(one.move), one.holding, self.position.live_mask
        if card is None or splits(holding.table | card.bit):
            return None
        partners = cards_in(PARTNERS[card] & holding.hand)
        if not partners:
            return why.Loner(card, one.move)
        pairs = [pair for pair in PAIRS[card] if pair & holding.hand]
        if any(not pair & ~(holding.own | live) for pair in pairs):
            return None
        gone = sum(pair ^ partners[0].bit for pair in pairs if pair & partners[0].bit)
        return why.DeadEnd(card, partners[0], cards_in(gone), one.move)
