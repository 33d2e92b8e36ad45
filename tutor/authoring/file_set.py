"""Writes several files that belong together: all of them, or none."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from tutor.disk import make_folder, whole_file


def write_together(texts: Mapping[Path, str]) -> None:
    """No file takes its place until every draft is written. A failure leaves no new file or folder."""
    missing = {path for file in texts for path in (file, *file.parents) if not os.path.lexists(path)}
    try:
        with ExitStack() as drafts:
            for file, text in texts.items():
                make_folder(file.parent)
                drafts.enter_context(whole_file(file)).write_text(text, "utf-8", newline="\n")
    except BaseException:
        for path in sorted(missing, reverse=True):
            with suppress(OSError):
                path.unlink() if path in texts else path.rmdir()
        raise
