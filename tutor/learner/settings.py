"""One learner's choices."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any

from tutor.engine.rules import Rules, read_rules


@dataclass(frozen=True)
class Settings:
    language: str = ""
    """Empty: that of the system."""
    table: Rules = field(default_factory=Rules)
    faces: str = ""
    """Empty: those of the rule set."""
    ascii: bool = False
    open_hands: bool = True
    auto_pass: bool = False
    cautions: bool = True
    level: str = "club"

    @property
    def rules(self) -> Rules:
        return self.with_faces(self.table)

    def with_faces(self, rules: Rules) -> Rules:
        return rules.changed(deck=self.faces) if self.faces else rules

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> Settings:
        """A setting that the data lacks keeps its default."""
        known = {setting.name: data[setting.name] for setting in fields(Settings) if setting.name in data}
        known["table"] = read_rules(data.get("table", {}))
        return Settings(**known)
