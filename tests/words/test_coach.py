"""Every kind of reason, hint and caution reads properly in both languages and decks."""

import re
from dataclasses import replace
from functools import cache
from itertools import cycle, product
from pathlib import Path
from statistics import median

import pytest
import yaml

from tests.coach.rounds import choices, decisions
from tools.audit.claims import watched
from tutor.coach.explanation import contrast, merit
from tutor.coach.hints import hint_for
from tutor.coach.levels import Level
from tutor.coach.player import decide, ranking_at
from tutor.coach.reasons import closed, count, defence, gift, hand, weak
from tutor.coach.reasons import open as why
from tutor.engine.card_parser import read_cards
from tutor.engine.moves import Pass
from tutor.engine.notation import read_move, read_position
from tutor.engine.rules import Rules
from tutor.words import Voice
from tutor.words.catalogue import area, has_entry
from tutor.words.coach import (
    LONGEST,
    gist,
    tell,
    tell_briefly,
    tell_caution,
    tell_comparison,
    tell_hint,
    tell_praise,
    tell_slip,
    tell_takeaway,
)
from tutor.words.text import MATEO, ROSA
from tutor.words.wrap import BOX_LINES, BOX_WIDTH, PROMPT_LINES, wrap

VOICES = [Voice(language, Rules(deck=deck)) for language in ("en", "es") for deck in ("spanish", "french")]
each_voice = pytest.mark.parametrize(
    "voice", VOICES, ids=lambda voice: f"{voice.language}-{voice.rules.deck}"
)
CASTS = [(None, ROSA, MATEO), (ROSA, MATEO, None), (MATEO, None, ROSA)]
LEARNER, COMPUTER = CASTS[0], CASTS[2]
CABALLO, SOTA, REY = read_cards("11e 10e 12e")
MELDING = read_move("meld 11o 11c 11e discard 10e")
HELD = why.Awaited(read_cards("7e 12e"), (REY,), (1,))
TEAM = hand.Team(SOTA, CABALLO, hand.Shape.OPEN_RUN, HELD)

# Too rare to count on in the seeded rounds.
RARE = [
    why.Explanation(read_move("meld 11c 11e 11b discard 1o"), CABALLO, (reason,))
    for reason in (
        why.Unexplained(MELDING),
        why.Unexplained(MELDING, searched=True),
        *(why.Alike(MELDING, shared, 2, apart=True) for shared in why.Shared),
        why.Cornered(CABALLO, 1),
        why.Forces(SOTA, 1, read_cards("5e 6e 7e"), 3, False, MELDING, True, (REY,)),
        hand.Contested(MELDING, (REY,), 1, 2),
        hand.FalseFriend(MELDING, TEAM, REY),
        hand.HiddenOuts(MELDING, 2),
        *(hand.Nearer(MELDING, 2, more, False, helped=True) for more in (3, None)),
        defence.Shelters(MELDING, SOTA, 1, 2, 0),
        hand.Wastes(MELDING, SOTA),
        hand.DeadEnd(MELDING, TEAM, 2, REY, 0, True, read_cards("12o 12c")),
        hand.DeadEnd(MELDING, TEAM, 2, REY, 1, False, read_cards("12o")),
        hand.HeldUp(MELDING, TEAM, 2, REY, 0, True, why.Awaited((REY,), (REY,), (1,))),
        *(hand.Keeps(MELDING, replace(TEAM, shape=shape), 2, REY, 1, True) for shape in hand.Shape),
        *(hand.Breaks(MELDING, replace(TEAM, shape=shape), False, False) for shape in hand.Shape),
        hand.KeepsMeld(MELDING, read_cards("10e 11e 12e"), 6, 3),
        hand.Nearer(MELDING, 1, None, True),
        hand.MoreWays(MELDING, 2, 12, 7, True, (SOTA,)),
        hand.MoreTakers(MELDING, 5, 0, True),
        hand.LeavesDiscard(MELDING, (SOTA,), REY, 3, 1, True),
        hand.MeldsMore(MELDING, 7, 6),
        hand.MeldsMore(Pass(), 3, 0),
        hand.Hides(MELDING, (SOTA,), HELD),
        *(
            kind(MELDING, SOTA, 1, use, (REY,))
            for kind in (defence.Withholds, defence.Blocks)
            for use in defence.Use
        ),
        defence.SafeDiscard(MELDING, CABALLO, SOTA, 1),
        defence.PassedBefore(MELDING, CABALLO, 1, REY, SOTA),
        *(defence.Stranded(MELDING, SOTA, 1, use) for use in (defence.Use.WINS, defence.Use.FITS)),
        *(defence.SafeSpare(MELDING, SOTA, 1, wins) for wins in (True, False)),
        defence.Lures(MELDING, SOTA, 1, (REY,)),
        defence.Squeezes(MELDING, SOTA, 1, 2, 0),
        *(defence.Feeds(MELDING, SOTA, 1, anyway) for anyway in (True, False)),
        *(defence.Bait(MELDING, SOTA, 1, spares) for spares in ((), (REY,))),
        gift.FewerTakers(MELDING, SOTA, 1, REY, 3),
        *(
            defence.FewerMelds(MELDING, CABALLO, 1, SOTA, 3, 1, *cause)
            for cause in ((), (True,), (False, (REY,)))
        ),
        gift.InReturn(MELDING, SOTA, REY, 1),
        defence.ForcedBack(Pass(), 1, read_cards("6e 7e 10e")),
        defence.ComesBack(MELDING, SOTA),
        defence.LessExposed(MELDING, (SOTA,)),
        defence.TurnsNext(MELDING, (REY,), 1),
        weak.Forgets(read_cards("11o 11c"), read_cards("11b"), MELDING),
        *(count.Counts(MELDING, 7, 4, 6, stock) for stock in (0, 1, 4)),
        *(count.IdleSpread(read_move("spread 10e 11e 12e"), timing) for timing in count.Timing),
        count.IdleSpread(read_move("spread 10e 11e 12e"), count.Timing.NEVER, (SOTA,)),
        *(closed.Spreads(counts) for counts in (True, False)),
        closed.ProbablySaving(),
        why.NoFit(),
    )
]


