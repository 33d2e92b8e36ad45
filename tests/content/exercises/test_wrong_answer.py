"""A logged wrong answer is told as what was chosen, or not at all."""

from pathlib import Path

import pytest

from tests.support import library
from tutor.activities.classroom.wording import PosedStep
from tutor.activities.lessons.drill import Drill
from tutor.content.exercises.task import set_task
from tutor.content.exercises.wrong_answer import read_given
from tutor.content.files.yaml_reader import Document
from tutor.content.packs.library import Entry
from tutor.content.schema.lesson_file import Puzzle
from tutor.engine.moves import Meld
from tutor.engine.rules import Rules
from tutor.words import Voice

RIGHT = {"text": "Three", "right": "yes"}


def puzzle(**keys):
    return Puzzle.model_validate({"id": "p", "theme": "runs", **keys})


def logged(task, *answers):
    rows = []
    drill = Drill(task, Voice(), lambda result, misses, helped, given="": rows.append((result, given)))
    for answer in answers:
        drill.answer(answer)
    assert rows[-1][0] == "wrong"
    return rows[-1][1]


def reported(step, given):
    return str(PosedStep(Voice(), Entry("", step, Document(Path())), step, Rules()).answer(given))


@pytest.mark.parametrize(
    ("options", "told"),
    [(["Two", RIGHT], "Two"), ([RIGHT, "Four", "Two"], "Two"), (["Four", RIGHT], ""), ([RIGHT, "2"], "")],
)
def test_an_option_is_known_by_its_words_after_the_options_change(options, told):
    given = logged(set_task(puzzle(ask="choice", options=["Two", RIGHT]), Rules()), "1")
    assert reported(puzzle(ask="choice", options=options), given) == told


def test_an_older_row_with_only_the_options_number_tells_nothing():
    assert reported(puzzle(ask="choice", options=[RIGHT, "Two"]), "option:1") == ""


@pytest.mark.parametrize("attempt", range(4))
def test_a_miss_in_other_suits_names_the_cards_of_the_first_attempt(attempt):
    step = puzzle(ask="do", goal="take", position={"hand": "5b 7b ...", "middle": "6b"})
    first, again = (set_task(step, Rules(), attempt=number) for number in (0, attempt))

    def with_fillers(task):
        return Meld(((*task.statement.fillers, task.exercise.position.middle),))

    (meld,) = read_given(first, logged(again, with_fillers(again))).melds
    assert set(meld) == set(with_fillers(first).melds[0])


@pytest.mark.parametrize(
    "given", ["move:meld 5b 6b 1o", "move:meld 5b 6b 7b discard 1o", "cards:1o", "option:yes"]
)
def test_an_answer_that_the_position_does_not_allow_tells_nothing(given):
    step = puzzle(ask="do", goal="take", position={"hand": "5b 7b ...", "middle": "6b", "dead": "1o"})
    assert (reported(step, given), reported(step, "move:pass")) == ("", "Pass")


def test_a_later_move_of_an_ending_is_not_shown_beside_its_first_position():
    tasks = (set_task(entry.item, Rules()) for entry in library().puzzles if entry.item.ask == "play")
    task, first, miss = next(
        (task, first, miss)
        for task in tasks
        for first in task.exercise.accepted
        if (then := task.exercise.judge(first).then)
        for miss in then.candidates()
        if miss not in then.accepted
    )
    assert logged(task, first, miss) == ""
