import pytest

from tutor.plain.speech import said
from tutor.words import Voice


@pytest.mark.parametrize(
    ("language", "template", "words"),
    [
        ("es", "Volteas <10e>.", "Volteas la sota de espadas."),
        ("es", "<4c> y <7c> ya murieron.", "El 4 de copas y el 7 de copas ya murieron."),
        ("es", "Va junto a <5o>.", "Va junto al 5 de oros."),
        ("es", "No llega: <3b> murió.", "No llega: el 3 de bastos murió."),
        ("es", "Tienes <5c 6c>.", "Tienes el 5 y el 6 de copas."),
        ("es", "Tu <5c> espera.", "Tu 5 de copas espera."),
        ("es", "<11c 12c 1c> no es corrida.", "Caballo, rey y as de copas no es corrida."),
        ("en", "You turn up <6o>.", "You turn up the 6 of oros."),
        ("en", "Outs: <6o>", "Outs: 6 of oros"),
        ("en", "<4o 5o 6o> discard <2e>", "4, 5 and 6 of oros discard the 2 of espadas"),
    ],
)
def test_cards_in_a_sentence_have_their_articles(language, template, words):
    voice = Voice(language)
    assert said(voice, voice.fill(template)) == words