def kinds_below(kind):
    return {one for below in kind.__subclasses__() for one in (below, *kinds_below(below))}


@cache
def comparisons():
    """Master's move against its next best and its worst, and the rare reasons."""
    found = [
        why.Comparison(told.reasons[0].instead, told, 9.0)
        for told in RARE
        if isinstance(told.reasons[0], why.Contrast)
    ]
    for state, open_hands, _ in choices()[::3]:
        position = state.position(open_hands=open_hands)
        ranking = ranking_at(position, Level.MASTER)
        best = ranking.moves[0]
        for one in (ranking.moves[1], ranking.moves[-1]):
            loss = 10 * (best.score - one.score)
            close = loss < 1.5 and best.grade == one.grade
            better, for_it = (
                contrast(position, ranking, best, one, close),
                merit(position, ranking, one, best),
            )
            found.append(why.Comparison(one.move, better, loss, close=close, merit=for_it if close else None))
    return found


@cache
def explanations():
    """A few from self-play for each kind of move and reason."""
    kinds = {}
    for state, _, decision in (one for level in Level for one in decisions(level)):
        for told in (decision.explanation, watched(state, decision.move, len(state.seats) - 1)[2]):
            kinds.setdefault((type(told.move), type(told.reasons[0]), bool(told.other_way)), []).append(told)
    for told in (one.better for one in comparisons()):
        kinds.setdefault((type(told.move), type(told.reasons[0]), told.price and told.price.cost), []).append(
            told
        )
    return [*RARE, *(told for found in kinds.values() for told in found[:4])]


def _in_turn(items, others):
    return zip(items, cycle(others))


def is_secret(told):
    return type(told.reasons[0]).__module__ == closed.__name__


def check_text(voice, text):
    assert len(wrap(text, BOX_WIDTH)) <= BOX_LINES - PROMPT_LINES, text
    # Chips come only in lists of three or more.
    lists = re.findall(
        r"#(?: (?:or |o |/ )?#)*", "".join("#" if span.card else span.text for span in text.spans)
    )
    assert all(one.count("#") >= 3 for one in lists), text
    text = str(text)
    assert len(text) <= 1.25 * LONGEST, text
    assert re.search(r"[.!?]$", text), text
    assert not re.search(r"[<>|]|None|True|False|  | [,.:;]|[.] [a-z]|^[a-z]|route|\(\)|\w\(", text), text
    assert not re.search(
        r"\b(de el|a el|el (sota|jota|reina)|la (caballo|rey)|otro (sota|jota|reina))\b", text
    ), text
    assert not re.search(r"\b[Yy]ou (is|has|holds|needs|goes|wants|keeps|knows|does|melds)\b", text), text
    assert not re.search(r"\b[Ss]?[Hh]e (are|have|hold|need|go|want|keep|know|do)\b", text), text
    assert not re.search(r"\b(a|de) tú\b|\btú (tiene|puede|podría|baja)\b|gana\w* la mano", text), text
    other_deck = "caballo|oros|bastos" if voice.rules.deck == "french" else "queen|reina|hearts|picas"
    assert not re.search(other_deck, text), text


