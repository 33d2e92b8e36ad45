from tests.plain.talk import Talk
from tests.support import opened, perform, play_round, said, stacked_game, steps_of_move
from tutor.activities.core.actions import AskHint, Confirm, OpenLesson, PassCard, ShowBoard, StartMatch, Train
from tutor.activities.game.turn import AnswerCaution
from tutor.activities.menus.your_game import YourGame, error_rate
from tutor.activities.navigator import Navigator
from tutor.engine.moves import Pass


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
    assert (choice.move(), choice.habit) == (Pass(), "waiting")
    assert error_rate(session).points == choice.loss > 8


def test_a_choice_made_after_a_hint_or_a_look_at_the_board_is_not_graded(session):
    for help_ in (AskHint(), ShowBoard()):
        navigator, game = one_card_from_winning(session)
        perform(navigator, [help_])
        del navigator.stack[1:]
        go_out(navigator, game)
    assert [one.loss for one in session.store.choices(session.profile.id)] == [None, None]
    assert not error_rate(session).rounds


def test_choices_left_ungraded_are_graded_when_the_page_opens(open_session):
    navigator, game = one_card_from_winning(open_session(cautions=False))
    for action in steps_of_move(game.position.legal_moves()[-1], lambda: game.turn and game.turn.picker):
        navigator.do(action)
    navigator = Navigator(YourGame(open_session()))
    assert str(navigator.view().status) == "Grading 1 choice…"
    navigator.settle()
    assert navigator.view().chart.values == (0, 0)
    assert "1 won, 0 lost" in said(navigator.view())


def test_the_page_gives_a_range_the_levels_and_habits_that_lead_to_practice(session):
    navigator = opened(session, "practice")
    navigator.do(StartMatch())
    game = navigator.activity.state
    for _ in range(3):
        play_round(navigator, game)
        perform(navigator, [Confirm()])
    navigator = Navigator(YourGame(session))
    navigator.settle()
    page, (won, lost) = navigator.view(), game.match.wins
    assert f"{won} won, {lost} lost" in said(page)
    assert " to " in str(page.items[0].value)
    assert [str(name) for name, _ in page.chart.lines] == ["Beginner", "Casual", "Club", "Master"]
    habit, lesson = page.items[1:3]
    assert "a round" in str(habit.label)
    assert (type(habit.action), type(lesson.action)) == (Train, OpenLesson)
    navigator.do(habit.action)
    assert navigator.activity.question.step.habit == habit.action.theme
    assert "Beginner: " in Talk(YourGame(session)).transcript
