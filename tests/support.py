"""Plays activities as a learner would: by the actions on offer, never by reaching in."""

from functools import cache

from tutor.activities.core.actions import (
    Cannot,
    Confirm,
    ForceCard,
    LayOut,
    MeldCards,
    ObjectToPlay,
    OpenMenu,
    PassCard,
    Pick,
    SpreadCards,
    TurnUp,
    WaitTurn,
)
from tutor.activities.core.views import Page
from tutor.activities.game.match import open_game
from tutor.activities.game.seating import Seating
from tutor.activities.game.state import NewGame
from tutor.activities.game.turn import AnswerCaution
from tutor.activities.lessons.drill import ChooseOption
from tutor.activities.menus.home import Home
from tutor.activities.move_input.picker import ChooseWay
from tutor.activities.navigator import Navigator
from tutor.activities.rehearsal.account import ME
from tutor.activities.rehearsal.night import AnswerTable
from tutor.coach.levels import Level
from tutor.content.exercises.exercise import CANNOT, GO_ON
from tutor.content.packs.library import built_in_library
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import PACK
from tutor.engine.layouts import borrowed, ways_to_lay
from tutor.engine.match import Match
from tutor.engine.melds import table_mask
from tutor.engine.moves import Force, Give, Meld, Pass, Spread, forced_on
from tutor.engine.notation import read_melds
from tutor.engine.round import Round, Setup
from tutor.engine.rules import read_rules

library = cache(built_in_library)


class Clock:
    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        self.now += 1
        return self.now


def card(text):
    return read_cards(text)[0]


def said(view):
    """Everything in the coach's box, or on a page, as one string."""
    if isinstance(view, Page):
        texts = [
            *view.headline,
            *(text for item in view.items for text in (item.label, item.value, *item.detail)),
        ]
    else:
        panel = view.panel
        texts = [panel.heading, *panel.story, *panel.paragraphs, *(option.label for option in panel.options)]
    return "\n".join(map(str, texts))


def loans_for(position, move):
    """The table cards to pick where they do not move by themselves."""
    ways = ways_to_lay(position.melds, position.table_mask | table_mask(move.melds), position.rules)
    return borrowed(position.melds, move.melds if move.melds in ways else ways[0]) if ways else ()


def steps_of_move(move, picker_of):
    """The actions that make a move. `picker_of()` gives the picker as it now stands."""
    picker = picker_of()
    if isinstance(move, Pass):
        yield PassCard()
    elif isinstance(move, Give):
        yield Confirm(move.card)
    elif isinstance(move, Force):
        yield ForceCard()
    elif isinstance(move, Meld | Spread):
        if picker.stage == "pick":
            laid = {one for meld in move.melds for one in meld}
            yield from (Pick(one) for one in picker.position.hand if one in laid)
            if not picker.finds_loans:
                yield from map(Pick, loans_for(picker.position, move))
            yield SpreadCards() if isinstance(move, Spread) else MeldCards()
        if picker_of() is picker and picker.stage == "layout":
            same = [n for n, way in enumerate(picker.ways) if set(way) == set(move.melds)]
            yield ChooseWay(same[0] if same else 0)
        if picker_of() is picker and picker.stage == "discard" and move.discard:
            yield Confirm(move.discard)
    if picker_of() is picker and picker.stage == "force":
        yield ChooseWay(list(map(forced_on, picker.forces)).index(forced_on(move)))


def steps_of_answer(drill, answer):
    if answer == GO_ON:
        yield Confirm()
    elif answer == CANNOT:
        yield Cannot()
    elif isinstance(answer, str):
        yield ChooseOption(answer)
    elif isinstance(answer, frozenset):
        yield from (Pick(one) for one in sorted(answer ^ drill.grid))
        yield Confirm()
    else:
        yield from steps_of_move(answer, lambda: None if drill.is_solved else drill.picker)


