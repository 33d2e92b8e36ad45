"""Finds the file that was meant by a path typed, pasted or dragged into a field."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path


def _readings(typed: str) -> Iterator[str]:
    """The likeliest first. A terminal quotes a dragged file's path as its shell would need."""
    if typed.lower().startswith("file://"):
        from urllib.request import url2pathname

        with suppress(OSError, ValueError):
            yield url2pathname(re.sub(r"(?i)^file://(localhost)?(?=/)|^file:", "", typed))
    if powershell := re.fullmatch(r"&\s*'(.*)'", typed):
        yield powershell[1].replace("''", "'")
    if os.sep == "/":
        with suppress(ValueError):
            if len(words := shlex.split(typed)) == 1:
                yield words[0]
    yield typed.strip("'\"“”‘’")
    yield typed


def meant_path(typed: str, folder: Path) -> Path:
    """The first reading that exists, as it is or within `folder`; or else the likeliest."""
    paths = [Path(os.path.expanduser(one.replace("\0", ""))) for one in _readings(typed.strip())]
    return next(filter(os.path.exists, [*paths, *(folder / path for path in paths)]), paths[0])
