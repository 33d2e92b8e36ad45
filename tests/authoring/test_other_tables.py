"""Content at tables with four seats, a deal of seven or a rare rule."""

from dataclasses import replace

import pytest

from tests.authoring.files import lesson, write
from tests.support import library
from tools.stress.rule_sets import PAIRED
from tutor.authoring.checks.proof import chain
from tutor.authoring.checks.text_fit import overflows
from tutor.authoring.installed import unplayable
from tutor.authoring.playable import open_task
from tutor.authoring.solutions import accepted_answers
from tutor.authoring.validate import validate
from tutor.content.exercises.exercise import CANNOT, every_spread
from tutor.content.exercises.task import overridden_rules
from tutor.content.packs.library import Library
from tutor.content.schema.lesson_file import Puzzle, Step
from tutor.engine.moves import Pass, Spread
from tutor.engine.notation import read_move
from tutor.engine.rules import PRESETS, Rules
from tutor.words import Voice
from tutor.words.exercises import Asker

SPREADING, MUST_TAKE, COUNTING = Rules(spreading=True), Rules(must_take=True), Rules(stock_out="most-melded")
EVERYTHING = Rules(deal=7, players=4, spreading=True, must_take=True, stock_out="most-melded")
FITS = {"hand": "...", "melds": "3e 4e 5e", "middle": "6e"}
SET_IN_HAND = {"hand": "1o 1c 1e 4b 5b ...", "middle": "6b"}


def opened(learner, **keys):
    return open_task(Step.model_validate({"id": "x", **keys}), learner)


def loaded(tmp_path, *steps):
    return Library().add("", [write(tmp_path / "a.yaml", lesson(*steps))])


def ending(you, melds, middle, **more):
    deal = {"you": you, "rosa": "...", "melds": melds, "middle": middle, "stock": ""}
    return opened(Rules(), ask="play", goal="win", deal=deal, **more)


def assert_spreads_are_no_misses(exercise):
    for part, _, _ in chain(exercise):
        if part.answered_by == "move" and not any(isinstance(one, Spread) for one in part.accepted):
            verdicts = map(part.judge, every_spread(part.position))
            assert not any(verdict.right or verdict.counts for verdict in verdicts)


def assert_the_course_is_for(rules, tracks):
    for item in (entry.item for entry in library().lessons):
        for step in item.steps_for(rules) if item.track in tracks and item.applies_to(rules) else ():
            task = open_task(step, rules, item.rules, item.id)
            assert item.track != "basics" or task.rules == rules, (item.id, step.id)
            assert not [*overflows(task)], (item.id, step.id)
            assert_spreads_are_no_misses(task.exercise)


@pytest.mark.parametrize("rules", [*PAIRED[:3], replace(EVERYTHING, stake=1, winner_deals=True)])
def test_the_first_track_is_played_by_the_learners_own_rules(rules):
    assert_the_course_is_for(rules, ["basics"])


def test_every_other_lesson_opens_and_fits():
    assert_the_course_is_for(EVERYTHING, ["strategy", "rules"])


def test_a_spread_is_a_goal_an_expectation_and_a_foreseen_mistake():
    keys = {"rules": {"spreading": "yes"}, "expect": "tender 1o 1c 1e"}
    task = opened(Rules(), ask="do", goal="spread", position=SET_IN_HAND, **keys)
    assert task.exercise.accepted == [read_move("spread 1o 1c 1e")]
    assert CANNOT in opened(Rules(), ask="do", goal="spread", position=SET_IN_HAND).exercise.accepted
    wrong = [{"move": "spread 1o 1c 1e", "say": "Later."}]
    task = opened(SPREADING, ask="do", goal="take", position=SET_IN_HAND, wrong=wrong)
    spread = read_move("spread 1o 1c 1e")
    judgement = task.exercise.judge(spread)
    assert (judgement.right, judgement.counts) == (False, False)
    assert str(*Asker(Voice(), task).verdict(task.exercise, spread, judgement)) == "Later."


@pytest.mark.parametrize("goal", ["most-outs", "closest", "chances"])
def test_a_spread_is_never_the_best_move_of_a_count(goal):
    position = {"hand": "1o 1c 1e 4b 5b 7c 10c 12e 12o", "middle": "6b"}
    task = opened(SPREADING, ask="best", goal=goal, position=position)
    assert task.rules == SPREADING
    assert_spreads_are_no_misses(task.exercise)


def test_an_ending_needs_a_spread_only_to_win_the_count():
    rules = {"spreading": "yes", "stock_out": "most-melded"}
    behind = ending("5o 5c 5e ...", {"rosa": "", "you": ""}, "12b", rules=rules).exercise
    assert behind.accepted == [read_move("spread 5o 5c 5e")]
    assert behind.judge(behind.accepted[0]).remarks[-1].facts["mine"] == 3
    ahead = ending("5o 5c 5e ...", {"you": "1b 2b 3b"}, "12b", rules=rules).exercise
    assert ahead.accepted == [Pass()]
    assert_spreads_are_no_misses(ahead)


