import re

from tests.authoring.files import MANUAL, course
from tutor.content.files import yaml_reader
from tutor.content.files.zips import MOST_FILES
from tutor.content.packs.manifest import Manifest
from tutor.content.schema import lesson_file, step_keys, values
from tutor.engine.faults import Rule


def test_the_manual_names_every_key_skill_rule_and_limit():
    words = [
        *lesson_file.Puzzle.model_fields,
        *lesson_file.Lesson.model_fields,
        *Manifest.model_fields,
        *lesson_file.ASKS,
        *course(),
        *Rule,
    ]
    assert [word for word in words if not re.search(rf"`{word}[`:]|\b{word}:", MANUAL)] == []
    limits = (yaml_reader.LONGEST_LINE, yaml_reader.DEEPEST, yaml_reader.MOST_VALUES, yaml_reader.MOST_LINES)
    limits += (values.LONGEST_TEXT, step_keys.MOST_REMARKS, step_keys.MOST_SCRIPT_LINES, MOST_FILES)
    assert [limit for limit in limits if f" {limit:,} " not in MANUAL.partition("## Limits")[2]] == []