def steps_of_game(game):
    """The learner's next actions in a game: go on, or make the biggest meld."""
    if game.is_paused or game.is_covered or game.round.outcome:
        yield Confirm()
    elif game.turn.doubt:
        yield AnswerCaution("anyway")
    else:
        yield from steps_of_move(game.position.legal_moves()[-1], lambda: game.turn and game.turn.picker)


def steps_by_hand(move, picker):
    """The actions that lay a meld or a spread out, where no layout is found."""
    yield SpreadCards() if isinstance(move, Spread) else LayOut()
    for number, meld in enumerate(move.melds, 1):
        yield from map(Pick, sorted(picker.picked ^ set(meld)))
        yield LayOut() if number < len(move.melds) else Confirm()
    if picker.stage == "discard":
        yield from [Pick(move.discard), ForceCard()] if move.force else [Confirm(move.discard)]


def right_call(night):
    """What a faultless learner does next in a rehearsal: an action, or on their offer the biggest meld."""
    if night.notice:
        return Confirm()
    if night.question:
        return AnswerTable(night.question.right)
    if night.foul:
        return ObjectToPlay()
    if night.round.turn != ME:
        return WaitTurn()
    return TurnUp() if night.is_unturned else night.round.legal_moves()[-1]


def steps_of_night(night):
    call, picker = right_call(night), night.picker
    if isinstance(call, Meld | Spread):
        yield from steps_by_hand(call, picker)
        if picker.stage == "force":
            yield ChooseWay(0)
    elif isinstance(call, Pass | Give | Force):
        yield from steps_of_move(call, lambda: night.picker)
    else:
        yield call


def steps_of_lesson(lesson):
    """The actions that take a lesson one answer further, rightly."""
    if lesson.rehearsal:
        yield from steps_of_night(lesson.rehearsal.night)
    elif lesson.game:
        yield from steps_of_game(lesson.game.state)
    elif lesson.drill.is_solved:
        yield Confirm()
    else:
        yield from steps_of_answer(lesson.drill, lesson.drill.exercise.accepted[0])


def perform(navigator, actions):
    for action in actions:
        navigator.do(action)
        navigator.view()
    navigator.settle()


def finish_lesson(navigator):
    lesson = navigator.activity
    for _ in range(300):
        navigator.settle()
        if navigator.activity is not lesson:
            return navigator.activity
        perform(navigator, steps_of_lesson(lesson))
    raise AssertionError(f"stuck at {lesson.step.id}: {said(navigator.view())}")


def answer(navigator, right=True):
    """Answers the open question once, and all of it if rightly."""
    drill = navigator.activity.drill
    exercise = drill.exercise
    if not right:
        perform(
            navigator,
            steps_of_answer(
                drill, next(one for one in exercise.candidates() if not exercise.judge(one).right)
            ),
        )
        return
    while not drill.is_solved:
        perform(navigator, steps_of_answer(drill, drill.exercise.accepted[0]))


def stacked_game(session, *hands, tables=(), stock="", rules="mexican", turn=0, open_hands=True):
    """A game after the cambio, with the learner in seat 0. The cards not named follow in the stock."""
    hands = tuple(map(read_cards, hands))
    tables = tuple(map(read_melds, tables))
    top = read_cards(stock)
    placed = {
        *top,
        *(one for group in (*hands, *(meld for table in tables for meld in table)) for one in group),
    }
    setup = Setup(
        rules=read_rules(rules).changed(players=len(hands)),
        hands=hands,
        tables=tables,
        stock=(*top, *(one for one in PACK if one not in placed)),
        turn=turn,
    )
    seating = Seating.against(Level.CLUB, len(hands), open_hands)
    return Navigator(open_game(session, NewGame(Match((Round.start(setup),)), seating)))


def play_round(navigator, game):
    """To the end of the round, making the biggest meld each time."""
    navigator.settle()
    while game.round.outcome is None:
        perform(navigator, steps_of_game(game))


def opened(session, name):
    navigator = Navigator(Home(session))
    perform(navigator, [OpenMenu(name)])
    return navigator
