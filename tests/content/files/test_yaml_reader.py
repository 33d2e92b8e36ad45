"""The reader of users' files: what people save is read, and what is ambiguous or huge is refused."""

import codecs
from pathlib import Path
from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.authoring.messages import tell_placed
from tutor.content.exercises.task import set_task
from tutor.content.files import yaml_events, yaml_reader
from tutor.content.files.yaml_reader import FileError, decode, parse_document, read_document
from tutor.content.packs.library import Library
from tutor.engine.notation import read_move, read_position, write_position
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS, Rules
from tutor.words import Voice

LESSON = """\
format: 1
id: runs
title: ¿Qué sigue?
teaches: [runs]
steps:
  - id: try
    ask: do
    goal: take
    guide: yes
    check: no
    rules: american
    position:
      hand: 5b 7b ...
      melds: [1o 1c 1e]
      middle: 6b
"""
quick = settings(max_examples=150, deadline=None, derandomize=True, database=None)


def meaning(path, raw):
    path.write_bytes(raw)
    library = Library().add("", [path.parent])
    assert library.faults == []
    lesson = library.lessons[0].item
    step, exercise = lesson.steps[0], set_task(lesson.steps[0], Rules()).exercise
    return lesson.title.pick("es"), lesson.teaches, step.guide, step.check, exercise.position


def refusal(text):
    with pytest.raises(FileError) as caught:
        parse_document(text, Path("x.yaml"))
    (fault,) = caught.value.faults
    assert tell_placed(Voice("en"), fault) != tell_placed(Voice("es"), fault)
    return fault.error.problem, fault.line


SAVED = {
    "bom": codecs.BOM_UTF8 + LESSON.encode(),
    "crlf": LESSON.replace("\n", "\r\n").encode(),
    "cr": LESSON.replace("\n", "\r").encode(),
    **{name: LESSON.encode(name) for name in ("utf-16", "cp1252")},
    "utf-16-be": codecs.BOM_UTF16_BE + LESSON.encode("utf-16-be"),
    "spaces": LESSON.replace("\n", " \t\n\n").replace(": ", " :  ").encode(),
    "no-break spaces": LESSON.replace(" ", "\xa0").encode(),
    "wide spaces": LESSON.replace("  - ", "\u200b\u2002\u202f- ").encode(),
    "curly quotes": LESSON.replace("¿Qué sigue?", "“¿Qué sigue?”").replace("[runs]", "[‘runs’]").encode(),
    **{f"dash {sign}": LESSON.replace("- id", f"{sign} id").encode() for sign in "–—•"},
    "tabs": LESSON.replace("  ", "\t").encode(),
    "tabs and spaces": LESSON.replace("\n  ", "\n\t").encode(),
    "bullets": LESSON.replace("  - ", "  •\t").replace("  ", "\t").replace(": ", ":\t").encode(),
    "fenced": f"```yaml\n{LESSON}```\n".encode(),
    "marked": f"---\n{LESSON}...\n".encode(),
    "upper case": LESSON.upper().replace("¿QUÉ SIGUE?", "¿Qué sigue?").encode(),
    "sí": LESSON.replace("yes", "Sí").replace(": no", ": false").encode(),
    "card list": LESSON.replace("5b 7b ...", "[5b, 7b, ...]").replace("1o 1c 1e", "[1o, 1c, 1e]").encode(),
    "single values": LESSON.replace("[", "").replace("]", "").replace("  - id", "    id").encode(),
    "one line": yaml.safe_dump(yaml.safe_load(LESSON), default_flow_style=True, width=1000).encode(),
}


@pytest.fixture(params=["installed", "python"])
def either_parser(request, monkeypatch):
    if request.param == "python":
        monkeypatch.setattr(yaml_events, "LOADER", yaml_events.PythonLoader)


@pytest.mark.parametrize("name", SAVED)
def test_a_lesson_means_the_same_however_it_is_saved(tmp_path, name, either_parser):
    plain = meaning(tmp_path / "a.YML", LESSON.encode())
    assert plain[:4] == ("¿Qué sigue?", ["runs"], True, False)
    assert meaning(tmp_path / "a.YML", SAVED[name]) == plain


