"""Steps through a graded round with every hand open."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.felt_view import felt_of_round
from tutor.activities.core.session import Session
from tutor.activities.core.views import Action, Felt, Panel, Scene, Tone, offer
from tutor.activities.game.details import Decided, DetailsPage
from tutor.activities.game.scene import result_of
from tutor.activities.review.graded import GradedRound
from tutor.activities.review.mistakes import MISTAKES
from tutor.activities.review.retry import Retrying
from tutor.coach.advice import Mark
from tutor.content.exercise import cards_played
from tutor.engine.position import Position
from tutor.engine.round import Round
from tutor.words import Text, Voice


class Stepping(Activity):
    """Each step shows the table just before a move; one more shows how the round ended."""

    def __init__(self, session: Session, graded: GradedRound, index: int = 0) -> None:
        super().__init__(session)
        self.graded, self.index = graded, index

    @property
    def voice(self) -> Voice:
        return self.session.voice.under(self.session.settings.with_faces(self.graded.played.rules))

    @property
    def is_at_end(self) -> bool:
        return self.index == len(self.graded.moments)

    def position_to_study(self) -> Position | None:
        return None if self.is_at_end else self.graded.position(self.index)

    def do(self, action: Action) -> Go | None:
        graded, last = self.graded, len(self.graded.moments)
        if action.name in ("earlier", "later", "next"):
            self.index = max(0, min(self.index + (-1 if action.name == "earlier" else 1), last))
        elif action.name == "next-choice":
            self.index = next(
                (index for index in graded.choices() if index > self.index), 0 if self.is_at_end else last
            )
        elif action.name == "retry" and self.index in graded.mistakes():
            return Go(Retrying(self.session, [graded.position(self.index)], graded.is_own))
        elif action.name == "details" and not self.is_at_end:
            moment = graded.moments[self.index]
            people = graded.seating.around(moment.before.turn, graded.seat)
            return Go(DetailsPage(self.session, Decided(graded.position(self.index), people, moment.move)))
        return None

    def _board(self, played: Round) -> Felt:
        graded = self.graded
        board = felt_of_round(played, graded.seat, self.voice, True, graded.seating.rivals(graded.seat))
        assert board.me is not None
        return replace(
            board,
            me=replace(board.me, name=Text.of(graded.seating.players[graded.seat].name) or board.me.name),
        )

    def view(self) -> Scene:
        voice, graded, index = self.voice, self.graded, self.index
        offers = [offer(voice, "next-choice")]
        if self.is_at_end:
            outcome, board = graded.played.outcome, self._board(graded.played)
            heading = (
                result_of(outcome.winner, "result", graded.seating, voice)
                if outcome
                else voice("review.unfinished")
            )
            panel = Panel(heading, chart=graded.chart(voice), buttons=(offer(voice, "earlier"),))
        else:
            moment = graded.moments[index]
            marked = frozenset(cards_played(moment.before.position(), moment.move))
            board, panel = replace(self._board(moment.before), marked=marked), self._panel()
            offers += [
                offer(voice, "details"),
                *([offer(voice, "retry")] if index in graded.mistakes() else []),
            ]
        status = voice("review.step", number=min(index + 1, len(graded.moments)), count=len(graded.moments))
        return Scene(voice, board, panel, tuple(offers), voice("review.title"), status)

    def _panel(self) -> Panel:
        voice, graded, index = self.voice, self.graded, self.index
        turn, grade = graded.turns[index], graded.grade(index)
        paragraphs = [graded.teller(voice).explained(turn)]
        heading = voice("ui.panel.coach")
        tone: Tone = "coach"
        if grade:
            heading = voice(f"review.mark.{grade.mark}")
            tone = "wrong" if grade.mark in MISTAKES else "hint" if grade.mark is Mark.DOUBTFUL else "right"
            if graded.seating.players[turn.seat].level is None:
                paragraphs.append(graded.judged(index, voice))
        buttons = offer(voice, "earlier"), offer(voice, "later")
        return Panel(heading, tuple(paragraphs), tone, chart=graded.chart(voice, index), buttons=buttons)
