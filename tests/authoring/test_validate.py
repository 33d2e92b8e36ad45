"""Each kind of fault is found, at its place, and sound steps are left alone."""

import copy
import json
import re
from dataclasses import replace
from random import Random
from textwrap import dedent

import pytest

from tests.authoring.files import BORROW, MANUAL, TAKE, course, faults_of, lesson, problems, write
from tests.support import library
from tutor.authoring.messages import tell_cause, tell_placed
from tutor.authoring.validate import validate
from tutor.content.packs.library import Library
from tutor.words import Voice

NINE = "ask: do\ngoal: take\nposition: {hand: 1o 2o 5c 7c 12e 1b 4b 11b 6e, middle: 3o}\n"
RUN = "ask: is-meld\ncards: 1o 2o 3o\n"
CHOICE = "ask: choice\nquestion: Which?\noptions: [{text: The stock, right: yes}, {text: The table}]\n"
SCRIPT = """
    ask: play
    deal: {you: 5c 6c 10c 1o ..., rosa: 12o ..., stock: 7c 1b 11c ...}
    script:
      - you: meld 5c 6c 7c discard %s
      - rosa: pass
      - rosa: pass
      - you: pass
      - you: meld 5c 6c 7c 10c 11c discard any
"""
ERRORS = [
    ("say: Hi\nshwo: 1o", "unknown-key", 7),
    ("say:", "needs-value", 6),
    ("say: Hi\nhints:\n  - Remember: three", "not-a-language", 8),
    ("say: " + "a " * 3000, "text-too-long", 6),
    ("ask: is-meld\ncards: " + "1o " * 41, "too-many-items", 7),
    ("ask: is-meld\ncards: 1o 2h 3o", "mixed-letters", 7),
    ("ask: is-meld\ncards: 7o 8o 9o", "no-such-card", 7),
    (TAKE.replace("7b", "5b"), "two-places", 8),
    (TAKE.replace("take", "tkae"), "unknown-word", 7),
    (NINE, "wrong-count", 8),
    (NINE + "by_deal:\n  8: {position: {hand: 1o 2o ...}}\n  10: {position: {hand: 1o}}", "wrong-count", 11),
    (CHOICE.replace(", right: yes", ""), "no-solution", 5),
    (CHOICE.replace("table}", "table}, the  stock."), "equal-options", 8),
    ("ask: choice\noptions:\n  - {text: <deal>, right: yes}\n  - 9", "equal-options", 9),
    (
        CHOICE.replace("The stock", "{en: A, es: Uno}").replace("The table", "{en: B, es: Uno}"),
        "equal-options",
        8,
    ),
    (RUN + "expect: no", "expect-differs", 8),
    (TAKE + "expect: pass", "expect-differs", 9),
    (RUN + "wrong:\n  answer: maybe\n  say: No.", "not-yes-or-no", 9),
    (TAKE + "wrong:\n  - say: No.\n  - move: meld 9o\n    say: No.", "no-such-card", 11),
    ("say: Look at <teh 7o>.", "bad-placeholder", 6),
    ("say: '<stake: <oops>|none>'", "bad-placeholder", 6),
    ("say: <rank rounds>", "bad-placeholder", 6),
    (SCRIPT % "any", "script-breaks", 13),
    (SCRIPT % "10c", "illegal-move", 13),
]
WARNINGS = [
    (CHOICE.replace("table}", "table, right: yes}"), "no-wrong-answer", 5),
    (TAKE.replace("6b", "1c"), "goal-out-of-reach", 7),
    (TAKE + "wrong: {move: meld 5b 6b 7b discard any, say: No.}", "feedback-unused", 9),
    (TAKE + "wrong: {rule: must-meld, say: No.}", "feedback-unused", 9),
    (TAKE + "wrong:\n  - say: No.\n  - {rule: gap, say: No.}", "feedback-unused", 11),
    (TAKE + "check: yes\nhints: Look.", "hints-unused", 10),
    (TAKE + "rules: mexican\nby_deal:\n  8: {say: Hi}", "deal-unused", 11),
    ("say: Hi\ncheck: yes", "check-not-graded", 7),
    (TAKE + "hints:\n  - Use <the 5b 7b>.\n  - Look.", "hint-gives-away", 10),
    (TAKE + "hints: Meld <meld 5b 6b 7b>.", "hint-gives-away", 9),
    (RUN + "hints: Yes, it is a run.", "hint-gives-away", 8),
    (CHOICE + "hints: It is the stock.", "hint-gives-away", 9),
    (BORROW, "skill-too-early", 5),
    (
        "ask: do\ngoal: force\nrules: {forcing: yes}\n"
        "position: {hand: ..., middle: 4o, opponents: {melds: 1o 2o 3o}}",
        "skill-too-early",
        5,
    ),
    (RUN + "skill: nowhere", "skill-not-taught", 8),
    ("say: {en: Hi, es: Hola}\nafter: {en: Bye}", "missing-translation", 7),
    ("say: {en: Hi, es: Hola}\nafter: See you later", "one-language", 7),
    ("say: Look at the rey de bastos.", "card-spelt-out", 6),
    ("say: " + "so " * 50, "too-wordy", 6),
    (TAKE + "say: " + "extraordinarily " * 20, "too-long", 9),
    (TAKE + "hints:\n  - Look.\n  - " + "extraordinarily " * 20, "too-long", 11),
]
SOUND = [
    TAKE + "hints: [Look at <the 5b>., Use <5b 7b>.]",
    TAKE + "wrong: [{rule: gap, say: A gap.}, {move: pass, say: Look.}, {say: No.}]",
    TAKE.replace("6b", "1c") + "expect: cannot",
    NINE + "rules: mexican",
    SCRIPT % "1o",
    CHOICE + "hints: Is it the stock or the table?",
    "say: 3 < 4, [b]bold[/x], {x} and <<b>\nshow: 1o / 2o",
    "ask: is-legal\nposition: {hand: 1o 2o ..., middle: 4o}\nmove: meld 1o 2o 4o discard any\nexpect: Gap",
]


