"""Tells a fault to its author, with a likely fix."""

from __future__ import annotations

from tutor.content.files.yaml_reader import FileFault
from tutor.engine.fields import printable
from tutor.words import Text, Voice
from tutor.words.catalogue import has_entry
from tutor.words.errors import tell_error


def tell_cause(voice: Voice, fault: FileFault) -> Text:
    error = fault.error
    fix = f"authoring.fix.{error.problem}"
    if "works" in error.facts:
        fix = "authoring.fix.some-deals" if error.problem == "wrong-count" else "authoring.fix.some-rules"
    elif error.facts.get("rule") == "not-your-card":
        fix = "authoring.fix.not-your-card"
    if error.facts.get("whole"):
        fix += "-whole"
    label = voice("errors.warning") + ":" if fault.warning else ""
    advice = voice(fix, **error.facts) if has_entry(voice.language, fix) and "near" not in error.facts else ""
    return Text.of(printable(str(Text.join([label, tell_error(voice, error), advice]))))


def tell_placed(voice: Voice, fault: FileFault) -> str:
    return f"{fault.place}: {tell_cause(voice, fault)}"
