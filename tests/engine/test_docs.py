"""Runs the examples in the pages on rules, notation and the API, and in the engine's docstrings."""

import doctest
import json
import pkgutil
import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest
from click.testing import CliRunner

import tutor.engine
from tutor.cli import conquian
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import write_cards
from tutor.engine.errors import UnreadableError
from tutor.engine.faults import Rule
from tutor.engine.notation import POSITION_KEYS, read_move
from tutor.engine.record import read_record, write_record
from tutor.engine.rules import RANGES, SETTINGS, read_rules

DOCS = Path(__file__).parents[2] / "docs"
RULES, NOTATION, API = ((DOCS / f"{name}.md").read_text("utf-8") for name in ("rules", "notation", "api"))


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def table(page, heading):
    """The rows of the table whose header starts so, without their backticks."""
    body = re.search(rf"^\| {re.escape(heading)} .*\n.*\n((?:\|.*\n)+)", page, re.MULTILINE)[1]
    return [[cell.strip() for cell in row.replace("`", "").split("|")[1:-1]] for row in body.splitlines()]


def test_the_engines_doctests():
    names = [module.name for module in pkgutil.iter_modules(tutor.engine.__path__, "tutor.engine.")]
    results = [doctest.testmod(import_module(name)) for name in names]
    assert sum(result.failed for result in results) == 0 < sum(result.attempted for result in results)


def test_the_api_page_runs_and_lists_the_public_names():
    result = doctest.testfile(str(DOCS / "api.md"), module_relative=False, encoding="utf-8")
    assert result.failed == 0 < result.attempted
    listed = re.findall(r"`(\w+)`", "".join(line for line in API.splitlines() if line.startswith("- ")))
    assert sorted(listed) == sorted(tutor.engine.__all__)


EXAMPLES = [
    example.split("\n", 1)
    for block in blocks(RULES + NOTATION, "console")
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]
]


@pytest.mark.parametrize(("command", "output"), EXAMPLES, ids=[command[:50] for command, _ in EXAMPLES])
def test_a_command_prints_what_the_page_shows(command, output, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("position.yaml").write_text(blocks(NOTATION, "yaml")[0], "utf-8")
    words = shlex.split(command)
    piped = words[1] if words[0] == "echo" else None
    result = CliRunner().invoke(
        conquian, words[words.index("conquian") + 1 :], input=piped, catch_exceptions=False
    )
    assert doctest.OutputChecker().check_output(output, result.output, doctest.ELLIPSIS), result.output


def test_the_examples_of_cards_and_the_tables_of_moves_and_keys():
    section = " ".join(NOTATION.split("## Cards")[1].split("## Moves")[0].split())
    examples = re.findall(r"`([^`]+)` is `([^`]+)`", section)
    assert len(examples) == 6
    for typed, meant in examples:
        assert write_cards(read_cards(typed)) == meant
    for typed in re.findall(r"`([^`]+)`", section.split("Refused are")[1]):
        with pytest.raises(UnreadableError):
            read_cards(typed)
    for move, _ in table(NOTATION, "move"):
        assert str(read_move(move)) == move
    keys = {key for row in table(NOTATION, "key") for key in row[0].split(", ")}
    assert keys == {*POSITION_KEYS, "move"}


def test_the_record():
    record = json.loads(blocks(NOTATION, "json")[0])
    assert write_record(read_record(record)) == record
    assert read_record(record).is_over


def test_the_tables_of_settings_and_refusals():
    rows = table(RULES, "setting")
    rare = dict(re.findall(r"^- `(\w+): ([\w-]+)`", RULES, re.MULTILINE))
    assert {*(row[0] for row in rows), *rare} == set(SETTINGS)
    for column, preset in enumerate(("mexican", "american", "mexican-8"), 1):
        assert read_rules({row[0]: row[column] for row in rows}) == read_rules(preset)
        assert set(read_rules({"deal": 7, **rare}).differences(read_rules(preset))) >= set(rare)
    assert {row[0]: tuple(map(int, row[4].split(" to "))) for row in rows if " to " in row[4]} == RANGES
    assert [row[0] for row in table(RULES, "id")] == list(Rule)
