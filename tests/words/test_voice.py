import pytest

from tutor.words import Voice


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
