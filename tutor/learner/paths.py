"""Where the product keeps things."""

from __future__ import annotations

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    # The `set` of Windows keeps the quotes.
    named = os.environ.get("CONQUIAN_HOME", "").strip('"')
    return Path(os.path.expanduser(named)) if named else user_data_path("conquian-tutor", appauthor=False)


def store_path() -> Path:
    return home() / "conquian.sqlite3"


def packs_folder() -> Path:
    return home() / "packs"


def games_folder() -> Path:
    return home() / "games"


def index_folder() -> Path:
    """Holds nothing that cannot be made again."""
    return home() / "cache"
