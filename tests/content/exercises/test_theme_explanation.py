"""Every built-in puzzle ends with why, and what it says can be worked out again."""

from functools import cache
from itertools import cycle

import pytest

from tests.support import library
from tutor.authoring.checks.proof import chain
from tutor.content.exercises.endgame_trap import trap_in
from tutor.content.exercises.kinds.endgame import LEAST_VALUE, Endgame, Solver
from tutor.content.exercises.task import set_task
from tutor.content.exercises.theme_explanation import moral_of
from tutor.content.schema.lesson_file import Puzzle
from tutor.engine.cards import mask_of
from tutor.engine.melds import splits
from tutor.engine.rules import Rules
from tutor.selfplay.players import greedy_player
from tutor.words import Voice
from tutor.words.exercises import Asker
from tutor.words.wrap import BOX_LINES, TALL_BOX_LINES, height


@cache
def tasks():
    return {entry.item.id: set_task(entry.item, Rules()) for entry in library().puzzles}


def ending(task, language="en"):
    return Asker(Voice(language), task).verdict(*list(chain(task.exercise))[-1])


def test_a_puzzle_ends_with_its_idea_and_fits_whichever_answer_solved_it():
    """Every composed one and a third of the mined, in each language by turns. The validator measures all."""
    sample = [one for n, one in enumerate(tasks().items()) if one[1].step.title or n % 3 == 0]
    for (name, task), language in zip(sample, cycle(("en", "es"))):
        asker, (exercise, _, _) = Asker(Voice(language), task), list(chain(task.exercise))[-1]
        for answer in exercise.accepted[:: 1 + len(exercise.accepted) // 4]:
            if (judgement := exercise.judge(answer)).then:
                continue
            verdict = asker.verdict(exercise, answer, judgement)
            idea = task.step.after or moral_of(task.step.theme, task.exercise, answer).idea
            if task.step.goal == "chances":
                assert judgement.remarks[0].thought.rival.move == exercise.tempting, name
            else:
                assert str(verdict[-1]).startswith(str(asker.tell(idea))), name
            assert height(verdict) < (BOX_LINES if exercise.position else TALL_BOX_LINES), name


def test_the_trap_of_every_ending_is_a_line_of_best_play_that_misses_the_goal():
    endings = [task for task in tasks().values() if isinstance(task.exercise, Endgame)]
    assert len(endings) > 60
    for task in endings:
        puzzle, solver = task.exercise, Solver()
        line, least = trap_in(puzzle).wrong, LEAST_VALUE[puzzle.goal]
        natural = greedy_player(puzzle.position)
        assert line.first == natural or solver.value(puzzle.round.play(natural)) >= least
        played = puzzle.round.play(line.first)
        value = solver.value(played)
        assert value < least
        for one in line.moves[1:]:
            played = played.play(one.move)
            assert (solver.value(played) < 0, solver.value(played) > 0) == (value < 0, False)
        told = str(ending(task)[-1])
        last = Voice(rules=task.rules).names.chip(line.last_card)
        mine, hers = (sum(map(len, seat.melds)) for seat in played.seats)
        lost = f"Rosa goes out with {last}." if played.went_out else f"Rosa wins the count, {hers} to {mine}."
        assert told.endswith("a draw." if played.outcome.winner is None else lost)


def test_a_worse_split_melds_as_many_cards_as_it_is_said_to():
    mined = [task for task in tasks().values() if task.step.theme == "best-split" and not task.step.after]
    mined = [task for task in mined if task.step.goal == "most"]
    assert mined
    for task in mined:
        position = task.exercise.position
        facts = moral_of("best-split", task.exercise, task.exercise.accepted[0]).example.facts
        meld = mask_of(facts["cards"])
        takes = [take for take in position.take_masks if take & meld == meld and splits(take ^ meld)]
        assert facts["count"] == max(((take & ~position.table_mask).bit_count() for take in takes), default=0)


@pytest.mark.parametrize(
    ("name", "language", "words"),
    [
        (
            "m-0410595fd9",
            "en",
            "Force when Rosa cannot afford a discard: here it costs her 4†. "
            "The trap was to pass 3¶: Rosa keeps 4†, which you need, and it is a draw.",
        ),
        (
            "m-0410595fd9",
            "es",
            "Obliga cuando a Rosa no le convenga pagar: aquí le cuesta 4†. "
            "La trampa era dejar pasar 3¶: Rosa se guarda 4†, que necesitas, y son tablas.",
        ),
        (
            "m-06759bde21",
            "en",
            "You may rearrange your whole table, as long as every card ends up in a meld. "
            "Here you borrow 6¶ 7¶ for other melds.",
        ),
    ],
)
def test_what_a_puzzle_ends_with(name, language, words):
    assert str(ending(tasks()[name], language)[-1]) == words


def test_a_theme_of_a_packs_own_has_no_idea():
    puzzle = Puzzle.model_validate({"id": "own", "theme": "mine", "ask": "is-meld", "cards": "3o 3c 3e"})
    assert list(map(str, ending(set_task(puzzle, Rules())))) == [
        "3● 3Ψ 3† is a set: three cards of one rank."
    ]
