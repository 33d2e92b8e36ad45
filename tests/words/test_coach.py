"""What the coach says, in both languages and in all three persons."""

import re
from dataclasses import replace
from functools import cache
from random import Random
from statistics import mean

import pytest

from tests.coach.rounds import choices, decisions
from tools.audit.claims import played
from tools.stress.rule_sets import PAIRED
from tutor.activities.core.move_rows import rows_of
from tutor.coach.advice import assess, caution, hint
from tutor.coach.counts.count import Row
from tutor.coach.explanation import contrast, explanation
from tutor.coach.levels import Level
from tutor.coach.player import ranking_at
from tutor.coach.takeaway import OwnChoice, takeaway_of
from tutor.content.languages import LANGUAGES
from tutor.engine.notation import read_move, read_position
from tutor.words import Voice
from tutor.words.catalogue import area
from tutor.words.coach import (
    tell_answer,
    tell_assessment,
    tell_caution,
    tell_hint,
    tell_mark,
    tell_own_reason,
    tell_slip,
    tell_takeaway,
    tell_why,
)
from tutor.words.text import COMPUTER_PLAYERS, LUPE, MATEO, ROSA

LEARNER, COMPUTER, OTHER = (None, *COMPUTER_PLAYERS), (ROSA, None, MATEO, LUPE), (MATEO, ROSA, LUPE, None)
WAITING = {"hand": "5c 6c", "melds": ["1o 2o 3o", "12o 12c 12e 12b"], "middle": "4o"}


