from tests.support import finish_lesson, opened, perform, said
from tutor.activities.core.actions import (
    EditText,
    OpenMenu,
    Save,
)
from tutor.activities.menus.profiles import NameProfile, UseProfile
from tutor.activities.menus.settings import OpenProfiles
from tutor.engine.rules import PRESETS


def test_learners_share_a_machine_and_nothing_else(open_session):
    session = open_session(house_rules=PRESETS["american"])
    finish_lesson(opened(session, "continue"))
    first = session.library.lessons[0].id
    navigator = opened(session, "settings")
    perform(navigator, [OpenProfiles(), NameProfile(is_new=True), EditText(" [b]Ana\x1b "), Save()])
    again = open_session()
    assert (again.profile.name, again.progress.stars(first)) == ("[b]Ana", 0)
    assert again.settings.house_rules == PRESETS["mexican"]
    perform(navigator, [OpenMenu("settings"), OpenProfiles(), UseProfile(1)])
    assert (session.progress.stars(first), session.settings.house_rules) == (3, PRESETS["american"])


def test_a_name_must_be_new_and_not_empty(session):
    navigator = opened(session, "settings")
    perform(navigator, [OpenProfiles(), NameProfile(is_new=True), Save()])
    perform(navigator, [EditText("learner 1"), Save()])
    assert "Another learner has that name" in said(navigator.view())
    assert len(session.store.profiles()) == 1
