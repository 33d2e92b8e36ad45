"""The shape of lesson and puzzle files. docs/authoring.md explains each key."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
    model_validator,
)

from tutor.coach.levels import Level
from tutor.content.remarks import Prose
from tutor.engine.faults import ConquianError, Rule, UnreadableError
from tutor.engine.fields import (
    brief,
    fold,
    read_flag,
    read_list,
    read_mapping,
    read_number,
    read_word,
    unknown,
    within,
)
from tutor.engine.notation import card_text, meld_texts
from tutor.engine.position import Source
from tutor.engine.rules import RANGES, read_rules

FORMAT = 1
LONGEST_TEXT = 5000
MOST_REMARKS = 30
"""The hints of one step, and likewise its `wrong` entries."""
MOST_CUES = 200
Ask = Literal["is-meld", "is-legal", "is-go-out", "do", "outs", "best", "read", "play", "choice"]
ASKS: tuple[Ask, ...] = get_args(Ask)
SEATS = ("you", "rosa", "mateo")
TRACKS = ("basics", "rules", "strategy")


def _string(value: object) -> str:
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if not isinstance(value, str):
        raise UnreadableError("not-a-string")
    if not value.strip():
        raise UnreadableError("needs-value")
    if len(value) > LONGEST_TEXT:
        raise UnreadableError("text-too-long", most=LONGEST_TEXT)
    return value.strip()


def _paragraphs(value: object) -> str:
    """An author's line breaks are only layout; a blank line starts a paragraph."""
    return "\n\n".join(" ".join(part.split()) for part in re.split(r"\n\s*\n", _string(value)))


def _prose(value: object) -> Prose:
    if isinstance(value, Prose):
        return value
    if not isinstance(value, Mapping) or not value:
        return Prose({"": _paragraphs(value)})
    if stranger := next((key for key in value if key not in ("en", "es")), None):
        raise UnreadableError("not-a-language", word=brief(stranger).replace("_", " ")).at(stranger)
    texts = {}
    for language, text in read_mapping(value, ("en", "es")).items():
        with within(language):
            texts[language] = _paragraphs(text)
    return Prose(texts)


def _name(value: object) -> str:
    name = fold(_string(value))
    if not re.fullmatch(r"[a-z0-9][a-z0-9_.-]{0,63}", name):
        raise UnreadableError("bad-id", word=brief(value))
    return name


def _rules(value: object) -> object:
    read_rules(value)
    return value


def _format(value: object) -> int:
    if (version := read_number(value, 1, 999)) > FORMAT:
        raise UnreadableError("newer-format", found=version, known=FORMAT)
    return version


def _one_of(*known: str) -> BeforeValidator:
    return BeforeValidator(lambda value: read_word(value, known))


def _at_most(most: int) -> BeforeValidator:
    def read(value: object) -> list[object]:
        if len(items := read_list(value)) > most:
            raise UnreadableError("too-many-items", most=most)
        return items

    return BeforeValidator(read)


def _between(low: int, high: int) -> BeforeValidator:
    return BeforeValidator(lambda value: read_number(value, low, high))


def _read_by(reader: Callable[[object], object], written: object) -> PlainValidator:
    return PlainValidator(reader, json_schema_input_type=written)


Many = BeforeValidator(read_list)
Wording = Annotated[Prose, _read_by(_prose, str | dict[Literal["en", "es"], str])]
Name = Annotated[str, BeforeValidator(_name)]
OneString = Annotated[str, BeforeValidator(_string)]
Flag = Annotated[bool, BeforeValidator(read_flag)]
CardList = Annotated[str, _read_by(card_text, str | list[str])]
Groups = Annotated[list[str], _read_by(meld_texts, str | list[str | list[str]])]
RuleSet = Annotated[object, _read_by(_rules, str | dict[str, object])]
SeatName = Annotated[str, _one_of(*SEATS)]
Format = Annotated[int, BeforeValidator(_format)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Feedback(Strict):
    """What to say to one wrong move, broken rule or wrong answer; with none of them, to any."""

    move: OneString | None = None
    rule: Annotated[Rule, _one_of(*Rule)] | None = None
    answer: CardList | None = None
    say: Wording


class Option(Strict):
    text: Wording
    right: Flag = False
    say: Wording | None = None


class Deal(Strict):
    you: CardList
    rosa: CardList
    mateo: CardList | None = None
    melds: dict[SeatName, Groups] = {}
    stock: CardList = "..."
    first: SeatName = "you"
    middle: CardList | None = None
    source: Annotated[Source, _one_of(*Source)] = Source.TURNED


class Cue(Strict):
    """One line of a script: a seat's move, and what the coach says of it."""

    you: OneString | None = None
    rosa: OneString | None = None
    mateo: OneString | None = None
    say: Wording | None = None

    @model_validator(mode="after")
    def _one_move(self) -> Cue:
        if sum(getattr(self, seat) is not None for seat in SEATS) != 1:
            raise UnreadableError("cue-needs-one-move")
        return self

    @property
    def seat(self) -> str:
        return next(seat for seat in SEATS if getattr(self, seat) is not None)


class Setting(Strict):
    """The keys of a step that may differ with the number of cards dealt."""

    say: Wording | None = None
    question: Wording | None = None
    after: Wording | None = None
    cards: CardList | None = None
    show: Groups | None = None
    position: dict[str, Any] | None = None
    move: OneString | None = None
    expect: CardList | None = None
    deal: Deal | None = None
    script: Annotated[list[Cue], _at_most(MOST_CUES)] = []
    hints: Annotated[list[Wording], _at_most(MOST_REMARKS)] = []
    wrong: Annotated[list[Feedback], _at_most(MOST_REMARKS)] = []


class Step(Setting):
    id: Name
    ask: Annotated[Ask, _one_of(*ASKS)] | None = None
    goal: OneString | None = None
    options: Annotated[list[Option], Many] = []
    then: Annotated[Level, _one_of(*Level)] | None = None
    rules: RuleSet | None = None
    by_deal: dict[Annotated[int, _between(*RANGES["deal"])], Setting] = {}
    guide: Flag = False
    check: Flag = False
    discard: Flag = True
    skill: Name | None = None


class Lesson(Strict):
    format: Format
    id: Name
    title: Wording
    track: Annotated[str, _one_of(*TRACKS)] | None = None
    teaches: Annotated[list[Name], Many] = []
    needs: Annotated[list[Name], Many] = []
    rules: RuleSet | None = None
    steps: Annotated[list[Step], Many, Field(min_length=1)]

    def skill_of(self, step: Step) -> str:
        """The skill that a step tests: its own, or else the first that the lesson teaches."""
        return step.skill or next(iter(self.teaches), "")


class Puzzle(Step):
    ask: Annotated[Ask, _one_of(*ASKS)]
    title: Wording | None = None
    theme: Name
    difficulty: Annotated[int, _between(100, 3000)] = 1000


class PuzzleFile(Strict):
    format: Format
    puzzles: Annotated[list[Puzzle], Many, Field(min_length=1)]


_MODELS: dict[str, type[BaseModel]] = {
    "steps": Step,
    "puzzles": Puzzle,
    "wrong": Feedback,
    "options": Option,
    "deal": Deal,
    "script": Cue,
    "by_deal": Setting,
}


def errors_in(failure: ValidationError, model: type[BaseModel]) -> Iterator[ConquianError]:
    """Pydantic's findings as the product's own errors, so that they can be told in either language."""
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
