"""A hint leads to the real decision, and only its last step gives the answer."""

from dataclasses import replace

from tests.coach.rounds import choices
from tutor.coach.facts import let_go
from tutor.coach.hints import hint_for
from tutor.coach.levels import Level
from tutor.coach.player import ranking_at
from tutor.coach.reasons.open import Dilemma
from tutor.engine.card_parser import read_cards
from tutor.engine.notation import read_position
from tutor.words import Voice
from tutor.words.coach import tell_hint
from tutor.words.text import ROSA


def hinted(position):
    return hint_for(position, ranking_at(position, Level.MASTER))


def test_the_second_step_offers_two_or_three_candidates_with_the_best_among_them():
    hints = [hinted(state.position(open_hands=hands)) for state, hands, _ in choices()]
    weighed = [hint for hint in hints if hint.dilemma not in (Dilemma.GO_OUT, Dilemma.LOST)]
    assert {Dilemma.GIVE, Dilemma.DISCARD, Dilemma.TAKE, Dilemma.HOLD} <= {hint.dilemma for hint in weighed}
    for hint in weighed:
        assert len(set(hint.candidates)) in (2, 3)
        assert hint.move in hint.candidates
        if hint.dilemma in (Dilemma.GIVE, Dilemma.DISCARD, Dilemma.BORROW):
            assert set(hint.cards) == set(map(let_go, hint.candidates))
            assert len(hint.cards) > 1


def test_the_second_step_reads_the_same_whichever_candidate_is_right():
    for state, hands, _ in choices()[::3]:
        hint, people = hinted(state.position(open_hands=hands)), (None, ROSA, ROSA)
        steps = {tell_hint(Voice(), replace(hint, move=move), 2, people) for move in hint.candidates}
        assert len(steps) == bool(hint.candidates)


def test_a_plain_meld_is_hinted_by_its_discard():
    hint = hinted(read_position({"hand": "1c 1e 3o 5o 6o", "melds": ["7b 10b 11b 12b"], "middle": "1b"}))
    assert (hint.dilemma, hint.cards) == (Dilemma.DISCARD, read_cards("3o 6o"))


def test_a_meld_that_needs_borrowing_is_hinted_too():
    hint = hinted(read_position({"hand": "5c 12o 12b 1e 2b", "melds": ["7o 7c 7e 7b"], "middle": "6c"}))
    assert hint.dilemma is Dilemma.BORROW
