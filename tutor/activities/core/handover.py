"""Gives the learner a file: saved on this computer beside any of its name, or sent to their browser."""

from __future__ import annotations

from pathlib import Path

from tutor.activities.core.session import Session
from tutor.disk import free_path, make_folder, write_whole
from tutor.engine.fields import printable
from tutor.learner.paths import exports_folder
from tutor.words import Text


def hand_over(session: Session, wanted: Path, data: bytes) -> Path | None:
    """Where the file was saved, or None if it went to the browser as `wanted.name`. Raises `WriteError`."""
    if session.download:
        session.download(wanted.name, data)
        return None
    make_folder(wanted.parent)
    path = free_path(wanted, data)
    write_whole(path, data)
    return path


def save_export(session: Session, name: str, data: bytes) -> Text:
    """Saves a file, or sends it to the browser, and says which."""
    if path := hand_over(session, exports_folder() / name, data):
        return session.voice("classroom.save.done", path=printable(str(path)))
    return session.voice("classroom.save.sent", path=name)
