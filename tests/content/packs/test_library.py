"""The built-in puzzles as a collection. `conquian validate` proves them one by one."""

from collections import Counter
from functools import cache

import pytest

from tutor.authoring.mining.candidate import likeness, puzzle_id
from tutor.authoring.mining.quality import EASY, accepted_moves, is_trap, outcome
from tutor.authoring.mining.recipes import MOST, themes_under
from tutor.authoring.mining.themes import THEMES
from tutor.authoring.validate import RULE_SETS
from tutor.coach.advice import Mark, assess, caution
from tutor.content.exercises.exercise import CANNOT
from tutor.content.exercises.kinds.best import Best
from tutor.content.exercises.kinds.do import Do
from tutor.content.exercises.kinds.endgame import Endgame
from tutor.content.exercises.task import set_task
from tutor.content.packs.library import built_in_library
from tutor.content.schema.lesson_file import ASKS
from tutor.engine import referee
from tutor.engine.cards import PACK
from tutor.engine.faults import Rule
from tutor.engine.melds import meld_fault, splits
from tutor.engine.rules import PRESETS, Rules
from tutor.words.catalogue import has_entry

library = cache(built_in_library)


def entries(folder):
    return [entry for entry in library().puzzles if entry.document.path.parent.name == folder]


@cache
def mined(ask=None):
    if ask:
        return [(puzzle, exercise) for puzzle, exercise in mined() if puzzle.ask == ask]
    return [(entry.item, set_task(entry.item, Rules()).exercise) for entry in entries("mined")]


@cache
def composed():
    puzzles = [entry.item for entry in entries("composed")]
    return [(puzzle, set_task(puzzle, rules).exercise) for puzzle in puzzles for rules in RULE_SETS]


def test_the_collection_is_large_and_covers_every_kind():
    assert len(entries("composed")) >= 70
    assert len(mined()) >= 600
    assert {puzzle.ask for puzzle, _ in composed()} == set(ASKS)
    assert {puzzle.ask for puzzle, _ in mined()} == {
        "is-meld",
        "is-legal",
        "is-go-out",
        "do",
        "outs",
        "best",
        "read",
        "play",
    }


def test_every_theme_is_a_skill():
    themes = {entry.item.theme for entry in library().puzzles}
    assert len(themes) >= 20
    assert [theme for theme in themes if not has_entry("en", f"skills.{theme}")] == []


def test_a_composed_puzzle_has_a_title_a_point_and_an_expected_answer():
    for entry in entries("composed"):
        puzzle = entry.item
        assert set(puzzle.title.texts) == set(puzzle.after.texts) == {"en", "es"}, puzzle.id
        assert puzzle.expect or puzzle.ask == "choice", puzzle.id
        assert "difficulty" in puzzle.model_fields_set, puzzle.id


