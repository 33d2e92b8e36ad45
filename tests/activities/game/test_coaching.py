"""The coach at the table: what it thinks about when, and what it then says and offers."""

from itertools import islice

import pytest

from tests.support import card, finish_lesson, opened, perform, said, stacked_game
from tutor.activities.core.actions import (
    AskHint,
    Back,
    Confirm,
    ForceCard,
    LearnIdea,
    MeldCards,
    PassCard,
    Pick,
    ShowDetails,
    ShowReview,
    TypeMove,
    WhyNotMine,
)
from tutor.activities.game.details import CompareMoves, WhyNot
from tutor.activities.game.narration import Turn
from tutor.activities.game.turn import AnswerCaution
from tutor.activities.review.summary import LookAt
from tutor.coach.advice import assess
from tutor.engine.card_parser import read_cards
from tutor.engine.moves import Pass
from tutor.learner.storage.bookmark import GameMark
from tutor.words.coach import tell_assessment
from tutor.words.text import ROSA

MINE, ROSAS = "4o 5o 1c 2c 3c 7e 10e 11e 12b", "1o 11o 5c 6c 2e 4e 12e 3b 7b"
NEARLY_OUT = {"tables": ("1e 2e 3e 4e / 2c 3c 4c", ""), "stock": "12c"}
ROSAS_TOO = "1o 11o 5c 6c 6e 10e 12e 3b 7b"


def about_to_win(session):
    return stacked_game(session, "12o 12b", ROSAS_TOO, **NEARLY_OUT)


def go_out(navigator):
    perform(navigator, [*map(Pick, read_cards("12o 12b")), MeldCards()])


def actions(navigator):
    return [one.action for one in navigator.view().offers]


def test_thinking_ahead_leaves_a_hint_and_a_warning_nothing_to_wait_for(session, few_playouts):
    navigator = stacked_game(
        session, "4o 5o 12b 12c", ROSAS.replace("5c", "7c"), tables=("1c 2c 3c 4c 5c", ""), stock="6o"
    )
    assert len(list(navigator.background_work())) > 10
    for action in (AskHint(), PassCard()):
        navigator.do(action)
        assert navigator.background_work() is None
        assert list(navigator.job().steps()) == []
        navigator.settle()


def test_the_coach_shows_that_it_is_thinking_and_the_move_that_it_doubts(session):
    navigator = about_to_win(session)
    navigator.do(PassCard())
    assert "playing your move out" in said(navigator.view())
    navigator.settle()
    assert navigator.view().panel.tone == "wrong"
    assert navigator.view().felt.shelf.groups == (read_cards("12c"),)
    navigator.do(AnswerCaution("think"))
    navigator.do(AskHint())
    assert "is thinking" in said(navigator.view())


def test_a_move_can_be_taken_back_while_the_coach_looks_it_over(session):
    navigator = about_to_win(session)
    navigator.do(PassCard())
    job = navigator.job()
    navigator.do(Back())
    assert not navigator.wants(job)
    assert (navigator.view().takes, navigator.activity.state.round.moves) == ("move", ())


def test_why_not_my_move_opens_on_that_move(open_session):
    navigator = stacked_game(open_session(cautions=False), MINE, ROSAS, stock="6o 7c 10b")
    assert WhyNotMine() not in actions(navigator)
    perform(navigator, [PassCard()])
    perform(navigator, [WhyNotMine()])
    page = navigator.view()
    assert page.items[page.focus].action == WhyNot(Pass())
    assert "(yours)" in str(page.items[page.focus].label)
    assert str(page.items[page.focus].detail[0]) == str(
        tell_assessment(page.voice, assess(navigator.activity.shown.position, Pass()), (None, ROSA))
    )


def test_a_hints_last_step_marks_only_the_card_to_let_go(session):
    navigator = stacked_game(session, "4o 5o 1c 2c 7e 10e 12b 2b 12c", ROSAS, stock="6o")
    perform(navigator, [AskHint(), AskHint()])
    candidates, hint = navigator.view().felt.marked, navigator.activity.state.turn.hint
    perform(navigator, [AskHint()])
    assert navigator.view().felt.marked == {hint.move.discard} != candidates


def test_one_key_opens_the_lesson_on_the_hints_idea_and_back_returns_to_the_game(session):
    tables, theirs = ("1o 2o 3o / 12o 12c 12e 12b", ""), "1c 3c 10c 1e 3e 5e 7e 2b 11b"
    navigator = stacked_game(session, "5c 6c", theirs, tables=tables, stock="4o")
    game = navigator.activity
    perform(navigator, [AskHint()])
    idea, before = game.state.turn.hint.why.idea, navigator.view()
    navigator.do(LearnIdea())
    assert idea in navigator.activity.lesson.teaches
    finish_lesson(navigator)
    navigator.do(Back())
    assert (navigator.view(), session.profile.bookmark) == (before, GameMark(game.state.number))
    navigator.do(LearnIdea())
    assert navigator.activity.theme == idea


def test_the_others_latest_moves_stay_in_sight_during_a_hint_or_a_refusal(session):
    for action in (AskHint(), ForceCard()):
        navigator = stacked_game(session, MINE, ROSAS, stock="10b", turn=1)
        navigator.settle()
        perform(navigator, [action])
        assert navigator.view().panel.story == ()
        assert "Rosa passes" in str(navigator.view().panel.log[-1])


