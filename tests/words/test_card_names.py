"""Cards are read back, as they are written and as the tutor names them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.engine.card_parser import read_cards
from tutor.engine.cards import PACK
from tutor.engine.rules import DECKS
from tutor.words.card_names import CardNames

quick = settings(max_examples=50, deadline=None, derandomize=True, database=None)
cases = st.sampled_from([str.lower, str.upper, str.title])


@quick
@given(st.lists(st.sampled_from(PACK), max_size=10), cases, st.sampled_from([" ", ", ", "-", " y ", " and "]))
def test_written_cards_are_read_back(cards, case, between):
    assert read_cards(case(between.join(map(str, cards)))) == tuple(cards)


@quick
@given(st.sampled_from(PACK), st.sampled_from(["en", "es"]), st.sampled_from(DECKS), cases)
def test_a_card_is_read_by_the_name_that_the_tutor_gives_it(card, language, deck, case):
    assert read_cards(case(CardNames(language, deck).name(card))) == (card,)


def test_spanish_changes_its_or_before_an_o():
    assert CardNames("es", "spanish").listing(["copas", "oros"], "or") == "copas u oros"
    assert CardNames("es", "spanish").listing(["oros", "copas"], "or") == "oros o copas"


@pytest.mark.parametrize(
    ("name", "word"),
    [("Isabel", "e"), ("Hilda", "e"), ("Íñigo", "e"), ("Luis", "y"), ("Yolanda", "y"), ("Hierro", "y")],
)
def test_spanish_changes_its_and_before_the_sound_of_i(name, word):
    assert CardNames("es", "spanish").listing(["Ana", name]) == f"Ana {word} {name}"


def test_english_names_a_court_card_as_it_does_any_other():
    assert CardNames("en", "spanish").cards(read_cards("5o 10c")) == "the 5 of oros and the sota of copas"
