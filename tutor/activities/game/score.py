"""The score of a match, who won, and what to take away, in words."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.activities.core.views import NOTHING
from tutor.activities.game.narration import Teller, Turn
from tutor.activities.game.seating import Seating
from tutor.coach.takeaway import Takeaway
from tutor.engine.match import Match
from tutor.engine.moves import Give
from tutor.engine.round import Outcome, Round
from tutor.words import Text, Voice
from tutor.words.coach import tell_takeaway


def _named_seats(played: Round, seating: Seating, voice: Voice) -> dict[int, str]:
    """In order of play, from the first person."""
    seats = (played.after(next(iter(seating.humans), 0), steps) for steps in range(len(seating.players)))
    return {seat: seating.players[seat].name or voice.plain("ui.felt.you") for seat in seats}


def score_of(match: Match, seating: Seating, voice: Voice) -> Text:
    parts = []
    for seat, name in _named_seats(match.round, seating, voice).items():
        points = f" ({match.points[seat]:+})" if match.rules.stake else ""
        parts.append(f"{name} {match.wins[seat]}{points}")
    return Text.join(parts, " · ")


def tallies_of(match: Match, seating: Seating, voice: Voice) -> tuple[tuple[str, str], ...]:
    """Each name with its figures, for a front end that must shorten the score."""
    return tuple(
        (name, f"{match.wins[seat]}" + (f"({match.points[seat]:+})" if match.rules.stake else ""))
        for seat, name in _named_seats(match.round, seating, voice).items()
    )


def round_result(played: Round, seating: Seating, voice: Voice) -> Text:
    if played.outcome is None:
        return voice("review.unfinished")
    winner = played.outcome.winner
    return result_of(winner, "result" if played.went_out or winner is None else "counted", seating, voice)


def stock_out_words(played: Round, seating: Seating, voice: Voice) -> Text:
    """Why a round ended with nobody going out."""
    if not played.rules.most_melded:
        return voice("ui.game.stock-out")
    counts = [
        f"{name} {sum(map(len, played.seats[seat].melds))}"
        for seat, name in _named_seats(played, seating, voice).items()
    ]
    is_tied = played.outcome == Outcome(None)
    return voice("ui.game.count", counts=Text.join(counts, ", "), tied=is_tied)


def next_round_words(match: Match, seating: Seating, voice: Voice) -> Text:
    """What a growing stake, or the winner's deal, makes of the round that follows."""
    rules, outcome = match.rules, match.round.outcome
    if outcome is None or match.is_over:
        return NOTHING
    if outcome.winner is not None:
        return result_of(outcome.winner, "deals", seating, voice) if rules.winner_deals else NOTHING
    if not rules.add_after_draw:
        return NOTHING
    return Text.join(
        [
            voice("ui.game.one-more") if len(match.rounds) >= rules.rounds else "",
            voice("ui.game.stake-grows", points=match.stake + rules.stake) if rules.stake else "",
        ]
    )


def result_of(winner: int | None, kind: str, seating: Seating, voice: Voice) -> Text:
    """Who won, or who deals: `kind` is an entry of `ui.game`."""
    if winner is None:
        return voice(f"ui.game.{kind}.nobody")
    return voice(
        f"ui.game.{kind}.{'they' if seating.players[winner].name else 'you'}", who=seating.person(winner)
    )


def takeaway_words(teller: Teller, takeaway: Takeaway, turns: Sequence[Turn], seat: int) -> Text:
    voice = teller.voice
    if takeaway.graded:
        return tell_takeaway(voice, takeaway.graded, takeaway.number, teller.seating.around(seat, seat))
    if takeaway.turning is None:
        return voice("coach.takeaway.clean") if takeaway.is_clean else NOTHING
    turn = turns[takeaway.turning]
    card = turn.move.card if isinstance(turn.move, Give) else turn.before.middle
    turned = voice("coach.takeaway.turned", card=card, last=turn is turns[-1], move=teller.stated(turn))
    return Text.join([voice("coach.takeaway.clean"), turned])
