"""The moves of a round, stated or explained."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby

from tutor.activities.core.activity import Job
from tutor.activities.game.seating import Seating
from tutor.coach.closed_hands import watch
from tutor.coach.levels import Level
from tutor.coach.player import decide, explain
from tutor.coach.reasons.open import Explanation
from tutor.engine.moves import Give, Move, Pass
from tutor.engine.round import Round
from tutor.words import Text, Voice
from tutor.words.coach import tell
from tutor.words.rulings import tell_move


@dataclass(eq=False)
class Turn:
    before: Round
    move: Move
    explanations: dict[int, Explanation | None] = field(default_factory=dict)
    """By the seat whose knowledge each rests on, the mover's or a watcher's. None if the coach failed."""

    @property
    def seat(self) -> int:
        return self.before.turn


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
        if self.sees_all:
            return turn.seat if self.seating.players[turn.seat].level else None
        if self.viewer is None or self.viewer == turn.seat or not self.seating.players[self.viewer].coached:
            return None
        return self.viewer

    def _explanation(self, turn: Turn, seat: int) -> Explanation:
        before = turn.before
        if seat == turn.seat and (level := self.seating.players[seat].level):
            return explain(before.position(), turn.move, level)
        actor = (turn.seat - seat) % len(before.seats)
        return watch(before.position(seat), actor, turn.move, before.middle, before.source)

    def computers_turn(self, before: Round, level: Level) -> Turn:
        """A computer's next move, ready to be told. It asks the coach, so it is a job's work."""
        # The computer is handed its own position, whatever the learner can see.
        decision = decide(before.position(), level)
        turn = Turn(before, decision.move, {before.turn: decision.explanation})
        if (seat := self._knower(turn)) is not None and seat != turn.seat:
            turn.explanations[seat] = self._explanation(turn, seat)
        return turn

    def job(self, turns: Iterable[Turn]) -> Job | None:
        """Explains those of the turns that are not explained yet."""
        knowers = ((turn, self._knower(turn)) for turn in turns)
        lacking = {turn: seat for turn, seat in knowers if seat is not None and seat not in turn.explanations}

        def keep(found: Mapping[Turn, Explanation]) -> None:
            for turn, seat in lacking.items():
                turn.explanations[seat] = found.get(turn)

        def work() -> dict[Turn, Explanation]:
            return {turn: self._explanation(turn, seat) for turn, seat in lacking.items()}

        return Job(tuple(lacking.items()), work, keep, fallback=partial(keep, {})) if lacking else None

    def explained(self, turn: Turn) -> Text:
        """The move with its reasons, once `job` has found them; until then, only what was done."""
        seat = self._knower(turn)
        if seat is not None and (explanation := turn.explanations.get(seat)):
            return tell(self.voice, explanation, self.seating.around(turn.seat, self.viewer))
        return self.stated(turn)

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
