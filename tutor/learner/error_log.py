"""The log of unexpected errors, for whoever mends them."""

from __future__ import annotations

import sys
from contextlib import closing
from pathlib import Path

from tutor.learner.paths import home


def log_error(error: BaseException) -> Path | None:
    """Appends the traceback, and returns where; None if the log cannot be opened."""
    import logging

    path = home() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(logging.FileHandler(path, encoding="utf-8", errors="replace")) as handler:
            handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            # A full disk must not print a second traceback over the screens.
            logging.raiseExceptions = False
            log = logging.Logger("conquian")
            log.addHandler(handler)
            log.error("Python %s on %s", sys.version.split()[0], sys.platform, exc_info=error)
    except OSError:
        return None
    return path
