"""Checks lessons and puzzles under every rule set that they claim, and reports every fault."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from tutor.authoring.checks.pedagogy import shown_feedback, skills_used, teaching_warnings
from tutor.authoring.checks.proof import RULE_SETS, TOO_LONG, TeachingError, examine
from tutor.authoring.checks.skills import skill_meant
from tutor.authoring.checks.text_fit import overflows
from tutor.authoring.checks.texts import equal_options, placeholder_errors, wording_warnings
from tutor.authoring.playable import LEAST_PROVED_DEAL, MOST_PROVED_PLAYERS, open_task
from tutor.authoring.rare_rules import rare_in, spoken_of
from tutor.content.exercises.task import Task, overridden_rules, with_deck
from tutor.content.files.yaml_reader import FileFault
from tutor.content.packs.library import BUILT_IN, Entry, Library, built_in_folders, duplicate_ids
from tutor.content.schema.lesson_file import Lesson, Puzzle, Step
from tutor.content.schema.rule_overrides import laid_over
from tutor.engine.errors import ConquianError
from tutor.engine.rules import HOUSE_RULES, PRESETS, Rules

__all__ = ["RULE_SETS", "course_skills", "is_faultless", "validate"]


def course_skills() -> list[str]:
    """The skills of the built-in course, in the order in which it teaches them."""
    lessons = Library().add(BUILT_IN, built_in_folders()[:1]).lessons
    return list(dict.fromkeys(skill for entry in lessons for skill in entry.item.teaches))


def validate(
    library: Library, taught: Iterable[str] = (), rule_sets: Sequence[Rules] = RULE_SETS
) -> list[FileFault]:
    """`taught` are the skills, in order, of the course that a pack's lessons may build on."""
    faults, course = [*library.faults, *duplicate_ids(library)], list(taught)
    packs: defaultdict[str, list[Entry[Lesson]]] = defaultdict(list)
    for lesson in library.lessons:
        packs[lesson.pack].append(lesson)
    for pack, lessons in packs.items():
        syllabus = _Syllabus([entry.item for entry in lessons], () if pack == BUILT_IN else course)
        for lesson in lessons:
            faults += _placed(lesson, _lesson_errors(lesson.item, syllabus, rule_sets))
    skills = {*course, *(skill for entry in library.lessons for skill in entry.item.teaches)}
    for puzzle in library.puzzles:
        faults += _placed(puzzle, _puzzle_errors(puzzle.item, skills, course, rule_sets))
    return sorted(faults, key=lambda fault: (fault.path, fault.line, fault.column))


def is_faultless(puzzle: Puzzle) -> bool:
    """Whether a puzzle that the tutor has made draws neither an error nor a warning."""
    return not any(_puzzle_errors(puzzle, (), (), RULE_SETS))


def _placed(entry: Entry[Any], errors: Iterable[ConquianError]) -> list[FileFault]:
    """One fault for each problem at each place, however many rule sets and languages show it."""
    faults: dict[object, FileFault] = {}
    for error in errors:
        fault = entry.document.fault(error, *entry.key, warning=isinstance(error, TeachingError))
        word = None if error.problem == "too-long" else error.facts.get("word")
        faults.setdefault((fault.line, fault.column, error.problem, word), fault)
    return list(faults.values())


class _Syllabus:
    """What the learner knows so far, going through one pack's lessons in order."""

    def __init__(self, lessons: Sequence[Lesson], course: Sequence[str]) -> None:
        self.course = course
        self.own = {skill for lesson in lessons for skill in lesson.teaches}
        self.known: set[str] = set()

    def begin(self, lesson: Lesson) -> Iterator[ConquianError]:
        for number, skill in enumerate(lesson.needs):
            is_later = skill in self.own and skill not in lesson.teaches
            if skill not in self.known and (is_later or skill not in self.course):
                yield self.not_taught(skill).at("needs", number)
        for number, skill in enumerate(lesson.teaches):
            if skill not in self.course and (near := skill_meant(skill, self.course)):
                yield TeachingError("theme-unknown", word=skill, near=near).at("teaches", number)
        for skill in (*lesson.needs, *lesson.teaches):
            # Whoever has come to a skill of the course has met those before it.
            earlier = self.course[: self.course.index(skill)] if skill in self.course else ()
            self.known |= {skill, *(set(earlier) - self.own)}

    def not_taught(self, skill: str) -> ConquianError:
        near = None if skill in self.own else skill_meant(skill, self.course, cutoff=0.75)
        return TeachingError("skill-not-taught", word=skill, **({"near": near} if near else {}))


def _lesson_errors(
    lesson: Lesson, syllabus: _Syllabus, rule_sets: Sequence[Rules]
) -> Iterator[ConquianError]:
    yield from syllabus.begin(lesson)
    yield from placeholder_errors(lesson)
    yield from wording_warnings(lesson)
    for number, step in enumerate(lesson.steps):
        if step.skill and step.skill not in syllabus.known and step.skill not in syllabus.course:
            yield syllabus.not_taught(step.skill).at("steps", number, "skill")
        errors = _step_errors(step, lesson.rules, lesson.id, rule_sets, syllabus.known)
        yield from (error.at("steps", number) for error in errors)


