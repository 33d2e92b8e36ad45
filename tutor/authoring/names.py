"""Makes a file name, an id, a title or a shell word from a name that someone typed."""

from __future__ import annotations

import os
import re
import shlex
import zlib
from pathlib import Path

from pathvalidate import sanitize_filename

from tutor.engine.fields import fold
from tutor.words import wrap


def portable(name: str) -> str:
    """A name that every system can hold, since packs are shared."""
    return sanitize_filename(name)


def portable_path(path: Path) -> Path:
    """The folders that are there already keep their names."""
    if path.name in ("", "..") or os.path.isdir(path):
        return path
    return portable_path(path.parent) / (portable(path.name) or "_")


def id_for(name: str, fallback: str) -> str:
    """An id has only Latin letters, so a checksum keeps names in other scripts apart."""
    folded = fold(name)
    latin = "-".join(re.findall(r"[a-z0-9]+", folded))
    if any(sign.isalnum() and not sign.isascii() for sign in folded):
        return f"{latin[:47] or fallback}-{zlib.crc32(folded.encode()):08x}"
    return latin[:56] or fallback


def title_for(name: str) -> str:
    """Cut to fit, and with no placeholder. Empty if the name has no words."""
    title = " ".join(name.split())
    while wrap.cells(title) > wrap.TITLE_WIDTH:
        title = "".join(wrap.letters(title)[:-1])
    return (title[:1].upper() + title[1:]).replace("<", "<<").strip() if re.search(r"\w", title) else ""


def shell_word(path: str, windows: bool = os.name == "nt") -> str:
    """In double quotes if any, which every shell takes, unless a POSIX shell would look inside them."""
    if re.fullmatch(r"[\w./:\\-]+" if windows else r"[\w./:@%+=,-]+", path):
        return path
    return shlex.quote(path) if not windows and re.search(r'[$`"\\!]', path) else f'"{path}"'
