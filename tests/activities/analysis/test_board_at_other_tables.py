from random import Random

import pytest

from tests.activities.analysis.test_board import run, set_up
from tests.support import card, perform, said
from tools.stress.rule_sets import PAIRED
from tutor.activities.analysis import position_file
from tutor.activities.analysis.board import AnalysisBoard, dealt_out
from tutor.activities.analysis.report import Analysis
from tutor.activities.analysis.sketch import HAND, MELDS, MIDDLE, Place
from tutor.activities.core.actions import (
    AskRuling,
    Cycle,
    EditPosition,
    EditText,
    GoHome,
    OpenMenu,
    PassCard,
    Pick,
    ShowDetails,
    SpreadCards,
    Write,
)
from tutor.activities.menus.home import Home
from tutor.activities.navigator import Navigator
from tutor.engine.moves import Spread
from tutor.engine.notation import read_position, write_position
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS
from tutor.learner.settings import Settings
from tutor.selfplay.arena import play_round
from tutor.selfplay.players import greedy_player
from tutor.words import Voice

CARDS = {"hand": "1c 1e 1b 3c 12b 2o", "melds": ["5b 6b 7b"], "middle": "6o"}


def position(rules, **more):
    return read_position({"rules": rules, **CARDS, **more})


def board(session, rules, *actions, **more):
    navigator = Navigator(AnalysisBoard(session, position(rules, **more)))
    perform(navigator, actions)
    return navigator


def test_a_fourth_seat_is_set_up_and_kept(open_session):
    texts = {HAND: "4o 5o 1c 1e", MELDS: "5b 6b 7b", MIDDLE: "6o", Place("melds", 3): "6c 7c 10c"}
    set_up(open_session(), texts, ("players", -1), ("deal", 1), ("forcing", 1), ("came", 1))
    navigator = Navigator(AnalysisBoard(open_session()))
    known = navigator.activity.sketch.position()
    assert (known.rules.deal, known.by, known.stock, len(known.opponents[2].melds)) == (7, 3, 11, 1)
    navigator.do(EditPosition())
    assert "Lupe turned it" in said(navigator.view())


def test_the_editor_says_when_the_deal_gives_way(open_session):
    navigator = set_up(open_session(house_rules=PRESETS["american"]), {})
    perform(navigator, [EditPosition(), Cycle("players", -1)])
    assert str(navigator.view().status) == "Also changed: 9 cards, 10 to win"


def test_spreads_are_listed_only_where_they_are_played(session):
    assert "spread" not in said(board(session, "mexican").view())
    navigator = board(session, {"spreading": True})
    assert "You may spread first:" in said(navigator.view())
    navigator.do(ShowDetails())
    navigator.settle()
    (spread,) = (item.action for item in navigator.view().items if isinstance(item.action.move, Spread))
    navigator.do(spread)
    navigator.settle()
    assert "spread" in str(navigator.view().items[-1].detail[0]).lower()


@pytest.mark.parametrize(
    ("rules", "typed", "words"),
    [
        ({"spreading": True}, "spread 1c 1e 1b", "You may spread those cards"),
        ({"spreading": True}, "tiendo 1c 1e 1b 5b 6b 7b", "You may spread those cards"),
        ({"spreading": True}, "spread 1c 1e", "at least three"),
        ({"spreading": True}, "spread", "Write, for example"),
        ("mexican", "spread 1c 1e 1b", "Some tables allow spreading"),
    ],
)
def test_a_typed_spread_gets_its_ruling(session, rules, typed, words):
    assert words in said(board(session, rules, AskRuling(), Write(), EditText(typed)).view())


def test_a_spread_may_name_cards_that_were_left_unknown(session):
    navigator = set_up(session, {HAND: "1c", MIDDLE: "6o"}, ("spreading", 1))
    perform(navigator, [AskRuling(), Write(), EditText("spread 1c 1e 1b")])
    assert "ALLOWED" in said(navigator.view())
    assert "Assumed to be in your hand" in said(navigator.view())


def test_a_spread_is_made_on_the_felt(session):
    picks = (Pick(card(name)) for name in ("1c", "1e", "1b"))
    scene = board(session, {"spreading": True}, AskRuling(), *picks, SpreadCards()).view()
    assert str(scene.panel.heading) == "ALLOWED"
    assert (card("1c"), card("1e"), card("1b")) in scene.felt.shelf.groups


def test_a_card_that_must_be_taken_is_told_and_a_pass_can_be_disputed(session):
    navigator = board(session, {"must_take": True, "spreading": True}, middle="4b")
    assert "you must take a card that fits" in said(navigator.view())
    assert "spread" not in said(navigator.view())
    navigator.do(AskRuling())
    assert PassCard() in [button.action for button in navigator.view().panel.buttons]
    navigator.do(PassCard())
    assert navigator.view().panel.tone == "wrong"


@pytest.mark.parametrize(
    ("theirs", "stock", "words"),
    [
        ([], 5, "Melded: you 3, Rosa 0. If the stock ran out now, you would win."),
        (["2c 2e 2b"], 5, "it would be a draw."),
        (["4c 4e 4o 4b"], 0, "If nobody melded more, Rosa would win."),
    ],
)
def test_the_count_is_told_where_it_decides(session, theirs, stock, words):
    more = {"opponents": [{"melds": theirs}], "stock": stock}
    assert words in said(board(session, {"stock_out": "most-melded"}, **more).view())
    assert "Melded:" not in said(board(session, "mexican", **more).view())


def test_analyze_tells_a_person_of_spreads_the_count_and_a_card_to_take(tmp_path):
    rules, file = {"spreading": True, "must_take": True, "stock_out": "most-melded"}, tmp_path / "one.yaml"
    for middle, words in (("6o", "You may spread first"), ("4b", "you must take a card that fits")):
        file.write_text(position_file.position_text(position(rules, middle=middle)), "utf-8")
        told = run("analyze", file, "--rules-only", "--lang", "en").output
        assert words in told
        assert "Melded: you 3, Rosa 0." in told


def test_a_puzzle_file_names_a_rare_rule_only_where_it_is_played():
    usual, rare = (position(rules, middle="4b") for rules in ("mexican", {"must_take": True}))
    assert "must_take" not in position_file.puzzle_text(usual, "take", "one")
    assert "must_take: true" in position_file.puzzle_text(rare, "take", "one")
    assert ["take" in position_file.fitting_kinds(one) for one in (usual, rare)] == [True, True]


@pytest.mark.parametrize("rules", PAIRED[::3])
def test_any_position_of_a_round_is_shown_told_and_played_on(session, rules):
    played = play_round(Setup.deal(rules, Random(1)), [greedy_player] * rules.players)
    for state in played.history()[:-1:3]:
        known = state.position()
        activity = AnalysisBoard(session, known)
        assert activity.is_ready
        assert said(activity.view())
        assert list(Analysis(write_position(known), Voice("es"), None).report())
        assert Round.start(dealt_out(known, Random(1))).position().legal_moves() == known.legal_moves()


def test_each_learner_finds_their_own_board(session):
    set_up(session, {HAND: "1o"})
    navigator = Navigator(Home(session))
    perform(navigator, [OpenMenu("board"), GoHome()])
    session.switch_to(session.store.add_profile("Beto", Settings()).id)
    perform(navigator, [OpenMenu("board")])
    assert navigator.activity.sketch.is_empty
    session.switch_to(1)
    perform(navigator, [GoHome(OpenMenu("board"))])
    assert navigator.activity.sketch.cards(HAND) == (card("1o"),)
