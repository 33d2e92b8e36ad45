"""The moves of a round, stated or explained."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property, partial
from itertools import groupby

from tutor.activities.core.activity import Job
from tutor.activities.game.seating import Seating
from tutor.coach.advice import Assessment, slip, think_of_slip
from tutor.coach.candidates import candidates
from tutor.coach.explanation import Explanation, idle_spread
from tutor.coach.levels import Level
from tutor.coach.player import choose, explain, ranking_at
from tutor.coach.thought import Steps
from tutor.engine.moves import Give, Move, Pass, Spread
from tutor.engine.round import Round
from tutor.words import Text, Voice
from tutor.words.coach import tell_own_reason, tell_slip, tell_why
from tutor.words.rulings import tell_move


class Depth(IntEnum):
    """How far the coach has gone into a move."""

    NOT = 0
    REASON = 1
    SLIP = 2
    """It has also looked for a mistake, which takes play-outs."""


@dataclass(eq=False)
class Turn:
    before: Round
    move: Move
    why: Explanation | None = None
    slip: Assessment | None = None
    """How a computer's move went wrong, if it did."""
    explained: Depth = Depth.NOT
    is_automatic: bool = False
    """Whether auto-pass has just made it. A saved game does not say."""

    @property
    def seat(self) -> int:
        return self.before.turn

    @cached_property
    def had_choice(self) -> bool:
        return len(candidates(self.before.position())) > 1

    @cached_property
    def leaves_one_card(self) -> bool:
        return len(self.before.play(self.move).seats[self.seat].hand) == 1

    def is_gift_to(self, seat: int | None) -> bool:
        return isinstance(self.move, Give) and self.before.after(self.seat) == seat

    def is_eventful(self, open_hands: bool) -> bool:
        """Whether it is worth stopping to read. A pass is, if it declined a meld."""
        if self.move != Pass():
            return not isinstance(self.move, Give)
        return bool(self.before.position().take_masks and (open_hands or self.why)) or (
            open_hands and bool(self.slip)
        )


def turns_of(played: Round) -> list[Turn]:
    return [Turn(before, move) for before, move in zip(played.history(), played.moves, strict=False)]


@dataclass(frozen=True)
class Teller:
    """Tells moves to one seat; with no viewer, to the whole room."""

    voice: Voice
    seating: Seating
    viewer: int | None
    sees_all: bool

    def _depth(self, turn: Turn) -> Depth:
        """A computer gives its reasons to all who may have the coach's help. A slip would show its cards."""
        players = self.seating.players
        if not players[turn.seat].level:
            is_own_spread = turn.seat == self.viewer and isinstance(turn.move, Spread)
            return Depth.REASON if is_own_spread and players[turn.seat].coached else Depth.NOT
        if self.sees_all:
            return Depth.SLIP
        if turn.leaves_one_card or self.seating.is_shared:
            # Any reason would tell what that card is. Between people, none may tell even a little.
            return Depth.NOT
        return Depth.REASON if self.viewer is not None and players[self.viewer].coached else Depth.NOT

    def _looked_into(self, turn: Turn, depth: Depth) -> Turn:
        """A copy with the coach's findings."""
        if not depth:
            return turn
        if level := self.seating.players[turn.seat].level:
            position = turn.before.position()
            slipped = slip(position, turn.move) if depth is Depth.SLIP else None
            return replace(turn, why=explain(position, turn.move, level), slip=slipped, explained=depth)
        # Of a person's own moves, only a spread that gained nothing gets a word.
        ranking = ranking_at(turn.before.position(open_hands=self.seating.open_hands), Level.MASTER)
        why = idle_spread(ranking, turn.move) if ranking.is_idle(turn.move) else None
        return replace(turn, why=why, explained=depth)

    def think(self, before: Round, level: Level) -> Steps:
        """The slow part of `computers_turn`."""
        if self.sees_all:
            yield from think_of_slip(before.position(), choose(before.position(), level))

    def computers_turn(self, before: Round, level: Level) -> Turn:
        """A computer's next move, ready to be told. It asks the coach, so it is a job's work."""
        # The computer is handed its own position, whatever the learner can see.
        turn = Turn(before, choose(before.position(), level))
        return self._looked_into(turn, self._depth(turn))

    def job(self, turns: Iterable[Turn]) -> Job | None:
        """Explains those of the turns that are not explained yet."""
        lacking = {turn: depth for turn in turns if (depth := self._depth(turn)) > turn.explained}

        def keep(found: Mapping[Turn, Turn]) -> None:
            for turn, depth in lacking.items():
                known = found.get(turn, turn)
                turn.why, turn.slip, turn.explained = known.why, known.slip, depth

        def work() -> dict[Turn, Turn]:
            return {turn: self._looked_into(turn, depth) for turn, depth in lacking.items()}

        def steps() -> Steps:
            for turn, depth in lacking.items():
                if depth is Depth.SLIP:
                    yield from think_of_slip(turn.before.position(), turn.move)

        return Job(tuple(lacking.items()), work, keep, 0.0, partial(keep, {}), steps) if lacking else None

    def idea(self, turn: Turn) -> str | None:
        """None for a closed hand, since which lesson applies would tell how near it is to going out."""
        if not self.sees_all and turn.seat != self.viewer:
            return None
        why = turn.slip.why if turn.slip and self.sees_all else turn.why
        return why.idea if why and self._depth(turn) else None

    def explained(self, turn: Turn) -> Text:
        """The move with its reason, once `job` has found it; until then, only what was done."""
        people, stated = self.seating.around(turn.seat, self.viewer), self.stated(turn)
        if turn.slip and self.sees_all:
            return Text.join([stated, tell_slip(self.voice, turn.slip, people)])
        if not (turn.why and self._depth(turn)):
            return stated
        if not self.seating.players[turn.seat].level:
            return Text.join([stated, tell_why(self.voice, turn.why, people)])
        return Text.join([stated, tell_own_reason(self.voice, turn.why, people, not self.sees_all)])

    def briefly(self, turn: Turn) -> Text:
        """As `explained`, but with no reason for a card that simply made no meld, or went to another."""
        if isinstance(turn.move, Give) and not turn.is_gift_to(self.viewer):
            return self.stated(turn)
        is_routine = turn.why is not None and turn.move == Pass() and turn.why.rival is None
        return self.stated(turn) if is_routine and not (turn.slip and self.sees_all) else self.explained(turn)

    def stated(self, turn: Turn) -> Text:
        is_party = self.viewer == turn.seat or turn.is_gift_to(self.viewer)
        if isinstance(turn.move, Give) and not (is_party or self.sees_all):
            return self.voice("ui.game.gives-unseen", who=self.seating.person(turn.seat))
        people, melds = self.seating.around(turn.seat, self.viewer), turn.before.seats[turn.seat].melds
        return tell_move(self.voice, turn.move, turn.before.middle, people, melds)

    def log(self, turns: Sequence[Turn]) -> tuple[Text, ...]:
        """A line for each move, but one for a whole stretch of passes, less the card that was then taken."""
        lines: list[Text] = []
        taken = {turn.before.middle for turn in turns if not isinstance(turn.move, Pass | Spread)}
        for is_pass, group in groupby(turns, key=lambda turn: turn.move == Pass()):
            stretch = list(group)
            if not is_pass or len(stretch) == 1:
                lines += map(self.stated, stretch)
                continue
            passed = dict.fromkeys(turn.before.middle for turn in stretch)
            if cards := tuple(card for card in passed if card not in taken):
                lines.append(self.voice("ui.game.passes", cards=cards))
        return tuple(lines)
