"""Deals the drill in spotting melds: hands from real rounds, and cards that meld with them or nearly do."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from tutor.coach.facts import PARTNERS
from tutor.engine.cards import WHOLE_PACK, cards_in
from tutor.engine.position import Opponent, Position, Source
from tutor.engine.round import Round, Setup
from tutor.engine.rules import Rules
from tutor.selfplay.players import greedy_player

CARDS_A_HAND = 5


def turned_cards(rules: Rules, random: Random, with_melds: bool) -> Iterator[Position]:
    """Endless: `CARDS_A_HAND` offers to one hand, one to three of which meld, and then another hand."""
    while True:
        holding = _holding(rules, random, with_melds)
        own = holding.hand_mask | holding.table_mask
        offers = [replace(holding, middle=card) for card in cards_in(WHOLE_PACK & ~own)]
        hits = [one for one in offers if one.take_masks]
        near = [one for one in offers if not one.take_masks and one.middle and PARTNERS[one.middle] & own]
        count = random.randint(1, 3)
        if len(hits) >= count and len(near) >= CARDS_A_HAND - count:
            turned = random.sample(hits, count) + random.sample(near, CARDS_A_HAND - count)
            yield from random.sample(turned, CARDS_A_HAND)


def _holding(rules: Rules, random: Random, with_melds: bool) -> Position:
    """One player's cards at some point of a round, with nothing else on the felt."""
    played, seen = Round.start(Setup.deal(rules, random)), {}
    while played.outcome is None:
        position = played.position()
        if len(position.hand) > 1 and (with_melds or not position.melds):
            seen[position.hand] = position.melds
        played = played.play(greedy_player(position))
    hand, melds = random.choice(list(seen.items()))
    stock = 40 - rules.players * rules.deal - 1
    opponents = (Opponent(),) * (rules.players - 1)
    return Position(
        rules=rules, hand=hand, melds=melds, source=Source.TURNED, opponents=opponents, stock=stock
    )
