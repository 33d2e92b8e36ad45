"""The rarer rules in the questions, the settings, the sheet and the reference."""

from itertools import product

import pytest

from tests.support import opened, perform, said
from tutor.activities.core.actions import Back, Cycle, EditText, Save
from tutor.activities.menus.house_rules import AnswerRule, AskHouseRules
from tutor.activities.menus.reference import articles
from tutor.activities.menus.rule_questions import MORE, Interview
from tutor.engine.rules import PRESETS, Rules
from tutor.learner.family_lines import LONGEST_LINE, MOST_LINES, tidy_line
from tutor.words import Text, Voice
from tutor.words.rule_sheet import rule_sheet
from tutor.words.wrap import cells

RAREST = Rules(
    deal=7,
    players=4,
    stake=5,
    spreading=True,
    must_take=True,
    stock_out="most-melded",
    add_after_draw=True,
    winner_deals=True,
)


def asked(session, *values):
    navigator = opened(session, "settings")
    perform(navigator, [AskHouseRules(), *map(AnswerRule, values)])
    return navigator


def labels(navigator):
    return [str(item.label) for item in navigator.view().items]


def choose(navigator, *chosen):
    for label in chosen:
        navigator.do(navigator.view().items[labels(navigator).index(label)].action)


def test_the_rare_rules_are_asked_on_request_and_a_draw_is_one_question(session):
    navigator = asked(session, "spanish", 4, 7, True, False, 5, 5)
    assert labels(navigator)[:3] == [
        "The next is worth double",
        "They put in as much again",
        "They just deal again",
    ]
    choose(navigator, "They put in as much again")
    assert str(navigator.view().status) == "Question 8 of 8"
    choose(navigator, "Maybe, ask me")
    assert str(navigator.view().status) == "Extra question 1 of 4"
    choose(navigator, "Yes, on their turn", "Yes, they must", "Whoever laid down most", "The winner")
    navigator.do(Save())
    assert session.settings.house_rules == RAREST


def test_taking_back_the_request_drops_the_rare_answers(session):
    navigator = asked(session, "spanish", 2, 9, True, False, 5, 0, True, True)
    perform(navigator, [Back(), Back(), AnswerRule(False), Save()])
    assert session.settings.saved_rules == {"My table": Rules()}


def test_four_players_are_not_offered_ten_cards_and_are_told_why(session):
    navigator = asked(session, "spanish", 4, 10)
    assert labels(navigator) == ["7 cards", "8 cards", "9 cards", "I'm not sure"]
    assert "only four cards to turn up, and ten none" in said(navigator.view())
    choose(navigator, "I'm not sure")
    assert navigator.view().voice.rules.deal == 7


def test_every_way_through_the_questions_ends_in_possible_rules():
    def endings(interview):
        if not (question := interview.question):
            return {interview.rules}
        is_free = question in ("deck", "cambio", "forcing", "rounds", "must_take", "winner_deals", MORE)
        choices = interview.choices[-1:] if is_free else interview.choices
        return {rules for answer in choices for rules in endings(interview.then(answer))}

    assert len(endings(Interview())) == 11 * (1 + 3 * 3) * 4


def test_a_setting_that_gives_way_is_told_and_saved(open_session):
    table = PRESETS["american"].changed(stake=1, double_after_draw=True)
    session = open_session(house_rules=table, saved_rules={"Ours": table}, saved_name="Ours")
    navigator = opened(session, "settings")
    navigator.do(Cycle("players", -1))
    assert str(navigator.view().status) == "Also changed: 9 cards, 10 to win"
    navigator.do(Cycle("deal"))
    assert not navigator.view().status
    navigator.do(Cycle("add_after_draw"))
    assert str(navigator.view().status) == "Also changed: no doubling"
    wanted = table.changed(players=4, deal=7, double_after_draw=False, add_after_draw=True)
    assert open_session().settings.saved_rules == {"Ours": wanted}


