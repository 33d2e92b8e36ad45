import re

from tests.authoring.files import MANUAL, course
from tutor.content import schema, step_keys, values, yamlfile
from tutor.content.folders import MOST_ENTRIES
from tutor.engine.faults import Rule


def test_the_manual_names_every_key_skill_rule_and_limit():
    words = [*schema.Puzzle.model_fields, *schema.Lesson.model_fields, *schema.ASKS, *course(), *Rule]
    assert [word for word in words if not re.search(rf"`{word}[`:]|\b{word}:", MANUAL)] == []
    limits = (yamlfile.LONGEST_LINE, yamlfile.DEEPEST, yamlfile.MOST_VALUES)
    limits += (values.LONGEST_TEXT, step_keys.MOST_REMARKS, step_keys.MOST_CUES, MOST_ENTRIES)
    assert [limit for limit in limits if f" {limit:,} " not in MANUAL.partition("## Limits")[2]] == []
