"""A lesson in progress. Where the learner stands in it is read from the answer log."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import assert_never

from tutor.activities.core.actions import (
    DrillQuickly,
    GoHome,
    Leave,
    OpenCourse,
    OpenLesson,
    PlayGame,
    PracticeSkill,
    Train,
)
from tutor.activities.core.activity import BACK, Activity, Go, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import Item, Page, Scene, described
from tutor.activities.game.match import Game, open_game
from tutor.activities.game.rule_skills import skill_of
from tutor.activities.game.scene import GameAction
from tutor.activities.game.seating import Seating
from tutor.activities.game.setup import GameSetup
from tutor.activities.game.state import NewGame
from tutor.activities.lessons import readiness
from tutor.activities.lessons.course import is_learned, lesson_on, next_lesson, stars_earned, title_of
from tutor.activities.lessons.drill import Drill, DrillAction
from tutor.activities.lessons.drill_view import DrillView, Heading
from tutor.activities.packs.tasks import task_in
from tutor.activities.puzzles.own_puzzles import has_theme
from tutor.activities.puzzles.quick_drill import QuickDrill, length_of
from tutor.activities.puzzles.spotting import SKILL as SPOTTING
from tutor.activities.puzzles.trainer import Trainer
from tutor.activities.rehearsal import debrief
from tutor.activities.rehearsal.night import Night
from tutor.activities.rehearsal.scene import Rehearsal, RehearsalAction
from tutor.coach.method import topics_under
from tutor.coach.thought import Steps
from tutor.content.exercises.kinds.play import PlayOn
from tutor.content.packs.library import Entry
from tutor.content.schema.lesson_file import Lesson, Step
from tutor.engine.faults import Fault
from tutor.engine.match import Match
from tutor.engine.position import Position
from tutor.engine.round import Round
from tutor.engine.rules import single_round
from tutor.learner.answers import Logged, Mode, Result
from tutor.learner.progress.mastery import stars_for
from tutor.learner.storage.bookmark import LessonMark
from tutor.words import Voice

LessonAction = DrillAction | GameAction | RehearsalAction


def _is_same_deal(saved: Round, dealt: Round | None) -> bool:
    """False once the step has been edited, or the house rules have changed the deal."""
    return dealt is not None and replace(saved.setup, rules=dealt.rules) == dealt.setup


class LessonRun(Activity[LessonAction]):
    def __init__(self, session: Session, entry: Entry[Lesson], heading: Heading = "coach") -> None:
        """`heading` heads the coach's box on every step but a check."""
        super().__init__(session)
        self.entry, self.lesson, self.heading = entry, entry.item, heading
        self.course = session.progress.lessons[entry.id]
        self.steps = entry.item.steps_for(session.rules_for(entry.pack))
        self.stars, self.has_skipped_check = 0, False
        self.missed_skills: list[str] = []
        """Once it is over: the skill of each check, or move of a test, that went wrong."""
        self.game: Game | None = None
        self.rehearsal: Rehearsal | None = None
        """The night that follows the last step, in a lesson that has one."""
        self.resume()
        waiting = [index for index, step in enumerate(self.steps) if step.id not in self.course.done]
        # If an edit has removed the steps that were left, the last one closes the lesson.
        self._open(waiting[0] if waiting else len(self.steps) - 1)
        if self.lesson.rehearsal and not waiting:
            self._rehearse()

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def voice(self) -> Voice:
        return self.session.voice.under(self.drill.task.rules)

    def _open(self, index: int) -> None:
        self.index, self.game = index, None
        step = self.step
        attempt = self.course.attempt if step.check or (step.then and not step.deal) else 0
        task = task_in(self.session, self.entry.pack, step, self.lesson.rules, self.lesson.id, attempt)
        # A step with a fault gives way to a notice.
        self.has_skipped_check |= step.check and not task.step.check
        misses = self.course.misses[step.id]
        helped = (*self.entry.id, step.id) in self.session.progress.hinted
        self.drill = Drill(task, self.session.voice, self._record, not step.check, misses, helped)
        self._play_on()

    def _play_on(self) -> None:
        """Goes back to this step's free game, or starts it once the script is over."""
        session, exercise = self.session, self.drill.exercise
        origin = f"{self.entry.pack}/{self.lesson.id}/{self.step.id}/{self.course.attempt}"
        saved = session.store.games(session.profile.id, origin, limit=1) if self.step.then else []
        if saved and _is_same_deal(saved[0].match().round, self.drill.task.exercise.round):
            self.game = open_game(session, saved[0])
        elif isinstance(exercise, PlayOn):
            rules = single_round(exercise.round.rules)
            match = Match((Round.start(replace(exercise.round.setup, rules=rules)),))
            for move in exercise.round.moves:
                match = match.play(move)
            seating = Seating.against(exercise.level, rules.players).for_study()
            if self.lesson.test:
                seating = Seating.for_test(exercise.level, rules.players)
            self.game = open_game(session, NewGame(match, seating, origin))
        if self.game:
            self.game.state.scripted = len(self.drill.task.step.script)
            if self.lesson.test:
                self.game.state.on_refusal = self._note_refusal

    def _rehearse(self) -> None:
        rules = self.lesson.rules_for(self.session.rules_for(self.entry.pack))
        self.game, self.rehearsal = None, Rehearsal(Night(self.session, self.entry.id, rules))

    def _end_night(self, night: Night) -> Go:
        stars, at = debrief.stars_for_night(night), self.session.clock()
        row = Logged(*self.entry.id, "", Mode.LESSON, Result.FINISHED, at, attempt=self.course.attempt)
        self.session.log(row._replace(score=stars))
        return Go(LessonOver(self.session, self.entry, stars, (), night), replace=True)

    def _note_refusal(self, fault: Fault) -> None:
        """In a test, breaking a rule at the table counts like missing a ruling on it, once."""
        skill = skill_of(fault, self.game.state.round.position()) if self.game else None
        if skill and skill not in self.course.missed_skills:
            place = *self.entry.id, self.step.id
            self.session.log(
                Logged(*place, Mode.CHECK, Result.WRONG, self.session.clock(), skill, self.course.attempt)
            )

    def _record(self, result: Result, misses: int = 0, helped: bool = False, given: str = "") -> None:
        step, lesson = self.step, self.lesson
        skill = lesson.skill_of(step)
        mode = Mode.CHECK if step.check else Mode.LESSON
        row = Logged(
            *self.entry.id,
            step.id,
            mode,
            result,
            self.session.clock(),
            skill,
            self.course.attempt,
            misses,
            helped,
            given=given,
        )
        self.session.log(row)
        if step is self.steps[-1] and step.id in self.course.done and not (self.stars or lesson.rehearsal):
            stars = self._grade()
            self.session.log(row._replace(step="", mode=Mode.LESSON, result=Result.FINISHED, score=stars))
            self.stars = stars

    def _grade(self) -> int:
        if self.lesson.test:
            self.missed_skills = [
                *self.course.missed_skills,
                *(readiness.missed_skills_in(self.game.state) if self.game else ()),
            ]
            return readiness.stars_for_test(self.missed_skills)
        checks = [step for step in self.steps if step.check]
        self.missed_skills = [self.lesson.skill_of(step) for step in checks if self.course.misses[step.id]]
        return stars_for(
            len(checks), len(self.missed_skills), sum(step.id in self.course.given_up for step in checks)
        )

    @property
    def inner(self) -> Game | Rehearsal | None:
        return self.game or self.rehearsal

    def position_to_study(self) -> Position | None:
        return (self.inner or self.drill).position_to_study()

    def idea_to_learn(self) -> str | None:
        return (self.inner or self.drill).idea_to_learn()

    def resume(self) -> None:
        self.session.bookmark(LessonMark(*self.entry.id))

    def background_work(self) -> Steps | None:
        return (self.inner or self.drill).background_work()

    def job(self) -> Job | None:
        return self.inner.job() if self.inner else self.drill.waiting

    def do(self, action: LessonAction) -> Go | None:
        if self.rehearsal:
            return self._end_night(self.rehearsal.night) if self.rehearsal.send(action) == BACK else None
        if self.game:
            if (go := self.game.send(action)) != BACK:
                return go
            self._record(Result.SEEN)
        else:
            if isinstance(action, DrillAction):
                self.drill.do(action)
            if isinstance(self.drill.exercise, PlayOn):
                self._play_on()
            if not self.drill.is_finished:
                return None
        if self.stars:
            over = LessonOver(
                self.session, self.entry, self.stars, self.missed_skills, is_whole=not self.has_skipped_check
            )
            return Go(over, replace=True)
        if self.lesson.rehearsal and self.step is self.steps[-1]:
            self._rehearse()
        else:
            self._open(self.index + 1)
        return None

    def view(self) -> Scene[LessonAction]:
        voice, steps = self.session.voice, self.steps
        scene: Scene[LessonAction]
        if self.rehearsal:
            return replace(self.rehearsal.view(), title=title_of(self.entry, voice))
        if self.game:
            scene = replace(self.game.view(), banner=self.drill.asker.banner())
            step = self.drill.task.step
            if len(self.game.state.round.moves) <= len(step.script) + 1 and scene.panel.tone == "coach":
                opening = self.drill.asker.tell(None if step.script else step.say)
                story = tuple(filter(None, (opening, *scene.panel.story)))
                scene = replace(scene, panel=replace(scene.panel, story=story))
        else:
            scene = DrillView(self.drill, "check" if self.step.check else self.heading).scene()
        status = voice("ui.lesson.step", number=self.index + 1, count=len(steps))
        return replace(scene, title=title_of(self.entry, voice), status=status)


