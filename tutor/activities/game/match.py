"""A match in progress. Every move is saved before it is shown."""

from __future__ import annotations

from functools import partial

from tutor.activities.core.activity import BACK, Activity, Go, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import Action, Scene
from tutor.activities.game.details import Decided, DetailsPage
from tutor.activities.game.log import MoveLog
from tutor.activities.game.narration import Teller, Turn, turns_of
from tutor.activities.game.scene import GameScene
from tutor.activities.game.seating import Seating
from tutor.activities.game.turn import HumanTurn
from tutor.coach.player import Decision, decide
from tutor.coach.reasons.open import Explanation
from tutor.engine.match import Match
from tutor.engine.moves import Give, Move, Pass
from tutor.engine.position import Position, Source
from tutor.engine.round import Round
from tutor.learner.store import SavedGame
from tutor.words import Voice

PACE = 0.45
"""Seconds for which a card stays in view before a computer, or auto-pass, moves."""


class Game(Activity):
    def __init__(self, session: Session, number: int, match: Match, seating: Seating) -> None:
        super().__init__(session)
        self.number, self.match, self.seating = number, match, seating
        self.me = seating.humans[0]
        """The seat from which the table is shown."""
        self._begin_round()

    @staticmethod
    def new(session: Session, match: Match, seating: Seating, origin: str = "") -> Game:
        number = session.store.add_game(session.profile.id, match, seating.to_data(), session.clock(), origin)
        return Game(session, number, match, seating)

    @staticmethod
    def resumed(session: Session, saved: SavedGame) -> Game:
        return Game(session, saved.id, saved.match(), Seating.from_data(saved.seating))

    def _begin_round(self) -> None:
        self.turns = turns_of(self.round)
        self.is_paused = False
        self.is_covered = self.seating.is_hot_seat
        """Whether every hand is hidden, while the keyboard changes hands."""
        self._await_move()

    def _await_move(self) -> None:
        played = self.round
        self.wants_why = False
        self.turn: HumanTurn | None = None
        if played.outcome:
            self.is_covered = False
        elif played.turn in self.seating.humans and not self._passes_for(played):
            self.is_covered = self.is_covered or played.turn != self.me
            self.me = played.turn
            coached = self.seating.players[self.me].coached
            self.turn = HumanTurn(
                self.position, self.seating.rivals(self.me), self.session.settings, coached, self._play
            )

    @property
    def voice(self) -> Voice:
        return self.session.voice.under(self.session.settings.with_faces(self.match.rules))

    @property
    def round(self) -> Round:
        return self.match.round

    @property
    def position(self) -> Position:
        return self.round.position(self.me, open_hands=self.seating.open_hands)

    def position_to_study(self) -> Position | None:
        """Once the round is over, that of my last choice."""
        if self.round.outcome is None:
            return None if self.is_covered else self.position
        mine = [self.turns[index].before for index in self.decisions([self.me])]
        return mine[-1].position(open_hands=self.seating.open_hands) if mine else None

    @property
    def teller(self) -> Teller:
        """Behind the cover, and once a shared round is over, nobody is "you"."""
        is_public = self.is_covered or (self.seating.is_hot_seat and self.round.outcome is not None)
        sees_all = self.seating.open_hands or self.round.outcome is not None or self.wants_why
        return Teller(self.voice, self.seating, None if is_public else self.me, sees_all)

    def _passes_for(self, played: Round) -> bool:
        # At a shared keyboard, being asked would show that a player can meld the card.
        return (
            self.session.settings.auto_pass
            and not self.seating.is_hot_seat
            and played.legal_moves() == [Pass()]
        )

    def job(self) -> Job | None:
        played = self.round
        if played.outcome or self.is_paused:
            return None
        if level := self.seating.players[played.turn].level:
            # The computer is handed its own position, whatever the learner can see.
            position = played.position()
            pace = 0 if played.source is Source.CAMBIO else PACE
            work = partial(decide, position, level)
            return Job((self, played), work, self._computer_moves, pace, partial(self._plain_move, position))
        return self.turn.job() if self.turn else Job((self, played), Pass, self._play, PACE)

    def _computer_moves(self, decision: Decision) -> None:
        self._play(decision.move, decision.explanation)

    def _plain_move(self, position: Position) -> None:
        """If the coach fails, the computer melds what it can, so that the game goes on."""
        moves = position.legal_moves()
        self._play(moves[-1] if position.take_masks else moves[0])

    def _play(self, move: Move, explanation: Explanation | None = None) -> None:
        before = self.round
        self._save(self.match.play(move))
        self.turns.append(Turn(before, move, explanation))
        self.is_covered = self.seating.is_hot_seat and not before.turn == self.round.turn == self.me
        self._await_move()
        if self.seating.is_hot_seat or self.round.outcome:
            return
        if isinstance(move, Give):
            self.is_paused = self.round.source is not Source.CAMBIO
        elif explanation and not self.turn:
            # With closed hands, pausing on a declined meld would give it away.
            self.is_paused = move != Pass() or (self.seating.open_hands and bool(explanation.declined))

    def _save(self, match: Match) -> None:
        self.session.store.save_game(self.number, match, self.session.clock())
        self.match = match

    def do(self, action: Action) -> Go | None:
        name = action.name
        if not self._is_on_offer(name):
            return None
        if name == "log":
            return Go(MoveLog(self.session, self.teller, self.heard()))
        if name == "details":
            return Go(DetailsPage(self.session, *self._decided()))
        if name == "review":
            # A review can start a game, so it is imported late.
            from tutor.activities.review.summary import Review

            return Go(Review(self.session, self.match, len(self.match.rounds) - 1, self.seating))
        if name == "undo":
            self._undo()
        elif name == "why":
            self.wants_why = not self.wants_why
        elif self.round.outcome:
            if self.match.is_over:
                return BACK
            self._save(self.match.deal(self.session.random))
            self._begin_round()
        elif self.is_paused or self.is_covered:
            self.is_paused = self.is_covered = False
        elif self.turn:
            self.turn.do(action)
        return None

    def _is_on_offer(self, name: str) -> bool:
        if name in ("log", "undo"):
            return True
        if name == "why":
            return self.may_ask_why
        if name == "details":
            return self.has_details
        if name == "review":
            return self.round.outcome is not None
        if self.round.outcome or self.is_paused or self.is_covered:
            return name == "next" and not (self.is_covered and self.turn is None)
        return True

    @property
    def may_ask_why(self) -> bool:
        is_open = self.seating.open_hands or self.seating.is_hot_seat or self.round.outcome is not None
        return not is_open and bool(self.news())

    @property
    def has_details(self) -> bool:
        return self.round.outcome is None and not self.is_covered and self.seating.players[self.me].coached

    def _decided(self) -> list[Decided]:
        """What the coach's box is about comes first: the hint, or else the computers' last moves."""
        is_hinted = bool(self.turn and (self.turn.hint_step or self.turn.doubt))
        played = self.turn.chosen if self.turn else None
        mine = Decided(self.position, self.seating.around(self.me, self.me), played, shows_moves=is_hinted)
        theirs = [
            Decided(turn.before.position(), self.seating.around(turn.seat, self.me), turn.move)
            for turn in reversed(self.news()[-3:] if self.teller.sees_all else [])
        ]
        return [mine, *theirs] if is_hinted else [*theirs, mine]

    def decisions(self, seats: list[int]) -> list[int]:
        """Where among the turns these people chose a move themselves."""
        return [
            n for n, turn in enumerate(self.turns) if turn.seat in seats and not self._passes_for(turn.before)
        ]

    def _undo(self) -> None:
        if self.turn and self.turn.picker.is_building:
            self.turn.picker.reset()
        elif chosen := self.decisions(self.seating.humans):
            self._save(Match((*self.match.rounds[:-1], self.turns[chosen[-1]].before)))
            del self.turns[chosen[-1] :]
            self.is_paused, self.is_covered = False, self.seating.is_hot_seat
            self._await_move()

    def heard(self) -> list[Turn]:
        """The turns that may be told: a cambio stays face down until everyone has chosen."""
        return [] if self.round.source is Source.CAMBIO else self.turns

    def news(self) -> list[Turn]:
        """The others' moves since I last chose one."""
        mine = [n for n in self.decisions([self.me]) if not isinstance(self.turns[n].move, Give)]
        return [turn for turn in self.heard()[mine[-1] if mine else 0 :] if turn.seat != self.me]

    def view(self) -> Scene:
        return GameScene(self).scene()
