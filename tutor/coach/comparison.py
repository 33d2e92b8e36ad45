"""Finds the weightiest fact on which one move beats another, from the position and the two moves."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.coach.counts import counted, worth_of_count
from tutor.coach.defence_facts import DefenceFacts, exposure
from tutor.coach.facts import known
from tutor.coach.gift_facts import GiftFacts
from tutor.coach.hand_facts import HandFacts
from tutor.coach.outlook import Outlook, Weighed
from tutor.coach.ranking import CLOSE, Ranked, Ranking
from tutor.coach.reasons import open as why
from tutor.coach.reasons.count import Counts
from tutor.coach.reasons.open import Reason, Shared
from tutor.coach.sure_results import Grade, handed_over
from tutor.engine.moves import Give, Spread
from tutor.engine.position import Position

SLIGHT = 1.0
"""A fact worth fewer points than this does not decide between two close moves."""
ALIKE = 0.4
"""Two moves that no fact separates are about as good, unless their scores differ by this much."""


class Case:
    """The case for one move."""

    def __init__(self, position: Position, ranking: Ranking, chosen: Ranked) -> None:
        self.position, self.ranking, self.chosen = position, ranking, chosen
        self.outlook = Outlook(position, chosen)

    def is_close(self, rival: Ranked) -> bool:
        return rival.grade == self.chosen.grade and abs(self.chosen.score - rival.score) < CLOSE

    def settled(self) -> Reason | None:
        """The reason, if the move wins or every move loses."""
        if self.chosen.grade is Grade.WINS:
            return why.GoesOut()
        loss, moves = (
            handed_over(self.position, self.chosen.move),
            self.ranking.moves + self.ranking.overlooked,
        )
        if loss and not loss.unless and all(one.grade is Grade.LOSES for one in moves):
            return why.Cornered(loss.card, loss.opponent)
        return None

    def fact_against(self, rival: Ranked) -> Reason | None:
        weight, reason = self._weightiest(Outlook(self.position, rival))
        return reason if weight >= SLIGHT else None

    def against(self, rival: Ranked, close: bool) -> Reason:
        other = Outlook(self.position, rival)
        weight, reason = self._weightiest(other)
        if reason and weight >= SLIGHT:
            return reason
        near = rival.grade == self.chosen.grade and abs(self.chosen.score - rival.score) < ALIKE
        if close or near:
            alike = self._alike(other)
            return reason if reason and alike.is_vague else alike
        return reason or why.Unexplained(rival.move, self.ranking.searched)

    def _weightiest(self, other: Outlook) -> tuple[float, Reason | None]:
        mine, risks = self.outlook, self.ranking.risks
        facts = [*self._count(other)]
        spreads = isinstance(mine.move, Spread) or isinstance(other.move, Spread)
        if not spreads:
            facts += [*HandFacts(mine, other).weighed(), *exposure(mine, other)]
        if isinstance(mine.move, Give):
            facts += GiftFacts(mine, other).weighed()
        elif not spreads:
            for number in range(1, len(self.position.opponents) + 1):
                facts += DefenceFacts(mine, other, number, risks[number - 1] if risks else ()).weighed()
        return max(facts, key=lambda fact: round(fact[0], 6), default=(0.0, None))

    def _count(self, other: Outlook) -> Iterator[Weighed]:
        position, mine = self.position, self.outlook.holding
        if not position.rules.most_melded or counted(position, mine) <= counted(position, other.holding):
            return
        count, fewer = mine.table.bit_count(), other.holding.table.bit_count()
        if count > fewer:
            theirs = max(opponent.table_mask.bit_count() for opponent in position.opponents)
            # An estimate of how often the stock runs out.
            weight = worth_of_count(position, mine, other.holding) * 0.88**position.stock
            # A spread has no other point. For a meld, a count that changes nothing is no reason.
            if weight >= SLIGHT or isinstance(self.outlook.move, Spread):
                yield max(weight, SLIGHT), Counts(other.move, count, fewer, theirs, position.stock)

    def _alike(self, other: Outlook) -> why.Alike:
        mine, instead = self.outlook, other.move
        card, rival = mine.let_go, other.let_go
        if mine.outs.free and len(mine.outs.free) == len(other.outs.free):
            return why.Alike(
                instead, Shared.OUTS, len(mine.outs.free), bool(mine.outs.held or other.outs.held)
            )
        if mine.holding.own == other.holding.own and mine.holding != other.holding:
            return why.Alike(instead, Shared.CARDS)
        wanted = [one for one in (card, rival) if one and known(self.position.opponents[0]).can_meld(one)]
        if wanted:
            # To call such cards spare would hide what matters most about them.
            return why.Alike(instead, Shared.WANTED if len({*wanted}) == 2 else Shared.NOTHING)
        if mine.ways == other.ways == (None, 0) and not self.position.rules.most_melded:
            return why.Alike(instead, Shared.NO_WAY, apart=mine.apart)
        if card and rival and card != rival and not (mine.is_ready(rival) or other.is_ready(card)):
            needs, others = other.needs(card), mine.needs(rival)
            if all(one.is_loner(loose) for one, loose in ((mine, card), (other, rival))):
                return why.Alike(instead, Shared.LONERS)
            if len(needs.free) == len(others.free):
                return why.Alike(instead, Shared.NEEDS, len(needs.free), bool(needs.held or others.held))
        if mine.ways and other.ways and mine.ways[0] and mine.ways[0] == other.ways[0]:
            return why.Alike(instead, Shared.DISTANCE, mine.ways[0], mine.apart)
        return why.Alike(instead, Shared.NOTHING)
