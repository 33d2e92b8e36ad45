"""The log of unexpected errors, for whoever mends them."""

from __future__ import annotations

import sys
from datetime import datetime
from pathlib import Path
from traceback import format_exception

from tutor.learner.paths import home


def log_error(error: BaseException) -> Path | None:
    """Appends the traceback, and returns where; None if even that cannot be written."""
    path = home() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(
                f"{datetime.now():%Y-%m-%d %H:%M:%S} Python {sys.version.split()[0]} on {sys.platform}\n"
            )
            log.writelines([*format_exception(error), "\n"])
    except OSError:
        return None
    return path
