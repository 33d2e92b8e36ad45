"""The program in a real pseudo-terminal of its own. A test that asks for one is skipped on Windows."""

import os
import re
import select
import struct
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest

PROGRAM = [sys.executable, "-c", "from tutor.cli import main; main()"]
PATIENCE = 40
NO_TERMINAL = "it needs a POSIX terminal"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason=NO_TERMINAL)

if sys.platform != "win32":
    import fcntl
    import pty
    import termios


class Terminal:
    def __init__(self, command, environment):
        self.master, self.slave = pty.openpty()
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self.raw, self.first_modes = b"", termios.tcgetattr(self.master)
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def type(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def expect(self, words):
        start, due = len(self.raw), time.monotonic() + PATIENCE
        while words.encode() not in re.sub(rb"\x1b\[[0-9;]*m", b"", self.raw[start:]):
            assert time.monotonic() < due, self.raw[-800:]
            self._read()

    def _read(self, patience=0.02):
        if self.master is None:
            time.sleep(patience)
        elif select.select([self.master], [], [], patience)[0]:
            with suppress(OSError):
                self.raw += (data := os.read(self.master, 65536))
                return data
        return b""

    def status(self):
        due = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < due:
            self._read()
        while self._read():
            pass
        return self.process.poll()

    @property
    def left_on(self):
        """What a shell would find changed, were it to come back now."""
        modes = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", self.raw))
        on_at_first = (b"7", b"25")
        changed = [int(mode) for mode, state in modes.items() if (state == b"h") != (mode in on_at_first)]
        return changed + ["raw"] * (termios.tcgetattr(self.master) != self.first_modes)

    def close(self):
        """As when its window is closed."""
        if self.master is not None:
            os.close(self.master)
            os.close(self.slave)
            self.master = None


@contextmanager
def terminal(*args, program=PROGRAM, **environment):
    if sys.platform == "win32":
        pytest.skip(NO_TERMINAL)
    environment = {**os.environ, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24", **environment}
    screen = Terminal([*program, *args], environment)
    try:
        yield screen
    finally:
        screen.close()
        screen.process.kill()
        screen.process.wait()
