"""Set positions: the traps that other rummy programs fell into, and the ends of a round."""

from random import Random

import pytest

from tutor.activities.core.move_rows import rows_of
from tutor.coach.advice import MissesGoOut, assess, caution, hint
from tutor.coach.counts.helps import helps
from tutor.coach.counts.need import need
from tutor.coach.details import details
from tutor.coach.explanation import explanation
from tutor.coach.levels import Level
from tutor.coach.player import choose, ranking_at
from tutor.coach.sure_results import HandsOver
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import PACK, mask_of, write_cards
from tutor.engine.errors import ImpossibleError
from tutor.engine.faults import IllegalMoveError
from tutor.engine.melds import table_mask
from tutor.engine.moves import Pass
from tutor.engine.notation import read_move, read_position
from tutor.words import Person, Voice
from tutor.words.coach import tell_assessment, tell_hint, tell_own_reason

EMPTY_HANDED = {"melds": ["1b 2b 3b", "12o 12c 12e", "5e 6e 7e"]}
"""Goes out with the 4 or rey of bastos, or the 4 or sota of espadas."""


def at(**fields):
    return read_position(fields)


def card(text):
    return read_cards(text)[0]


def rows(position):
    return ranking_at(position, Level.MASTER).rows


def test_the_longest_run_does_not_hide_a_better_split():
    position = at(hand="2b 3b 4b 5b 6b 5o 1e 11c 12o", middle="5c")
    assert mask_of(read_cards("2b 3b 4b 5o 5c 5b")) in {one.holding.table for one in rows(position)}


def test_a_card_that_fits_two_melds_goes_where_it_frees_the_hand():
    position = at(hand="6c", melds=["5o 5e 5b", "1c 2c 3c 4c"], middle="5c", rules={"deal": 8})
    assert position.judge(choose(position)).wins


@pytest.mark.parametrize(
    ("more", "outs"),
    [
        ({}, "1c 3c 7c 10e"),
        ({"dead": "3c"}, "1c 7c 10e"),
        ({"opponents": [{"melds": ["7o 7c 7e"]}]}, "1c 3c 10e"),
        ({"opponents": [{"holds": "10e"}]}, "1c 3c 7c"),
    ],
)
def test_helps_leave_out_dead_melded_and_held_cards(more, outs):
    position = at(hand="", melds=["4c 5c 6c", "10o 10c 10b", "1o 1e 1b"], middle="12b", **more)
    assert helps(rows(position)[0]) == tuple(sorted(read_cards(outs)))


def test_helps_include_a_card_that_wins_by_rearranging_alone():
    position = at(hand="", melds=["3o 4o 5o 6o", "6c 7c 10c 11c"], middle="1b", rules="mexican-8")
    assert helps(rows(position)[0]) == read_cards("2o 7o 5c 12c 6e 6b")


def test_a_go_out_is_taken_and_any_other_move_is_questioned():
    position = at(hand="12o 12b", melds=["1e 2e 3e 4e", "2c 3c 4c"], middle="12e")
    assert hint(position).dilemma == "go-out"
    assert caution(position, Pass()) == MissesGoOut(card("12e"))


def test_a_discard_that_completes_an_empty_hand_is_avoided_and_questioned():
    position = at(hand="1o 2o 4b 7c 10c 2c", melds=["11o 11c 11b"], middle="3o", opponents=[EMPTY_HANDED])
    assert choose(position).discard != card("4b")
    assert caution(position, read_move("meld 1o 2o 3o discard 4b")) == HandsOver(card("4b"), 1)
    assert caution(position, read_move("meld 1o 2o 3o discard 2c")) is None


@pytest.mark.parametrize(("source", "warned"), [("turned", True), ("passed", False), ("discarded", False)])
def test_a_pass_hands_over_only_a_card_that_is_still_to_be_offered(source, warned):
    position = at(hand="4o 4c 5o 6o 7c 10c 2c 1o 11b", middle="4b", source=source, opponents=[EMPTY_HANDED])
    assert (caution(position, Pass()) is not None) == warned
    assert not warned or choose(position) != Pass()


def test_the_caution_allows_for_the_player_who_is_asked_first():
    fields = {"rules": {"players": 3}, "hand": "4o 4c 5o 6o 7c 10c 2c 1o 11b", "middle": "4b"}
    assert caution(at(**fields, opponents=[{}, EMPTY_HANDED]), Pass()) == HandsOver(card("4b"), 2, unless=1)
    assert caution(at(**fields, opponents=[EMPTY_HANDED, {}]), Pass()) == HandsOver(card("4b"), 1)
    assert caution(at(**fields, opponents=[{}, EMPTY_HANDED], source="passed", by=2), Pass()) is None


