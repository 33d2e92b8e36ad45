from random import Random

import pytest

from tests.support import card, opened, perform, said, stacked_game, steps_of_game
from tutor.activities.core.actions import (
    Arrange,
    AskHint,
    AskWhy,
    Back,
    Cannot,
    Confirm,
    ForceCard,
    MeldCards,
    OpenMenu,
    PassCard,
    Pick,
    ShowLog,
    StartMatch,
    Undo,
)
from tutor.activities.game import narration, turn
from tutor.activities.game.match import open_game
from tutor.activities.game.seating import Player, Seating
from tutor.activities.game.state import NewGame
from tutor.activities.game.turn import AnswerCaution
from tutor.activities.menus.home import Home
from tutor.activities.navigator import Navigator
from tutor.coach.levels import Level
from tutor.engine.card_parser import read_cards
from tutor.engine.match import Match
from tutor.engine.moves import Give, Pass
from tutor.engine.position import Source
from tutor.engine.rules import read_rules
from tutor.words import Text

MINE = "4o 5o 1c 3c 11c 2e 7e 5b 12b"
ROSAS = "1o 11o 2c 6c 4e 10e 12e 3b 7b"
NEARLY_OUT = {"tables": ("1e 2e 3e 4e / 2c 3c 4c", ""), "stock": "12c"}


def picks(text):
    return [Pick(one) for one in read_cards(text)]


def play_out(navigator, game):
    for _ in range(3000):
        navigator.settle()
        if game.match.is_over:
            return
        perform(navigator, steps_of_game(game))
    raise AssertionError("the match never ended")


def new_game(session, rules, seating=None, seed=3):
    rules = read_rules(rules)
    seating = seating or Seating.against(Level.CLUB, rules.players, session.settings.open_hands)
    game = open_game(session, NewGame(Match.start(rules, Random(seed)), seating))
    return Navigator(game), game.state


@pytest.mark.parametrize("preset", ["mexican", "american", "mexican-8"])
@pytest.mark.parametrize(("players", "open_hands", "language"), [(2, True, "en"), (3, False, "es")])
def test_a_match_is_played_to_its_end_and_every_computer_move_is_explained(
    open_session, preset, players, open_hands, language
):
    session = open_session(language, open_hands=open_hands, cautions=False)
    navigator, game = new_game(session, {"preset": preset, "players": players, "rounds": 2, "stake": 5})
    play_out(navigator, game)
    assert sum(game.match.points) == 0
    perform(navigator, [ShowLog()])
    items = navigator.view().items
    assert len(items) == len(game.round.moves)
    for played, item in zip(game.turns, items, strict=True):
        assert (str(item.detail[0]) != str(item.label)) == (played.seat != 0)


def test_picked_cards_are_melded_and_then_a_discard_is_asked_for(session):
    navigator = stacked_game(session, MINE, ROSAS, stock="6o")
    perform(navigator, [*picks("4o 5o"), MeldCards()])
    assert navigator.view().felt.me.melds == (read_cards("4o 5o 6o"),)
    assert navigator.activity.state.round.moves == ()
    perform(navigator, [Confirm(card("12b"))])
    assert str(navigator.activity.state.round.moves[0]) == "meld 4o 5o 6o discard 12b"


@pytest.mark.parametrize(
    ("actions", "rule"),
    [
        ([*picks("4o"), MeldCards()], "at least three cards"),
        ([*picks("4o 5b"), MeldCards()], "is no meld"),
        ([ForceCard()], "without forcing"),
        ([Arrange(), *picks("4o 5o"), Confirm(), Cannot()], "so you are not out"),
    ],
)
def test_an_illegal_move_gets_its_rule_and_changes_nothing(session, actions, rule):
    navigator = stacked_game(session, MINE, ROSAS, stock="6o")
    before = navigator.activity.state.match
    perform(navigator, actions)
    assert rule in said(navigator.view())
    assert navigator.activity.state.match == before == session.store.games(session.profile.id)[0].match()


def test_melds_can_be_laid_one_at_a_time_and_the_discard_forced_by_its_key(open_session):
    navigator = stacked_game(
        open_session(cautions=False),
        "4o 5o 1c 2c 3c 7b 5e 12b",
        "1o 11o 6c 4e 10e",
        tables=("", "4b 5b 6b"),
        stock="6o",
        rules="mexican-8",
    )
    perform(navigator, [*picks("4o 5o"), MeldCards(), *picks("1c 2c 3c"), MeldCards()])
    navigator.do(ForceCard(card("7b")))
    assert str(navigator.activity.state.round.moves[0]) == "meld 4o 5o 6o / 1c 2c 3c discard 7b force 1"


def test_arranging_by_hand_can_reach_an_opponents_meld(session):
    navigator = stacked_game(session, MINE, "1o 11o 2c 4e 10e 12e", tables=("", "6c 6e 6b"), stock="6o")
    perform(navigator, [Arrange(), *picks("6c 6e 6b"), Confirm()])
    assert "another player's table" in said(navigator.view())


