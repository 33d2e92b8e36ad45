"""A kind is one class, one registration and its words."""

import json

import pytest

from tests.package_copy import PackageCopy
from tutor.content.exercises.kinds.registry import KINDS
from tutor.content.exercises.task import set_task
from tutor.content.schema.lesson_file import Step
from tutor.content.schema.step_keys import KIND_KEYS
from tutor.engine.errors import ConquianError
from tutor.engine.rules import Rules
from tutor.words import Voice
from tutor.words.errors import tell_error

CLASS = """\
from tutor.content.exercises.exercise import Judgement
from tutor.content.exercises.kinds.kind import Kind
from tutor.content.exercises.remarks import note


class AllAlike(Kind):
    ask = "all-alike"
    needs = ("cards", "goal")
    goals = ("suit", "rank")
    answered_by = "option"

    def __init__(self, cards, goal):
        self.groups, self.goal = (cards,), goal
        self.alike = len({card.suit if goal == "suit" else card.rank for card in cards}) == 1

    @classmethod
    def from_step(cls, stated):
        return cls(stated.cards(stated.step.cards), stated.goal(cls.goals))

    def question(self):
        return note(f"all-alike.{self.goal}")

    def options(self):
        return [("yes", note("yes")), ("no", note("no"))]

    def judge(self, answer):
        return Judgement((answer == "yes") == self.alike, (note("all-alike.why", alike=self.alike),))
"""
WORDS = """\
all-alike:
  suit: Are these all of one suit?
  rank: Are these all of one rank?
  why: "<alike: They are alike.|One differs.>"
"""
PUZZLE = "format: 1\npuzzles: {id: p, theme: pack, ask: all-alike, cards: 1o 5o 7o, %s}"


def test_a_new_kind_is_validated_solved_and_played(tmp_path):
    copy, registry = PackageCopy(tmp_path), "tutor/content/exercises/kinds/registry.py"
    copy.write("tutor/content/exercises/kinds/all_alike.py", CLASS)
    copy.edit(
        registry, "from tutor.", "from tutor.content.exercises.kinds.all_alike import AllAlike\nfrom tutor."
    )
    copy.edit(registry, "    Choice,\n", "    Choice,\n    AllAlike,\n")
    copy.write("tutor/words/en/ask.yaml", WORDS, "a")

    copy.write("good.yaml", PUZZLE % "goal: suit, expect: yes")
    assert copy.run("validate", "good.yaml") == "0 lessons, 1 puzzles, 0 errors\n"
    assert copy.run("solve", "good.yaml") == "p: 1 accepted answer\n  yes\n"
    played = copy.run("preview", "good.yaml", "--plain", typed="no\nyes\n")
    told = ("Are these all of one suit?", "Not quite", "Right")
    assert played.index(told[0]) < played.index(told[1]) < played.index(told[2])
    assert "They are alike." in played

    copy.write("bad.yaml", PUZZLE % "goal: suit, move: pass")
    assert "`move` has no use with `ask: all-alike`" in copy.run("validate", "bad.yaml", status=1)
    keys = json.loads(copy.run("schema"))["$defs"]["Puzzle"]["properties"]
    assert "all-alike" in keys["ask"]["enum"]
    assert {"suit", "rank"} <= set(keys["goal"]["enum"])


def test_an_unregistered_kind_is_refused_by_name_even_past_the_schema():
    step = Step.model_construct(id="a", ask="riddle", position={"hand": "...", "middle": "1o"}, move="pass")
    with pytest.raises(ConquianError) as caught:
        set_task(step, Rules())
    assert caught.value.key == ("ask",)
    assert str(tell_error(Voice(), caught.value)).startswith(
        "`riddle` is not known here. Use one of: is-meld,"
    )


@pytest.mark.parametrize("kind", KINDS.values())
def test_a_kind_has_its_own_name_takes_known_keys_and_has_goals_if_it_takes_one(kind):
    keys = {*kind.needs, *kind.may_have}
    assert "ask" in vars(kind)
    assert keys <= set(KIND_KEYS)
    assert ("goal" in keys) == bool(kind.goals)
