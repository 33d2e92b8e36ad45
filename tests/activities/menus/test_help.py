from tests.support import opened
from tutor.activities.core.actions import (
    ShowHelp,
)


def test_help_lists_the_keys_and_presses_the_one_chosen(session):
    navigator = opened(session, "continue")
    navigator.do(ShowHelp())
    navigator.do(next(item.action for item in navigator.view().items if str(item.label) == "Hint"))
    assert navigator.view().panel.tone == "hint"