def test_both_languages_have_the_same_entries():
    assert area("en", "coach").keys() == area("es", "coach").keys()


def test_every_kind_of_reason_is_rendered():
    assert {type(told.reasons[0]) for told in explanations()} == kinds_below(why.Reason) - {why.Contrast}


def test_every_real_choice_names_an_idea_that_a_lesson_teaches():
    lessons = (Path(__file__).parents[2] / "lessons").glob("*.yaml")
    taught = {
        skill for path in lessons for skill in yaml.safe_load(path.read_text("utf-8")).get("teaches", ())
    }
    ideas = {
        told.idea for told in explanations() if told.had_choice and not isinstance(told.reasons[0], why.NoFit)
    }
    assert len(ideas) > 15
    assert ideas <= taught
    assert all(has_entry("en", f"skills.{idea}") for idea in ideas)


@each_voice
def test_explanations_are_short_and_clean(voice):
    lengths = []
    # The faces change only the cards' names, so the second deck takes the casts in turn.
    for told, people in (product if voice.rules.deck == "spanish" else _in_turn)(explanations(), CASTS):
        if is_secret(told) and (people[0] is None or (told.move is None and people[1] is None)):
            continue
        check_text(voice, text := tell(voice, told, people))
        check_text(voice, tell_briefly(voice, told, people, repeated=False))
        lengths.append(len(str(text)))
    assert median(lengths) < LONGEST


@each_voice
def test_comparisons_slips_and_takeaways_are_short_and_clean(voice):
    for comparison, people, number in zip(comparisons(), cycle(CASTS), cycle(range(1, 13))):
        check_text(voice, tell_comparison(voice, comparison, people))
        check_text(voice, tell_comparison(voice, replace(comparison, same=True, merit=None), people))
        check_text(voice, tell_slip(voice, comparison, COMPUTER))
        check_text(voice, tell_praise(voice, comparison.better, LEARNER))
        check_text(voice, takeaway := tell_takeaway(voice, comparison, number, LEARNER))
        rule = f"rule.{comparison.better.idea}" if comparison.better.has_fact else "takeaway.no-rule"
        assert str(takeaway).endswith(voice.plain(f"coach.{rule}"))


def test_a_close_or_nearly_best_move_is_praised_and_never_set_against_itself():
    near = [one for one in comparisons() if one.loss < 4 and isinstance(one.better.reasons[0], why.Contrast)]
    near = [one for one in near if getattr(one.better.reasons[0], "use", None) != "wins"]
    assert {one.close for one in near} == {True, False}
    for comparison in near:
        text = str(tell_comparison(Voice(), comparison, LEARNER))
        assert text.startswith("A good move")
        assert not re.search(r"better to|meld (.*)\W.*melding \1\b", text), text


def test_a_move_with_no_choice_takes_a_few_words_and_is_not_said_twice():
    waiting = {"hand": "5e 6e", "melds": ["1o 1c 1b", "7o 10o 11o 12o"], "dead": "4e"}
    far = {"hand": "1o 3c 5c 7c 1e 10e 12e 2b 6b"}
    first, second, third, fourth = (
        decide(read_position({**fields, "middle": middle})).explanation
        for fields, middle in ((waiting, "3b"), (waiting, "4c"), (far, "5o"), (far, "11o"))
    )
    assert gist(first) == gist(second) != gist(third) == gist(fourth)
    assert [
        str(tell_briefly(Voice(), *one))
        for one in ((first, CASTS[1], False), (third, CASTS[1], False), (third, CASTS[1], True))
    ] == [
        "Rosa passes the 3 of bastos, still waiting for the 7 of espadas.",
        "Rosa passes the 5 of oros: no meld.",
        "Rosa passes the 5 of oros.",
    ]


