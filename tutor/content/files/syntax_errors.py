"""Names the cause of a YAML syntax error in an author's terms, since the parser's own are of no help."""

from __future__ import annotations

import re

import yaml

from tutor.engine.errors import UnreadableError
from tutor.engine.fields import brief

LineColumn = tuple[int, int]
KEY_WITHOUT_SPACE = re.compile(r"[ -]*(\w+):[^\s:]")


def explain(
    lines: list[str], error: yaml.MarkedYAMLError, deepest: int
) -> tuple[LineColumn, UnreadableError]:
    found, opened = (
        (min(mark.line + 1, len(lines)), mark.column + 1) if mark else (1, 1)
        for mark in (error.problem_mark, error.context_mark or error.problem_mark)
    )
    said, line = f"{error.context} {error.problem}", lines[found[0] - 1]
    # `say:Hi` is valid as a value, so the parser may stop only at the next line.
    above = next((n for n in range(found[0] - 1, 0, -1) if lines[n - 1].lstrip()[:1] not in "#"), found[0])
    for number in (found[0], opened[0], above):
        if tight := KEY_WITHOUT_SPACE.match(lines[number - 1]):
            return (number, tight.end()), UnreadableError("no-space", word=brief(tight[1]))
    starts_line = re.fullmatch(r"[ -]*\w*", line[: found[1] - 1])
    if "nesting depth" in said:
        return found, UnreadableError("too-deep", most=deepest)
    if "escape" in said or "hex" in said:
        return found, UnreadableError("needs-quotes")
    if "flow" in said or "quoted scalar" in said:
        return opened, UnreadableError("never-closed")
    if "expected ':'" in said:
        return opened, UnreadableError("no-key")
    if not starts_line:
        return found, UnreadableError("stray-colon" if "mapping values" in said else "needs-quotes")
    if "block" in said or "mapping values" in said:
        return (found[0], len(line) - len(line.lstrip()) + 1), UnreadableError("misaligned")
    return found, UnreadableError("not-yaml", cause=str(error.problem))
