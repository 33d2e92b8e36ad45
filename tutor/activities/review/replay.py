"""Steps through a graded round with every hand open."""

from __future__ import annotations

from dataclasses import replace
from typing import assert_never

from tutor.activities.core.actions import (
    Confirm,
    Earlier,
    Later,
    NextChoice,
    RetryMistakes,
    ShowDetails,
)
from tutor.activities.core.activity import Activity, Go, Job
from tutor.activities.core.felt_view import felt_of_round
from tutor.activities.core.session import Session
from tutor.activities.core.views import Felt, MoveRow, Offer, Panel, Scene, Tone, offer
from tutor.activities.game.details import DetailsPage, Situation
from tutor.activities.game.score import round_result, stock_out_words
from tutor.activities.review.graded import GradedRound
from tutor.activities.review.retry import RetryRun
from tutor.coach.advice import MISTAKES, Mark
from tutor.content.exercises.exercise import cards_played
from tutor.engine.position import Position
from tutor.engine.round import Round
from tutor.words import Text, Voice

ReplayAction = Earlier | Later | Confirm | NextChoice | RetryMistakes | ShowDetails


class Replay(Activity[ReplayAction]):
    """Each step shows the felt just before a move; one more shows how the round ended."""

    def __init__(self, session: Session, graded: GradedRound, index: int = 0) -> None:
        super().__init__(session)
        self.graded, self.index = graded, index

    @property
    def voice(self) -> Voice:
        return self.session.voice_under(self.graded.played.rules)

    @property
    def is_at_end(self) -> bool:
        return self.index == len(self.graded.moments)

    def position_to_study(self) -> Position | None:
        return None if self.is_at_end else self.graded.position(self.index)

    def idea_to_learn(self) -> str | None:
        if self.is_at_end:
            return None
        grade, turn = self.graded.grade(self.index), self.graded.turns[self.index]
        if grade and not self.graded.seating.players[turn.seat].level:
            return grade.why.idea
        return self.graded.teller(self.voice).idea(turn)

    def job(self) -> Job | None:
        return self.graded.teller(self.voice).job(self.graded.turns)

    def do(self, action: ReplayAction) -> Go | None:
        graded, index, last = self.graded, self.index, len(self.graded.moments)
        match action:
            case Earlier():
                self.index = max(index - 1, 0)
            case Later() | Confirm():
                self.index = min(index + 1, last)
            case NextChoice():
                self.index = next(
                    (one for one in graded.choices() if one > index), 0 if self.is_at_end else last
                )
            case RetryMistakes():
                if index in graded.mistakes():
                    return Go(RetryRun(self.session, [graded.position(index)], graded.is_own))
            case ShowDetails():
                if not self.is_at_end:
                    moment = graded.moments[index]
                    people = graded.seating.around(moment.before.turn, graded.seat)
                    return Go(
                        DetailsPage(self.session, Situation(graded.position(index), people, moment.move))
                    )
            case _:
                assert_never(action)
        return None

    def _felt(self, played: Round) -> Felt:
        graded = self.graded
        felt = felt_of_round(played, graded.seat, self.voice, True, graded.seating.rivals(graded.seat))
        assert felt.me is not None
        return replace(
            felt,
            me=replace(felt.me, name=Text.of(graded.seating.players[graded.seat].name) or felt.me.name),
        )

    def view(self) -> Scene[ReplayAction]:
        voice, graded, index = self.voice, self.graded, self.index
        offers: list[Offer[ReplayAction]] = [offer(voice, NextChoice())]
        panel: Panel[ReplayAction]
        if self.is_at_end:
            played, felt = graded.played, self._felt(graded.played)
            is_counted = played.rules.most_melded and played.outcome and not played.went_out
            panel = Panel(
                round_result(played, graded.seating, voice),
                (stock_out_words(played, graded.seating, voice),) if is_counted else (),
                chart=graded.chart(voice),
                buttons=(offer(voice, Earlier()),),
            )
        else:
            moment = graded.moments[index]
            marked = frozenset(cards_played(moment.before.position(), moment.move))
            felt, panel = replace(self._felt(moment.before), marked=marked), self._panel()
            offers += [
                offer(voice, ShowDetails()),
                *([offer(voice, RetryMistakes())] if index in graded.mistakes() else []),
            ]
        status = voice("review.step", number=min(index + 1, len(graded.moments)), count=len(graded.moments))
        return Scene(
            voice, felt, panel, "looking", offers=tuple(offers), title=voice("review.title"), status=status
        )

    def _panel(self) -> Panel[ReplayAction]:
        voice, graded, index = self.voice, self.graded, self.index
        turn, grade = graded.turns[index], graded.grade(index)
        paragraphs = [graded.teller(voice).explained(turn)]
        heading = voice("ui.panel.coach")
        tone: Tone = "coach"
        moves: tuple[MoveRow, ...] = ()
        if grade and (mark := graded.mark(index, voice)):
            heading = mark
            tone = "wrong" if grade.mark in MISTAKES else "hint" if grade.mark is Mark.DOUBTFUL else "right"
            if graded.seating.players[turn.seat].level is None:
                paragraphs = [graded.judged(index, voice)]
            moves = graded.rows(index, voice)
        buttons = offer(voice, Earlier()), offer(voice, Later())
        return Panel(
            heading,
            tuple(paragraphs),
            tone,
            chart=graded.chart(voice, index),
            buttons=buttons,
            moves=moves,
            is_routine=not graded.mark(index, voice),
        )
