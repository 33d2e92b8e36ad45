"""Which rule each lesson teaches, and which parts of a move it leaves to the coach."""

from collections.abc import Callable, Hashable
from random import Random
from typing import NamedTuple

from tools.audit.thumbs import opponent, own_hand
from tools.audit.thumbs.counts import Moves, melding, table_after
from tutor.coach.facts import holding_after
from tutor.engine.moves import Meld, Move
from tutor.engine.position import Position


def any_move(position: Position, ranked: Moves) -> Moves:
    return ranked


def any_meld(position: Position, ranked: Moves) -> Moves:
    """The coach settles whether to meld."""
    return melding(ranked) if isinstance(ranked[0], Meld) else []


def any_discard(position: Position, ranked: Moves) -> Moves:
    """The coach settles whether to meld, and which cards."""
    table = table_after(position, ranked[0])
    return [move for move in any_meld(position, ranked) if table_after(position, move) == table]


def nothing_more(position: Position, move: Move) -> None:
    """For a rule that only chooses a sort of move, such as a force."""


class Thumb(NamedTuple):
    rule: Callable[[Position, Moves], Moves]
    among: Callable[[Position, Moves], Moves]
    """The moves that the rule chooses from."""
    decides: Callable[[Position, Move], Hashable] = holding_after
    """The part of a move that the rule speaks of."""

    def recommended(self, position: Position, ranked: Moves) -> Moves:
        """None unless the rule rules a move out. `ranked` is every legal move, the coach's best first."""
        moves = sorted(self.among(position, ranked), key=str)
        advised = self.rule(position, moves) if len(moves) > 1 else []
        return advised if len(advised) < len(moves) else []

    def move(self, position: Position, ranked: Moves, random: Random) -> Move | None:
        """The lot settles the rule's ties, and the coach only what the rule does not speak of."""
        advised = self.recommended(position, ranked)
        if not advised:
            return None
        drawn = random.choice(list(dict.fromkeys(self.decides(position, move) for move in advised)))
        return next(move for move in ranked if move in advised and self.decides(position, move) == drawn)


THUMBS = {
    "dead-cards": Thumb(own_hand.dead_cards, any_discard),
    "counting-outs": Thumb(own_hand.counting_outs, any_discard),
    "teams-and-loners": Thumb(own_hand.teams_and_loners, any_discard),
    "ways-out": Thumb(own_hand.ways_out, any_move),
    "best-split": Thumb(own_hand.best_split, any_meld),
    "four-of-a-kind": Thumb(own_hand.four_of_a_kind, any_discard),
    "open-runs": Thumb(own_hand.keep_runs_open, any_move, nothing_more),
    "holding-back": Thumb(own_hand.holding_back, any_meld),
    "last-card": Thumb(own_hand.last_card, any_meld),
    "declining": Thumb(own_hand.declining, any_move, nothing_more),
    "safe-discards": Thumb(opponent.safe_discards, any_discard),
    "what-to-give": Thumb(opponent.what_to_give, any_move),
    "reading-passes": Thumb(opponent.reading_passes, any_discard),
    "when-to-force": Thumb(opponent.when_to_force, any_move, nothing_more),
    "playing-for-a-draw": Thumb(opponent.playing_for_a_draw, any_move),
    "endgames": Thumb(opponent.endgames, any_move),
}
