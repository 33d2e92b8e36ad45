import os
import sys

import pytest

CRASH = """
from tutor.activities.menus.home import Home
Home.do = lambda *_: 1 / 0
from tutor.activities.menus.welcome import Welcome
Welcome.do = Home.do
from tutor.cli import main
main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_an_unexpected_error_restores_the_terminal_names_its_log_and_exits_non_zero(home):
    from tools.bench.speed import Terminal

    terminal = Terminal(CRASH)
    terminal.until("English")
    terminal.send("\r")
    terminal.until("errors.log")
    assert terminal.process.wait(30) == 70
    os.close(terminal.master)
    after_the_screen = terminal.seen.decode().rpartition("\x1b[?1049l")
    assert after_the_screen[1]
    assert str(home / "errors.log") in after_the_screen[2]
    assert "Traceback" not in terminal.seen.decode()
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
