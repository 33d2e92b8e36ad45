"""The keys of one step. docs/authoring.md explains each."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import (
    BaseModel,
    ConfigDict,
    model_validator,
)

from tutor.coach.levels import Level
from tutor.content.schema.rule_overrides import laid_over
from tutor.content.schema.values import (
    AnswerText,
    CardList,
    Flag,
    Groups,
    Many,
    MoveText,
    Name,
    OneString,
    PositionKey,
    RuleSet,
    Wording,
    at_most,
    bare,
    between,
    moved_by,
    one_of,
)
from tutor.content.schema.written_moves import SEATS as SEATS
from tutor.content.schema.written_moves import numbered
from tutor.engine.errors import UnreadableError
from tutor.engine.faults import Rule
from tutor.engine.position import Source
from tutor.engine.rules import RANGES, Rules

MOST_REMARKS = 30
"""The hints of one step, and likewise its `wrong` entries."""
MOST_SCRIPT_LINES = 200
KIND_KEYS = (
    "cards",
    "show",
    "position",
    "move",
    "goal",
    "deal",
    "script",
    "then",
    "options",
    "losses",
    "picture",
)
"""The keys that a step has only if its kind takes them."""

PICTURES = ("suits", "faces")

SeatName = Annotated[str, one_of(*SEATS)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Feedback(Strict):
    """What to say to one wrong move, broken rule or wrong answer; with none of them, to any."""

    move: MoveText | None = None
    rule: Annotated[Rule, one_of(*Rule)] | None = None
    answer: AnswerText | None = None
    say: Wording


class Option(Strict):
    text: Wording
    right: Flag = False
    say: Wording | None = None


class Deal(Strict):
    you: CardList
    rosa: CardList
    mateo: CardList | None = None
    lupe: CardList | None = None
    melds: dict[SeatName, Groups] = {}
    stock: CardList = "..."
    first: SeatName = "you"
    middle: CardList | None = None
    source: Annotated[Source, one_of(*Source)] = Source.TURNED

    @property
    def players(self) -> int:
        return 4 if self.lupe is not None else 3 if self.mateo is not None else 2


class ScriptLine(Strict):
    """One line of a script, as written: a seat's move, and what the coach says of it."""

    you: MoveText | None = None
    rosa: Annotated[str, moved_by("rosa")] | None = None
    mateo: Annotated[str, moved_by("mateo")] | None = None
    lupe: Annotated[str, moved_by("lupe")] | None = None
    say: Wording | None = None

    @model_validator(mode="after")
    def _one_move(self) -> ScriptLine:
        if sum(getattr(self, seat) is not None for seat in SEATS) != 1:
            raise UnreadableError("cue-needs-one-move")
        return self

    @property
    def seat(self) -> str:
        return next(seat for seat in SEATS if getattr(self, seat) is not None)

    @property
    def move(self) -> str:
        return self.move_among(len(SEATS))

    def move_among(self, players: int) -> str:
        return numbered(getattr(self, self.seat), self.seat, players)


class Setting(Strict):
    """The keys of a step that may differ with the number of cards dealt."""

    say: Wording | None = None
    question: Wording | None = None
    after: Wording | None = None
    cards: CardList | None = None
    show: Groups | None = None
    position: dict[str, Any] | None = None
    move: MoveText | None = None
    expect: AnswerText | None = None
    deal: Deal | None = None
    script: Annotated[list[ScriptLine], at_most(MOST_SCRIPT_LINES)] = []
    hints: Annotated[list[Wording], at_most(MOST_REMARKS)] = []
    wrong: Annotated[list[Annotated[Feedback, bare("say")]], at_most(MOST_REMARKS)] = []


class Conditional(Strict):
    """A lesson or step that `only` or `unless` may keep to some house rules."""

    only: RuleSet | None = None
    unless: RuleSet | None = None

    def applies_to(self, rules: Rules) -> bool:
        def has(settings: object) -> bool:
            return laid_over(settings, rules) == rules

        return (not self.only or has(self.only)) and not (self.unless and has(self.unless))


class StepKeys(Setting, Conditional):
    """A step as the kinds read it. `lesson_file.Step` adds that its `ask` is one of theirs."""

    id: Name
    ask: str | None = None
    position: dict[PositionKey, Any] | None = None
    goal: OneString | None = None
    options: Annotated[list[Annotated[Option, bare("text")]], Many] = []
    shuffle: Flag | None = None
    losses: dict[OneString, Annotated[int, between(0, 100)]] | None = None
    picture: Annotated[str, one_of(*PICTURES)] | None = None
    then: Annotated[Level, one_of(*Level)] | None = None
    rules: RuleSet | None = None
    by_deal: dict[Annotated[int, between(*RANGES["deal"])], Setting] = {}
    guide: Flag = False
    check: Flag = False
    discard: Flag = True
    skill: Name | None = None