@pytest.mark.parametrize(
    ("text", "problem", "line"),
    [
        ("id: a\nID: b", "duplicate-key", 2),
        ("a:\n    b:\n\tc: d", "tab-indent", 3),
        ("a:\n\tb: c\n\td: e: f", "stray-colon", 3),
        ("rules: {deal:8}", "no-space", 1),
        ("id: a\nrules: {preset: mexican, deal:8}", "no-space", 2),
        ("rules:\n  deal:8", "no-space", 2),
        ("steps:\n  - id:a", "no-space", 2),
        ("id: a\nsay: Hi: you\nask: do: it", "stray-colon", 2),
        ("id: a\nsay: “Note: this\nask: do", "stray-colon", 2),
        ("id: a\nsay： Hi\nask: do", "no-key", 2),
        ('say: "\\U00110000"', "needs-quotes", 1),
        ("say: You are #1 here", "cut-short", 1),
        ("say: Take the # of cards", "cut-short", 1),
        ("say: Remember: runs", "stray-colon", 1),
        ("id: a\nsay:Hi\nask: do", "no-space", 2),
        ("id: a\nsay: Hi\n ask: do", "misaligned", 3),
        ("say: Hello\nand more\nask: do", "no-key", 2),
        ('id: a\nsay: "Hi\nask: do\n', "never-closed", 2),
        ("position: {hand: 1o\nid: b\n", "never-closed", 1),
        ("position: {hand: 1o, 2o, 3o, middle: 4o}", "comma-cut", 1),
        ('say: "Run" means this', "needs-quotes", 1),
        ('say: "C:\\docs"', "needs-quotes", 1),
        ("say: &so on", "alias", 1),
        ("say: *bold", "alias", 1),
        ("a: &a [*a]", "alias", 1),
        ("a: !!python/object/apply:print [1]", "tag", 1),
        ("a: b\nsay: a\x1b[31m", "control-character", 2),
        ('say: "\\e[31m"', "control-character", 1),
        ("a: b\n---\nc: d", "two-documents", 2),
        ("# nothing\n", "empty-file", 1),
        ("\0" * 100, "not-text", 1),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_cause(text, problem, line, either_parser):
    assert refusal(text) == (problem, line)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("{text: Which one?}", {"text": "Which one?"}),
        ("“Atención: it's #1”  # why", "Atención: it's #1"),
        ("“Say “no”: pass”", "Say “no”: pass"),
        ('"Note: this”', "Note: this"),
        ("“One:\n  two”", "One: two"),
        ("{en: “A, b: c”, es: ‘it’s, so’}", {"en": "A, b: c", "es": "it’s, so"}),
        ("“Run” or “set”", "“Run” or “set”"),
        ("'“Con quién”'", "“Con quién”"),
        ('["a, “b”, c"]', ["a, “b”, c"]),
        ("|\n  – Hola\n  Ana: “Sí”\n", "– Hola\nAna: “Sí”\n"),
        ("Wait\n  – and see", "Wait – and see"),
    ],
)
def test_only_the_signs_of_yaml_are_straightened(text, meant, either_parser):
    assert parse_document(f"say: {text}", Path()).data == {"say": meant}


@pytest.mark.parametrize("text", ["# coding: cp1252\nsay: é", "id: a\ntitle: 7Ψ\n", "say: ñ", "say: 中文 😀"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_short_or_unusual_text_is_not_taken_for_another_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_scalars_stay_text_and_comments_are_comments():
    text = "a: no\nb: 010\nc: 1.10\nsay: Done. # why\ntitle: Runs  # why"
    expected = {"a": "no", "b": "010", "c": "1.10", "say": "Done.", "title": "Runs"}
    assert parse_document(text, Path()).data == expected


BOMB = "a0: &a0 a\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
PAST_A_LIMIT = {
    "line-too-long": "a: " + "b" * yaml_reader.LONGEST_LINE,
    "too-deep": "[" * 50_000,
    "too-many-values": "- a\n" * yaml_reader.MOST_VALUES,
    "too-many-lines": "\n" * yaml_reader.MOST_LINES,
    "alias": BOMB,
}


@pytest.mark.parametrize("problem", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused(problem):
    assert refusal(PAST_A_LIMIT[problem])[0] == problem


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    (tmp_path / "big").write_bytes(b"#" * (yaml_reader.MOST_BYTES + 1))
    for name, problem in (("big", "file-too-big"), ("gone", "no-such-file"), ("", "not-a-file")):
        with pytest.raises(FileError) as caught:
            read_document(tmp_path / name)
        assert [(one.path, one.error.problem) for one in caught.value.faults] == [(tmp_path / name, problem)]


words = st.text(st.characters(categories=("L", "N", "P", "S")) | st.just(" "), max_size=12)
trees = st.recursive(
    words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["a", "say", "no"]), inner),
    max_leaves=8,
)


@quick
@given(
    trees, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]), st.sampled_from(["\n", "\r\n"]), st.booleans()
)
def test_whatever_is_written_as_yaml_is_read_back(tree, encoding, ending, flow):
    text = yaml.safe_dump({"tree": tree}, allow_unicode=True, default_flow_style=flow)
    assert parse_document(decode(text.replace("\n", ending).encode(encoding)), Path()).data == {"tree": tree}


@quick
@given(st.lists(st.sampled_from([*"\n\t -:,[]{}&*!|>'\"#?%\\é", "\n  ", ": ", "- ", "say", "<<", "---"])))
def test_any_text_is_read_or_refused_at_a_place_within_it(pieces):
    text = "".join(pieces)
    try:
        places = list(parse_document(text, Path()).values.values())
    except FileError as error:
        places = [(fault.line, fault.column) for fault in error.faults if tell_placed(Voice(), fault)]
    assert places
    assert all(1 <= line <= text.count("\n") + 2 and column >= 1 for line, column in places)


@st.composite
def positions(draw):
    random = Random(draw(st.integers(0, 10_000)))
    played = Round.start(Setup.deal(draw(st.sampled_from(list(PRESETS.values()))), random))
    for _ in range(draw(st.integers(0, 25))):
        if (after := played.play(random.choice(played.legal_moves()))).outcome is None:
            played = after
    return played.position()


@settings(quick, max_examples=50)
@given(positions(), st.sampled_from([str.lower, str.upper, str.title]), st.booleans())
def test_a_position_and_its_moves_are_read_back(position, case, flow):
    text = case(yaml.safe_dump(write_position(position), default_flow_style=flow))
    assert read_position(parse_document(text, Path()).data) == position
    assert all(read_move(case(f" {move} ")) == move for move in position.legal_moves())
