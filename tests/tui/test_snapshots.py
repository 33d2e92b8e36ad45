import pytest

from tests.tui.gallery import SCREENS
from tutor.tui.app import TutorApp


@pytest.mark.parametrize(
    ("size", "language"), [((80, 24), "en"), ((120, 36), "es")], ids=["80x24-en", "120x36-es"]
)
@pytest.mark.parametrize("name", SCREENS)
def test_screen(snap_compare, open_session, name, size, language):
    session = open_session(language, reduced_motion=True)
    assert snap_compare(TutorApp(*SCREENS[name](session).stack), terminal_size=size)
