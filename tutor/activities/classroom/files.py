"""Where the teacher's files and exported learners are saved."""

from __future__ import annotations

import re
from pathlib import Path

from pathvalidate import sanitize_filename

from tutor.activities.core.handover import hand_over
from tutor.activities.core.session import Session
from tutor.engine.fields import printable
from tutor.learner.paths import home
from tutor.words import Text

ENDING = ".conquian"


def exports_folder() -> Path:
    return home() / "exports"


def learner_file_name(name: str) -> str:
    """Only its words, so that a shell needs no quotes."""
    return sanitize_filename("-".join(re.findall(r"\w+", name)) or "learner") + ENDING


def save_export(session: Session, name: str, data: bytes) -> Text:
    """Saves a file, or sends it to the browser, and says which."""
    if path := hand_over(session, exports_folder() / name, data):
        return session.voice("classroom.save.done", path=printable(str(path)))
    return session.voice("classroom.save.sent", path=name)
