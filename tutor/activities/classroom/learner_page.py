"""One learner of a running class: their work, and what the teacher can do for them."""

from __future__ import annotations

from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import Literal, assert_never, get_args

from tutor.activities.classroom.details import PupilPage, watch
from tutor.activities.classroom.report import Reporter
from tutor.activities.classroom.slow_work import Receipt
from tutor.activities.classroom.transfer_pages import ChooseLearner, DeleteLearner, ExportLearner
from tutor.activities.core.actions import Action
from tutor.activities.core.activity import Activity, Go, Job
from tutor.activities.core.views import Item, Page
from tutor.activities.menus.confirmation import Confirmed
from tutor.activities.menus.profiles import NamePage, name_problem
from tutor.learner.storage.pins import random_pin, set_pin
from tutor.learner.transfer.transfer import Transfer
from tutor.words import Text

Service = Literal["pin", "rename", "export", "delete"]


@dataclass(frozen=True)
class LookAfter(Action):
    service: Service


class LearnerPage(Activity[LookAfter | Confirmed]):
    def __init__(self, reporter: Reporter, profile: int) -> None:
        super().__init__(reporter.session)
        self.reporter, self.profile = reporter, profile

    def job(self) -> Job | None:
        return watch(self.reporter)

    def view(self) -> Page[LookAfter | Confirmed]:
        work = PupilPage(self.reporter, self.profile).view()
        services = [
            Item[LookAfter](self.voice(f"teacher.learner.{one}"), LookAfter(one)) for one in get_args(Service)
        ]
        items = (*work.items[:1], *services, *work.items[1:]) if work.items else ()
        return Page(work.voice, work.title, items, empty=work.empty)

    def do(self, action: LookAfter | Confirmed) -> Go | None:
        session, voice = self.session, self.voice
        if isinstance(action, Confirmed):
            return DeleteLearner(session).do(action)
        profile = session.store.profile(self.profile)
        match action.service:
            case "pin":
                set_pin(profile, digits := random_pin())
                whose = voice("teacher.learner.new-pin", name=profile.name)
                return Go(Receipt(session, Text.of(digits), whose))
            case "rename":
                problem = partial(name_problem, session, profile.id)
                return Go(NamePage(session, "teacher.learner.rename", profile.name, self._rename, problem))
            case "export":
                return ExportLearner(session).do(ChooseLearner(profile.id))
            case "delete":
                return DeleteLearner(session).do(ChooseLearner(profile.id))
            case _:
                assert_never(action.service)

    def _rename(self, name: str) -> None:
        # An open page would write the old name back.
        self.session.make_way(self.profile)
        with closing(Transfer(self.session.store.path, self.session.profile.id)) as transfer:
            transfer.rename(transfer.profile(self.profile), name)
        self.reporter.latest = self.reporter.read()
