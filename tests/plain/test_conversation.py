import re
from random import Random

import pytest

from tests.plain.talk import Talk, go_on, line_of_answer
from tests.support import library
from tutor.activities.game.match import open_game
from tutor.activities.game.setup import practice_game
from tutor.activities.lessons.lesson import LessonRun
from tutor.activities.menus.home import Home
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.trainer import Trainer
from tutor.content.schema.lesson_file import ASKS
from tutor.engine.cards import cards_in
from tutor.engine.moves import Pass
from tutor.engine.rules import PRESETS
from tutor.learner.answers import Mode
from tutor.plain.speech import said

UNSPEAKABLE = re.compile(r"[^\n -~¡¿«»“”’À-ÖØ-öø-ÿ]|\b(1[0-2]|[1-7JQK])[ocebdhs]\b(?<![2-7]s)|[Pp]ress \"")


def lesson(session, name):
    return LessonRun(session, next(entry for entry in library().lessons if entry.item.id == name))


def puzzle(session, ask):
    solving = Trainer(session, Mode.THEME, "sets")
    solving.pose(
        selection.question_of(session, next(one for one in library().puzzles if one.item.ask == ask))
    )
    return solving


@pytest.mark.parametrize(("language", "preset"), [("en", "mexican"), ("es", "american")])
def test_lessons_are_played_to_three_stars_in_words_alone(open_session, language, preset):
    session = open_session(language, house_rules=PRESETS[preset], cautions=False)
    for entry in library().lessons[language == "es" :: 2]:
        talk = Talk(Home(session), studying := LessonRun(session, entry))
        go_on(talk, lambda: talk.navigator.activity is not studying)  # noqa: B023
        assert session.progress.stars(entry.id) == 3
        assert UNSPEAKABLE.search(talk.transcript) is None


@pytest.mark.parametrize("ask", ASKS)
def test_each_kind_of_puzzle_takes_a_miss_and_then_the_answer(session, ask):
    talk = Talk(solving := puzzle(session, ask))
    exercise = solving.drill.exercise
    wrong = next(one for one in exercise.candidates() if not exercise.judge(one).right)
    assert talk(line_of_answer(talk.conversation.view, wrong)).startswith("Not quite.")
    go_on(talk, lambda: solving.drill.is_solved)
    assert "Right!" in talk.transcript


@pytest.mark.parametrize(("language", "word"), [("en", "yes"), ("en", "sí"), ("es", "Sí"), ("es", "y")])
def test_yes_in_either_language(open_session, language, word):
    talk = Talk(solving := puzzle(open_session(language), "is-meld"))
    talk(word)
    assert solving.drill.last[0] == "yes"


def test_take_does_not_answer_a_question_and_a_slip_costs_no_try(session):
    talk = Talk(studying := lesson(session, "the-pack"))
    go_on(talk, lambda: studying.step.id == "check-meld")
    assert "Which cards go down" in talk("take")
    absent = cards_in(studying.drill.exercise.position.unseen_mask)[0]
    assert "not yours to play" in talk(f"meld 2e 3e {absent}")
    assert (studying.drill.misses, studying.drill.is_solved) == (0, False)


def test_only_what_changed_is_said_and_table_says_it_all(session):
    talk = Talk(lesson(session, "the-pack"))
    assert "Your hand: 4 and 5 of oros" in talk.transcript
    assert "Your hand" not in talk("hint")
    assert all(words in talk("table") for words in ("Your hand", "Middle card: 6 of oros", "Stock: 21"))
    assert talk("hand").count("\n") == 1
    assert "hand: Says your hand" in talk("help")


@pytest.mark.parametrize(
    ("language", "players", "open_hands", "auto_pass"),
    [("en", 2, True, False), ("es", 3, True, True), ("en", 3, False, True)],
)
def test_every_move_of_a_round_is_told_once_and_in_order(
    open_session, language, players, open_hands, auto_pass
):
    session = open_session(language, cautions=False, open_hands=open_hands, auto_pass=auto_pass)
    screen = open_game(
        session, practice_game(session, PRESETS["mexican-8"].changed(players=players, rounds=1))
    )
    talk, game = Talk(Home(session), screen), screen.state
    live = game.teller
    go_on(talk, lambda: game.round.outcome)
    told = [
        said(game.voice, (game.teller if turn is game.turns[-1] else live).briefly(turn))
        for turn in game.turns
        if turn.seat != game.me or (turn.move == Pass() and game.auto_pass.plays(turn.before))
    ]
    assert len(told) > 5
    assert [line for line in talk.transcript.splitlines() if line in told] == told
    assert UNSPEAKABLE.search(talk.transcript) is None


def test_a_round_is_reviewed_with_its_details(open_session):
    session = open_session(cautions=False, seed=5)
    screen = open_game(session, practice_game(session, PRESETS["mexican-8"].changed(rounds=1)))
    talk, game = Talk(Home(session), screen), screen.state
    go_on(talk, lambda: game.round.outcome)
    assert "1) To take away.\n" in talk("review")
    assert "Skill: " in talk("about 2")
    assert "Your chances: " in talk("2")
    assert "Move 2 of" in talk("")
    talk("next choice")
    assert "After melding, needs the " in talk("details")
    assert "not seen yet: " in talk("list").lower()
    talk("back")
    talk("back")
    assert "Saved as" in talk("save the game")
    assert UNSPEAKABLE.search(talk.transcript) is None


def test_a_position_is_set_up_without_hearing_the_long_list_again(session):
    talk = Talk(Home(session))
    talk("analysis")
    assert "Clear the table" in talk("set up")
    talk("middle card")
    reply = talk("6 oros")
    assert "Middle card: 6 of oros" in reply
    assert "Clear the table" not in reply


def test_lists_search_and_settings(session):
    talk = Talk(Home(session))
    talk("rules")
    assert "ace is low" in talk("ace low")
    talk("back")
    talk("settings")
    assert talk("reduce motion").endswith("Reduce motion: Yes.\n")
    assert "Idioma" in talk("2")
    assert session.settings.language == "es"


@pytest.mark.parametrize("seed", range(3))
def test_any_line_anywhere_gets_a_speakable_answer(open_session, seed):
    random, session = Random(seed), open_session(("en", "es")[seed % 2], seed=seed, cautions=False)
    lines = [
        "back",
        "take",
        "pass",
        "go out",
        "none",
        "undo",
        "hint",
        "help",
        "table",
        "about 2",
        "7o",
        "meld /",
        "5 6 7",
        "force 2",
        "give",
        "²",
        "y",
        "",
    ]
    talk = Talk(Home(session))
    for _ in range(250):
        names = [str(one.label) for one in talk.conversation.view.all_offers if one.action.name != "quit"]
        line = random.choice([*lines, *names, *map(str, range(1, 9)), "", ""])
        reply = talk(line)
        assert reply, talk.transcript[-600:]
        assert not re.search(r"[\x00-\x09\x0b-\x1f●Ψ†¶♦♥♠♣]", reply)
