"""What a name that someone typed becomes: a file on any system, an id, a title, a word in a command."""

from __future__ import annotations

import os
import re
import shlex
import zlib
from pathlib import Path

from tutor.engine.fields import fold
from tutor.words import wrap

_FORBIDDEN = re.compile(r'[\s]*[<>:"/\\|?*][\s<>:"/\\|?*]*')
_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]|conin\$|conout\$)(?= *(\.|$))", re.IGNORECASE)


def portable(name: str) -> str:
    """A name that Windows can hold, whatever system it is made on, since packs are shared."""

    def dash(found: re.Match[str]) -> str:
        is_at_an_end = not found.start() or name[found.end() : found.end() + 1] in ("", ".")
        return "" if is_at_an_end else " - " if " " in found[0] else "-"

    held = _FORBIDDEN.sub(dash, name).strip().rstrip(". ")
    device = _DEVICE.match(held)
    return f"{device[1]}_{held[device.end() :]}" if device else held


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
        title = title[:-1]
    return (title[:1].upper() + title[1:]).replace("<", "<<").strip() if re.search(r"\w", title) else ""


def shell_word(path: str, windows: bool = os.name == "nt") -> str:
    """In double quotes if any, which every shell takes, unless a POSIX shell would look inside them."""
    if re.fullmatch(r"[\w./:\\-]+" if windows else r"[\w./:@%+=,-]+", path):
        return path
    return shlex.quote(path) if not windows and re.search(r'[$`"\\!]', path) else f'"{path}"'
