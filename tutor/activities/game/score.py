"""The score of a match, and who won, in words."""

from __future__ import annotations

from tutor.activities.game.seating import Seating
from tutor.engine.match import Match
from tutor.words import Text, Voice


def score_of(match: Match, seating: Seating, voice: Voice) -> Text:
    parts = []
    for steps in range(len(seating.players)):
        seat = match.round.after(seating.humans[0], steps)
        points = f" ({match.points[seat]:+})" if match.rules.stake else ""
        name = Text.of(seating.players[seat].name) or voice("ui.felt.you")
        parts.append(name + f" {match.wins[seat]}{points}")
    return Text.join(parts, " · ")


def result_of(winner: int | None, kind: str, seating: Seating, voice: Voice) -> Text:
    """Who won a `result` (a round) or a `match`."""
    if winner is None:
        return voice(f"ui.game.{kind}.nobody")
    return voice(
        f"ui.game.{kind}.{'they' if seating.players[winner].name else 'you'}", who=seating.person(winner)
    )
