"""Where a night stands. Every move and every note is saved before it is shown."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from zlib import crc32

from tutor.activities.core.actions import (
    Action,
    Confirm,
    ForceCard,
    LayOut,
    MeldCards,
    ObjectToPlay,
    PassCard,
    SpreadCards,
    TurnUp,
    TypeMove,
    WaitTurn,
)
from tutor.activities.core.activity import Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Tone
from tutor.activities.game.rule_skills import skill_of
from tutor.activities.game.seating import Seating
from tutor.activities.move_input.typed_move import MoveAction, make_move
from tutor.activities.move_input.unaided_picker import UnaidedPicker
from tutor.activities.rehearsal.account import ME, Happening, Witness, is_unturned, told
from tutor.activities.rehearsal.fouls import LEVEL, Foul, dice, next_play
from tutor.activities.rehearsal.notes import NightNote, NightNotes
from tutor.activities.rehearsal.settling import TableQuestion, amount, dealer_question, stake_question
from tutor.engine.faults import Rule
from tutor.engine.match import Match
from tutor.engine.moves import Give, Move, Pass
from tutor.engine.position import Source
from tutor.engine.round import Round
from tutor.engine.rules import Rules, write_rules
from tutor.learner.progress.mastery import ItemId
from tutor.words.errors import tell_fault
from tutor.words.wrap import spare_lines

ROUNDS = 2
PACE = 0.6
"""Seconds before a computer turns a card or moves."""
IDLE_STOP = 0.3
"""The chance of a stop after a pass though it is not the learner's turn, so that a stop tells nothing."""


@dataclass(frozen=True)
class AnswerTable(Action):
    """An amount, or a seat."""

    value: int


StopAction = WaitTurn | TurnUp | LayOut | ObjectToPlay | MoveAction


