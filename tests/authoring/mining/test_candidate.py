from tests.content.steps import exercise, outs
from tutor.authoring.mining.candidate import likeness


def test_likeness_ignores_suits_and_nothing_else():
    position = {"hand": "5e 6e", "melds": "1o 1c 1b / 7o 10o 11o 12o", "dead": "4e"}
    assert len({likeness(exercise("outs", attempt, position=position)) for attempt in range(10)}) == 1
    assert len({likeness(outs(dead)) for dead in ("4e", "7e", "4o", "4c")}) == 4
    assert likeness(outs("4c")) == likeness(outs("4b"))
