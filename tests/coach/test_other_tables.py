"""The coach under the rules that no preset has."""

import pytest

from tools.audit.claims import check_round, played
from tools.stress.rule_sets import PAIRED
from tutor.coach import advice
from tutor.coach.advice import Mark
from tutor.coach.closed_hands import watch
from tutor.coach.levels import Level
from tutor.coach.player import choose, decide, explain
from tutor.coach.spreads import with_spreads
from tutor.engine import Meld, Pass, Spread, read_move, read_position
from tutor.words import Voice
from tutor.words.coach import tell, tell_comparison, tell_hint, tell_praise, tell_takeaway
from tutor.words.text import COMPUTER_PLAYERS, learner_and_computers

SEEDS = range(-len(PAIRED), 0)
COUNT = {"stock_out": "most-melded"}


def at(rules, hand, middle, melds=(), theirs=(), **more):
    fields = {"hand": hand, "middle": middle, "melds": list(melds), "opponents": [{"melds": list(theirs)}]}
    return read_position({"rules": rules, **fields, **more})


def said(position, told, language="en"):
    voice, people = Voice(language, position.rules), learner_and_computers(position.rules.players)
    return str((tell if hasattr(told, "reasons") else tell_comparison)(voice, told, people))


def test_every_claim_is_true_under_every_pair_of_settings():
    tallies = [check_round((Level.CASUAL, Level.MASTER)[seed % 2], seed) for seed in SEEDS]
    assert sum(tally["all", "choices"] for tally in tallies) > 100
    assert not any(tally["all", "false"] for tally in tallies)


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_explanation_states_a_rule_that_the_table_lacks(language):
    draws, forcing = {"en": ("draw", "forc"), "es": ("tablas", "oblig")}[language]
    for state, _, decision in (one for seed in SEEDS for one in played(seed, Level.CLUB)):
        rules, voice = state.rules, Voice(language, state.rules)
        viewer = state.position(state.after(state.turn))
        watched = watch(viewer, rules.players - 1, decision.move, state.middle, state.source)
        people = (*COMPUTER_PLAYERS[: rules.players - 1], None)
        text = " ".join(str(tell(voice, one, people)) for one in (decision.explanation, watched)).lower()
        assert not (rules.most_melded and draws in text), text
        assert rules.forcing or forcing not in text, text


def test_with_the_count_in_sight_master_melds_what_it_would_hold_back():
    cards = ("2o 3o 4c 5c 11e 11b", "4o", ["5b 6b 7b"], ["12o 12c 12e", "1c 1e 1b"])
    position = at(COUNT, *cards, stock=1)
    decision = decide(position)
    assert isinstance(decision.move, Meld)
    assert decision.ranked[0].chances.points > decision.ranked[-1].chances.points + 20
    assert decision.ranked[-1].move == Pass()
    text = said(position, advice.why_not(position, Pass()))
    assert "the most melded cards win: that makes 6, against 6. After your move it is 3." in text


LAST_CARD = ("2o 3o 4o 5c 11e 12b", "7e", ["5b 6b 7b"], ["1o 1c 1e 1b"])


@pytest.mark.parametrize("level", Level)
def test_every_level_spreads_at_the_last_card_where_the_count_decides(level):
    position = at(COUNT | {"spreading": True}, *LAST_CARD, stock=0)
    assert choose(position, level) == read_move("spread 2o 3o 4o")
    assert "6" in said(position, decide(position, level).explanation)


@pytest.mark.parametrize("language", ["en", "es"])
def test_passing_the_last_card_without_spreading_is_a_mistake(language):
    position = at(COUNT | {"spreading": True}, *LAST_CARD, stock=0)
    graded, voice = advice.assess(position, Pass()), Voice(language, position.rules)
    assert (graded.mark in advice.MISTAKES, graded.comparison.idea) == (True, "most-melded")
    assert advice.assess(position, read_move("spread 2o 3o 4o")).mark is Mark.BEST
    people, hint = learner_and_computers(2), advice.hint(position)
    texts = [tell_hint(voice, hint, step, people) for step in (1, 2, 3)]
    texts += [
        tell_takeaway(voice, graded.comparison, 1, people),
        tell_praise(voice, hint.explanation, people),
    ]
    assert len({str(text) for text in texts}) == 5


@pytest.mark.parametrize(("rules", "words"), [({}, "but gains nothing"), (COUNT, "gains nothing yet")])
def test_a_spread_that_gains_nothing_is_never_chosen_and_is_said_to(rules, words):
    position = at(rules | {"spreading": True}, *LAST_CARD, stock=9)
    spread = read_move("spread 2o 3o 4o")
    assert (choose(position), decide(position).explanation.had_choice) == (Pass(), False)
    graded = advice.assess(position, spread)
    assert (graded.mark, graded.loss, advice.caution(position, spread, 4)) == (Mark.GOOD, 0, None)
    assert words in said(position, graded.comparison)
    assert words in said(position, explain(position, spread))


def test_a_spread_is_marked_for_the_meld_that_it_rules_out_without_naming_that_meld():
    position = at({"spreading": True, "deal": 8}, "4o 6b 7b 11c 11e", "5b", ["1o 2o 3o"], stock=10)
    graded = advice.assess(position, read_move("spread 1o 2o 3o 4o"))
    assert graded.mark in advice.MARKED
    assert said(position, graded.comparison).startswith(
        "Spreading brings going out no nearer, and it ties up the 4"
    )
    assert "tender" in said(position, graded.comparison, "es").lower()


def test_the_full_list_holds_every_spread_once_and_stays_in_order():
    position = at({"spreading": True}, "4o 5o 6b 7b 11c 11e", "5b", ["1o 2o 3o"])
    moves = with_spreads(position, decide(position).ranked)
    assert sorted(str(one.move) for one in moves) == sorted(map(str, position.legal_moves()))
    assert [one.score for one in moves] == sorted((one.score for one in moves), reverse=True)
    assert not isinstance(moves[0].move, Spread)


def test_a_card_that_must_be_taken_is_told_as_one_that_cannot_be_refused():
    position = at({"must_take": True}, "6b 7b 11c 11e 12o 2c", "4o", ["1o 2o 3o"])
    assert said(position, decide(position).explanation).startswith("You must meld the 4 of oros")
