"""Five minutes for today: what is due, the learner's own mistakes, a weak count and the puzzle of the day."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, timedelta

from tutor.activities.core.actions import GoHome, Leave, OpenLesson, OpenMenu, Train
from tutor.activities.core.session import Session
from tutor.activities.core.views import Item, Page, described
from tutor.activities.lessons.course import has_passed_test, lessons_until_taught, next_lesson, title_of
from tutor.activities.lessons.drill import DrillAction
from tutor.activities.menus.your_game import accuracies
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.dealer import Order, daily_order, next_order
from tutor.activities.puzzles.own_puzzles import own_puzzles
from tutor.activities.puzzles.selection import Question
from tutor.activities.puzzles.trainer import Trainer
from tutor.activities.review import retry
from tutor.coach.advice import LEAST_LOSS, Mark
from tutor.coach.method import Topic
from tutor.learner.answers import MISTAKE, Mode
from tutor.words import Text

Asked = Question | Order | None
WEEK = 7
LATEST_CHOICES = 300
PAST_THE_TEST = 950
"""The least difficulty for someone who has passed the table test."""


def _day(session: Session) -> date:
    return date.fromtimestamp(session.clock())


def _due(session: Session) -> Asked:
    skills = [skill for skill in selection.due_skills(session) if not skill.startswith(MISTAKE)]
    return selection.refresher_of(session, skills[0]) if skills else None


def _own_mistake(session: Session) -> Asked:
    """One that is due, or else the costliest of the latest choices that has not been asked yet."""
    if due := [skill for skill in selection.due_skills(session) if skill.startswith(MISTAKE)]:
        return selection.refresher_of(session, due[0])
    choices = session.store.choices(session.profile.id)[-LATEST_CHOICES:]
    for choice in sorted(choices, key=lambda one: -(one.loss or 0)):
        if (choice.loss or 0) < LEAST_LOSS[Mark.MISTAKE]:
            break
        if session.store.is_readable(choice) and retry.is_for_own_table(session, choice.position()):
            number = session.store.keep_mistake(session.profile.id, choice.position())
            if not session.progress.met[retry.PACK, str(number)]:
                return selection.refresher_of(session, f"{MISTAKE}{number}")
    return None


def _weakest_topic(session: Session) -> Asked:
    """Of those that have been taught, the one that most often went wrong in the learner's games."""
    away, found = lessons_until_taught(session), accuracies(session)
    missed = [topic for topic, one in found.items() if not all(one.latest) and not away.get(topic)]
    return next_order(session, min(missed, key=lambda topic: found[topic].share)) if missed else None


def _puzzle_of_the_day(session: Session) -> Asked:
    """The same for everyone with the same rules, once they have learned to borrow."""
    return None if lessons_until_taught(session).get("borrowing") else daily_order(session)


def _next_to_learn(session: Session) -> Asked:
    """A real decision, once need has been taught. Until then, a puzzle on what is taught but not known."""
    away = lessons_until_taught(session)
    if not away.get(Topic.NEED):
        return selection.least_practised(session)
    progress, puzzles = session.progress, own_puzzles(session)
    puzzles = [one for one in puzzles if not away.get(one.item.theme)] or puzzles
    known = {name for name, skill in progress.skills.items() if skill.level in ("solid", "mastered")}
    least = PAST_THE_TEST if has_passed_test(session) else 0
    unknown = [one for one in puzzles if one.item.theme not in known and one.item.difficulty >= least]
    level = max(progress.rating.value, least)
    return selection.best_suited(session, unknown, level) or selection.best_suited(session, puzzles, level)


PLAN: tuple[tuple[str, Callable[[Session], Asked]], ...] = (
    ("due", _due),
    ("due", _due),
    ("mistake", _own_mistake),
    ("mistake", _own_mistake),
    ("topic", _weakest_topic),
    ("daily", _puzzle_of_the_day),
)
"""Where a source has nothing to ask, `_next_to_learn` takes its place."""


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

    def _choose(self) -> Asked:
        session, left = self.session, questions_left(self.session)
        if not left or self._is_too_early:
            return None
        self.number = len(PLAN) - left + 1
        self.part, source = PLAN[-left]
        if question := source(session):
            return question
        self.part = "puzzle"
        return _next_to_learn(session)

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
