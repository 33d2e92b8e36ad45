"""The shape of lesson and puzzle files. docs/authoring.md explains each key."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated

from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    ValidationError,
)

from tutor.content.exercises.kinds.registry import KINDS
from tutor.content.schema.rule_overrides import laid_over
from tutor.content.schema.step_keys import (
    Conditional,
    Deal,
    Feedback,
    Option,
    ScriptLine,
    Setting,
    StepKeys,
    Strict,
)
from tutor.content.schema.values import (
    Flag,
    Language,
    Many,
    Name,
    RuleSet,
    Wording,
    between,
    one_of,
)
from tutor.engine.errors import ConquianError, UnreadableError
from tutor.engine.fields import (
    read_number,
    unknown,
)
from tutor.engine.rules import Rules

FORMAT = 1
ASKS = tuple(KINDS)
TRACKS = ("basics", "strategy", "night", "rules")


def _format(value: object) -> int:
    if (version := read_number(value, 1, 999)) > FORMAT:
        raise UnreadableError("newer-format", found=version, known=FORMAT)
    return version


Format = Annotated[int, BeforeValidator(_format)]
Ask = Annotated[str, one_of(*ASKS)]


class Step(StepKeys):
    ask: Ask | None = None


class Lesson(Conditional):
    format: Format
    language: Language | None = None
    id: Name
    formerly: Annotated[list[Name], Many] = Field(default_factory=list)
    title: Wording
    track: Annotated[str, one_of(*TRACKS)] | None = None
    teaches: Annotated[list[Name], Many] = Field(default_factory=list)
    needs: Annotated[list[Name], Many] = Field(default_factory=list)
    rules: RuleSet | None = None
    test: Flag = False
    rehearsal: Flag = False
    steps: Annotated[list[Step], Many, Field(min_length=1)]

    def rules_for(self, learner: Rules) -> Rules:
        return laid_over(self.rules, learner).changed(deck=learner.deck) if self.rules else learner

    def steps_for(self, learner: Rules) -> list[Step]:
        """Those for this learner's table. Where none is, as in the preview of one step, all of them."""
        rules = self.rules_for(learner)
        return [step for step in self.steps if step.applies_to(rules)] or self.steps

    def skill_of(self, step: Step) -> str:
        """The skill that a step tests: its own, or else the first that the lesson teaches."""
        return step.skill or next(iter(self.teaches), "")


class Puzzle(Step):
    ask: Ask
    title: Wording | None = None
    theme: Name
    difficulty: Annotated[int, between(100, 3000)] = 1000
    habit: Name | None = None
    """Not used. Files of format 1 may hold it."""

    @property
    def asks_legality(self) -> bool:
        return self.ask in ("is-meld", "is-legal", "is-go-out")


class PuzzleFile(Strict):
    format: Format
    language: Language | None = None
    puzzles: Annotated[list[Puzzle], Many, Field(min_length=1)]


_MODELS: dict[str, type[BaseModel]] = {
    "steps": Step,
    "puzzles": Puzzle,
    "wrong": Feedback,
    "options": Option,
    "deal": Deal,
    "script": ScriptLine,
    "by_deal": Setting,
}


def errors_in(failure: ValidationError, model: type[BaseModel]) -> list[ConquianError]:
    """Pydantic's findings as the product's own errors. A misspelt key is not also called missing."""
    errors = list(_translated(failure, model))
    meant = {(*error.key[:-1], error.facts.get("near")) for error in errors if error.problem == "unknown-key"}
    return [one for one in errors if one.problem not in ("missing-key", "no-format") or one.key not in meant]


def _translated(failure: ValidationError, model: type[BaseModel]) -> Iterator[ConquianError]:
    for found in failure.errors(include_url=False, include_input=False):
        key = [str(part) if before == "by_deal" else part for before, part in _with_previous(found["loc"])]
        key = [part for part in key if part != "[key]"]
        cause = found.get("ctx", {}).get("error")
        parents = [_MODELS[str(part)] for part in key[:-1] if part in _MODELS]
        if isinstance(cause, ConquianError):
            yield cause.at(*key)
        elif found["type"] == "extra_forbidden":
            yield unknown("unknown-key", key[-1], (parents or [model])[-1].model_fields).at(*key)
        elif found["type"] in ("missing", "too_short"):
            yield UnreadableError("no-format" if key == ["format"] else "missing-key", word=key[-1]).at(*key)
        else:
            yield UnreadableError("needs-keys").at(*key)


def _with_previous(parts: tuple[str | int, ...]) -> Iterator[tuple[str | int, str | int]]:
    return zip(("", *parts), parts, strict=False)
