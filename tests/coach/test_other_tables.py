"""The coach under the rules that no preset has."""

import pytest

from tools.audit.claims import check_round, played
from tools.stress.rule_sets import PAIRED
from tutor.coach import advice
from tutor.coach.advice import Mark
from tutor.coach.explanation import Explanation, explanation
from tutor.coach.levels import Level
from tutor.coach.player import choose, explain, ranking_at
from tutor.engine import Meld, Pass, Spread, read_move, read_position
from tutor.words import Voice
from tutor.words.coach import tell_answer, tell_assessment, tell_hint, tell_own_reason, tell_takeaway
from tutor.words.text import COMPUTER_PLAYERS, learner_and_computers

SEEDS = range(-len(PAIRED), 0)
COUNT = {"stock_out": "most-melded"}


def at(rules, hand, middle, melds=(), theirs=(), **more):
    fields = {"hand": hand, "middle": middle, "melds": list(melds), "opponents": [{"melds": list(theirs)}]}
    return read_position({"rules": rules, **fields, **more})


def said(position, told, language="en"):
    voice, people = Voice(language, position.rules), learner_and_computers(position.rules.players)
    return str((tell_answer if isinstance(told, Explanation) else tell_assessment)(voice, told, people))


@pytest.mark.sweep
def test_every_claim_is_true_under_every_pair_of_settings():
    tallies = [check_round((Level.CASUAL, Level.MASTER)[seed % 2], seed) for seed in SEEDS]
    assert sum(tally["choices"] for tally in tallies) > 100
    assert not any(tally["faults"] for tally in tallies)


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_explanation_states_a_rule_that_the_table_lacks(language):
    draws, forcing = {"en": ("draw", "forc"), "es": ("tablas", "oblig")}[language]
    for state, _, ranking in (one for seed in SEEDS for one in played(seed, Level.CLUB)):
        rules, voice = state.rules, Voice(language, state.rules)
        why, people = explanation(ranking, ranking.best), (*COMPUTER_PLAYERS[: rules.players - 1], None)
        text = " ".join(
            str(tell_own_reason(voice, why, people, is_hidden)) for is_hidden in (False, True)
        ).lower()
        assert not (rules.most_melded and draws in text), text
        assert rules.forcing or forcing not in text, text


def test_with_the_count_in_sight_master_melds_what_it_would_hold_back():
    cards = ("2o 3o 4c 5c 11e 11b", "4o", ["5b 6b 7b"], ["12o 12c 12e", "1c 1e 1b"])
    position = at(COUNT, *cards, stock=1)
    assert isinstance(choose(position), Meld)
    graded = advice.assess(position, Pass())
    assert graded.loss > 20
    assert graded.why.decided_by in ("need", "most-melded")


LAST_CARD = ("2o 3o 4o 5c 11e 12b", "7e", ["5b 6b 7b"], ["1o 1c 1e 1b"])


@pytest.mark.parametrize("level", Level)
def test_every_level_spreads_at_the_last_card_where_the_count_decides(level):
    position = at(COUNT | {"spreading": True}, *LAST_CARD, stock=0)
    assert choose(position, level) == read_move("spread 2o 3o 4o")
    assert "6" in said(position, explain(position, choose(position, level), level))


@pytest.mark.parametrize("language", ["en", "es"])
def test_passing_the_last_card_without_spreading_is_a_mistake(language):
    position = at(COUNT | {"spreading": True}, *LAST_CARD, stock=0)
    graded, voice = advice.assess(position, Pass()), Voice(language, position.rules)
    assert (graded.mark in advice.MISTAKES, graded.why.idea) == (True, "most-melded")
    assert advice.assess(position, read_move("spread 2o 3o 4o")).mark is Mark.BEST
    people, hint = learner_and_computers(2), advice.hint(position)
    texts = [tell_hint(voice, hint, step, people) for step in (1, 2, 3)]
    texts += [
        tell_takeaway(voice, graded, 1, people),
        tell_takeaway(voice, advice.assess(position, hint.move), 1, people),
    ]
    assert len({str(text) for text in texts}) == 5


@pytest.mark.parametrize(("rules", "words"), [({}, "but gains nothing"), (COUNT, "gains nothing yet")])
def test_a_spread_that_gains_nothing_is_never_chosen_and_is_said_to(rules, words):
    position = at(rules | {"spreading": True}, *LAST_CARD, stock=9)
    spread = read_move("spread 2o 3o 4o")
    assert (choose(position), advice.hint(position).why.rival) == (Pass(), None)
    graded = advice.assess(position, spread)
    assert (graded.mark, graded.loss, advice.caution(position, spread, 4)) == (Mark.GOOD, 0, None)
    assert words in said(position, graded)


def test_a_spread_is_marked_for_the_meld_that_it_rules_out_without_naming_that_meld():
    position = at({"spreading": True, "deal": 8}, "4o 6b 7b 11c 11e", "5b", ["1o 2o 3o"], stock=10)
    graded = advice.assess(position, read_move("spread 1o 2o 3o 4o"))
    assert graded.mark in advice.MARKED
    assert said(position, graded).startswith("Spreading brings going out no nearer, and it ties up the 4")
    assert "tender" in said(position, graded, "es").lower()


def test_the_full_list_holds_every_spread_once_and_stays_in_order():
    position = at({"spreading": True}, "4o 5o 6b 7b 11c 11e", "5b", ["1o 2o 3o"])
    ranking = ranking_at(position, Level.MASTER)
    moves = ranking.with_idle_spreads()
    assert sorted(str(one.move) for one in moves) == sorted(map(str, position.legal_moves()))
    places = [ranking.rows.index(ranking.row_of(one.move)) for one in moves]
    assert places == sorted(places)
    assert not isinstance(moves[0].move, Spread)


def test_a_spread_that_makes_the_middle_card_compulsory_rules_out_the_pass():
    position = at({"spreading": True, "must_take": True}, "1o 2o 3o 4o 11b 11c 11e 6c 7c", "11o", [])
    ranking = ranking_at(position, Level.CLUB)
    assert ranking.best.move == Pass()
    assert isinstance(ranking.row_of(read_move("spread 11c 11e 11b")).move, Meld)
    assert all(ranking.row_of(spread) for spread in position.spreads())


def test_a_held_card_that_would_win_is_never_called_unwanted():
    keys = {"hand": "5c 5e 1o 2o 3o 11b 11c 11e 7b", "middle": "5b", "stock": 15}
    position = read_position({**keys, "rules": {"forcing": True}, "opponents": [{"holds": "4o"}]})
    ranking = ranking_at(position, Level.CLUB)
    why = explanation(ranking, ranking.best)
    assert why.decided_by == "holding-back"
    assert "4o" not in map(str, why.reason.facts.get("cards", ()))
