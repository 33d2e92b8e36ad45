"""The list of a learner's courses, from which any lesson or puzzle opens."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import assert_never

from tutor.activities.core.actions import Action
from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page
from tutor.activities.lessons.lesson import LessonRun
from tutor.activities.packs import checklist
from tutor.activities.packs.checklist import Assignment
from tutor.activities.packs.enrolment import take_rules
from tutor.activities.puzzles.single import SinglePuzzle
from tutor.content.packs.manifest import Pack
from tutor.words import Text
from tutor.words.house_rules import tell_settings


@dataclass(frozen=True)
class OpenAssignment(Action):
    number: int
    """Its place among those of all the packs."""


@dataclass(frozen=True)
class TakeRules(Action):
    pack: str


CourseAction = OpenAssignment | TakeRules


def open_assignment(session: Session, one: Assignment) -> Activity:
    return LessonRun(session, one.entry) if one.is_lesson else SinglePuzzle(session, one.entry)


def course_title(session: Session) -> Text:
    first, *others = session.library.packs
    return session.voice("pack.courses") if others else checklist.title_of_pack(session, first)


class CoursePage(Activity[CourseAction]):
    def view(self) -> Page[CourseAction]:
        session, packs = self.session, self.session.library.packs
        course = checklist.all_assignments(session)
        following, items = checklist.up_next(course), []
        for pack in packs:
            own = [
                self._item(number, one, one is following)
                for number, one in enumerate(course)
                if one.entry.pack == pack.id
            ]
            own += self._rules_offer(pack)
            if own and len(packs) > 1:
                own[0] = replace(own[0], section=checklist.title_of_pack(session, pack))
            items += own
        done, count = checklist.tally(course)
        return Page(
            self.voice,
            course_title(session) if packs else NOTHING,
            tuple(items),
            focus=next((index for index, item in enumerate(items) if item.is_next), 0),
            status=self.voice("pack.status", done=done, count=count),
            empty=self.voice("pack.empty"),
        )

    def _item(self, number: int, one: Assignment, is_next: bool) -> Item[CourseAction]:
        return Item(
            one.label,
            OpenAssignment(number),
            checklist.mark_of(self.session, one, is_next),
            checklist.details_of_assignment(self.session, one),
            stars=one.stars,
            is_next=is_next,
        )

    def _rules_offer(self, pack: Pack) -> Iterator[Item[CourseAction]]:
        voice, rules = self.voice, self.session.rules_for(pack.id)
        if names := rules.differences(self.session.settings.rules):
            detail = voice("pack.take-rules-detail", settings=tell_settings(voice, rules, names))
            yield Item(voice("pack.take-rules"), TakeRules(pack.id), detail=(detail,))

    def do(self, action: CourseAction) -> Go | None:
        session = self.session
        match action:
            case OpenAssignment(number):
                return Go(open_assignment(session, checklist.all_assignments(session)[number]))
            case TakeRules(name):
                take_rules(session, next(pack for pack in session.library.packs if pack.id == name))
                return Go(CoursePage(session), replace=True)
            case _:
                assert_never(action)
