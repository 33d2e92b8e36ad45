"""The moves of a round, stated or explained."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import groupby

from tutor.activities.core.activity import Job, Steps
from tutor.activities.game.seating import Seating
from tutor.coach.advice import slip, think_of_slip
from tutor.coach.closed_hands import watch
from tutor.coach.levels import Level
from tutor.coach.player import choose, explain
from tutor.coach.ranking import candidates
from tutor.coach.reasons.count import IdleSpread
from tutor.coach.reasons.open import Comparison, Explanation
from tutor.engine.moves import Give, Move, Pass, Spread
from tutor.engine.round import Round
from tutor.words import Text, Voice
from tutor.words.coach import gist, tell, tell_briefly, tell_slip, tell_why
from tutor.words.rulings import tell_move

Told = Explanation | Comparison
"""Why a move was made, or how it went wrong."""


@dataclass(eq=False)
class Turn:
    before: Round
    move: Move
    explanations: dict[int, Told | None] = field(default_factory=dict)
    """By the seat whose knowledge each rests on, the mover's or a watcher's. None if the coach failed."""
    is_automatic: bool = False
    """Whether auto-pass has just made it. A saved game does not say."""

    @property
    def seat(self) -> int:
        return self.before.turn

    @cached_property
    def had_choice(self) -> bool:
        return len(candidates(self.before.position())) > 1

    def is_eventful(self, open_hands: bool) -> bool:
        """Whether it is worth stopping to read. With closed hands, a stop would give a declined meld away."""
        if self.move != Pass():
            return not isinstance(self.move, Give)
        return open_hands and bool(self.before.position().take_masks or self.slip)

    @property
    def slip(self) -> Comparison | None:
        """How a computer's move went wrong, once that has been worked out."""
        told = self.explanations.get(self.seat)
        return told if isinstance(told, Comparison) else None


def turns_of(played: Round) -> list[Turn]:
    return [Turn(before, move) for before, move in zip(played.history(), played.moves, strict=False)]


@dataclass(frozen=True)
class Teller:
    """Tells moves to one seat; with no viewer, to the whole room."""

    voice: Voice
    seating: Seating
    viewer: int | None
    sees_all: bool

    def _knower(self, turn: Turn) -> int | None:
        """A computer gives its own reasons; of a closed hand, the viewer hears what they can work out."""
        if turn.seat == self.viewer and isinstance(turn.move, Spread):
            return turn.seat if self.seating.players[turn.seat].coached else None
        if self.sees_all:
            return turn.seat if self.seating.players[turn.seat].level else None
        if self.viewer is None or self.viewer == turn.seat or not self.seating.players[self.viewer].coached:
            return None
        return self.viewer

    def _explanation(self, turn: Turn, seat: int, seeks_slip: bool = True) -> Told:
        before = turn.before
        if seat == turn.seat and (level := self.seating.players[seat].level):
            slipped = slip(before.position(), turn.move) if seeks_slip else None
            return slipped or explain(before.position(), turn.move, level)
        if seat == turn.seat:
            return explain(before.position(open_hands=self.seating.open_hands), turn.move)
        actor = (turn.seat - seat) % len(before.seats)
        return watch(before.position(seat), actor, turn.move, before.middle, before.source)

    def think(self, before: Round, level: Level) -> Steps:
        """The slow part of `computers_turn`."""
        if self.sees_all:
            yield from think_of_slip(before.position(), choose(before.position(), level))

    def computers_turn(self, before: Round, level: Level, seeks_slip: bool = True) -> Turn:
        """A computer's next move, ready to be told. It asks the coach, so it is a job's work."""
        # The computer is handed its own position, whatever the learner can see.
        turn = Turn(before, choose(before.position(), level))
        if (seat := self._knower(turn)) is not None:
            turn.explanations[seat] = self._explanation(turn, seat, seeks_slip)
        return turn

    def job(self, turns: Iterable[Turn]) -> Job | None:
        """Explains those of the turns that are not explained yet."""
        knowers = ((turn, self._knower(turn)) for turn in turns)
        lacking = {turn: seat for turn, seat in knowers if seat is not None and seat not in turn.explanations}

        def keep(found: Mapping[Turn, Told]) -> None:
            for turn, seat in lacking.items():
                turn.explanations[seat] = found.get(turn)

        def work() -> dict[Turn, Told]:
            return {turn: self._explanation(turn, seat) for turn, seat in lacking.items()}

        def steps() -> Steps:
            for turn, seat in lacking.items():
                if seat == turn.seat and self.seating.players[seat].level:
                    yield from think_of_slip(turn.before.position(), turn.move)

        return Job(tuple(lacking.items()), work, keep, 0.0, partial(keep, {}), steps) if lacking else None

    def _told(self, turn: Turn) -> Told | None:
        seat = self._knower(turn)
        return None if seat is None else turn.explanations.get(seat)

    def idea(self, turn: Turn) -> str | None:
        told = self._told(turn)
        return told.idea if told else None

    def explained(self, turn: Turn) -> Text:
        """The move with its reasons, once `job` has found them; until then, only what was done."""
        told, people = self._told(turn), self.seating.around(turn.seat, self.viewer)
        if isinstance(told, Comparison):
            return Text.join([self.stated(turn), tell_slip(self.voice, told, people)])
        if told and not self.seating.players[turn.seat].level and turn.seat == self.viewer:
            # Of a person's own moves, only a spread that gained nothing gets a word.
            is_idle = isinstance(told.reasons[0], IdleSpread)
            return Text.join([self.stated(turn), tell_why(self.voice, told, people) if is_idle else ""])
        return tell(self.voice, told, people) if told else self.stated(turn)

    def briefly(self, turn: Turn, turns: Sequence[Turn]) -> Text:
        """As `explained`, but a move with no choice takes a few words, and none that its mover last had."""
        told = self._told(turn)
        if not isinstance(told, Explanation) or told.had_choice or isinstance(turn.move, Spread):
            return self.explained(turn)
        earlier = [one for one in turns[: turns.index(turn)] if one.seat == turn.seat]
        last = self._told(earlier[-1]) if earlier else None
        is_repeated = isinstance(last, Explanation) and gist(last) == gist(told)
        return tell_briefly(self.voice, told, self.seating.around(turn.seat, self.viewer), is_repeated)

    def stated(self, turn: Turn) -> Text:
        is_party = self.viewer in (turn.seat, turn.before.after(turn.seat))
        if isinstance(turn.move, Give) and not (is_party or self.sees_all):
            return self.voice("ui.game.gives-unseen", who=self.seating.person(turn.seat))
        people, melds = self.seating.around(turn.seat, self.viewer), turn.before.seats[turn.seat].melds
        return tell_move(self.voice, turn.move, turn.before.middle, people, melds)

    def log(self, turns: Sequence[Turn]) -> tuple[Text, ...]:
        """A line for each move, but one for a whole stretch of passes."""
        lines = []
        for is_pass, group in groupby(turns, key=lambda turn: turn.move == Pass()):
            stretch = list(group)
            if is_pass and len(stretch) > 1:
                cards = tuple(dict.fromkeys(turn.before.middle for turn in stretch))
                lines.append(self.voice("ui.game.passes", cards=cards))
            else:
                lines += map(self.stated, stretch)
        return tuple(lines)
