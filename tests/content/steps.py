"""Sets a step from its keys."""

from tutor.content.exercises.task import set_task
from tutor.content.schema.lesson_file import Step
from tutor.engine.rules import Rules


def exercise(ask, attempt=0, rules=None, **keys):
    step = Step.model_validate({"id": "x", "ask": ask, **keys})
    return set_task(step, rules or Rules(), attempt=attempt).exercise


def do(goal, hand, middle, *melds):
    return exercise("do", goal=goal, position={"hand": hand, "middle": middle, "melds": list(melds)})


def outs(dead):
    return exercise("outs", position={"hand": "5e 6e", "melds": "1o 1c 1b / 7o 10o 11o 12o", "dead": dead})


def most_outs(hand, middle, melds):
    return exercise("best", goal="most-outs", position={"hand": hand, "middle": middle, "melds": melds})
