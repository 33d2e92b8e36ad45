"""Writes small content files, and checks them as `conquian validate` does."""

from functools import cache
from pathlib import Path
from textwrap import dedent, indent

from tutor.authoring.messages import tell_placed
from tutor.authoring.validate import course_skills, validate
from tutor.content.packs.library import Library
from tutor.words import Voice

MANUAL = (Path(__file__).parents[2] / "docs" / "authoring.md").read_text("utf-8")
course = cache(course_skills)
TAKE = "ask: do\ngoal: take\nposition: {hand: 5b 7b ..., middle: 6b}\n"
BORROW = "ask: do\ngoal: take\nposition: {hand: 2b ..., melds: [4o 4c 4e 4b], middle: 3b}\n"


def lesson(*steps, name="mine", head=""):
    """The steps get the ids s1, s2 and so on. With no `head`, the first one's own keys start on line 6."""
    texts = (f"  - id: s{n}\n{indent(dedent(step).strip(), '    ')}\n" for n, step in enumerate(steps, 1))
    return f"format: 1\nid: {name}\ntitle: Mine\n{head}steps:\n{''.join(texts)}"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def faults_of(path):
    """Also tells each fault in both languages, so that no test's fault lacks its sentence."""
    faults = validate(Library().add("", [path]), course())
    for fault in faults:
        english, spanish = (tell_placed(Voice(language), fault) for language in ("en", "es"))
        assert english != spanish
        assert english.isprintable()
    return faults


def problems(path):
    return [fault.error.problem for fault in faults_of(path)]