@pytest.mark.parametrize(
    ("helps", "mark"),
    [
        ([], "Best"),
        ([AskHint()], "Best, with help"),
        ([PassCard(), AnswerCaution("show")], "Best, with help"),
        ([ShowDetails(), CompareMoves(), Back()], "Best, with help"),
        ([ShowDetails(), Back()], "Best"),
    ],
)
def test_a_move_made_with_help_is_reviewed_as_such_even_after_a_restart(open_session, helps, mark):
    navigator = about_to_win(open_session())
    for action in helps:
        perform(navigator, [action])
    navigator = opened(open_session(), "continue")
    go_out(navigator)
    perform(navigator, [ShowReview()])
    assert str(navigator.view().items[-1].value) == mark


def test_a_round_ends_with_its_costliest_move_and_the_review_leads_with_it(open_session):
    navigator = stacked_game(
        open_session(cautions=False),
        "12o 12b",
        ROSAS_TOO.replace("12e", "11b"),
        **NEARLY_OUT | {"stock": "12c 12e"},
    )
    game = navigator.activity.state
    while game.round.middle != card("12e") or game.phase != "asking":
        perform(navigator, [PassCard() if game.phase == "asking" else Confirm()])
    go_out(navigator)
    assert game.takeaway.graded.asked.move == Pass()
    words = navigator.view().panel.paragraphs[-1]
    perform(navigator, [ShowReview()])
    assert navigator.view().items[0].detail == (words,)
    assert navigator.view().items[0].action == LookAt(0)


def test_a_pass_with_no_choice_gets_its_reason_only_in_the_log(open_session):
    navigator = stacked_game(open_session(auto_pass=True), MINE, ROSAS, stock="7o 10b 5b")
    navigator.settle()
    game = navigator.activity.state
    turn = next(turn for turn in game.history.shown_turns() if turn.seat and not turn.had_choice)
    assert game.teller.briefly(turn) == game.teller.stated(turn)
    assert str(game.teller.explained(turn)).startswith(f"{game.teller.stated(turn)} “")


@pytest.mark.parametrize("open_hands", [True, False])
def test_a_computer_says_its_own_reason_and_a_closed_hand_keeps_its_cards_and_numbers(session, open_hands):
    tables = ("", "1o 2o 3o / 12o 12c 12e 12b")
    mine = "1c 3c 10c 1e 3e 5e 7e 2b 11b"
    navigator = stacked_game(session, mine, "5c 6c", tables=tables, stock="4o", turn=1, open_hands=open_hands)
    navigator.settle()
    (told,) = map(str, navigator.view().panel.story)
    assert told.startswith("Rosa passes the 4 of oros. “")
    assert ("one card from going out" in told, "copas" in told) == (open_hands, open_hands)
    game = navigator.activity.state
    assert game.teller.idea(game.turns[0]) == ("declining" if open_hands else None)
    assert open_hands or told.endswith("“No other move leaves me nearer to going out.”")


def test_a_hint_a_question_and_a_review_set_two_moves_side_by_side(open_session):
    tables = ("1o 2o 3o / 12o 12c 12e 12b", "")
    theirs = "1c 3c 10c 1e 3e 5e 7e 2b 11b"
    navigator = stacked_game(open_session(cautions=False), "5c 6c", theirs, tables=tables, stock="4o 7c")
    perform(navigator, [AskHint()] * 3)
    scene = navigator.view()
    assert [(str(row.need), row.is_best) for row in scene.panel.moves] == [("1", True), ("2", False)]
    assert scene.felt.marked == frozenset()
    perform(navigator, [PassCard()])
    perform(navigator, [WhyNotMine()])
    assert str(navigator.view().items[0].moves[0].label) == "Pass (yours)"


def test_a_computers_slip_is_told_in_place_of_its_defence(session, few_playouts):
    hands = "1o 3o 5c 7c 2e 4e 10o 3b 11b", "12o 12b"
    navigator = stacked_game(session, *hands, tables=("", "1e 1c 1b / 4o 5o 6o 7o"), stock="12c", turn=1)
    game = navigator.activity.state
    turn = Turn(game.round, Pass())
    job = game.teller.job([turn])
    assert len(list(islice(job.steps(), 5))) == 5
    job.finish(job.work())
    assert "Rosa slipped" in str(game.teller.briefly(turn))


@pytest.mark.parametrize("open_hands", [True, False])
def test_a_closed_hand_of_one_card_gives_no_reason_since_any_would_tell_the_card(session, open_hands):
    tables = ("", "1o 2o 3o / 4c 5c 6c 7c 10c")
    mine = "1c 3c 12c 1e 3e 5e 7e 2b 12b"
    navigator = stacked_game(session, mine, "11b", tables=tables, stock="6b", turn=1, open_hands=open_hands)
    navigator.settle()
    game = navigator.activity.state
    assert ("“" in str(game.teller.explained(game.turns[0]))) == open_hands


def test_a_refusal_leads_to_the_lesson_on_its_rule(session):
    navigator = stacked_game(session, MINE, ROSAS, stock="10b", turn=1)
    navigator.settle()
    perform(navigator, [TypeMove("meld 10b 4o 5o discard 1c", "spanish"), LearnIdea()])
    assert "runs" in navigator.activity.lesson.teaches
