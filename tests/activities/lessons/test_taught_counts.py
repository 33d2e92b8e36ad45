"""Whoever counts as the lessons and the method card say is never told that they are wrong."""

from itertools import combinations, islice
from random import Random

import pytest

from tests.support import library
from tutor.activities.puzzles.quick_questions import questions
from tutor.authoring.playable import open_task
from tutor.coach.method import Topic
from tutor.content.exercises.exercise import position_after
from tutor.content.exercises.kinds.count import CountHand
from tutor.content.exercises.measures import need_by_plan
from tutor.engine.cards import cards_in, mask_of
from tutor.engine.melds import all_melds, fits
from tutor.engine.notation import read_position
from tutor.engine.rules import Rules
from tutor.words import Voice
from tutor.words.method_card import method_card

TABLES = [Rules(), Rules(deal=8, forcing=True), Rules(deal=7, players=4), Rules(deal=10)]


def planned(position):
    return need_by_plan(position.hand_mask, position.table_mask, position.unseen_mask, position.rules.goal)


def teams(position, card):
    pairs = combinations(cards_in(position.unseen_mask), 2)
    return sum(mask_of((*pair, card)) in all_melds(10) for pair in pairs)


def risk(position, card):
    return any(fits(card, one.melds, position.rules) for one in position.opponents), teams(position, card)


def lesson_exercises(rules, *goals):
    lessons = [entry.item for entry in library().lessons if entry.item.applies_to(rules)]
    steps = [(one, step) for one in lessons for step in one.steps_for(rules) if step.goal in goals]
    return {(one.id, step.id): open_task(step, rules, one.rules, one.id).exercise for one, step in steps}


@pytest.mark.parametrize(
    "written",
    [
        {"hand": "3o 4o 5o 7o 1c 2c 4c 7e 11e"},
        {"hand": "2c 3c 11e 11b", "melds": ["3o 4o 5o 6o 7o"]},
    ],
)
def test_a_plan_may_have_gaps_and_may_not_overshoot(written):
    position = read_position(written)
    assert (planned(position), CountHand(position, "need").count) == (2, 2)


@pytest.mark.parametrize("rules", TABLES)
def test_each_count_that_is_asked_is_what_the_plan_gives(rules):
    asked = [*lesson_exercises(rules, "need", "helps").values()]
    asked += [open_task(one.item, rules).exercise for one in library().puzzles if one.item.ask == "count"]
    assert len(asked) >= 9
    for topic in (Topic.NEED, Topic.HELPS):
        asked += islice(questions(topic, rules, Random(1)), 25)
    assert [planned(one.position) for one in asked] == [len(one.missing) for one in asked]


@pytest.mark.parametrize("rules", TABLES)
def test_a_lesson_accepts_every_move_that_the_plan_puts_first(rules):
    asked = lesson_exercises(rules, "closest")
    # Holding back rests on the last check, that the missing cards can be melded one by one.
    asked.pop(("meld-or-pass", "less"), None)
    assert len(asked) >= 5
    for one in asked.values():
        needs = {}
        for move in one.moves:
            after = position_after(one.position, move)
            needs[move] = need_by_plan(after.hand_mask, after.table_mask, one.position.live_mask, rules.goal)
        assert {move for move in needs if needs[move] == min(needs.values())} <= set(one.accepted)


@pytest.mark.parametrize("rules", TABLES)
def test_a_lesson_accepts_every_discard_that_the_fewest_teams_would_meld(rules):
    asked = lesson_exercises(rules, "safest").values()
    assert len(asked) >= 2
    for one in asked:
        risks = {move: risk(one.position, move.discard) for move in one.moves}
        assert {move for move in risks if risks[move] == min(risks.values())} <= set(one.accepted)


@pytest.mark.parametrize("rules", TABLES)
def test_the_safety_drill_counts_ways_as_its_lesson_does(rules):
    for one in islice(questions(Topic.SAFETY, rules, Random(2)), 25):
        safer, other = risk(one.position, one.safer), risk(one.position, one.other)
        (remark,) = one.judge(str(one.safer)).remarks
        assert safer < other
        assert remark.key.endswith("sure") == other[0]
        assert other[0] or (remark.facts["ways"], remark.facts["against"]) == (safer[1], other[1])


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "if it is level, count helps"), ("es", "si da igual, cuenta las que sirven")],
)
def test_the_card_leaves_a_level_need_to_the_helps(language, words):
    assert words in method_card(Voice(language))[1]
