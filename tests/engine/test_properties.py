import json
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine import reference
from tools.stress.rule_sets import PAIRED
from tutor.coach.player import choose
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import PACK
from tutor.engine.errors import ConquianError
from tutor.engine.match import Match
from tutor.engine.moves import Force, Give, Meld, Pass, Spread
from tutor.engine.notation import POSITION_KEYS, read_move, read_position, write_position
from tutor.engine.record import read_record, write_record
from tutor.engine.rules import SETTINGS, Rules, read_rules
from tutor.words import Voice
from tutor.words.errors import tell_error


@cache
def matches():
    """Random play, keen to meld, under every pair of settings."""
    played = []
    for seed, rules in enumerate(PAIRED * 3):
        random = Random(seed)
        match = Match.start(rules.changed(rounds=2, stake=1), random)
        for _ in range(3000):
            if match.is_over:
                break
            moves = match.round.legal_moves()
            keen = [move for move in moves if move != Pass() or random.random() < 0.1] or moves
            match = match.play(random.choice(keen)) if moves else match.deal(random)
        played.append(match)
    return played


@cache
def states():
    return [state for match in matches() for game in match.rounds for state in game.history()]


def sample(count):
    """Positions from play, most of them with a choice."""
    positions = [state.position() for state in states() if not state.outcome]
    random = Random(count)
    rich = [seen for seen in positions if seen.take_masks or seen.forces() or seen.spreads()]
    return random.sample(rich, count) + random.sample(positions, count // 4)


def test_every_round_ends_and_the_matches_hold_every_kind_of_event():
    assert all(match.is_over and sum(match.points) == 0 for match in matches())
    assert {state.source for state in states()} == {"cambio", "turned", "passed", "discarded", "forced"}
    assert {game.outcome.winner for match in matches() for game in match.rounds} == {0, 1, 2, 3, None}


def test_forty_distinct_cards_and_hand_plus_table_constant():
    for state in states():
        held = [[*seat.hand, *reference.flat(seat.melds)] for seat in state.seats]
        loose = [*state.stock, *state.dead, *([state.middle] if state.middle else [])]
        assert sorted([*reference.flat(held), *loose]) == list(PACK)
        winner = state.outcome.winner if state.went_out else None
        assert list(map(len, held)) == [state.rules.deal + (seat == winner) for seat in range(len(held))]
        melds = [list(map(str, meld)) for seat in state.seats for meld in seat.melds]
        assert all(reference.is_meld(meld, state.rules.longest_run) for meld in melds)


def test_records_moves_and_positions_read_back():
    for match in matches()[::3]:
        assert read_record(json.loads(json.dumps(write_record(match)))) == match
    for seen in sample(200):
        assert read_position(json.loads(json.dumps(write_position(seen)))) == seen
        assert all(read_move(str(move)) == move for move in seen.legal_moves()[:8])


def effect(view, move):
    if not isinstance(move, Meld | Spread):
        return str(move)
    table = frozenset([*reference.flat(view.melds), *map(str, reference.flat(move.melds))])
    if isinstance(move, Spread):
        return "spread", table
    return table, move.discard and str(move.discard), move.force


def first_broken(view, move):
    match move:
        case Meld(melds, discard, force):
            named = [list(map(str, meld)) for meld in melds]
            broken = view.broken("meld", named, discard and str(discard), force)
        case Spread(melds):
            broken = view.broken("spread", [list(map(str, meld)) for meld in melds])
        case Force(number):
            broken = view.broken("force", force=number)
        case Give(card):
            broken = view.broken("give", card=str(card))
        case _:
            broken = view.broken("pass")
    return min(broken, key=reference.ORDER.index, default=None)


def test_the_move_list_takes_and_outs_equal_brute_force():
    for seen in sample(160):
        view, moves = reference.View(seen), seen.legal_moves()
        assert Counter(effect(view, move) for move in moves) == Counter(view.effects())
        assert not any(first_broken(view, move) for move in moves)
        takes = view.takes()
        assert Counter(frozenset(map(str, take)) for take in seen.takes()) == Counter(takes)
        assert seen.goes_out() == any(view.hand <= take for take in takes)
        assert set(map(str, seen.outs())) == view.outs()


def slip(seen, random):
    """A move near to a legal one: a card added, dropped or swapped, or a meld of any shape."""
    mine = [*seen.hand, *reference.flat(seen.melds), seen.middle or PACK[0]]
    base = random.choice([*seen.legal_moves(), Force(random.randint(1, 2)), Give(random.choice(mine))])
    if not isinstance(base, Meld | Spread):
        return Spread(seen.melds) if seen.melds and random.random() < 0.1 else base
    melds = [list(meld) for meld in base.melds]
    meld, other = random.choice(melds), random.choice(mine if random.random() < 0.8 else PACK)
    match random.randrange(6):
        case 0:
            meld.append(other)
        case 1:
            meld.remove(random.choice(meld))
        case 2:
            melds.remove(meld)
        case 3:
            melds = [[card for card in mine if card.suit == other.suit]]
    if isinstance(base, Spread) or random.random() < 0.1:
        return Spread(tuple(melds))
    discard = random.choice([base.discard, base.discard, other, None])
    return Meld(tuple(melds), discard, random.choice([None, None, 1, 2]) if discard else None)


def test_judge_equals_brute_force_on_right_and_wrong_moves():
    random, named = Random(5), set()
    long_run = {"rules": "american", "hand": "12b 1c", "melds": "1o 2o 3o 4o 5o 6o 7o 10o", "middle": "11o"}
    for seen in [*sample(300), *[read_position(long_run)] * 5]:
        view = reference.View(seen)
        for move in (slip(seen, random) for _ in range(20)):
            verdict = seen.judge(move)
            rule = verdict.fault and verdict.fault.rule
            assert rule == first_broken(view, move), (write_position(seen), str(move))
            down = len(effect(view, move)[0]) if isinstance(move, Meld) and verdict.legal else 0
            assert (verdict.wins, verdict.one_short) == (down == seen.rules.deal + 1, down == seen.rules.deal)
            named.add(rule)
    assert named == {None, *reference.ORDER}


def test_reshuffling_hidden_cards_changes_neither_the_position_nor_the_computers_move():
    random = Random(6)
    for state in random.sample([state for state in states() if len(state.legal_moves()) > 1], 25):
        gave = state.seats[state.turn].gave
        others = [seat for number, seat in enumerate(state.seats) if number != state.turn]
        hidden = [
            card for card in [*state.stock, *reference.flat(seat.hand for seat in others)] if card != gave
        ]
        swap = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
        seats = (
            replace(seat, hand=tuple(swap.get(card, card) for card in seat.hand)) for seat in state.seats
        )
        shuffled = replace(state, seats=tuple(seats), stock=tuple(swap[card] for card in state.stock))
        assert shuffled != state
        assert shuffled.position() == state.position()
        assert choose(shuffled.position()) == choose(state.position())


WORDS = (
    "meld spread discard force give pass / - y de as 7 8 10 rey oros hearts ♠ 1o 7c 7h 10c forced \x1b \ud800"
)
TEXT = st.one_of(
    st.text(st.characters(exclude_categories=())), st.lists(st.sampled_from(WORDS.split(" "))).map(" ".join)
)
KEYS = st.sampled_from([*POSITION_KEYS, *SETTINGS, "preset", "holds", "hands", "tables", "moves", "turn"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS | TEXT, inner, max_size=3),
    max_leaves=5,
)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)


