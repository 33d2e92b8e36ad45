import re
from pathlib import Path

import pytest

from tests.support import library
from tools.bench.lesson_length import TABLES
from tutor.activities import rehearsal
from tutor.content.languages import LANGUAGES
from tutor.engine.rules import Rules
from tutor.words import Voice
from tutor.words.catalogue import own_section
from tutor.words.exercises import tell_remark
from tutor.words.phrases import gloss, phrase, phrase_names
from tutor.words.rule_sheet import HEIGHT, WIDTH, back_page


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("table", TABLES)
def test_the_lesson_and_the_sheet_have_the_same_twenty_phrases(table, language):
    voice, names = Voice(language, TABLES[table]), phrase_names()
    assert len({str(phrase(voice, name)) for name in names}) == 20
    steps = library().lesson("built-in", "table-talk").item.steps
    taught = [line for step in steps if step.say for line in str(tell_remark(voice, step.say)).splitlines()]
    assert [line for line in taught if "(" in line] == [
        f"{phrase(voice, name)} ({gloss(voice, name)})" for name in names
    ]
    page = back_page(voice)
    assert len(page) <= HEIGHT
    assert max(map(len, page)) <= WIDTH
    english = Voice("en", voice.rules)
    assert [re.split(r"  +", line)[1:3] for line in page[-20:]] == [
        [str(phrase(voice, name)), str(gloss(english, name))] for name in names
    ]


def test_the_rehearsal_says_every_phrase():
    source = "".join(path.read_text("utf-8") for path in Path(rehearsal.__file__).parent.glob("*.py"))
    assert [name for name in phrase_names() if f'"{name}"' not in source] == []


def test_no_language_translates_a_phrase():
    assert all(
        own_section(code, "talk.phrase") in ({}, own_section("es", "talk.phrase")) for code in LANGUAGES
    )


@pytest.mark.parametrize(
    ("rule", "word"), [("cambio", "cambio"), ("forcing", "obligo"), ("spreading", "Tiendo")]
)
@pytest.mark.parametrize("is_played", [True, False])
def test_a_rules_phrase_is_only_for_a_table_that_plays_it(rule, word, is_played):
    assert (word in "".join(back_page(Voice("es", Rules().changed(**{rule: is_played}))))) == is_played
