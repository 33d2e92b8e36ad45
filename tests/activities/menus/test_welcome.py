import pytest
from click.testing import CliRunner

from tests.support import said
from tutor.activities.core.actions import OpenMenu
from tutor.activities.lessons.lesson import LessonRun
from tutor.activities.menus.home import Home
from tutor.activities.menus.house_rules import RuleQuestion
from tutor.activities.menus.opening import first_activity
from tutor.activities.menus.rule_questions import MORE, Interview, RuleAnswer
from tutor.activities.menus.welcome import ChooseLanguage, SaveQuestions, Welcome
from tutor.activities.navigator import Navigator
from tutor.cli import conquian
from tutor.learner.paths import exports_folder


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


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_questions_to_send_are_those_that_the_tutor_asks_in_its_order(open_session, language):
    session, interview, asked = open_session(language), Interview(), []
    while name := interview.question:
        page = RuleQuestion(session, interview).view()
        if name != MORE:
            asked.append((str(page.headline[0]), [f"- {item.label}" for item in page.items[:-1]]))
        interview = interview.then(
            RuleAnswer(name, {MORE: True, "stake": 5}.get(name, interview.usual.value))
        )
    printed = CliRunner().invoke(conquian, ["rules", "--questions", "--lang", language]).output
    blocks = [block.splitlines() for block in printed.split("\n\n") if block[0].isdigit()]
    assert len(blocks) == len(asked) > 10
    for (question, answers), (line, *listed) in zip(asked, blocks, strict=True):
        assert (question in line, listed) == (True, answers)


def test_the_welcome_saves_the_questions_or_sends_them_to_the_browser_and_stays_open(open_session):
    navigator, sent = Navigator(first_activity(session := open_session("es"))), {}
    navigator.do(SaveQuestions())
    path = exports_folder() / "conquian-preguntas.txt"
    assert str(path) in said(navigator.view())
    session.download = sent.__setitem__
    navigator.do(SaveQuestions())
    assert sent == {path.name: path.read_bytes()}
    assert "¿Cambian una carta al empezar?" in sent[path.name].decode()
    assert isinstance(navigator.activity, Welcome)