class Night:
    def __init__(self, session: Session, lesson: ItemId, rules: Rules) -> None:
        """Resumes the night of this attempt at the lesson under these rules, or starts it."""
        self.session, self.voice = session, session.voice_under(rules)
        self.witness, self.seating = Witness(self.voice), Seating.for_test(LEVEL, rules.players)
        name = f"{crc32(str(write_rules(rules.changed(deck='spanish'))).encode()):x}"
        self.notes = NightNotes(session, lesson, name)
        origin = "/".join((*lesson, name, str(self.notes.course.attempt)))
        store, profile = session.store, session.profile.id
        if saved := store.games(profile, origin, limit=1):
            self.number, self.match = saved[0].id, saved[0].match()
        else:
            night = rules.changed(rounds=min(rules.rounds, ROUNDS), stake=rules.stake or 1)
            self.match = Match.start(night, session.random)
            self.number = store.add_game(profile, self.match, self.seating.to_data(), session.clock(), origin)
        self.is_over = False
        self.latest: StopAction | None = None
        """What the learner did last, until a computer moves."""
        self._sit_down()

    @property
    def round(self) -> Round:
        return self.match.round

    def _sit_down(self) -> None:
        stake = self.voice("rehearsal.seen.stake", each=amount(self.voice, self.match.rules.stake))
        self.account = self.witness.so_far(self.round, NOTHING if self.match.rounds[1:] else stake)
        """What has happened since the learner last acted."""
        self._arrive(stops=True)

    def _arrive(self, stops: bool) -> None:
        played = self.round
        self.foul: Foul | None = None
        self.is_unturned = is_unturned(played)
        self.is_stopped = played.turn == ME or (stops and played.source is not Source.CAMBIO)
        self.picker = UnaidedPicker(played.position(ME), rivals=self.seating.rivals(ME))
        # A computer's going out is open to objection like any meld, since a false one is.
        is_settled = played.outcome and not (played.went_out and played.turn != ME)
        self.notice: Tone | None = "coach" if is_settled else None
        """Set while the account only waits to be read."""
        self.account += self.witness.ending(played) if played.outcome else []

    def _save(self, match: Match) -> None:
        self.session.store.save_game(self.number, match, self.session.clock())
        self.match = match

    def _add_note(self, kind: str, skill: str, is_right: bool = False) -> None:
        self.notes.add(NightNote(kind, skill, len(self.match.rounds), len(self.round.moves)), is_right)

    def _noted_at(self, kind: str) -> list[int]:
        """The moves of this round that have such a note."""
        return [note.move for note in self.notes.of(kind) if note.round == len(self.match.rounds)]

    @property
    def is_last_round(self) -> bool:
        """Draws may add one round and no more: at some tables nearly every round is drawn."""
        return self.match.is_over or len(self.match.rounds) > self.match.rules.rounds

    @property
    def question(self) -> TableQuestion | None:
        if not self.round.outcome or self.is_stopped or self._noted_at("dealer"):
            return None
        if self._noted_at("stake"):
            return dealer_question(self.voice, self.match, self.is_last_round)
        return stake_question(self.voice, self.match)

    def job(self) -> Job | None:
        played = self.round
        if self.is_stopped or self.notice or played.outcome:
            return None
        key = self, len(self.match.rounds), len(played.moves), self.is_unturned
        if self.is_unturned:
            return Job(key, partial(self.witness.turning, played), self._turn_up, PACE)
        work, pause = partial(next_play, played, self._noted_at("foul")), PACE * bool(played.middle)
        return Job(key, work, self._play, pause, fallback=lambda: self._play(played.legal_moves()[0]))

    def _turn_up(self, turning: Happening) -> None:
        self.account.append(turning)
        self.latest = self.latest if self.round.turn == ME else None
        self.is_unturned, self.is_stopped = False, self.round.turn == ME or self._is_full()

    def _is_full(self) -> bool:
        """Once half the box is used, glosses included, it might not hold one more move."""
        medium = self.voice.medium
        return spare_lines(medium, [told(self.voice, self.account, with_gloss=True)]) <= medium.lines / 2

    def _play(self, move: Move | Foul) -> None:
        before = self.round
        self.latest = self.latest if before.turn == ME else None
        if isinstance(move, Foul):
            self.account.append(self.witness.move(before, move.move))
            self.foul, self.is_stopped = move, True
            return
        self._save(self.match.play(move))
        if isinstance(move, Give):
            if card := self.round.position(ME).received:
                self.account = [Happening(self.witness.seen("got", ME, card=card))]
            self._arrive(stops=True)
            return
        self.account = [*([] if before.turn == ME else self.account), self.witness.move(before, move)]
        is_idle = dice(before, f"stop {len(before.moves)}").random() < IDLE_STOP
        self._arrive(stops=(is_idle or self._is_full()) if move == Pass() else before.turn != ME)

    def do(self, action: StopAction | AnswerTable) -> None:
        if self.notice:
            if isinstance(action, Confirm):
                self._go_on()
        elif isinstance(action, AnswerTable):
            self._answer(action.value)
        elif self.is_stopped:
            if self.picker.stage == "pick":
                self._at_stop(action)
            elif not isinstance(action, WaitTurn | TurnUp | ObjectToPlay):
                self._make_move(action)

    def _go_on(self) -> None:
        if not self._noted_at("dealer"):
            self.account, self.notice, self.foul, self.is_stopped = [], None, None, False
        elif self.is_last_round:
            self.is_over = True
        else:
            self._save(self.match.deal(self.session.random))
            self._sit_down()

    def _answer(self, value: int) -> None:
        if (question := self.question) and value in question.options:
            is_right = value == question.right
            self._add_note(question.kind, question.skill, is_right)
            self.account, self.notice = [Happening(question.why)], "right" if is_right else "wrong"

    def _at_stop(self, action: StopAction) -> None:
        played, rules = self.round, self.match.rules
        is_a_move = (
            isinstance(action, PassCard | LayOut | TypeMove)
            or (isinstance(action, ForceCard) and rules.forcing)
            or (isinstance(action, SpreadCards) and rules.spreading)
        )
        if not (is_a_move or isinstance(action, WaitTurn | TurnUp | ObjectToPlay)):
            return
        # The same again, before anyone else has moved, is only a doubled key.
        early, self.latest = None if action == self.latest else "early", action
        if self.foul:
            self._take_back(self.foul, is_caught=isinstance(action, ObjectToPlay))
        elif isinstance(action, ObjectToPlay):
            self._correct("objection", "allowed")
        elif played.outcome:
            self._go_on()
        elif isinstance(action, WaitTurn):
            if played.turn == ME:
                self._correct("late", "your-turn", "turn-up" if self.is_unturned else "any-use")
            else:
                self.account, self.is_stopped = [], False
        elif played.turn != ME:
            self._correct(early, "wait")
        elif not isinstance(action, TurnUp):
            if self.is_unturned:
                self._correct(None, "turn-up")
            else:
                self._make_move(action)
        elif self.is_unturned:
            self.account = []
            self._turn_up(self.witness.turning(played))
        else:
            self._correct(early, "wait", "any-use")

    def _correct(self, kind: str | None, *phrases: str) -> None:
        """A word from the table, under the last thing that happened. The stop goes on."""
        if kind:
            self._add_note(kind, "runs" if kind == "objection" else "passing")
        last = [one for one in self.account if one.is_play][-1:]
        self.account = [*last, self.witness.remark(*phrases)]

    def _take_back(self, foul: Foul, is_caught: bool) -> None:
        is_unpaid = foul.fault.rule is Rule.MUST_DISCARD
        skill = "discarding" if is_unpaid else skill_of(foul.fault, self.round.position())
        assert skill is not None
        self._add_note("foul", skill, is_caught)
        self.account = self.witness.taken_back(self.round, foul, is_caught)
        self.notice = "right" if is_caught else "wrong"

    def _make_move(self, action: LayOut | MoveAction) -> None:
        picker = self.picker
        if not (move := make_move(picker, MeldCards() if isinstance(action, LayOut) else action)):
            return
        picker.reset()
        if not (fault := picker.position.judge(move).fault):
            self._play(move)
            return
        if skill := skill_of(fault, picker.position):
            self._add_note("refused", skill)
        said = self.witness.objection(fault.rule)
        self.account = [self.witness.remark(said, seen=tell_fault(self.voice, fault))]
