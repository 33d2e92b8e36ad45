"""Spreading, having to take, the count, growing stakes and four seats, at the game table."""

from dataclasses import replace
from random import Random

import pytest

from tests.plain.talk import Talk, go_on
from tests.support import card, opened, perform, play_round, said, stacked_game, steps_of_move
from tests.tui import gallery
from tutor.activities.core.actions import (
    AskHint,
    Confirm,
    Cycle,
    Later,
    PassCard,
    Pick,
    ShowDetails,
    ShowLog,
    ShowReview,
    SpreadCards,
    SwitchAutoPass,
    Undo,
    WhyNotMine,
)
from tutor.activities.game.hot_seat import HotSeat
from tutor.activities.game.match import open_game
from tutor.activities.game.score import tallies_of
from tutor.activities.game.seating import Player, Seating
from tutor.activities.game.state import NewGame
from tutor.activities.navigator import Navigator
from tutor.activities.review.retry import RetryRun
from tutor.activities.review.saved import Rounds
from tutor.activities.review.summary import LookAt
from tutor.coach.levels import Level
from tutor.engine.card_parser import read_cards
from tutor.engine.match import Match
from tutor.engine.moves import Pass
from tutor.engine.notation import read_melds
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS, read_rules
from tutor.tui.bars import SHORT_SCORE, short_score
from tutor.words import Text

MINE, HERS = "1o 1c 1e 4c 5c 7b 10o 11e 12b", "2o 2c 3e 5o 6b 7e 10c 11b 12e"
SPREAD = [*(Pick(one) for one in read_cards("1o 1c 1e")), SpreadCards()]
EVERY_RULE = {"spreading": True, "must_take": True, "stock_out": "most-melded", "forcing": True, "rounds": 1}


def spreading(session, stock):
    navigator = stacked_game(session, MINE, HERS, stock=stock, rules={"spreading": True})
    navigator.settle()
    return navigator, navigator.activity.state


def last_card(session, seating=None, **rules):
    setup = Setup(
        rules=read_rules({"spreading": True, "stock_out": "most-melded", **rules}),
        hands=(read_cards(MINE), read_cards(HERS)),
        stock=read_cards("3b"),
    )
    game = NewGame(Match((Round.start(setup),)), seating or Seating.against(Level.CLUB, 2))
    navigator = Navigator(open_game(session, game))
    navigator.settle()
    return navigator, navigator.activity.state


def test_an_idle_spread_keeps_the_offer_is_called_idle_and_can_be_undone(session):
    navigator, game = spreading(session, "3b")
    perform(navigator, SPREAD)
    assert (game.phase, game.position.middle) == ("asking", card("3b"))
    assert game.position.melds == read_melds("1o 1c 1e")
    assert "gains nothing" in said(navigator.view())
    assert not game.my_choices()
    assert not session.store.choices(session.profile.id)
    perform(navigator, [Undo()])
    assert not game.round.moves


def test_help_before_a_spread_counts_for_the_move_after_it(session):
    navigator, game = spreading(session, "6c")
    perform(navigator, [AskHint()])
    perform(navigator, SPREAD)
    assert game.assisted == {(0, 0), (0, 1)}


def test_asking_about_a_spread_opens_on_it_and_is_help_with_the_offer(session):
    navigator, game = spreading(session, "6c")
    perform(navigator, SPREAD)
    perform(navigator, [WhyNotMine()])
    first = navigator.view().items[0]
    assert str(first.label).startswith("Spread")
    assert "gains nothing" in str(first.detail[0])
    assert game.assisted == {(0, 1)}


def test_pass_for_me_plays_through_idle_spreads_but_never_one_that_counts(open_session):
    session = open_session(auto_pass=True)
    _, game = spreading(session, "3b")
    assert game.round.moves[0] == Pass()
    _, game = last_card(session)
    assert (game.phase, game.round.moves) == ("asking", ())


def test_a_spread_made_before_pass_for_me_is_still_mine_to_undo(session):
    navigator, game = spreading(session, "3b 6c")
    perform(navigator, [*SPREAD, SwitchAutoPass()])
    assert 0 in game.history.decisions([0])


def test_a_spread_at_a_shared_keyboard_does_not_cover_the_cards(session):
    navigator, game = last_card(session, gallery.HOT_SEAT)
    perform(navigator, [Confirm(), *SPREAD])
    assert (game.phase, game.me, len(game.round.moves)) == ("asking", 0, 1)


def test_a_spread_is_no_answer_to_a_retry(session):
    _, game = spreading(session, "6c")
    navigator = Navigator(RetryRun(session, [game.position], are_own=False))
    perform(navigator, SPREAD)
    assert not navigator.activity.drill.is_solved
    assert "gains nothing" in said(navigator.view())


def test_a_card_that_must_be_taken_says_why_and_offers_no_pass(session):
    navigator = gallery.must_take(session)
    view = navigator.view()
    assert "fits one of your melds" in said(view)
    assert str(view.felt.caption[-1]) == "You must take it."
    assert PassCard() not in [one.action for one in view.all_offers]


