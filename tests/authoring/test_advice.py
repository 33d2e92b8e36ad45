"""What a teacher means is read, and advice works when it is followed."""

import pytest

from tests.authoring.files import TAKE, faults_of, lesson, problems, write
from tutor.authoring.messages import tell_cause
from tutor.content.schema.written_moves import in_notation
from tutor.words import Voice

CHOICE = "ask: choice\noptions: [8, {text: 9, right: yes}, 1, Paso]\n"


@pytest.mark.parametrize(
    ("typed", "seat", "written"),
    [
        ("Bajar 4e 5e 6e pagar 12b", "you", "meld 4e 5e 6e discard 12b"),
        ("bajo 4e 5e 6e y bajo 1o 1c 1b pago cualquiera", "you", "meld 4e 5e 6e / 1o 1c 1b discard any"),
        ("take 4e 5e 6e throw 2c force Rosa", "you", "meld 4e 5e 6e discard 2c force 1"),
        ("obligo a Mateo", "rosa", "force 1"),
        ("¡Paso!", "you", "pass"),
        ("doy 3b", "you", "give 3b"),
        ("No se puede", "you", "cannot"),
        ("ninguna", "you", "none"),
        ("It is Legal", "you", "It is Legal"),
    ],
)
def test_a_move_may_be_written_as_it_is_typed(typed, seat, written):
    assert in_notation(typed, seat) == written


@pytest.mark.parametrize(
    "step",
    [
        TAKE.replace("7b", "7b 12o") + "expect: bajar 5b 6b 7b pagar 12o\nwrong: {move: paso, say: Mira.}",
        TAKE + "wrong: Look again.",
        "ask: play\ndeal: {you: ..., rosa: ...}\nscript: [{you: paso}, {rosa: pasa}]",
        CHOICE + "expect: 9\nwrong: [{answer: 8, say: More.}, {answer: paso, say: No.}]",
        CHOICE + "expect: 2",
    ],
)
def test_what_is_meant_passes(tmp_path, step):
    assert problems(write(tmp_path / "a.yaml", lesson(step))) == []


@pytest.mark.parametrize(
    ("step", "expect", "problem", "answer"),
    [
        (TAKE, "meld 5b 6b 7b discard 2c", "expect-filler", "meld 5b 6b 7b discard any"),
        (TAKE, "pass", "expect-differs", "meld 5b 6b 7b discard any"),
        (CHOICE, "1", "expect-differs", "9"),
    ],
)
def test_the_answer_that_is_advised_is_accepted(tmp_path, step, expect, problem, answer):
    (fault,) = faults_of(write(tmp_path / "a.yaml", lesson(f"{step}expect: {expect}")))
    assert (fault.error.problem, fault.error.facts["answer"]) == (problem, answer)
    assert problems(write(tmp_path / "a.yaml", lesson(f"{step}expect: {answer}"))) == []


def test_an_expect_that_cannot_be_read_is_not_called_wrong(tmp_path):
    assert problems(write(tmp_path / "a.yaml", lesson(TAKE + "expect: fold"))) == ["not-a-move"]


@pytest.mark.parametrize("hand", ["11c 11e", "11c"])
def test_dots_are_not_advised_where_they_are_refused(tmp_path, hand):
    step = f"ask: outs\nposition: {{hand: {hand} 12c 12e 5b, melds: [1o 2o 3o 4o]}}"
    (fault,) = faults_of(write(tmp_path / "a.yaml", lesson(step)))
    assert all("..." not in str(tell_cause(Voice(language), fault)) for language in ("en", "es"))


@pytest.mark.parametrize(
    ("name", "meant"),
    [("borrow", "borrowing"), ("corridas", "runs"), ("go-out", "going-out"), ("tercia", "sets")],
)
def test_another_name_for_a_skill_gets_its_id(tmp_path, name, meant):
    puzzle = f"format: 1\npuzzles: {{id: a, theme: {name}, ask: is-meld, cards: 1o 2o 3o}}"
    for text in (puzzle, lesson("say: Hi", head=f"teaches: {name.upper()}\n")):
        assert [fault.error.facts["near"] for fault in faults_of(write(tmp_path / "a.yaml", text))] == [meant]


def test_a_syntax_error_is_the_only_fault_of_its_file(tmp_path):
    text = lesson("shwo: 1o", "say: Remember: runs", "say:Hi\nshow: 8o")
    (fault,) = faults_of(write(tmp_path / "a.yaml", text))
    assert (fault.line, fault.column, fault.error.problem) == (8, 18, "stray-colon")


@pytest.mark.parametrize("rules", ["{deal:8}", "{preset: mexican, deal:8}", "\n  deal:8"])
def test_a_missing_space_is_named_as_such(tmp_path, rules):
    (fault,) = faults_of(write(tmp_path / "a.yaml", lesson(f"{TAKE}rules: {rules}")))
    assert str(tell_cause(Voice(), fault)) == "A space is missing after `deal:`."
