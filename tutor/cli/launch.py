"""Opens an activity on the screens or in plain mode, whichever the command line asks for."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

import click

from tutor.cli.errors import InputError
from tutor.cli.options import chosen_language, is_ascii, lang_option, named_packs, plain_option, voice
from tutor.cli.streams import can_hold_suits
from tutor.cli.who import learner_option, named_learner
from tutor.words.errors import tell_error

if TYPE_CHECKING:
    from tutor.activities.core.activity import Activity
    from tutor.activities.core.session import Session
    from tutor.learner.storage.store import Store

F = TypeVar("F", bound=Callable[..., Any])


def launch_options(command: F) -> F:
    """`--plain`, `--lang` and `--learner`."""
    return lang_option(learner_option(plain_option(command)))


def print_notice(store: Store) -> None:
    """Tells of a restore that no screen has shown, as when the command fails before it opens one."""
    if store.notice:
        click.echo(str(tell_error(voice(), store.notice)), err=True)


def open_session() -> Session:
    """The session of the latest learner who is in no other window. It is opened once for a command."""
    from tutor.activities.core.session import Session
    from tutor.activities.menus.opening import claim_a_profile
    from tutor.learner.paths import store_path
    from tutor.learner.storage.store import open_store

    context = click.get_current_context()
    if "session" not in context.meta:
        store = open_store(store_path())
        context.call_on_close(store.close)
        context.call_on_close(lambda: print_notice(store))
        profile, context.meta["busy"] = claim_a_profile(store, named_learner(store))
        context.meta["session"] = Session(
            store, chosen_language(context), packs=named_packs(context), profile=profile
        )
    session: Session = context.meta["session"]
    context.meta["language"] = session.voice.language
    return session


def has_screen() -> bool:
    are_terminals = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return are_terminals and os.environ.get("TERM") != "dumb"


def is_plain() -> bool:
    return "plain" in click.get_current_context().meta


def _need_front_end() -> None:
    if not is_plain() and not has_screen():
        raise InputError("cli.no-terminal")


def launch(make_activity: Callable[[Session], Activity] | None = None) -> NoReturn:
    """Runs the activity over the home screen, and exits. With no terminal, no game is dealt."""
    _need_front_end()
    if not is_plain():
        # Importing makes many objects and frees few. The app collects again once it has drawn.
        gc.disable()
    from tutor.activities.menus.opening import opening_stack

    session, meta = open_session(), click.get_current_context().meta
    # Piped lines go to the latest learner, since they expect no question.
    is_scripted = is_plain() and not (sys.stdin and sys.stdin.isatty())
    drive(*opening_stack(session, meta["busy"], is_scripted or "learner" in meta, make_activity))


def drive(*stack: Activity) -> NoReturn:
    """Runs activities that bring their own session, the last on top, and exits."""
    _need_front_end()
    context = click.get_current_context()
    if is_plain():
        from tutor.plain.conversation import converse

        converse(*stack)
        context.exit()
    from tutor.tui.app import TutorApp

    if not os.environ.get("NO_COLOR"):
        # By the convention an empty one means nothing, but Textual heeds it.
        os.environ.pop("NO_COLOR", None)
    app = TutorApp(*stack, ascii=is_ascii() or not can_hold_suits(sys.__stdout__))
    if sys.platform != "win32" and "TEXTUAL_DRIVER" not in os.environ:
        from tutor.tui.terminal import TerminalDriver

        app.driver_class = TerminalDriver
    app.run()
    if app.failure:
        raise app.failure
    if app.working:
        # Python's shutdown aborts a thread that is inside NumPy's C++. The store has closed by then.
        sys.stdout.flush()
        atexit.register(os._exit, app.return_code or 0)
    context.exit(app.return_code or 0)
