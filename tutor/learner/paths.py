"""Where the product keeps things."""

from __future__ import annotations

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    named = os.environ.get("CONQUIAN_HOME")
    return Path(named).expanduser() if named else user_data_path("conquian-tutor", appauthor=False)


def store_path() -> Path:
    return home() / "conquian.sqlite3"


def packs_folder() -> Path:
    return home() / "packs"


def index_folder() -> Path:
    """Holds nothing that cannot be made again."""
    return home() / "cache"
