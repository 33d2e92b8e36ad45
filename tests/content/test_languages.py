"""A third language is files alone, and English stands in for what it lacks."""

import json

import pytest

from tests.authoring.files import lesson, write
from tests.package_copy import PackageCopy
from tutor.content.exercises.remarks import Prose
from tutor.content.packs.library import Library
from tutor.words import Voice
from tutor.words.exercises import tell_remark

# Latin is not likely to be added in earnest.
FILES = {
    "language": "name: Latina",
    "cards": "the: ille illa\nand: et\ncontractions: {ab ille: abillo}\nbefore: {and: {ille: atque}}",
    "cli": "click: {usage: 'Usus:', options: ''}",
    # So long that no built-in step of its kind would fit the box.
    "ask": "is-meld: {question: " + "Suntne haec coniuncta? " * 30 + "}",
    "rules": "# Nothing yet.",
}


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    copy = PackageCopy(tmp_path_factory.mktemp("latin"))
    for name, text in FILES.items():
        copy.write(f"tutor/words/la/{name}.yaml", text)
    copy.edit("lessons/01-the-pack.yaml", "title:\n", "title:\n  la: Chartae\n")
    return copy


def test_the_locale_chooses_it_and_english_fills_its_gaps(copy):
    told = copy.run("--help", LANG="la_VA.UTF-8")
    assert told.startswith("Usus: conquian [OPTIONS]")
    assert "[en|es|la]" in told
    assert "Usus: " in copy.run("--lang", "la", "check", status=2)


def test_the_commands_answer_in_it(copy):
    assert "ille 6 of oros" in copy.run("--lang", "la", "check", "4o 5o 7o", status=1)
    assert copy.run("--lang", "la", "rules").count("\n") == copy.run("rules").count("\n")
    copy.run("--lang", "la", "new", "pack", "mine")
    assert copy.run("--lang", "la", "validate", "mine") == "1 lessons, 2 puzzles, 0 errors\n"
    texts = json.loads(copy.run("--lang", "la", "schema"))["$defs"]["Text"]["properties"]
    assert texts["la"]["description"] == "The text in Latina."


def test_the_built_in_content_stays_sound_and_can_be_played(copy):
    report = copy.run("validate")
    assert (report.count("\n"), report.startswith("2 lessons"), report.endswith(" 0 errors\n")) == (
        1,
        True,
        True,
    )
    assert "Chartae" in copy.run("--lang", "la", "lesson", "1", "--plain", typed="\n" * 5)


def test_the_menus_offer_it_by_its_own_name(copy, tmp_path):
    home = str(tmp_path / "first-run")
    told = copy.run("--plain", typed="Latina\n1\nback\nsettings\nback\nrules\n", CONQUIAN_HOME=home)
    assert "3) Latina." in told
    assert "Idioma: Latina." in told


def test_a_lesson_is_told_in_it_with_its_grammar(copy):
    steps = ("say: {la: Ab <the 7o 1c>., en: From these.}", "say: {es: Adiós., en: Goodbye.}")
    copy.write("told.yaml", lesson(*steps))
    played = copy.run("--lang", "la", "preview", "told.yaml", "--plain", typed="\n")
    assert "Abillo 7 of oros atque ille ace of copas." in played
    assert "Goodbye." in played


def test_a_step_written_in_it_is_checked_in_it(copy):
    copy.write("faulty.yaml", lesson("say: {Rosa says: hello}", "say: {english: Hi}"))
    copy.write("long.yaml", lesson("say: {la: Vide.}\nask: is-meld\ncards: 1o 2o 3o"))
    report = copy.run("validate", "faulty.yaml", "long.yaml", status=1)
    assert "`rosa says` is not `en`, `es` or `la`. If it is part of the text" in report
    assert "`english` is not `en`, `es` or `la`." in report
    assert "In `la` this takes" in report


def test_a_text_falls_back_to_english_and_then_to_the_first_given():
    assert Prose({"es": "Hola", "en": "Hello"}).pick("la") == "Hello"
    assert Prose({"es": "Hola", "la": "Salve"}).pick("en") == "Hola"


@pytest.mark.parametrize(
    ("texts", "told"),
    [
        ({"en": "Take <the 6o>."}, "Take the 6 of oros."),
        ({"en": "Take <the 6o>.", "es": "Toma <the 6o>."}, "Toma el 6 de oros."),
        ({"": "<The 6o>"}, "El 6 de oros"),
        ({"": "Toma <the 6o>."}, "Toma el 6 de oros."),
    ],
)
def test_a_sentence_names_its_cards_in_its_own_language(texts, told):
    assert str(tell_remark(Voice("es"), Prose(texts))) == told


@pytest.mark.parametrize(
    ("head", "told"), [("language: EN\n", "Take the 6 of oros."), ("", "Take el 6 de oros.")]
)
def test_a_file_declares_the_language_of_its_bare_texts(tmp_path, head, told):
    text = lesson("say: Take <the 6o>.\nafter: {es: Toma <the 6o>.}", head=head)
    (step,) = Library().add("", [write(tmp_path / "a.yaml", text)]).lessons[0].item.steps
    assert [str(tell_remark(Voice("es"), one)) for one in (step.say, step.after)] == [
        told,
        "Toma el 6 de oros.",
    ]
