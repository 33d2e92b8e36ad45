"""No word of the game reaches a newcomer before a screen has introduced it in bold."""

import re

import pytest

from tests.support import steps_of_lesson
from tutor.activities.core.actions import AskHint, Cannot, MeldCards, PassCard, Pick, Skip
from tutor.activities.core.views import Page
from tutor.activities.lessons.course import is_in_first_track, own_lessons
from tutor.activities.lessons.drill import Drill
from tutor.activities.lessons.drill_view import DrillView
from tutor.activities.lessons.lesson import LessonRun
from tutor.activities.menus.home import Home
from tutor.activities.menus.house_rules import RuleQuestion, RulesNamePage
from tutor.activities.menus.rule_questions import MORE, Interview, RuleAnswer
from tutor.activities.menus.welcome import Welcome
from tutor.activities.navigator import Navigator
from tutor.content.exercises.task import set_task
from tutor.content.schema.lesson_file import Step
from tutor.engine.rules import PRESETS, Rules
from tutor.plain.guidance import guides
from tutor.words import Text

WORDS = {
    "en": [
        r"meld\w*",
        r"runs?(?! out)",
        r"sets?",
        r"suits?(?! you)",
        r"stock",
        r"middle",
        r"pass(es|ed|ing)?",
        r"discard\w*",
        r"dead|dies",
        r"(go|goes|going|went|gone|you)[ -]out",
        r"borrow\w*|lends?",
        r"cambio",
        r"forc\w+",
        r"fits?",
        r"spread\w*",
        r"draws?|drawn",
        r"stakes?",
        r"rounds?",
        r"match(es)?",
        r"outs",
    ],
    "es": [
        r"juegos?",
        r"b[aá]j\w+",
        r"corridas?",
        r"tercias?",
        r"cuartetos?",
        r"palos?",
        r"mazo",
        r"centro",
        r"pas[aóeo]\w*",
        r"pag\w+",
        r"muert\w+|muere",
        r"te vas|irte|irse|se va|se fue|te puedes ir|te has ido",
        r"prest\w+",
        r"cambio",
        r"oblig\w+",
        r"embon\w+",
        r"tender|ti[eé]nd\w+",
        r"tablas",
        r"apuestas?",
        r"rondas?",
        r"partidas?",
    ],
}
EVERY_RULE = Rules(
    players=3,
    forcing=True,
    longest_run=8,
    stake=1,
    spreading=True,
    must_take=True,
    stock_out="most-melded",
    add_after_draw=True,
    winner_deals=True,
)
TABLES = {"american": PRESETS["american"], "four": Rules(players=4, deal=7), "every-rule": EVERY_RULE}


class Reader:
    """Knows the words that it has seen in bold, and notes those that come sooner."""

    def __init__(self, language, known=(), early=None):
        self.language, self.known, self.early = language, set(known), {} if early is None else early

    def aside(self):
        """For a screen that a learner may never see, and so teaches nothing to the later ones."""
        return Reader(self.language, self.known, self.early)

    def _words(self, text):
        return {word for word in WORDS[self.language] if re.search(rf"\b({word})\b", text, re.IGNORECASE)}

    def read(self, texts):
        for text in texts:
            # A question is bold throughout, which introduces nothing.
            if any(span.role == "plain" for span in text.spans):
                self.known |= self._words(" | ".join(one.text for one in text.spans if one.role == "strong"))
        for text in texts:
            for word in self._words(str(text)) - self.known:
                self.early.setdefault(str(text), word)

    def see(self, view):
        if not isinstance(view, Page):
            self.read(texts_of(view))
            return
        self.read([*view.headline, view.status, *(item.label for item in view.items)])
        for item in view.items:
            self.aside().read(item.detail)


def texts_of(scene):
    """All but the lesson's title, which names what is about to be taught."""
    felt, panel = scene.felt, scene.panel
    labels = {"stock": felt.me, "dead": felt.dead, "passed": any(side.passed for side in felt.others)}
    labels |= {"melded": felt.me, "discard": felt.shelf and felt.shelf.discard}
    return [
        *(panel.heading, *panel.story, *panel.paragraphs, *panel.log, scene.banner, scene.note),
        *(one.label for one in scene.all_offers),
        *(*felt.caption, felt.tip, *([felt.shelf.label] if felt.shelf else [])),
        *(scene.voice(f"ui.felt.{name}") for name, is_shown in labels.items() if is_shown),
        *map(Text.of, guides(scene)),
    ]


def stray(reader, lesson):
    """Takes every hint of a step, and makes the usual mistakes."""
    task = lesson.drill.task
    position, exercise = task.exercise.position, task.exercise

    def follow(*actions, answer=None):
        drill, aside = Drill(task, lesson.session.voice, lambda *_: None, not task.step.check), reader.aside()
        if answer:
            drill.answer(answer)
        for action in (None, *actions):
            scene = DrillView(drill, "coach").scene()
            if isinstance(action, Pick) or action in (one.action for one in scene.all_offers):
                drill.do(action)
            aside.see(DrillView(drill, "coach").scene())

    follow(*[AskHint()] * 4)
    if exercise.answered_by == "option":
        for option in set(exercise.candidates()) - set(exercise.accepted):
            follow(Skip(), answer=option)
    elif exercise.answered_by == "move":
        follow(PassCard(), Skip())
        follow(Cannot())
        theirs = [card for opponent in position.opponents for meld in opponent.melds for card in meld]
        mine = [card for meld in position.melds for card in meld]
        for cards in ((), position.hand[:1], position.hand[-2:], theirs, (*position.hand[:1], *mine[1:2])):
            follow(*map(Pick, cards), MeldCards())


