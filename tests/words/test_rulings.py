import re
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.test_referee import POSITIONS, REFUSALS
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import PACK
from tutor.engine.errors import ConquianError
from tutor.engine.faults import Fault, Rule
from tutor.engine.melds import meld_fault
from tutor.engine.notation import POSITION_KEYS, read_melds, read_move, read_position
from tutor.engine.rules import Rules
from tutor.words import Voice
from tutor.words.errors import tell_error, tell_fault
from tutor.words.house_rules import rules_name
from tutor.words.rulings import tell_move, tell_verdict
from tutor.words.text import MATEO, ROSA

VOICES = [
    Voice(language, Rules(deck=deck)) for language, deck in product(("en", "es"), ("spanish", "french"))
]
WRONG_GRAMMAR = re.compile(
    r"\b(el|un|del|al|los) (sota|jota|reina)|\b(la|una|las) (as|caballo|rey|\d)"
    r"|\b(a|de) el\b|\ba ace|  | [.,]",
    re.IGNORECASE,
)
OTHER_DECK = {
    "spanish": r"\b(jack|queen|king|jota|reina|hearts|corazones)|[♦♥♠♣]",
    "french": r"\b(sota|caballo|oros|copas|espadas|bastos)|[●Ψ†¶]",
}


def assert_well_said(voice, text):
    said = str(text)
    assert said.endswith("."), said
    assert not said[0].islower(), said
    assert not WRONG_GRAMMAR.search(said), said
    assert not re.search(rf"None|[<>|]|{OTHER_DECK[voice.rules.deck]}", said), said


@pytest.mark.parametrize("voice", VOICES, ids=["en-spanish", "en-french", "es-spanish", "es-french"])
def test_every_fault_is_well_said(voice):
    for name, move, rule, _ in REFUSALS:
        assert_well_said(voice, tell_verdict(voice, POSITIONS[name], read_move(move)))
        assert_well_said(voice, voice(f"rules.brief.{rule}") + ".")
    of_runs = {Rule.MIXED, Rule.ACE_LOW, Rule.GAP, Rule.TOO_LONG}
    groups = [
        *((card,) for card in PACK[:10]),
        PACK[7:9],
        PACK[8:10],
        PACK[7:20:10],
        PACK[8:20:10],
        PACK[8:11],
    ]
    for rule, cards in product(set(Rule) - of_runs, groups):
        assert_well_said(voice, tell_fault(voice, Fault(rule, cards)))


@pytest.mark.parametrize(
    ("rule", "cards", "phrases"),
    [
        (
            "must-meld",
            "11o",
            [
                "The caballo of oros was",
                "The queen of diamonds was",
                "el caballo de oros. Tienes que bajarlo",
                "la reina de diamantes. Tienes que bajarla",
            ],
        ),
        ("must-meld", "10c", ["The sota of copas", "The jack of hearts", "bajarla", "bajarla"]),
        (
            "not-your-card",
            "1e",
            ["The ace of espadas is", "The ace of spades is", "el as de espadas", "el as de picas"],
        ),
        (
            "opponents-meld",
            "11b",
            ["bastos is on", "clubs is on", "El caballo de bastos está ", "La reina de tréboles está "],
        ),
        (
            "opponents-meld",
            "11o 11b",
            [
                "caballos of oros and bastos are",
                "queens of diamonds and clubs are",
                "Los caballos de oros y bastos están",
                "Las reinas de diamantes y tréboles están",
            ],
        ),
        (
            "breaks-meld",
            "7o 10o",
            [
                "the 7 and sota of oros",
                "the 7 and jack of diamonds",
                "quedan sin juego el 7 y la sota de oros",
                "quedan sin juego el 7 y la jota de diamantes",
            ],
        ),
        (
            "gap",
            "7o 10o 12o",
            ["lacks the caballo", "lacks the queen", "le falta el caballo", "le falta la reina"],
        ),
        (
            "gap",
            "6o 7o 12o",
            [
                "the sota and caballo",
                "the jack and queen",
                "le faltan la sota y el caballo",
                "le faltan la jota y la reina",
            ],
        ),
        ("ace-low", "1o 11o 12o", ["11● 12● 1●", "Q♦ K♦ A♦", "11● 12● 1●", "Q♦ K♦ A♦"]),
    ],
)
def test_articles_genders_and_plurals(rule, cards, phrases):
    for voice, phrase in zip(VOICES, phrases, strict=True):
        assert phrase in str(tell_fault(voice, Fault(Rule(rule), read_cards(cards))))


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_ruling_states_the_numbers_of_its_own_rules(language):
    def numbers(text):
        return set(re.findall(r"\d+", str(text)))

    voice = Voice(language, Rules(longest_run=8))
    assert numbers(tell_fault(voice, meld_fault(PACK[:10], voice.rules))) == {"8", "10"}
    long = POSITIONS["long"]
    last = replace(long, hand=read_cards("12o 12b"))
    said = tell_verdict(voice.under(last.rules), last, read_move("meld 10o 11o 12o discard 12b"))
    assert numbers(said) == {"10", "11"}
    assert numbers(voice.under(Rules(deal=8))("rules.legal.wins")) == {"9"}