def told(rules, language):
    """The sheet and the reference, less what they say of other tables."""
    voice = Voice(language, rules)
    sheet = "\n".join(rule_sheet(voice, Text()))
    sheet = sheet.partition(voice.plain("house.sheet.heading.others").upper())[0]
    others = voice("reference.game.others.title")
    reference = " ".join(str(one.text) for one in articles(voice) if one.title != others)
    return " ".join(sheet.split()), reference


@pytest.mark.parametrize(
    ("language", "setting", "usual", "rare"),
    [
        ("en", {"spreading": True}, "go down only with|only in a move in which", ": a spread."),
        ("es", {"spreading": True}, "solo se baja junto|solo en una jugada", "eso es tender"),
        ("en", {"must_take": True}, "or pass. It|you pass it.|you may pass a card", "if it fits none"),
        ("es", {"must_take": True}, "o pasa. Nunca|o la dejas pasar.|puedes dejar pasar una", "si no embona"),
        (
            "en",
            {"stock_out": "most-melded"},
            "out, it is a draw|none, the round is|ran out. In",
            "melded most",
        ),
        ("es", {"stock_out": "most-melded"}, "mazo, son tablas|no hay, la ronda queda", "haya bajado más"),
        ("en", {"winner_deals": True}, "moves on each round|one seat on each round", "deals the next"),
        ("es", {"winner_deals": True}, "cada ronda reparte|reparten por", "reparte quien ganó"),
        ("en", {"stake": 1, "add_after_draw": True}, "draw changes no stake", "draw adds one stake"),
        ("es", {"stake": 1, "add_after_draw": True}, "tablas no cambian", "se suma una apuesta"),
    ],
)
def test_a_rule_is_stated_only_at_the_tables_that_have_it(language, setting, usual, rare):
    without, having = told(Rules(), language), told(Rules(**setting), language)
    assert [rare in text for text in (*without, *having)] == [False, False, True, True]
    for words in usual.split("|"):
        assert (words in " ".join(without), words in " ".join(having)) == (True, False), words


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_fullest_sheets_are_one_page(language):
    notes = [(), ["m" * LONGEST_LINE] * MOST_LINES, [tidy_line("漢" * LONGEST_LINE)] * MOST_LINES]
    for forcing, must_take, family in product((True, False), (True, False), notes):
        rules = RAREST.changed(forcing=forcing, must_take=must_take, deck="french", rounds=99, stake=1000)
        lines = rule_sheet(Voice(language, rules), Text.of("漢" * 20), family)
        assert len(lines) <= 60
        assert max(map(cells, lines)) <= 78


def test_what_no_preset_has_is_compared_once():
    sheet = " ".join(" ".join(rule_sheet(Voice("en", Rules(spreading=True)), Text())).split())
    assert "(mexican): no other difference." in sheet
    assert sheet.endswith("In all of them: no spreading.")


@pytest.mark.parametrize(
    ("language", "typed", "title"),
    [
        ("en", "spreading", "Spreading"),
        ("en", "tender", "Spread"),
        ("en", "must take", "Must take"),
        ("en", "mandatory", "Must take"),
        ("en", "most melded", "Most melded wins"),
        ("en", "winner deals", "The winner deals"),
        ("en", "ante", "Stakes after a draw"),
        ("en", "four players", "Four players"),
        ("en", "navajo tens", "Variants not played here"),
        ("en", "clockwise", "Variants not played here"),
        ("es", "tender", "Tender"),
        ("es", "spread", "Tender, tenderse"),
        ("es", "a fuerza", "Tomar a fuerza"),
        ("es", "obligatorio", "Tomar a fuerza"),
        ("es", "conteo", "Gana quien bajó más"),
        ("es", "pozo", "La apuesta si hay tablas"),
        ("es", "cuatro jugadores", "Cuatro jugadores"),
        ("es", "paco", "Variantes que aquí no hay"),
    ],
)
def test_the_search_finds_each_rule(open_session, language, typed, title):
    navigator = opened(open_session(language), "rules")
    navigator.do(EditText(typed))
    assert labels(navigator)[0] == title
