import pytest

from tests.support import library
from tutor.words import Voice
from tutor.words.exercises import tell_remark
from tutor.words.medium import PHONE


@pytest.mark.parametrize(
    ("template", "told"),
    [
        ("de <the 7o>", "del 7 de oros"),
        ("A <the 12b>", "Al rey de bastos"),
        ("de <the 10o>", "de la sota de oros"),
        ("toma <the 7o>", "toma el 7 de oros"),
    ],
)
def test_spanish_contracts_a_preposition_with_el(template, told):
    assert str(Voice("es").fill(template)) == told


@pytest.mark.parametrize(
    ("language", "sentence"), [("en", ". Under each ace"), ("es", ". Debajo de cada as")]
)
def test_only_a_terminal_is_told_of_the_signs_under_the_aces(language, sentence):
    step = library().lesson("built-in", "the-pack").item.steps[1]
    assert sentence in str(tell_remark(Voice(language), step.say))
    assert sentence not in str(tell_remark(Voice(language, medium=PHONE), step.say))


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_page_names_the_buttons_that_lay_out_a_meld(language):
    voice = Voice(language, medium=PHONE)
    named = [span.text for span in voice("rehearsal.lay-out").spans if span.role == "strong"]
    assert named == [voice.plain("ui.do.group"), voice.plain("ui.do.done")]
