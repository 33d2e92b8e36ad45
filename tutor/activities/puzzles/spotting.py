"""The questions of the drill in spotting melds: real hands, and cards that meld with them or nearly do."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from tutor.activities.puzzles.quick_questions import offers
from tutor.coach.counts.count import Row
from tutor.coach.explanation import Explanation
from tutor.coach.facts import PARTNERS
from tutor.coach.no_choice import only_move
from tutor.content.exercises.exercise import Answer, Exercise, Exhibit, Judgement
from tutor.content.exercises.remarks import Note, Reasoned, Remark
from tutor.engine.cards import WHOLE_PACK, cards_in
from tutor.engine.layouts import borrowed, ways_to_lay
from tutor.engine.moves import Pass
from tutor.engine.position import Opponent, Position, Source
from tutor.engine.rules import Rules

SKILL = "spotting"
CARDS_A_HAND = 5


class DoesItMeld(Exercise):
    answered_by = "option"
    position: Position

    def __init__(self, position: Position) -> None:
        self.position = position

    def question(self) -> Remark:
        return Note("quick.spotting.question", {"card": self.position.middle})

    def options(self) -> Sequence[tuple[str, Remark]]:
        return [("meld", Note("ui.do.meld")), ("pass", Note("ui.do.pass"))]

    def judge(self, answer: Answer) -> Judgement:
        position, card = self.position, self.position.middle
        right = (answer == "meld") == bool(position.take_masks)
        if not position.take_masks:
            row = Row(position, Pass())
            why = Note("quick.spotting.no-meld", {"card": card}), Reasoned(Explanation(row, only_move(row)))
            return Judgement(right, why)
        ways = (ways_to_lay(position.melds, take, position.rules)[0] for take in position.take_masks)
        way = min(ways, key=lambda way: (len(borrowed(position.melds, way)), sum(map(len, way))))
        meld, lent = next(meld for meld in way if card in meld), borrowed(position.melds, way)
        said = Note("quick.spotting.melds", {"card": card, "meld": meld, "lent": lent, "borrows": bool(lent)})
        return Judgement(right, (said,), Exhibit(Note("ui.felt.look"), way))


def turned_cards(rules: Rules, random: Random, with_melds: bool) -> Iterator[DoesItMeld]:
    """Endless: `CARDS_A_HAND` offers to one hand, one to three of which meld, and then another hand."""
    while True:
        holding = _holding(rules, random, with_melds)
        own = holding.hand_mask | holding.table_mask
        every = [replace(holding, middle=card) for card in cards_in(WHOLE_PACK & ~own)]
        hits = [one for one in every if one.take_masks]
        near = [one for one in every if not one.take_masks and one.middle and PARTNERS[one.middle] & own]
        count = random.randint(1, 3)
        if len(hits) >= count and len(near) >= CARDS_A_HAND - count:
            turned = random.sample(hits, count) + random.sample(near, CARDS_A_HAND - count)
            yield from map(DoesItMeld, random.sample(turned, CARDS_A_HAND))


def _holding(rules: Rules, random: Random, with_melds: bool) -> Position:
    """One player's cards at some point of a round, with nothing else on the felt."""
    seen = {one.hand: one.melds for one in offers(rules, random) if one.hand[1:]}
    hand, melds = random.choice([one for one in seen.items() if with_melds or not one[1]])
    stock = 40 - rules.players * rules.deal - 1
    opponents = (Opponent(),) * (rules.players - 1)
    return Position(
        rules=rules, hand=hand, melds=melds, source=Source.TURNED, opponents=opponents, stock=stock
    )
