"""The review of one round: graded move by move, then summed up."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime
from functools import partial

from tutor.activities.core.activity import Activity, Go, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Action, Item, Page
from tutor.activities.game.match import Game
from tutor.activities.game.scene import result_of
from tutor.activities.game.seating import Seating
from tutor.activities.review.game_file import export_game, game_text
from tutor.activities.review.graded import GradedRound
from tutor.activities.review.mistakes import MISTAKES, schedule_mistake
from tutor.activities.review.replay import Stepping
from tutor.activities.review.retry import Retrying
from tutor.coach.levels import Level
from tutor.engine.match import Match
from tutor.engine.round import Round
from tutor.engine.rules import single_round
from tutor.learner.paths import home
from tutor.selfplay.review import Moment, review_round, summary
from tutor.words import Text, Voice

EVEN_LUCK = 5
"""Points of luck, either way, that are too few to speak of."""


class Review(Activity):
    def __init__(
        self,
        session: Session,
        match: Match,
        number: int,
        seating: Seating,
        is_own: bool = True,
        seat: int | None = None,
    ) -> None:
        """`number` is the round's index in the match."""
        super().__init__(session)
        self.match, self.number, self.is_own = match, number, is_own
        seat = next(iter(seating.humans), 0) if seat is None else seat
        played = match.rounds[number]
        self.graded = GradedRound(played, seating, seat, is_own and not seating.players[seat].name)
        # The coach works on another thread, a move at a time, and may be asked for the same move twice.
        self._grading = review_round(played, seat, seating.open_hands)
        self._worked: list[Moment] = []
        self.has_failed = False
        self.exported = NOTHING

    @property
    def voice(self) -> Voice:
        return self.session.voice.under(self.session.settings.with_faces(self.match.rules))

    @property
    def is_graded(self) -> bool:
        return len(self.graded.moments) == len(self.graded.played.moves)

    def job(self) -> Job | None:
        if self.is_graded or self.has_failed:
            return None
        index = len(self.graded.moments)
        return Job(
            (self, index),
            partial(self._grade, index),
            self._add,
            fallback=partial(setattr, self, "has_failed", True),
        )

    def _grade(self, index: int) -> list[Moment]:
        """Grades on to the next real choice."""
        while len(self._worked) < len(self.graded.played.moves) and not any(
            one.assessment for one in self._worked[index:]
        ):
            self._worked.append(next(self._grading))
            self.graded.teller(self.voice).explained(self.graded.turns[len(self._worked) - 1])
        return self._worked[index:]

    def _add(self, moments: list[Moment]) -> None:
        graded = self.graded
        graded.moments += moments
        if self.is_graded and graded.is_own:
            for index in graded.mistakes():
                schedule_mistake(self.session, graded.position(index))

    def do(self, action: Action) -> Go | None:
        session, graded = self.session, self.graded
        if not self.is_graded:
            return None
        if action.name == "look" and isinstance(action.value, int):
            return Go(Stepping(session, graded, action.value))
        if action.name == "retry" and graded.mistakes():
            return Go(Retrying(session, list(map(graded.position, graded.mistakes())), graded.is_own))
        if action.name == "seat" and isinstance(action.value, int):
            return Go(
                Review(session, self.match, self.number, graded.seating, self.is_own, action.value),
                replace=True,
            )
        if action.name == "replay":
            return Go(self._replay(), replace=True)
        if action.name == "export":
            self._export()
        return None

    def _replay(self) -> Game:
        """The same deal, with the learner one seat on."""
        session, graded = self.session, self.graded
        setup = graded.played.setup
        rules = single_round(setup.rules)
        level = next(
            (one.level for one in graded.seating.players if one.level), Level(session.settings.level)
        )
        seating = Seating.against(
            level, rules.players, graded.seating.open_hands, graded.played.after(graded.seat)
        )
        game = Game.new(session, Match((Round.start(replace(setup, rules=rules)),)), seating)
        session.bookmark(kind="game")
        return game

    def _export(self) -> None:
        voice, stem = self.voice, f"game-{datetime.fromtimestamp(self.session.clock()):%Y-%m-%d}"
        try:
            path = export_game(home() / "games", stem, game_text(self.match, self.graded.seating, voice))
            self.exported = voice("review.exported", path=str(path))
        except OSError as error:
            self.exported = voice("review.not-exported", cause=error.strerror)

    def view(self) -> Page:
        voice, graded = self.voice, self.graded
        title = voice("review.round", number=self.number + 1)
        if not self.is_graded:
            headline = (
                voice("review.title"),
                voice("review.details.failed" if self.has_failed else "review.grading"),
            )
            done = len(graded.moments) / len(graded.played.moves)
            return Page(
                voice,
                title,
                (Item(voice("ui.do.back"), Action("back")),),
                "home",
                headline=headline,
                progress=done,
            )
        outcome = graded.played.outcome
        status = (
            result_of(outcome.winner, "result", graded.seating, voice)
            if outcome
            else voice("review.unfinished")
        )
        return Page(
            voice, title, (*self._ways_on(), *self._choices()), status=status, chart=graded.chart(voice)
        )

    def _ways_on(self) -> list[Item]:
        voice, graded = self.voice, self.graded
        items = []
        if graded.moments:
            total = summary(graded.moments, graded.seat)
            luck = "even" if abs(total.luck) < EVEN_LUCK else "good" if total.luck > 0 else "bad"
            words = [
                voice(
                    "review.skill" if round(total.skill) else "review.flawless",
                    points=round(abs(total.skill)),
                ),
                voice(f"review.luck.{luck}", points=round(abs(total.luck))),
            ]
            if total.gifts >= EVEN_LUCK:
                words.append(voice("review.gifts", points=round(total.gifts)))
            items.append(
                Item(voice("review.step-through"), Action("look", 0), detail=(Text.join(words, "\n"),))
            )
            if total.decisive is not None:
                told = graded.teller(voice).stated(graded.turns[total.decisive])
                items.append(Item(voice("review.decisive"), Action("look", total.decisive), detail=(told,)))
        if count := len(graded.mistakes()):
            detail = voice("review.retry.own" if graded.is_own else "review.retry.other")
            items.append(Item(voice("review.retry.all", count=count), Action("retry"), detail=(detail,)))
        items.append(Item(voice("review.replay"), Action("replay"), detail=(voice("review.replay-detail"),)))
        items.append(
            Item(
                voice("review.export"),
                Action("export"),
                detail=(self.exported or voice("review.export-detail"),),
            )
        )
        for seat in graded.seating.humans:
            if seat != graded.seat:
                name = Text.of(graded.seating.players[seat].name) or voice("ui.felt.you")
                items.append(Item(voice("review.other-seat", name=name), Action("seat", seat)))
        return items

    def _choices(self) -> list[Item]:
        voice, graded, items = self.voice, self.graded, []
        name = graded.seating.players[graded.seat].name
        section = voice("review.their-choices" if name else "review.choices", name=name)
        for index in graded.choices():
            if grade := graded.grade(index):
                label = graded.teller(voice).stated(graded.turns[index])
                mark = voice(f"review.mark.{grade.mark}")
                # Passing over a mistake must not give away the answer to its retry.
                cost = voice("review.cost", points=round(grade.loss))
                detail = cost if grade.mark in MISTAKES else graded.judged(index, voice)
                items.append(Item(label, Action("look", index), mark, (detail,), section))
                section = NOTHING
        return items
