import pytest

from tests.plain.talk import Talk
from tests.support import opened, perform, play_round, said, stacked_game, steps_of_move
from tutor.activities.core.actions import AskHint, Confirm, PassCard, ShowBoard, StartMatch
from tutor.activities.game.turn import AnswerCaution
from tutor.activities.menus.your_game import YourGame
from tutor.activities.navigator import Navigator
from tutor.engine.moves import Pass
from tutor.learner.progress.error_rate import ErrorRate


def one_card_from_winning(session):
    hands = "5e 6e", "2o 4o 6o 2c 4c 6c 2b 4b 6b"
    navigator = stacked_game(session, *hands, tables=("1o 1c 1b / 7o 10o 11o 12o", ""), stock="7e")
    return navigator, navigator.activity.state


def go_out(navigator, game):
    perform(navigator, steps_of_move(game.position.legal_moves()[-1], lambda: game.turn and game.turn.picker))
    assert game.round.outcome.winner == 0


def test_a_move_that_a_warning_stopped_is_the_one_that_counts(session):
    navigator, game = one_card_from_winning(session)
    perform(navigator, [PassCard()])
    perform(navigator, [AnswerCaution("think")])
    go_out(navigator, game)
    (choice,) = session.store.choices(session.profile.id)
    assert (choice.move(), choice.results) == (Pass(), {"ways-out": False})
    assert ErrorRate(session.store.choices(session.profile.id)).points == choice.loss > 8


def test_a_choice_made_after_a_hint_or_a_look_at_the_board_is_not_graded(session):
    for help_ in (AskHint(), ShowBoard()):
        navigator, game = one_card_from_winning(session)
        perform(navigator, [help_])
        del navigator.stack[1:]
        go_out(navigator, game)
    assert [one.loss for one in session.store.choices(session.profile.id)] == [None, None]
    assert not ErrorRate(session.store.choices(session.profile.id)).rounds


def test_choices_left_ungraded_are_graded_when_the_page_opens(open_session):
    navigator, game = one_card_from_winning(open_session(cautions=False))
    for action in steps_of_move(game.position.legal_moves()[-1], lambda: game.turn and game.turn.picker):
        navigator.do(action)
    navigator = Navigator(YourGame(open_session()))
    assert str(navigator.view().status) == "Grading 1 choice…"
    navigator.settle()
    assert str(navigator.view().items[0].value) == "1 of 1"
    assert "1 won, 0 lost" in said(navigator.view())


def test_the_page_leads_with_the_counts_and_each_opens_its_decisions(session):
    navigator = opened(session, "practice")
    navigator.do(StartMatch())
    game = navigator.activity.state
    for _ in range(3):
        play_round(navigator, game)
        perform(navigator, [Confirm()])
    navigator = Navigator(YourGame(session))
    navigator.settle()
    page, (won, lost) = navigator.view(), game.match.wins
    assert [str(item.label) for item in page.items[:3]] == ["Need", "Helps", "Safety"]
    assert f"{won} won, {lost} lost" in said(page)
    assert "points" not in said(page)
    assert "Need: " in Talk(YourGame(session)).transcript
    perform(navigator, [page.items[1].action])
    assert navigator.activity.question.skill == "helps"


def with_choices(session, losses, topics):
    """One finished round for each."""
    _, game = one_card_from_winning(session)
    for number, (loss, tested) in enumerate(zip(losses, topics, strict=True)):
        place = game.number, number
        session.store.note_choice(session.profile.id, place, False, game.position, Pass(), session.clock())
        session.store.finish_choices(place)
        session.store._run("UPDATE choices SET loss = ?, topics = ? WHERE round = ?", loss, tested, number)
    return YourGame(session).view()


def test_a_trend_shows_after_ten_choices(session):
    page = with_choices(session, [0] * 10, ["-helps"] * 3 + ["+helps"] * 6 + ["-helps"])
    assert str(page.items[1].value) == "4 of 5 · rising"
    assert "Before that, it was 2 of 5." in said(page)
    assert (page.chart.values[0], page.chart.values[-1]) == (40, 60)


@pytest.mark.parametrize(
    ("losses", "told"), [([0] * 9, ""), ([0, 14] * 5, ""), ([14] * 200, "between the Beginner and Casual")]
)
def test_the_error_rate_appears_only_once_it_places_the_learner(session, losses, told):
    words = said(with_choices(session, losses, [""] * len(losses)))
    assert ("Points given up" in words, told in words) == (bool(told), True)
