"""Which puzzle comes next.

The choice follows from what is stored, with no dice, so leaving and coming back gives the same puzzle.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from heapq import nsmallest
from itertools import starmap
from zlib import crc32

from tutor.activities.core.session import Session
from tutor.activities.lessons.course import lessons_until_taught
from tutor.activities.packs.tasks import task_in
from tutor.activities.puzzles.dealer import DAILY, Order, dealing, next_order
from tutor.activities.puzzles.dealer import PACK as DEALT
from tutor.activities.puzzles.own_puzzles import drop_foreign, own_puzzles
from tutor.activities.review import retry
from tutor.coach.method import Topic, topics_under
from tutor.content.exercises.find_move import FindMove
from tutor.content.exercises.remarks import Prose
from tutor.content.exercises.task import Task
from tutor.content.packs.library import Entry
from tutor.content.schema.lesson_file import Puzzle, Step
from tutor.engine.position import Position
from tutor.learner.answers import MISTAKE
from tutor.learner.progress.mastery import RECENT
from tutor.selfplay.decisions import Decision
from tutor.words import Text, Voice
from tutor.words.exercises import skill_name

STREAK_START, STREAK_STEP = 300, 45
"""The difficulty of a streak's first puzzle, and what each right answer adds."""
# What each counts against a puzzle, in points of difficulty.
SEEN_BEFORE, NOT_TAUGHT, LESSON_TO_COME, SAME_THEME, LEGALITY_TOO_SOON = 700, 500, 20, 150, 5000
TITLE_BONUS, MOST_JITTER = 60, 80
MOST_WEIGHED = 250
"""How many puzzles are weighed on each side of the wanted difficulty, however many there are."""
MOST_TRIED = 40
"""How many of the best suited are set up, to find one that needs no other rules."""


@dataclass(frozen=True)
class Question:
    """A puzzle, or a lesson's check, a game's mistake or a dealt decision serving as one."""

    pack: str
    item: str
    step: Step
    skill: str
    difficulty: int
    lesson_rules: object = None
    attempt: int = 0
    """More than 0 deals it in other suits."""
    title: Prose | None = None
    decision: Decision | None = None

    def task(self, session: Session) -> Task:
        if self.decision:
            return retry.retry_task(session, self.decision.position, tempting=self.decision.tempting)
        if self.skill.startswith(MISTAKE):
            position = _mistake(session, self.skill)
            assert position is not None, "only mistakes that can be read are due"
            return retry.retry_task(session, position, self.attempt)
        # A check's filler cards follow its lesson's id, as in the lesson itself.
        seed = "" if isinstance(self.step, Puzzle) else self.item
        return task_in(session, self.pack, self.step, self.lesson_rules, seed, self.attempt)


def _mistake(session: Session, skill: str) -> Position | None:
    number = skill.removeprefix(MISTAKE)
    return session.store.mistake(int(number)) if skill.startswith(MISTAKE) and number.isdecimal() else None


def name_of(voice: Voice, skill: str) -> Text:
    return voice("review.retry.title") if skill.startswith(MISTAKE) else skill_name(voice, skill)


def question_of(session: Session, entry: Entry[Puzzle]) -> Question:
    puzzle = entry.item
    return Question(
        *entry.id,
        puzzle,
        puzzle.theme,
        puzzle.difficulty,
        attempt=session.progress.met[entry.id],
        title=puzzle.title,
    )


def best_suited(session: Session, puzzles: Sequence[Entry[Puzzle]], difficulty: float) -> Question | None:
    """The nearest puzzle that varies the theme, and keeps questions of legality to one in five."""
    recent = [entry.item for entry in starmap(session.library.puzzle, session.progress.recent) if entry]
    last_theme = recent[-1].theme if recent else ""
    return _nearest(session, puzzles, difficulty, any(one.asks_legality for one in recent), last_theme)


def next_in_streak(session: Session, solved: int) -> Question | None:
    """It ignores the latest answers, so that a puzzle solved elsewhere does not change it."""
    difficulty = STREAK_START + STREAK_STEP * solved
    return _nearest(session, own_puzzles(session), difficulty, avoids_legality=solved % (RECENT + 1) > 0)


