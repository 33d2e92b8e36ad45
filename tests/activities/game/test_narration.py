from tests.support import perform, stacked_game, steps_of_move
from tutor.activities.core.actions import ShowLog
from tutor.engine.notation import read_move


def test_the_log_says_that_one_card_was_added(session):
    navigator = stacked_game(
        session, "4o 5o 1c 10e 5b 12b", "1o 11o 5c 6c 2e 4e 12e 3b 1b", tables=("7c 7e 7b", ""), stock="7o"
    )
    game = navigator.activity.state
    move = read_move("meld 7o 7c 7e 7b discard 12b")
    perform(navigator, steps_of_move(move, lambda: game.turn and game.turn.picker))
    perform(navigator, [ShowLog()])
    labels = [str(item.label) for item in navigator.view().items]
    assert any("You add the 7 of oros to your set, and discard the rey of bastos." in one for one in labels)
