"""A house rule is one description and its words."""

import json
import subprocess
import sys
from typing import get_args

import pytest

from tests.authoring.files import lesson
from tests.package_copy import PackageCopy
from tutor.activities.menus.rule_questions import ASKED_WITH
from tutor.engine.rules import HOUSE_RULES, Rules, write_rules
from tutor.words.catalogue import has_entry
from tutor.words.house_rules import RulePart

FIELD = """    knocking: bool = house_rule(False, YES_OR_NO, "position", question=9)
    ending: str = house_rule("draw", ("draw", "count"), "match")
"""
WORDS = """\
rule:
  knocking:
    label: Knocking
    help: Knock before you go out.
    stated: "<knocking: knocking|no knocking>"
    question: Do they knock?
    clue: On wood.
    answer: "<knocking: They knock|They don't>"
    means: "<knocking: Knock first.|Just go out.>"
    sheet: Knock on the wood before you go out.
"""


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_every_house_rule_has_its_own_words(name):
    parts = get_args(RulePart) if HOUSE_RULES[name].question else ("label", "help", "stated")
    parts = [part for part in parts if name not in ASKED_WITH or part not in ("question", "clue")]
    assert [part for part in parts if not has_entry("en", f"house.rule.{name}.{part}")] == []


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    """One new rule with words in English alone, and one with none."""
    copy = PackageCopy(tmp_path_factory.mktemp("knocking"))
    copy.edit("tutor/engine/rules.py", "\n    def __post_init__", FIELD + "\n    def __post_init__")
    copy.edit("tutor/words/en/house.yaml", "\nrule:\n", "\n" + WORDS)
    return copy


def test_a_new_rule_is_asked_for_and_reaches_the_settings_and_the_sheet(copy):
    assert "no knocking; ending: draw" in " ".join(copy.run("rules").split())
    typed = "about 2\n2\n" + "\n" * 7 + "They knock\n\nMine\nback\nsettings\n"
    told = copy.run("--lang", "en", "--plain", typed=typed)
    for words in (
        "Nine short questions",
        "Question 8 of 9",
        "Do they knock?",
        "Knocking: Yes",
        "Ending: draw",
    ):
        assert words in told
    assert "Knock on the wood" in copy.run("--lang", "es", "rules")


def test_a_file_may_set_it_and_the_banner_says_so(copy):
    step = "say: Look.\nrules: {knocking: yes}\nposition: {hand: 4o 5o ..., middle: 6o}"
    copy.write("knock.yaml", lesson(step))
    assert "knocking" in copy.run("preview", "knock.yaml", "--plain")
    copy.write("wrong.yaml", lesson(step.replace("knocking: yes", "ending: cont")))
    assert "Did you mean `count`?" in copy.run("validate", "wrong.yaml", status=1)
    settings = json.loads(copy.run("schema"))["$defs"]["Rules"]["properties"]
    assert ("knocking" in settings, settings["ending"]["enum"]) == (True, ["draw", "count"])


def test_it_is_written_only_where_it_is_not_the_default(copy):
    code = (
        "from tutor.engine.rules import *;"
        "print(list(write_rules(Rules())), read_rules(write_rules(Rules(knocking=True))).knocking)"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=copy.root, capture_output=True, text=True)
    assert done.stdout == f"{list(write_rules(Rules()))} True\n"
