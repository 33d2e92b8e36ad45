"""The built-in content and the manual's examples pass their own checks."""

import re
from pathlib import Path
from textwrap import dedent

import pytest

from tests.authoring.writing import course, faults_of, write
from tests.support import library
from tutor.authoring.messages import tell_placed
from tutor.authoring.validate import validate
from tutor.content import schema, step_keys, values, yamlfile
from tutor.content.folders import MOST_ENTRIES
from tutor.engine.faults import Rule
from tutor.words import Voice

MANUAL = (Path(__file__).parents[2] / "docs" / "authoring.md").read_text("utf-8")
EXAMPLES = [dedent(text) for text in re.findall(r"```yaml\n(.*?) *```", MANUAL, re.DOTALL)]


def test_the_built_in_content_has_no_fault_of_any_kind():
    assert [tell_placed(Voice(), fault) for fault in validate(library(), course()).faults] == []


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda text: re.search(r"id: (\S+)", text)[1])
def test_each_example_in_the_manual_has_no_fault(tmp_path, example):
    text = f"format: 1\nid: a\ntitle: A\nsteps:\n{example}" if example.startswith("- ") else example
    assert [tell_placed(Voice(), fault) for fault in faults_of(write(tmp_path / "a.yaml", text))] == []


def test_the_manual_names_every_key_skill_rule_and_limit():
    words = [*schema.Puzzle.model_fields, *schema.Lesson.model_fields, *schema.ASKS, *course(), *Rule]
    assert [word for word in words if not re.search(rf"`{word}[`:]|\b{word}:", MANUAL)] == []
    limits = (yamlfile.LONGEST_LINE, yamlfile.DEEPEST, yamlfile.MOST_VALUES)
    limits += (values.LONGEST_TEXT, step_keys.MOST_REMARKS, step_keys.MOST_CUES, MOST_ENTRIES)
    assert [limit for limit in limits if f" {limit:,} " not in MANUAL.partition("## Limits")[2]] == []
