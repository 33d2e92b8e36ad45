"""However a command is stopped, the terminal is usable and the status is honest."""

import os
import re
import shlex
import signal
import sys
import time

import pytest

from tests.cli.terminal import PROGRAM, terminal

# The coach's imports would only slow these down.
QUICK = [
    sys.executable,
    "-c",
    "from tutor.activities.menus.home import Home; Home.job = lambda _: None\n" + PROGRAM[-1],
]


@pytest.fixture(autouse=True)
def welcomed(open_session):
    open_session(welcomed=True).store.close()


def test_noise_is_survived_and_a_signal_gives_the_terminal_back(tmp_path):
    redirected = ["sh", "-c", f'exec "$@" 2>{shlex.quote(str(tmp_path / "log"))}', "sh", *QUICK]
    with terminal(
        program=redirected, NO_COLOR="", COLORTERM="truecolor", PYTHONIOENCODING="cp1252"
    ) as screen:
        screen.expect("Practice")
        assert {1049, 1000, "raw"} <= set(screen.left_on)
        screen.type(b"\x81\x1b[99999999999;1;99999999999u")
        screen.process.send_signal(signal.SIGTERM)
        assert (screen.status(), screen.left_on) == (143, [])
    assert (tmp_path / "log").read_text() == ""
    assert b"C O N Q U I A N" in re.sub(rb"\x1b\[[0-9;]*m", b"", screen.raw)
    assert any(len(set(color)) > 1 for color in re.findall(rb"[34]8;2;(\d+);(\d+);(\d+)", screen.raw))


def test_keys_are_heard_after_a_stray_byte_and_a_stray_sigcont():
    with terminal(program=QUICK) as screen:
        screen.expect("Practice")
        screen.process.send_signal(signal.SIGCONT)
        screen.type("\x10")
        screen.expect("Search")
        for noise in (b"\xf1\xf1", b"\x1b[99999999999;1;99999999999u"):
            screen.type(noise)
            time.sleep(0.3)
        screen.type("ñ")
        screen.expect("ñ")
        screen.process.send_signal(signal.SIGHUP)
        assert (screen.status(), screen.left_on) == (129, [])


def test_ctrl_z_stops_the_whole_job_and_fg_draws_it_again():
    wrapped = shlex.join(["sh", "-c", '"$@"; exit $?', "sh", *QUICK])
    # In the background it stops itself again, and `fg` wakes it only if the shell has seen that.
    script = f"set -m; {wrapped}; echo stopped; read _; bg; until [[ $(jobs -s) ]]; do sleep 0.05; done; fg"
    with terminal(program=["bash", "-c", script]) as screen:
        screen.expect("Practice")
        screen.type("\x1a")
        screen.expect("stopped")
        assert screen.left_on == []
        screen.type("\n")
        screen.expect("Practice")
        screen.type("q")
        assert (screen.status(), screen.left_on) == (0, [])


@pytest.mark.parametrize(("args", "words", "status"), [([], "Practice", 129), (["--plain"], "> ", 74)])
def test_a_closed_terminal_ends_it_though_sighup_is_ignored(args, words, status):
    with terminal(*args, program=["sh", "-c", "trap '' HUP; exec \"$@\"", "sh", *QUICK]) as screen:
        screen.expect(words)
        screen.close()
        assert screen.status() == status


def test_ctrl_c_as_the_arena_starts_its_workers_ends_them_all():
    script = "import os, signal; os.register_at_fork(after_in_child=lambda: os.killpg(0, signal.SIGINT))\n"
    script += "import multiprocessing; multiprocessing.set_start_method('fork')\n"
    args = ("arena", "master", "master", "--deals", "4000", "--lang", "es")
    with terminal(*args, program=[sys.executable, "-c", script + PROGRAM[-1]]) as screen:
        assert (screen.status(), screen.left_on) == (130, [])
        with pytest.raises(ProcessLookupError):
            os.killpg(screen.process.pid, 0)
    assert b"Traceback" not in screen.raw
    assert screen.raw.endswith("Se interrumpió.\r\n".encode())
