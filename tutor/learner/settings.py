"""One learner's choices."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from tutor.engine.errors import ConquianError
from tutor.engine.fields import fold, unknown
from tutor.engine.rules import DECKS, PRESETS, Rules, read_rules, write_rules
from tutor.learner.family_lines import Lines, read_lines

LEVELS = ("beginner", "casual", "club", "master")
THRESHOLDS = ("certain", "blunder", "mistake", "doubtful")
_CHOICES: dict[str, tuple[str, ...]] = {"faces": ("", *DECKS), "threshold": THRESHOLDS, "level": LEVELS}
_STORED_AS = {"house_rules": "table", "saved_rules": "tables", "saved_name": "table_name"}
_LINES = "family_lines"


def name_key(name: str) -> str:
    """What two spellings of one rule set's name have in common."""
    return "-".join(fold(name).replace("_", " ").replace("-", " ").split())


@dataclass(frozen=True)
class Settings:
    language: str = ""
    """Empty: that of the system."""
    house_rules: Rules = field(default_factory=Rules)
    saved_rules: Mapping[str, Rules] = field(default_factory=dict)
    """House rules by name."""
    saved_name: str = ""
    """Which of them `house_rules` is; empty for a preset."""
    family_lines: Mapping[str, Lines] = field(default_factory=dict)
    """What saved tables add to their sheet, by name. A table with none has no entry."""
    course_rules: str = ""
    """As JSON, the house rules that a pack last gave this learner."""
    faces: str = ""
    """Empty: those of the rule set."""
    ascii: bool = False
    reduced_motion: bool = False
    by_rank: bool = False
    """Whether the page orders the hand by rank, and not by suit."""
    other_tables: bool = False
    """Whether puzzles may have other rules than the learner's."""
    open_hands: bool = False
    auto_pass: bool = True
    cautions: bool = True
    threshold: str = "mistake"
    """The least grade at which the coach speaks up; `certain` for sure wins and losses only."""
    tracker: bool = True
    level: str = "casual"
    welcomed: bool = False
    damage_told: int = 0
    """How many unreadable rows of the store the learner has heard of."""
    stored: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """The data that these were read from, which a newer version may have written."""

    @property
    def rules(self) -> Rules:
        return self.with_faces(self.house_rules)

    def with_faces(self, rules: Rules) -> Rules:
        return rules.changed(deck=self.faces) if self.faces else rules

    @property
    def own_name(self) -> str:
        """The name under which the learner's house rules are saved, if they are."""
        return self.saved_name if self.saved_rules.get(self.saved_name) == self.house_rules else ""

    @property
    def own_lines(self) -> Lines:
        return self.family_lines.get(self.own_name, ())

    def with_lines(self, name: str, lines: Lines) -> dict[str, Lines]:
        """The `family_lines`, with these as that table's."""
        return {table: kept for table, kept in {**self.family_lines, name: lines}.items() if kept}

    def name_of(self, rules: Rules) -> str:
        """The saved name of these rules, whatever faces are shown; empty if they have none."""
        named = [
            (self.own_name, self.house_rules),
            *(("", one) for one in PRESETS.values()),
            *self.saved_rules.items(),
        ]
        return next((name for name, one in named if set(one.differences(rules)) <= {"deck"}), "")

    def rules_named(self, name: str) -> Rules:
        """Saved house rules or a preset, in any letter case."""
        return {**self.saved_rules, **PRESETS}[self.spelt(name)]

    def spelt(self, name: str) -> str:
        """That name as it is kept. An unknown one is an error that gives the nearest."""
        known = [*self.saved_rules, *PRESETS]
        names = {name_key(one): one for one in known}
        if name_key(name) in names:
            return names[name_key(name)]
        error = unknown("unknown-word", name, names)
        error.facts |= {"known": ", ".join(known), "near": names.get(str(error.facts["near"]), "")}
        raise error

    def to_data(self) -> dict[str, Any]:
        """What this version could not read is written back as it was, unless that setting has changed."""
        data = {
            **self.stored,
            **{key: value for key, value in self._own_data().items() if self._has_changed(key, value)},
        }
        if data[_LINES] == {}:
            del data[_LINES]
        return data

    def _has_changed(self, key: str, value: object) -> bool:
        return key not in self.stored or Settings.from_data({key: self.stored[key]})._own_data()[key] != value

    def _own_data(self) -> dict[str, Any]:
        data = {_STORED_AS.get(name, name): value for name, value in vars(self).items() if name != "stored"}
        data["table"] = write_rules(self.house_rules)
        data["tables"] = {name: write_rules(rules) for name, rules in self.saved_rules.items()}
        data[_LINES] = {name: list(lines) for name, lines in self.family_lines.items()}
        return data

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> Settings:
        """A setting that is missing, or that this version cannot read, keeps its default."""
        known: dict[str, Any] = {}
        for name, default in vars(Settings()).items():
            value = data.get(_STORED_AS.get(name, name))
            if (
                isinstance(default, str | int)
                and type(value) is type(default)
                and value in _CHOICES.get(name, (value,))
            ):
                known[name] = value
        tables = data.get("tables")
        saved = (
            {name: _known_rules(rules) for name, rules in tables.items()} if isinstance(tables, dict) else {}
        )
        known[_LINES] = read_lines(data.get(_LINES))
        return Settings(**known, house_rules=_known_rules(data.get("table")), saved_rules=saved, stored=data)


def _known_rules(data: object) -> Rules:
    rules = Rules()
    for name, value in data.items() if isinstance(data, dict) else ():
        with suppress(ConquianError):
            rules = read_rules({name: value}, rules)
    return rules