def found(tmp_path, step):
    faults = faults_of(write(tmp_path / "a.yaml", lesson(step)))
    return [(fault.error.problem, fault.line, fault.warning) for fault in faults]


@pytest.mark.parametrize(("step", "problem", "line"), ERRORS, ids=[case[1] for case in ERRORS])
def test_an_error_is_found_at_its_line(tmp_path, step, problem, line):
    assert found(tmp_path, step) == [(problem, line, False)]


@pytest.mark.parametrize(("step", "problem", "line"), WARNINGS, ids=[case[1] for case in WARNINGS])
def test_a_fault_of_teaching_is_a_warning_at_its_line(tmp_path, step, problem, line):
    assert found(tmp_path, step) == [(problem, line, True)]


@pytest.mark.parametrize("step", SOUND)
def test_a_sound_step_has_no_fault(tmp_path, step):
    assert found(tmp_path, step) == []


def places(path):
    return [(fault.line, fault.column, fault.error.problem) for fault in faults_of(path)]


def test_every_fault_against_the_schema_comes_in_one_run(tmp_path):
    steps = (
        "ask: do\ngaol: take\nposition: {hnad: 1o ..., midle: 3o}",
        TAKE + "guide: perhaps",
        "ask: guess",
        RUN + "expect: yes\nsay: It is #1",
    )
    text = lesson(*steps, name="no id", head="language: xx\n").replace("title", "titel")
    assert places(write(tmp_path / "a.yaml", text)) == [
        (2, 5, "bad-id"),
        (3, 1, "unknown-key"),
        (4, 11, "unknown-word"),
        (8, 5, "unknown-key"),
        (9, 16, "unknown-key"),
        (9, 30, "unknown-key"),
        (14, 12, "not-yes-or-no"),
        (16, 10, "unknown-word"),
        (21, 10, "cut-short"),
    ]


def test_once_the_keys_are_right_every_faulty_step_comes_in_one_run(tmp_path):
    text = lesson(TAKE.replace("5b", "8b"), TAKE.replace("7b", "5b"), RUN + "expect: no").replace("s3", "s2")
    assert places(write(tmp_path / "a.yaml", text)) == [
        (8, 22, "no-such-card"),
        (12, 15, "two-places"),
        (13, 9, "duplicate-id"),
        (16, 13, "expect-differs"),
    ]


