"""What a learner's process is told when it starts. Nothing in it is text that a visitor wrote."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field

ENVIRONMENT = {
    "TEXTUAL_DRIVER": "tutor.tui.browser:BrowserDriver",
    "TEXTUAL_COLOR_SYSTEM": "truecolor",
    "TERM_PROGRAM": "textual",
    # For the NumPy builds that do not use OpenBLAS.
    "VECLIB_MAXIMUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    # Otherwise glibc gives each of the coach's short-lived threads a heap of its own.
    "MALLOC_ARENA_MAX": "1",
}


@dataclass(frozen=True)
class Ticket:
    packs: list[str] = field(default_factory=list)
    language: str | None = None
    ascii: bool = False
    profile: int | None = None
    """The learner of a class. Without one, the tutor opens as it does in a terminal."""
    learner: str | None = None
    """From `--learner`, outside a class."""
    columns: int = 80
    rows: int = 24
    resumes: bool = False
    """Whether the page was showing a process that has since ended."""

    def written(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def read(cls, text: str | bytes) -> Ticket:
        return cls(**json.loads(text))
