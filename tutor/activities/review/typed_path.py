"""The file that is named by a path typed, pasted or dragged into a field."""

from __future__ import annotations

import os
import shlex
from contextlib import suppress
from pathlib import Path


def meant_path(typed: str, folder: Path) -> Path:
    """A relative path is looked for in the current folder, and then in `folder`."""
    name = typed.replace("\0", "").strip()
    # A terminal quotes a dragged file's path as its shell would need. On Windows a backslash is no escape.
    if os.sep == "\\":
        name = name.removeprefix("& ").strip("'\"")
    elif name.startswith(("'", '"')) or "\\" in name:
        with suppress(ValueError):
            name = " ".join(shlex.split(name))
    path = Path(os.path.expanduser(name))
    return folder / path if not os.path.exists(path) and os.path.exists(folder / path) else path
