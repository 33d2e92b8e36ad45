"""The learner's own games: the points given up in a round, the costliest habits, and rounds won and lost."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import assert_never

from tutor.activities.core.actions import OpenLesson, PlayGame, SpotMelds, Train
from tutor.activities.core.activity import Activity, Go, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Chart, Item, Page
from tutor.activities.game.grader import Grader
from tutor.activities.game.seating import Seating
from tutor.activities.game.setup import GameSetup
from tutor.activities.lessons.course import lesson_on, title_of
from tutor.activities.lessons.lesson import open_lesson, open_practice
from tutor.coach.habits import Habit
from tutor.coach.levels import ERROR_RATES, ROUNDS_TO_TELL, Level, nearest_level
from tutor.learner.answers import Mode
from tutor.learner.progress.error_rate import ErrorRate, HabitCost
from tutor.learner.storage.store import SavedGame
from tutor.words import Text, Voice

MOST_HABITS = 3
COUNTED_AT_ONCE = 40
"""Games saved without their winners are replayed, once, this many to a job."""
HIGHEST_PLOTTED = 50
LEAST_COST = 0.5
USUAL_IDEAS = {
    Habit.DISCARD: "teams",
    Habit.HASTE: "declining",
    Habit.WAITING: "declining",
    Habit.MELD: "best-split",
    Habit.FORCE: "when-to-force",
    Habit.CAMBIO: "giving",
}
"""The lesson for a habit whose losses the coach put down to no idea."""

Tally = Counter[tuple[Level, str]]
YourGameAction = Train | SpotMelds | OpenLesson | PlayGame


def error_rate(session: Session) -> ErrorRate:
    return ErrorRate(session.store.choices(session.profile.id))


def costly_habits(rate: ErrorRate) -> list[HabitCost]:
    return [cost for cost in rate.habits() if cost.points >= LEAST_COST and cost.habit in USUAL_IDEAS][
        :MOST_HABITS
    ]


def rate_in_brief(session: Session) -> Text:
    rate = error_rate(session)
    return session.voice("game.brief", points=_figure(session.voice, rate)) if rate.rounds else NOTHING


def _is_known(rate: ErrorRate) -> bool:
    return len(rate.rounds) >= ROUNDS_TO_TELL[rate.open_hands]


def _figure(voice: Voice, rate: ErrorRate) -> Text:
    low, high = map(round, rate.span)
    return Text.of(str(round(rate.points))) if _is_known(rate) else voice("game.span", low=low, high=high)


def _level_name(voice: Voice, level: Level) -> Text:
    return voice(f"ui.option.level.is.{level}")


def results_of(session: Session) -> Tally:
    """How many rounds were won, lost and drawn against each level."""
    results: Tally = Counter()
    for seats, winners in session.store.round_winners(session.profile.id):
        seating = Seating.from_data(seats)
        for winner, count in winners.items():
            if level := seating.rated_level:
                results[level, {seating.humans[0]: "won", None: "drawn"}.get(winner, "lost")] += count
    return results


class YourGame(Activity[YourGameAction]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.resume()

    def resume(self) -> None:
        session = self.session
        self.results, self.uncounted = (
            results_of(session),
            session.store.games_without_winners(session.profile.id),
        )
        self.grader, self.rate = Grader(session), error_rate(session)

    def job(self) -> Job | None:
        if self.uncounted:
            return Job((self, len(self.uncounted)), self._replay_some, self._count)
        grading = self.grader.job()
        return grading and replace(grading, finish=partial(self._graded, grading))

    def _replay_some(self) -> list[SavedGame]:
        store, profile = self.session.store, self.session.profile.id
        return [game for number in self.uncounted[:COUNTED_AT_ONCE] if (game := store.game(profile, number))]

    def _count(self, games: list[SavedGame]) -> None:
        self.session.store.keep_winners(games)
        self.results, self.uncounted = results_of(self.session), self.uncounted[COUNTED_AT_ONCE:]

    def _graded(self, grading: Job, result: object) -> None:
        grading.finish(result)
        self.rate = error_rate(self.session)

    def view(self) -> Page[YourGameAction]:
        voice, waiting = self.voice, len(self.grader.waiting)
        items = (self._rate_item(), *self._habit_items(), *self._result_items())
        status = voice("game.grading", count=waiting) if waiting else NOTHING
        if self.uncounted:
            status = voice("ui.progress.counting", count=len(self.uncounted))
        return Page(voice, voice("game.title"), items, status=status, chart=self._chart())

    def _chart(self) -> Chart:
        voice, history = self.voice, self.rate.history()
        if not history:
            return Chart(voice("game.no-rounds"), ())
        rates = ERROR_RATES[self.rate.open_hands]
        # A few wild rounds run along the top, and do not squeeze the levels together.
        top = min(10 * (max(*history, *rates.values()) // 10 + 1), HIGHEST_PLOTTED)
        lines = tuple((_level_name(voice, level), points) for level, points in rates.items())
        values = history if history[1:] else history * 2
        return Chart(voice("game.chart"), tuple(values), (0, top), lines=lines)

    def _rate_item(self) -> Item[YourGameAction]:
        voice, rate = self.voice, self.rate
        if not rate.rounds:
            return Item(voice("ui.progress.play"), PlayGame(), detail=(voice("game.how"),))
        span = (rate.points, rate.points) if _is_known(rate) else rate.span
        best, worst = (nearest_level(points, rate.open_hands) for points in span)
        is_anyone = (best, worst) == (Level.MASTER, Level.BEGINNER)
        like = voice(
            "game.too-early" if is_anyone else "game.like" if best is worst else "game.between",
            best=_level_name(voice, best),
            worst=_level_name(voice, worst),
        )
        basis = voice(
            "game.basis",
            count=len(rate.rounds),
            open=rate.open_hands,
            unsure=not _is_known(rate),
            needed=ROUNDS_TO_TELL[rate.open_hands],
        )
        return Item(
            voice("game.rate"),
            value=_figure(voice, rate),
            detail=(Text.join([like, basis]), voice("game.how")),
        )

    def _habit_items(self) -> Iterator[Item[YourGameAction]]:
        voice = self.voice
        for number, cost in enumerate(costly_habits(self.rate)):
            habit, points = Habit(cost.habit), max(round(cost.points), 1)
            # A meld that goes by was most likely not seen.
            practice = SpotMelds() if habit is Habit.WAITING else Train(Mode.DECISION, habit.value)
            label, detail = voice(f"game.habit.{habit}", points=points), voice(f"game.advice.{habit}")
            yield Item(
                label,
                practice,
                detail=(detail, voice("game.opens")),
                section=NOTHING if number else voice("game.habits"),
            )
            if lesson := lesson_on(self.session, cost.idea or USUAL_IDEAS[habit]):
                title = voice("game.lesson", title=title_of(lesson, voice))
                yield Item(title, OpenLesson(*lesson.id), detail=(voice("game.lesson-detail"),))

    def _result_items(self) -> Iterator[Item[YourGameAction]]:
        voice, results = self.voice, self.results
        for number, level in enumerate(Level):
            counts = {name: results[level, name] for name in ("won", "lost", "drawn")}
            yield Item(
                _level_name(voice, level),
                value=voice("game.tally", **counts),
                detail=(voice("game.results", **counts),),
                section=NOTHING if number else voice("game.against"),
            )

    def do(self, action: YourGameAction) -> Go:
        match action:
            case Train() | SpotMelds():
                return Go(open_practice(self.session, action))
            case OpenLesson():
                return Go(open_lesson(self.session, action))
            case PlayGame():
                return Go(GameSetup(self.session))
            case _:
                assert_never(action)
