import pytest

from tests.support import opened, perform, said
from tutor.activities.core.actions import (
    Back,
    Cycle,
    EditText,
    ShowRules,
    StartMatch,
)
from tutor.activities.menus.home import MENU, Home
from tutor.activities.menus.reference import Reference
from tutor.engine.rules import PRESETS


@pytest.mark.parametrize("name", MENU)
def test_the_rules_are_one_key_away_and_back_leads_home(session, name):
    navigator = opened(session, name)
    navigator.do(ShowRules())
    assert isinstance(navigator.activity, Reference)
    perform(navigator, [Back()] * 3)
    assert isinstance(navigator.activity, Home)


def test_the_rules_are_those_of_the_game_in_front(session):
    navigator = opened(session, "practice")
    perform(navigator, [Cycle("rules", 1), StartMatch(), ShowRules()])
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
    navigator.do(EditText(typed))
    assert str(navigator.view().items[0].label) == title


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_search_knows_the_other_words_that_tables_use(open_session, language):
    session = open_session(language)
    reference = Reference(session, session.settings.rules)
    words = (
        "cuarteto cuarteta corrida escalera mazo baceta monte montón tercerilla barajar repartir shuffle deal"
    )
    for word in words.split():
        reference.do(EditText(word))
        assert reference.view().items, word


SYNONYMS = {
    "es": {
        "Obligar": "forzar, forzado, obligado, ¿cuándo puedo forzar?",
        "Tercias y corridas": "serie, series, combinación",
        "Corrida": "escaleras, secuencia",
        "Tercia, cuarteto": "trío, tercias, póker",
        "Pagar": "descarte, tirar, botar",
        "Mazo": "robar, monte",
        "La baraja": "monedas, naipes, comodín, corazones",
        "Figuras": "joto, reina",
        "Tablas": "empate, empatar",
        "Repartir, barajar": "revolver, barajear",
        "Partidas y apuestas": "apostar, puntaje",
        "El reparto": "quién empieza",
        "El juego en diez pasos": "cómo se juega",
    },
    "en": {
        "Force": "forced, forzar",
        "Run": "sequences, straight",
        "Set": "book, trips, three of a kind",
        "Discard": "throw",
        "The deck": "coins, wild cards, hearts",
        "Face cards": "queen, knight",
        "Cambio": "swap, trade",
        "Matches and stakes": "score, betting",
        "Shuffling and the deal": "who goes first",
        "The game in ten steps": "how to play",
    },
}


@pytest.mark.parametrize("language", SYNONYMS)
def test_a_learners_own_word_finds_its_article_among_the_first_three(open_session, language):
    navigator = opened(open_session(language), "rules")
    for title, searches in SYNONYMS[language].items():
        for typed in searches.split(", "):
            navigator.do(EditText(typed))
            assert title in [str(item.label) for item in navigator.view().items[:3]], typed
