"""Finds the fact on which a move beats the alternative that a learner would consider."""

from __future__ import annotations

from itertools import combinations

from tutor.coach import reasons as why
from tutor.coach.danger import Reading
from tutor.coach.facts import (
    PAIRS,
    PARTNERS,
    forced_on,
    hidden_count,
    how_laid,
    known,
    let_go,
    might_meld,
    offer,
)
from tutor.coach.grading import Grade, handed_over, surely_wins
from tutor.coach.ranking import Ranked, Ranking, can_be_forced_back
from tutor.coach.reasons import Explanation, Reason, Use
from tutor.engine.cards import PACK, Card, Cards, cards_in, mask_of
from tutor.engine.melds import fits, is_set, splits
from tutor.engine.moves import Meld, Pass
from tutor.engine.position import Position, Source

CLOSE = 0.15
"""Scores nearer than this are too close to call."""
_TIE = 0.01


def explanation(position: Position, ranking: Ranking, chosen: Ranked) -> Explanation:
    move, middle = chosen.move, position.middle
    reasons = (_Case(position, ranking, chosen).reason(),)
    melding = next((one.move for one in ranking.moves if isinstance(one.move, Meld)), None)
    if isinstance(move, Pass) and melding:
        declined = next(meld for meld in melding.melds if middle in meld)
        return Explanation(move, middle, reasons, declined=declined)
    if not isinstance(move, Meld) or middle is None:
        return Explanation(move, middle, reasons)
    forced = position.source is Source.FORCED
    return Explanation(move, middle, reasons, forced, *how_laid(position.melds, move, middle))


def forces(position: Position, card: Card, number: int, declined: bool) -> why.Forces:
    opponent = position.opponents[number - 1]
    meld = fits(card, opponent.melds, position.rules)
    assert meld is not None
    return why.Forces(card, number, meld, position.rules.deal - opponent.table_mask.bit_count(), declined)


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
    return why.Lacks(partner, cards_in(needs[partner]))


