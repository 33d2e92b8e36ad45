"""Undoes what a word processor does to the signs of YAML, and leaves the author's sentences alone."""

from __future__ import annotations

import re

_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212•·◦▪\uf0b7"
"""What Word makes of a dash that starts a line, bullets included."""
_CURLY = "“”„‘’"
_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff"
_SUSPECT = re.compile(f"[{_DASHES}{_CURLY}\t]")
_LEAD = re.compile(rf"[ \t]*(?:[-{_DASHES}](?:[ \t]+|$))*")
_KEY = re.compile(r"\w[\w -]{0,80}:(?:[ \t]+|$)")
_AS_DASH = str.maketrans(dict.fromkeys(_DASHES, "-"))
_RULE = re.compile("-?[–—]-?")
_CLOSERS = {**dict.fromkeys("“”„", '“”"'), '"': "“”", **dict.fromkeys("‘’", "‘’")}
_BEFORE_COMMENT = re.compile(r'[“”"‘’](?=[ \t]+#)')
_IN_BRACKETS = re.compile(
    r"""(?<=[\[{,:])(\s*)(?:"(?:[^"\\]|\\.)*"|'[^']*'|(?:[“”„]([^“”„]*)[“”]|‘([^‘]*?)’)(?=\s*[,\]}]))"""
)


def plain_spaces(line: str) -> str:
    """Other spaces come from a web page or a word processor, and look the same."""
    if line.isascii():
        return line
    line = _SPACES.sub(" ", line)
    words = line.lstrip(" \t" + _INVISIBLE)
    return "".join(sign for sign in line[: len(line) - len(words)] if sign in " \t") + words


def _indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" \t"))


def _parts_of(line: str) -> tuple[str, str, str]:
    """A line's indentation with its dashes, its key with the colon, and its value."""
    lead = found[0] if (found := _LEAD.match(line)) else ""
    key = found[0] if (found := _KEY.match(line, len(lead))) else ""
    return lead, key, line[len(lead) + len(key) :]


def first_tab_indent(lines: list[str]) -> tuple[int, int] | None:
    """Its line and column."""
    for number, line in enumerate(lines, 1):
        if "\t" in line and "\t" in _parts_of(line)[0]:
            return number, line.index("\t") + 1
    return None


def without_tabs(lines: list[str], width: int) -> list[str]:
    return [lead.expandtabs(width) + key + value for lead, key, value in map(_parts_of, lines)]


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def straightened(lines: list[str]) -> list[str]:
    """With plain dashes before list items, and plain quotes where curly ones enclose a whole value."""
    if not any(map(_SUSPECT.search, lines)):
        return lines
    mended: list[str] = []
    while (number := len(mended)) < len(lines):
        line = "---" if _RULE.fullmatch(lines[number]) else lines[number]
        lead, key, value = _parts_of(line)
        head, end = lead.translate(_AS_DASH) + key.replace("\t", " "), number + 1
        if value and not value.startswith("#") and (key or lead.strip()):
            # The deeper lines go on with this value, so a dash that starts one is the author's.
            column = len(lead) if key else len(lead.rstrip()) - 1
            while end < len(lines) and (not lines[end] or _indent_of(lines[end]) > column):
                end += 1
        while not lines[end - 1] and end > number + 1:
            end -= 1
        mended += (head + _requoted("\n".join([value, *lines[number + 1 : end]]))).split("\n")
    return mended


def _requoted(value: str) -> str:
    if not any(sign in value for sign in _CURLY):
        return value
    if value.startswith(("[", "{")):
        return _IN_BRACKETS.sub(_in_brackets, value)
    comment = _BEFORE_COMMENT.search(value, value.rfind("\n") + 1)
    for end in (*([comment.start()] if comment else []), len(value) - 1):
        text, stranger = value[1:end], "‘" if value[0] in "‘’" else '"'
        if end and value[end] in _CLOSERS.get(value[0], "") and stranger not in text and _is_balanced(text):
            return _quoted(text) + value[end + 1 :]
    return value


def _in_brackets(found: re.Match[str]) -> str:
    text = found[3] if found[2] is None else found[2]
    return found[0] if text is None else found[1] + _quoted(text)


def _is_balanced(text: str) -> bool:
    """In `“Run” or “set”` the first sign and the last are no pair."""
    depth = 0
    for sign in re.findall("[“”]", text):
        if (depth := depth + (1 if sign == "“" else -1)) < 0:
            return False
    return depth == 0
