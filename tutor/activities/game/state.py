"""A match as one device sees it, and whose move it is. Every move is saved before it is shown."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import assert_never

from tutor.activities.core.actions import (
    Arrange,
    AskHint,
    AskWhy,
    Back,
    Cannot,
    Confirm,
    ForceCard,
    MeldCards,
    PassCard,
    Pick,
    SpreadCards,
    SwitchAutoPass,
    TypeMove,
    Undo,
)
from tutor.activities.core.activity import Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import Phase
from tutor.activities.game.auto_pass import AutoPass
from tutor.activities.game.grader import Grader
from tutor.activities.game.history import History
from tutor.activities.game.narration import Teller, Turn, turns_of
from tutor.activities.game.pace import GLANCE, LOOK, MOST_KEYS, reading_time, would_clear
from tutor.activities.game.played_game import PlayedGame
from tutor.activities.game.seating import Seating
from tutor.activities.game.table import GameTable
from tutor.activities.game.turn import AnswerCaution, HumanTurn, TurnAction
from tutor.activities.move_input.picker import ChooseWay
from tutor.coach.advice import think, think_ahead, think_of_slip
from tutor.coach.candidates import candidates
from tutor.coach.takeaway import OwnChoice, Takeaway, think_over
from tutor.coach.thought import Steps
from tutor.engine.faults import Fault
from tutor.engine.match import Match
from tutor.engine.moves import Give, Move, Spread
from tutor.engine.position import Position, Source
from tutor.engine.round import Round
from tutor.learner.storage.bookmark import GameMark
from tutor.learner.storage.store import Assisted
from tutor.selfplay.review import review_round, round_takeaway, think_of_takeaway
from tutor.words import Voice

PlayAction = TurnAction | Undo | AskWhy | SwitchAutoPass


@dataclass(frozen=True)
class NewGame:
    match: Match
    seating: Seating
    origin: str = ""
    """The lesson step that the game belongs to; empty for practice."""


def _due(match: Match) -> tuple[int, int]:
    """The place of the next move: its round, and how many came before it there."""
    return len(match.rounds) - 1, len(match.round.moves)


class GameState:
    def __init__(
        self, session: Session, number: int, table: GameTable, seating: Seating, origin: str
    ) -> None:
        """`number` is the game's among the learner's own."""
        self.session, self.number, self.table, self.origin = session, number, table, origin
        self.match, self.seating = table.match, seating
        """As far as this device has followed. It stays at a round's end until its player goes on."""
        self.auto_pass = AutoPass(session, self.seating)
        self.me = self.seating.humans[0]
        """The seat from which the felt is shown."""
        self.scripted = 0
        """How many moves a lesson made before the game was free. They cannot be undone."""
        self.on_refusal: Callable[[Fault], None] | None = None
        self._begin_round()

    def bookmark(self) -> None:
        """Makes "continue" come back here. A lesson's game is reached through its lesson."""
        if not self.origin:
            self.session.bookmark(GameMark(self.number))

    def _begin_round(self) -> None:
        self.turns = turns_of(self.round)
        self.read, self.keys_asked = max(len(self.turns) - len(self.seating.players), 0), 0
        self.is_paused = False
        self.is_covered = self.seating.is_hot_seat
        """Whether every hand is hidden, while the keyboard changes hands."""
        self._await_move()

    def catch_up(self, seating: Seating) -> None:
        """Takes in what other devices have done: moves, an undo, or a change of players."""
        latest = self.table.match.rounds[len(self.match.rounds) - 1]
        if latest is self.round and seating == self.seating:
            return
        if latest.moves[: len(self.turns)] == self.round.moves:
            before = self.round
            for move in latest.moves[len(self.turns) :]:
                self.turns.append(Turn(before, move))
                before = before.play(move)
        else:
            self.turns = turns_of(latest)
        has_moved = latest is not self.round
        self.match = Match((*self.match.rounds[:-1], latest))
        self.seating, self.read = seating, min(self.read, len(self.turns))
        if has_moved or self.turn is None:
            self._await_move()

    def _await_move(self) -> None:
        played = self.round
        self.wants_why = False
        self.held: Turn | None = None
        """A move that waits until the coach's box has been read."""
        self.turn: HumanTurn | None = None
        self.takeaway: Takeaway | None = None
        self.grader: Grader | None = None
        if played.outcome:
            self.is_covered = False
            if self.seating.is_shared or self.seating.rated_level:
                self.grader = Grader(self.session, None if self.seating.is_shared else self._place)
        elif played.turn in self.seating.humans and not self.auto_pass.plays(played):
            self.is_covered = self.is_covered or played.turn != self.me
            self.me = played.turn
            coached = self.seating.players[self.me].coached
            self.turn = HumanTurn(
                self.position,
                self.seating.rivals(self.me),
                self.session.settings,
                coached,
                self._play,
                self.note_help,
                self._note_attempt,
            )
            self.turn.picker.finds_loans = not self.seating.is_test

    @property
    def voice(self) -> Voice:
        return self.session.voice_under(self.match.rules)

    @property
    def round(self) -> Round:
        return self.match.round

    @property
    def assisted(self) -> Assisted:
        """The table's, since a device that is behind would save over the others' hints."""
        return self.table.assisted

    @property
    def position(self) -> Position:
        return self.round.position(self.me, open_hands=self.seating.open_hands)

    def position_to_study(self) -> Position | None:
        """Once the round is over, that of my last choice."""
        if self.round.outcome is None:
            return self.position if self.seating.gives_help and not self.is_covered else None
        mine = [self.turns[index].before for index in self.history.decisions([self.me])]
        return mine[-1].position(open_hands=self.seating.open_hands) if mine else None

    @property
    def teller(self) -> Teller:
        """Behind the cover, and once a shared round is over, nobody is "you"."""
        is_public = self.is_covered or (self.seating.is_hot_seat and self.round.outcome is not None)
        sees_all = self.seating.open_hands or self.round.outcome is not None or self.wants_why
        return Teller(self.voice, self.seating, None if is_public else self.me, sees_all)

    @property
    def history(self) -> History:
        return History(self.round, self.turns, self.me, self.seating.open_hands, self.auto_pass, self.read)

    def _switch_auto_pass(self) -> None:
        if not self.auto_pass.is_allowed:
            return
        self.auto_pass.switch()
        self.is_paused = False
        if self.round.outcome is None and (self.turn is None or self.auto_pass.plays(self.round)):
            self._await_move()

    @property
    def played(self) -> PlayedGame:
        return PlayedGame(self.match, self.seating, self.assisted)

    def my_choices(self) -> list[OwnChoice]:
        """The real choices that the person at the keyboard has made in this round."""
        number, open_hands = len(self.match.rounds) - 1, self.seating.open_hands
        return [
            OwnChoice(
                turn.before.position(open_hands=open_hands), turn.move, (number, index) in self.assisted
            )
            for index, turn in enumerate(self.turns)
            if turn.seat == self.me and turn.had_choice
        ]

    def _takeaway_job(self) -> Job | None:
        if self.takeaway or self.seating.is_hot_seat:
            return None
        choices, finish = self.my_choices(), partial(setattr, self, "takeaway")
        work = partial(round_takeaway, choices, review_round(self.round, self.me, self.seating.open_hands))
        return Job(
            (self, self.round),
            work,
            finish,
            fallback=partial(finish, Takeaway()),
            steps=partial(think_of_takeaway, choices, self.round, self.me, self.seating.open_hands),
        )

    def background_work(self) -> Steps | None:
        """The choice in hand, the choices made, the moves that the learner may try, and the others' slips."""
        if not self.seating.players[self.me].coached:
            return None
        theirs = [turn for turn in self.turns if turn.seat != self.me and turn.had_choice]
        position = self.turn.position if self.turn else None
        return chain(
            think(position) if position else (),
            think_over(self.my_choices()),
            think_ahead(position) if position and self.turn and self.turn.warns else (),
            *(think_of_slip(turn.before.position(), turn.move) for turn in theirs),
        )

    @property
    def phase(self) -> Phase:
        if self.round.outcome:
            return "answered"
        if self.is_covered:
            return "covered"
        if self.is_paused:
            return "paused"
        return "asking" if self.turn else "waiting"

    def job(self) -> Job | None:
        played, teller = self.round, self.teller
        if explaining := teller.job(self.history.shown_turns()):
            return explaining
        if played.outcome:
            return self._takeaway_job() or (self.grader.job() if self.grader else None)
        if self.is_paused:
            return None
        if held := self.held:
            seconds = reading_time(teller, self.history.unread())
            return Job((self, held), lambda: None, lambda _: self._go_on(), seconds)
        pace = 0 if played.source is Source.CAMBIO else LOOK if self.history.has_news_to_read() else GLANCE
        if level := self.seating.players[played.turn].level:
            work = partial(teller.computers_turn, played, level)
            steps = partial(teller.think, played, level)
            return Job((self, played), work, self._announce, pace, self._plain_move, steps)
        if self.turn:
            return self.turn.job()
        if self.seating.players[played.turn].is_remote:
            return None
        return Job(
            (self, played),
            lambda: Turn(played, played.legal_moves()[0], is_automatic=True),
            self._announce,
            pace,
        )

    def _plain_move(self) -> None:
        """If the coach fails, the computer melds what it can, so that the game goes on."""
        position = self.round.position()
        moves = [move for move in position.legal_moves() if not isinstance(move, Spread)]
        self._play(moves[-1] if position.take_masks else moves[0])

    def _play(self, move: Move) -> None:
        self._take(Turn(self.round, move))

    def _announce(self, turn: Turn) -> None:
        """Takes a move that no key asked for, or holds it if that would clear an unread reason."""
        if self.auto_pass.is_on and would_clear(self.teller, self.history.unread(), turn):
            # With reduced motion, nothing waits for a time.
            self.is_paused = self.keys_asked < MOST_KEYS or self.session.settings.reduced_motion
            self.held, self.keys_asked = turn, self.keys_asked + 1
        else:
            self._take(turn)

    def _take(self, turn: Turn) -> None:
        before, move = turn.before, turn.move
        was_helped, match = _due(self.match) in self.assisted, self.match.play(move)
        if match.round.outcome and not self.seating.is_shared:
            self.session.store.finish_choices(self._place)
        if not self._save(match):
            return
        self.turns.append(turn)
        self.is_covered = self.seating.is_hot_seat and not before.turn == self.round.turn == self.me
        self._await_move()
        if isinstance(move, Spread) and was_helped:
            # The offer is the same, and so is what the learner was told about it.
            self.note_help()
        if self.seating.is_hot_seat or self.seating.is_shared or self.round.outcome or self.auto_pass.is_on:
            return
        if isinstance(move, Give):
            self.is_paused = self.round.source is not Source.CAMBIO
        elif self.seating.players[turn.seat].level and not self.turn:
            self.is_paused = turn.is_eventful(self.seating.open_hands)

    @property
    def _place(self) -> tuple[int, int]:
        return self.number, len(self.match.rounds) - 1

    def _note_attempt(self, move: Move | None, refusal: Fault | None = None) -> None:
        """Keeps the first move tried at a real choice, or with no move, that help came first."""
        session, seating = self.session, self.seating
        if refusal and self.on_refusal:
            self.on_refusal(refusal)
        if not refusal and seating.rated_level and len(candidates(self.position)) > 1:
            session.store.note_choice(
                session.profile.id, self._place, seating.open_hands, self.position, move, session.clock()
            )

    def _save(self, match: Match, is_helped: bool = False) -> bool:
        """False if another device has moved first. This one then hears of that move."""
        # Help with a move that was taken back still counts, but not with those that followed it.
        now = _due(match)
        assisted = frozenset(place for place in self.assisted if place <= now)
        self.bookmark()
        if is_saved := self.table.commit(self.match, match, assisted | {now} if is_helped else assisted):
            self.match = match
        return is_saved

    def note_help(self) -> None:
        """The move that is due will have been made with help."""
        if self.turn and _due(self.match) not in self.assisted:
            self._note_attempt(None)
            self._save(self.match, is_helped=True)

    def do(self, action: PlayAction) -> None:
        match action:
            case Undo():
                self._undo()
            case SwitchAutoPass():
                self._switch_auto_pass()
            case AskWhy():
                self.wants_why = self.may_ask_why and not self.wants_why
            case _ if self.turn and self.phase == "asking":
                # A hint or a refusal needs the box that the real reason has taken.
                self.wants_why &= isinstance(action, Pick)
                self.turn.do(action)
            case Confirm():
                self._go_on()
            case (
                Pick() | MeldCards() | PassCard() | ForceCard() | Arrange() | Cannot() | ChooseWay() | Back()
            ):
                pass
            case SpreadCards() | TypeMove() | AskHint() | AnswerCaution():
                pass
            case _:
                assert_never(action)

    def _go_on(self) -> None:
        if self.round.outcome and not self.match.is_over:
            if not self._save(self.match.deal(self.session.random)):
                self.match = Match(self.table.match.rounds[: len(self.match.rounds) + 1])
            self._begin_round()
        elif self.held:
            self.read, self.is_paused = len(self.turns), False
            self._take(self.held)
        elif self.turn or not self.is_covered:
            self.is_paused = self.is_covered = False

    @property
    def may_ask_why(self) -> bool:
        is_open = self.seating.open_hands or self.seating.is_hot_seat or self.round.outcome is not None
        return not (is_open or self.seating.is_test or self.seating.is_shared) and bool(self.history.news())

    @property
    def has_details(self) -> bool:
        return self.round.outcome is None and not self.is_covered and self.seating.players[self.me].coached

    @property
    def may_undo(self) -> bool:
        seating = self.seating
        is_allowed = seating.gives_help and not (seating.is_shared and self.round.outcome)
        return is_allowed and any(n >= self.scripted for n in self.history.decisions(seating.humans))

    def _undo(self) -> None:
        if self.turn and self.turn.picker.is_building:
            self.turn.picker.reset()
        elif self.may_undo:
            chosen = self.history.decisions(self.seating.humans)
            earlier = Match((*self.match.rounds[:-1], self.turns[chosen[-1]].before))
            # A shared table counts the last try at a choice, where a game alone counts the first.
            if not self._save(earlier, is_helped=self.seating.is_shared):
                return
            del self.turns[chosen[-1] :]
            self.read = min(self.read, len(self.turns))
            self.is_paused, self.is_covered = False, self.seating.is_hot_seat
            self._await_move()
