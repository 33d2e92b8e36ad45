"""The name of an exported learner's file."""

from __future__ import annotations

import re

from pathvalidate import sanitize_filename

ENDING = ".conquian"


def learner_file_name(name: str) -> str:
    """Only its words, so that a shell needs no quotes."""
    return sanitize_filename("-".join(re.findall(r"\w+", name)) or "learner") + ENDING
