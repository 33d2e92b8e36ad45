"""Every kind of reason, hint and caution reads properly in both languages and decks."""

import re
from functools import cache
from itertools import cycle, product

import pytest

from benchmarks.claims import watched
from tests.coach.rounds import choices, decisions
from tutor.coach.advice import hint, why_not
from tutor.coach.levels import Level
from tutor.coach.player import decide
from tutor.coach.reasons import closed, weak
from tutor.coach.reasons import open as why
from tutor.engine.card_parser import read_cards
from tutor.engine.moves import Pass
from tutor.engine.notation import read_move, read_position
from tutor.engine.rules import Rules
from tutor.words import Voice
from tutor.words.catalogue import area
from tutor.words.coach import LONGEST, tell, tell_caution, tell_comparison, tell_hint
from tutor.words.text import MATEO, ROSA

VOICES = [Voice(language, Rules(deck=deck)) for language in ("en", "es") for deck in ("spanish", "french")]
CASTS = [(None, ROSA, MATEO), (ROSA, MATEO, None), (MATEO, None, ROSA)]
CABALLO, SOTA = read_cards("11e 10e")
MELDING = read_move("meld 11o 11c 11e discard 10e")

# Too rare to count on in the seeded rounds.
RARE = [
    why.Explanation(Pass(), CABALLO, (reason,), declined=MELDING.melds[0])
    for reason in (
        why.OnBalance(MELDING, close=False),
        why.OnBalance(MELDING, close=False, searched=True),
        why.Nearer(1, MELDING, None),
        why.Nearer(2, MELDING, 3),
        why.MoreWays(2, 12, MELDING, 7),
        why.MeldsMore(3, MELDING, 0),
        why.MeldsMore(7, MELDING, 6),
        why.LessExposed((SOTA,), MELDING),
        why.ComesBack(SOTA, MELDING),
        why.Feeds(SOTA, 1, MELDING),
        why.Waits((SOTA,), MELDING),
        weak.Forgets(read_cards("11o 11c"), read_cards("11b"), MELDING),
        why.DeadEnd(SOTA, CABALLO, read_cards("7e 12e"), MELDING),
        why.SafeDiscard(CABALLO, SOTA),
        why.ForcedBack(1, read_cards("6e 7e 10e")),
        why.Cornered(CABALLO, 1),
        closed.ProbablySaving(),
        why.NoFit(),
        *(why.Blocks(SOTA, 1, use, MELDING) for use in why.Use),
        why.MoreTakers(5, MELDING, 1),
        why.KeepsMeld((SOTA,), MELDING),
        *(why.Withholds(SOTA, 1, use, MELDING, read_cards("10o 10c")) for use in why.Use),
    )
]


@cache
def explanations():
    """A few from self-play for each kind of move and reason."""
    kinds = {}
    for state, _, decision in (one for level in Level for one in decisions(level)):
        for told in (decision.explanation, watched(state, decision.move, len(state.seats) - 1)[2]):
            kinds.setdefault((type(told.move), type(told.reasons[0])), []).append(told)
    return [*RARE, *(told for found in kinds.values() for told in found[:8])]


def test_both_languages_have_the_same_entries():
    assert area("en", "coach").keys() == area("es", "coach").keys()


def test_every_kind_of_reason_is_rendered():
    assert {type(told.reasons[0]) for told in explanations()} == {*why.Reason.__subclasses__(), why.Blocks}


@pytest.mark.parametrize("voice", VOICES, ids=lambda voice: f"{voice.language}-{voice.rules.deck}")
def test_explanations_are_two_short_clean_sentences(voice):
    for told, people in product(explanations(), CASTS):
        secret = told.move is None or type(told.reasons[0]).__name__.startswith(("Probably", "CouldNot"))
        if secret and (people[0] is None or (told.move is None and people[1] is None)):
            continue
        check_text(voice, str(tell(voice, told, people)))


