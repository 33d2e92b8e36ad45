"""One learner's choices."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any

from tutor.engine.fields import fold, unknown
from tutor.engine.rules import PRESETS, Rules, read_rules


def name_key(name: str) -> str:
    """What two spellings of one table's name have in common."""
    return "-".join(fold(name).replace("_", " ").replace("-", " ").split())


@dataclass(frozen=True)
class Settings:
    language: str = ""
    """Empty: that of the system."""
    table: Rules = field(default_factory=Rules)
    tables: Mapping[str, Rules] = field(default_factory=dict)
    """The saved house rules, by name."""
    table_name: str = ""
    """Which of them `table` is; empty for a preset."""
    faces: str = ""
    """Empty: those of the rule set."""
    ascii: bool = False
    reduced_motion: bool = False
    open_hands: bool = True
    auto_pass: bool = False
    cautions: bool = True
    threshold: str = "mistake"
    """The least grade at which the coach speaks up; `certain` for sure wins and losses only."""
    tracker: bool = True
    level: str = "club"
    welcomed: bool = False

    @property
    def rules(self) -> Rules:
        return self.with_faces(self.table)

    def with_faces(self, rules: Rules) -> Rules:
        return rules.changed(deck=self.faces) if self.faces else rules

    @property
    def own_name(self) -> str:
        """The name under which the learner's table is saved, if it is."""
        return self.table_name if self.tables.get(self.table_name) == self.table else ""

    def name_of(self, rules: Rules) -> str:
        """The saved name of these rules, whatever faces are shown; empty if they have none."""
        tables = [(self.own_name, self.table), *(("", one) for one in PRESETS.values()), *self.tables.items()]
        return next((name for name, table in tables if set(table.differences(rules)) <= {"deck"}), "")

    def rules_named(self, name: str) -> Rules:
        """Saved house rules or a preset, in any letter case."""
        return {**self.tables, **PRESETS}[self.spelt(name)]

    def spelt(self, name: str) -> str:
        """That name as it is kept. An unknown one is an error that gives the nearest."""
        known = [*self.tables, *PRESETS]
        names = {name_key(one): one for one in known}
        if name_key(name) in names:
            return names[name_key(name)]
        error = unknown("unknown-word", name, names)
        error.facts |= {"known": ", ".join(known), "near": names.get(str(error.facts["near"]), "")}
        raise error

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> Settings:
        """A setting that the data lacks keeps its default."""
        known = {setting.name: data[setting.name] for setting in fields(Settings) if setting.name in data}
        known["table"] = read_rules(data.get("table", {}))
        known["tables"] = {name: read_rules(rules) for name, rules in data.get("tables", {}).items()}
        return Settings(**known)
