"""Talks to plain mode as a learner would: by typed lines alone."""

import io

from tests.support import right_call
from tutor.activities.core.actions import Action, Confirm
from tutor.activities.game.turn import AnswerCaution
from tutor.activities.lessons.drill import ChooseOption
from tutor.activities.move_input.vocabulary import word_for
from tutor.activities.navigator import Navigator
from tutor.content.exercises.exercise import CANNOT, GO_ON
from tutor.engine.moves import Force, Give, Pass, Spread
from tutor.plain.conversation import Conversation
from tutor.plain.guidance import prompt
from tutor.plain.move_feed import game_in
from tutor.plain.parser import are_numbers


class Talk:
    def __init__(self, *stack):
        self.out = io.StringIO()
        self.navigator = stack[0] if isinstance(stack[0], Navigator) else Navigator(*stack)
        self.conversation = Conversation(self.navigator, self.out)
        self.conversation.start()

    def __call__(self, line):
        """Types a line, and returns the reply."""
        self.out.write(f"{prompt(self.conversation.view)}{line}\n")
        start = self.out.tell()
        self.conversation.hear(line)
        return self.transcript[start:]

    @property
    def transcript(self):
        return self.out.getvalue()


def named(voice, cards):
    return ", ".join(map(voice.names.name, cards))


def line_of_move(voice, move):
    def word(name):
        return word_for(voice.language, name)

    if isinstance(move, Pass):
        return word("pass")
    if isinstance(move, Give):
        return named(voice, [move.card])
    if isinstance(move, Force):
        return f"{word('force')} {move.opponent}"
    if isinstance(move, Spread):
        return f"{word('spread')} " + " / ".join(named(voice, meld) for meld in move.melds)
    line = f"{word('meld')} " + " / ".join(named(voice, meld) for meld in move.melds)
    line += f" {word('discard')} {named(voice, [move.discard])}" if move.discard else ""
    return line + (f" {word('force')} {move.force}" if move.force else "")


def line_of_option(view, action):
    one = next(one for one in view.panel.options if one.action == action)
    return str(one.label) if are_numbers(view.panel.options) else one.key


def line_of_answer(view, answer):
    if answer == GO_ON:
        return ""
    if answer == CANNOT:
        return word_for(view.voice.language, "cannot")
    if isinstance(answer, str):
        return line_of_option(view, ChooseOption(answer))
    if isinstance(answer, frozenset):
        return named(view.voice, sorted(answer)) or word_for(view.voice.language, "none")
    return line_of_move(view.voice, answer)


def right_line(talk):
    """The line that takes a lesson, a puzzle or a game one step further."""
    activity, view = talk.navigator.activity, talk.conversation.view
    if game := game_in(activity):
        if game.round.outcome or game.is_covered:
            return ""
        if game.turn.doubt:
            return line_of_option(view, AnswerCaution("anyway"))
        return line_of_move(view.voice, game.position.legal_moves()[-1])
    if rehearsal := getattr(activity, "rehearsal", None):
        call = right_call(rehearsal.night)
        if not isinstance(call, Action):
            return line_of_move(view.voice, call)
        if view.panel.options:
            return line_of_option(view, call)
        return (
            "" if call == Confirm() else next(str(one.label) for one in view.all_offers if one.action == call)
        )
    drill = activity.drill
    return "" if drill.is_solved else line_of_answer(view, drill.exercise.accepted[0])


def go_on(talk, is_done, most=400):
    for _ in range(most):
        if is_done():
            return
        talk(right_line(talk))
    raise AssertionError(talk.transcript[-1500:])
