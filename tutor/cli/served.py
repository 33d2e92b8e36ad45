"""The process behind one page of `conquian serve`. The server runs it as `python -m`; it is no command."""

from __future__ import annotations

import gc
import os
import pkgutil
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from tutor.activities.core.session import Session
from tutor.cli import conquian
from tutor.cli.launch import drive, first_activity, launch, open_session
from tutor.content.languages import LANGUAGES
from tutor.engine.errors import ConquianError
from tutor.engine.rules import Rules
from tutor.learner.error_log import log_error
from tutor.learner.paths import store_path
from tutor.learner.storage.store import Store
from tutor.serve.memory_limit import keep_small, return_free_memory
from tutor.serve.processes import FORKING, fork_on_request
from tutor.serve.ticket import Ticket
from tutor.tui.browser import tell_ending

if TYPE_CHECKING:
    from tutor.activities.core.activity import Activity
    from tutor.content.packs.library import Library

_NOT_FOR_LEARNERS = "tutor.activities.classroom", "tutor.activities.preview", "tutor.tui.terminal"


def _resumed(session: Session) -> Activity:
    from tutor.activities.menus.destinations import resume_point

    return resume_point(session)[1]()


def _open_own(ticket: Ticket) -> NoReturn:
    session = open_session()
    is_known = ticket.learner is not None or len(session.store.profiles()) == 1
    may_resume = ticket.resumes and session.profile.bookmark and is_known
    launch(_resumed if may_resume else None)


def _open_confined(ticket: Ticket, library: Library | None) -> NoReturn:
    # The server has checked the store. No learner's process may set it aside under the others.
    store = Store(store_path(), exclusive=True)
    click.get_current_context().call_on_close(store.close)
    profile = next(one for one in store.profiles() if one.id == ticket.profile)
    packs = [Path(pack) for pack in ticket.packs]
    session = Session(store, library=library, packs=packs, profile=profile, is_confined=True)
    keep_small()
    drive(first_activity(session), *([_resumed(session)] if ticket.resumes and profile.bookmark else []))


def run(ticket: Ticket, library: Library | None = None) -> NoReturn:
    os.environ.update(COLUMNS=str(ticket.columns), ROWS=str(ticket.rows))
    # The ticket's packs include those that it names.
    os.environ.pop("CONQUIAN_CONTENT", None)
    if sys.platform == "win32":
        # There, loading NumPy's libraries hangs while another thread waits on the input pipe.
        import_module("numpy.random")
    try:
        with click.Context(conquian) as context:
            context.meta.update(language=ticket.language, content=ticket.packs)
            if ticket.ascii:
                context.meta["ascii"] = True
            if ticket.learner is not None:
                context.meta["learner"] = ticket.learner
            if ticket.profile is None:
                _open_own(ticket)
            _open_confined(ticket, library)
    except click.exceptions.Exit:
        tell_ending("quit")
    except Exception as error:
        is_busy = isinstance(error, ConquianError) and error.problem == "store.in-use"
        if not is_busy:
            log_error(error)
        tell_ending("busy" if is_busy else "failed")
    # Python's shutdown would wait for the input, and abort a thread that is inside NumPy.
    os._exit(0)


def _preload(ticket: Ticket) -> Library:
    """Loads all that learners share, so that they share its memory too."""
    from tutor.authoring.installed import installed_library
    from tutor.coach.player import warm_up
    from tutor.content.languages import CATALOGUES, ENGLISH
    from tutor.words.catalogue import area

    for package in map(import_module, ("tutor.activities", "tutor.tui")):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if not module.name.startswith(_NOT_FOR_LEARNERS):
                import_module(module.name)
    for language in LANGUAGES:
        for file in (CATALOGUES / ENGLISH).glob("*.yaml"):
            area(language, file.stem)
    library = installed_library([Path(pack) for pack in ticket.packs])
    _ = library.by_difficulty
    warm_up((library.course_rules or Rules()).deal)
    return library


def _be_parent(ticket: Ticket) -> None:
    library = None
    # Each child then meets the same fault, and tells its page.
    with suppress(Exception):
        library = _preload(ticket)
    # A collection in a child would write to every shared page.
    gc.collect()
    gc.freeze()
    return_free_memory()
    fork_on_request(lambda ticket: run(ticket, library))


if __name__ == "__main__":
    (_be_parent if FORKING in sys.argv else run)(Ticket.read(sys.argv[-1]))
