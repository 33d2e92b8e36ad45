"""How a command fails: the errors that it raises, and its exit statuses."""

from __future__ import annotations

import errno
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NoReturn

import click

from tutor.cli.options import voice
from tutor.cli.streams import OutputLost
from tutor.engine.faults import ConquianError
from tutor.words import Voice
from tutor.words.errors import tell_error

if TYPE_CHECKING:
    from tutor.content.files.yaml_reader import FileError

SIGNALED = 128
"""A shell reports a signal as this plus its number."""
CLOSED_PIPE, CANNOT_WRITE = 1, 74
_GRACE_SECONDS = 5


class InputError(click.ClickException):
    """Input that cannot be used: one clear line, and exit status 2."""

    exit_code = 2

    def __init__(self, cause: str | ConquianError | FileError, /, **facts: object) -> None:
        if isinstance(cause, str):
            super().__init__(voice().plain(cause, **facts))
        elif isinstance(cause, ConquianError):
            super().__init__(str(tell_error(voice(), cause)))
        else:
            from tutor.words.exercises import tell_file_fault

            super().__init__("\n".join(tell_file_fault(voice(), fault) for fault in cause.faults))

    def show(self, file: Any = None) -> None:
        click.echo(self.message, err=True)


class CrashError(InputError):
    """An unexpected error. Its status is none that a command answers with."""

    exit_code = 70


class OutputError(InputError):
    """A file could not be written."""

    exit_code = CANNOT_WRITE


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
def exit_statuses(late_voice: Callable[[], Voice]) -> Iterator[None]:
    """The voice is asked for late, since a command may learn its language as it runs."""
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        click.echo("\n" + late_voice().plain("cli.interrupted"), err=True)
        sys.exit(SIGNALED + signal.SIGINT)
    except OutputLost as lost:
        if lost.is_closed_pipe:
            # The reader has all that it wanted, as `head` does.
            sys.exit(CLOSED_PIPE)
        key = "cli.output.full" if lost.error.errno == errno.ENOSPC else "cli.output.lost"
        click.echo(late_voice().plain(key, cause=lost.error.strerror), err=True)
        sys.exit(CANNOT_WRITE)
