"""The review of one round: graded move by move, then summed up."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from itertools import islice
from typing import assert_never

from tutor.activities.core.actions import Action, LearnIdea, Leave, RetryMistakes
from tutor.activities.core.activity import Activity, Go, Job
from tutor.activities.core.handover import hand_over
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, described
from tutor.activities.game.played_game import PlayedGame
from tutor.activities.game.score import round_result, takeaway_words
from tutor.activities.game.seating import Seating
from tutor.activities.game.state import NewGame
from tutor.activities.lessons.course import is_learned, lesson_on, title_of
from tutor.activities.review.game_file import game_text
from tutor.activities.review.graded import GradedRound
from tutor.activities.review.replay import Replay
from tutor.activities.review.retry import RetryRun, is_for_own_table, schedule_mistake
from tutor.coach.advice import MARKED, MISTAKES
from tutor.coach.levels import Level
from tutor.disk import WriteError
from tutor.engine.match import Match
from tutor.engine.round import Round
from tutor.engine.rules import single_round
from tutor.learner.paths import games_folder
from tutor.selfplay.review import Moment, review_round, round_takeaway, summary, think_of_move
from tutor.words import Text, Voice
from tutor.words.errors import tell_error

EVEN_LUCK = 5
"""Points of luck, either way, that are too few to speak of."""


GameOpener = Callable[[Session, NewGame], Activity]
"""A game opens its review, so the review is handed the way back into a game."""


@dataclass(frozen=True)
class LookAt(Action):
    """Opens the replay at this move."""

    index: int


@dataclass(frozen=True)
class ReviewSeat(Action):
    """Reviews the same round for another person who played it."""

    seat: int


class SwapSeats(Action):
    """Plays the same deal again, with the learner one seat on."""


class ExportGame(Action):
    """Writes the match to a file."""


ReviewAction = LookAt | RetryMistakes | ReviewSeat | SwapSeats | ExportGame


class Review(Activity[ReviewAction]):
    def __init__(
        self,
        session: Session,
        game: PlayedGame,
        number: int,
        open_game: GameOpener,
        is_own: bool = True,
        seat: int | None = None,
    ) -> None:
        """`number` is the round's index in the match."""
        super().__init__(session)
        self.game, self.number, self.open_game, self.is_own = game, number, open_game, is_own
        seating, played = game.seating, game.match.rounds[number]
        seat = next(iter(seating.humans), 0) if seat is None else seat
        assisted = frozenset(move for in_round, move in game.assisted if in_round == number)
        self.graded = GradedRound(played, seating, seat, is_own and not seating.players[seat].name, assisted)
        # The coach works on another thread, a move at a time, and may be asked for the same move twice.
        self._grading = review_round(played, seat, seating.open_hands)
        self._worked: list[Moment] = []
        self.has_failed = False
        self.exported = NOTHING

    @property
    def voice(self) -> Voice:
        return self.session.voice_under(self.game.match.rules)

    @property
    def is_graded(self) -> bool:
        return len(self.graded.moments) == len(self.graded.played.moves)

    def idea_to_learn(self) -> str | None:
        graded = self.graded.takeaway.graded
        return graded.why.idea if graded else None

    def job(self) -> Job | None:
        if self.is_graded or self.has_failed:
            return None
        graded, start = self.graded, len(self.graded.moments)
        # On to the next real choice.
        end = next(
            (n for n, turn in enumerate(graded.turns) if n >= start and turn.had_choice),
            len(graded.turns) - 1,
        )
        turn = graded.turns[end]
        steps = partial(think_of_move, turn.before, turn.move, graded.seat, graded.seating.open_hands)
        give_up = partial(setattr, self, "has_failed", True)
        return Job((self, start), partial(self._grade, end + 1), self._keep, fallback=give_up, steps=steps)

    def _grade(self, count: int) -> GradedRound:
        """The round with this many moves graded."""
        self._worked += islice(self._grading, count - len(self._worked))
        graded = replace(self.graded, moments=self._worked[:count])
        if count == len(graded.played.moves):
            graded.takeaway = round_takeaway(graded.own_choices(), graded.moments)
        return graded

    def _keep(self, worked: GradedRound) -> None:
        graded = self.graded
        graded.moments, graded.takeaway = worked.moments, worked.takeaway
        if self.is_graded and graded.is_own:
            for index in graded.mistakes():
                schedule_mistake(self.session, graded.position(index))

    def do(self, action: ReviewAction) -> Go | None:
        session, graded = self.session, self.graded
        if not self.is_graded:
            return None
        match action:
            case LookAt(index):
                return Go(Replay(session, graded, index))
            case RetryMistakes():
                positions = list(map(graded.position, graded.mistakes()))
                return Go(RetryRun(session, positions, graded.is_own)) if positions else None
            case ReviewSeat(seat):
                other = Review(session, self._with_names(), self.number, self.open_game, self.is_own, seat)
                return Go(other, replace=True)
            case SwapSeats():
                return Go(self.open_game(session, self._swapped_seats()), replace=True)
            case ExportGame():
                self._export()
                return None
            case _:
                assert_never(action)

    def _swapped_seats(self) -> NewGame:
        session, graded = self.session, self.graded
        setup = graded.played.setup
        rules = single_round(setup.rules)
        level = next(
            (one.level for one in graded.seating.players if one.level), Level(session.settings.level)
        )
        seating = Seating.against(
            level, rules.players, graded.seating.open_hands, graded.played.after(graded.seat)
        )
        return NewGame(Match((Round.start(replace(setup, rules=rules)),)), seating.for_study())

    def _with_names(self) -> PlayedGame:
        """From another seat, whoever was "you" needs a name."""
        players = tuple(
            replace(one, name=one.name or self.voice.plain("review.file.player", number=seat))
            for seat, one in enumerate(self.game.seating.players, 1)
        )
        return replace(self.game, seating=replace(self.game.seating, players=players))

    def _export(self) -> None:
        voice, stem = self.voice, f"game-{datetime.fromtimestamp(self.session.clock()):%Y-%m-%d}"
        wanted = games_folder() / f"{stem}.yaml"
        try:
            path = hand_over(self.session, wanted, game_text(self.game, voice).encode())
        except WriteError as error:
            self.exported = tell_error(voice, error)
        else:
            self.exported = (
                voice("review.exported", path=str(path))
                if path
                else voice("serve.downloaded", name=wanted.name)
            )

    def view(self) -> Page[ReviewAction]:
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
                (Item(voice("ui.do.back"), Leave()),),
                "home",
                headline=headline,
                progress=done,
            )
        status = round_result(graded.played, graded.seating, voice)
        return Page(
            voice, title, (*self._ways_on(), *self._choices()), status=status, chart=graded.chart(voice)
        )

    def _ways_on(self) -> list[Item[ReviewAction]]:
        voice, graded, takeaway = self.voice, self.graded, self.graded.takeaway
        items: list[Item[ReviewAction]] = []
        if words := takeaway_words(graded.teller(voice), takeaway, graded.turns, graded.seat):
            index = graded.choices()[takeaway.number - 1] if takeaway.graded else takeaway.turning or 0
            moves = graded.rows(index, voice) if takeaway.graded else ()
            items.append(Item(voice("review.takeaway"), LookAt(index), detail=(words,), moves=moves))
        if graded.moments:
            total = summary(graded.moments, graded.seat)
            luck = "even" if abs(total.luck) < EVEN_LUCK else "good" if total.luck > 0 else "bad"
            lines = [
                voice(
                    "review.skill" if round(total.skill) else "review.flawless",
                    points=round(abs(total.skill)),
                ),
                voice(f"review.luck.{luck}", points=round(abs(total.luck))),
            ]
            if total.gifts >= EVEN_LUCK:
                lines.append(voice("review.gifts", points=round(total.gifts)))
            items.append(Item(voice("review.step-through"), LookAt(0), detail=(Text.join(lines, "\n"),)))
            if total.decisive is not None and takeaway.turning is None:
                told = graded.teller(voice).stated(graded.turns[total.decisive])
                items.append(Item(voice("review.decisive"), LookAt(total.decisive), detail=(told,)))
        if count := len(graded.mistakes()):
            comes_back = graded.is_own and is_for_own_table(self.session, graded.position(0))
            detail = voice("review.retry.own" if comes_back else "review.retry.other")
            items.append(Item(voice("review.retry.all", count=count), RetryMistakes(), detail=(detail,)))
        items += self._lessons()
        if not self.session.guest_link:
            items.append(described(voice, "review.swap-seats", SwapSeats()))
        items.append(
            Item(
                voice("review.export"),
                ExportGame(),
                detail=(self.exported or voice("review.export-detail"),),
            )
        )
        for seat in graded.seating.humans:
            if seat != graded.seat:
                name = Text.of(graded.seating.players[seat].name) or voice("ui.felt.you")
                items.append(Item(voice("review.other-seat", name=name), ReviewSeat(seat)))
        return items

    def _lessons(self) -> Iterator[Item[ReviewAction]]:
        """One for each lesson that a marked choice belongs to."""
        grades = filter(None, map(self.graded.grade, self.graded.choices()))
        ideas = [one.why.idea for one in grades if one.mark in MARKED and one.why.idea]
        lessons = {one.id: (one, idea) for idea in ideas if (one := lesson_on(self.session, idea))}
        for lesson, idea in lessons.values():
            key = "practice" if is_learned(self.session, lesson) else "lesson"
            label = self.voice(f"review.{key}", title=title_of(lesson, self.voice))
            yield Item(label, LearnIdea(idea), detail=(self.voice(f"review.{key}-detail"),))

    def _choices(self) -> list[Item[LookAt]]:
        voice, graded, items = self.voice, self.graded, []
        name = graded.seating.players[graded.seat].name
        section = voice("review.their-choices" if name else "review.choices", name=name)
        for index in graded.choices():
            if grade := graded.grade(index):
                label = graded.teller(voice).stated(graded.turns[index])
                # Passing over a mistake must not give away the answer to its retry.
                cost = voice("review.cost", points=round(grade.loss))
                detail = cost if grade.mark in MISTAKES else graded.judged(index, voice)
                moves = () if grade.mark in MISTAKES else graded.rows(index, voice)
                mark = graded.mark(index, voice)
                items.append(Item(label, LookAt(index), mark, (detail,), section, moves=moves))
                section = NOTHING
        return items
