"""Five minutes for today: what is due, the learner's own mistakes, a habit and the puzzle of the day."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, timedelta
from random import Random

from tutor.activities.core.actions import GoHome, Leave, OpenLesson, OpenMenu, Train
from tutor.activities.core.session import Session
from tutor.activities.core.views import Item, Page, described
from tutor.activities.lessons.course import lessons_until_taught, next_lesson, title_of
from tutor.activities.lessons.drill import DrillAction
from tutor.activities.menus.your_game import costly_habits, error_rate
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.selection import Question
from tutor.activities.puzzles.trainer import Trainer
from tutor.coach.advice import LEAST_LOSS, Mark
from tutor.learner.answers import MISTAKE, Mode
from tutor.words import Text

QuestionSource = Callable[[Session], Question | None]
WEEK = 7


def _day(session: Session) -> date:
    return date.fromtimestamp(session.clock())


def _due(session: Session) -> Question | None:
    skills = [skill for skill in selection.due_skills(session) if not skill.startswith(MISTAKE)]
    return selection.refresher_of(session, skills[0]) if skills else None


def _own_mistake(session: Session) -> Question | None:
    """One that is due, or else the costliest of the latest rounds that has not been asked yet."""
    if due := [skill for skill in selection.due_skills(session) if skill.startswith(MISTAKE)]:
        return selection.refresher_of(session, due[0])
    choices = [one for choices in error_rate(session).rounds for one in choices]
    for choice in sorted(choices, key=lambda one: -(one.loss or 0)):
        if (choice.loss or 0) < LEAST_LOSS[Mark.MISTAKE]:
            break
        if not session.store.is_readable(choice):
            continue
        skill = f"{MISTAKE}{session.store.keep_mistake(session.profile.id, choice.position())}"
        question = selection.refresher_of(session, skill)
        if question and not question.attempt:
            return question
    return None


def _habit(session: Session) -> Question | None:
    costliest = [cost.habit for cost in costly_habits(error_rate(session))]
    puzzles = [one for habit in costliest[:1] for one in session.library.decisions if one.item.habit == habit]
    return selection.best_suited(session, puzzles, session.progress.rating.value)


def _puzzle_of_the_day(session: Session) -> Question | None:
    """The same for everyone with the same rules, once they have learned to borrow."""
    rules, decisions = session.settings.rules, session.library.decisions
    if lessons_until_taught(session).get("borrowing") or not decisions:
        return None
    own = [entry for entry in decisions if not selection.is_foreign(entry.item, rules)] or decisions
    order = Random(0).sample(own, len(own))
    return selection.question_of(session, order[_day(session).toordinal() % len(order)])


PLAN: tuple[tuple[str, QuestionSource], ...] = (
    ("due", _due),
    ("due", _due),
    ("mistake", _own_mistake),
    ("mistake", _own_mistake),
    ("habit", _habit),
    ("daily", _puzzle_of_the_day),
)
"""Where a source has nothing to ask, a puzzle at the learner's level takes its place."""


def questions_left(session: Session) -> int:
    return max(len(PLAN) - len(session.progress.today.get(_day(session), ())), 0)


class Today(Trainer):
    """Where the learner stands in it is read from the answer log, so it can be left and taken up."""

    def __init__(self, session: Session) -> None:
        self.part, self.number = "", 0
        super().__init__(session, Mode.TODAY)

    def resume(self) -> None:
        """Sets no bookmark: Today has its own entry at home, and "continue" keeps the lesson or match."""

    @property
    def _is_too_early(self) -> bool:
        return not self.session.progress.met and all(lessons_until_taught(self.session).values())

    def _choose(self) -> Question | None:
        session, left = self.session, questions_left(self.session)
        if not left or self._is_too_early:
            return None
        self.number = len(PLAN) - left + 1
        self.part, source = PLAN[-left]
        if question := source(session):
            return question
        self.part = "puzzle"
        return selection.best_suited(session, selection.of_theme(session, ""), session.progress.rating.value)

    def _title(self, question: Question) -> Text:
        return self.session.voice(f"today.part.{self.part}")

    def _status(self, question: Question) -> Text:
        return self.session.voice("today.status", number=self.number, count=len(PLAN))

    def _last_page(self) -> Page[DrillAction | Train]:
        voice, lesson = self.session.voice, next_lesson(self.session)
        items: list[Item[DrillAction | Train]] = []
        if lesson:
            onward = GoHome(OpenLesson(*lesson.id))
            items.append(Item(voice("ui.lesson.next"), onward, detail=(title_of(lesson, voice),)))
        if self._is_too_early:
            headline = voice("today.early"), voice("today.early-words")
        else:
            headline = voice("today.done"), self._summary()
            items.append(described(voice, "today.play", GoHome(OpenMenu("practice"))))
        items.append(Item(voice("ui.do.back"), Leave()))
        return Page(voice, voice("ui.home.today"), tuple(items), "home", headline=headline)

    def _summary(self) -> Text:
        session, voice, today = self.session, self.session.voice, _day(self.session)
        results = session.progress.today.get(today, [])
        days = session.progress.days | session.store.days_played(session.profile.id)
        week = sum(today - timedelta(back) in days for back in range(WEEK))
        return Text.join(
            [
                voice(
                    "today.right" if any(results) else "today.worked", right=sum(results), count=len(results)
                ),
                voice("today.days", count=len(days), week=week, longer=len(days) > week),
            ]
        )
