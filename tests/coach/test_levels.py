"""The four levels: `club` plays the whole list of counts, and the weak ones leave some out."""

import pytest

from tests.coach.rounds import choices, decisions
from tutor.coach.counts.melded import melded
from tutor.coach.explanation import explanation
from tutor.coach.levels import Level
from tutor.coach.player import choose, explain, ranking_at
from tutor.engine.card_parser import read_cards
from tutor.engine.moves import Meld, Pass
from tutor.engine.notation import read_position


@pytest.mark.parametrize("level", Level)
def test_a_level_repeats_itself_and_explains_a_saved_move_as_it_did_in_play(level):
    sample = choices(level)[:60]
    assert {len(state.seats) for state, _, _ in sample} == {2, 3}
    for _, _, ranking in sample:
        position = ranking.position
        ranking_at.cache_clear()
        move = choose(position, level, 7)
        ranking_at.cache_clear()
        assert choose(position, level, 7) == move
        saved, played = explain(position, ranking.best.move, level), explanation(ranking, ranking.best)
        assert (saved.row, saved.reason.kind) == (played.row, played.reason.kind)


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.CASUAL])
def test_a_weak_level_never_forces_and_never_misses_a_win(level):
    for _, _, ranking in decisions(level):
        assert not ranking.best.forces
        assert ranking.position.judge(ranking.best.move).wins == ranking.position.goes_out()


def test_a_beginner_melds_all_that_it_can():
    for _, _, ranking in choices(Level.BEGINNER):
        assert melded(ranking.best) == max(map(melded, ranking.rows))


@pytest.mark.parametrize("level", Level)
def test_no_level_gives_away_a_card_of_a_meld(level):
    position = read_position({"hand": "12o 1c 4c 1e 2e 12e 1b 6b 7b", "source": "cambio"})
    assert choose(position, level).card.rank != 1


def test_each_level_makes_a_count_that_the_one_below_leaves_out():
    waiting = read_position({"hand": "5c 6c", "melds": ["1o 2o 3o", "12o 12c 12e 12b"], "middle": "4o"})
    assert isinstance(choose(waiting, Level.BEGINNER), Meld)
    assert choose(waiting, Level.CASUAL) == Pass()
    theirs = [{"melds": ["1b 2b 3b", "12o 12c 12e", "5e 6e 7e"]}]
    risky = read_position(
        {"hand": "1o 2o 4b 7c 10c 11c", "melds": ["6o 6c 6b"], "middle": "3o", "opponents": theirs}
    )
    assert (choose(risky, Level.CASUAL).discard,) == read_cards("4b")
    assert (getattr(choose(risky, Level.CLUB), "discard", None),) != read_cards("4b")


@pytest.mark.parametrize("level", Level)
def test_a_move_that_the_level_would_not_make_gets_no_reason(level):
    position = read_position({"hand": "5c 6c", "melds": ["1o 2o 3o", "12o 12c 12e 12b"], "middle": "7c"})
    assert explain(position, Pass(), level) is None