LessonOverAction = OpenLesson | Train | DrillQuickly | PracticeSkill | PlayGame | debrief.ReviewRound


def open_lesson(session: Session, action: OpenLesson) -> LessonRun:
    entry = session.library.lesson(action.pack, action.lesson)
    assert entry is not None, "only lessons of the library are offered"
    return LessonRun(session, entry)


def practice_of(session: Session, skill: str) -> Train | DrillQuickly | None:
    """The action that opens a skill's decisions, puzzles or drill, if it has any."""
    if skill == SPOTTING:
        return DrillQuickly(skill)
    if skill in topics_under(session.settings.rules):
        return Train(Mode.DECISION, skill)
    return Train(Mode.THEME, skill) if has_theme(session, skill) else None


def open_practice(session: Session, action: Train | DrillQuickly) -> Activity:
    if isinstance(action, DrillQuickly):
        return QuickDrill(session, action.skill, action.timed)
    return Trainer(session, action.mode, action.theme)


def open_skill(session: Session, skill: str | None) -> Activity | None:
    """The lesson that teaches a skill, or what trains it once that has been taken."""
    lesson, practice = lesson_on(session, skill), practice_of(session, skill) if skill else None
    if practice and (lesson is None or is_learned(session, lesson) or skill == SPOTTING):
        return open_practice(session, practice)
    return LessonRun(session, lesson) if lesson else None


