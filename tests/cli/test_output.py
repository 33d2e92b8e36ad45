"""`--output` never replaces an input, and never gives a file a misleading name."""

import os
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.cli.terminal import PATIENCE, PROGRAM, posix_only
from tutor.cli import conquian


def run(line):
    return CliRunner().invoke(conquian, line.split())


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch, session):
    monkeypatch.chdir(tmp_path)
    assert run("new lesson my").exit_code == 0
    Path("pack").mkdir()
    for copy in ("bare", "pack/a.yaml.txt"):
        Path(copy).write_bytes(Path("my.yaml").read_bytes())
    Path("home/pins.sqlite3").write_bytes(b"")


def assert_refused(line, words):
    target = Path(line.split()[-1])
    before = target.exists() and target.read_bytes()
    result = run(line)
    assert (result.exit_code, words in result.stderr) == (2, True), result.output
    assert (target.exists() and target.read_bytes()) == before


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("worksheet lesson my.yaml -o my.yaml", "one of the tutor's inputs"),
        ("worksheet lesson bare -o pack/../bare", "one of the tutor's inputs"),
        ("--content bare progress -o bare", "one of the tutor's inputs"),
        ("schema -o home/conquian.sqlite3", "one of the tutor's inputs"),
        ("rules --lang es -o home/pins.sqlite3", "queda intacto"),
        ("worksheet pack pack -o pack/a.yaml.txt", "no .yaml files"),
        ("classroom -o class.PDF", "print it to PDF"),
        ("worksheet theme sets -o sets.docx", "no .docx files"),
        ("worksheet theme sets -o sets.csv", "Use --output sets.html"),
        ("rules -o rules.html", "Use --output rules.txt"),
    ],
)
def test_an_input_or_another_formats_name_is_refused(line, words):
    assert_refused(line, words)


@posix_only
@pytest.mark.parametrize(
    ("link", "target", "line"),
    [
        (os.symlink, "my.yaml", "worksheet lesson my.yaml"),
        (os.link, "my.yaml", "worksheet lesson my.yaml"),
        (os.symlink, "pack/a.yaml.txt", "worksheet pack pack"),
        (os.symlink, "home/conquian.sqlite3", "classroom"),
    ],
)
def test_a_link_to_an_input_is_refused(link, target, line):
    link(target, "out.html")
    assert_refused(f"{line} -o out.html", "out.html")


@pytest.mark.parametrize("name", ["pack/sheet.html", "sheet", "week.3"])
def test_an_earlier_output_is_replaced(name):
    Path(name).write_text("old")
    assert run(f"worksheet pack pack -o {name}").exit_code == 0
    assert Path(name).read_text("utf-8").startswith("<!doctype html>")


@posix_only
def test_a_write_that_is_cut_short_keeps_the_old_file():
    Path("rules.txt").write_text("old")
    limited = ["sh", "-c", 'ulimit -f 1; exec "$@"', "sh", *PROGRAM, "schema", "-o", "rules.txt"]
    # The limit would also cut Python's own bytecode files short, and break later runs.
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run(limited, env=environment, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, Path("rules.txt").read_text()) == (74, "old")
    assert "cannot be written" in done.stderr
