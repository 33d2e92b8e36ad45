"""The slip that most likely led to a complaint of the YAML parser, and guesses at what was meant."""

from __future__ import annotations

import re
from collections.abc import Iterator

import yaml

from tutor.content.files.typography import CURLY, DASHES, indent_of, parts_of, quoted
from tutor.engine.fields import brief

LineColumn = tuple[int, int]
Slip = tuple[LineColumn, str, dict[str, object]]
"""A place, a problem and its facts."""

_TIGHT = re.compile(r"[ -]*(\w+):[^\s:]")
# Only where a sign of YAML belongs: in a sentence, any of them is welcome.
_LOOKALIKE = re.compile(rf"^[ -]*([{DASHES}{CURLY}])|^[ -]*\w+([：;])\s|^[ -]*\w+: +([{CURLY}«])")
_PLAIN = {**dict.fromkeys(DASHES, "- "), **dict.fromkeys(CURLY + "«", '"'), "：": ":", ";": ":"}
_LISTS = re.compile(r"(steps|puzzles) *:", re.IGNORECASE)


def code_of(character: str) -> str:
    return f"U+{ord(character):04X}"


def slip_behind(lines: list[str], error: yaml.MarkedYAMLError) -> Slip:
    found, opened = (
        (min(mark.line + 1, len(lines)), mark.column + 1) if mark else (1, 1)
        for mark in (error.problem_mark, error.context_mark or error.problem_mark)
    )
    said, line = f"{error.context} {error.problem}", lines[found[0] - 1]
    above = next((n for n in range(found[0] - 1, 0, -1) if lines[n - 1].lstrip()[:1] not in "#"), found[0])
    if re.match(r" *\t", line):
        return (found[0], line.index("\t") + 1), "tab-indent", {}
    for number in (found[0], opened[0], above):
        if tight := _TIGHT.match(lines[number - 1]):
            return (number, tight.end()), "no-space", {"word": brief(tight[1])}
    starts_line = re.fullmatch(r"[ -]*\w*", line[: found[1] - 1])
    if "depth" in said or "nest" in said:
        place, problem = found, "too-deep"
    elif "escape" in said or "hex" in said:
        place, problem = found, "needs-quotes"
    elif "flow" in said or "quoted scalar" in said:
        place, problem = opened, "never-closed"
    elif "mapping values" in said and not starts_line:
        place, problem = found, "stray-colon"
    elif "expected ':'" in said:
        place, problem = opened, "no-key"
    elif starts_line and ("block" in said or "mapping values" in said):
        place, problem = (found[0], indent_of(line) + 1), "misaligned"
    else:
        place, problem = found, "not-yaml" if starts_line else "needs-quotes"
    # A dash that is stuck to its key is a key itself, and only the next line fails.
    for number in (place[0], above) if problem in ("misaligned", "stray-colon") else place[:1]:
        odd = _LOOKALIKE.match(lines[number - 1])
        if odd and (group := odd.lastindex) and (number == place[0] or odd[group] in DASHES):
            facts: dict[str, object] = {
                "word": odd[group],
                "code": code_of(odd[group]),
                "plain": _PLAIN[odd[group]],
            }
            return (number, odd.end(group)), "lookalike", facts
    return place, problem, {"cause": str(error.problem)}


def repairs(lines: list[str], place: LineColumn, problem: str) -> Iterator[tuple[list[str], bool]]:
    """The file as it may have been meant, likeliest first, and whether what was changed is only a guess.

    They serve to find the file's other faults, and are never played.
    """
    index = place[0] - 1
    for line in _retyped(lines[index], place[1], problem):
        yield [*lines[:index], line, *lines[index + 1 :]], False
    for column in _columns(lines, index) if problem in ("misaligned", "not-yaml") else ():
        yield [*lines[:index], " " * column + lines[index].lstrip(), *lines[index + 1 :]], True
    if emptied := _without_step(lines, index):
        yield emptied, True


def _retyped(line: str, column: int, problem: str) -> Iterator[str]:
    lead, key, value = parts_of(line)
    if problem == "no-space":
        yield f"{line[: column - 1]} {line[column - 1 :]}"
    elif problem == "lookalike" and not key and (sign := line[column - 1]) not in CURLY:
        yield line[: column - 1] + _PLAIN[sign] + line[column:]
    elif value.startswith(("[", "{")):
        yield from (line + closing for closing in ("]", "}", "]}", "}]"))
    elif problem not in ("misaligned", "no-key") and value and (key or "-" in lead):
        yield lead + key + quoted(value.strip("\"'" + CURLY))


def _columns(lines: list[str], index: int) -> list[int]:
    """The nearest columns in which a line of this kind has started before."""
    is_item, indent = "-" in parts_of(lines[index])[0], indent_of(lines[index])
    columns = [
        indent_of(lead) if is_item else len(lead)
        for lead, key, _ in map(parts_of, reversed(lines[max(index - 50, 0) : index]))
        if ("-" in lead if is_item else key)
    ]
    return sorted(dict.fromkeys(columns), key=lambda column: abs(column - indent))[:3]


def _without_step(lines: list[str], index: int) -> list[str] | None:
    """With an empty step in place of the one that holds this line."""
    top = next((n for n in range(index) if _LISTS.match(lines[n])), len(lines))
    items = [n for n in range(top, len(lines)) if lines[n].lstrip().startswith("- ")]
    items = [n for n in items if indent_of(lines[n]) == indent_of(lines[items[0]])]
    if not items or items[0] > index:
        return None
    start = max(n for n in items if n <= index)
    end = next((n for n in items if n > index), len(lines))
    return [*lines[:start], " " * indent_of(lines[start]) + "- {}", *[""] * (end - start - 1), *lines[end:]]
