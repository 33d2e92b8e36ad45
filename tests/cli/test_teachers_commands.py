"""new, validate, solve, schema, progress and --content, as a teacher runs them."""

import csv
import io
import json
import os
import re
from contextlib import closing

import pytest
from click.testing import CliRunner

from tests.authoring.files import TAKE, course, lesson, write
from tutor.authoring import validate
from tutor.authoring.names import portable
from tutor.cli import conquian
from tutor.content.packs.library import Library, duplicate_ids
from tutor.content.schema.lesson_file import Puzzle
from tutor.engine.notation import POSITION_KEYS
from tutor.engine.rules import Rules
from tutor.learner.answers import Logged, Mode, Result
from tutor.learner.paths import store_path
from tutor.learner.progress.spreadsheet import as_text
from tutor.learner.settings import Settings
from tutor.learner.storage.store import Store


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(validate, "course_skills", course)


def run(*arguments):
    return CliRunner().invoke(conquian, arguments, catch_exceptions=False)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("kind", "path", "counts"),
    [("lesson", "mine.yaml", (1, 0)), ("puzzle", "mine.yaml", (0, 2)), ("pack", "mine", (1, 2))],
)
def test_what_new_writes_already_passes(language, kind, path, counts):
    assert run("--lang", language, "new", kind, "mine").exit_code == 0
    result = run("validate", path)
    assert (result.exit_code, result.output) == (0, "{} lessons, {} puzzles, 0 errors\n".format(*counts))


@pytest.mark.parametrize(
    ("name", "id_", "title"),
    [
        ("pack/02-Año nuevo.yml", "ano-nuevo", "Año nuevo"),
        ("no", "no", "No"),
        ("Clase 1: tercias", "clase-1-tercias", "Clase 1: tercias"),
        ("aux/con", "con", "Con"),
        ("an: [b] #1 <c> $d", "an-b-1-c-d", "An: [b] #1 <<c> $d"),
        ("x" * 80, "x" * 56, "X" + "x" * 33),
    ],
)
def test_any_name_makes_a_sound_lesson(tmp_path, name, id_, title):
    run("new", "lesson", name)
    (entry,) = Library().add("", [tmp_path]).lessons
    assert (entry.item.id, entry.item.title.pick("en")) == (id_, title)
    assert all(portable(part) == part for part in entry.document.path.relative_to(tmp_path).parts)
    assert run("validate", ".").output == "1 lessons, 0 puzzles, 0 errors\n"


@pytest.mark.parametrize(
    ("kind", "name", "words"),
    [
        ("lesson", "mine", "exists already"),
        ("pack", "built-in", "another name"),
        pytest.param("lesson", "a" * 300, "cannot be a file's name", id="too-long"),
        ("lesson", "..", "cannot be a file's name"),
    ],
)
def test_new_refuses_and_overwrites_nothing(tmp_path, kind, name, words):
    file = write(tmp_path / "mine.yaml", "my work")
    result = run("new", kind, name)
    assert (result.exit_code, words in result.stderr, file.read_text()) == (2, True, "my work")


def test_validate_prints_places_and_fails_only_for_errors(tmp_path):
    write(tmp_path / "a.yaml", lesson(TAKE + "hints: Use <5b 7b>."))
    result = run("validate", "a.yaml", "./a.yaml")
    assert result.exit_code == 0
    assert re.fullmatch(r"a.yaml:9:12: warning: .*\n1 lessons, 0 puzzles, 0 errors\n", result.output)
    write(tmp_path / "a.yaml", lesson(TAKE.replace("middle", '"mid\\nle"')))
    result = run("validate", "a.yaml", "gone.yaml")
    assert result.exit_code == 1
    assert result.output.splitlines() == [
        "a.yaml:8:33: Unknown key `mid le`. Did you mean `middle`?",
        "gone.yaml:1:1: There is no such file.",
        "0 lessons, 0 puzzles, 2 errors",
    ]


def test_solve_lists_every_accepted_answer(tmp_path):
    steps = (
        "say: Hi",
        "ask: do\ngoal: take\nrules: mexican\nexpect: pass\n"
        "position: {hand: 4b 5b 7b, melds: [1o 1c 1e, 2o 2c 2e], middle: 6b}",
        "ask: is-legal\nposition: {hand: 1o 2o ..., middle: 4o}\nmove: meld 1o 2o 4o discard any",
        "ask: choice\noptions: [{text: A}, {text: B, right: yes}]",
    )
    write(tmp_path / "a.yaml", lesson(*steps))
    lines = [line for line in run("solve", "a.yaml").output.splitlines() if "  # " not in line]
    assert lines == [
        "s1: nothing to answer",
        "s2: 3 accepted answers",
        "  meld 4b 5b 6b discard 7b",
        "  meld 5b 6b 7b discard 4b",
        "  meld 4b 5b 6b 7b",
        "s3: 1 accepted answer",
        "  illegal: gap",
        "s4: 1 accepted answer",
        "  2: B",
    ]