@pytest.mark.parametrize(
    ("step", "advice"),
    [
        (TAKE.replace("middle", "midle"), "Did you mean `middle`?"),
        ("say: <teh 7o>", "Did you mean `the 7o`?"),
        (NINE, "such as `mexican`"),
        (NINE.replace("6e", "6e 7e"), "such as `american`"),
        ("say: The 5 and 6 of oros", "`<the 5o 6o>`"),
    ],
)
def test_a_fault_comes_with_a_likely_fix(tmp_path, step, advice):
    (fault,) = faults_of(write(tmp_path / "a.yaml", lesson(step)))
    assert advice in str(tell_cause(Voice(), fault))


def test_a_pack_teaches_in_the_order_of_its_files(tmp_path):
    write(tmp_path / "2.yaml", lesson(BORROW, name="first", head="teaches: [borrowing, tricks]\n"))
    second = write(tmp_path / "10.yaml", lesson(BORROW, name="second", head="needs: [tricks, runs]\n"))
    assert problems(tmp_path) == []
    second.rename(tmp_path / "1.yaml")
    assert problems(tmp_path) == ["skill-not-taught", "skill-too-early"]


@pytest.mark.parametrize(("skill", "expected"), [("endgames", []), ("runs", ["skill-too-early"])])
def test_needing_a_skill_of_the_course_implies_those_before_it(tmp_path, skill, expected):
    assert problems(write(tmp_path / "a.yaml", lesson(BORROW, head=f"needs: {skill}\n"))) == expected


def test_the_built_in_course_is_held_to_its_own_order():
    early = next(entry for entry in library().lessons if entry.item.id == "borrowing")
    late = next(entry for entry in library().lessons if entry.item.id == "rearranging")
    late = replace(late, item=late.item.model_copy(update={"needs": []}))
    faults = validate(Library([late, early]), ["borrowing"])
    assert {fault.path for fault in faults if fault.error.problem == "skill-too-early"} == {
        late.document.path
    }


def test_a_theme_may_be_new_but_not_misspelt(tmp_path):
    text = "format: 1\npuzzles: {id: a, theme: %s, ask: is-meld, cards: 1o 2o 3o}"
    assert problems(write(tmp_path / "a.yaml", text % "week-one")) == []
    assert problems(write(tmp_path / "a.yaml", text % "borowing")) == ["theme-unknown"]


JUNK = [
    "",
    "...",
    "<",
    "<the>",
    "8o",
    "1o 1o",
    "force 7",
    "meld 1o",
    "give 1o",
    "cambio",
    [],
    {},
    [[]],
    [None],
]


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        if key not in ("en", "es"):
            yield value, key
            yield from slots(value[key])


def test_a_damaged_step_gets_a_fault_that_names_its_cause(tmp_path):
    random, seen = Random(1), set()
    steps = [step for entry in library().lessons for step in entry.document.data["steps"]]
    for _ in range(120):
        data = {"format": "1", "id": "a", "title": "A", "steps": [copy.deepcopy(random.choice(steps))]}
        parent, key = random.choice(list(slots(data)))
        parent[key] = random.choice(JUNK)
        seen.update(problems(write(tmp_path / "a.yaml", json.dumps(data))))
    assert len(seen) > 12
    assert "cannot-build" not in seen


EXAMPLES = [dedent(text) for text in re.findall(r"```yaml\n(.*?) *```", MANUAL, re.DOTALL)]


def test_the_built_in_lessons_and_a_sample_of_the_puzzles_have_no_fault_of_any_kind():
    """`.ci/run` validates every puzzle."""
    sample = replace(library(), puzzles=library().puzzles[::5])
    assert [tell_placed(Voice(), fault) for fault in validate(sample, course())] == []


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda text: re.search(r"id: (\S+)", text)[1])
def test_each_example_in_the_manual_has_no_fault(tmp_path, example):
    text = f"format: 1\nid: a\ntitle: A\nsteps:\n{example}" if example.startswith("- ") else example
    assert [tell_placed(Voice(), fault) for fault in faults_of(write(tmp_path / "a.yaml", text))] == []
