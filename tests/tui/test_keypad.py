import pytest

from tests.tui.gallery import SCREENS
from tutor.activities.core.views import Scene
from tutor.tui.keypad import keypad_of


@pytest.mark.parametrize(
    ("screen", "labels"),
    [
        ("home", ["▲", "▼", "Choose"]),
        ("settings", ["▲", "▼", "◄", "►", "Choose"]),
        ("first-meld", ["Meld", "Hint"]),
        ("is-meld", ["1 · Yes", "2 · No", "Hint"]),
        ("game", ["Meld", "Pass", "Hint", "Undo"]),
    ],
)
def test_it_holds_what_moves_the_screen_on(session, screen, labels):
    view = SCREENS[screen](session).view()
    keys = keypad_of(view)
    assert [key.label for key in keys] == labels
    if isinstance(view, Scene):
        assert {key.action for key in keys} <= {one.action for one in view.all_offers}
