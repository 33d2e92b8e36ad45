"""Ends a command that a signal or its output cuts short, with a status that says so."""

from __future__ import annotations

import errno
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

import click

from tutor.cli.streams import OutputLost
from tutor.words import Voice

SIGNALED = 128
"""A shell reports a signal as this plus its number."""
CLOSED_PIPE, CANNOT_WRITE = 1, 74
_GRACE_SECONDS = 5


def _unwind(number: int, _: object) -> NoReturn:
    # A closing terminal, and `timeout`, send it twice.
    signal.signal(number, signal.SIG_IGN)
    if sys.platform != "win32":
        # A pipe that nobody reads could hold up the exit for good.
        signal.alarm(_GRACE_SECONDS)
    sys.exit(SIGNALED + number)


def unwind_on_signals() -> None:
    """So that a progress bar gives the cursor back, workers are stopped and the store is closed."""
    for name in ("SIGTERM", "SIGHUP"):
        # One that is ignored, as under `nohup`, stays so.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, _unwind)


@contextmanager
def exit_statuses(voice: Callable[[], Voice]) -> Iterator[None]:
    """The voice is asked for late, since a command may learn its language as it runs."""
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        click.echo("\n" + voice().plain("cli.interrupted"), err=True)
        sys.exit(SIGNALED + signal.SIGINT)
    except OutputLost as lost:
        if lost.is_closed_pipe:
            # The reader has all that it wanted, as `head` does.
            sys.exit(CLOSED_PIPE)
        key = "cli.output.full" if lost.error.errno == errno.ENOSPC else "cli.output.lost"
        click.echo(voice().plain(key, cause=lost.error.strerror), err=True)
        sys.exit(CANNOT_WRITE)