def test_solve_follows_the_rules_and_names_what_it_cannot_solve(tmp_path):
    write(tmp_path / "a.yaml", lesson(TAKE, TAKE.replace("7b", "5b")))
    assert run("solve", "a.yaml", "--step", "s1", "--rules", "American").output.startswith("s1: 8 accepted")
    result = run("solve", "a.yaml")
    assert (result.exit_code, result.stdout[:5], result.stderr[:13]) == (1, "s1: 7", "a.yaml:12:15:")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["gone.yaml"], "no such file"),
        (["a.yaml", "--step", "s11"], "Did you mean `s1`?"),
        (["a.yaml"], "terminal"),
    ],
)
def test_preview_says_why_it_cannot_start(tmp_path, arguments, words):
    write(tmp_path / "a.yaml", lesson(TAKE))
    result = run("preview", *arguments)
    assert (result.exit_code, words in result.stderr) == (2, True)


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_schema_describes_every_key(language):
    text = run("--lang", language, "schema").output
    models = json.loads(text)["$defs"]
    assert set(re.findall(r'"#/\$defs/(\w+)"', text)) <= set(models)
    assert set(models["Puzzle"]["properties"]) == set(Puzzle.model_fields)
    assert tuple(models["Position"]["properties"]) == POSITION_KEYS
    assert "go-out" in models["Step"]["properties"]["goal"]["enum"]
    assert all(key["description"] for one in models.values() for key in one.get("properties", {}).values())


def test_content_names_packs_for_one_command(tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.authoring.pack_check.built_in_folders", list)
    for name in "ab":
        write(tmp_path / name / "a.yaml", lesson(TAKE))
    assert run("--content", "a", "--content", "b", "validate").output == "2 lessons, 0 puzzles, 0 errors\n"
    assert run("validate").output == "0 lessons, 0 puzzles, 0 errors\n"
    monkeypatch.setenv("CONQUIAN_CONTENT", "a")
    assert run("validate", "--content", "b").output == "2 lessons, 0 puzzles, 0 errors\n"


def test_content_reaches_the_app_and_leaves_the_environment_alone(tmp_path):
    write(tmp_path / "a" / "a.yaml", lesson(TAKE))
    before = dict(os.environ)
    assert run("--content", "a", "lesson", "mine", "--plain").exit_code == 0
    assert dict(os.environ) == before
    assert run("lesson", "mine", "--plain").exit_code == 2


def test_progress_is_exported_by_learner_and_skill(open_session):
    assert run("progress", "--csv").stdout_bytes == b"learner,skill,answered,right,mastery,last_answered\r\n"
    store = open_session().store
    for name in ("=1+1", 'José, "Pepe"'):
        profile = store.add_profile(name, Settings())
        for skill, result in (("runs", Result.WRONG), ("runs", Result.RIGHT), ("sets", Result.RIGHT)):
            store.log(profile.id, Logged("built-in", "p", "p", Mode.RATED, result, 1_800_000_000, skill))
    _, *rows = csv.reader(io.StringIO(run("progress", "--csv").stdout_bytes.decode("utf-8-sig")))
    assert [row[:5] for row in rows] == [
        ["'=1+1", "runs", "2", "1", "30"],
        ["'=1+1", "sets", "1", "1", "30"],
        ['José, "Pepe"', "runs", "2", "1", "30"],
        ['José, "Pepe"', "sets", "1", "1", "30"],
        ["Learner 1", "", "0", "0", "0"],
    ]
    assert rows[1][5].startswith("2027-01-1")


@pytest.mark.parametrize(
    "name", ["=A1", "+52", "-x", "@home", " =1", "007", "1/2", "1e5", "Abril 2", "TRUE", "＝1"]
)
def test_a_name_that_a_spreadsheet_would_work_out_is_marked_as_text(name):
    assert as_text(name) == "'" + name


@pytest.mark.parametrize(
    "name", ["Ana", "María José", "O'Neil", "Ana-Luisa", "Grupo 2", "Ana 2B", "María 2", "seven-sota"]
)
def test_an_ordinary_name_is_left_as_it_is(name):
    assert as_text(name) == name


@pytest.mark.parametrize("kind", ["lesson", "puzzle"])
def test_new_files_of_one_pack_get_ids_of_their_own(tmp_path, kind):
    for name in ("a/Урок", "b/Тема", "1-runs", "2-runs"):
        run("new", kind, name)
    library = Library().add("", [tmp_path])
    assert len(library.lessons + library.puzzles) >= 4
    assert list(duplicate_ids(library)) == []


def test_solve_knows_the_learners_own_rules(tmp_path):
    settings = Settings(house_rules=Rules(deal=8), saved_rules={"Mi casa": Rules(deal=10)})
    with closing(Store(store_path())) as store:
        store.add_profile("Ana", settings)
    write(tmp_path / "a.yaml", lesson(TAKE))
    assert run("solve", "a.yaml").output.startswith("s1: 6 accepted")
    output = run("solve", "a.yaml", "--rules", "mi casa").output
    assert output.startswith("s1: 8 accepted")
    assert "`discard any`" in output