def _nearest(
    session: Session,
    puzzles: Sequence[Entry[Puzzle]],
    difficulty: float,
    avoids_legality: bool,
    avoided_theme: str = "",
) -> Question | None:
    """Of puzzles sorted by difficulty, the nearest: best if it is new, and on a taught skill."""
    progress, away = session.progress, lessons_until_taught(session)

    def distance(entry: Entry[Puzzle]) -> float:
        puzzle = entry.item
        # Learners who sit side by side get different puzzles.
        jitter = crc32(f"{session.profile.id}/{puzzle.id}".encode()) % MOST_JITTER
        return (
            abs(puzzle.difficulty - difficulty)
            + SEEN_BEFORE * progress.met[entry.id]
            + (NOT_TAUGHT + LESSON_TO_COME * min(lessons, 25) if (lessons := away.get(puzzle.theme)) else 0)
            + LEGALITY_TOO_SOON * (avoids_legality and puzzle.asks_legality)
            + SAME_THEME * (puzzle.theme == avoided_theme)
            + jitter * bool(progress.met)
            - TITLE_BONUS * bool(puzzle.title)
        )

    # The very first puzzle is the easiest.
    difficulty = difficulty if progress.met else 0
    middle = bisect_left(puzzles, difficulty, key=lambda entry: entry.item.difficulty)
    near = puzzles[max(middle - MOST_WEIGHED, 0) : middle + MOST_WEIGHED]
    for entry in nsmallest(MOST_TRIED, near, key=distance):
        question = question_of(session, entry)
        if _is_for_own_table(session, question):
            return question
        drop_foreign(session, entry)
    return None


def checks_on(session: Session, skill: str) -> list[Question]:
    """Those of the lessons for the learner's table, less any that is played by other rules."""
    checks = [
        Question(*entry.id, step, skill, 0, entry.item.rules, session.progress.met[entry.id] + 1)
        for entry in session.library.lessons
        if any(step.check and entry.item.skill_of(step) == skill for step in entry.item.steps)
        and entry.item.applies_to(rules := session.rules_for(entry.pack))
        for step in entry.item.steps_for(rules)
        if step.check and entry.item.skill_of(step) == skill
    ]
    return [one for one in checks if _is_for_own_table(session, one)]


def _is_for_own_table(session: Session, question: Question) -> bool:
    return session.settings.other_tables or not question.task(session).differences


def decision_of(session: Session, order: Order) -> Question | None:
    """None while it is still being dealt."""
    if (decision := dealing(order).decision) is None:
        return None
    is_daily = order.series == DAILY
    item = f"{DAILY}-{order.number}" if is_daily else order.series
    is_repeated = is_daily and session.progress.met[DEALT, item]
    difficulty = 0 if is_repeated else FindMove(decision.position).difficulty()
    step = Step.model_construct(id=str(order.number), ask="best")
    return Question(DEALT, item, step, decision.topic.value, difficulty, decision=decision)


def least_practised(session: Session) -> Order:
    """The next decision on one of the topics that have been taught, or else on need."""
    away = lessons_until_taught(session)
    taught = [topic for topic in topics_under(session.settings.rules) if not away.get(topic)] or [Topic.NEED]
    return min((next_order(session, topic) for topic in taught), key=lambda order: order.number)


def refresher_of(session: Session, skill: str) -> Question | Order | None:
    """A question on a skill, on fresh cards: a new one, or else an old one or a check in other suits."""
    if skill.startswith(MISTAKE):
        item = retry.PACK, skill.removeprefix(MISTAKE)
        return Question(*item, retry.STEP, skill, 0, attempt=session.progress.met[item])
    if skill in topics_under(session.settings.rules):
        return next_order(session, Topic(skill))
    if question := best_suited(session, own_puzzles(session, skill), session.progress.rating.value - 100):
        return question
    checks = checks_on(session, skill)
    return checks[checks[0].attempt % len(checks)] if checks else None


def due_skills(session: Session) -> list[str]:
    """The skills due for a refresher that something for the learner's table still asks about."""
    topics = topics_under(session.settings.rules)
    return [
        skill
        for skill in session.progress.schedule.due_at(session.clock())
        if skill in topics
        or own_puzzles(session, skill)
        or ((position := _mistake(session, skill)) and retry.is_for_own_table(session, position))
        or checks_on(session, skill)
    ]