@pytest.mark.parametrize("language", WORDS)
@pytest.mark.parametrize("table", TABLES)
@pytest.mark.sweep
def test_the_first_track_uses_no_word_before_it_is_taught(open_session, language, table):
    session, reader = open_session(language, house_rules=TABLES[table]), Reader(language)
    for entry in filter(is_in_first_track, own_lessons(session)):
        lesson, strayed = LessonRun(session, entry), set()
        navigator = Navigator(lesson)
        while navigator.activity is lesson:
            reader.see(navigator.view())
            if lesson.step.id not in strayed and not lesson.game:
                strayed.add(lesson.step.id)
                stray(reader, lesson)
            for action in steps_of_lesson(lesson):
                navigator.do(action)
                if navigator.activity is lesson:
                    reader.see(navigator.view())
            navigator.settle()
        # The page that ends a lesson names the next one, and may so use its word.
        page = navigator.view()
        reader.read([*page.headline, *(item.label for item in page.items)])
        reader.read([text for item in page.items[1:] for text in item.detail])
    assert reader.early == {}
    assert len(reader.known) >= len(WORDS[language]) - 5


@pytest.mark.parametrize("language", WORDS)
@pytest.mark.parametrize("pick", [0, 1, -1], ids=["first", "second", "last"])
def test_the_welcome_uses_plain_words(open_session, language, pick):
    session, reader, interview = open_session(language), Reader(language), Interview()
    reader.see(Welcome(Home(session), asks_language=False).view())
    while interview.question:
        reader.see(RuleQuestion(session, interview).view())
        is_more = interview.question == MORE
        interview = interview.then(RuleAnswer(MORE, True) if is_more else interview.choices[pick])
    reader.see(RulesNamePage(session, interview.rules, interview=interview).view())
    assert reader.early == {}


def test_a_word_that_comes_early_is_caught(session):
    reader, fill = Reader("en"), session.voice.fill
    reader.read([fill("Pass, if you may.").styled("strong")])
    reader.read([fill("This is the <b: stock>."), fill("Stock")])
    reader.aside().read([fill("It is <b: dead>.")])
    reader.read([fill("Dead")])
    assert list(reader.early) == ["Pass, if you may.", "Dead"]


OFFERED = {"position": {"hand": "4o 5o ...", "middle": "6o"}, "ask": "do"}
DEALT = {
    "ask": "play",
    "deal": {"you": "1o 1c 1e ...", "rosa": "...", "melds": {"rosa": ["3b 4b 5b"]}, "stock": "6b ..."},
}


@pytest.mark.parametrize(
    ("keys", "buttons"),
    [
        ({**OFFERED, "goal": "take", "guide": True}, ["Meld"]),
        ({**OFFERED, "goal": "pass", "guide": True}, ["Meld", "Pass"]),
        ({**OFFERED, "goal": "take"}, ["Meld", "Pass", "Can't be done"]),
        ({**OFFERED, "goal": "force"}, ["Meld", "Pass", "Force", "Can't be done"]),
        ({**OFFERED, "goal": "spread"}, ["Meld", "Pass", "Spread", "Can't be done"]),
        ({**DEALT, "script": [{"you": "pass"}]}, ["Meld", "Pass"]),
        ({**DEALT, "script": [{"you": "force 1"}]}, ["Meld", "Pass", "Force"]),
        ({**DEALT, "script": [{"you": "spread 1o 1c 1e"}]}, ["Meld", "Pass", "Spread"]),
    ],
)
def test_a_lesson_offers_only_the_moves_that_its_question_has_use_for(session, keys, buttons):
    task = set_task(Step.model_validate({"id": "step", **keys}), Rules(forcing=True, spreading=True))
    scene = DrillView(Drill(task, session.voice, lambda *_: None), "coach").scene()
    assert [str(one.label) for one in scene.panel.buttons] == buttons
    assert ("If you pass" in str(scene.felt.caption[-1])) == ("Pass" in buttons)


def answered(**answers):
    interview = Interview()
    while interview.question:
        name = interview.question
        interview = interview.then(RuleAnswer(name, answers[name]) if name in answers else interview.usual)
    return interview


def test_the_summary_of_a_table_states_only_what_was_asked(session):
    interview = answered(players=4, stake=5)
    page = RulesNamePage(session, interview.rules, interview=interview).view()
    assert str(page.items[0].detail[1]).splitlines() == [
        "Cards with coins, cups, swords…",
        "4 players",
        "7 cards each",
        "They swap a card first",
        "Nobody makes you take a card",
        "5 deals to a game",
        "5 chips a deal",
        "With no winner, they just deal again",
    ]


def test_four_players_are_led_to_seven_cards(session):
    page = RuleQuestion(session, Interview((RuleAnswer("deck", "spanish"), RuleAnswer("players", 4)))).view()
    assert str(page.items[page.focus].label) == "7 cards"
    assert "nine each would leave only four cards" in str(page.headline[1])
