"""Finds the facts about one opponent that favour one move over another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tutor.coach.danger import OpponentReading
from tutor.coach.facts import PARTNERS, fitting, must_take, runs_through
from tutor.coach.opponent_facts import SURE, OpponentFacts
from tutor.coach.outlook import Outlook, Weighed
from tutor.coach.ranking import can_be_forced_back
from tutor.coach.reasons import defence
from tutor.coach.reasons.defence import Use
from tutor.coach.reasons.open import Forces, Reason
from tutor.engine.cards import Card, Cards, cards_in, mask_of
from tutor.engine.melds import fits
from tutor.engine.moves import Meld, Pass, forced_on

DECISIVE = 100.0


class DefenceFacts:
    """`risks` has, for each card, a level's own estimate of the chance that this opponent melds it."""

    def __init__(self, better: Outlook, worse: Outlook, number: int, risks: Sequence[float] = ()) -> None:
        self.better, self.worse, self.position, self.instead = better, worse, better.position, worse.move
        self.number, self.risks = number, risks
        self.other = OpponentFacts(self.position, number)
        # The card that each move offers this opponent.
        self.card, self.risky = (one.offered if number in one.offered_to else None for one in (better, worse))

    def weighed(self) -> Iterator[Weighed]:
        if self.risky and self.risky != self.card:
            yield from self._offer(self.risky)
        yield from self._forcing()
        yield from self._later_discards()
        yield from self._turn()
        if (outs := self._trap(self.better, self.card)) and not self._trap(self.worse, self.risky):
            assert self.card is not None
            yield 20.0, defence.Lures(self.instead, self.card, self.number, outs)
        yield from self._bait()

    def _offer(self, risky: Card) -> Iterator[Weighed]:
        other, card = self.other, self.card
        use, mine = other.use(risky), other.use(card)
        if use is None or mine is Use.WINS:
            return
        if use is Use.WINS:
            yield DECISIVE, self._withholds(risky, use)
            return
        if use is Use.MIGHT:
            yield from self._guess(risky) if mine not in SURE else ()
            return
        weight = 5 + 8 * other.filled
        if other.is_open:
            now, count = other.outs(), other.outs_after(risky)
            fewer = max(now, other.outs_after(card) if card else 0)
            if count > fewer:
                gain = 30 * (count - fewer) / (count + fewer + 1.5)
                yield 3 + gain, defence.GivesOuts(self.instead, risky, self.number, count, fewer)
                return
            if count < now:
                # Melding it would cost them outs, so they will not thank me for it.
                return
            weight = 2.0 if now else weight + 2
        # Every forced card can be melded, so that is no reason not to force.
        if mine not in SURE and not forced_on(self.instead):
            yield weight, self._withholds(risky, use, other.melds_with(risky) if use is Use.MELDS else ())

    def _withholds(self, card: Card, use: Use, given: Cards = ()) -> Reason:
        kind = (
            defence.Blocks
            if self.better.is_hopeless and not self.position.rules.most_melded
            else defence.Withholds
        )
        return kind(self.instead, card, self.number, use, given)

    def _guess(self, risky: Card) -> Iterator[Weighed]:
        """Against a closed hand, the plainest fact behind the greater risk."""
        other, card, reading = self.other, self.card, OpponentReading(self.position, self.number)

        def cost(one: Card | None) -> float:
            if one is None:
                return 0.0
            melds = self.risks[one] if self.risks else reading.melds(one)
            return melds * (10 + 15 * other.filled) + 40 * reading.wins(one)

        weight = cost(risky) - cost(card)
        if weight <= 0:
            return
        # The judge's own sense of danger can only add to a risk that has been counted.
        weight = max(weight, 7 * (self.worse.ranked.danger - self.better.ranked.danger))
        unseen, everyone = self.position.unseen_mask, self.better.offered_to
        theirs, mine = other.pairs(risky), other.pairs(card) if card else []
        keys = [pair & unseen for pair in theirs if (pair & unseen).bit_count() == 1]
        discards = card is not None and card == self.better.let_go
        if card and discards and not any(OpponentFacts(self.position, one).use(card) for one in everyone):
            yield weight, defence.SafeDiscard(self.instead, card, risky, self.number)
        elif keys and not any((pair & unseen).bit_count() == 1 for pair in mine):
            likeliest = reading.likeliest_key(risky)
            yield (
                weight,
                self._withholds(risky, Use.MIGHT, likeliest if len(likeliest) == 1 else cards_in(keys[0])),
            )
        elif card and discards and (passed := self._ruled_out(card)) and not self._passed_like(risky):
            yield weight, defence.PassedBefore(self.instead, card, self.number, passed, risky)
        elif card and discards and len(mine) < len(theirs):
            yield weight, self._fewer_melds(card, len(mine), risky, len(theirs))

    def _fewer_melds(self, card: Card, count: int, risky: Card, more: int) -> Reason:
        beyond = ~(self.other.known.own | self.position.unseen_mask)
        gone, others = (cards_in(PARTNERS[one] & beyond) for one in (card, risky))
        at_end = runs_through(card) < runs_through(risky)
        named = gone[:3] if len(gone) > len(others) and not at_end else ()
        return defence.FewerMelds(self.instead, card, count, risky, more, self.number, at_end, named)

    def _ruled_out(self, card: Card) -> Card | None:
        """A pass that speaks against a pair which the cards in view would allow."""
        might_pair = any(cards_in(pair)[0].rank == card.rank for pair in self.other.pairs(card))
        return self._passed_like(card) if might_pair else None

    def _passed_like(self, card: Card) -> Card | None:
        alike = [one for one in self.other.opponent.passed if one.rank == card.rank and one != card]
        return alike[-1] if alike else None

    def _forcing(self) -> Iterator[Weighed]:
        other, mine, theirs = self.other, forced_on(self.better.move), forced_on(self.instead)
        if self.card and self.card == self.risky and must_take(self.position, self.number, self.card):
            # They cannot refuse it either way.
            return
        if self.risky and theirs == self.number and not mine:
            # Unforced, they could take the same card anyway.
            weight = 1.0 if self.card == self.risky else 4.0
            if not other.is_open or other.outs_after(self.risky) >= other.outs():
                yield weight, defence.Feeds(self.instead, self.risky, self.number, self.card == self.risky)
        card = self.card
        if card is None or mine != self.number or theirs == self.number or other.use(card) is Use.WINS:
            return
        if other.is_open and (count := other.outs()) > (fewer := other.outs_after(card)):
            gain = 30 * (count - fewer) / (count + fewer + 1.5)
            yield 3 + gain, defence.Squeezes(self.instead, card, self.number, count, fewer)
            return
        opponent, rules = other.opponent, self.position.rules
        meld, left = fits(card, opponent.melds, rules) or (), rules.deal - other.known.table.bit_count()
        declined = card in (*opponent.passed, *opponent.discarded)
        weight = 2.0 if other.is_open or left < 2 else 8.0 if declined else 4.0
        wanted = tuple(one for one in self.better.takers.held if one.bit & other.known.hand)
        yield weight, Forces(card, self.number, meld, left, declined, self.instead, not other.hidden, wanted)

    def _later_discards(self) -> Iterator[Weighed]:
        """The cards left in hand will have to be discarded some day."""
        better, worse = self.better, self.worse
        if better.holding == worse.holding:
            return
        uses = {card: self.other.use(card) for card in cards_in(worse.holding.hand)}
        for card, use in uses.items():
            if use and use in SURE and card.bit & better.holding.table and not worse.is_ready(card):
                yield 9.0 if use is Use.WINS else 3.0, defence.Stranded(self.instead, card, self.number, use)
            elif use is Use.WINS and card.bit & better.holding.hand and not worse.is_ready(card):
                count, fewer = (len(one.needs(card).free) for one in (better, worse))
                if count > fewer:
                    yield (
                        4.0 if fewer else 10.0,
                        defence.Shelters(self.instead, card, self.number, count, fewer),
                    )
        if uses and all(use in SURE for use in uses.values()):
            safe = [card for card in cards_in(better.holding.hand) if self.other.use(card) is None]
            if safe:
                weight = 7.0 if Use.WINS in uses.values() else 2.5
                yield (
                    weight,
                    defence.SafeSpare(self.instead, safe[0], self.number, {*uses.values()} == {Use.WINS}),
                )

    def _trap(self, outlook: Outlook, card: Card | None) -> Cards:
        """My outs, if they are all that the opponent can spare once they have melded the card."""
        other = self.other
        if not (card and other.is_open and outlook.outs.held) or other.use(card) not in (Use.FITS, Use.MELDS):
            return ()
        loners = other.loners_after(card) or ()
        return loners if set(loners) <= set(outlook.outs.cards) else ()

    def _bait(self) -> Iterator[Weighed]:
        """A card that they can meld costs them a discard."""
        if not self.card or forced_on(self.better.move):
            return
        mine, theirs = self._cost(self.better, self.card), self._cost(self.worse, self.risky)
        if mine is not None and (theirs is None or (mine and not theirs)):
            yield 3.0 if mine else 1.0, defence.Bait(self.instead, self.card, self.number, mine)

    def _cost(self, outlook: Outlook, card: Card | None) -> Cards | None:
        """The loners that they could then discard and I could meld; none if they must break up a team."""
        other = self.other
        if not (card and other.is_open) or other.use(card) not in (Use.FITS, Use.MELDS):
            return None
        loners = other.loners_after(card)
        if loners == ():
            return ()
        return tuple(one for one in loners or () if one in outlook.takers.cards) or None

    def _turn(self) -> Iterator[Weighed]:
        position, theirs = self.position, self.other.known
        dies = self.better.move == Pass() and not self.better.offered_to
        if not (dies and isinstance(self.instead, Meld) and len(position.opponents) == 1 and position.stock):
            return
        mine = self.better.outs.cards
        cards = tuple(
            card
            for card in self.better.takers.free
            if theirs.can_meld(card) and (card in mine or self.other.use(card) is Use.WINS)
        )
        if cards:
            # The first look matters as much as it is likely to be one more than theirs.
            weight = min(40 * len(cards) / position.unseen_mask.bit_count(), 15.0)
            yield weight if position.stock % 2 else weight / 3, defence.TurnsNext(self.instead, cards, 1)


