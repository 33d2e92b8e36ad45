"""Where the teacher's files and exported learners are saved."""

from __future__ import annotations

import re
from pathlib import Path

from tutor.activities.core.session import Session
from tutor.disk import free_path
from tutor.engine.faults import ConquianError
from tutor.engine.fields import printable
from tutor.learner.paths import home
from tutor.words import Text

ENDING = ".conquian"
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
"""Windows takes a file of such a name for a device, whatever its ending."""


def exports_folder() -> Path:
    return home() / "exports"


def learner_file_name(name: str) -> str:
    stem = "-".join(re.findall(r"\w+", name)) or "learner"
    return f"{stem}{'-learner' if _DEVICE.fullmatch(stem) else ''}{ENDING}"


def hand_over(session: Session, name: str, data: bytes) -> Text:
    """Saves a file, or sends it to the browser, and says which."""
    if session.download:
        session.download(name, data.decode())
        return session.voice("classroom.save.sent", path=name)
    path = exports_folder() / name
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        (path := free_path(path, data)).write_bytes(data)
    except OSError as error:
        raise ConquianError("cannot-write", path=str(path), cause=error.strerror) from None
    return session.voice("classroom.save.done", path=printable(str(path)))
