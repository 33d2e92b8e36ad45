"""Each screen of the product, reached by a learner's actions."""

from random import Random

from tests.activities.classroom.test_overview import join, looked_at, miss
from tests.authoring.files import TAKE, lesson, write
from tests.support import (
    answer,
    card,
    finish_lesson,
    library,
    perform,
    play_round,
    stacked_game,
    steps_of_answer,
    steps_of_lesson,
)
from tutor.activities.analysis.board import AnalysisBoard
from tutor.activities.classroom.overview import ClassPage, OpenMissed
from tutor.activities.classroom.report import Reporter
from tutor.activities.core.actions import (
    AskHint,
    Confirm,
    DrillQuickly,
    MeldCards,
    NextChoice,
    OpenMenu,
    PassCard,
    Pick,
    ShowDetails,
    ShowHelp,
    ShowLog,
    ShowReview,
    SpreadCards,
    StartMatch,
    SwitchAutoPass,
    SwitchGloss,
    WaitTurn,
    WhyNotMine,
)
from tutor.activities.game.match import open_game
from tutor.activities.game.seating import Player, Seating
from tutor.activities.game.setup import OpenHotSeat, OpenSavedGames
from tutor.activities.game.state import NewGame
from tutor.activities.lessons.drill import ChooseOption
from tutor.activities.lessons.lesson import LessonRun
from tutor.activities.menus.home import Home
from tutor.activities.menus.house_rules import RuleQuestion
from tutor.activities.menus.progress import OpenYourGame
from tutor.activities.menus.settings import OpenProfiles
from tutor.activities.menus.welcome import Welcome
from tutor.activities.menus.who_is_here import WhoIsHere
from tutor.activities.navigator import Navigator
from tutor.activities.packs.course_page import CoursePage
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.trainer import Trainer
from tutor.activities.review.summary import LookAt
from tutor.authoring.installed import unplayable
from tutor.coach.levels import Level
from tutor.content.packs.library import Library
from tutor.content.packs.loader import load_pack
from tutor.engine.match import Match
from tutor.engine.notation import read_position
from tutor.engine.rules import Rules, read_rules
from tutor.learner.answers import Logged, Mode
from tutor.selfplay.players import greedy_player


def home(session, *actions):
    navigator = Navigator(Home(session))
    navigator.settle()
    for action in actions:
        perform(navigator, [OpenMenu(action) if isinstance(action, str) else action])
    return navigator


def over_home(session, activity, *actions):
    navigator = Navigator(Home(session), activity)
    navigator.settle()
    for action in actions:
        perform(navigator, [action])
    return navigator


def after_lessons(session, *actions):
    for entry in library().lessons[:5]:
        finish_lesson(over_home(session, LessonRun(session, entry)))
    return home(session, *actions)


def lesson_done(session):
    navigator = home(session, "continue")
    finish_lesson(navigator)
    return navigator


def lesson_at(session, name, step):
    navigator = over_home(session, LessonRun(session, library().lesson("built-in", name)))
    while navigator.activity.step.id != step:
        perform(navigator, steps_of_lesson(navigator.activity))
    return navigator


def tested(session):
    navigator = lesson_at(session, "table-test", "ruling-ace")
    for _ in range(2):
        answer(navigator, right=False)
        answer(navigator)
        perform(navigator, [Confirm()])
    finish_lesson(navigator)
    return navigator


def rehearsed(session, is_there, *actions):
    session.change(house_rules=Rules(players=4, deal=7, forcing=True))
    navigator = over_home(session, run := LessonRun(session, library().lesson("built-in", "rehearsal")))
    while not (run.rehearsal and is_there(run.rehearsal.night)):
        perform(navigator, steps_of_lesson(run))
    perform(navigator, actions)
    return navigator


def night_over(session):
    navigator = rehearsed(session, lambda night: night.foul, WaitTurn())
    finish_lesson(navigator)
    return navigator


def decision(session, right):
    navigator = over_home(session, Trainer(session, Mode.DECISION, "helps"))
    drill = navigator.activity.drill
    perform(
        navigator, steps_of_answer(drill, drill.exercise.accepted[0] if right else drill.exercise.tempting)
    )
    return navigator


