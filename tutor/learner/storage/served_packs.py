"""The packs that the last class was served, so that the teacher's view finds its answers unasked."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tutor.disk import WriteError, write_whole
from tutor.learner.paths import home

_FILE = "served-packs.json"


def keep_served(packs: Sequence[Path]) -> None:
    """A class with no packs keeps the last list, since the teacher still wants those results."""
    if packs:
        with suppress(WriteError):
            write_whole(home() / _FILE, json.dumps([str(pack.absolute()) for pack in packs]).encode())


def last_served() -> list[Path]:
    """It includes packs that have since moved, so that the teacher is told that they are missing."""
    try:
        return [Path(name) for name in json.loads((home() / _FILE).read_text("utf-8"))]
    except (OSError, ValueError, TypeError):
        return []
