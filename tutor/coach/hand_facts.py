"""Finds the facts about the mover's own cards that favour one move over another."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property
from math import log

from tutor.coach import route_weights
from tutor.coach.facts import PARTNERS, THREES, known
from tutor.coach.outlook import Outlook, Weighed, can_lay
from tutor.coach.reasons import hand
from tutor.coach.reasons.hand import Shape, Team
from tutor.coach.reasons.open import Reason
from tutor.engine.cards import PACK, Card, Cards, cards_in, mask_of
from tutor.engine.moves import Give, Meld, Pass
from tutor.engine.position import Position

POINTS_PER_LEAD = 12.0
"""A hand with e times the promise of another is worth about this many points more."""
BEHIND = -0.25
"""With a lead below this the hand is worse on the whole, and to praise a part of it would mislead."""
MORE_WAYS = 1.25
"""A count of ways out must be this many times another to be worth telling."""


def worth(position: Position, card: Card) -> float:
    """How likely a live card is to reach me, as against one in the stock that nobody else wants."""
    for holding in map(known, position.opponents):
        if card.bit & holding.hand:
            return 0.1 if PARTNERS[card] & holding.own else 0.35
    return 0.55 if any(known(opponent).can_meld(card) for opponent in position.opponents) else 1.0


class HandFacts:
    def __init__(self, better: Outlook, worse: Outlook) -> None:
        self.better, self.worse, self.position, self.instead = better, worse, better.position, worse.move

    @cached_property
    def _routes(self) -> route_weights.Routes:
        position, chances = self.position, [0.0] * len(PACK)
        for card in cards_in(position.live_mask):
            chances[card] = 0.2 * worth(position, card)
        holdings = self.better.holding, self.worse.holding
        return route_weights.weigh(holdings, chances, position.rules.goal, 0.0 if position.middle else 0.2)

    @cached_property
    def lead(self) -> float:
        """The logarithm of how much likelier the better move's cards are to go out."""
        if self.better.holding == self.worse.holding:
            return 0.0
        mine, theirs = self._routes.promise()
        return log((mine + 1e-7) / (theirs + 1e-7))

    def weighed(self) -> Iterator[Weighed]:
        if self.better.holding == self.worse.holding:
            return
        # Whichever fact tells of the hand's lead carries the weight of all of it.
        whole = min(max(POINTS_PER_LEAD * self.lead, 0.0), 25.0)
        if self.better.holding.own == self.worse.holding.own:
            # Routes overlap, so their sum flatters a hand that holds cards back.
            whole /= 2
        mine, theirs = (
            sum(worth(self.position, card) for card in one.outs.cards) for one in (self.better, self.worse)
        )
        if mine > theirs and (reason := self._more_outs() or self._contested()):
            gain = 30 * (mine - theirs) / (mine + theirs + 1.5)
            is_all = mine - theirs > 0.4 or self.better.ways == (None, 0)
            yield max(gain, whole + 0.1) if is_all else gain, reason
        if self.lead > BEHIND and (plainest := self._plainest()):
            yield whole, plainest
        elif self.better.move == Pass() and (takers := self._more_takers()):
            # Routes undervalue a hand that has kept all its teams.
            yield 0.9, takers
        if leaves := self._leaves_discard():
            yield max(whole + 0.1, 2.0), leaves
        if hides := self._hides():
            yield 3.0 if set(hides.shown.cards) & set(self.better.outs.cards) else 1.0, hides
        elif hidden := self._hidden_outs():
            yield 3.0, hidden

    def _plainest(self) -> Reason | None:
        """Cards that can be pointed at teach more than a count does."""
        pointed, counted = (self._keeps_meld, self._wastes, self._keeps), (self._nearer, self._more_takers)
        finders: tuple[Callable[[], Reason | None], ...] = (*counted, *pointed)
        if self.lead > 0 and isinstance(self.better.move, Meld | Give):
            finders = (*pointed, self._false_friend, self._breaks, *counted)
        elif self.lead > 0:
            # Nearly any meld breaks up some team, so against melding the distance says more.
            finders = (*pointed, self._nearer, self._breaks, self._more_takers)
        return next(filter(None, (find() for find in (*finders, self._melds_more))), None)

    def _more_outs(self) -> Reason | None:
        outs, others = self.better.outs, self.worse.outs
        more = (len(outs.free), len(outs.cards)) > (len(others.free), len(others.cards))
        return hand.MoreOuts(self.instead, outs, others) if more else None

    def _contested(self) -> Reason | None:
        for number, opponent in enumerate(self.position.opponents, 1):
            wants = known(opponent).can_meld
            cards = tuple(filter(wants, self.worse.outs.free))
            count = sum(not wants(card) for card in self.better.outs.free)
            if cards and count > len(self.worse.outs.free) - len(cards):
                return hand.Contested(self.instead, cards, number, count)
        return None

    def _keeps_meld(self) -> Reason | None:
        better, worse = self.better, self.worse
        if better.holding.table == worse.holding.table or better.fullest <= worse.fullest:
            return None
        for meld in THREES:
            whole = not meld & ~better.holding.hand
            if whole and not can_lay(worse.holding.own, worse.holding.table | meld):
                return hand.KeepsMeld(self.instead, cards_in(meld), better.fullest, worse.fullest)
        return None

    def _wastes(self) -> Reason | None:
        kept, spare = self.worse.let_go, self.better.let_go
        if kept is None or kept == spare or not self.better.is_ready(kept):
            return None
        return None if spare and self.worse.is_ready(spare) else hand.Wastes(self.instead, kept)

    def _keeps(self) -> Reason | None:
        """Sets the card that one move lets go against the card that the other does."""
        better, worse = self.better, self.worse
        kept, spare = worse.let_go, better.let_go
        if not kept or not spare or kept == spare or better.is_ready(kept) or worse.is_ready(spare):
            return None
        needs, others = better.needs(kept), worse.needs(spare)
        if len(needs.free) <= len(others.free):
            return None
        team = max(better.teams(kept), key=self._share)
        if team.partner.bit & worse.holding.table & ~better.holding.table:
            # The other move has melded the partner, so what matters is what it melded.
            return None
        facts = self.instead, team, len(needs.free), spare, len(others.free), bool(needs.held or others.held)
        if not others.cards and better.is_loner(spare) and worse.is_loner(spare):
            return hand.Loner(*facts)
        if others.cards and not others.free:
            return hand.HeldUp(*facts, others)
        if (gone := self._gone(worse, spare)) and len(needs.free) <= len(others.free) + len(gone):
            return hand.DeadEnd(*facts, gone)
        return hand.Keeps(*facts)

    def _false_friend(self) -> Reason | None:
        better, worse = self.better, self.worse
        kept, spare = worse.let_go, better.let_go
        if not kept or not spare or kept == spare or better.is_ready(kept) or worse.is_ready(spare):
            return None
        gains = [worse.gain(spare, need) for need in worse.needs(spare).cards]
        teams = [
            team
            for team in better.teams(kept)
            if any(better.gain(kept, need) >= 3 for need in team.needs.free)
            and not team.partner.bit & worse.holding.table & ~better.holding.table
        ]
        if not teams or not gains or max(gains) >= 2:
            return None
        return hand.FalseFriend(self.instead, max(teams, key=self._share), spare)

    def _gone(self, outlook: Outlook, card: Card) -> tuple[Card, ...]:
        gone = mask_of(self.position.dead) | sum(one.table_mask for one in self.position.opponents)
        return outlook.needs(card, gone).cards if gone else ()

    def _share(self, team: Team) -> float:
        """How much of the lead runs through this team."""
        return round(self._routes.edge(0, 1, team.card.bit | team.partner.bit, mask_of(team.needs.cards)), 12)

    def _breaks(self) -> Reason | None:
        better, worse = self.better, self.worse
        if not isinstance(self.instead, Meld) or better.holding.table == worse.holding.table:
            return None
        lost, given_up = _broken(better, worse), _broken(worse, better)
        if _count_needs(lost) <= _count_needs(given_up):
            return None
        team = max(lost, key=self._share)
        mine, theirs = self._routes.promise()
        if self._share(team) < 0.25 * (mine - theirs):
            return None
        melds = isinstance(better.move, Meld)
        is_held_back = better.held_back(worse) & (team.card.bit | team.partner.bit)
        return hand.Breaks(self.instead, team, not melds, bool(melds and is_held_back))

    def _nearer(self) -> Reason | None:
        if self.better.ways is None or self.worse.ways is None:
            return None
        (needed, count), (more, fewer) = self.better.ways, self.worse.ways
        if needed is None:
            return self._nearer_with_help() if more is None and self.better.apart else None
        if more is None or needed < more:
            return hand.Nearer(self.instead, needed, more, self.better.apart, lacks=self.better.lacking[0])
        if needed == more > 1 and count >= MORE_WAYS * fewer:
            held_back = self._only_held_back()
            lacks = next((one for one in self.better.lacking if one not in self.worse.lacking), ())
            return hand.MoreWays(self.instead, needed, count, fewer, self.better.apart, held_back, lacks)
        return None

    def _only_held_back(self) -> Cards:
        """The cards held back, if the moves differ in nothing else, so that they are the cause."""
        is_same = self.better.holding.own == self.worse.holding.own
        return cards_in(self.better.held_back(self.worse)) if is_same else ()

    def _nearer_with_help(self) -> Reason | None:
        mine, theirs = (one.ways_by(self.position.live_mask) for one in (self.better, self.worse))
        if mine and theirs and mine[0] and (theirs[0] is None or mine[0] < theirs[0]):
            return hand.Nearer(self.instead, mine[0], theirs[0], apart=False, helped=True)
        return None

    def _more_takers(self) -> Reason | None:
        mine, theirs = self.better.takers, self.worse.takers
        if len(mine.free) <= len(theirs.free):
            return None
        apart, held_back = bool(mine.held or theirs.held), self._only_held_back()
        return hand.MoreTakers(self.instead, len(mine.free), len(theirs.free), apart, held_back)

    def _leaves_discard(self) -> Reason | None:
        better, worse, free = self.better, self.worse, self.position.unseen_mask
        cards = better.held_back(worse)
        if not cards or better.holding.own != worse.holding.own:
            return None
        counts = {
            card: (better.holding.outs_after(card, free), worse.holding.outs_after(card, free))
            for card in worse.takers.free
            if card not in better.outs.cards
        }
        comes = max(counts, key=lambda card: counts[card][0] - counts[card][1], default=None)
        if comes is None or counts[comes][0] <= max(counts[comes][1], len(worse.outs.free)):
            return None
        return hand.LeavesDiscard(
            self.instead, cards_in(cards), comes, *counts[comes], free != self.position.live_mask
        )

    def _melds_more(self) -> Reason | None:
        mine, theirs = self.better.holding, self.worse.holding
        # Cards that the other move merely holds back can still go down.
        if mine.table.bit_count() <= theirs.table.bit_count() or self.worse.held_back(self.better):
            return None
        if self.better.ways == (None, 0):
            return None
        return hand.MeldsMore(self.instead, mine.table.bit_count(), theirs.table.bit_count())

    def _hidden_outs(self) -> Reason | None:
        outs, others = self.better.outs, self.worse.outs
        count = (mask_of(outs.free) & ~self.better.shown).bit_count() if self.better.holding.hand else 0
        if (
            count
            and others.free
            and len(outs.free) >= len(others.free)
            and not mask_of(others.cards) & ~self.worse.shown
        ):
            return hand.HiddenOuts(self.instead, count)
        return None

    def _hides(self) -> hand.Hides | None:
        better, worse = self.better, self.worse
        cards, shown = better.held_back(worse), worse.shown & ~better.shown
        shows_more = worse.shown.bit_count() > better.shown.bit_count()
        if not cards or not (shows_more or shown & mask_of(better.outs.cards)):
            return None
        return hand.Hides(self.instead, cards_in(cards), better.awaited(shown))


def _broken(keeper: Outlook, breaker: Outlook) -> list[Team]:
    """The teams that wait in one hand, and that the other move leaves no card to complete."""
    return [
        team
        for card in cards_in(keeper.holding.hand)
        for team in keeper.teams(card)
        if not breaker.completing(card.bit | team.partner.bit, keeper.position.live_mask)
        and not (team.shape in (Shape.FOUR, Shape.TABLE) and keeper.is_ready(card))
    ]


def _count_needs(teams: list[Team]) -> int:
    return len({card for team in teams for card in team.needs.free})
