"""Opens the tutor for whoever comes: one person's own, or that of a learner in a class."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass

from tutor.activities.core.session import Session
from tutor.activities.menus.opening import claim_a_profile, opening_stack, resumed
from tutor.activities.navigator import Navigator
from tutor.activities.tables.registry import Tables
from tutor.content.packs.library import Library
from tutor.learner.paths import store_path
from tutor.learner.storage.store import Store
from tutor.web.visit import Visit
from tutor.words.medium import PHONE


@dataclass(frozen=True)
class Visits:
    library: Callable[[], Library]
    """Everyone shares it. A teacher may change it."""
    language: str | None = None
    named: int | None = None
    """The profile that the command line names, outside a class."""

    def open(self, tables: Tables, pupil: int | None, resumes: bool) -> Visit:
        """`pupil` is the profile of a learner in a class."""
        with ExitStack() as closing:
            # The server has checked the store, and no visit may set it aside under the others.
            store = Store(store_path(), exclusive=True)
            # A class is backed up once, when it ends.
            store.backs_up = not pupil
            closing.callback(store.close)
            wanted = pupil or self.named
            profile, busy = claim_a_profile(store, store.profile(wanted) if wanted else None)
            language = None if pupil else self.language
            session = Session(
                store, language, self.library(), profile=profile, is_confined=bool(pupil), medium=PHONE
            )
            session.tables = tables
            then = resumed if resumes and session.profile.bookmark else None
            visit = Visit(Navigator(*opening_stack(session, busy, bool(wanted), then)))
            visit.closing.push(closing.pop_all())
            return visit
