"""A first run: the language, then whether the learner has house rules in mind."""

from __future__ import annotations

from dataclasses import dataclass
from typing import assert_never

from tutor.activities.core.actions import Action, Back, OpenLesson, OpenMenu
from tutor.activities.core.activity import Activity, Go, Job
from tutor.activities.core.handover import save_export
from tutor.activities.core.views import NOTHING, Item, Page, described, offer
from tutor.activities.menus.home import Home
from tutor.activities.menus.house_rules import AskHouseRules, RuleQuestion
from tutor.activities.menus.question_sheet import question_sheet
from tutor.activities.menus.rule_questions import QUESTION_COUNT
from tutor.activities.packs.enrolment import enrol
from tutor.content.languages import LANGUAGES
from tutor.disk import WriteError
from tutor.words import Text, Voice
from tutor.words.catalogue import language_name
from tutor.words.errors import tell_error


@dataclass(frozen=True)
class ChooseLanguage(Action):
    language: str


class TakeTest(Action):
    """For someone who knows the game: their table's rules, and then the test of the first track."""


class SaveQuestions(Action):
    """For someone who must first ask their family how it plays."""


TEST = OpenLesson("built-in", "table-test")

# The command palette may ask for any entry of the home menu, or any lesson.
WelcomeAction = ChooseLanguage | AskHouseRules | SaveQuestions | TakeTest | OpenMenu | OpenLesson | Back


class Welcome(Activity[WelcomeAction]):
    def __init__(self, home: Home, asks_language: bool, may_go_back: bool = False) -> None:
        super().__init__(home.session)
        self.home, self.asks_language, self.may_go_back = home, asks_language, may_go_back
        self.awaits_packs = not asks_language and self.session.has_packs
        self.saved = NOTHING

    def _skip_if_enrolled(self, _: object) -> Go | None:
        """Skips the question about house rules if a pack brings its own."""
        self.awaits_packs = False
        return Go(self.home, replace=True) if enrol(self.session) else None

    def job(self) -> Job | None:
        if self.awaits_packs:
            return Job(self, self.session.load, self._skip_if_enrolled)
        # The first lesson loads while the learner reads.
        return self.home.job()

    def view(self) -> Page[WelcomeAction]:
        voice = self.voice
        if self.awaits_packs:
            back, headline = offer(voice, Back()), (voice("ui.loading"), voice("ui.loading-words"))
            return Page(
                voice, NOTHING, (Item(back.label, back.action),), "home", offers=(back,), headline=headline
            )
        if self.asks_language:
            languages = tuple(
                Item(
                    Text.of(language_name(one)),
                    ChooseLanguage(one),
                    detail=(Voice(one)("house.welcome.language"),),
                )
                for one in LANGUAGES
            )
            headline = (
                NOTHING,
                Text.join(dict.fromkeys(Voice(one)("ui.home.tagline") for one in LANGUAGES), "\n"),
            )
            return Page(voice, NOTHING, languages, "home", LANGUAGES.index(voice.language), headline=headline)
        return Page(
            voice,
            NOTHING,
            (
                described(voice, "house.welcome.none", OpenMenu("continue")),
                described(voice, "house.welcome.some", AskHouseRules(), count=QUESTION_COUNT),
                described(voice, "house.welcome.send", SaveQuestions()),
                described(voice, "house.welcome.test", TakeTest()),
            ),
            "home",
            headline=(voice("house.welcome.question"), self.saved or voice("house.welcome.why")),
            offers=(offer(voice, Back()),) if self.may_go_back else (),
        )

    def _save_questions(self) -> Text:
        voice = self.voice
        try:
            return save_export(
                self.session, voice.plain("house.questions.file"), question_sheet(voice).encode()
            )
        except WriteError as error:
            return tell_error(voice, error)

    def do(self, action: WelcomeAction) -> Go | None:
        match action:
            case ChooseLanguage(language):
                self.session.change(language=language)
                return Go(Welcome(self.home, False, may_go_back=True), replace=True)
            case Back():
                return Go(Welcome(self.home, True), replace=True)
            case AskHouseRules():
                return Go(RuleQuestion(self.session, on_save=OpenMenu("continue")))
            case SaveQuestions():
                self.saved = self._save_questions()
                return None
            case TakeTest():
                return Go(RuleQuestion(self.session, on_save=TEST))
            case OpenMenu() | OpenLesson():
                self.session.change(welcomed=True)
                return Go(self.home, replace=True, then=action)
            case _:
                assert_never(action)
