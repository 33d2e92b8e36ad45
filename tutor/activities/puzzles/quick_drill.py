"""A quick drill: one short question after another, in spotting melds or in one of the counts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import assert_never

from tutor.activities.core.actions import Confirm, DrillQuickly, Leave, MeldCards, PassCard
from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.felt_view import felt_of
from tutor.activities.core.session import Session
from tutor.activities.core.views import (
    NOTHING,
    Item,
    Page,
    Panel,
    Scene,
    Shelf,
    View,
    described,
    numbered,
    offer,
)
from tutor.activities.lessons.course import lessons_until_taught
from tutor.activities.lessons.drill import ChooseOption
from tutor.activities.puzzles.quick_questions import questions
from tutor.activities.puzzles.spotting import CARDS_A_HAND, turned_cards
from tutor.activities.puzzles.spotting import SKILL as SPOTTING
from tutor.coach.method import Topic
from tutor.content.exercises.exercise import Exercise, Judgement
from tutor.content.exercises.remarks import Remark
from tutor.learner.answers import Logged, Mode, Result
from tutor.learner.progress.mastery import TIMED, Progress
from tutor.words import Text
from tutor.words.exercises import skill_name, tell_remark

PACK = "/drills"
"""The pack under which its answers are logged. The slash keeps it apart from every real pack."""
SECONDS = 60

QuickAction = MeldCards | PassCard | ChooseOption | Confirm | DrillQuickly


def best_score(progress: Progress, skill: str) -> int:
    return max([0, *(score for (name, _), score in progress.timed_drills.items() if name == skill)])


def length_of(skill: str) -> int:
    """How many questions the drill asks without the clock."""
    return 20 if skill == SPOTTING else 10


def _questions(session: Session, skill: str) -> Iterator[Exercise]:
    rules, random = session.settings.rules, session.random
    if skill == SPOTTING:
        return turned_cards(rules, random, with_melds=not lessons_until_taught(session).get("borrowing"))
    return questions(Topic(skill), rules, random)


class QuickDrill(Activity[QuickAction]):
    """The clock starts at the first answer. A miss waits to be read, and a right answer does not."""

    def __init__(self, session: Session, skill: str, timed: bool) -> None:
        super().__init__(session)
        self.skill, self.timed, self.number = skill, timed, session.progress.last_drill + 1
        self._questions = _questions(session, skill)
        self.exercise = next(self._questions)
        self.answers: list[bool] = []
        self.was_right = self.is_missed = False
        self.deadline: float | None = None

    @property
    def seconds_left(self) -> int:
        return SECONDS if self.deadline is None else max(ceil(self.deadline - self.session.clock()), 0)

    @property
    def is_over(self) -> bool:
        if self.timed:
            return not self.seconds_left
        return len(self.answers) == length_of(self.skill) and not self.is_missed

    def do(self, action: QuickAction) -> Go | None:
        match action:
            case DrillQuickly(skill, timed):
                return Go(QuickDrill(self.session, skill, timed), replace=True) if self.is_over else None
            case MeldCards() | PassCard():
                self._answer(action.name)
            case ChooseOption(option):
                self._answer(option)
            case Confirm():
                if self.is_missed:
                    self.exercise, self.is_missed = next(self._questions), False
            case _:
                assert_never(action)
        return None

    def _answer(self, option: str) -> None:
        if self.is_over or self.is_missed or option not in self.exercise.candidates():
            return
        right, now = self.exercise.judge(option).right, self.session.clock()
        step, result = TIMED if self.timed else "", Result.RIGHT if right else Result.WRONG
        self.session.log(Logged(PACK, self.skill, step, Mode.QUICK, result, now, self.skill, self.number))
        self.deadline = self.deadline or now + SECONDS
        self.answers.append(right)
        self.was_right, self.is_missed = right, not right
        if right:
            self.exercise = next(self._questions)

    def view(self) -> View[QuickAction]:
        if self.is_over:
            return self._result()
        voice, exercise, is_spotting = self.voice, self.exercise, self.skill == SPOTTING
        assert exercise.position is not None
        felt = felt_of(exercise.position, voice)
        felt = replace(felt, others=() if is_spotting else felt.others, caption=felt.caption[:2])
        if self.is_missed and (exhibit := self._solution().exhibit):
            felt = replace(felt, shelf=Shelf(self._tell(exhibit.label), exhibit.groups))
        hand = (len(self.answers) - self.is_missed) // (CARDS_A_HAND if is_spotting else 1) + 1
        return Scene(
            voice,
            felt,
            self._correction() if self.is_missed else self._question(),
            "answered" if self.is_missed else "asking",
            "keys" if self.is_missed or is_spotting else "option",
            title=skill_name(voice, self.skill),
            status=voice("quick.hand", number=hand),
            ticks=self.timed and self.deadline is not None,
        )

    def _solution(self) -> Judgement:
        return self.exercise.judge(self.exercise.accepted[0])

    def _tell(self, *remarks: Remark | None) -> Text:
        return Text.join(tell_remark(self.voice, remark) for remark in remarks if remark)

    def _question(self) -> Panel[QuickAction]:
        voice, count, is_spotting = self.voice, len(self.answers), self.skill == SPOTTING
        heading = (
            voice("quick.clock", seconds=self.seconds_left, score=self._score())
            if self.timed
            else voice("quick.count", number=count + 1, count=length_of(self.skill))
        )
        paragraphs = (
            NOTHING if count else voice(f"quick.how.{self.skill}"),
            voice("quick.right", count=sum(self.answers)) if self.was_right else NOTHING,
            voice("quick.new-hand") if is_spotting and count and not count % CARDS_A_HAND else NOTHING,
            self._tell(self.exercise.question()).styled("strong"),
        )
        panel: Panel[QuickAction] = Panel(heading, tuple(filter(None, paragraphs)), is_routine=True)
        if is_spotting:
            return replace(panel, buttons=(offer(voice, MeldCards()), offer(voice, PassCard())))
        options = {ChooseOption(name): self._tell(label) for name, label in self.exercise.options()}
        return replace(panel, options=numbered(options))

    def _correction(self) -> Panel[QuickAction]:
        voice, words = self.voice, self._tell(*self._solution().remarks)
        return Panel(voice("ui.panel.wrong"), (words,), "wrong", buttons=(offer(voice, Confirm()),))

    def _score(self) -> int:
        """A miss takes one off, so that guessing gains nothing."""
        return max(2 * sum(self.answers) - len(self.answers), 0)

    def _result(self) -> Page[QuickAction]:
        voice, skill = self.voice, self.skill
        words = [voice("quick.result", right=sum(self.answers), count=len(self.answers))]
        if self.timed:
            best = best_score(self.session.progress, skill)
            words.append(voice("quick.score", score=self._score(), best=best))
        items: tuple[Item[QuickAction], ...] = (
            described(voice, "quick.timed", DrillQuickly(skill, timed=True), seconds=SECONDS),
            described(voice, "quick.calm", DrillQuickly(skill), count=length_of(skill)),
            Item(voice("ui.do.back"), Leave()),
        )
        headline = voice("quick.time-up" if self.timed else "quick.done"), Text.join(words)
        return Page(voice, skill_name(voice, skill), items, "home", headline=headline)
