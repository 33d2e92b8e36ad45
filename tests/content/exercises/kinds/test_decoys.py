import pytest

from tutor.content.exercises.kinds.decoys import tempting_rules
from tutor.engine.notation import read_move, read_position

HAND = "11o 11c 11b 5e 6b 7b 10b 1c 3o"


@pytest.mark.parametrize(
    ("move", "decoys"),
    [
        ("meld 11o 11c 11b discard 5e", ["mixed"]),
        ("meld 6b 7b 10b discard 5e", ["gap", "mixed"]),
        ("force 1", []),
    ],
)
def test_a_wrong_option_is_about_something_that_the_move_shows(move, decoys):
    assert tempting_rules(read_position({"hand": HAND, "middle": "2c"}), read_move(move)) == decoys
