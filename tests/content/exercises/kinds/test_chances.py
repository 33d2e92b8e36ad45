import pytest

from tests.content.steps import exercise
from tutor.content.exercises.suit_swap import swap_for, swapped
from tutor.engine.errors import UnreadableError
from tutor.engine.notation import read_move

# The 5 of bastos can join the run, but the discard would leave no out.
POSITION = {"hand": "5e", "melds": "1b 2b 3b 4b / 6o 6c 6e 6b", "middle": "5b", "dead": "10b 12b"}
CAMBIO = {"hand": "10c 1e 4e 10e 1b 2b 3b 4b 5b", "source": "cambio"}
GIFTS = dict(
    zip((f"give {card}" for card in CAMBIO["hand"].split()), (30, 3, 0, 8, 20, 5, 20, 20, 12), strict=True)
)


def chances(position, **keys):
    return exercise("best", goal="chances", position=position, **keys)


@pytest.mark.parametrize("attempt", [0, 1])
@pytest.mark.parametrize(
    ("move", "right", "counts"),
    [("give 4e", True, True), ("give 1e", True, True), ("give 2b", False, False), ("give 10e", False, True)],
)
def test_stored_losses_decide_in_any_suits_and_a_doubtful_move_is_no_miss(attempt, move, right, counts):
    judgement = chances(CAMBIO, losses=GIFTS, attempt=attempt).judge(
        swapped(read_move(move), swap_for(attempt))
    )
    assert (judgement.right, judgement.counts) == (right, counts)


def test_without_them_the_coach_judges(few_playouts):
    asked = chances(POSITION)
    assert asked.accepted == [read_move("pass")]
    assert not asked.judge(read_move("meld 1b 2b 3b 4b 5b discard 5e")).right
    assert asked.idea(read_move("pass")) == "outs"


def test_losses_must_cover_every_move_and_belong_to_this_goal():
    with pytest.raises(UnreadableError, match="loss-missing"):
        chances(CAMBIO, losses={"give 4e": 0})
    with pytest.raises(UnreadableError, match="key-not-for-goal"):
        exercise("best", goal="closest", position=CAMBIO, losses=GIFTS)
