from functools import partial
from random import Random

import pytest

from tutor.coach.advice import Mark, assess
from tutor.coach.chances import LOST, WON
from tutor.coach.levels import Level
from tutor.engine.card_parser import read_cards
from tutor.engine.moves import Pass
from tutor.engine.notation import read_move
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS
from tutor.selfplay.arena import play_round
from tutor.selfplay.players import coach_player
from tutor.selfplay.review import Summary, result, review_round, summary


def beginner_against_masters(name, players, seed):
    rules = PRESETS[name].changed(players=players)
    levels = [Level.BEGINNER, Level.MASTER, Level.MASTER]
    return play_round(Setup.deal(rules, Random(seed)), [partial(coach_player, level) for level in levels])


@pytest.mark.parametrize(("name", "players", "open_hands"), [("mexican", 2, False), ("american", 3, True)])
def test_each_real_choice_is_judged_on_what_its_mover_knew(name, players, open_hands):
    played = beginner_against_masters(name, players, 1)
    moments = list(review_round(played, 0, open_hands))
    assert [(one.before, one.move) for one in moments] == list(
        zip(played.history(), played.moves, strict=False)
    )
    for one in moments:
        position = one.before.position(open_hands=open_hands and one.before.turn == 0)
        # Master's moves never look like mistakes, so they cost no play-outs.
        is_own_choice = one.before.turn == 0 and len(position.legal_moves()) > 1
        assert one.assessment == (assess(position, one.move) if is_own_choice else None)
        assert sum(one.standing) == pytest.approx(1)
    assert moments[-1].standing == result(played, 0)
    mine, theirs = summary(moments, 0), summary(list(review_round(played, 1)), 1)
    assert (mine.gifts, theirs.skill) == (0, 0)
    assert mine.skill > 0
    assert 100 / players + mine.luck - mine.skill == pytest.approx(result(played, 0).points)


def stacked(*moves):
    setup = Setup(
        rules=PRESETS["mexican"],
        hands=(read_cards("5c 6c"), read_cards("12o 12c")),
        tables=tuple(
            tuple(map(read_cards, melds))
            for melds in (("10o 10c 10e 10b", "1o 2o 3o"), ("1e 2e 3e 4e", "1b 2b 3b"))
        ),
        stock=read_cards("7o 11b 7c 12e 6o"),
    )
    played = Round.start(setup)
    for move in moves:
        played = played.play(read_move(move))
    return played


def test_a_passed_go_out_decides_the_round(few_playouts):
    played = stacked(*["pass"] * 6, "meld 12o 12c 12e")
    moments = list(review_round(played, 0))
    assert (moments[4].move, moments[4].assessment.mark, moments[-1].standing) == (Pass(), Mark.BLUNDER, LOST)
    assert (summary(moments, 0).decisive, summary(moments, 0).skill) == (4, moments[4].assessment.loss)
    assert summary(list(review_round(played, 1)), 1).gifts == moments[4].assessment.loss


def test_without_a_mistake_the_lucky_card_decides():
    moments = list(review_round(stacked(*["pass"] * 4, "meld 5c 6c 7c"), 0))
    assert moments[-1].standing == WON
    assert summary(moments, 0) == Summary(skill=0, luck=50, gifts=0, decisive=4)


def test_an_unfinished_round_is_reviewed_as_far_as_it_goes():
    assert summary(list(review_round(stacked(), 1)), 1).decisive is None
    (moment,) = review_round(stacked("pass"), 1)
    assert 0 < moment.standing.win < 1


@pytest.mark.parametrize("seed", range(12))
def test_a_pass_with_no_choice_never_decides_a_round(seed):
    moments = list(review_round(beginner_against_masters("mexican", 2, seed), 0))
    decisive = moments[summary(moments, 0).decisive]
    assert decisive.before.legal_moves() != [Pass()]
