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
from tutor.activities.review import retry
from tutor.authoring.rare_rules import RARE, rare_in
from tutor.content.exercises.remarks import Prose
from tutor.content.exercises.task import Task
from tutor.content.packs.library import Entry
from tutor.content.schema.lesson_file import Puzzle, Step
from tutor.content.schema.rule_overrides import is_whole, laid_over
from tutor.engine.position import Position
from tutor.engine.rules import OF_POSITION, Rules, read_rules, settings_of
from tutor.learner.answers import MISTAKE
from tutor.learner.progress.mastery import RECENT
from tutor.words import Text, Voice
from tutor.words.exercises import skill_name

STREAK_START, STREAK_STEP = 300, 45
"""The difficulty of a streak's first puzzle, and what each right answer adds."""
# What each counts against a puzzle, in points of difficulty; NOT_TAUGHT is for each lesson still to come.
SEEN_BEFORE, OTHER_RULES, NOT_TAUGHT, SAME_THEME, LEGALITY_TOO_SOON = 700, 600, 20, 150, 5000
TITLE_BONUS, MOST_JITTER = 60, 80
MOST_WEIGHED = 250
"""How many puzzles are weighed on each side of the wanted difficulty, however many there are."""
MOST_TRIED = 8
"""How many of the best suited are set up, to find one whose answer a rare house rule does not change."""


@dataclass(frozen=True)
class Question:
    """A puzzle, or a lesson's check or a game's mistake serving as one."""

    pack: str
    item: str
    step: Step
    skill: str
    difficulty: int
    lesson_rules: object = None
    attempt: int = 0
    """More than 0 deals it in other suits."""
    title: Prose | None = None

    def task(self, session: Session) -> Task:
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


def is_foreign(puzzle: Puzzle, rules: Rules) -> bool:
    """Whether the puzzle's rules differ from these in a setting that matters to it.

    The learner's rare rules are not compared: only setting the puzzle up tells whether they change it.
    """
    if not puzzle.rules:
        return not puzzle.applies_to(rules)
    own = read_rules(puzzle.rules) if isinstance(puzzle.rules, str) else laid_over(puzzle.rules, rules)
    is_cambio = (puzzle.position or {}).get("source") == "cambio"
    shown = OF_POSITION + (settings_of("cambio") if is_cambio else ())
    if puzzle.cards:
        shown = settings_of("long-runs") if len(puzzle.cards.split()) > 8 else ()
    # Stored chances hold only under the rules that they were mined with, with or without spreading.
    carried = ("spreading",) if puzzle.losses else RARE
    kept = [name for name in rare_in(rules) if name in carried] if is_whole(puzzle.rules) else []
    return any(getattr(own, name) != getattr(rules, name) for name in shown if name not in kept)


def best_suited(session: Session, puzzles: Sequence[Entry[Puzzle]], difficulty: float) -> Question | None:
    """The nearest puzzle that varies the theme, and keeps questions of legality to one in five."""
    recent = [entry.item for entry in starmap(session.library.puzzle, session.progress.recent) if entry]
    last_theme = recent[-1].theme if recent else ""
    return _nearest(session, puzzles, difficulty, any(one.asks_legality for one in recent), last_theme)


def next_in_streak(session: Session, solved: int) -> Question | None:
    """It ignores the latest answers, so that a puzzle solved elsewhere does not change it."""
    difficulty = STREAK_START + STREAK_STEP * solved
    return _nearest(session, of_theme(session, ""), difficulty, avoids_legality=solved % (RECENT + 1) > 0)


def _nearest(
    session: Session,
    puzzles: Sequence[Entry[Puzzle]],
    difficulty: float,
    avoids_legality: bool,
    avoided_theme: str = "",
) -> Question | None:
    """Of puzzles sorted by difficulty, the nearest: best if new, on a taught skill and by my rules."""
    progress, rules = session.progress, session.settings.rules
    away = lessons_until_taught(session)

    def distance(entry: Entry[Puzzle]) -> float:
        puzzle = entry.item
        # Learners who sit side by side get different puzzles.
        jitter = crc32(f"{session.profile.id}/{puzzle.id}".encode()) % MOST_JITTER
        return (
            abs(puzzle.difficulty - difficulty)
            + SEEN_BEFORE * progress.met[entry.id]
            + OTHER_RULES * is_foreign(puzzle, rules)
            + NOT_TAUGHT * min(away.get(puzzle.theme, 0), 25)
            + LEGALITY_TOO_SOON * (avoids_legality and puzzle.asks_legality)
            + SAME_THEME * (puzzle.theme == avoided_theme)
            + jitter * bool(progress.met)
            - TITLE_BONUS * bool(puzzle.title)
        )

    # The very first puzzle is the easiest.
    difficulty = difficulty if progress.met else 0
    middle = bisect_left(puzzles, difficulty, key=lambda entry: entry.item.difficulty)
    near = puzzles[max(middle - MOST_WEIGHED, 0) : middle + MOST_WEIGHED]
    best = [question_of(session, entry) for entry in nsmallest(MOST_TRIED, near, key=distance)]
    if rare := set(rare_in(rules)):
        for question in best:
            if rare.isdisjoint(question.task(session).differences):
                return question
    return best[0] if best else None


def of_theme(session: Session, theme: str) -> list[Entry[Puzzle]]:
    """Easiest first. The empty theme stands for all."""
    return session.library.by_difficulty.get(theme, [])


def of_habit(session: Session, habit: str) -> list[Entry[Puzzle]]:
    """Real decisions, easiest first; all of them where none is about this habit."""
    decisions = session.library.decisions
    return [entry for entry in decisions if entry.item.habit == habit] or decisions


def _checks_on(session: Session, skill: str) -> list[Question]:
    return [
        Question(*entry.id, step, skill, 0, entry.item.rules, session.progress.met[entry.id] + 1)
        for entry in session.library.lessons
        for step in entry.item.steps_for(session.rules_for(entry.pack))
        if step.check and entry.item.skill_of(step) == skill
    ]


def refresher_of(session: Session, skill: str) -> Question | None:
    """A question on a skill, on fresh cards: a new puzzle, or else an old one or a check in other suits."""
    if skill.startswith(MISTAKE):
        item = retry.PACK, skill.removeprefix(MISTAKE)
        return Question(*item, retry.STEP, skill, 0, attempt=session.progress.met[item])
    if question := best_suited(session, of_theme(session, skill), session.progress.rating.value - 100):
        return question
    checks = _checks_on(session, skill)
    return checks[checks[0].attempt % len(checks)] if checks else None


def due_skills(session: Session) -> list[str]:
    """The skills due for a refresher that some content still asks about."""
    due, asked = session.progress.schedule.due_at(session.clock()), session.library.by_difficulty
    return [
        skill for skill in due if skill in asked or _mistake(session, skill) or _checks_on(session, skill)
    ]
