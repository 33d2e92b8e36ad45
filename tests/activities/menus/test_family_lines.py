import pytest
from click.testing import CliRunner

from tests.support import opened, perform, said
from tutor.activities.core.actions import Back, Cycle, EditText, Save
from tutor.activities.menus.confirmation import Confirmed
from tutor.activities.menus.family_lines import OpenLine, RemoveLine
from tutor.activities.menus.settings import ForgetRules, NameRules, OpenLines
from tutor.cli import conquian
from tutor.engine.rules import Rules
from tutor.learner.family_lines import LONGEST_LINE, MOST_LINES
from tutor.learner.settings import Settings

OURS = {"saved_rules": {"Ours": Rules(deal=8)}, "house_rules": Rules(deal=8), "saved_name": "Ours"}


def written(session, *lines):
    navigator = opened(session, "settings")
    navigator.do(OpenLines())
    for index, line in enumerate(lines):
        perform(navigator, [OpenLine(index), EditText(line), Save()])
    return navigator


def run(*args, typed=None):
    return CliRunner().invoke(conquian, ["--lang", "en", *args], input=typed, catch_exceptions=False).output


def test_lines_are_added_edited_and_removed_and_only_lines_are_stored(open_session):
    navigator = written(open_session(**OURS), "One", "Two", "  ")
    perform(navigator, [OpenLine(0), EditText("First"), Save(), OpenLine(1), EditText("Lost"), Back()])
    assert open_session().settings.own_lines == ("First", "Two")
    perform(written(open_session()), [OpenLine(0), RemoveLine()] * 2)
    assert "family_lines" not in open_session().settings.stored


def test_the_limits_are_stated_and_kept(open_session):
    session = open_session(**OURS)
    assert "up to 5 lines, of 70 characters" in said(written(session).view())
    navigator = written(session, *["x" * 200] * (MOST_LINES + 1))
    assert session.settings.own_lines == ("x" * LONGEST_LINE,) * MOST_LINES
    assert "Add a line" not in said(navigator.view())


def test_a_line_stays_text_on_the_sheet_and_in_the_reference(open_session):
    session = open_session(**OURS)
    written(session, "<the 7o> [b]\x1b\u202e{x}\t<oops\nmore")
    line = "<the 7o> [b]{x} <oops more"
    assert f"AT THIS TABLE\n  - {line}\n" in run("rules")
    assert line in run("rules", "--rules", "ours")
    assert "AT THIS TABLE" not in run("rules", "--rules", "mexican")
    assert line in said(opened(session, "rules").view())


def test_unnamed_rules_get_a_name_first(session):
    perform(written(session), [EditText("Casa"), Save(), OpenLine(0), EditText("No phones"), Save()])
    assert session.settings.family_lines == {"Casa": ("No phones",)}


def test_lines_follow_their_table_through_a_change_a_new_name_and_its_end(open_session):
    session = open_session(**OURS)
    navigator = written(session, "No phones")
    perform(navigator, [Back(), Cycle("spreading"), NameRules(), EditText("Theirs"), Save()])
    assert open_session().settings.family_lines == {"Theirs": ("No phones",)}
    navigator.do(ForgetRules())
    assert "deletes your own lines" in said(navigator.view())
    navigator.do(Confirmed(ForgetRules()))
    assert "family_lines" not in open_session().settings.stored


@pytest.mark.parametrize("stored", [3, "x", ["x"], {"Ours": "x"}, {"Ours": [1, None, " \x07"]}])
def test_lines_that_cannot_be_read_are_none_and_are_left_as_they_are(stored):
    settings = Settings.from_data({"family_lines": stored})
    assert (settings.family_lines, settings.to_data()["family_lines"]) == ({}, stored)


def test_plain_mode_adds_changes_and_removes_a_line(open_session):
    open_session(**OURS, welcomed=True).store.close()
    typed = ["settings", "Your own lines", "Add a line", "No phones", "Add a line", "Loser washes up"]
    typed += ["1", "2", "1", "Winner washes up", "1"]
    run("--plain", typed="\n".join(typed) + "\n")
    assert open_session().settings.own_lines == ("Winner washes up",)
