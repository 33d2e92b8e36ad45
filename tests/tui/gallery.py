"""Each screen of the product, reached by a learner's actions."""

from random import Random

from tests.support import answer, finish_lesson, library, perform
from tutor.activities import choosing
from tutor.activities.board.studying import AnalysisBoard
from tutor.activities.game.playing import Game
from tutor.activities.game.seating import Player, Seating
from tutor.activities.home import Home
from tutor.activities.house_rules import Question
from tutor.activities.lesson import Studying
from tutor.activities.navigator import Navigator
from tutor.activities.puzzles import Solving
from tutor.activities.views import Action
from tutor.activities.welcome import Welcome
from tutor.coach.levels import Level
from tutor.engine import Match, read_position, read_rules
from tutor.learner.answers import Mode
from tutor.selfplay.players import greedy_player


def home(desk, *actions):
    navigator = Navigator(Home(desk))
    navigator.settle()
    for action in actions:
        perform(navigator, [action if isinstance(action, Action) else Action("open", action)])
    return navigator


def over_home(desk, activity, *actions):
    navigator = Navigator(Home(desk), activity)
    navigator.settle()
    for action in actions:
        perform(navigator, [Action(action) if isinstance(action, str) else action])
    return navigator


def after_lessons(desk, *actions):
    for entry in library().lessons[:5]:
        finish_lesson(over_home(desk, Studying(desk, entry)))
    return home(desk, *actions)


def lesson_done(desk):
    navigator = home(desk, "continue")
    finish_lesson(navigator)
    return navigator


def puzzle(desk, ask, right=None, number=0):
    solving = Solving(desk, Mode.RATED)
    composed = [entry for entry in library().puzzles if entry.item.ask == ask and entry.item.title]
    solving.pose(choosing.question_of(desk, composed[number]))
    navigator = over_home(desk, solving)
    if right is not None:
        answer(navigator, right)
    return navigator


def progress(desk):
    after_lessons(desk)
    for difficulty, result in enumerate("rrrwrrwwrrrrwrrwrr"):
        row = desk.store.answers(desk.profile.id)[0]._replace(
            item=str(difficulty), mode=Mode.RATED, skill="runs"
        )
        desk.log(row._replace(result="right" if result == "r" else "wrong", score=450 + 25 * difficulty))
    return home(desk, "progress")


def game(desk, rules, seed, moves, *actions, seating=None):
    """A game in which every seat has played greedily so far, so that it does not move with the coach."""
    rules = read_rules(rules)
    match = Match.start(rules, Random(seed))
    while not match.round.outcome and (len(match.round.moves) < moves or match.round.turn):
        match = match.play(greedy_player(match.round.position()))
    seating = seating or Seating.against(Level.CLUB, rules.players, desk.settings.open_hands)
    return over_home(desk, Game.new(desk, match, seating), *actions)


def a_choice(desk, *actions):
    return game(desk, "mexican", 20, 20, *actions)


def finished(desk, *actions):
    return game(desk, {"rounds": 1}, 13, 999, *actions)


def closed(desk):
    desk.change(open_hands=False)
    return game(desk, "american", 8, 14)


def board(desk, *actions):
    position = {
        "hand": "5c 2b 3b 12o 11o",
        "melds": "7o 7c 7e 7b",
        "middle": "6c",
        "opponents": [{"melds": "1e 2e 3e"}],
        "dead": "4o 10c",
    }
    return over_home(desk, AnalysisBoard(desk, read_position(position)), *actions)


HOT_SEAT = Seating((Player("Ana", feminine=True), Player("Luis")), open_hands=False)
SCREENS = {
    "welcome": lambda desk: Navigator(Welcome(Home(desk), asks_language=True)),
    "house-rules": lambda desk: over_home(desk, Question(desk)),
    "home": after_lessons,
    "course": lambda desk: after_lessons(desk, "lessons"),
    "first-meld": lambda desk: home(desk, "continue"),
    "lesson-done": lesson_done,
    "puzzles": lambda desk: home(desk, "puzzles"),
    "is-meld": lambda desk: puzzle(desk, "is-meld"),
    "is-go-out": lambda desk: puzzle(desk, "is-go-out", False),
    "outs": lambda desk: puzzle(desk, "outs", True),
    "ending": lambda desk: puzzle(desk, "play"),
    "progress": progress,
    "practice": lambda desk: home(desk, "practice"),
    "game": a_choice,
    "hint": lambda desk: a_choice(desk, "hint", "hint", "hint"),
    "caution": lambda desk: a_choice(desk, "pass"),
    "three-players": lambda desk: game(desk, {"preset": "mexican-8", "players": 3}, 5, 24),
    "closed-hands": closed,
    "details": lambda desk: a_choice(desk, "hint", "details"),
    "log": lambda desk: a_choice(desk, "log"),
    "round-over": finished,
    "review": lambda desk: finished(desk, "review"),
    "review-step": lambda desk: finished(desk, "review", Action("look", 3), "next-choice"),
    "saved-games": lambda desk: finished(desk) and home(desk, "practice", Action("saved")),
    "hot-seat": lambda desk: home(desk, "practice", Action("hot-seat")),
    "cover": lambda desk: game(desk, "mexican", 20, 20, seating=HOT_SEAT),
    "board": board,
    "rules": lambda desk: home(desk, "rules"),
    "settings": lambda desk: home(desk, "settings"),
    "learners": lambda desk: home(desk, "settings", "profiles"),
    "help": lambda desk: a_choice(desk, "help"),
}
