from dataclasses import replace

import pytest

from tests.support import answer, card, finish_lesson, library, perform, play_round, said, steps_of_lesson
from tutor.activities.core.actions import (
    AskHint,
    Confirm,
    GoHome,
    MeldCards,
    OpenMenu,
    PassCard,
    Pick,
    Skip,
    Undo,
)
from tutor.activities.lessons.course import own_lessons
from tutor.activities.lessons.lesson import LessonOver, LessonRun
from tutor.activities.menus.home import Home
from tutor.activities.navigator import Navigator
from tutor.activities.packs import tasks
from tutor.content.packs.library import Library
from tutor.engine.card_parser import read_cards
from tutor.engine.errors import ConquianError
from tutor.engine.rules import PRESETS
from tutor.learner.answers import Logged
from tutor.learner.progress.mastery import Progress, stars_for
from tutor.learner.storage.store import StoreError

LESSONS = {entry.item.id: entry for entry in library().lessons}
# Between them: every preset, both decks with each, both languages with each deck, and three players.
RULE_SETS = [
    ("en", PRESETS["mexican"]),
    ("es", PRESETS["mexican"].changed(deck="french", players=3)),
    ("en", PRESETS["american"]),
    ("es", PRESETS["american"].changed(deck="spanish")),
    ("es", PRESETS["mexican-8"]),
    ("en", PRESETS["mexican-8"].changed(deck="french")),
]


def study(session, name):
    navigator = Navigator(Home(session))
    navigator.stack.append(LessonRun(session, session.library.lesson(*LESSONS[name].id)))
    return navigator


def reach_check(navigator):
    while not navigator.activity.step.check:
        perform(navigator, steps_of_lesson(navigator.activity))


@pytest.mark.parametrize(("language", "rules"), RULE_SETS)
def test_the_whole_course_is_played_from_one_lesson_to_the_next(open_session, language, rules):
    session = open_session(language, house_rules=rules, cautions=False)
    navigator = Navigator(Home(session))
    navigator.do(OpenMenu("continue"))
    for entry in own_lessons(session):
        assert navigator.activity.entry is entry
        assert isinstance(finish_lesson(navigator), LessonOver)
        assert session.progress.stars(entry.id) == 3
        first = navigator.view().items[0]
        has_verdict = entry.item.test or entry.item.rehearsal
        perform(navigator, [GoHome(OpenMenu("continue")) if has_verdict else first.action])
    assert str(first.label) != session.voice.plain("ui.lesson.next")


@pytest.mark.parametrize("preset", PRESETS)
def test_the_very_first_thing_is_to_meld_a_turned_6_of_oros(open_session, preset):
    navigator = Navigator(Home(open_session(house_rules=PRESETS[preset])))
    navigator.do(navigator.view().items[0].action)
    board = navigator.view().felt
    assert (board.middle, board.marked) == (card("6o"), set(read_cards("4o 5o")))
    perform(navigator, [Pick(card("4o")), Pick(card("5o")), MeldCards()])
    navigator.do(Confirm(navigator.view().felt.me.hand[0]))
    assert navigator.view().panel.tone == "right"
    assert f"{PRESETS[preset].goal} cards" in said(navigator.view())


def test_the_course_has_the_shape_that_it_promises():
    assert len(LESSONS) >= 24
    for entry in (entry for entry in LESSONS.values() if not (entry.item.test or entry.item.rehearsal)):
        checks = [step.check for step in entry.item.steps]
        assert checks[-1], entry.id
        assert not checks[0], entry.id
        assert checks == sorted(checks), entry.id


def test_the_guided_round_replays_its_opening(session):
    navigator = study(session, list(LESSONS)[6])
    lesson = navigator.activity
    while len(lesson.drill.exercise.round.moves) < 4:
        perform(navigator, steps_of_lesson(lesson))
    moves = [str(move) for move in lesson.drill.exercise.round.moves]
    assert moves[:3] == ["meld 5c 6c 7c discard 2e", "pass", "meld 12o 12c 12b discard 10c"]
    assert moves[3].startswith("meld 5c 6c 7c 10c 11c discard")


def test_an_answer_is_committed_before_its_feedback_shows(session, monkeypatch):
    navigator = study(session, "the-pack")

    def fail(*_):
        raise StoreError("store.failed", path="", cause="")

    with monkeypatch.context() as patch:
        patch.setattr(session.store, "log", fail)
        with pytest.raises(StoreError):
            navigator.do(PassCard())
    assert navigator.view().panel.tone == "coach"
    navigator.do(PassCard())
    assert navigator.view().panel.tone == "wrong"
    assert [row.result for row in session.store.answers(session.profile.id)] == ["wrong"]


def test_continue_resumes_a_lesson_at_its_step(open_session):
    navigator = study(open_session(), "sets")
    reach_check(navigator)
    again = Navigator(Home(open_session()))
    again.do(OpenMenu("continue"))
    assert again.view() == navigator.view()


