"""The order of a `choice`'s options, and options that are equal."""

import pytest

from tests.authoring.files import lesson, write
from tutor.content.exercises.task import set_task
from tutor.content.packs.library import Library
from tutor.content.schema.lesson_file import Step
from tutor.engine.rules import Rules
from tutor.paper.problems import worksheet_of
from tutor.words import Text, Voice


def choice(*options, seed="", **keys):
    step = Step.model_validate({"id": "a", "ask": "choice", "options": list(options), **keys})
    return set_task(step, Rules(), seed=seed).exercise


def orders(last, **keys):
    exercises = (choice("A set", "A run", {"text": last}, seed=str(seed), **keys) for seed in range(12))
    return {"".join(name for name, _ in exercise.options()) for exercise in exercises}


@pytest.mark.parametrize(
    "last",
    [
        *("All of the above", "None of these.", "Both", "NEITHER", "Neither of them", "Both are correct"),
        *("A and B", "Both 1 and 2", "Either of the above", "None of the other answers", "The first two"),
        *("Todas las anteriores", "Ninguna de las anteriores.", "Ninguna de estas", "Ambas", "Las dos"),
        *("Ninguna de las dos", "a) y b)", "Todas son correctas", "Nada de lo anterior", "Ninguno"),
        {"en": "Whichever you like", "es": "Cualquiera de las anteriores"},
    ],
)
def test_options_keep_their_order_when_one_refers_to_the_others(last):
    assert orders(last) == {"123"}


@pytest.mark.parametrize(
    "last", ["A pair", "8 and 9", "All your cards", "Both players draw", "Todas tus cartas", "Las dos sotas"]
)
def test_other_options_are_shuffled(last):
    assert len(orders(last)) > 3


def test_the_author_has_the_last_word_on_shuffling():
    assert orders("A pair", shuffle="no") == {"123"}
    assert len(orders("Both", shuffle="yes")) > 3


def test_a_worksheet_keeps_the_order_too(tmp_path):
    step = "ask: choice\noptions: [Three, Four, Five, {text: All of the above, right: yes}]"
    lessons = Library().add("", [write(tmp_path / "a.yaml", lesson(*[step] * 6))]).lessons
    answers = [str(one.answers[0]) for one in worksheet_of(Text(), lessons, Voice()).questions]
    assert answers == ["d) All of the above"] * 6


def test_an_option_that_reads_like_the_right_one_is_right():
    assert sorted(choice("Paso.", {"text": "paso", "right": "yes"}, "pasó").accepted) == ["1", "2"]