def your_game(session):
    navigator = home(session, "practice", StartMatch())
    for _ in range(4):
        play_round(navigator, navigator.activity.state)
        perform(navigator, [Confirm()])
    return home(session, "progress", OpenYourGame())


def today_done(session):
    navigator = after_lessons(session, "today")
    while navigator.activity.question:
        answer(navigator)
        perform(navigator, [Confirm()])
    return navigator


def puzzle(session, ask, right=None, number=0):
    trainer = Trainer(session, Mode.RATED)
    composed = [entry for entry in library().puzzles if entry.item.ask == ask and entry.item.title]
    trainer.pose(selection.question_of(session, composed[number]))
    navigator = over_home(session, trainer)
    if right is not None:
        answer(navigator, right)
    return navigator


def progress(session):
    after_lessons(session)
    for difficulty, result in enumerate("rrrwrrwwrrrrwrrwrr"):
        row = session.store.answers(session.profile.id)[0]._replace(
            item=str(difficulty), mode=Mode.RATED, skill="runs"
        )
        session.log(row._replace(result="right" if result == "r" else "wrong", score=450 + 25 * difficulty))
    return home(session, "progress")


def game(session, rules, seed, moves, *actions, seating=None):
    """A game in which every seat has played greedily so far, so that it does not move with the coach."""
    rules = read_rules(rules)
    match = Match.start(rules, Random(seed))
    while not match.round.outcome and (len(match.round.moves) < moves or match.round.turn):
        match = match.play(greedy_player(match.round.position()))
    seating = seating or Seating.against(Level.CLUB, rules.players, session.settings.open_hands)
    return over_home(session, open_game(session, NewGame(match, seating)), *actions)


def a_choice(session, *actions):
    return game(session, "mexican", 20, 20, *actions)


def doubted(session):
    navigator = game(session, "mexican", 2, 12, PassCard())
    assert navigator.activity.state.turn.doubt
    return navigator


def finished(session, *actions):
    return game(session, {"rounds": 1}, 13, 999, *actions)


def closed(session):
    session.change(open_hands=False)
    return game(session, "american", 8, 14)


def four_seats(session, *actions, open_hands=True, deal=7, moves=24):
    session.change(open_hands=open_hands)
    return game(session, {"players": 4, "deal": deal, "stake": 10}, 3, moves, *actions)


def spread(session):
    hands = "1o 1c 1e 4c 5c 7b 10o 11e 12b", "2o 2c 3e 5o 6b 7e 10c 11b 12e"
    navigator = stacked_game(session, *hands, stock="3b", rules={"spreading": True})
    perform(navigator, [*(Pick(card(name)) for name in ("1o", "1c", "1e")), SpreadCards()])
    return navigator


def must_take(session):
    hands = "4c 5c 7b 10o 11e 12b", "2o 2c 3e 5o 6b 7e 10c 11b 12e"
    return stacked_game(session, *hands, tables=("1o 1c 1e", ""), stock="1b", rules={"must_take": True})


def won_on_the_count(session):
    rules = {"players": 4, "deal": 9, "stock_out": "most-melded", "winner_deals": True}
    return game(session, rules, 3, 999)


def board(session, *actions):
    position = {
        "hand": "5c 2b 3b 12o 11o",
        "melds": "7o 7c 7e 7b",
        "middle": "6c",
        "opponents": [{"melds": "1e 2e 3e"}],
        "dead": "4o 10c",
    }
    return over_home(session, AnalysisBoard(session, read_position(position)), *actions)


def class_of_three(session, *actions):
    finish_lesson(join(session, "Ana"))
    miss(join(session, "Beto"))
    join(session, "Carmen")
    navigator = Navigator(Home(session), looked_at(ClassPage(Reporter(session))).activity)
    for action in actions:
        navigator.do(action)
    # It would read the store again for ever.
    navigator.activity.job = lambda: None
    return navigator


