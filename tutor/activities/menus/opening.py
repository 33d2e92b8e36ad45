"""What the tutor opens on: whose profile, and which screen."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from tutor.activities.core.activity import Activity
from tutor.activities.core.session import Session
from tutor.activities.menus.home import Home
from tutor.activities.menus.notices import Notices
from tutor.activities.packs.enrolment import enrol
from tutor.engine.errors import ConquianError
from tutor.learner.storage.bookmark import TableMark
from tutor.learner.storage.store import Profile, Store
from tutor.words.errors import tell_error


def claim_a_profile(store: Store, named: Profile | None) -> tuple[Profile | None, list[int]]:
    """The named or latest profile that no other window has, and the ids of those that were passed over."""
    busy: list[int] = []
    profiles = [named] if named else store.profiles()
    for profile in profiles:
        try:
            store.claim(profile.id)
        except ConquianError as error:
            if error.problem != "store.in-use" or profile is profiles[-1]:
                raise
            busy.append(profile.id)
        else:
            return profile, busy
    return None, busy


def first_activity(session: Session) -> Activity:
    """The home page, or the welcome for someone who has never got past it."""
    if not session.profile.is_new:
        return Home(session)
    from tutor.activities.menus.welcome import Welcome

    return Welcome(Home(session), asks_language=session.language is None)


def resumed(session: Session) -> Activity:
    """What was left unfinished, for a page that has lost its visit."""
    from tutor.activities.menus.destinations import resume_point
    from tutor.activities.tables.table_page import open_table

    if isinstance(mark := session.profile.bookmark, TableMark) and (page := open_table(session, mark.table)):
        return page
    return resume_point(session)[1]()


def opening_stack(
    session: Session, busy: Sequence[int], is_known: bool, make_activity: Callable[[Session], Activity] | None
) -> list[Activity]:
    """`make_activity` goes over the home page. Unless the learner `is_known`, it asks who is here."""
    stack: list[Activity]
    if busy or (not is_known and len(session.store.profiles()) > 1):
        from tutor.activities.menus.who_is_here import WhoIsHere

        stack = [Home(session), WhoIsHere(session, busy, make_activity)]
    elif make_activity:
        enrol(session)
        stack = [Home(session), make_activity(session)]
    else:
        stack = [first_activity(session)]
    if notice := session.store.notice:
        session.store.notice = None
        stack.append(
            Notices(session, [(session.voice("ui.notices.store"), tell_error(session.voice, notice))])
        )
    return stack