def exposure(better: Outlook, worse: Outlook) -> Iterator[Weighed]:
    """What could be forced on the mover. It hurts most when the discard would cost an out."""
    position, instead = better.position, worse.move
    if not position.rules.compels_melding or position.middle is None:
        return
    if isinstance(better.move, Meld) and instead == Pass() and can_be_forced_back(position):
        # It matters most where the pass would be the better move, if only it stood.
        weight = 8.0 if len(worse.outs.free) > len(better.outs.free) else 2.0
        yield (
            weight,
            defence.ForcedBack(instead, 1, fits(position.middle, position.melds, position.rules) or ()),
        )
    if not worse.holding.hand:
        return
    hurt = 2.0 if worse.outs.cards else 1.0
    if (back := _comes_back(worse)) and not _comes_back(better):
        yield 3 * hurt, defence.ComesBack(instead, back)
    if _has_spare(worse):
        # Nearly any meld can be forced on. That is a reason only if the discard would hurt.
        return
    mine, theirs = _forceable(better), _forceable(worse)
    if (more := theirs.bit_count() - mine.bit_count()) > 0:
        yield (
            (1.5 if isinstance(better.move, Meld) else 0.75) * more * hurt,
            defence.LessExposed(instead, cards_in(theirs & ~mine)),
        )


def _has_spare(outlook: Outlook) -> bool:
    hand = cards_in(outlook.holding.hand)
    return any(not outlook.is_ready(card) and not outlook.needs(card).cards for card in hand)


def _comes_back(outlook: Outlook) -> Card | None:
    card, rules = outlook.let_go, outlook.position.rules
    if card is None or not rules.forcing or forced_on(outlook.move) or not outlook.holding.hand:
        return None
    # An opponent who must take the card cannot force it.
    return card if fits(card, outlook.melds, rules) and not must_take(outlook.position, 1, card) else None


def _forceable(outlook: Outlook) -> int:
    position = outlook.position
    fit = fitting(outlook.melds, position.rules.longest_run)
    return fit & position.live_mask & ~mask_of(outlook.outs.cards)