def test_no_force_on_an_empty_hand():
    fields = {"rules": {"forcing": True}, "hand": "1o 3o 5o 7o 2c 4c 6c 10c 11b", "opponents": [EMPTY_HANDED]}
    position = at(**fields, middle="12b", source="passed")
    assert choose(position) == Pass()
    assert caution(position, read_move("force")) == HandsOver(card("12b"), 1)
    lost = at(**fields, middle="12b")
    assert choose(lost) == Pass()
    assert caution(lost, Pass()) is caution(lost, read_move("force")) is None


def test_the_last_unseen_cards_are_known_to_be_in_the_other_hand():
    mine, theirs = "4o 4c 5o 6o 7c 10c 2c 1o 11b", "1b 2b 3b 12o 12c 12e 5e 6e 7e"
    dead = set(PACK) - set(read_cards(f"{mine} {theirs} 4b"))
    position = at(hand=mine, middle="4b", dead=write_cards(dead))
    assert caution(position, Pass()) == HandsOver(card("4b"), 1)


def test_the_layout_leaves_the_fewest_cards_to_be_forced():
    position = at(
        rules="american", hand="5c 6c 7c 5e 6e 7e 5o 6o 1b 12b", middle="7o", dead="5b 6b 7b", stock=10
    )
    nine = next(one.move for one in rows(position) if one.holding.table.bit_count() == 9)
    assert all(len({one.rank for one in meld}) == 1 for meld in nine.melds)


def test_between_offers_there_is_nothing_to_decide():
    with pytest.raises(IllegalMoveError):
        choose(at(hand="1o 3o 5o 7o 2c 4c 6c 10c 11b"))


def odd_position(random):
    """Any position that can be read, however unlike real play."""
    deal, players = random.choice([8, 9, 10]), random.choice([2, 3])
    free, melds_by_seat = set(PACK), []
    for _ in range(players):
        melds_by_seat.append([])
        for _ in range(random.randrange(4)):
            start = random.randrange(38)
            meld = random.choice([PACK[start : start + 3], PACK[start % 10 :: 10][: random.choice([3, 4])]])
            if set(meld) <= free and (meld[0].suit == meld[-1].suit or meld[0].rank == meld[-1].rank):
                melds_by_seat[-1].append(meld)
                free -= set(meld)
    pile = random.sample(sorted(free), len(free))

    def draw(count):
        return write_cards(pile.pop() for _ in range(min(count, len(pile))))

    def seat(melds):
        history = {key: write_cards(random.sample(PACK, 4)) for key in ("passed", "discarded")}
        return {"melds": [write_cards(meld) for meld in melds], **history}

    room = [deal - table_mask(melds).bit_count() for melds in melds_by_seat]
    return at(
        rules={"deal": deal, "players": players, "forcing": True, "longest_run": 8},
        hand=draw(room[0]),
        middle=draw(1),
        source=random.choice(["turned", "passed", "discarded", "forced"]),
        opponents=[
            {**seat(melds), "holds": draw(random.choice([0, 1, left]))}
            for melds, left in zip(melds_by_seat[1:], room[1:], strict=True)
        ],
        dead=draw(random.randrange(12)),
        stock=random.choice([0, 1, 4]),
        **seat(melds_by_seat[0]),
    )


def test_any_readable_position_gets_a_move_and_words_for_every_move():
    random, served = Random(2), 0
    people = [None, Person("Rosa", feminine=True), Person("Mateo")]
    for _ in range(200):
        try:
            position = odd_position(random)
        except ImpossibleError:
            continue
        served += 1
        voice = Voice(random.choice(["en", "es"]), position.rules)
        advice, ranked = hint(position), rows(position)
        assert position.is_legal(advice.move)
        assert caution(position, advice.move) is None
        assert all(tell_hint(voice, advice, step, people) for step in (1, 2, 3))
        graded = assess(position, random.choice(ranked).move)
        assert tell_assessment(voice, graded, people)
        assert all(row.said for row in rows_of(voice, graded.why, people, graded.asked))
        assert len(details(position).held) == len(position.opponents)
        own = ranking_at(position, random.choice(list(Level)))
        assert tell_own_reason(voice, explanation(own, own.best), [*people[1:], None], is_hidden=False)
    assert served > 80


def test_no_out_is_promised_before_the_cambio_card_is_known():
    position = read_position({"hand": "1o 2o 3o 4o 5o 6o 7o 1c 2c", "source": "cambio"})
    for level in Level:
        assert min(need(row) or 9 for row in ranking_at(position, level).rows) == 2