class _Case:
    """The case for one move."""

    def __init__(self, position: Position, ranking: Ranking, chosen: Ranked) -> None:
        self.position, self.ranking, self.chosen = position, ranking, chosen
        self.others = [one for one in ranking.moves if one.move != chosen.move]
        self.outs = chosen.holding.outs(position.live_mask)

    def reason(self) -> Reason:
        position, chosen = self.position, self.chosen
        move = chosen.move
        if chosen.grade is Grade.WINS:
            return why.GoesOut()
        if isinstance(move, Pass) and not position.take_masks and position.middle:
            return self._danger_of_forcing() or cannot_meld(position, position.middle)
        loss = handed_over(position, move)
        if loss and not loss.unless and all(one.grade > Grade.PLAYS_ON for one in self.others):
            return why.Cornered(loss.card, loss.opponent)
        card, _ = offer(position, move)
        if card and (target := forced_on(move)):
            declined = not isinstance(move, Meld) and target not in offer(position, Pass())[1]
            return forces(position, card, target, declined)
        if isinstance(move, Pass):
            return self._against(next(one for one in self.others if isinstance(one.move, Meld)))
        return self._for_melding() or self._for_laying_less() or self._for_letting_go()

    def _danger_of_forcing(self) -> Reason | None:
        losing = (one for one in self.others if one.grade > self.chosen.grade)
        return next((reason for one in losing if (reason := self._withholds(one))), None)

    def _for_melding(self) -> Reason | None:
        """Why meld a card that does the hand no good."""
        passing = next((one for one in self.others if isinstance(one.move, Pass)), None)
        if passing is None or (
            passing.promise <= self.chosen.promise + CLOSE and passing.grade <= self.chosen.grade
        ):
            return None
        if passing.grade <= self.chosen.grade and can_be_forced_back(self.position):
            assert self.position.middle is not None
            return why.ForcedBack(
                1, fits(self.position.middle, self.position.melds, self.position.rules) or ()
            )
        return self._withholds(passing)

    def _for_laying_less(self) -> Reason | None:
        """Why keep cards in hand that could go down now."""
        table = self.chosen.holding.table
        more = (one for one in self.others if one.holding.table & table == table != one.holding.table)
        rival = next(more, None)
        if rival is None or rival.holding.table.bit_count() == self.position.rules.goal:
            return None
        reason, extra = self._against(rival), rival.holding.table & ~table
        if isinstance(reason, why.MoreOuts | why.Withholds | why.SafeDiscard | why.PassedBefore):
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
        assert card is not None
        if not chosen.holding.hand:
            return why.OneShort(self.outs)
        rivals = [
            one
            for one in self.others
            if one.holding.table == chosen.holding.table and let_go(one.move) not in (card, None)
        ]
        tempting = max(rivals, key=lambda one: round(one.promise, 9))
        safer = tempting.grade > chosen.grade or tempting.danger > chosen.danger + CLOSE
        if (
            tempting.promise > chosen.promise - _TIE
            and (safer or tempting.promise > chosen.promise + CLOSE)
            and (reason := self._safety(tempting))
        ):
            return reason
        if self.outs and self.position.source is not Source.CAMBIO:
            return self._more_outs(tempting) or why.Waits(self.outs)
        return self._useless(card) or self._against(tempting)

    def _against(self, rival: Ranked) -> Reason:
        chosen = self.chosen
        ahead, safer = chosen.promise - rival.promise, rival.danger - chosen.danger
        if (rival.grade > chosen.grade or safer > max(ahead, 0)) and (reason := self._safety(rival)):
            return reason
        if ahead > _TIE and (reason := self._more_outs(rival) or self._keeps(rival) or self._takers(rival)):
            return reason
        if self.outs and isinstance(chosen.move, Pass):
            return why.Waits(self.outs)
        return why.Judgement(rival.move, abs(chosen.score - rival.score) < CLOSE)

    def _useless(self, card: Card) -> Reason | None:
        holding, live = self.chosen.holding, self.position.live_mask
        if splits(holding.table | card.bit):
            return None
        partners = cards_in(PARTNERS[card] & holding.hand)
        if not partners:
            return why.Loner(card)
        pairs = [pair for pair in PAIRS[card] if pair & holding.hand]
        if any(not pair & ~(holding.own | live) for pair in pairs):
            return None
        return why.DeadEnd(
            card,
            partners[0],
            cards_in(sum(pair ^ partners[0].bit for pair in pairs if pair & partners[0].bit)),
        )

    def _more_outs(self, rival: Ranked) -> Reason | None:
        fewer = len(rival.holding.outs(self.position.live_mask))
        return why.MoreOuts(self.outs, rival.move, fewer) if len(self.outs) > fewer else None

    def _keeps(self, rival: Ranked) -> Reason | None:
        """The waiting cards, spent by the rival move, through which most of the lead runs."""
        holding, live = self.chosen.holding, self.position.live_mask
        spent = holding.hand & ~rival.holding.hand
        hand = cards_in(holding.hand)
        spare = self._waited_for()
        found: list[tuple[float, Reason]] = []
        for cards in (cards for size in (1, 2, 3) for cards in combinations(hand, size)):
            mask = mask_of(cards)
            if not mask & spent or any(not PARTNERS[cards[0]] & card.bit for card in cards[1:]):
                continue
            if splits(holding.table | mask):
                if mask & ~rival.holding.own:
                    # Halved: waiting cards make the better lesson, if they explain nearly as much.
                    edge = self.ranking.edge(self.chosen, rival, mask, mask) / 2
                    found.append((edge, why.KeepsMeld(cards, rival.move)))
            elif len(cards) < 3 and (needs := holding.needs(mask, live)):
                edge = self.ranking.edge(self.chosen, rival, mask, mask_of(needs))
                found.append(
                    (edge, why.Keeps(cards, needs, rival.move, spare if 0 < spare < len(needs) else None))
                )
        edge, reason = max(found, key=lambda pair: round(pair[0], 12), default=(0.0, None))
        return reason if edge > 0 else None

    def _waited_for(self) -> int:
        """How many live cards would make a meld of three with the card let go and another of mine."""
        card, own = let_go(self.chosen.move), self.chosen.holding.own
        lacking = {pair & ~own for pair in PAIRS[card]} if card else set()
        if 0 in lacking:
            return 0
        return sum(one.bit_count() == 1 and bool(one & self.position.live_mask) for one in lacking)

    def _takers(self, rival: Ranked) -> Reason | None:
        count, fewer = (len(one.holding.takers(self.position.live_mask)) for one in (self.chosen, rival))
        return why.MoreTakers(count, rival.move, fewer) if count > fewer else None

    def _safety(self, rival: Ranked) -> Reason | None:
        """Why the card that this move offers is safer than the rival's."""
        withheld = self._withholds(rival)
        card = let_go(self.chosen.move)
        if withheld is None or withheld.use is not Use.MIGHT or card is None:
            return withheld
        if not withheld.card.bit & self.chosen.holding.hand:
            return withheld
        opponents = self.position.opponents
        if not any(self._use(card, number) for number in range(1, len(opponents) + 1)):
            return why.SafeDiscard(card, withheld.card)
        opponent = opponents[withheld.opponent - 1]
        passed = [one for one in opponent.passed if one.rank == card.rank and one != card]
        if passed and self._use(card, withheld.opponent) is Use.MIGHT:
            return why.PassedBefore(card, withheld.opponent, passed[-1], withheld.card)
        return withheld

    def _withholds(self, rival: Ranked) -> why.Withholds | None:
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
                continue
            reading = Reading(self.position, number)
            risk = reading.melds(mine) if mine and number in offered else 0.0
            if reading.melds(card) > risk:
                found.append(why.Withholds(card, number, use, rival.move, reading.likeliest_key(card)))
        return min(found, key=lambda one: list(Use).index(one.use), default=None)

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