class LessonOver(Activity[LessonOverAction]):
    def __init__(
        self,
        session: Session,
        entry: Entry[Lesson],
        stars: int,
        missed_skills: Sequence[str],
        night: Night | None = None,
        is_whole: bool = True,
    ) -> None:
        super().__init__(session)
        self.entry, self.stars, self.missed_skills = entry, stars, missed_skills
        self.night, self.is_whole = night, is_whole

    def _onward(self) -> Iterator[Item[LessonOverAction]]:
        session, voice = self.session, self.voice
        following = next_lesson(session, self.entry)
        if any(pack.id == self.entry.pack and pack.document for pack in session.library.packs):
            # A course has an order of its own, with puzzles in it.
            yield Item(voice("ui.home.course"), GoHome(OpenCourse()))
        elif following:
            yield Item(
                voice("ui.lesson.next"), OpenLesson(*following.id), detail=(title_of(following, voice),)
            )
        close_ups = (lesson_on(session, skill) for skill in self.missed_skills)
        if close_up := next((one for one in close_ups if one and one is not self.entry), None):
            title = title_of(close_up, voice)
            yield Item(voice("ui.lesson.close-up"), OpenLesson(*close_up.id), detail=(title,))
        taught, topics = self.entry.item.teaches, topics_under(session.settings.rules)
        if quick := [skill for skill in taught if skill == SPOTTING or skill in topics]:
            yield described(voice, "quick.calm", DrillQuickly(quick[0]), count=length_of(quick[0]))
        practices = filter(None, (practice_of(session, skill) for skill in quick or taught))
        if isinstance(practice := next(practices, None), Train):
            yield described(voice, f"ui.lesson.{practice.mode}", practice)

    def view(self) -> Page[LessonOverAction]:
        voice, missed = self.voice, len(self.missed_skills)
        items: list[Item[LessonOverAction]]
        if self.night:
            headline, items = debrief.headline(self.night), [*debrief.things_to_go_over(self.night)]
        elif not self.is_whole:
            headline, items = (voice("ui.lesson.done"), voice("ui.lesson.skipped")), list(self._onward())
        elif self.entry.item.test:
            headline = readiness.verdict(voice, self.missed_skills)
            items = [*readiness.next_steps(voice, self.missed_skills)]
        else:
            words = voice("ui.lesson.missed" if missed else "ui.lesson.perfect", count=missed)
            headline, items = (voice("ui.lesson.done"), words), list(self._onward())
        items += (
            described(
                voice, "rehearsal.over.again" if self.night else "ui.lesson.again", OpenLesson(*self.entry.id)
            ),
            Item(voice("ui.do.back"), Leave()),
        )
        stars = stars_earned(self.entry.item, self.stars)
        return Page(voice, title_of(self.entry, voice), tuple(items), "home", headline=headline, stars=stars)

    def do(self, action: LessonOverAction) -> Go | None:
        session = self.session
        match action:
            case OpenLesson():
                return Go(open_lesson(session, action), replace=True)
            case Train() | DrillQuickly():
                return Go(open_practice(session, action), replace=True)
            case PracticeSkill(skill):
                teacher = open_skill(session, skill)
                return Go(teacher) if teacher else None
            case debrief.ReviewRound():
                return Go(debrief.open_review(self.night, action)) if self.night else None
            case PlayGame():
                return Go(GameSetup(session), replace=True)
            case _:
                assert_never(action)