@pytest.mark.parametrize("people", [(None, ROSA, MATEO), (ROSA, MATEO, None), (None, ROSA)])
def test_every_move_is_well_said(people):
    meld = "meld 11o 11c 11b / 7e 10e 11e"
    moves = [
        "pass",
        "force 1",
        "force 2",
        "give 11c",
        meld,
        f"{meld} discard 10o",
        f"{meld} discard 1o force 2",
    ]
    for voice, move in product(VOICES, moves):
        assert_well_said(voice, tell_move(voice, read_move(move), PACK[8], people))


def test_a_preset_keeps_its_name_with_other_faces_only():
    names = [str(rules_name(Voice(), rules)) for rules in (Rules(deck="french"), Rules(deal=8))]
    assert names == ["Mexican", "House rules"]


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


@settings(max_examples=50, deadline=None, derandomize=True, database=None)
@given(
    scraps, st.dictionaries(st.sampled_from(POSITION_KEYS), scraps | st.lists(scraps, max_size=2), max_size=4)
)
def test_what_cannot_be_read_is_refused_with_a_sentence(text, mapping):
    for reader, value in ((read_cards, text), (read_move, text), (read_position, {"hand": "", **mapping})):
        errors = []
        try:
            reader(value)
        except ConquianError as error:
            errors.append(error)
        assert all(tell_error(Voice("es"), error) for error in errors)


@pytest.mark.parametrize(
    ("melds", "move", "english", "spanish"),
    [
        (
            "7c 7e 7b",
            "meld 7o 7c 7e 7b",
            "adds the 7 of oros to her set",
            "agrega el 7 de oros a su tercia",
        ),
        (
            "4o 5o 6o",
            "meld 4o 5o 6o 7o 10o / 1c 1e 1b",
            "melds three aces, adds the 7 and sota of oros to her run",
            "baja tres ases, agrega el 7 y la sota de oros a su corrida",
        ),
        (
            "10o 10c 10e 10b",
            "meld 6o 7o 10o",
            "borrows the sota of oros, melds 6-7-sota of oros",
            "toma prestada la sota de oros, baja 6-7-sota de oros",
        ),
    ],
)
def test_a_move_says_what_was_added_and_what_was_borrowed(melds, move, english, spanish):
    facts = read_move(f"{move} discard 2e"), PACK[6], (ROSA, None), read_melds(melds)
    assert str(tell_move(Voice("en"), *facts)) == f"Rosa {english}, and discards the 2 of espadas."
    assert str(tell_move(Voice("es"), *facts)) == f"Rosa {spanish}, y paga el 2 de espadas."
