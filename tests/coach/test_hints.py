"""A hint leads to the real decision, and only its last step gives the answer."""

from dataclasses import replace

from tests.coach.rounds import choices
from tutor.coach.facts import let_go
from tutor.coach.hints import hint_for
from tutor.engine.moves import Pass
from tutor.words import Voice
from tutor.words.coach import tell_hint
from tutor.words.text import ROSA


def weighed():
    return [hint for _, _, ranking in choices() if (hint := hint_for(ranking)).why.rival]


def test_the_second_step_marks_the_cards_on_which_the_two_moves_differ():
    assert {"give", "discard", "take", "hold", "force"} <= {hint.dilemma for hint in weighed()}
    for hint in weighed():
        if hint.dilemma in ("give", "discard"):
            assert set(hint.cards) == {let_go(hint.move), let_go(hint.why.rival.move)}


def test_the_second_step_reads_the_same_whichever_move_is_right():
    for hint in weighed():
        swapped = replace(hint, why=replace(hint.why, row=hint.why.rival, rival=hint.why.row))
        assert len({tell_hint(Voice(), one, 2, (None, ROSA, ROSA)) for one in (hint, swapped)}) == 1


def test_the_answer_to_pass_marks_no_card():
    assert {hint.answer_cards for hint in weighed() if hint.move == Pass()} == {()}
