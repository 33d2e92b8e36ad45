"""The built-in lessons are played by the learner's own rules, whatever those are."""

import pytest

from tests.support import library
from tools.stress.rule_sets import PAIRED
from tutor.authoring.checks.proof import chain
from tutor.authoring.playable import open_task
from tutor.content.exercises.kinds.play import Prompted, Watch
from tutor.engine.moves import Pass
from tutor.engine.rules import Rules, most_dealt
from tutor.words import Voice
from tutor.words.exercises import Asker

SIZES = [
    Rules(players=players, deal=deal, forcing=True)
    for players in (2, 3, 4)
    for deal in range(7, min(most_dealt(players), 10) + 1)
]
# The pairs hold every deal with every number of players; the extremes are added with forcing.
TABLES = [*PAIRED, *(one for one in SIZES if (one.deal, one.players) in {(7, 2), (7, 4), (9, 4), (10, 3)})]


def name(rules):
    return f"{rules.deal}x{rules.players}"


def lessons_at(rules):
    lessons = [entry.item for entry in library().lessons if entry.item.applies_to(rules)]
    # That one is about other tables.
    return [one for one in lessons if one.id != "rule-sets"]


@pytest.mark.parametrize("rules", TABLES, ids=name)
def test_no_step_is_played_by_other_rules(rules):
    assert not library().skipped
    differing = {
        (lesson.id, step.id, attempt): differences
        for lesson in lessons_at(rules)
        for step in lesson.steps_for(rules)
        # Only a check is dealt again in other suits.
        for attempt in ((0, 1) if step.check else (0,))
        if (differences := open_task(step, rules, lesson.rules, lesson.id, attempt).differences)
    }
    assert differing == {}


@pytest.mark.parametrize("rules", TABLES, ids=name)
def test_a_close_up_is_short_and_checks_what_it_teaches(rules):
    close_ups = [one for one in lessons_at(rules) if one.track == "rules" and one.id != "history"]
    assert len(close_ups) >= 7
    for lesson in close_ups:
        steps = lesson.steps_for(rules)
        assert 4 <= len(steps) <= 5, lesson.id
        assert {lesson.skill_of(step) for step in steps if step.check} == set(lesson.teaches), lesson.id


def first_round(rules):
    lesson = library().lesson("built-in", "first-round").item
    task = open_task(lesson.steps_for(rules)[0], rules, lesson.rules, lesson.id)
    assert task.rules == rules
    return task, [exercise for exercise, _, _ in chain(task.exercise)]


@pytest.mark.parametrize("rules", SIZES, ids=name)
def test_the_first_round_takes_three_enters_beyond_the_learners_moves(rules):
    _, screens = first_round(rules)
    closing = 1
    assert sum(isinstance(one, Watch) for one in screens) + closing <= 3
    assert screens[-1].after.outcome.winner == 0


@pytest.mark.parametrize("rules", SIZES, ids=name)
def test_nobody_in_the_first_round_passes_a_card_that_they_could_meld(rules):
    _, screens = first_round(rules)
    passes = [told for one in screens for told in (*one.passes, one.told) if told.move == Pass()]
    assert len(passes) >= 3 * (rules.players - 1)
    assert not any(told.before.take_masks for told in passes)


@pytest.mark.parametrize(
    ("language", "openings"),
    [
        (
            "en",
            [
                "Rosa, Mateo and Lupe pass the 2 of espadas. ",
                "Rosa melds ",
                "Mateo and Lupe pass the sota of copas. ",
                "Rosa, Mateo and Lupe pass the 2 and 5 of oros. ",
                "Mateo and Lupe pass the sota of espadas. ",
            ],
        ),
        (
            "es",
            [
                "Rosa, Mateo y Lupe dejan pasar el 2 de espadas. ",
                "Rosa baja ",
                "Mateo y Lupe dejan pasar la sota de copas. ",
                "Rosa, Mateo y Lupe dejan pasar el 2 y el 5 de oros. ",
                "Mateo y Lupe dejan pasar la sota de espadas. ",
            ],
        ),
    ],
)
def test_passes_that_need_no_key_are_told_on_the_next_screen(language, openings):
    task, screens = first_round(Rules(players=4, deal=7))
    asker = Asker(Voice(language), task)
    leads = [str(asker.lead(one)[0]) for one in screens[1:]]
    assert [lead[: len(opening)] for lead, opening in zip(leads, openings, strict=True)] == openings
    assert isinstance(screens[-1], Prompted)