@cache
def comparisons():
    return [
        why_not(state.position(open_hands=open_hands), one.move)
        for state, open_hands, decision in choices()[::3]
        for one in (*decision.ranked[:2], decision.ranked[-1])
    ]


@pytest.mark.parametrize("voice", VOICES, ids=lambda voice: f"{voice.language}-{voice.rules.deck}")
def test_comparisons_are_two_short_clean_sentences(voice):
    for comparison, people in zip(comparisons(), cycle(CASTS)):
        text = str(tell_comparison(voice, comparison, people))
        check_text(voice, text)
        assert text.startswith(("It is too close", "Está muy parejo")) == comparison.close
        assert text.startswith(("That is the coach's own", "Esa es justo")) == comparison.same


def check_text(voice, text):
    assert len(text) <= LONGEST, text
    assert len(re.findall(r"[.!?](?: |$)", text)) == 2, text
    assert not re.search(r"[<>|]|None|  | [,.:;]|[.] [a-z]|^[a-z]|route", text), text
    assert not re.search(
        r"\b(de el|a el|el (sota|jota|reina)|la (caballo|rey)|otro (sota|jota|reina))\b", text
    )
    assert not re.search(r"\b[Yy]ou (is|has|holds|needs|goes|wants|keeps|knows|does)\b", text), text
    assert not re.search(r"\b[Ss]?[Hh]e (are|have|hold|need|go|want|keep|know|do)\b", text), text
    other_deck = "caballo|oros|bastos" if voice.rules.deck == "french" else "queen|reina|hearts|picas"
    assert not re.search(other_deck, text), text


def test_hints_name_no_card_until_the_second_step():
    borrowing = read_position({"hand": "5c 12o 12b 1e 2b", "melds": ["7o 7c 7e 7b"], "middle": "6c"})
    found = {advice.idea: advice for advice in [hint(borrowing)]}
    for state, open_hands, decision in decisions():
        if len(found) < len(why.Idea) and (len(decision.ranked) > 1 or why.Idea.NOTHING not in found):
            advice = hint(state.position(open_hands=open_hands))
            found.setdefault(advice.idea, advice)
    assert set(found) == set(why.Idea)
    for advice, voice in product(found.values(), VOICES):
        idea, cards, move = (tell_hint(voice, advice, step, CASTS[0]) for step in (1, 2, 3))
        suits = "|".join(voice.names.suit(suit) for suit in voice.suits)
        assert not re.search(rf"\d|{suits}", str(idea))
        assert re.search(suits, str(cards)) or any(span.card for span in cards.spans)
        assert move == tell(voice, advice.explanation, CASTS[0])


def test_spanish_agrees_with_the_deck():
    told = decide(read_position({"hand": "11o 11c 1e 2e 4b 5b 7o 7c 3c", "middle": "11b"})).explanation
    spanish, french = (str(tell(voice, told, CASTS[1])) for voice in VOICES[2:])
    assert spanish.startswith("Con el caballo de bastos, Rosa baja una tercia de caballos; luego paga")
    assert french.startswith("Con la reina de tréboles, Rosa baja una tercia de reinas; luego paga")


def test_cautions_name_the_card_and_the_winner():
    for voice in VOICES:
        name = voice.names.name(CABALLO)
        assert name in str(tell_caution(voice, why.MissesGoOut(CABALLO), CASTS[0]))
        sure = str(tell_caution(voice, why.HandsOver(CABALLO, 2), CASTS[0]))
        assert (name in sure, "Mateo" in sure, "Rosa" in sure) == (True, True, False)
        assert "Rosa" in str(tell_caution(voice, why.HandsOver(CABALLO, 2, unless=1), CASTS[0]))


def test_a_costly_move_is_told_its_cost_but_not_the_answer():
    costly = why.Costly(why.Comparison(Pass(), RARE[0], 12.4))
    for voice in VOICES:
        assert re.findall(r"\d+", str(tell_caution(voice, costly, CASTS[0]))) == ["12", "100"]