def test_a_check_has_no_hints_and_a_miss_costs_a_star_even_after_a_restart(open_session):
    navigator = study(open_session(), "sets")
    reach_check(navigator)
    before = navigator.view()
    navigator.do(AskHint())
    assert navigator.view() == before
    answer(navigator, right=False)
    assert finish_lesson(study(open_session(), "sets")).stars == 2


def test_a_lesson_taken_again_has_fresh_checks_and_keeps_its_best_stars(session):
    boards = []
    for misses in (False, True):
        navigator = study(session, "runs")
        reach_check(navigator)
        boards.append(navigator.view().felt)
        if misses:
            answer(navigator, right=False)
        finish_lesson(navigator)
    assert boards[0] != boards[1]
    assert session.progress.stars(LESSONS["runs"].id) == 3


def test_a_stuck_learner_can_see_the_answer_and_go_on(session):
    navigator = study(session, "the-pack")
    navigator.do(Skip())
    assert not navigator.activity.drill.is_solved
    perform(navigator, [PassCard(), Skip()])
    assert "4-5-6 of oros" in said(navigator.view())
    navigator.do(Confirm())
    assert navigator.activity.index == 1


@pytest.mark.parametrize(("preset", "has_banner"), [("mexican", True), ("american", False)])
def test_a_lesson_on_a_rule_that_the_table_lacks_has_a_banner(open_session, preset, has_banner):
    forcing = next(name for name, entry in LESSONS.items() if "forcing" in entry.item.teaches)
    assert (
        "forcing" in str(study(open_session(house_rules=PRESETS[preset]), forcing).view().banner)
    ) == has_banner


def test_editing_and_reordering_content_loses_no_progress(open_session):
    session = open_session()
    finish_lesson(study(session, "runs"))
    navigator = study(session, "sets")
    reach_check(navigator)
    step = navigator.activity.step.id
    edited = []
    for entry in reversed(LESSONS.values()):
        first, second, *rest = entry.item.steps
        changes = {"steps": [second, first, *rest], "title": LESSONS["the-pack"].item.title}
        edited.append(replace(entry, item=entry.item.model_copy(update=changes)))
    session = open_session(content=Library(edited))
    assert session.progress.stars(LESSONS["runs"].id) == 3
    assert study(session, "sets").activity.step.id == step


def free_game(session, tmp_path, stock="7c"):
    (file := tmp_path / "free.yaml").write_text(
        f"""
format: 1
id: free
title: Free
steps:
  - id: scripted
    ask: play
    deal: {{you: 5c 6c 2e ..., rosa: ..., stock: {stock} ...}}
    script: [you: pass]
    then: club
  - id: plain
    ask: play
    say: Any deal.
    by_deal: {{9: {{say: Nine cards.}}}}
    deal: {{you: ..., rosa: ...}}
    then: club
"""
    )
    navigator = Navigator(Home(session), LessonRun(session, Library().add("own", [file]).lessons[0]))
    if not navigator.activity.game:
        perform(navigator, [PassCard()])
    return navigator


def test_the_game_after_a_script_keeps_to_it_and_follows_an_edit(session, tmp_path):
    navigator = free_game(session, tmp_path)
    game = navigator.activity.game.state
    moves = game.round.moves
    navigator.do(Undo())
    assert game.round.moves == moves
    assert free_game(session, tmp_path).activity.game.state.number == game.number
    navigator = free_game(session, tmp_path, stock="12o")
    game = navigator.activity.game.state
    assert game.round.setup.stock[0] == card("12o")
    play_round(navigator, game)
    perform(navigator, [Confirm()])
    assert "Nine cards." in said(navigator.view())


def test_a_hint_is_remembered_when_the_lesson_is_opened_again(session):
    navigator = Navigator(run := LessonRun(session, entry := library().lessons[2]))
    while not (run.drill.may_hint and run.drill.task.exercise.graded):
        perform(navigator, steps_of_lesson(run))
    assert not LessonRun(session, entry).drill.helped
    perform(navigator, [AskHint()])
    assert LessonRun(session, entry).drill.helped


def test_giving_up_on_every_check_earns_one_star_even_where_there_is_only_one():
    assert [stars_for(1, 1, given_up) for given_up in (0, 1)] == [2, 1]
    progress = Progress([Logged("p", "runs", "check", "check", "shown", 1.0)])
    assert progress.lessons["p", "runs"].given_up == {"check"}


def test_a_refresher_of_a_check_is_not_taken_for_the_puzzle_that_shares_its_lessons_id():
    progress = Progress([Logged("p", "runs", "check", "review", "right", 1.0)])
    assert (progress.solved, progress.tried) == (set(), set())


def test_a_check_that_could_not_be_opened_is_not_called_right(session, monkeypatch):
    def open_task(step, *facts, real=tasks.open_task):
        if step.check:
            raise ConquianError("unreadable")
        return real(step, *facts)

    monkeypatch.setattr(tasks, "open_task", open_task)
    over = finish_lesson(Navigator(Home(session), LessonRun(session, LESSONS["the-pack"])))
    assert "was skipped" in said(over.view())
