from tutor.coach.playouts.deliberation import deliberation
from tutor.engine.melds import splits
from tutor.engine.notation import read_position
from tutor.serve.memory_limit import forget_arithmetic


def test_the_arithmetic_is_forgotten_and_the_verdicts_are_kept():
    position = read_position({"rules": "mexican", "hand": "4o 5o 1c 2c 7e 7b 12b 3e 10c", "middle": "6o"})
    thought = deliberation(position)
    assert splits.cache_info().currsize
    forget_arithmetic()
    assert (splits.cache_info().currsize, deliberation(position)) == (0, thought)
