import pytest

from tutor.coach.method import Topic
from tutor.coach.tested_topics import tested_topics as topics_of
from tutor.engine.notation import read_move, read_position

# The 12s go down. Keeping 5 and 6 leaves two outs, 3 and 5 one, and 3 and 6 no out.
POSITION = read_position({"hand": "12o 12b 3o 5o 6o", "melds": ["1e 2e 3e 4e"], "middle": "12c"})


@pytest.mark.parametrize(
    ("discard", "loss", "results"),
    [
        ("3o", 0, {Topic.NEED: True, Topic.HELPS: True}),
        ("6o", 15, {Topic.NEED: True, Topic.HELPS: False}),
        ("5o", 25, {Topic.NEED: False}),
        # Look-ahead found that it cost nothing, so it is no miss.
        ("6o", 1, {Topic.NEED: True}),
    ],
)
def test_a_move_is_held_to_the_first_count_that_it_fails(discard, loss, results):
    assert topics_of(POSITION, read_move(f"meld 12o 12c 12b discard {discard}"), loss) == results