def _puzzle_errors(
    puzzle: Puzzle, skills: Collection[str], course: Sequence[str], rule_sets: Sequence[Rules]
) -> Iterator[ConquianError]:
    # A pack may have themes of its own, so only a near miss is suspect.
    if puzzle.theme not in skills and (near := skill_meant(puzzle.theme, course)):
        yield TeachingError("theme-unknown", word=puzzle.theme, near=near).at("theme")
    yield from placeholder_errors(puzzle)
    yield from wording_warnings(puzzle)
    yield from _step_errors(puzzle, None, "", rule_sets)


def _is_common(rules: Rules) -> bool:
    """Whether a step has to work at this table. At any other it may fall back."""
    return rules.deal >= LEAST_PROVED_DEAL and rules.players <= MOST_PROVED_PLAYERS and not rare_in(rules)


def _written_for(step: Step) -> list[Rules]:
    """The uncommon tables that a step has cards or words for."""
    tables = [Rules(deal=deal) for deal in step.by_deal if deal < LEAST_PROVED_DEAL]
    for name in sorted(spoken_of(step)):
        rule = HOUSE_RULES[name]
        tables += (Rules().changed(**{name: value}) for value in rule.allowed if value != rule.default)
    return tables


def _fallback_errors(step: Step, lesson_rules: object, seed: str, learner: Rules) -> list[ConquianError]:
    try:
        errors = list(overflows(open_task(step, learner, lesson_rules, seed, patient=False)))
    except ConquianError as error:
        errors = [error]
    for found in errors:
        found.facts["under"] = learner
    return errors


def _distinct_rule_sets(step: Step, lesson_rules: object, rule_sets: Sequence[Rules]) -> list[Rules]:
    """One learner's rule set for each rule set that the step can come to be played by."""
    distinct: dict[Rules, Rules] = {}
    tables = [*filter(_is_common, rule_sets), *_written_for(step)]
    tables = [laid_over(step.only, rules) if step.only else rules for rules in tables]
    for learner in [rules for rules in tables if step.applies_to(rules)] or tables:
        try:
            rules = overridden_rules(step, learner, lesson_rules)[0]
        except ConquianError:
            return [learner]
        distinct.setdefault(with_deck(rules, rule_sets[0].deck), learner)
    return list(distinct.values())


def _step_errors(
    step: Step,
    lesson_rules: object,
    seed: str,
    rule_sets: Sequence[Rules],
    known: Collection[str] | None = None,
) -> Iterator[ConquianError]:
    can_be_told = not any(placeholder_errors(step))
    results = {}
    for learner in _distinct_rule_sets(step, lesson_rules, rule_sets):
        _, errors = results[learner] = examine(step, learner, lesson_rules, seed)
        if any(error.problem in TOO_LONG for error in errors):
            break
    works = next((name for name, rules in PRESETS.items() if rules in results and not results[rules][1]), "")
    tasks = [task for task, _ in results.values() if task]
    for learner, (task, errors) in results.items():
        for error in errors if works else ():
            error.facts["works"] = works
        for error in errors:
            # These count every card, so ending the hand in `...` is no advice for them.
            if error.problem == "wrong-count" and step.ask in ("outs", "count", "best", "read"):
                error.facts["whole"] = True
        if task:
            errors = [*errors, *teaching_warnings(task)]
        if task and can_be_told:
            errors += [*overflows(task), *equal_options(task)]
        if task and known is not None and not {"borrowing", "forcing"}.issubset(known):
            errors += [
                TeachingError("skill-too-early", word=one)
                for one in sorted(skills_used(task))
                if one not in known
            ]
        for error in errors:
            if learner != rule_sets[0] or "works" in error.facts:
                error.facts["under"] = _played_by(step, learner, lesson_rules)
            yield _under_deal(error, step, _played_by(step, learner, lesson_rules).deal)
    if results and len(tasks) == len(results):
        yield from _unused(step, tasks)
    for learner in rule_sets if can_be_told else ():
        if not _is_common(learner) and step.applies_to(learner):
            yield from _fallback_errors(step, lesson_rules, seed, learner)


def _played_by(step: Step, learner: Rules, lesson_rules: object) -> Rules:
    try:
        return overridden_rules(step, learner, lesson_rules)[0]
    except ConquianError:
        return learner


def _under_deal(error: ConquianError, step: Step, deal: int) -> ConquianError:
    """Moves an error to `by_deal`, if that is where its key was written."""
    own, key = step.by_deal.get(deal), error.key
    if own is None or not key or key[0] not in own.model_fields_set:
        return error
    if key[0] == "position" and key[1:] and key[1] not in (own.position or {}):
        return error
    return error.at("by_deal", str(deal))


def _unused(step: Step, tasks: Sequence[Task]) -> Iterator[ConquianError]:
    shown = {id(feedback) for task in tasks for feedback in shown_feedback(task)}
    for number, feedback in enumerate(step.wrong):
        if id(feedback) not in shown:
            yield TeachingError("feedback-unused").at("wrong", number)
    for deal, setting in step.by_deal.items():
        if all(task.rules.deal != deal for task in tasks):
            yield TeachingError("deal-unused", count=deal).at("by_deal", str(deal))
            continue
        for number, feedback in enumerate(setting.wrong):
            if id(feedback) not in shown:
                yield TeachingError("feedback-unused").at("by_deal", str(deal), "wrong", number)