def read_or_refuse(reader, value):
    """Anything but a `ConquianError` with a printable sentence fails the test."""
    try:
        reader(value)
    except ConquianError as error:
        assert all(str(tell_error(Voice(language), error)).isprintable() for language in ("en", "es"))  # noqa: PT017


def read_everywhere(value):
    position = {"hand": "1o 2o 4o 5o 1c 2c 4c 5c 12b", "middle": "6o"}
    record = write_record(Match.start(Rules(), Random(1)))
    for reader in (read_position, read_record, read_rules):
        read_or_refuse(reader, value)
    for key in POSITION_KEYS:
        read_or_refuse(read_position, position | {key: value})
    for key in ("melds", "holds"):
        read_or_refuse(read_position, position | {"opponents": [{key: value}]})
    for key in ("deal", "cambio", "deck", "preset"):
        read_or_refuse(read_rules, {key: value})
    for key in record:
        read_or_refuse(read_record, record | {key: value})
    for key in (*record["rounds"][0], "tables", "middle", "by"):
        read_or_refuse(read_record, record | {"rounds": [record["rounds"][0] | {key: value}]})


@seeded
@given(TEXT)
def test_any_text_is_read_or_refused(text):
    read_or_refuse(read_cards, text)
    for verb in ("", "meld ", "spread ", "give ", "force ", "meld 4o 5o 6o discard "):
        read_or_refuse(read_move, verb + text)


@settings(seeded, max_examples=50)
@given(JSON)
def test_any_json_value_is_read_or_refused_under_any_key(value):
    read_everywhere(value)


@pytest.mark.parametrize("wrap", [lambda inner: [inner], lambda inner: {"hand": inner}])
@pytest.mark.parametrize("depth", [0, 1, 20_000])
def test_huge_numbers_and_deep_nesting_are_refused(wrap, depth):
    value = 10**5000
    for _ in range(depth):
        value = wrap(value)
    read_everywhere(value)
