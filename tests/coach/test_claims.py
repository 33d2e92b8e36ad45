"""The independent checker recomputes what the coach counts and says, and notices when it is wrong."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.coach.rounds import choices, decisions
from tools.audit import checker
from tools.audit.checker import counts, reasons
from tools.audit.claims import check_explanation, check_ranking
from tutor.coach.advice import considered
from tutor.coach.counts.melded import MOST_MELDED
from tutor.coach.counts.order import COUNTS
from tutor.coach.explanation import contrast, explanation
from tutor.coach.levels import Level
from tutor.coach.player import ranking_at
from tutor.engine.cards import Card


@pytest.mark.parametrize("level", Level)
@pytest.mark.sweep
def test_every_count_and_what_decided_are_recomputed(level):
    for state, open_hands, ranking in decisions(level):
        check_explanation(state, open_hands, ranking, level, explanation(ranking, ranking.best))
    for state, open_hands, ranking in choices(level)[::3]:
        check_ranking(state, open_hands, ranking, level)


def test_why_not_is_true_of_any_move():
    random, decided = Random(1), set()
    for state, open_hands, _ in choices():
        ranking = considered(state.position(open_hands=open_hands))
        why = contrast(ranking, ranking.best, random.choice(ranking.rows[1:]))
        decided.add(why.decided_by)
        if why.decided_by not in ("tie", "look-ahead"):
            check_explanation(state, open_hands, ranking, Level.MASTER, why)
    assert decided >= {"danger", "need", "race", "helps", "holding-back", "tie"}


def test_every_count_has_its_check():
    assert {count.id for count in (*COUNTS, MOST_MELDED)} == set(counts.COSTS) == set(reasons.EXPECTED)


def falsehoods(why):
    """The explanation with its moves swapped, with another count, and with each number or card changed."""
    reason = why.reason
    yield replace(why, row=why.rival, rival=why.row)
    yield replace(why, reason=replace(reason, kind="need" if reason.kind == "helps" else "helps"))
    for name, fact in reason.facts.items():
        if type(fact) in (int, Card):
            other = fact + 1 if type(fact) is int else Card((fact + 1) % 40)
            yield replace(why, reason=replace(reason, facts={**reason.facts, name: other}))


def test_the_checker_catches_a_false_claim():
    planted = 0
    for state, open_hands, ranking in choices()[::4]:
        why = explanation(ranking, ranking.best)
        for false in falsehoods(why) if why.decided_by not in (None, "tie") else ():
            planted += 1
            with pytest.raises(AssertionError):
                check_explanation(state, open_hands, ranking, Level.MASTER, false)
    assert planted > 100


def test_the_checker_imports_nothing_from_the_coach():
    sources = [path.read_text("utf-8") for path in Path(checker.__file__).parent.glob("*.py")]
    assert len(sources) > 1
    assert not any("tutor.coach" in source for source in sources)


def test_the_hidden_cards_change_nothing():
    for state, _, _ in choices()[::8]:
        other = state.after(state.turn)
        seat, known = state.seats[other], state.position().opponents[0].holds
        hidden = [card for card in seat.hand if card not in known]
        cards = Random(0).sample([*hidden, *state.stock], len(hidden) + len(state.stock))
        seats = list(state.seats)
        seats[other] = replace(seat, hand=tuple(sorted((*known, *cards[: len(hidden)]))))
        redealt = replace(state, seats=tuple(seats), stock=tuple(cards[len(hidden) :]))
        first, second = (ranking_at.__wrapped__(one.position(), Level.MASTER) for one in (state, redealt))
        assert explanation(first, first.best) == explanation(second, second.best)