def test_hints_come_in_three_steps(session):
    navigator = stacked_game(session, "12o 12b", ROSAS.replace("2c", "5c").replace("4e", "6e"), **NEARLY_OUT)
    seen = []
    for _ in range(4):
        perform(navigator, [AskHint()])
        seen.append(navigator.view())
    assert [str(view.panel.heading) for view in seen] == [f"HINT {step} OF 3" for step in (1, 2, 3, 3)]
    assert not seen[0].felt.marked
    assert seen[1].felt.marked >= set(read_cards("12o 12b"))
    assert len({said(view) for view in seen}) == 3


@pytest.mark.parametrize(("choice", "moves"), [("think", 0), ("show", 0), ("anyway", 1)])
def test_the_coach_speaks_up_before_a_go_out_is_missed(session, choice, moves):
    navigator = stacked_game(session, "12o 12b", ROSAS.replace("2c", "5c").replace("4e", "6e"), **NEARLY_OUT)
    game = navigator.activity.state
    perform(navigator, [PassCard()])
    assert "rey of copas" in said(navigator.view())
    assert game.round.moves == ()
    navigator.do(AnswerCaution(choice))
    assert len(game.round.moves) == moves
    navigator.settle()
    assert ("HINT 3" in said(navigator.view())) == (choice == "show")


def test_the_coach_speaks_up_before_a_certain_win_is_handed_over(session):
    navigator = stacked_game(session, MINE, "", tables=("", "1b 2b 3b / 10o 10c 10e / 4e 5e 6e"), stock="6o")
    perform(navigator, [*picks("4o 5o"), MeldCards(), Confirm(card("7e"))])
    assert navigator.view().panel.tone == "wrong"
    assert "7 of espadas" in said(navigator.view())


def test_discarding_the_last_card_neither_wins_nor_freezes(open_session):
    session = open_session(cautions=False)
    rosas = "1o 11o 5c 6c 6e 10e 3b 7b 1b"
    navigator = stacked_game(
        session, "12o 12b 5b", rosas, tables=("1e 2e 3e / 2c 3c 4c", ""), stock="12c 7o 12e"
    )
    game = navigator.activity.state
    perform(navigator, [*picks("12o 12b"), MeldCards(), Confirm(card("5b"))])
    assert game.round.outcome is None
    assert navigator.view().felt.me.hand == ()
    while game.round.middle != card("12e"):
        perform(navigator, [PassCard(), Confirm()] if game.is_paused else [PassCard()])
    perform(navigator, [MeldCards()])
    assert game.round.outcome.winner == 0
    assert "YOU WIN" in said(navigator.view())


def test_a_layout_is_asked_for_only_when_layouts_differ(session):
    navigator = stacked_game(
        session, "1c 11c 2b", ROSAS.replace("6c", "5c"), tables=("3o 4o 5o / 6c 6e 6b", ""), stock="6o"
    )
    perform(navigator, [MeldCards()])
    assert len(navigator.view().panel.options) == 2
    perform(navigator, [Back(), *picks("5o"), MeldCards()])
    assert read_cards("3o 4o 5o 6o") in navigator.view().felt.me.melds


def test_undo_goes_back_to_my_last_choice_and_is_saved(session):
    navigator = stacked_game(session, MINE, ROSAS, stock="7c 10b")
    game = navigator.activity.state
    perform(navigator, [PassCard()])
    assert len(game.round.moves) > 1
    perform(navigator, [Undo()])
    assert game.round.moves == ()
    assert session.store.games(session.profile.id)[0].match() == game.match


def test_a_result_for_an_undone_move_is_dropped(open_session):
    navigator = stacked_game(open_session(cautions=False), MINE, ROSAS, stock="7c")
    navigator.do(PassCard())
    job = navigator.job()
    navigator.do(Undo())
    navigator.finish(job, job.work())
    assert navigator.activity.state.round.moves == ()


def test_auto_pass_stops_only_for_a_choice(open_session):
    navigator = stacked_game(open_session(auto_pass=True), MINE, ROSAS, stock="10b 7o 6o")
    navigator.settle()
    assert navigator.activity.state.round.middle == card("6o")
    assert list(map(str, navigator.activity.state.teller.log(navigator.activity.state.turns))) == [
        "Passed: 10¶ 7●"
    ]


def test_continue_resumes_a_game_after_any_move(open_session):
    session = open_session()
    navigator = Navigator(Home(session))
    perform(navigator, [OpenMenu("practice"), StartMatch()])
    game = navigator.activity.state
    for _ in range(8):
        perform(navigator, steps_of_game(game))
        again = Navigator(Home(open_session()))
        again.do(OpenMenu("continue"))
        assert again.activity.state.match == game.match
    assert again.activity.state.teller.log(again.activity.state.turns) == game.teller.log(game.turns)


