"""The score of a match, who won, and what to take away, in words."""

from __future__ import annotations

from tutor.activities.core.views import NOTHING
from tutor.activities.game.seating import Seating
from tutor.coach.takeaway import Takeaway
from tutor.engine.match import Match
from tutor.words import Text, Voice
from tutor.words.coach import tell_praise, tell_takeaway
from tutor.words.text import People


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


def takeaway_words(voice: Voice, takeaway: Takeaway, people: People) -> Text:
    if takeaway.graded is None:
        return voice("coach.takeaway.nothing") if takeaway.is_clean else NOTHING
    comparison = takeaway.graded.comparison
    if takeaway.is_praise:
        return tell_praise(voice, comparison.better, people)
    return tell_takeaway(voice, comparison, takeaway.number, people)
