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


def has_installed_packs() -> bool:
    try:
        return any(not name.startswith(".") for name in os.listdir(packs_folder()))
    except OSError:
        return False


def board_path(store: Path, profile: int) -> Path:
    """The last position that a learner set up."""
    return store.parent / "boards" / f"{profile}.json"


def checkpoints_folder(store: Path, profile: int) -> Path:
    """Holds what was folded from the start of a long answer log."""
    return store.parent / "cache" / f"checkpoints-{profile}"


def decisions_folder() -> Path:
    return index_folder() / "decisions"


def games_folder() -> Path:
    return home() / "games"


def exports_folder() -> Path:
    return home() / "exports"


def index_folder() -> Path:
    """Holds nothing that cannot be made again."""
    return home() / "cache"
