"""The class as it stands, in words: what the screens, the printed page and the sheets all show."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from tutor.activities.classroom.standing import Standing, class_items, key_of, standing_in
from tutor.activities.classroom.wording import PosedStep, item_title
from tutor.activities.core.session import Session
from tutor.authoring.installed import installed_library
from tutor.content.exercises.task import with_deck
from tutor.content.files.folders import stamp
from tutor.content.packs.library import Entry, Library
from tutor.content.schema.lesson_file import Lesson, Step
from tutor.engine.rules import Rules
from tutor.learner.progress.checkpoint import fold_log
from tutor.learner.progress.record_of_work import RecordOfWork, StepKey
from tutor.learner.settings import Settings
from tutor.learner.storage.pins import has_held_a_class
from tutor.learner.storage.served_packs import last_served
from tutor.learner.storage.store import Profile, Store
from tutor.words import Text, Voice
from tutor.words.exercises import tell_remark
from tutor.words.learner_names import name_order

MOST_MISSED = 30
"""How many questions are put in words. Each must be set up again, which takes a while."""


@dataclass(frozen=True)
class Pupil:
    profile: Profile
    name: Text
    record: RecordOfWork
    standings: tuple[Standing, ...]
    """One for each of the class's lessons and puzzles."""
    place: Text
    """Where they are, as a sentence."""
    question: Text
    answer: Text
    """What they are stuck on, and their last wrong answer to it."""
    shown: tuple[Text, ...]
    """The same question, and then its cards, with each card drawn."""
    also_stuck: Text
    """The titles of the other lessons and puzzles that they are stuck in."""

    @property
    def is_stuck(self) -> bool:
        return any(one.state == "stuck" for one in self.standings)

    @property
    def finished(self) -> int:
        return sum(one.is_finished for one in self.standings)

    @property
    def last_answer(self) -> str:
        return "" if self.record.last_at is None else minute_of(self.record.last_at)


@dataclass(frozen=True)
class MissedQuestion:
    title: Text
    question: Text
    missed_by: tuple[Text, ...]
    tried_by: int
    commonest: Text
    given_by: int


@dataclass(frozen=True)
class ClassReport:
    voice: Voice
    at: float
    entries: Sequence[Entry[Any]]
    titles: Sequence[Text]
    sections: tuple[tuple[Text, int], ...]
    """The title of each pack, and how many of the entries are its own."""
    pupils: Sequence[Pupil]
    missed: Sequence[MissedQuestion]

    @property
    def stuck(self) -> list[Pupil]:
        return [one for one in self.pupils if one.is_stuck]

    @property
    def count(self) -> Text:
        return self.voice("classroom.count", count=len(self.pupils), stuck=len(self.stuck))


def minute_of(at: float) -> str:
    return datetime.fromtimestamp(at).strftime("%Y-%m-%d %H:%M")


def tell_place(voice: Voice, standing: Standing) -> Text:
    state: str = standing.state
    if key_of(standing.entry)[2]:
        state = f"{state}-puzzle"
    elif standing.step and standing.step.id == standing.work.given_up:
        state = "given-up"
    title = item_title(voice, standing.entry)
    return voice(f"classroom.place.{state}", title=title, number=standing.number, count=standing.count)


def teachers_session(
    store: Store, language: str | None, packs: Sequence[Path] = (), library: Library | None = None
) -> Session:
    """The teacher is nobody's profile: looking keeps no learner out, and adds none to the class."""
    latest = next(iter(store.profiles()), None)
    teacher = Profile(0, "", Settings(faces=latest.settings.rules.deck if latest else ""))
    return Session(store, language, library, packs=packs, profile=teacher)


