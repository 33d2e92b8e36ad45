"""Puts a move that is written as learners type it, in any language, into the notation."""

from __future__ import annotations

import re
from functools import cache

from tutor.content.catalogue_values import catalogue_values
from tutor.engine.fields import fold
from tutor.engine.notation import LONGEST_MOVE

SEATS = ("you", "rosa", "mateo", "lupe")
MOVE_WORDS = ("meld", "spread", "pass", "force", "give")
GO_OUT = "meld"
"""The notation for "go out" with no cards named. In a script it stands for whichever melds do that."""
_VERBS = {
    "meld": "meld",
    "out": "meld",
    "spread": "spread",
    "discard": "discard",
    "give": "give",
    "force": "force",
    "pass": "pass",
}
_ANSWERS = ("cannot", "none")
_NOTATION = re.compile(r"(?:meld|spread|discard|any|pass|force|give|yes|no|[0-9]+[oceb]?\b|[ /])++")
_NAMED = re.compile(rf"\b(?:a |on |onto )?({'|'.join(SEATS[1:])})$")
_ANY = re.compile(r"\bdiscard (?:la que sea|cualquier\w*|anything)$")


@cache
def _meanings() -> dict[str, str]:
    """From the catalogues' own list of what may be typed, so that a file and the app take the same words."""
    meanings: dict[str, str] = {}
    for words in catalogue_values("plain", "words"):
        for meaning in (*_VERBS, *_ANSWERS, "filler"):
            for phrase in filter(None, map(fold, words.get(meaning, "").split(","))):
                meanings.setdefault(phrase, meaning)
    return meanings


@cache
def _phrases() -> re.Pattern[str]:
    phrases = [phrase for phrase, meaning in _meanings().items() if meaning not in _ANSWERS]
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(phrases, key=len, reverse=True)))})\b")


def in_notation(text: str, seat: str = SEATS[0]) -> str:
    """What is neither a move, `cannot` nor `none` stays as it is. `seat` is the mover's."""
    words = " ".join(fold(text).split()) if len(text) <= LONGEST_MOVE else ""
    if not words or _NOTATION.fullmatch(words):
        return text
    if _meanings().get(words) in _ANSWERS:
        return _meanings()[words]
    words = _phrases().sub(
        lambda found: _VERBS.get(_meanings()[found[0]], ""), words.rstrip(".!").lstrip("¡")
    )
    verb, _, rest = " ".join(words.split()).partition(" ")
    if verb not in _VERBS:
        return text
    rest = re.sub(
        r"(?:^|,? (?:y |and )?)(?:meld|spread)\b", lambda found: " /" if found.start() else "", rest
    )
    # The number of a seat before the mover's depends on how many play, so that one keeps its name for now.
    if (named := _NAMED.search(rest)) and SEATS.index(named[1]) >= SEATS.index(seat):
        rest = numbered(rest, seat, len(SEATS))
    return _ANY.sub("discard any", " ".join([verb, *rest.split()]))


def numbered(text: str, seat: str, players: int) -> str:
    """With the opponent's number in place of a closing name. `seat` is the mover's."""
    return _NAMED.sub(lambda found: str((SEATS.index(found[1]) - SEATS.index(seat)) % players), text)
