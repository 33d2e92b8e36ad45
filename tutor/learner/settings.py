"""One learner's choices."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from tutor.engine.fields import fold, unknown
from tutor.engine.rules import PRESETS, Rules, read_rules, write_rules

_STORED_AS = {"house_rules": "table", "saved_rules": "tables", "saved_name": "table_name"}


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
    faces: str = ""
    """Empty: those of the rule set."""
    ascii: bool = False
    reduced_motion: bool = False
    open_hands: bool = True
    auto_pass: bool = False
    auto_pass_offered: bool = False
    cautions: bool = True
    threshold: str = "mistake"
    """The least grade at which the coach speaks up; `certain` for sure wins and losses only."""
    tracker: bool = True
    level: str = "club"
    welcomed: bool = False

    @property
    def rules(self) -> Rules:
        return self.with_faces(self.house_rules)

    def with_faces(self, rules: Rules) -> Rules:
        return rules.changed(deck=self.faces) if self.faces else rules

    @property
    def own_name(self) -> str:
        """The name under which the learner's house rules are saved, if they are."""
        return self.saved_name if self.saved_rules.get(self.saved_name) == self.house_rules else ""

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
        data = {_STORED_AS.get(name, name): value for name, value in vars(self).items()}
        data["table"] = write_rules(self.house_rules)
        data["tables"] = {name: write_rules(rules) for name, rules in self.saved_rules.items()}
        return data

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> Settings:
        """A setting that the data lacks keeps its default."""
        keys = {setting.name: _STORED_AS.get(setting.name, setting.name) for setting in fields(Settings)}
        known = {name: data[key] for name, key in keys.items() if key in data}
        known["house_rules"] = read_rules(data.get("table", {}))
        known["saved_rules"] = {name: read_rules(rules) for name, rules in data.get("tables", {}).items()}
        return Settings(**known)
