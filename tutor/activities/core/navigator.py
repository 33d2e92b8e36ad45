"""The stack of open activities, and the keys that work everywhere."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.core.activity import BACK, Activity, Go, Job
from tutor.activities.core.views import Action, Page, View, offer
from tutor.activities.menus.help import Help
from tutor.activities.menus.reference import Reference


class Navigator:
    def __init__(self, first: Activity, *above: Activity) -> None:
        self.stack = [first, *above]
        self.has_quit = False

    @property
    def activity(self) -> Activity:
        return self.stack[-1]

    def view(self) -> View:
        view, activity = self.activity.view(), self.activity
        names = ["rules", "help"]
        if isinstance(view, Page) and view.entry:
            # Letters are text here, and so is a question mark once something is typed.
            names = [] if view.entry.text else ["help"]
        if names and activity.position_to_study():
            names.insert(0, "board")
        if isinstance(activity, Help):
            names.remove("help")
        if not any(own.action.name == "back" for own in view.offers):
            names.append("back" if len(self.stack) > 1 else "quit")
        offers = [*view.offers, *(offer(view.voice, name) for name in names)]
        return replace(view, offers=tuple(sorted(offers, key=lambda one: one.action.name == "back")))

    def do(self, action: Action) -> None:
        activity = self.activity
        if action.name == "quit":
            self.has_quit = True
        elif action.name == "rules" and not isinstance(activity, Reference):
            self._go(Go(Reference(activity.session, activity.voice.rules)))
        elif action.name == "help":
            self._go(BACK if isinstance(activity, Help) else Go(Help(activity.session, self.view())))
        elif action.name == "home":
            self._from_home(action.value)
        elif action.name == "board" and (position := activity.position_to_study()):
            # The first frame must not wait for the coach's imports.
            from tutor.activities.analysis.board import AnalysisBoard

            self._go(Go(AnalysisBoard(activity.session, position)))
        else:
            keeps_back = action.name != "back" or any(own.action == action for own in activity.view().offers)
            if go := activity.do(action) if keeps_back else BACK:
                self._go(go)

    def _from_home(self, onward: object) -> None:
        """Leaves for the first activity, then takes an action there or opens what `onward` makes."""
        del self.stack[1:]
        if isinstance(onward, Action):
            self.do(onward)
        elif callable(onward):
            self._go(Go(onward()))

    def _go(self, go: Go) -> None:
        if (go.to is None and len(self.stack) > 1) or go.replace:
            self.stack.pop()
        if go.to:
            self.stack.append(go.to)
        if go.then:
            self.do(go.then)

    def job(self) -> Job | None:
        return self.activity.job()

    def finish(self, job: Job, result: object) -> None:
        """Hands a job its result, unless the learner has since undone or left what it was for."""
        if (wanted := self.job()) and wanted.key == job.key:
            wanted.finish(result)

    def fail(self, job: Job, failure: Exception) -> None:
        """Goes on without a job that failed, or raises its error if the activity cannot."""
        if (wanted := self.job()) and wanted.key == job.key:
            if wanted.fallback is None:
                raise failure
            wanted.fallback()

    def settle(self) -> None:
        """Runs jobs at once until the learner is needed."""
        while job := self.job():
            self.finish(job, job.work())
