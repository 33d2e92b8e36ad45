"""Everything that the coach says in self-play is recomputed by brute force."""

from collections import Counter, defaultdict
from dataclasses import fields, replace
from pathlib import Path
from random import Random

import pytest

from tests.coach.rounds import choices, decisions
from tools.audit import checker
from tools.audit.checker.closed_claims import check_watched
from tools.audit.checker.open_claims import check_reason, is_true, sort_of
from tools.audit.checker.play import Play, kind
from tools.audit.claims import CLEARLY_WORSE, check_comparison, check_decision, play_of, watched
from tutor.coach.advice import caution, hint
from tutor.coach.facts import holding_after
from tutor.coach.levels import Level
from tutor.coach.player import choose, decide, explain
from tutor.coach.reasons import closed
from tutor.coach.reasons import open as why
from tutor.engine.moves import Give, forced_on


@pytest.mark.parametrize("level", Level)
def test_every_reason_is_true_and_nearly_every_choice_has_one(level):
    sorts = Counter((len(one[2].ranked) > 1, sort_of(check_decision(*one))) for one in decisions(level))
    assert len(choices(level)) > 70
    assert sorts[True, "none"] < 0.05 * len(choices(level))


def test_every_answer_to_why_not_is_true():
    random = Random(0)
    asked = [
        (state, hands, random.choice(decision.ranked[1:]).move) for state, hands, decision in choices()[::2]
    ]
    reasons = [check_comparison(*one)[0] for one in asked]
    assert sum(sort_of(reason) == "none" for reason in reasons) < 0.08 * len(reasons)


@pytest.mark.parametrize("open_hands", [True, False])
def test_nine_in_ten_clearly_worse_moves_of_a_weak_player_get_a_fact(open_hands):
    moves = ((state, choose(state.position(), Level.BEGINNER)) for state, _, _ in choices())
    found = filter(None, (check_comparison(state, open_hands, move) for state, move in moves))
    sorts = [sort_of(reason) for reason, loss in found if loss >= CLEARLY_WORSE]
    assert len(sorts) > 25
    assert sorts.count("fact") >= 0.9 * len(sorts)


def test_the_checker_refuses_a_fact_about_a_move_that_it_does_not_favour():
    refused = set()
    for one in choices():
        (reason,) = one[2].explanation.reasons
        if sort_of(reason) == "fact" and getattr(reason, "instead", None):
            play = play_of(*one)
            other = play.instead(reason.instead)
            assert (is_true(play, reason, other), is_true(other, reason, play)) == (True, False)
            refused.add(kind(reason))
    assert len(refused) >= 12


def test_the_checker_catches_a_held_out_that_is_not_said_to_be_held():
    one = next(
        one
        for one in decisions()
        if getattr(getattr(one[2].explanation.reasons[0], "outs", None), "held", ())
    )
    (reason,) = one[2].explanation.reasons
    with pytest.raises(AssertionError):
        check_reason(play_of(*one), replace(reason, outs=why.Awaited(reason.outs.cards)))


def test_the_checker_imports_nothing_from_the_coach():
    sources = [path.read_text("utf-8") for path in Path(checker.__file__).parent.glob("*.py")]
    assert len(sources) > 1
    assert not any("tutor.coach" in source for source in sources)


def test_what_a_watcher_hears_is_true_and_probably_means_probably():
    heard = defaultdict(list)
    for index, (state, _, decision) in enumerate(decisions()):
        viewer, actor, told = watched(state, decision.move, 1 + index % (len(state.seats) - 1))
        right = check_watched(Play(state, decision.move), viewer, actor, told.reasons[0])
        if right is not None:
            heard[type(told.reasons[0])].append(right)
    assert {
        closed.ProbablyLacks,
        closed.ProbablyNoPair,
        closed.ProbablyLoner,
        closed.ProbablyNoUse,
    } == set(heard)
    for guess, rights in heard.items():
        assert sum(rights) / len(rights) > 0.7, guess


def falsehoods(play, reason):
    """The reason with one count raised, or with a dead card of the wrong kind among its cards."""
    named = [getattr(reason, field.name) for field in fields(reason)]
    for field, value in zip(fields(reason), named, strict=True):
        if field.name in ("fewer", "count", "needed", "more", "left") and value is not None:
            yield replace(reason, **{field.name: value + 1})
        elif (
            field.name in ("cards", "partners", "others", "gone", "meld")
            and value
            and isinstance(value, tuple)
        ):
            theirs = [card for other in play.position.opponents for meld in other.melds for card in meld]
            strangers = [
                card
                for card in theirs
                if all(card.suit != one.suit and card.rank != one.rank for one in value)
            ]
            yield from (replace(reason, **{field.name: (*value, card)}) for card in strangers[:1])


def test_the_checker_catches_planted_claims():
    caught = Counter()
    for one in (one for level in Level for one in decisions(level)):
        (reason,) = one[2].explanation.reasons
        if caught[kind(reason)] < 4:
            for false in falsehoods(play := play_of(*one), reason):
                with pytest.raises(AssertionError):
                    check_reason(play, false)
                caught[kind(reason)] += 1
    assert len(caught) >= 12


def test_the_checker_catches_a_false_close_call_and_a_false_cannot_meld():
    one = next(
        one for one in choices(Level.BEGINNER) if kind(one[2].explanation.reasons[0]) == "OverlooksBorrow"
    )
    with pytest.raises(AssertionError):
        check_reason(play_of(*one), why.NoPartner(one[0].middle))
    one = next(
        one
        for one in choices()
        if one[2].ranked[0].score > one[2].ranked[-1].score + 1 and one[0].source == "cambio"
    )
    with pytest.raises(AssertionError):
        check_reason(play_of(*one), why.Alike(one[2].ranked[-1].move, why.Shared.NOTHING))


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
    assert warned > 5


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
    for state, open_hands, decision in decisions()[::3]:
        other = reshuffled(state, state.turn, random)
        changed += other.seats != state.seats
        assert open_hands or decide(other.position()) == decision
        other = reshuffled(state, state.after(state.turn), random)
        assert watched(other, decision.move) == watched(state, decision.move)
    assert changed > 200


def test_a_cambio_between_two_others_stays_secret():
    state = next(state for state, _, _ in decisions() if state.source == "cambio" and len(state.seats) == 3)
    heard = {watched(state, Give(card), steps=2)[2] for card in state.position().hand}
    assert heard == {why.Explanation(None, None, (closed.FaceDown(1),), had_choice=False)}