class Reporter:
    """Makes the report. Each time, it reads again only the logs that have grown."""

    def __init__(self, session: Session, only: int | None = None, follows: bool = True) -> None:
        """If it `follows`, it adds the packs of the latest class to the session's."""
        if session.is_confined:
            raise PermissionError("a confined session keeps to its own profile")
        self.session, self.only, self.follows, self.voice = session, only, follows, session.voice
        self.latest: ClassReport | None = None
        """The report on the screen."""
        self._pupils: dict[int, tuple[object, Pupil]] = {}
        """Each with the state of the store that it was made from."""
        self._posed = cache(self._pose)
        self._stamps = {pack: stamp(pack) for pack in map(Path.absolute, session.packs)}
        self._served: Library | None = None

    @property
    def library(self) -> Library:
        return self._served or self.session.library

    def _follow_packs(self) -> None:
        """A class may be started, with other packs, while the view is open or in another window."""
        stamps = {pack: stamp(pack) for pack in map(Path.absolute, (*self.session.packs, *last_served()))}
        if stamps != self._stamps:
            self._stamps, self._served, self._pupils = stamps, installed_library(list(stamps)), {}
            self._posed.cache_clear()

    def _learners(self) -> list[Profile]:
        profiles = self.session.store.profiles()
        if self.only is not None:
            return [one for one in profiles if one.id == self.only]
        # Everyone in a class gives a name, so a profile without one is the teacher's own.
        return [one for one in profiles if one.name] if has_held_a_class() else profiles

    def read(self) -> ClassReport:
        session, voice = self.session, self.voice
        if self.follows:
            self._follow_packs()
        entries, counts, pupils = class_items(self.library), session.store.answer_counts(), []
        profiles, names = self._learners(), session.shown_names()
        for profile in (one for one in profiles if one.id in names):
            state = counts.get(profile.id, 0), profile, names[profile.id]
            known = self._pupils.get(profile.id)
            if known is None or known[0] != state:
                known = self._pupils[profile.id] = state, self._pupil(profile, names[profile.id], entries)
            pupils.append(known[1])
        pupils.sort(key=lambda one: name_order(one.name))
        titles = [item_title(voice, entry) for entry in entries]
        packs = {pack.id: tell_remark(voice, pack.title) for pack in self.library.packs}
        sections = tuple(
            (packs.get(pack) or voice("classroom.built-in"), count)
            for pack, count in Counter(entry.pack for entry in entries).items()
        )
        missed = list(self._missed(pupils))
        return ClassReport(voice, session.clock(), entries, titles, sections, pupils, missed)

    def _find(self, key: StepKey) -> tuple[Entry[Any], Step] | None:
        """None for what has since been taken out of the content."""
        (pack, item, is_puzzle), name = key
        library = self.library
        if is_puzzle and (puzzle := library.puzzle(pack, item)):
            return puzzle, puzzle.item
        lesson = library.lesson(pack, item)
        return (
            next(((lesson, step) for step in lesson.item.steps if step.id == name), None) if lesson else None
        )

    def _rules(self, profile: Profile, entry: Entry[Any]) -> Rules:
        """Those that the learner played it by, in the teacher's faces."""
        rules = self.library.rules_of(entry.pack) or profile.settings.rules
        return with_deck(rules, self.voice.rules.deck)

    def _pose(self, key: StepKey, rules: Rules) -> PosedStep:
        found = self._find(key)
        assert found is not None
        return PosedStep(self.voice, *found, rules)

    def _pupil(self, profile: Profile, name: Text, entries: Sequence[Entry[Any]]) -> Pupil:
        voice, session = self.voice, self.session
        record = fold_log(session.store, profile.id, RecordOfWork(self.library.former_ids))
        standings = tuple(
            standing_in(entry, profile, record, self._rules(profile, entry)) for entry in entries
        )
        open_ones = sorted(
            (one for one in standings if one.state in ("stuck", "begun", "opened")),
            key=lambda one: (one.state != "stuck", -one.work.order),
        )
        has_come = record.answers or profile.bookmark
        place = voice(f"classroom.place.{'clear' if has_come else 'absent'}")
        question = answer = Text()
        shown: tuple[Text, ...] = ()
        if open_ones:
            place = tell_place(voice, now := open_ones[0])
            if now.state == "stuck" and now.step:
                posed = self._posed(key := (key_of(now.entry), now.step.id), self._rules(profile, now.entry))
                question, answer = posed.question, posed.answer(record.wrong.get(key, [""])[-1])
                shown = posed.shown
        others = Text.join(
            (item_title(voice, one.entry) for one in open_ones[1:] if one.state == "stuck"), "; "
        )
        return Pupil(profile, name, record, standings, place, question, answer, shown, others)

    def _missed(self, pupils: Sequence[Pupil]) -> Iterator[MissedQuestion]:
        """Learners are counted, not tries, so that one who guesses on and on does not outweigh a class."""
        missers: defaultdict[StepKey, list[Pupil]] = defaultdict(list)
        for pupil in pupils:
            for key in pupil.record.wrong:
                missers[key].append(pupil)
        tried = Counter(key for pupil in pupils for key in pupil.record.tried)
        ranked = sorted(missers, key=lambda key: (-len(missers[key]), tried[key], key))
        found = [(key, place) for key in ranked if (place := self._find(key))]
        for key, (entry, step) in found[:MOST_MISSED]:
            given = Counter(
                one for pupil in missers[key] for one in dict.fromkeys(pupil.record.wrong[key]) if one
            )
            commonest, count = given.most_common(1)[0] if given else ("", 0)
            witness = next(
                (one for one in missers[key] if commonest in one.record.wrong[key]), missers[key][0]
            )
            rules, title = self._rules(witness.profile, entry), item_title(self.voice, entry)
            if isinstance(entry.item, Lesson) and step in (steps := entry.item.steps_for(rules)):
                title = self.voice("classroom.step", title=title, number=steps.index(step) + 1)
            posed, names = self._posed(key, rules), tuple(one.name for one in missers[key])
            answer = posed.answer(commonest)
            yield MissedQuestion(title, posed.question, names, tried[key], answer, count if answer else 0)