def test_a_win_on_the_count_is_never_told_as_going_out(session):
    navigator, game = last_card(session, winner_deals=True)
    assert "most melded cards win" in said(navigator.view())
    perform(navigator, SPREAD)
    assert "gains nothing" not in said(navigator.view())
    perform(navigator, [PassCard()])
    words = said(navigator.view())
    assert "ON THE COUNT" in words
    assert "You 3, Rosa 0." in words
    assert "you deal next" in words
    assert "ON THE COUNT" in said(Rounds(session, game.played, None).view())
    perform(navigator, [ShowReview()])
    assert "ON THE COUNT" in str(navigator.view().status)
    perform(navigator, [LookAt(len(game.turns))])
    assert "You 3, Rosa 0." in said(navigator.view())


def test_a_level_count_is_a_draw_and_the_stake_grows(open_session):
    navigator, _ = last_card(open_session(cautions=False), stake=5, add_after_draw=True, rounds=1)
    perform(navigator, [PassCard()])
    words = said(navigator.view())
    assert "tie for the most is a draw" in words
    assert "one more round" in words
    assert "grows to 10" in words
    perform(navigator, [Confirm()])
    assert str(navigator.view().title) == "Extra round · stake 10"


@pytest.mark.parametrize(("language", "players", "open_hands"), [("en", 4, False), ("es", 3, True)])
def test_a_round_under_every_rule_is_played_logged_and_reviewed(open_session, language, players, open_hands):
    session = open_session(language, open_hands=open_hands)
    navigator = gallery.game(session, {**EVERY_RULE, "players": players, "deal": 7}, 4, 0)
    game = navigator.activity.state
    while game.round.outcome is None and len(game.turns) < 12:
        if game.phase == "asking" and not game.turn.doubt:
            perform(navigator, [ShowDetails()])
            navigator.stack.pop()
            move = game.position.legal_moves()[-1]
            perform(navigator, steps_of_move(move, lambda: game.turn and game.turn.picker))
        else:
            break
    play_round(navigator, game)
    perform(navigator, [ShowLog()])
    navigator.stack.pop()
    perform(navigator, [ShowReview()])
    perform(navigator, [LookAt(0)])
    for _ in game.turns:
        perform(navigator, [Later()])
    assert navigator.activity.is_at_end


@pytest.mark.parametrize("language", ["en", "es"])
def test_four_at_one_keyboard_play_a_round_in_plain_mode(open_session, language):
    people = Player("Ana"), Player("Rosa", Level.CLUB), Player("Luis"), Player("Eva")
    rules = {**EVERY_RULE, "players": 4, "deal": 7}
    talk = Talk(gallery.game(open_session(language), rules, 2, 0, seating=Seating(people, False)))
    go_on(talk, lambda: talk.navigator.activity.state.round.outcome)


def test_plain_mode_teaches_and_tells_a_spread(session):
    talk = Talk(spreading(session, "3b")[0])
    assert "type spread and its cards" in talk.transcript
    assert talk("spread 1o 1c 1e").count("gains nothing") == 1
    assert "no meld" in talk("spread")


def test_a_fourth_player_takes_a_card_from_the_deal_and_gives_it_back(open_session):
    session = open_session()
    navigator = opened(session, "practice")
    perform(navigator, [Cycle("rules")])
    assert navigator.activity.rules == PRESETS["american"]
    perform(navigator, [Cycle("players", -1)])
    assert (navigator.activity.rules.players, navigator.activity.rules.deal) == (4, 9)
    assert "Rosa, Mateo and Lupe" in said(navigator.view())
    assert "dealt 9 cards" in said(navigator.view())
    perform(navigator, [Cycle("players")])
    assert navigator.activity.rules == PRESETS["american"]


def test_each_computer_at_a_shared_keyboard_has_its_own_name(session):
    page = HotSeat(session, read_rules({"players": 4}), Text())
    page.change(0, "name", "Rosa")
    for seat in (1, 3):
        page.change(seat, "level", Level.CLUB)
    assert [one.name for one in page.seating().players] == ["Rosa", "Mateo", "South", "Lupe"]


def test_four_long_names_and_their_points_fit_the_title_bar(session):
    match = Match.start(read_rules({"players": 4, "stake": 100}), Random(1))
    seating = Seating(tuple(Player(name * 12) for name in "ABCD"))
    score = str(short_score(tallies_of(match, seating, session.voice)))
    assert len(score) <= SHORT_SCORE
    assert score.count("0(+0)") == 4


def test_why_not_mine_names_the_turn(session):
    view = gallery.a_choice(session, WhyNotMine()).view()
    assert "Why not mine?" in str(view.title)
    assert str(view.sheet.moment) == "16 moves ago, when you were offered 7¶:"


def test_the_card_that_i_gave_is_labelled_while_hands_are_closed(session):
    navigator = gallery.four_seats(session, open_hands=False, deal=9, moves=12)
    assert [side.shows_gift for side in navigator.view().felt.others] == [True, False, False]
    assert "which you gave" in Talk(navigator).transcript
    game = navigator.activity.state
    game.seating = replace(game.seating, open_hands=True)
    assert not any(side.shows_gift for side in navigator.view().felt.others)