def test_a_watched_pass_is_brief_whether_or_not_the_hidden_hand_could_meld():
    passes = [(state, decision) for state, _, decision in decisions() if decision.move == Pass()]
    heard = {
        (decision.explanation.had_choice, watched(state, Pass())[2].had_choice) for state, decision in passes
    }
    assert {(True, False), (False, False)} <= heard


@each_voice
def test_hints_name_no_card_until_the_second_step(voice):
    borrowing = read_position({"hand": "5c 12o 12b 1e 2b", "melds": ["7o 7c 7e 7b"], "middle": "6c"})
    splitting = read_position(
        {"hand": "4e 4b 5c 6c 1b", "melds": ["7o 10o 11o 12o"], "middle": "4c", "dead": "4o"}
    )
    counting = {"rules": {"spreading": True, "stock_out": "most-melded"}, "stock": 0, "middle": "7e"}
    spreading = read_position(counting | {"hand": "2o 3o 4o 5c 11e 12b", "melds": ["5b 6b 7b"]})
    positions = [
        spreading,
        borrowing,
        splitting,
        *(state.position(open_hands=hands) for state, hands, _ in (*choices(), *decisions()[:30])),
    ]
    suits, found = "|".join(voice.names.suit(suit) for suit in voice.suits), set()
    for hint in hints(tuple(positions)):
        steps = [tell_hint(voice, hint, step, LEARNER) for step in (1, 2, 3)]
        assert not re.search(rf"\d|{suits}", str(steps[0]))
        assert steps[2] == tell(voice, hint.explanation, LEARNER)
        for text in steps:
            check_text(voice, text)
        found.add(hint.dilemma)
    assert found >= set(why.Dilemma) - {why.Dilemma.FORCED, why.Dilemma.LOST}


@cache
def hints(positions):
    return [hint_for(position, ranking_at(position, Level.MASTER)) for position in positions]


def test_spanish_agrees_with_the_deck():
    told = decide(read_position({"hand": "11o 11c 1e 2e 4b 5b 7o 7c 3c", "middle": "11b"})).explanation
    spanish, french = (str(tell_briefly(voice, told, CASTS[1], repeated=True)) for voice in VOICES[2:])
    assert spanish.startswith("Con el caballo de bastos, Rosa baja una tercia de caballos; luego paga")
    assert french.startswith("Con la reina de tréboles, Rosa baja una tercia de reinas; luego paga")


def test_the_spanish_keeps_mano_for_the_cards_held_and_has_none_of_its_old_calques():
    text = " ".join(area("es", "coach").values())
    assert not re.search(r"gana\S* la mano|bastaría|puntos de posibilidades|préstamo|vecina muerta", text)


EMPTY_HANDED = read_position({"hand": "", "melds": ["1o 2o 3o", "5c 6c 7c", "11o 11c 11b"], "middle": "11e"})


@each_voice
def test_cautions_name_the_move_that_they_doubt_and_the_winner(voice):
    missed = tell_caution(voice, why.MissesGoOut(CABALLO), Pass(), EMPTY_HANDED, LEARNER)
    check_text(voice, missed)
    assert voice.plain("coach.caution.pass", middle=CABALLO) in str(missed)
    assert not re.search("hand|mano|todas tus", str(missed))
    sure = str(tell_caution(voice, why.HandsOver(SOTA, 2), MELDING, EMPTY_HANDED, LEARNER))
    assert (voice.names.name(SOTA) in sure, "Mateo" in sure, "Rosa" in sure) == (True, True, False)
    assert "Rosa" in str(
        tell_caution(voice, why.HandsOver(SOTA, 2, unless=1), MELDING, EMPTY_HANDED, LEARNER)
    )


@each_voice
def test_a_costly_move_is_told_its_cost_and_an_idea_but_not_the_answer(voice):
    for comparison in comparisons()[:40]:
        text = tell_caution(voice, why.Costly(replace(comparison, loss=12.4)), MELDING, EMPTY_HANDED, LEARNER)
        check_text(voice, text)
        assert re.findall(r"\d+", str(text)) == ["12", "100"]
        assert voice.names.name(SOTA) in str(text)
        assert voice.names.suit(voice.suits[0]) not in str(text)
