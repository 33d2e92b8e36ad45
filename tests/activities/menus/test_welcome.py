from tests.support import said
from tutor.activities.core.actions import OpenMenu
from tutor.activities.lessons.lesson import LessonRun
from tutor.activities.menus.home import Home
from tutor.activities.menus.welcome import ChooseLanguage, Welcome
from tutor.activities.navigator import Navigator
from tutor.cli.launch import first_activity


def test_the_welcome_comes_until_it_is_answered(open_session):
    navigator = Navigator(first_activity(open_session(None)))
    navigator.do(ChooseLanguage("es"))
    assert isinstance(first_activity(open_session(None)), Welcome)
    navigator.do(OpenMenu("continue"))
    assert [type(one) for one in navigator.stack] == [Home, LessonRun]
    again = open_session(None)
    assert (type(first_activity(again)), again.voice.language) == (Home, "es")


def test_the_locale_is_preselected_and_lang_skips_the_question(open_session, monkeypatch):
    monkeypatch.setenv("LANG", "es_MX.UTF-8")
    page = first_activity(open_session(None)).view()
    assert page.items[page.focus].action == ChooseLanguage("es")
    assert "table in mind" in said(first_activity(open_session("en")).view())
