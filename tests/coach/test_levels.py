"""The four levels: club stays as it is, and the weak ones err as people do and say so."""

from hashlib import sha256
from random import Random

import pytest

from tests.coach.rounds import choices, decisions
from tools.audit.checker.open_claims import check_reason
from tools.audit.checker.play import Play
from tutor.coach.levels import Level
from tutor.coach.player import choose, decide, explain, ranking_at
from tutor.coach.reasons import open as why
from tutor.coach.reasons import weak
from tutor.engine.card_parser import read_cards
from tutor.engine.moves import Meld, Pass, forced_on
from tutor.engine.notation import read_position
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS

WEAK = [Level.BEGINNER, Level.CASUAL]


def test_club_is_frozen_as_the_baseline_of_the_benchmarks():
    moves = []
    for seed in range(30):
        rules = list(PRESETS.values())[seed % 3].changed(players=3 if seed % 5 == 0 else 2)
        state = Round.start(Setup.deal(rules, Random(seed)))
        while state.outcome is None:
            state = state.play(choose(state.position(), Level.CLUB))
        moves += map(str, state.moves)
    assert (len(moves), sha256("\n".join(moves).encode()).hexdigest()[:16]) == (1062, "cfc06ea63592c90d")


@pytest.mark.parametrize("level", Level)
def test_a_level_repeats_itself_and_explains_a_saved_move_as_it_did_in_play(level):
    sample = choices(level)[:60]
    assert {len(state.seats) for state, _, _ in sample} == {2, 3}
    for state, open_hands, decision in sample:
        position = state.position(open_hands=open_hands)
        ranking_at.cache_clear()
        move = choose(position, level, 7)
        ranking_at.cache_clear()
        assert decide(position, level, 7).move == move
        assert explain(position, decision.move, level) == decision.explanation


@pytest.mark.parametrize("level", WEAK)
def test_weak_levels_meld_what_they_see_and_never_force(level):
    for state, _, decision in decisions(level):
        assert not forced_on(decision.move)
        if state.position().goes_out() and not isinstance(decision.move, Meld):
            assert isinstance(decision.explanation.reasons[0], weak.OverlooksBorrow)


@pytest.mark.parametrize("level", WEAK)
def test_a_borrow_is_sometimes_overlooked_and_then_admitted(level):
    reasons = set()
    for spare in (
        "1e 1b",
        "1e 2b",
        "2e 1b",
        "3e 1b",
        "2e 2b",
        "3e 3b",
        "4e 1b",
        "4e 4b",
        "1o 1b",
        "2o 2b",
        "3o 1b",
    ):
        position = read_position({"hand": f"5c 12o 12b {spare}", "melds": ["7o 7c 7e 7b"], "middle": "6c"})
        decision = decide(position, level)
        reasons.add(decision.explanation.reasons[0] if decision.move == Pass() else None)
    assert reasons == {None, weak.OverlooksBorrow(read_cards("7c"))}


def test_casual_waits_for_a_dead_card_and_club_does_not():
    position = read_position(
        {"hand": "1o 1c 5e 6e 10b 12b", "melds": ["3o 3c 3b"], "middle": "1b", "dead": "4e 7e", "stock": 12}
    )
    casual, club = decide(position, Level.CASUAL), decide(position, Level.CLUB)
    assert club.move.discard in read_cards("5e 6e")
    assert casual.move.discard in read_cards("10b 12b")
    (reason,) = casual.explanation.reasons
    assert (type(reason), reason.gone) == (weak.Forgets, read_cards("4e 7e"))


@pytest.mark.parametrize("level", WEAK)
def test_any_legal_move_can_be_explained_at_a_weak_level(level):
    random = Random(3)
    for state, _, decision in choices(level)[:40]:
        move = random.choice(decision.ranked).move
        told = explain(state.position(), move, level)
        assert told.move == move
        if isinstance(told.reasons[0], why.NoPartner | why.Lacks | why.CannotBorrow | weak.OverlooksForce):
            check_reason(Play(state, move), told.reasons[0])