def test_six_seven_sota_is_the_easiest():
    first, second, *_ = sorted((entry.item for entry in library().puzzles), key=lambda one: one.difficulty)
    assert first.cards == "6o 7o 10o"
    assert first.difficulty < second.difficulty


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_has_its_share_of_every_theme_and_difficulty(preset):
    puzzles = [entry.item for entry in entries("mined") if entry.document.path.stem == preset]
    assert all(one.rules in (preset, {"preset": preset, "players": "3"}) for one in puzzles)
    assert abs(len(puzzles) - 213) <= 5
    counts = Counter(one.theme for one in puzzles)
    assert [theme for theme in themes_under(PRESETS[preset]) if counts[theme] < 6 and theme not in MOST] == []
    bands = Counter(min(one.difficulty // 300, 5) for one in puzzles)
    assert all(bands[band] >= 10 for band in range(1, 6))
    assert bands[1] + bands[2] > len(puzzles) / 3


def test_a_mined_id_is_the_hash_of_its_question():
    for entry in entries("mined"):
        written = dict(entry.document.data["puzzles"][entry.key[1]])
        name, rules, *_ = (written.pop(key) for key in ("id", "rules", "theme", "difficulty"))
        assert name == puzzle_id(rules, written)


def test_none_is_a_suit_swap_of_another():
    owners = {}
    for puzzle, exercise in (*composed(), *mined()):
        if puzzle.ask != "choice":
            assert owners.setdefault(likeness(exercise), puzzle.id) == puzzle.id


def test_a_mined_theme_is_true_of_its_position():
    assert [puzzle.id for puzzle, exercise in mined() if not THEMES[puzzle.theme](exercise)] == []


@pytest.mark.parametrize(("ask", "yes"), [("is-meld", "yes"), ("is-legal", "legal"), ("is-go-out", "wins")])
def test_yes_and_no_are_about_even(ask, yes):
    answers = Counter(outcome(exercise) for _, exercise in mined(ask))
    assert 0.4 <= answers[yes] / answers.total() <= 0.6


def test_the_noes_spread_over_the_rules():
    answers = {outcome(one) for ask in ("is-meld", "is-legal", "is-go-out") for _, one in mined(ask)}
    # No preset has spreading, so its rules are left to the composed puzzles.
    assert set(Rule) - answers == {Rule.WRONG_PHASE, Rule.NO_SPREADING, Rule.NOTHING_SPREAD}


def test_a_group_that_is_no_meld_is_one_card_from_one():
    for puzzle, exercise in mined("is-meld"):
        cards, rules = exercise.cards, PRESETS[puzzle.rules]
        kept = [cards, *(cards[:n] + cards[n + 1 :] for n in range(len(cards)))]
        near = [*kept, *((*some, card) for some in kept for card in PACK)]
        assert any(meld_fault(group, rules) is None for group in near), puzzle.id


def test_an_illegal_move_breaks_just_one_rule():
    for puzzle, exercise in (*mined("is-legal"), *mined("is-go-out")):
        broken = {fault.rule for fault in referee.faults(exercise.position, exercise.move)}
        assert len(broken) < 2 or broken == {Rule.OPPONENTS_MELD, Rule.NOT_YOUR_CARD}, puzzle.id


def test_some_things_cannot_be_done():
    goals = Counter(one.goal for _, one in mined("do") if CANNOT in one.accepted)
    assert set(goals) >= {"borrow", "go-out", "force", "pass"}
    assert goals.total() >= 15


def test_a_best_move_is_clear_rare_and_often_not_the_obvious_one():
    for puzzle, exercise in mined("best"):
        assert exercise.is_clear(), puzzle.id
        assert 2 * len(exercise.accepted) < len(exercise.moves), puzzle.id
    assert sum(is_trap(exercise) for _, exercise in mined("best")) > len(mined("best")) / 2


def test_the_natural_move_fails_in_every_ending():
    assert [puzzle.id for puzzle, exercise in mined("play") if not is_trap(exercise)] == []


def test_a_pass_to_be_read_is_of_a_dead_card_that_fits_no_meld():
    for puzzle, exercise in mined("read"):
        assert exercise.passed in exercise.position.dead, puzzle.id
        assert not splits(exercise.position.opponents[0].table_mask | exercise.passed.bit), puzzle.id


def test_an_easy_count_of_outs_shows_only_dead_cards_that_would_win():
    for puzzle, exercise in mined("outs"):
        if puzzle.difficulty < EASY:
            assert all(splits(exercise.mine | card.bit) for card in exercise.position.dead), puzzle.id


def lesson_steps():
    for lesson in (entry.item for entry in library().lessons):
        for step in lesson.steps:
            if step.ask == "best" or (step.ask in ("do", "play") and step.goal):
                for rules in filter(step.applies_to, RULE_SETS):
                    yield f"{lesson.id}/{step.id}", set_task(step, rules, lesson.rules, lesson.id).exercise


def puzzle_steps():
    return ((puzzle.id, exercise) for puzzle, exercise in (*composed(), *mined()))


@pytest.mark.parametrize("steps", [puzzle_steps, lesson_steps])
@pytest.mark.sweep
def test_the_coach_calls_no_accepted_answer_a_mistake(steps):
    graded = [
        (name, exercise)
        for name, exercise in steps()
        if isinstance(exercise, Best | Endgame) or (isinstance(exercise, Do) and exercise.goal == "go-out")
    ]
    assert len(graded) > 20
    disputed = {
        (name, str(move))
        for name, exercise in graded
        for position, move in accepted_moves(exercise)
        # An ending shows the stock, which the coach never sees, so only its sure results apply there.
        if caution(position, move)
        or (isinstance(exercise, Best) and assess(position, move).mark in (Mark.MISTAKE, Mark.BLUNDER))
    }
    assert disputed == set()