@cache
def explanations():
    """Each level's own, and master's against every other move; a few of each case."""
    rankings = [ranking for level in Level for _, _, ranking in decisions(level)]
    rankings += [ranking for seed in range(-len(PAIRED), 0, 2) for _, _, ranking in played(seed, Level.CLUB)]
    found = [explanation(ranking, ranking.best) for ranking in rankings]
    found += [contrast(ranking, ranking.best, row) for _, _, ranking in choices() for row in ranking.rows[1:]]
    by_case = {}
    for why in found:
        by_case.setdefault((why.reason.kind, why.reason.case), []).append(why)
    return {case: whys[:6] for case, whys in by_case.items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_makes_whole_sentences_for_every_mover(language):
    assert len(explanations()) > 25
    for why in (why for whys in explanations().values() for why in whys):
        voice = Voice(language, why.row.position.rules)
        texts = [tell_answer(voice, why, LEARNER), tell_why(voice, why, OTHER)]
        texts += [tell_own_reason(voice, why, COMPUTER, is_hidden) for is_hidden in (False, True)]
        for text in map(str, texts):
            assert re.fullmatch(r"“?[A-ZÁÉ¡¿].*[.!]”?", text), text
            assert not re.search(r"  | [.,;]|None|[<>|]", text), text


def test_every_case_that_occurs_has_a_sentence_and_every_count_a_question():
    keys = area("en", "coach")
    for kind, case in explanations():
        assert f"coach.why.{kind}.{case}" in keys
        assert kind == "no-choice" or f"coach.think.{kind}" in keys


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_reason_is_under_thirty_words_on_average(language):
    whys = [explanation(ranking, ranking.best) for _, _, ranking in choices()]
    texts = [str(tell_why(Voice(language, why.row.position.rules), why, LEARNER)) for why in whys]
    assert mean(len(text.split()) for text in texts) < 25
    assert max(len(re.findall(r"[.!](?: |$)", text)) for text in texts) <= 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_closed_hands_reason_does_not_depend_on_its_cards(language):
    for whys in explanations().values():
        voice = Voice(language)
        same_rival = [replace(why, reason=replace(why.reason, opponent=1)) for why in whys]
        assert len({tell_own_reason(voice, why, COMPUTER, is_hidden=True) for why in same_rival}) == 1


def test_a_computer_gives_one_reason_in_the_first_person_with_its_hand_open_or_closed():
    ranking = ranking_at(read_position(WAITING), Level.CLUB)
    why = explanation(ranking, ranking.best)
    said = [
        str(tell_own_reason(Voice(code), why, COMPUTER, hidden))
        for code in ("en", "es")
        for hidden in (False, True)
    ]
    rank = why.rival.move.discard.rank
    assert said == [
        f"“That leaves me one card from going out; melding and discarding the {rank} of copas"
        " leaves me two away.”",
        "“No other move leaves me nearer to going out.”",
        f"“Así me falta una carta para irme; si bajo y pago el {rank} de copas, me faltan dos.”",
        "“Con ninguna otra jugada quedo más cerca de irme.”",
    ]


def test_the_learners_move_is_one_of_two_rows():
    position, voice = read_position(WAITING), Voice(ascii=True)
    graded = assess(position, read_move("meld 1o 2o 3o 4o discard 5c"))
    assert str(tell_assessment(voice, graded, LEARNER)) == (
        "It is better to pass. That leaves you one card from going out; your move leaves you two away."
    )
    best, own = rows_of(voice, graded.why, LEARNER, graded.asked)
    assert (str(best.label), str(best.need), str(best.helps), best.is_best) == ("Pass", "1", "4c 7c", True)
    assert (str(own.label), str(own.need), own.is_best) == ("1o 2o 3o 4o discard 5c (yours)", "2", False)
    assert str(best.said).startswith("Pass. Need 1. Helps: 4c 7c.")


def test_every_meld_that_a_sentence_names_is_a_meld():
    position = read_position({"hand": "5c 12o 12b 1e 12e", "melds": ["7o 7c 7e 7b"], "middle": "6c"})
    ranking, voice = ranking_at(position, Level.CLUB), Voice(ascii=True)
    melds = {"5c 6c 7c", "12o 12e 12b"}
    for better in ranking.rows:
        for other in (row for row in ranking.rows if row != better):
            text = str(tell_why(voice, contrast(ranking, better, other), LEARNER))
            assert set(re.findall(r"(?<=melding )\d+[oceb](?: \d+[oceb])+", text.lower())) <= melds


@pytest.mark.parametrize("language", LANGUAGES)
def test_hints_verdicts_warnings_and_takeaways_have_words_for_any_move(language):
    random = Random(5)
    for _, _, ranking in choices()[::3]:
        position, move = ranking.position, random.choice(ranking.rows).move
        voice, graded = Voice(language, position.rules), assess(position, move)
        texts = [tell_hint(voice, hint(position), step, LEARNER) for step in (1, 2, 3)]
        texts += [tell_assessment(voice, graded, LEARNER), tell_takeaway(voice, graded, 2, LEARNER)]
        if doubt := caution(position, move, 4):
            texts += [
                tell_caution(voice, doubt, Row(position, move), LEARNER),
                tell_slip(voice, graded, COMPUTER),
            ]
        assert all(texts)
        assert len({str(text) for text in texts[:3]}) == 3


@pytest.mark.parametrize(
    ("language", "mark", "said"),
    [("en", "Even", "It makes no difference. Passing"), ("es", "Da igual", "Ya no cambia nada. ")],
)
def test_a_needless_meld_with_the_stock_empty_reads_as_a_tie_and_is_not_praised(language, mark, said):
    position = read_position(
        {
            "hand": "7b",
            "melds": ["6o 7o 10o 11o 12o", "6e 7e 10e"],
            "middle": "11e",
            "opponents": [{"melds": ["10b 11b 12b", "2o 3o 4o 5o"]}],
            "dead": "3c 6c 2c 11c 1b 1o 5c 5e 1e 1c 7c 2e 12c 2b 4b 10c 6b 5b 3e 3b 4c",
            "stock": 0,
        }
    )
    move, voice = read_move("meld 6e 7e 10e 11e discard 7b"), Voice(language)
    graded = assess(position, move)
    assert str(tell_mark(voice, graded)) == mark
    assert str(tell_assessment(voice, graded, LEARNER)).startswith(said)
    assert not takeaway_of([OwnChoice(position, move)]).is_praise