def test_closed_hands_show_only_the_card_that_i_gave(open_session):
    navigator, game = new_game(open_session(open_hands=False), {"players": 3})
    navigator.settle()
    assert all(not side.hand for side in navigator.view().felt.others)
    gift = game.position.hand[0]
    perform(navigator, [Confirm(gift), AnswerCaution("anyway")])
    felt = navigator.view().felt
    assert [side.hand for side in felt.others] == [(gift,), ()]
    unseen = next(one.move.card for one in game.turns if one.seat == 1 and isinstance(one.move, Give))
    assert game.voice.names.name(unseen) not in said(navigator.view()) + str(
        Text.join(navigator.view().panel.log)
    )
    perform(navigator, [AskWhy()])
    assert game.voice.names.name(unseen) in str(Text.join(game.teller.log(game.turns)))


@pytest.mark.parametrize("broken", [(narration, "choose"), (turn, "caution"), (turn, "hint")])
def test_a_failure_in_the_coach_leaves_the_game_playable(session, monkeypatch, broken):
    monkeypatch.setattr(*broken, lambda *_: 1 / 0)
    navigator, game = new_game(session, {"rounds": 1})
    for _ in range(400):
        navigator.do(AskHint())
        while job := navigator.job():
            try:
                navigator.finish(job, job.work())
            except ZeroDivisionError as failure:
                navigator.fail(job, failure)
        navigator.view()
        if game.round.outcome:
            break
        for action in steps_of_game(game):
            navigator.do(action)
    assert game.round.outcome


class TestHotSeat:
    seating = Seating(
        (Player("Ana", feminine=True), Player("Rosa", Level.CLUB, True), Player("[b]Luis", coached=False)),
        False,
    )

    def test_no_hand_shows_until_its_owner_takes_the_keyboard(self, session):
        navigator, game = new_game(session, {"players": 3, "rounds": 1}, self.seating)
        last_mover = None
        while not game.round.outcome:
            navigator.settle()
            if game.round.outcome:
                break
            felt = navigator.view().felt
            if game.round.turn != last_mover:
                assert game.is_covered
            if game.is_covered:
                assert not any(side.hand for side in (felt.me, *felt.others))
                assert (felt.gave, felt.received) == (None, None)
            else:
                assert felt.me.hand == game.round.seats[game.round.turn].hand
            last_mover = game.round.turn
            perform(navigator, steps_of_game(game))
        assert {one.seat for one in game.turns} == {0, 1, 2}

    def test_the_coach_is_on_or_off_for_each(self, session):
        navigator, game = new_game(session, {"players": 3, "cambio": False}, self.seating)
        hints = {}
        while len(hints) < 2:
            navigator.settle()
            perform(navigator, [Confirm()])
            hints[game.me] = any(one.action == AskHint() for one in navigator.view().offers)
            game.turn.play(Pass())
        assert hints == {0: True, 2: False}

    def test_it_is_saved_with_its_names(self, session):
        _, game = new_game(session, {"players": 3}, self.seating)
        again = open_game(session, session.store.games(session.profile.id)[0]).state
        assert again.seating == self.seating
        assert again.round.source is Source.CAMBIO
        assert again.match == game.match


@pytest.mark.parametrize("open_hands", [True, False])
def test_no_view_calls_the_coach_and_a_broken_one_leaves_a_resumed_game_playable(
    open_session, monkeypatch, open_hands
):
    session = open_session()
    navigator = stacked_game(session, MINE, ROSAS, stock="10b", turn=1, open_hands=open_hands)
    navigator.settle()
    game = navigator.activity.state
    for name in ("choose", "explain", "slip"):
        monkeypatch.setattr(narration, name, lambda *_: 1 / 0)
    again = Navigator(open_game(session, session.store.games(session.profile.id)[0]))
    told = again.view().panel.story
    assert told == tuple(map(game.teller.stated, game.history.shown_turns())) != ()
    again.fail(again.job(), ZeroDivisionError())
    assert (again.job(), again.view().phase, again.view().panel.story) == (None, "asking", told)


def test_a_resumed_game_gets_its_explanations_back_from_a_job(open_session):
    session = open_session(cautions=False)
    navigator = stacked_game(session, MINE, ROSAS, stock="11e", turn=1)
    navigator.settle()
    again = Navigator(open_game(session, session.store.games(session.profile.id)[0]))
    assert again.view() != navigator.view()
    again.settle()
    assert again.view() == navigator.view()


def test_continue_opens_the_game_that_was_left_even_if_another_was_played_later(open_session):
    session = open_session()
    older, newer = (new_game(session, "mexican", seed=seed)[1] for seed in (1, 2))
    assert opened(open_session(), "continue").activity.state.number == newer.number
    open_game(session, session.store.game(session.profile.id, older.number))
    assert opened(open_session(), "continue").activity.state.number == older.number
