"""Properties of the card, move and position readers, as a file's text reaches them."""

from pathlib import Path
from random import Random

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.content.yamlfile import parse_document
from tutor.engine import Round, Setup
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import PACK
from tutor.engine.faults import ConquianError
from tutor.engine.notation import POSITION_KEYS, read_move, read_position, write_position
from tutor.engine.rules import DECKS, PRESETS
from tutor.words import Voice
from tutor.words.card_names import CardNames
from tutor.words.rulings import tell_error

quick = settings(max_examples=50, deadline=None, derandomize=True, database=None)
cases = st.sampled_from([str.lower, str.upper, str.title])
PIECES = [
    "meld",
    "discard",
    "force",
    "give",
    "pass",
    "/",
    "1",
    "7o",
    "10h",
    "as",
    "8c",
    "de",
    "oros",
    "Jc",
    "-",
]
scraps = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8).map(" ".join)


@st.composite
def positions(draw):
    random = Random(draw(st.integers(0, 10_000)))
    played = Round.start(Setup.deal(draw(st.sampled_from(list(PRESETS.values()))), random))
    for _ in range(draw(st.integers(0, 25))):
        if (after := played.play(random.choice(played.legal_moves()))).outcome is None:
            played = after
    return played.position()


@quick
@given(st.lists(st.sampled_from(PACK), max_size=10), cases, st.sampled_from([" ", ", ", "-", " y ", " and "]))
def test_written_cards_are_read_back(cards, case, between):
    assert read_cards(case(between.join(map(str, cards)))) == tuple(cards)


@quick
@given(st.sampled_from(PACK), st.sampled_from(["en", "es"]), st.sampled_from(DECKS), cases)
def test_a_card_is_read_by_the_name_that_the_tutor_gives_it(card, language, deck, case):
    assert read_cards(case(CardNames(language, deck).name(card))) == (card,)


@quick
@given(positions(), cases, st.booleans())
def test_a_position_and_its_moves_are_read_back(position, case, flow):
    text = case(yaml.safe_dump(write_position(position), default_flow_style=flow))
    assert read_position(parse_document(text, Path()).data) == position
    assert all(read_move(case(f" {move} ")) == move for move in position.legal_moves())


@quick
@given(
    scraps, st.dictionaries(st.sampled_from(POSITION_KEYS), scraps | st.lists(scraps, max_size=2), max_size=4)
)
def test_anything_else_is_refused_with_a_sentence(text, mapping):
    for reader, value in ((read_cards, text), (read_move, text), (read_position, {"hand": "", **mapping})):
        errors = []
        try:
            reader(value)
        except ConquianError as error:
            errors.append(error)
        assert all(tell_error(Voice("es"), error) for error in errors)
