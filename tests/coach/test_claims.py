"""Everything that the coach says in self-play is recomputed by brute force."""

from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest

from tests.coach.claims import Play, check_deed, check_reason, check_watched
from tests.coach.rounds import decisions, watched
from tutor.coach import reasons as why
from tutor.coach.advice import caution, hint
from tutor.coach.facts import forced_on, holding_after
from tutor.coach.player import decide, explain
from tutor.engine import Give
from tutor.engine.cards import PACK


def choices():
    return [one for one in decisions() if len(one[2].ranked) > 1]


def test_every_reason_is_true():
    for state, open_hands, decision in decisions():
        play = Play(state, decision.move, open_hands)
        check_deed(play, decision.explanation)
        for reason in decision.explanation.reasons:
            check_reason(play, reason)


def test_what_a_watcher_hears_is_true_and_probably_means_probably():
    guesses = defaultdict(list)
    for index, (state, _, decision) in enumerate(decisions()):
        viewer, actor, told = watched(state, decision.move, 1 + index % (len(state.seats) - 1))
        right = check_watched(Play(state, decision.move), viewer, actor, told.reasons[0])
        if right is not None:
            guesses[type(told.reasons[0])].append(right)
    assert {why.ProbablyLacks, why.ProbablyNoPair, why.ProbablyLoner, why.ProbablyNoUse} == set(guesses)
    for kind, rights in guesses.items():
        assert sum(rights) / len(rights) > 0.7, kind


@pytest.mark.parametrize(
    ("kind", "field"),
    [(why.MoreOuts, "outs"), (why.OneShort, "outs"), (why.Lacks, "needs"), (why.Keeps, "needs")],
)
def test_the_checker_catches_a_planted_card(kind, field):
    state, open_hands, decision = next(
        one for one in decisions() if type(one[2].explanation.reasons[0]) is kind
    )
    reason = decision.explanation.reasons[0]
    for card in set(PACK) - set(getattr(reason, field)):
        false = replace(reason, **{field: (*getattr(reason, field), card)})
        with pytest.raises(AssertionError):
            check_reason(Play(state, decision.move, open_hands), false)


def test_nearly_every_choice_has_a_fact_or_is_close():
    reasons = [decision.explanation.reasons[0] for _, _, decision in choices()]
    vague = [one for one in reasons if isinstance(one, why.Judgement) and not one.close]
    assert len(vague) < 0.02 * len(reasons)


def test_the_ranking_holds_each_legal_move_once():
    for state, _, decision in choices():
        position = state.position()

        def effects(moves, position=position):
            return sorted(str((holding_after(position, move), forced_on(move))) for move in moves)

        assert all(position.is_legal(one.move) for one in decision.ranked)
        assert effects(one.move for one in decision.ranked) == effects(position.legal_moves())
        assert decision.ranked[0].move == decision.move


def test_a_hint_is_the_same_move_and_draws_no_caution():
    for state, open_hands, decision in choices()[::2]:
        position = state.position(open_hands=open_hands)
        advice = hint(position)
        assert (advice.move, advice.explanation) == (decision.move, explain(position, decision.move))
        assert advice.cards
        assert caution(position, advice.move) is None


def test_with_open_hands_cautions_are_exactly_the_avoidable_losses():
    warned = 0
    for state, _, _ in choices():
        position = state.position(open_hands=True)
        if position.goes_out():
            assert position.judge(decide(position).move).wins
            continue
        if len(position.hand) > 5:
            continue
        loses = {move: Play(state, move).lets_out() for move in position.legal_moves()}
        for move, lost in loses.items():
            assert (caution(position, move) is not None) == (lost and not all(loses.values()))
        if any(loses.values()) and not all(loses.values()):
            warned += 1
            assert not Play(state, decide(position).move).lets_out()
    assert warned > 10


def reshuffled(state, seat, random):
    """The same round, with every card that this seat has not seen dealt again."""
    gift = state.seats[seat].gave
    places = list(state.stock)
    places += [
        card for n, other in enumerate(state.seats) if n != seat for card in other.hand if card != gift
    ]
    swap = dict(zip(places, random.sample(places, len(places)), strict=True))
    seats = tuple(replace(one, hand=tuple(sorted(swap.get(c, c) for c in one.hand))) for one in state.seats)
    return replace(state, seats=seats, stock=tuple(swap[card] for card in state.stock))


def test_hidden_cards_change_neither_the_move_nor_what_a_watcher_hears():
    random, changed = Random(1), 0
    for state, open_hands, decision in decisions()[::4]:
        other = reshuffled(state, state.turn, random)
        changed += other.seats != state.seats
        assert open_hands or decide(other.position()) == decision
        other = reshuffled(state, state.after(state.turn), random)
        assert watched(other, decision.move) == watched(state, decision.move)
    assert changed > 300


def test_a_cambio_between_two_others_stays_secret():
    state = next(state for state, _, _ in decisions() if state.source == "cambio" and len(state.seats) == 3)
    heard = {watched(state, Give(card), steps=2)[2] for card in state.position().hand}
    assert heard == {why.Explanation(None, None, (why.FaceDown(1),))}
