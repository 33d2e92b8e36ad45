"""Learners' names: how one is tidied, and when two are the same."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count
from unicodedata import category, normalize

from tutor.engine.fields import fold

LONGEST_NAME = 20
LONGEST_SEAT_NAME = 12
"""In columns: three such names and their scores fit a terminal's title bar, and four are shortened there."""
# Phones type a curly apostrophe, and Spanish keyboards have an accent where others have the straight one.
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ′´`", "'"))


def tidy_name(typed: str, longest: int = LONGEST_NAME) -> str:
    """Single spaces, nothing that could steer a terminal, and no letter cut off from its accents."""
    words = ("".join(filter(str.isprintable, word)) for word in normalize("NFC", typed).split())
    name = " ".join(filter(None, words))
    while 0 < longest < len(name) and category(name[longest]).startswith("M"):
        longest -= 1
    return name[:longest].strip()


def learner_key(name: str) -> str:
    """What all spellings of one name have in common, whatever their case, accents, spaces and apostrophes."""
    return " ".join(fold(name.translate(_APOSTROPHES)).split())


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name with the lowest number after it that nobody has."""
    keys = set(map(learner_key, taken))
    names = (f"{name[: LONGEST_NAME - len(str(n)) - 1].rstrip()} {n}" for n in count(2))
    return next(one for one in names if learner_key(one) not in keys)
