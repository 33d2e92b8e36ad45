"""How a command fails: the errors that it raises, and its exit statuses."""

from __future__ import annotations

import errno
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NoReturn

import click

from tutor.cli.options import voice
from tutor.cli.streams import OutputLost
from tutor.disk import WriteError
from tutor.engine.errors import ConquianError
from tutor.words.catalogue import MissingEntryError
from tutor.words.errors import tell_error

if TYPE_CHECKING:
    from tutor.content.files.yaml_reader import FileError

SIGNALED = 128
"""A shell reports a signal as this plus its number."""
CLOSED_PIPE, CRASHED, CANNOT_WRITE = 1, 70, 74
_GRACE_SECONDS = 5
_STORE_UNWRITTEN = ("store.full", "store.read-only", "store.replaced", "store.failed", "store.pins-failed")


class InputError(click.ClickException):
    """Input that cannot be used: one clear line, and exit status 2."""

    exit_code = 2

    def __init__(self, cause: str | ConquianError | FileError, /, **facts: object) -> None:
        if isinstance(cause, str):
            super().__init__(voice().plain(cause, **facts))
        elif isinstance(cause, ConquianError):
            super().__init__(str(tell_error(voice(), cause)))
        else:
            from tutor.authoring.messages import tell_placed

            super().__init__("\n".join(tell_placed(voice(), fault) for fault in cause.faults))

    def show(self, file: Any = None) -> None:
        click.echo(self.message, err=True)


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


def _end(status: int, sentence: str) -> NoReturn:
    click.echo(sentence, err=True)
    sys.exit(status)


@contextmanager
def exit_statuses() -> Iterator[None]:
    """Ends the command with a sentence and a status, whatever stops it."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except (click.ClickException, click.Abort, click.exceptions.Exit):
        raise
    except KeyboardInterrupt:
        _end(SIGNALED + signal.SIGINT, "\n" + voice().plain("cli.interrupted"))
    except OutputLost as lost:
        # The pipe's reader has all that it wanted, as `head` does. Windows calls that an invalid argument.
        if lost.error.errno == errno.EPIPE or (os.name == "nt" and lost.error.errno == errno.EINVAL):
            sys.exit(CLOSED_PIPE)
        key = "cli.output.full" if lost.error.errno == errno.ENOSPC else "cli.output.lost"
        _end(CANNOT_WRITE, voice().plain(key, cause=lost.error.strerror))
    except BrokenPipeError:
        sys.exit(CLOSED_PIPE)
    except ConquianError as error:
        is_unwritten = isinstance(error, WriteError) or error.problem in _STORE_UNWRITTEN
        status = CANNOT_WRITE if is_unwritten else InputError.exit_code
        _end(status, str(tell_error(voice(), error)))
    except MissingEntryError as error:
        name, _, key = error.args[0].partition(".")
        _end(CRASHED, voice().plain("errors.missing-entry", key=key, path=f"tutor/words/en/{name}.yaml"))
    except Exception as error:
        from tutor.learner.error_log import log_error

        path = log_error(error)
        key = "errors.crashed" if path else "errors.crashed-unlogged"
        _end(CRASHED, voice().plain(key, path=path, cause=repr(error)))
