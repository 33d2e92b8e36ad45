"""Finds the fact on which one move beats another."""

from __future__ import annotations

from collections.abc import Callable
from itertools import combinations

from tutor.coach.danger import OpponentReading
from tutor.coach.exact_routes import RouteSearch
from tutor.coach.facts import (
    PAIRS,
    PARTNERS,
    fitting,
    hidden_count,
    known,
    let_go,
    melds_after,
    might_meld,
    offer,
)
from tutor.coach.ranking import CLOSE, Ranked, Ranking, can_be_forced_back
from tutor.coach.reasons import open as why
from tutor.coach.reasons import weak
from tutor.coach.reasons.open import Reason, Use
from tutor.coach.sure_results import Grade, surely_wins
from tutor.engine.cards import Card, cards_in, mask_of
from tutor.engine.melds import fits, splits
from tutor.engine.moves import Meld, Pass, forced_on
from tutor.engine.position import Position, Source

TIE = 0.01


class Case:
    """The case for one move. A fact is offered only from the side, promise or danger, on which it leads."""

    def __init__(self, position: Position, ranking: Ranking, chosen: Ranked) -> None:
        self.position, self.ranking, self.chosen = position, ranking, chosen
        # In the cambio a card is still to come, so nothing is an out yet.
        self.outs = () if position.middle is None else chosen.holding.outs(position.live_mask)

    def is_close(self, rival: Ranked) -> bool:
        return rival.grade == self.chosen.grade and abs(self.chosen.score - rival.score) < CLOSE

    def against(self, rival: Ranked) -> Reason:
        chosen = self.chosen
        if chosen.grade is Grade.WINS:
            return why.GoesOut()
        ahead, safer = chosen.promise - rival.promise, rival.danger - chosen.danger
        close = self.is_close(rival)
        gains: list[Callable[[Ranked], Reason | None]] = []
        if ahead > TIE:
            # With the same cards kept, what differs most is what can be forced on the table.
            gains += [
                self.more_outs,
                *([self._less_exposed] if chosen.holding.own == rival.holding.own else []),
            ]
            gains += [self.keeps, self._nearer, self._less_exposed]
            gains += [] if close else [self._takers, self._melds_more]
        guards = [self.safety, self._about_forcing] if rival.grade > chosen.grade or safer > TIE else []
        guards_first = rival.grade > chosen.grade or safer > ahead
        facts = (fact(rival) for fact in (guards + gains if guards_first else gains + guards))
        return next(filter(None, facts), why.OnBalance(rival.move, close, self.ranking.searched))

    def forces(self) -> why.Forces | None:
        position, move = self.position, self.chosen.move
        card, target = offer(position, move)[0], forced_on(move)
        if card is None or target is None:
            return None
        opponent = position.opponents[target - 1]
        meld = fits(card, opponent.melds, position.rules) or ()
        declined = card in (*opponent.passed, *opponent.discarded)
        return why.Forces(card, target, meld, position.rules.deal - opponent.table_mask.bit_count(), declined)

    def forced_back(self) -> Reason | None:
        position = self.position
        if not isinstance(self.chosen.move, Meld) or not position.middle or not can_be_forced_back(position):
            return None
        return why.ForcedBack(1, fits(position.middle, position.melds, position.rules) or ())

    def _about_forcing(self, rival: Ranked) -> Reason | None:
        card, target = offer(self.position, rival.move)[0], forced_on(rival.move)
        if card and target and not forced_on(self.chosen.move):
            return why.Feeds(card, target, rival.move)
        forces = None if target or rival.holding != self.chosen.holding else self.forces()
        return forces or (self.forced_back() if rival.move == Pass() else None)

    def _comes_back(self, one: Ranked) -> Card | None:
        """The move's discard, if it could be forced straight back."""
        move, position = one.move, self.position
        if not position.rules.forcing or not isinstance(move, Meld) or not move.discard or move.force:
            return None
        melds = melds_after(position, move)
        return move.discard if one.holding.hand and fits(move.discard, melds, position.rules) else None

    def more_outs(self, rival: Ranked) -> why.MoreOuts | None:
        fewer = len(rival.holding.outs(self.position.live_mask))
        return why.MoreOuts(self.outs, rival.move, fewer) if len(self.outs) > fewer else None

    def keeps(self, rival: Ranked) -> Reason | None:
        """The waiting cards, spent by the rival move, through which most of the lead runs."""
        holding, live = self.chosen.holding, self.position.live_mask
        spent = holding.hand & ~rival.holding.hand
        forgotten = mask_of(self.position.dead) if self.ranking.forgetful else 0
        spare = self._waited_for()
        found: list[tuple[float, Reason]] = []
        for cards in (cards for size in (1, 2, 3) for cards in combinations(cards_in(holding.hand), size)):
            mask = mask_of(cards)
            if not mask & spent or any(not PARTNERS[cards[0]] & card.bit for card in cards[1:]):
                continue
            if splits(holding.table | mask):
                if mask & ~rival.holding.own:
                    # Halved: waiting cards make the better lesson, if they explain nearly as much.
                    edge = self.ranking.edge(self.chosen, rival, mask, mask) / 2
                    found.append((edge, why.KeepsMeld(cards, rival.move)))
                continue
            if len(cards) < 3 and (needs := holding.needs(mask, live)):
                edge = self.ranking.edge(self.chosen, rival, mask, mask_of(needs))
                fewer = spare if 0 < spare < len(needs) else None
                found.append((edge, why.Keeps(cards, needs, rival.move, fewer)))
            if len(cards) < 3 and (gone := holding.needs(mask, forgotten)):
                edge = self.ranking.edge(self.chosen, rival, mask, mask_of(gone))
                found.append((edge, weak.Forgets(cards, gone, rival.move)))
        edge, reason = max(found, key=lambda pair: round(pair[0], 12), default=(0.0, None))
        return reason if edge > 0 else None

    def _waited_for(self) -> int:
        """How many live cards would make a meld of three with the card let go and another of mine."""
        card, own = let_go(self.chosen.move), self.chosen.holding.own
        lacking = {pair & ~own for pair in PAIRS[card]} if card else set()
        if 0 in lacking:
            return 0
        return sum(one.bit_count() == 1 and bool(one & self.position.live_mask) for one in lacking)

    def _nearer(self, rival: Ranked) -> Reason | None:
        position, live = self.position, self.position.live_mask
        if position.source is Source.CAMBIO or (
            self.chosen.holding.own == rival.holding.own and self.is_close(rival)
        ):
            return None
        mine, theirs = self._shortest_routes(self.chosen), self._shortest_routes(rival)
        if not mine or theirs is None:
            return None
        needed, more = ((found[0] & live).bit_count() if found else None for found in (mine, theirs))
        assert needed is not None
        if more is None or needed < more:
            return why.Nearer(needed, rival.move, more)
        if needed == more and len(mine) > len(theirs):
            return why.MoreWays(needed, len(mine), rival.move, len(theirs))
        return None

    def _shortest_routes(self, one: Ranked) -> list[int] | None:
        return RouteSearch(one.holding, self.position.live_mask, self.position.rules.goal).shortest()

    def _takers(self, rival: Ranked) -> Reason | None:
        count, fewer = (len(one.holding.takers(self.position.live_mask)) for one in (self.chosen, rival))
        return why.MoreTakers(count, rival.move, fewer) if count > fewer else None

    def _less_exposed(self, rival: Ranked) -> Reason | None:
        position = self.position
        if not position.rules.forcing or not self.ranking.risks or not self.chosen.holding.hand:
            return None
        after = (melds_after(position, one.move) for one in (self.chosen, rival))
        mine, theirs = (fitting(melds, position.rules.longest_run) & position.live_mask for melds in after)
        cards = theirs & ~mine & ~mask_of(rival.holding.outs(position.live_mask))
        return why.LessExposed(cards_in(cards), rival.move) if cards and not mine & ~theirs else None

    def _melds_more(self, rival: Ranked) -> Reason | None:
        count, fewer = (one.holding.table.bit_count() for one in (self.chosen, rival))
        return why.MeldsMore(count, rival.move, fewer) if count > fewer else None

    def safety(self, rival: Ranked) -> Reason | None:
        """Why the card that this move offers is safer than the rival's."""
        position, withheld, card = self.position, self.withholds(rival), let_go(self.chosen.move)
        back = self._comes_back(rival)
        if back and rival.grade <= self.chosen.grade and not self._comes_back(self.chosen):
            return why.ComesBack(back, rival.move)
        if withheld is None:
            return None
        if self.ranking.risks and self._shortest_routes(self.chosen) == []:
            return why.Blocks(withheld.card, withheld.opponent, withheld.use, rival.move, withheld.given)
        if withheld.use is not Use.MIGHT or card is None or not withheld.card.bit & self.chosen.holding.hand:
            return withheld
        if not any(self._use(card, number) for number in range(1, len(position.opponents) + 1)):
            return why.SafeDiscard(card, withheld.card)
        opponent = position.opponents[withheld.opponent - 1]
        passed = [one for one in opponent.passed if one.rank == card.rank and one != card]
        also = any(one.rank == withheld.card.rank for one in opponent.passed)
        if passed and not also and self._use(card, withheld.opponent) is Use.MIGHT:
            return why.PassedBefore(card, withheld.opponent, passed[-1], withheld.card)
        return withheld

    def withholds(self, rival: Ranked) -> why.Withholds | None:
        card, numbers = offer(self.position, rival.move)
        mine, offered = offer(self.position, self.chosen.move)
        if card is None:
            return None
        found = []
        for number in numbers:
            use = self._use(card, number)
            if use is None or (card == mine and number in offered):
                continue
            if use is not Use.MIGHT:
                found.append(why.Withholds(card, number, use, rival.move))
            elif self._risk(card, number) > (self._risk(mine, number) if mine and number in offered else 0.0):
                given = OpponentReading(self.position, number).likeliest_key(card)
                found += [why.Withholds(card, number, use, rival.move, given)] if given else []
        return min(found, key=lambda one: list(Use).index(one.use), default=None)

    def _risk(self, card: Card, number: int) -> float:
        risks = self.ranking.risks
        return risks[number - 1][card] if risks else OpponentReading(self.position, number).melds(card)

    def _use(self, card: Card, number: int) -> Use | None:
        position = self.position
        opponent = position.opponents[number - 1]
        if surely_wins(position, opponent, card):
            return Use.WINS
        if opponent.melds and splits(opponent.table_mask | card.bit):
            return Use.FITS
        if known(opponent).can_meld(card):
            return Use.MELDS
        hidden = hidden_count(position, opponent)
        return Use.MIGHT if might_meld(card, known(opponent), position.unseen_mask, hidden) else None
