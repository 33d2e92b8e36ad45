"""The learner's own games: how often each count was right, and the rounds won and lost."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tutor.activities.core.actions import PlayGame, Train
from tutor.activities.core.activity import Activity, Go, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Chart, Item, Page
from tutor.activities.game.grader import Grader
from tutor.activities.game.seating import Seating
from tutor.activities.game.setup import GameSetup
from tutor.activities.puzzles.trainer import Trainer
from tutor.coach.levels import Level, nearest_level
from tutor.coach.method import Topic, topics_under
from tutor.learner.answers import Mode
from tutor.learner.progress.accuracy import Accuracy, accuracy_over_time
from tutor.learner.progress.error_rate import ErrorRate
from tutor.learner.storage.store import SavedGame
from tutor.words import Text, Voice
from tutor.words.exercises import skill_name

COUNTED_AT_ONCE = 40
"""Games saved without their winners are replayed, once, this many to a job."""

Tally = Counter[tuple[Level, str]]


def accuracies(session: Session) -> dict[Topic, Accuracy]:
    choices = session.store.choices(session.profile.id)
    return {topic: Accuracy.of(choices, topic) for topic in topics_under(session.settings.rules)}


def game_in_brief(session: Session) -> Text:
    tried = [result for one in accuracies(session).values() for result in one.latest]
    return session.voice("game.right", right=sum(tried), count=len(tried)) if tried else NOTHING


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


class YourGame(Activity[Train | PlayGame]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.resume()

    def resume(self) -> None:
        session = self.session
        self.results, self.uncounted = (
            results_of(session),
            session.store.games_without_winners(session.profile.id),
        )
        self.grader, self.choices = Grader(session), session.store.choices(session.profile.id)

    def job(self) -> Job | None:
        if grading := self.grader.job():
            return replace(grading, finish=partial(self._graded, grading))
        return Job((self, len(self.uncounted)), self._replay_some, self._count) if self.uncounted else None

    def _replay_some(self) -> list[SavedGame]:
        store, profile = self.session.store, self.session.profile.id
        return [game for number in self.uncounted[:COUNTED_AT_ONCE] if (game := store.game(profile, number))]

    def _count(self, games: list[SavedGame]) -> None:
        self.session.store.keep_winners(games)
        self.results, self.uncounted = results_of(self.session), self.uncounted[COUNTED_AT_ONCE:]

    def _graded(self, grading: Job, result: object) -> None:
        grading.finish(result)
        self.choices = self.session.store.choices(self.session.profile.id)

    def view(self) -> Page[Train | PlayGame]:
        voice, waiting = self.voice, len(self.grader.waiting)
        play: Item[PlayGame] = Item(
            voice("ui.progress.play"), PlayGame(), NOTHING, (voice("game.how"),), voice("game.against")
        )
        items: list[Item[Train | PlayGame]] = [*self._topic_items(), play]
        items += (*self._result_items(), *self._rate_items())
        status = voice("ui.progress.counting", count=len(self.uncounted)) if self.uncounted else NOTHING
        status = voice("game.grading", count=waiting) if waiting else status
        history = accuracy_over_time(self.choices)
        chart = Chart(voice("game.chart" if history else "game.no-rounds"), history, (0, 100))
        return Page(voice, voice("game.title"), tuple(items), status=status, chart=chart)

    def _topic_items(self) -> Iterator[Item[Train]]:
        voice = self.voice
        for topic in topics_under(self.session.settings.rules):
            one = Accuracy.of(self.choices, topic)
            facts = {"right": sum(one.latest), "count": len(one.latest)}
            words = [voice("game.latest" if one.latest else f"method.{topic}.what", **facts)]
            words += [] if one.latest else [voice("game.not-yet")]
            value = [voice("game.right", **facts) if one.latest else NOTHING]
            if one.trend:
                words.append(voice("game.earlier", right=sum(one.earlier), count=len(one.earlier)))
                value.append(voice(f"game.trend.{one.trend}"))
            yield Item(
                skill_name(voice, topic),
                Train(Mode.DECISION, topic),
                Text.join(value, " · "),
                (Text.join([*words, voice("game.opens")]),),
                voice("game.counts") if topic is Topic.NEED else NOTHING,
            )

    def _result_items(self) -> Iterator[Item[Train]]:
        voice, results = self.voice, self.results
        for level in (level for level in Level if any(one is level for one, _ in results)):
            counts = {name: results[level, name] for name in ("won", "lost", "drawn")}
            yield Item(
                _level_name(voice, level),
                value=voice("game.tally", **counts),
                detail=(voice("game.results", **counts),),
            )

    def _rate_items(self) -> Iterator[Item[Train]]:
        """None until the error rate places the learner at one level, or between two neighbours."""
        voice, rate, levels = self.voice, ErrorRate(self.choices), list(Level)
        if not rate.is_measured:
            return
        best, worst = (nearest_level(points, rate.open_hands) for points in rate.span)
        if levels.index(best) - levels.index(worst) <= 1:
            names = {"best": _level_name(voice, best), "worst": _level_name(voice, worst)}
            like = voice("game.like" if best is worst else "game.between", **names)
            low, high = map(round, rate.span)
            basis = voice("game.basis", low=low, high=high, count=len(rate.rounds), open=rate.open_hands)
            yield Item(voice("game.rate"), value=voice("game.span", low=low, high=high), detail=(like, basis))

    def do(self, action: Train | PlayGame) -> Go:
        if isinstance(action, Train):
            return Go(Trainer(self.session, action.mode, action.theme))
        return Go(GameSetup(self.session))
