import pytest

from tests.support import finish_lesson, perform, said
from tutor.activities.core.navigator import Navigator
from tutor.activities.core.views import Action
from tutor.activities.menus.home import MENU, Home
from tutor.activities.menus.reference import Reference
from tutor.engine.rules import PRESETS


def opened(session, name):
    navigator = Navigator(Home(session))
    perform(navigator, [Action("open", name)])
    return navigator


@pytest.mark.parametrize("name", MENU)
def test_the_rules_are_one_key_away_and_back_leads_home(session, name):
    navigator = opened(session, name)
    navigator.do(Action("rules"))
    assert isinstance(navigator.activity, Reference)
    perform(navigator, [Action("back")] * 3)
    assert isinstance(navigator.activity, Home)


def test_the_rules_are_those_of_the_game_in_front(session):
    navigator = opened(session, "practice")
    perform(navigator, [Action("step", ("table", 1)), Action("deal"), Action("rules")])
    assert "first to meld 11 cards" in said(navigator.view())
    assert session.settings.house_rules == PRESETS["mexican"]


@pytest.mark.parametrize(
    ("language", "typed", "title"),
    [
        ("en", "may I take the middle card into my hand", "May I take the middle card into my hand?"),
        ("en", "how many cards must I meld", "How many cards must I meld?"),
        ("en", "6-7-sota", "Is 6-7-sota a run?"),
        ("en", "lay off", "May I lay off on an opponent?"),
        ("en", "stock runs out", "What if the stock runs out?"),
        ("en", "HOW LONG", "How long is a game?"),
        ("en", "embonar", "Fit"),
        ("es", "¿qué es tablas?", "Tablas"),
        ("en", "tie", "Draw"),
        ("es", "cuanto dura", "¿Cuánto dura una partida?"),
    ],
)
def test_a_search_finds_the_usual_questions(open_session, language, typed, title):
    navigator = opened(open_session(language), "rules")
    navigator.do(Action("type", typed))
    assert str(navigator.view().items[0].label) == title


@pytest.mark.parametrize(("variable", "title"), [("es_MX.UTF-8", "Lecciones"), ("fr_FR.UTF-8", "Lessons")])
def test_the_language_follows_the_locale(open_session, monkeypatch, variable, title):
    monkeypatch.setenv("LANG", variable)
    assert str(opened(open_session(None), "lessons").view().title) == title


def test_settings_take_effect_at_once_and_are_kept(open_session):
    navigator = opened(open_session(), "settings")
    perform(navigator, [Action("step", (name, 1)) for name in ("language", "forcing", "table")])
    perform(navigator, [Action("step", ("table", -1)), Action("step", ("faces", -1))])
    assert "Reglas de la casa" in said(navigator.view())
    session = open_session(None)
    assert session.voice.language == "es"
    assert session.settings.rules == PRESETS["mexican"].changed(forcing=True, deck="french")


def test_learners_share_a_machine_and_nothing_else(open_session):
    session = open_session(house_rules=PRESETS["american"])
    finish_lesson(opened(session, "continue"))
    first = session.library.lessons[0].id
    navigator = opened(session, "settings")
    perform(
        navigator, [Action("open", "profiles"), Action("add"), Action("type", " [b]Ana\x1b "), Action("save")]
    )
    again = open_session()
    assert (again.profile.name, again.progress.stars(first)) == ("[b]Ana", 0)
    assert again.settings.house_rules == PRESETS["mexican"]
    perform(navigator, [Action("open", "settings"), Action("open", "profiles"), Action("use", 1)])
    assert (session.progress.stars(first), session.settings.house_rules) == (3, PRESETS["american"])


def test_a_name_must_be_new_and_not_empty(session):
    navigator = opened(session, "settings")
    perform(navigator, [Action("open", "profiles"), Action("add"), Action("save")])
    perform(navigator, [Action("type", "learner 1"), Action("save")])
    assert "Another learner has that name" in said(navigator.view())
    assert len(session.store.profiles()) == 1


def test_the_map_shows_stars_and_the_next_lesson(session):
    finish_lesson(opened(session, "continue"))
    page = opened(session, "lessons").view()
    assert [(item.stars, item.is_next) for item in page.items[:3]] == [(3, False), (0, True), (0, False)]
    assert page.focus == 1


def test_help_lists_the_keys_and_presses_the_one_chosen(session):
    navigator = opened(session, "continue")
    navigator.do(Action("help"))
    navigator.do(next(item.action for item in navigator.view().items if str(item.label) == "Hint"))
    assert navigator.view().panel.tone == "hint"
