"""The stack of open activities, and the keys that work everywhere."""

from __future__ import annotations

from dataclasses import replace
from typing import assert_never

from tutor.activities.core.actions import (
    Action,
    Back,
    GoHome,
    LearnIdea,
    Leave,
    Quit,
    ShowBoard,
    ShowHelp,
    ShowRules,
)
from tutor.activities.core.activity import BACK, Activity, Go, Job
from tutor.activities.core.views import Page, View, offer, offers_back
from tutor.activities.menus.help import Help
from tutor.activities.menus.reference import Reference
from tutor.coach.thought import Steps

NavigatorAction = Back | Leave | GoHome | ShowBoard | LearnIdea | ShowRules | ShowHelp | Quit


class Navigator:
    def __init__(self, first: Activity, *above: Activity, may_quit: bool = True) -> None:
        self.stack, self.may_quit = [first, *above], may_quit
        self.has_quit = False
        self._polling: object = None
        """The key of a job that repeats, such as watching a file."""

    @property
    def activity(self) -> Activity:
        return self.stack[-1]

    def view(self) -> View:
        """The activity's view, with the keys that work everywhere."""
        activity = self.activity
        view = activity.view()
        actions: list[Action] = [ShowRules(), ShowHelp()]
        if isinstance(view, Page) and view.field:
            # Letters are text here, and so is a question mark once something is typed.
            actions = [] if view.field.text else [ShowHelp()]
        is_learner = bool(actions) and not activity.session.guest_link
        if is_learner and activity.position_to_study():
            actions.insert(0, ShowBoard())
        if is_learner and activity.idea_to_learn():
            actions.insert(0, LearnIdea())
        if isinstance(activity, Help):
            actions.remove(ShowHelp())
        if not offers_back(view) and (self.may_quit or self.stack[1:]):
            actions.append(Back() if len(self.stack) > 1 else Quit())
        offers = [*view.offers, *(offer(view.voice, action) for action in actions)]
        return replace(view, offers=tuple(sorted(offers, key=lambda one: one.action == Back())))

    def do(self, action: Action) -> None:
        self._go(self._do_own(action) if isinstance(action, NavigatorAction) else self.activity.send(action))

    def _go(self, go: Go | None) -> None:
        if go is None:
            return
        if (go.to is None and len(self.stack) > 1) or go.replace:
            self.stack.pop()
        if go.to:
            self.stack.append(go.to)
        else:
            self.activity.resume()
        if go.then:
            self.do(go.then)

    def _do_own(self, action: NavigatorAction) -> Go | None:
        activity, session = self.activity, self.activity.session
        match action:
            case Back():
                return activity.send(action) if offers_back(activity.view()) else BACK
            case Leave():
                return BACK
            case GoHome(then):
                session.take_back()
                del self.stack[1:]
                return Go(then=then)
            case ShowBoard():
                # The first frame must not wait for the coach's imports.
                from tutor.activities.analysis.board import AnalysisBoard

                if position := activity.position_to_study():
                    activity.note_study()
                return Go(AnalysisBoard(session, position)) if position else None
            case LearnIdea(skill):
                from tutor.activities.lessons.lesson import open_skill

                teacher = open_skill(session, skill or activity.idea_to_learn())
                return Go(teacher) if teacher else None
            case ShowRules():
                return (
                    None if isinstance(activity, Reference) else Go(Reference(session, activity.voice.rules))
                )
            case ShowHelp():
                return BACK if isinstance(activity, Help) else Go(Help(session, self.view()))
            case Quit():
                self.has_quit = self.may_quit
                return None
            case _:
                assert_never(action)

    def job(self) -> Job | None:
        return self.activity.job()

    def background_work(self) -> Steps | None:
        """None while the learner waits for a job, which background work would slow down."""
        job, session = self.job(), self.activity.session
        if job and not job.pause:
            return None
        if (own := self.activity.background_work()) or session.guest_link or not session.is_loaded:
            return own
        from tutor.activities.puzzles.dealer import deal_ahead

        return deal_ahead(session)

    def may_skip(self, job: Job) -> bool:
        """Whether its pause is only for following a move. With reduced motion, only their end is drawn."""
        return job.pause > 0 and job.key != self._polling and not job.keeps_pace

    def wants(self, job: Job) -> bool:
        wanted = self.job()
        return wanted is not None and wanted.key == job.key

    def finish(self, job: Job, result: object) -> None:
        """Hands a job its result, unless the learner has since undone or left what it was for."""
        if (wanted := self.job()) and wanted.key == job.key:
            self._go(wanted.finish(result))
            self._polling = job.key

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
