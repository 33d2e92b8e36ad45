"""Redirected input and output, in the encodings that they have on Windows too."""

import io
import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.cli.terminal import PATIENCE, PROGRAM
from tutor import cli
from tutor.plain.typed_lines import typed_lines


@pytest.fixture
def main(monkeypatch):
    """The program's own entry, with these streams: its status, its output and its errors."""

    def main(*args, encoding="utf-8"):
        streams = [io.TextIOWrapper(io.BytesIO(), encoding) for _ in range(2)]
        with monkeypatch.context() as patch:
            patch.setattr(cli, "unwind_on_signals", lambda: None)
            for name, value in zip(("stdout", "stderr", "argv"), (*streams, ["", *args]), strict=True):
                patch.setattr(sys, name, value)
            with pytest.raises(SystemExit) as ending:
                cli.main()
            return ending.value.code, *(one.buffer.getvalue().decode(encoding) for one in streams)

    return main


def run(*args, **environment):
    return CliRunner().invoke(cli.conquian, args, env=environment)


@pytest.mark.parametrize(
    ("encoding", "cards", "word"),
    [("utf-8", "5● 5Ψ 5¶", "campeón"), ("cp1252", "5o 5c 5b", "campeón")],
)
def test_what_cannot_hold_the_suit_signs_gets_letters(main, encoding, cards, word):
    status, sheet, _ = main("rules", "--lang", "es", encoding=encoding)
    front, back = sheet.split("\f")
    assert (status, cards in front, "?" in front, "¿Quién da?" in back) == (0, True, False, True)
    assert word in main("campeón", encoding=encoding)[2]


def test_json_is_the_same_in_any_encoding(main):
    assert main("check", "--json", "5c 6c 12c", encoding="cp1252") == main("check", "--json", "5c 6c 12c")


@pytest.mark.parametrize("is_first", [True, False])
def test_ascii_goes_with_any_command(main, tmp_path, is_first):
    (file := tmp_path / "position.json").write_text(
        json.dumps({"hand": "4o 5o 1c 3c 7e 11e 2b 6b 12b", "middle": "6o"})
    )
    for args, cards in [(["check", "5c 6c 12c"], "5c 6c"), (["analyze", str(file), "--rules-only"], "4o 5o")]:
        _, said, _ = main(*(["--ascii", *args] if is_first else [*args, "--ascii"]))
        assert (cards in said, said.isascii()) == (True, True)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="it needs /dev/full")
@pytest.mark.parametrize(
    ("args", "redirection", "status", "words"),
    [
        (["--help"], ">/dev/full", 74, "The output could not be written, because the disk is full."),
        (
            ["progress", "--csv"],
            ">/dev/full",
            74,
            "The output could not be written, because the disk is full.",
        ),
        (["rules"], ">&-", 74, "The output could not be written: Bad file descriptor."),
        (["check", "x"], "2>/dev/full", 2, ""),
    ],
)
def test_a_stream_that_cannot_be_written_is_no_crash(home, args, redirection, status, words):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *PROGRAM, *args]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr.strip()) == (status, words)
    assert not (home / "errors.log").exists()


def test_a_closed_pipe_ends_it_quietly(home):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        done = subprocess.run([*PROGRAM, "rules"], stdout=pipe, stderr=subprocess.PIPE, timeout=PATIENCE)
    assert (done.returncode, done.stderr, home.exists()) == (1, b"", False)


@pytest.mark.parametrize("written", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_of_lines_is_read_as_it_was_written(tmp_path, written):
    (file := tmp_path / "moves.txt").write_bytes("sí\r\nToño\r\n".encode(written))
    with file.open(encoding="cp1252") as stream:
        assert list(typed_lines(stream)) == ["sí\n", "Toño\n"]


@pytest.mark.parametrize(
    ("raw", "line"),
    [("7Ψ".encode(), "7Ψ"), (b"s\xed", "sí"), (b"\xf1", "ñ"), (b"", ""), ("si\u0301".encode(), "sí")],
)
def test_a_piped_line_is_answered_before_the_next_comes(raw, line):
    reading, writing = os.pipe()
    with open(reading, encoding="utf-8") as stream, open(writing, "wb", buffering=0) as pipe:
        pipe.write(raw + b"\n")
        assert next(typed_lines(stream)) == line + "\n"


def test_plain_mode_hears_utf_8_through_a_windows_pipe(open_session):
    open_session(welcomed=True).store.close()
    result = CliRunner(charset="cp1252").invoke(cli.conquian, ["--plain"], input="sí\n".encode())
    assert "> sí\n" in result.stdout


@pytest.mark.parametrize("args", [["rules", "--lang", "es"], ["schema"], ["progress"], ["progress", "--csv"]])
def test_output_writes_what_would_be_printed(open_session, tmp_path, args):
    open_session().store.add_profile("Toño", open_session().settings)
    result = run(*args, "--output", str(file := tmp_path / "año.txt"))
    assert (result.exit_code, str(file) in result.stdout) == (0, True)
    assert file.read_bytes() == run(*args).stdout_bytes == run(*args, "--output", "-").stdout_bytes


def test_a_file_named_csv_gets_csv_and_one_that_cannot_be_written_gets_its_cause(tmp_path):
    run("progress", "--output", str(tmp_path / "class.CSV"))
    assert (tmp_path / "class.CSV").read_bytes().startswith(b"learner,")
    result = run("rules", "--output", str(tmp_path / "nowhere" / "rules.txt"))
    assert (result.exit_code, "cannot be written" in result.stderr) == (74, True)


@pytest.mark.parametrize("args", [["rules"], ["--plain"]])
def test_the_home_of_nobody_is_refused(monkeypatch, args):
    # Windows would make up a folder for any user.
    monkeypatch.setattr(os.path, "expanduser", str)
    result = run(*args, CONQUIAN_HOME="~nouser/x")
    assert (result.exit_code, "Set CONQUIAN_HOME" in result.stderr) == (2, True)
