"""The details of a decision: ways out, outs, every move side by side, and "why not this?"."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import assert_never

from tutor.activities.core.actions import Action, ShowDetails
from tutor.activities.core.activity import Activity, Go, Job
from tutor.activities.core.move_rows import move_label, rows_of, whose
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, offer
from tutor.activities.game.sheet import sheet_of
from tutor.coach.advice import Assessment, assess, considered, think, think_ahead
from tutor.coach.counts.count import Row
from tutor.coach.details import Details, details
from tutor.coach.facts import holding_after
from tutor.coach.ranking import Ranking
from tutor.coach.thought import Steps
from tutor.content.exercises.exercise import same_move
from tutor.engine.moves import Move, Pass, Spread
from tutor.engine.position import Position
from tutor.words import Text, Voice
from tutor.words.coach import tell_assessment
from tutor.words.text import People


@dataclass
class Situation:
    """One player's position, and what has been worked out about it so far."""

    position: Position
    people: People
    played: Move | None = None
    shows_moves: bool = True
    """False until asked for, where the list would give the learner's next move away."""
    on_reveal: Callable[[], None] | None = None
    title: Text = NOTHING
    moment: Text = NOTHING
    """Which turn it was, for one that is past."""
    facts: Details | None = None
    ranking: Ranking | None = None
    grades: dict[Move, Assessment] = field(default_factory=dict)


class CompareMoves(Action):
    """Shows the list of moves, which gives the best one away."""


@dataclass(frozen=True)
class WhyNot(Action):
    move: Move


DetailsAction = ShowDetails | CompareMoves | WhyNot


class DetailsPage(Activity[DetailsAction]):
    def __init__(self, session: Session, *situations: Situation) -> None:
        """The first is shown, and the details key steps through the others."""
        super().__init__(session)
        self.situations = situations
        self.asked: Move | None = None
        self.has_failed = False

    @property
    def shown(self) -> Situation:
        return self.situations[0]

    @property
    def voice(self) -> Voice:
        return self.session.voice_under(self.shown.position.rules)

    def position_to_study(self) -> Position | None:
        return None if self.shown.people[0] else self.shown.position

    def note_study(self) -> None:
        if self.shown.on_reveal:
            self.shown.on_reveal()

    def _rows(self) -> list[Row]:
        """The move that was played comes first, so that the page opens on it."""
        shown = self.shown
        if not (shown.ranking and shown.shows_moves):
            return []
        rows = [row for row in shown.ranking.with_idle_spreads() if self._is_listed(shown.ranking, row.move)]
        return sorted(rows, key=lambda row: not self._is_played(row.move))

    def _is_listed(self, ranking: Ranking, move: Move) -> bool:
        return not ranking.is_idle(move) or self._is_played(move)

    def _moves(self) -> list[Move]:
        return [row.move for row in self._rows()]

    def idea_to_learn(self) -> str | None:
        graded = self.shown.grades.get(self.asked or next(iter(self._moves()), Pass()))
        return graded.why.idea if graded else None

    def background_work(self) -> Steps | None:
        return think_ahead(self.shown.position) if self.shown.position.legal_moves() else None

    def _is_played(self, move: Move) -> bool:
        position, played = self.shown.position, self.shown.played
        if isinstance(move, Spread) and isinstance(played, Spread):
            return holding_after(position, move) == holding_after(position, played)
        return played is not None and same_move(position, move, played)

    def job(self) -> Job | None:
        shown, position = self.shown, self.shown.position
        job = partial(Job, fallback=partial(setattr, self, "has_failed", True))
        if self.has_failed:
            return None
        if shown.facts is None:
            return job((self, "facts"), partial(details, position), partial(setattr, shown, "facts"))
        if shown.shows_moves and shown.ranking is None:
            work, finish = partial(considered, position), partial(setattr, shown, "ranking")
            return job((self, "ranking"), work, finish, steps=partial(think, position))
        # The best move needs no more thought. Any other is looked into when it is asked about.
        best = shown.ranking.rows[:1] if shown.ranking else ()
        for move in (*(one.move for one in best), self.asked, *self._moves()[:1]):
            if move and move not in shown.grades:
                keep = partial(shown.grades.__setitem__, move)
                return job(
                    (self, move), partial(assess, position, move), keep, steps=partial(think, position, move)
                )
        return None

    def do(self, action: DetailsAction) -> Go | None:
        match action:
            case ShowDetails():
                if len(self.situations) > 1:
                    return Go(DetailsPage(self.session, *self.situations[1:], self.shown), replace=True)
            case CompareMoves():
                if self.shown.on_reveal:
                    self.shown.on_reveal()
                self.shown.shows_moves = True
            case WhyNot(move):
                if move in self._moves():
                    self.asked = move
            case _:
                assert_never(action)
        return None

    def _title(self, situation: Situation) -> Text:
        who = situation.people[0]
        return situation.title or self.voice(
            "review.details.theirs" if who else "review.details.mine", who=who
        )

    def view(self) -> Page[DetailsAction]:
        voice, shown = self.voice, self.shown
        offers = tuple(
            replace(offer(voice, ShowDetails()), label=self._title(one)) for one in self.situations[1:2]
        )
        if (facts := shown.facts) is None:
            waiting = voice("review.details.failed" if self.has_failed else "ui.game.thinking")
            return Page(voice, self._title(shown), (), empty=waiting, offers=offers)
        sheet = sheet_of(shown.position, facts, voice, shown.people, self.session.settings.tracker)
        return Page(
            voice,
            self._title(shown),
            self._items(),
            sheet=replace(sheet, moment=shown.moment),
            offers=offers,
            empty=voice(
                "ui.game.thinking"
                if self.job()
                else "review.details.failed"
                if self.has_failed
                else "review.details.no-offer"
            ),
        )

    def _items(self) -> tuple[Item[DetailsAction], ...]:
        voice, shown = self.voice, self.shown
        if not shown.shows_moves and shown.position.legal_moves():
            return (
                Item(
                    voice("review.details.compare"), CompareMoves(), detail=(voice("review.details.spoiler"),)
                ),
            )
        return tuple(self._item(move, is_first=not number) for number, move in enumerate(self._moves()))

    def _item(self, move: Move, is_first: bool) -> Item[DetailsAction]:
        voice, shown = self.voice, self.shown
        assert shown.ranking is not None
        graded, is_played = shown.grades.get(move), self._is_played(move)
        if graded:
            points, answer = (
                f"{graded.chances.points:.0f}",
                tell_assessment(voice, graded, shown.people),
            )
        else:
            # Until it is asked about, a move's figure is rough.
            points = f"~{shown.ranking.chances[shown.ranking.row_of(move).move].points:.0f}"
            is_due = (is_first or move == self.asked) and not self.has_failed
            answer = voice("ui.game.thinking" if is_due else "review.details.ask")
        label = Text.join(
            [move_label(voice, move, shown.people), whose(voice, shown.people) if is_played else ""]
        )
        return Item(
            label,
            WhyNot(move),
            Text.of(points),
            (answer,),
            voice("review.details.moves") if is_first else NOTHING,
            moves=rows_of(voice, graded.why, shown.people, graded.asked if is_played else None)
            if graded
            else (),
        )