def in_room_4(session):
    folder = session.store.path.with_name("room-4")
    write(
        folder / "pack.yaml", "id: room-4\ntitle: {en: Room 4, es: Salón 4}\nrules: mexican\norder: [p, mine]"
    )
    write(folder / "a.yaml", lesson(TAKE))
    write(folder / "b.yaml", "format: 1\npuzzles: {id: p, theme: runs, ask: is-meld, cards: 1o 2o 3o}")
    pack, content = load_pack(folder, folder.with_name("index"), unplayable)
    session._library = Library(packs=[pack])
    for part in (library(), content):
        session._library.extend(part)
    session.log(Logged("room-4", "p", "p", "theme", "right", session.clock()))
    return session


def who_is_here(session):
    for name in ("Beto", "Ana"):
        join(session, name)
    return Navigator(Home(session), WhoIsHere(session, [2], None))


HOT_SEAT = Seating((Player("Ana", feminine=True), Player("Luis")), open_hands=False)
SCREENS = {
    "welcome": lambda session: Navigator(Welcome(Home(session), asks_language=True)),
    "house-rules": lambda session: over_home(session, RuleQuestion(session)),
    "home": after_lessons,
    "course": lambda session: after_lessons(session, "lessons"),
    "first-meld": lambda session: home(session, "continue"),
    "lesson-done": lesson_done,
    "suits": lambda session: lesson_at(session, "the-pack", "which-suit"),
    "faces": lambda session: lesson_at(session, "the-pack", "ranks"),
    "tested": tested,
    "decision": lambda session: decision(session, right=True),
    "missed-decision": lambda session: decision(session, right=False),
    "quick-need": lambda session: home(session, "puzzles", DrillQuickly("ways-out"), ChooseOption("5")),
    "need": lambda session: lesson_at(session, "need", "early"),
    "spotting": lambda session: home(session, "puzzles", DrillQuickly("spotting"), MeldCards(), PassCard()),
    "your-game": your_game,
    "today": today_done,
    "auto-pass": lambda session: game(session, "mexican", 20, 2, SwitchAutoPass()),
    "puzzles": lambda session: home(session, "puzzles"),
    "is-meld": lambda session: puzzle(session, "is-meld"),
    "is-go-out": lambda session: puzzle(session, "is-go-out", False),
    "outs": lambda session: puzzle(session, "outs", True),
    "ending": lambda session: puzzle(session, "play"),
    "progress": progress,
    "practice": lambda session: home(session, "practice"),
    "game": a_choice,
    "hint": lambda session: a_choice(session, AskHint(), AskHint(), AskHint()),
    "caution": doubted,
    "three-players": lambda session: game(session, {"preset": "mexican-8", "players": 3}, 5, 24),
    "closed-hands": closed,
    "four-seats": four_seats,
    "four-closed": lambda session: four_seats(session, open_hands=False, deal=9, moves=12),
    "spread": spread,
    "must-take": must_take,
    "won-on-the-count": won_on_the_count,
    "night": lambda session: rehearsed(session, lambda night: night.foul, SwitchGloss()),
    "night-stake": lambda session: rehearsed(session, lambda night: night.question),
    "night-over": night_over,
    "why-not-mine": lambda session: a_choice(session, WhyNotMine()),
    "details": lambda session: a_choice(session, AskHint(), ShowDetails()),
    "log": lambda session: a_choice(session, ShowLog()),
    "round-over": finished,
    "review": lambda session: finished(session, ShowReview()),
    "review-step": lambda session: finished(session, ShowReview(), LookAt(3), NextChoice()),
    "saved-games": lambda session: finished(session) and home(session, "practice", OpenSavedGames()),
    "hot-seat": lambda session: home(session, "practice", OpenHotSeat()),
    "cover": lambda session: game(session, "mexican", 20, 20, seating=HOT_SEAT),
    "board": board,
    "rules": lambda session: home(session, "rules"),
    "settings": lambda session: home(session, "settings"),
    "learners": lambda session: home(session, "settings", OpenProfiles()),
    "who-is-here": who_is_here,
    "home-with-a-course": lambda session: home(in_room_4(session)),
    "a-teachers-course": lambda session: over_home(in_room_4(session), CoursePage(session)),
    "class": lambda session: class_of_three(in_room_4(session)),
    "most-missed": lambda session: class_of_three(session, OpenMissed()),
    "help": lambda session: a_choice(session, ShowHelp()),
}
