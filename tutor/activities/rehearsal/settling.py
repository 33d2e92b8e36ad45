"""The two questions after a round: what is paid, and who deals next."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.activities.rehearsal.account import ME, Witness
from tutor.engine.match import Match
from tutor.words import Text, Voice


@dataclass(frozen=True)
class TableQuestion:
    kind: str
    skill: str
    words: Text
    options: dict[int, Text]
    right: int
    why: Text


def amount(voice: Voice, count: int) -> Text:
    """The voice has the table's own rules. Where they have no stake, the night is played for beans."""
    return voice("rehearsal.chips" if voice.rules.stake else "rehearsal.beans", count=count)


def stake_question(voice: Voice, match: Match) -> TableQuestion:
    assert match.round.outcome is not None
    winner, base, rivals = match.round.outcome.winner, match.rules.stake, match.rules.players - 1
    result = "draw" if winner is None else "won" if winner == ME else "lost"
    right = {"draw": 0, "won": match.stake * rivals, "lost": match.stake}[result]
    # Nothing comes last, so that at a stake of one each amount is chosen by its own figure.
    amounts = sorted({base * times for times in range(1, max(4, 2 * rivals) + 1)} | {right or base})
    options = {count: amount(voice, count) for count in amounts} | {0: voice("rehearsal.nothing")}
    facts = {"each": amount(voice, match.stake), "all": options[right], "raised": match.stake != base}
    words, why = voice("rehearsal.stake.ask", won=winner == ME), voice(f"rehearsal.stake.{result}", **facts)
    return TableQuestion("stake", "matches", words, options, right, why)


def dealer_question(voice: Voice, match: Match, is_last: bool) -> TableQuestion:
    played, witness = match.round, Witness(voice)
    assert played.outcome is not None
    winner = played.outcome.winner if match.rules.winner_deals else None
    right = played.setup.turn if winner is None else winner
    options = {seat: witness.seen("name", seat) for seat in range(match.rules.players)}
    before = witness.seen("dealt", played.after(played.setup.turn, -1))
    why = Text.join([before, voice("rehearsal.rule.dealer"), witness.seen("deals", right)])
    return TableQuestion("dealer", "real-table", voice("rehearsal.dealer", last=is_last), options, right, why)
