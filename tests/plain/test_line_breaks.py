import io

import pytest

from tutor.plain.line_breaks import fitted

LINE = "Rosa discards the caballo of espadas, and it is offered to you> "


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def narrow(monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")


def test_a_terminal_gets_whole_words():
    assert fitted(LINE, Terminal()) == "Rosa discards the caballo of\nespadas, and it is offered to\nyou> "


def test_a_long_path_stays_whole():
    assert fitted(f"Saved as {'/a' * 30}", Terminal()) == f"Saved as\n{'/a' * 30}"


def test_a_pipe_gets_whole_lines():
    assert fitted(LINE, io.StringIO()) == LINE
