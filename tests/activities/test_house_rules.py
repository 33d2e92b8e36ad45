import pytest
from click.testing import CliRunner

from tests.support import perform, said
from tutor.activities.core.navigator import Navigator
from tutor.activities.core.views import Action
from tutor.activities.lessons.lesson import Studying
from tutor.activities.menus.home import Home
from tutor.activities.menus.welcome import Welcome, first_activity
from tutor.cli import conquian
from tutor.engine import ConquianError, Rules
from tutor.engine.rules import PRESETS
from tutor.learner.settings import Settings
from tutor.words import Text, Voice
from tutor.words.rule_sheet import rule_sheet
from tutor.words.wrap import cells

GRANDMAS = Rules(deal=8, players=3, longest_run=8, rounds=3, stake=5)
SAVED = {"saved_rules": {"Tía Lupe": GRANDMAS}, "house_rules": GRANDMAS, "saved_name": "Tía Lupe"}


def opened(session, name):
    navigator = Navigator(Home(session))
    perform(navigator, [Action("open", name)])
    return navigator


def run(*args):
    return CliRunner().invoke(conquian, args, catch_exceptions=False)


def test_the_welcome_comes_until_it_is_answered(open_session):
    navigator = Navigator(first_activity(open_session(None)))
    navigator.do(Action("language", "es"))
    assert isinstance(first_activity(open_session(None)), Welcome)
    navigator.do(Action("none"))
    assert [type(one) for one in navigator.stack] == [Home, Studying]
    again = open_session(None)
    assert (type(first_activity(again)), again.voice.language) == (Home, "es")


def test_the_locale_is_preselected_and_lang_skips_the_question(open_session, monkeypatch):
    monkeypatch.setenv("LANG", "es_MX.UTF-8")
    page = first_activity(open_session(None)).view()
    assert page.items[page.focus].action == Action("language", "es")
    assert "table in mind" in said(first_activity(open_session("en")).view())


def test_someone_who_is_never_sure_gets_the_usual_rules(session):
    navigator = Navigator(first_activity(session))
    navigator.do(Action("some"))
    for _ in range(8):
        page = navigator.view()
        navigator.do(page.items[page.focus].action)
    assert session.settings.saved_rules == {"My table": Rules()}
    assert isinstance(navigator.activity, Studying)


def test_back_takes_back_one_answer(session):
    navigator = Navigator(first_activity(session))
    perform(navigator, [Action("some"), Action("answer", "french"), Action("answer", 3), Action("back")])
    assert "How many play" in said(navigator.view())
    assert navigator.view().voice.rules == Rules(deck="french")
    perform(navigator, [Action("back")] * 2)
    assert isinstance(navigator.activity, Welcome)


def test_a_saved_table_is_edited_renamed_and_deleted(open_session):
    session = open_session(**SAVED)
    navigator = opened(session, "settings")
    perform(navigator, [Action("step", (name, 1)) for name in ("forcing", "deck", "table")])
    edited = GRANDMAS.changed(forcing=True, deck="french")
    assert (session.settings.house_rules, session.settings.saved_rules) == (
        PRESETS["mexican"],
        {"Tía Lupe": edited},
    )
    perform(navigator, [Action("step", ("table", -1)), Action("table", "rename")])
    perform(navigator, [Action("type", " [b]Tío\x1b "), Action("save")])
    assert open_session().settings.saved_rules == {"[b]Tío": edited}
    perform(navigator, [Action("table", "forget")])
    assert (session.settings.house_rules, session.settings.saved_rules) == (edited, {})


@pytest.mark.parametrize("name", ["tia-lupe", "AMERICAN", "Mexican 8", "Mexican, 8 cards"])
def test_a_name_in_use_is_refused(open_session, name):
    session = open_session(saved_rules=SAVED["saved_rules"])
    navigator = opened(session, "settings")
    perform(navigator, [Action("table", "name"), Action("type", name), Action("save")])
    assert "Other rules have that name" in said(navigator.view())
    assert session.settings.saved_rules == SAVED["saved_rules"]


def test_the_name_shows_wherever_rules_are_named(open_session):
    session = open_session(**SAVED)
    for page in ("settings", "practice"):
        assert "Tía Lupe" in said(opened(session, page).view())
    for page in ("rules", "board"):
        assert str(opened(session, page).view().status) == "Tía Lupe"


def test_practice_offers_a_saved_table_that_is_not_the_present_one(open_session):
    navigator = opened(open_session(saved_rules=SAVED["saved_rules"]), "practice")
    perform(navigator, [Action("step", ("table", -1))])
    navigator.do(Action("deal"))
    navigator.do(Action("rules"))
    assert (navigator.view().voice.rules, str(navigator.view().status)) == (GRANDMAS, "Tía Lupe")


def test_rules_are_found_by_name_or_the_nearest_is_given():
    settings = Settings(**SAVED)
    assert settings.rules_named("TIA lupe") == GRANDMAS
    assert settings.rules_named("Mexican_8") == PRESETS["mexican-8"]
    with pytest.raises(ConquianError) as caught:
        settings.rules_named("tia lupa")
    assert caught.value.facts["near"] == "Tía Lupe"


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("deck", ["spanish", "french"])
def test_the_longest_sheet_is_one_page(language, deck):
    rules = Rules(9, 3, False, True, 9, 99, 1000, True, deck)
    lines = rule_sheet(Voice(language, rules), Text.of("漢" * 20))
    assert len(lines) <= 60
    assert max(map(cells, lines)) <= 78


def test_the_sheet_is_of_the_learners_table_in_their_language(open_session):
    open_session(**SAVED).change(language="es")
    assert run("rules").output.startswith("CONQUIÁN: Tía Lupe\n")
    sheet = " ".join(run("rules", "--lang", "en").output.split())
    assert "The first to meld 9 cards wins." in sheet
    assert "(mexican): 9 cards, 10 to win; 2 players; runs up to 10; 5 rounds; stake 0." in sheet
    assert "(american): no difference" in run("rules", "--rules", "American", "--lang", "en").output


def test_check_takes_a_saved_name(open_session):
    open_session(**SAVED)
    nine = "1 2 3 4 5 6 7 10 11"
    assert [run("check", nine, *more).exit_code for more in ([], ["--rules", "tia lupe"])] == [0, 1]


@pytest.mark.parametrize("command", [["rules"], ["check", "1 2 3"]])
def test_no_store_is_made_and_an_unknown_name_gets_the_nearest(home, command):
    assert run(*command).exit_code == 0
    refused = run(*command, "--rules", "amercan")
    assert (refused.exit_code, "`american`?" in refused.output) == (2, True)
    assert not home.exists()
