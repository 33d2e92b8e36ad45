import pytest
from click.testing import CliRunner

from tests.support import opened, perform, said
from tutor.activities.core.actions import Back, Cycle, EditText, Save, ShowRules, StartMatch
from tutor.activities.lessons.lesson import LessonRun
from tutor.activities.menus.confirmation import Confirmed
from tutor.activities.menus.house_rules import AnswerRule, AskHouseRules
from tutor.activities.menus.opening import first_activity
from tutor.activities.menus.settings import ForgetRules, NameRules
from tutor.activities.menus.welcome import Welcome
from tutor.activities.navigator import Navigator
from tutor.cli import conquian
from tutor.engine.errors import ConquianError
from tutor.engine.rules import PRESETS, Rules
from tutor.learner.settings import Settings
from tutor.words import Text, Voice
from tutor.words.rule_sheet import rule_sheet
from tutor.words.wrap import cells

GRANDMAS = Rules(deal=8, players=3, longest_run=8, rounds=3, stake=5)
SAVED = {"saved_rules": {"Tía Lupe": GRANDMAS}, "house_rules": GRANDMAS, "saved_name": "Tía Lupe"}


def run(*args):
    return CliRunner().invoke(conquian, args, catch_exceptions=False)


def test_someone_who_is_never_sure_gets_the_usual_rules(session):
    navigator = Navigator(first_activity(session))
    navigator.do(AskHouseRules())
    for _ in range(9):
        page = navigator.view()
        navigator.do(page.items[page.focus].action)
    assert session.settings.saved_rules == {"My table": Rules()}
    assert isinstance(navigator.activity, LessonRun)


def test_back_takes_back_one_answer(session):
    navigator = Navigator(first_activity(session))
    perform(navigator, [AskHouseRules(), AnswerRule("french"), AnswerRule(3), Back()])
    assert "How many play" in said(navigator.view())
    assert navigator.view().voice.rules == Rules(deck="french")
    perform(navigator, [Back()] * 2)
    assert isinstance(navigator.activity, Welcome)


def test_a_saved_table_is_edited_renamed_and_deleted(open_session):
    session = open_session(**SAVED)
    navigator = opened(session, "settings")
    perform(navigator, [Cycle(name, 1) for name in ("forcing", "deck", "rules")])
    edited = GRANDMAS.changed(forcing=True, deck="french")
    assert (session.settings.house_rules, session.settings.saved_rules) == (
        PRESETS["mexican"],
        {"Tía Lupe": edited},
    )
    perform(navigator, [Cycle("rules", -1), NameRules()])
    perform(navigator, [EditText(" [b]Tío\x1b "), Save()])
    assert open_session().settings.saved_rules == {"[b]Tío": edited}
    perform(navigator, [ForgetRules(), Confirmed(ForgetRules())])
    assert (session.settings.house_rules, session.settings.saved_rules) == (edited, {})


@pytest.mark.parametrize("name", ["tia-lupe", "AMERICAN", "Mexican 8", "Mexican, 8 cards"])
def test_a_name_in_use_is_refused(open_session, name):
    session = open_session(saved_rules=SAVED["saved_rules"])
    navigator = opened(session, "settings")
    perform(navigator, [NameRules(), EditText(name), Save()])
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
    perform(navigator, [Cycle("rules", -1)])
    navigator.do(StartMatch())
    navigator.do(ShowRules())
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
