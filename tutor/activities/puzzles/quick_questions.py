"""Endless questions for the quick drills in the counts, from rounds at the learner's table."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from tutor.coach.counts.count import Row
from tutor.coach.counts.forcing import FORCING, outs_after
from tutor.coach.facts import PAIRS, are_hands_open, fitting, hidden_count, ways_to_meld
from tutor.coach.method import Topic
from tutor.content.exercises.exercise import Answer, Exercise, Judgement
from tutor.content.exercises.kinds.count import MOST_OPTIONS, CountHand
from tutor.content.exercises.measures import need_by_plan
from tutor.content.exercises.remarks import Note, Remark, Rival
from tutor.engine.cards import Card, Cards, cards_in
from tutor.engine.errors import ImpossibleError
from tutor.engine.moves import Force
from tutor.engine.position import Opponent, Position, Source
from tutor.engine.round import Round, Setup
from tutor.engine.rules import Rules
from tutor.selfplay.players import greedy_player


def offers(rules: Rules, random: Random) -> list[Position]:
    """Those of one new round, with no history, in a random order."""
    played, found = Round.start(Setup.deal(rules, random)), []
    while played.outcome is None:
        position = played.position()
        if position.middle:
            opponents = tuple(Opponent(one.melds) for one in position.opponents)
            found.append(replace(position, received=None, passed=(), discarded=(), opponents=opponents))
        played = played.play(greedy_player(position))
    return random.sample(found, len(found))


class SaferCard(Exercise):
    """Which of two hand cards is the safer discard."""

    answered_by = "option"
    position: Position

    def __init__(self, position: Position, cards: Cards) -> None:
        self.position, self.cards = position, cards
        self.ways = {card: _ways(position, card) for card in cards}
        self.safer, self.other = sorted(cards, key=lambda card: (() in self.ways[card], len(self.ways[card])))

    def is_clear(self) -> bool:
        """Only where the lesson's count, which knows no borrowing and no size of hand, gives the same."""
        position, safer, other = self.position, self.ways[self.safer], self.ways[self.other]
        if () in other:
            fits = (fitting(one.melds, position.rules.longest_run) for one in position.opponents)
            return () not in safer and any(cards & self.other.bit for cards in fits)
        are_teams = all(ways == _teams(position, card) for card, ways in self.ways.items())
        return are_teams and len(safer) <= 2 and len(safer) + 2 <= len(other)

    def question(self) -> Remark:
        return Note("quick.safety.question")

    def options(self) -> Sequence[tuple[str, Remark]]:
        return [(str(card), Note("quick.safety.option", {"card": card})) for card in self.cards]

    def judge(self, answer: Answer) -> Judgement:
        safer, other = self.ways[self.safer], self.ways[self.other]
        facts = {"safer": self.safer, "card": self.other, "ways": len(safer), "against": len(other)}
        key = "sure" if () in other else "fewer" if safer else "safe"
        return Judgement(answer == str(self.safer), (Note(f"quick.safety.{key}", facts),))


def _ways(position: Position, card: Card) -> set[Cards]:
    return {way for opponent in position.opponents for way in ways_to_meld(position, opponent, card)}


def _teams(position: Position, card: Card) -> set[Cards]:
    return {cards_in(pair) for pair in PAIRS[card] if not pair & ~position.unseen_mask}


class ForceOrNot(Exercise):
    """Whether the count favours forcing a middle card that fits one opponent."""

    answered_by = "option"
    position: Position

    def __init__(self, position: Position) -> None:
        self.position, self.number = position, position.forces()[0]
        self.row = Row(position, Force(self.number))
        self.size = hidden_count(position, position.opponents[self.number - 1])

    def question(self) -> Remark:
        return Note("quick.forcing.question", {"card": self.position.middle, "who": Rival(self.number)})

    def options(self) -> Sequence[tuple[str, Remark]]:
        return [("yes", Note("ask.yes")), ("no", Note("ask.no"))]

    def judge(self, answer: Answer) -> Judgement:
        hurts = self.row.cost(FORCING) < (0,)
        key = ("empty", "last" if hurts else "opens", "short", "long")[min(self.size, 3)]
        facts = {"who": Rival(self.number), "size": self.size, "cards": outs_after(self.row, self.number)}
        return Judgement((answer == "yes") == hurts, (Note(f"quick.forcing.{key}", facts),))


def questions(topic: Topic, rules: Rules, random: Random) -> Iterator[Exercise]:
    """One from each round. Three in a row seldom have the same answer."""
    last: Sequence[Answer] = ()
    while True:
        for position in offers(rules, random):
            asked = _question(topic, position, random)
            if asked and (asked.accepted != last or random.random() < 0.2):
                yield asked
                last = asked.accepted
                break


def _question(topic: Topic, position: Position, random: Random) -> Exercise | None:
    if topic is Topic.FORCING:
        is_plain = len(position.forces()) == 1 and not position.take_masks
        return ForceOrNot(position) if is_plain and not are_hands_open(position) else None
    assert position.middle is not None
    # The card on offer would only distract, so it goes back to the stock.
    waiting = replace(position, middle=None, source=Source.TURNED, by=0, stock=position.stock + 1)
    if topic is Topic.SAFETY:
        asked = SaferCard(waiting, tuple(random.sample(position.hand, 2))) if position.hand[1:] else None
        return asked if asked and asked.is_clear() else None
    with suppress(ImpossibleError):
        counted = CountHand(waiting, topic.name.lower())
        taught = need_by_plan(waiting.hand_mask, waiting.table_mask, waiting.unseen_mask, waiting.rules.goal)
        # Far from going out, a hand has too many helps to count at a glance.
        is_quick = counted.count < MOST_OPTIONS and taught <= (4 if topic is Topic.NEED else 3)
        if is_quick and taught == len(counted.missing):
            return counted
    return None