def test_an_ending_can_be_lost_on_the_count():
    melds, rules = {"rosa": "4b 5b 6b 7b"}, {"stock_out": "most-melded"}
    task = ending("2c 3c 11o 11e 11b ...", melds, "4c", rules=rules)
    verdict = Asker(Voice(), task).verdict(task.exercise, Pass(), task.exercise.judge(Pass()))
    assert "Rosa wins with 4 melded cards to 0" in str(*verdict)


def test_a_step_falls_back_only_from_the_rule_that_changes_its_answer():
    table = replace(EVERYTHING, forcing=True)
    assert opened(table, ask="do", goal="take", position=FITS).differences == ()
    assert opened(table, ask="is-legal", position=FITS, move="pass").differences == ("must_take",)
    options = [{"text": "Yes", "right": "yes"}, "No"]
    assert opened(table, ask="choice", position=FITS, options=options).differences == ("must_take",)
    look_alike = opened(table, ask="is-legal", position=SET_IN_HAND, move="meld 1o 1c 1e")
    assert look_alike.differences == ("spreading",)


def test_a_step_whose_words_follow_a_rule_is_played_by_it():
    task = opened(MUST_TAKE, ask="is-legal", position=FITS, move="pass", after="<must_take: No|Yes>")
    assert (task.differences, task.exercise.accepted) == ((), ["illegal"])


def test_a_scripted_draw_is_not_decided_by_the_count():
    deal = {"you": "...", "rosa": "...", "melds": {"you": "1o 2o 3o"}, "stock": "12b"}
    task = opened(COUNTING, ask="play", deal=deal, script=[{"you": "pass"}, {"rosa": "pass"}])
    assert task.differences == ("stock_out",)


def test_the_deal_and_the_seats_fall_back_no_further_than_they_must():
    position = {"hand": "6c 7c", "melds": "1e 2e 3e / 12o 12c 12b"}
    assert opened(EVERYTHING, ask="outs", position=position).rules == replace(EVERYTHING, deal=8)
    crowded = {**FITS, "dead": "1o 1c 1e 1b 12o"}
    assert opened(Rules(players=4), ask="do", goal="take", position=crowded).rules == Rules(players=3)


def test_a_pin_makes_the_learners_other_settings_give_way():
    step = Step.model_validate({"id": "x", "say": "Hello", "rules": {"players": 4}, "only": {"deal": 10}})
    assert overridden_rules(step, PRESETS["american"])[0].deal == 9
    assert not step.applies_to(Rules(players=4))


def test_a_puzzle_for_a_preset_takes_the_rare_rules_that_keep_its_answer():
    def differences(**keys):
        puzzle = Puzzle.model_validate(
            {"id": "x", "theme": "t", "rules": "mexican", "position": FITS, **keys}
        )
        return open_task(puzzle, replace(MUST_TAKE, spreading=True)).differences

    assert differences(ask="do", goal="take") == ()
    assert differences(ask="do", goal="pass") == ("must_take",)


@pytest.mark.parametrize("lupe", ["", ", lupe: ..."])
def test_a_script_forces_by_name_among_three_or_four(tmp_path, lupe):
    step = (
        "ask: play\nrules: {forcing: yes, deal: 7}\n"
        f"deal: {{you: ..., rosa: 1c ..., mateo: 1o 1e 1b ...{lupe}, melds: {{rosa: 3e 4e 5e}},"
        " first: mateo, stock: 6e ...}\nscript:\n  - mateo: force rosa\n  - rosa: meld 3e 4e 5e 6e discard 1c"
    )
    assert validate(loaded(tmp_path, step)) == []


def test_a_script_spreads_and_goes_out():
    deal = {"you": "1o 1c 1e 1b 4b 5b 6b", "rosa": "...", "stock": "7b ..."}
    script = [{"you": "spread 1o 1c 1e"}, {"you": "go out"}]
    task = opened(
        Rules(deal=7, spreading=True), ask="play", deal=deal, script=script, only={"spreading": "yes"}
    )
    assert list(accepted_answers(task, Voice())) == ["you: spread 1o 1c 1e", "you: go out"]
    assert list(chain(task.exercise))[-1][0].after.outcome.winner == 0


def test_validation_proves_what_is_written_for_seven_and_no_more(tmp_path):
    step = "ask: outs\nposition: {hand: 6c 7c, melds: [1e 2e 3e 4e, 12o 12c 12b]}\nby_deal:\n"
    step += "  8: {position: {melds: [1e 2e 3e, 12o 12c 12b]}}\n"
    step += "  10: {position: {melds: [1e 2e 3e 4e 5e, 12o 12c 12b]}}\n"
    assert validate(loaded(tmp_path, step), rule_sets=[*PRESETS.values(), EVERYTHING]) == []
    (fault,) = validate(loaded(tmp_path, step + "  7: {position: {melds: [1e 2e 3e]}}"))
    assert fault.error.problem == "wrong-count"


def test_a_pack_loads_with_a_step_that_is_only_for_a_rare_rule(tmp_path):
    step = "only: {spreading: yes}\nsay: Look.\n"
    step += "position: {hand: 1o 1c 1e ..., middle: 6b}\nmove: spread 1o 1c 1e"
    pack = loaded(tmp_path, step)
    assert (validate(pack), list(unplayable(pack, Rules()))) == ([], [])
