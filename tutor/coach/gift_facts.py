"""Finds the facts about the opponents that favour one cambio card over another."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.coach.facts import PARTNERS, Holding, runs_through
from tutor.coach.opponent_facts import OpponentFacts
from tutor.coach.outlook import Outlook, Weighed
from tutor.coach.reasons import gift
from tutor.engine.cards import cards_in


class GiftFacts:
    def __init__(self, better: Outlook, worse: Outlook) -> None:
        assert better.let_go is not None
        assert worse.let_go is not None
        self.better, self.worse, self.position, self.instead = better, worse, better.position, worse.move
        self.card, self.kept = better.let_go, worse.let_go
        self.receiver = OpponentFacts(self.position, 1)

    def weighed(self) -> Iterator[Weighed]:
        if not self.receiver.known.can_meld(self.card):
            yield from self._partners()
        if self.receiver.is_open:
            yield from self._takers()
            yield from self._in_return()

    def _partners(self) -> Iterator[Weighed]:
        card, kept, theirs = self.card, self.kept, self.receiver.known
        partners, fewer = (cards_in(PARTNERS[one] & theirs.hand) for one in (kept, card))
        are_loners = self.better.is_loner(kept) and self.worse.is_loner(card)
        if theirs.can_meld(kept):
            yield 9.0, gift.BadGift(self.instead, kept, self.receiver.melds_with(kept), completes=True)
        elif len(partners) > len(fewer):
            yield 2.0 * (len(partners) - len(fewer)), gift.BadGift(self.instead, kept, partners, False)
        elif len(partners) == len(fewer) and are_loners and runs_through(card) < runs_through(kept):
            yield 1.5, gift.FewerRuns(self.instead, card, runs_through(card), kept, runs_through(kept))

    def _takers(self) -> Iterator[Weighed]:
        hand, stock = self.receiver.known.hand, self.position.unseen_mask
        count, more = (len(Holding(hand | one.bit, 0).takers(stock)) for one in (self.card, self.kept))
        # A card that completes a meld leaves less to wait for, and is no poor gift for that.
        completes, other = map(self.receiver.known.can_meld, (self.card, self.kept))
        if count < more and (other or not completes):
            yield 0.9 * (more - count), gift.FewerTakers(self.instead, self.card, count, self.kept, more)

    def _in_return(self) -> Iterator[Weighed]:
        giver = len(self.position.opponents)
        hand = OpponentFacts(self.position, giver).known.hand
        loners = [one for one in cards_in(hand) if not PARTNERS[one] & hand]
        for_kept, for_card = (
            [one for one in loners if PARTNERS[one] & mine.bit] for mine in (self.kept, self.card)
        )
        # A guess at the gift is no reason to break up the better team.
        is_spare = len(self.worse.needs(self.card).free) <= len(self.better.needs(self.kept).free) + 1
        if for_kept and not for_card and is_spare:
            yield 4.0 / len(loners), gift.InReturn(self.instead, self.kept, for_kept[0], giver)
