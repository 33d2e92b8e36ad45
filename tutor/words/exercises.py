"""Tells what an exercise asks and what it makes of an answer. The screens and the validator both use it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tutor.content.exercises.exercise import CANNOT, Answer, CoachedExercise, Exercise, Judgement
from tutor.content.exercises.remarks import Note, Played, Prose, Reasoned, Remark, Rival
from tutor.content.exercises.task import Task
from tutor.content.exercises.theme_explanation import moral_of
from tutor.content.languages import LANGUAGES
from tutor.content.schema.lesson_file import Puzzle
from tutor.engine.faults import Fault
from tutor.engine.moves import Meld
from tutor.words.catalogue import has_entry
from tutor.words.errors import tell_fault
from tutor.words.house_rules import tell_settings
from tutor.words.rulings import tell_deeds, tell_melds, tell_move
from tutor.words.text import COMPUTER_PLAYERS, Text, learner_and_computers
from tutor.words.voice import Voice


def tell_remark(voice: Voice, remark: Remark) -> Text:
    if isinstance(remark, Prose):
        # A sentence that stands in for a missing translation names its cards in its own language.
        text = remark.pick(voice.language)
        language = remark.language_for(voice.language)
        if language and language != voice.language and language in LANGUAGES:
            voice = replace(voice, language=language)
        return voice.fill(text)
    if isinstance(remark, Fault):
        return tell_fault(voice, remark)
    if isinstance(remark, Reasoned):
        return _tell_reasoned(voice, remark)
    if isinstance(remark, Played):
        before, seats = remark.before, learner_and_computers(remark.before.rules.players)
        people = (*seats[remark.seat :], *seats[: remark.seat])
        return tell_move(voice, remark.move, before.middle, people, before.melds)
    return voice(remark.key, **{name: _fact(voice, name, fact) for name, fact in remark.facts.items()})


def _tell_reasoned(voice: Voice, remark: Reasoned) -> Text:
    # Imported late: few exercises need the coach's words, and they need numpy.
    from tutor.coach.advice import Assessment
    from tutor.coach.hints import Hint
    from tutor.words.coach import tell_assessment, tell_hint, tell_why

    thought, people = remark.thought, learner_and_computers(voice.rules.players)
    if isinstance(thought, Hint):
        return tell_hint(voice, thought, remark.step, people)
    if isinstance(thought, Assessment):
        return tell_assessment(voice, thought, people)
    return tell_why(voice, thought, people)


def _fact(voice: Voice, name: str, fact: object) -> object:
    if isinstance(fact, Rival):
        return COMPUTER_PLAYERS[fact.number - 1]
    if isinstance(fact, Played | Note):
        return tell_remark(voice, fact)
    if name == "events" and isinstance(fact, tuple):
        return Text.join((tell_remark(voice, event) for event in fact), "; ")
    return tell_melds(voice, fact) if name == "melds" and isinstance(fact, tuple) else fact


def _listed(voice: Voice, clauses: list[Text]) -> Text:
    return Text.join([Text.join(clauses[:-1], ", "), clauses[-1]], f" {voice('cards.and')} ")


def skill_name(voice: Voice, skill: str) -> Text:
    """A pack's own skills are known by their ids."""
    if has_entry(voice.language, f"skills.{skill}"):
        return voice(f"skills.{skill}")
    return Text.of(skill.replace("-", " ").replace("_", " ")).capitalised()


@dataclass(frozen=True)
class Asker:
    """The words of one task."""

    learner: Voice
    task: Task

    @property
    def voice(self) -> Voice:
        return replace(self.learner, rules=self.task.rules, suits=self.task.suits)

    def tell(self, *remarks: Remark | None) -> Text:
        voice = self.voice
        return Text.join(tell_remark(voice, remark) for remark in remarks if remark)

    def banner(self) -> Text:
        if not self.task.differences:
            return Text()
        return self.learner(
            "ask.banner", settings=tell_settings(self.learner, self.task.rules, self.task.differences)
        )

    def lead(self, exercise: Exercise) -> list[Text]:
        """What is said before the question."""
        says = exercise.says()
        opening = self.task.step.say if exercise is self.task.exercise else None
        return [text for text in (self.tell(opening), self.tell(*says or ())) if text]

    def question(self, exercise: Exercise) -> Text:
        own = self.task.step.question if exercise is self.task.exercise else None
        return self.tell(own or exercise.question()).styled("strong")

    def options(self, exercise: Exercise) -> list[Text]:
        return [self.tell(label) for _, label in exercise.options()]

    def verdict(self, exercise: Exercise, answer: Answer, judgement: Judgement) -> list[Text]:
        """Why an answer is right or wrong. The author's words for a wrong one replace the engine's."""
        if not judgement.right:
            feedback = self.task.feedback(exercise, answer, judgement)
            return [self.tell(feedback.say) if feedback else self.tell(*judgement.remarks)]
        step = self.task.step
        # A worked example's own words say what was done.
        remarks = () if step.ask is None and step.after else self._without_discard(judgement.remarks)
        reason, closing = self.tell(*remarks), self._closing(answer)
        return [text for text in (reason, closing) if text]

    def _closing(self, answer: Answer) -> Text:
        """The step's own last word. A puzzle has one unless the coach speaks; an ending's shows the trap."""
        step = self.task.step
        if not isinstance(step, Puzzle) or isinstance(self.task.exercise, CoachedExercise):
            return self.tell(step.after)
        why = moral_of(step.theme, self.task.exercise, answer)
        if step.after:
            return self.tell(step.after, why.trap)
        idea = why.idea if has_entry(self.learner.language, why.idea.key) else None
        return self.tell(idea, why.example, why.trap)

    def _without_discard(self, remarks: Iterable[Remark]) -> Iterable[Remark]:
        for remark in remarks:
            if not self.task.step.discard and isinstance(remark, Played) and isinstance(remark.move, Meld):
                deeds = tell_deeds(self.voice, remark.move.melds, remark.before.melds, None)
                yield Note("ask.melded", {"deeds": _listed(self.voice, deeds)})
            else:
                yield remark

    def solution(self, exercise: Exercise, answer: Answer) -> Text:
        """An accepted answer, as the last hint gives it."""
        voice = self.voice
        if isinstance(answer, frozenset):
            return voice("ask.answer.cards" if answer else "ask.answer.no-cards", cards=tuple(sorted(answer)))
        if answer == CANNOT:
            return voice("ask.answer.cannot")
        if isinstance(answer, str):
            return voice("ask.answer.option", option=self.tell(dict(exercise.options())[answer]))
        assert exercise.position is not None
        played = Played(0, answer, exercise.position)
        return voice("ask.answer.move", move=self.tell(*self._without_discard([played])))
