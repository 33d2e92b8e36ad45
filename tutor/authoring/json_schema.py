"""JSON Schema of lesson and puzzle files and `pack.yaml`, for an editor's completion."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from pydantic.json_schema import models_json_schema

from tutor.content.exercises.kinds.registry import KINDS
from tutor.content.languages import LANGUAGES
from tutor.content.packs.manifest import Manifest
from tutor.content.schema.lesson_file import FORMAT, TRACKS, Lesson, PuzzleFile
from tutor.content.schema.step_cards import GOAL_SPELLINGS
from tutor.content.schema.step_keys import PICTURES, SEATS
from tutor.engine.fields import NO, YES
from tutor.engine.notation import OPPONENT_KEYS, POSITION_KEYS
from tutor.engine.position import Source
from tutor.engine.rules import HOUSE_RULES, PRESETS, YES_OR_NO, HouseRule
from tutor.words import Voice
from tutor.words.catalogue import entry, has_entry, language_name
from tutor.words.house_rules import rule_words

Schema = dict[str, Any]
_FLAG: Schema = {"anyOf": [{"type": "boolean"}, {"enum": [*sorted(YES | NO), "sí"]}]}
_CARDS: Schema = {"type": ["string", "array"]}
_TEXT: Schema = {"type": ["string", "number", "boolean"]}


def json_schema(language: str) -> Schema:
    """Pydantic's schema of the models, with what their validators know and it cannot see."""
    files = models_json_schema([(model, "validation") for model in (Lesson, PuzzleFile, Manifest)])
    models: dict[str, Schema] = files[1]["$defs"]
    models.pop("Prose", None)
    known = _known()
    for model in models.values():
        model.pop("description", None)
        if "properties" in model:
            fields = model["properties"].items()
            model["properties"] = {key: known.get(key) or _as_written(field) for key, field in fields}
    models |= {"Position": _position(), "Rules": _rules()}
    for model in models.values():
        for key, field in model.get("properties", {}).items():
            told = _description(language, key, is_rule=model is models["Rules"])
            model["properties"][key] = {**field, "description": told}
    models["Text"] = _mapping(
        {code: {**_TEXT, "description": _text_in(code, language)} for code in LANGUAGES}
    )
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Conquian Tutor",
        "anyOf": [_ref("Lesson"), _ref("PuzzleFile"), _ref("Manifest")],
        "$defs": models,
    }


def _description(language: str, key: str, is_rule: bool) -> str:
    """A house rule with no words for authors is described as in the settings."""
    described = f"authoring.keys.{'dealt' if is_rule and key == 'deal' else key}"
    if is_rule and not has_entry(language, described):
        return str(rule_words(Voice(language), key, "help"))
    return entry(language, described)


def _text_in(code: str, language: str) -> str:
    key = code if has_entry(language, f"authoring.text-in.{code}") else "other"
    return Voice(language).plain(f"authoring.text-in.{key}", language=language_name(code))


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _words(words: Iterable[str]) -> Schema:
    return {"enum": list(map(str, words))}


def _mapping(fields: dict[str, Schema]) -> Schema:
    return {"type": "object", "properties": fields, "additionalProperties": False}


def _one_or_many(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, item]}


def _as_written(field: Schema) -> Schema:
    if field.get("type") == "boolean":
        return _FLAG
    if "propertyNames" in field:
        return {key: value for key, value in field.items() if key in ("type", "additionalProperties")}
    if field.get("type") == "array":
        return _one_or_many(field["items"])
    return {key: value for key, value in field.items() if key not in ("title", "default")}


def _known() -> dict[str, Schema]:
    text, answer = {"anyOf": [_TEXT, _ref("Text")]}, {"type": [*_TEXT["type"], "array"]}
    return {
        **dict.fromkeys(("say", "question", "after", "title", "text"), text),
        "hints": _one_or_many(text),
        "format": _between(1, FORMAT),
        "id": {"type": ["string", "integer"]},
        "goal": _words(
            dict.fromkeys([*(goal for kind in KINDS.values() for goal in kind.goals), *GOAL_SPELLINGS])
        ),
        "language": _words(LANGUAGES),
        "shuffle": _FLAG,
        "track": _words(TRACKS),
        "first": _words(SEATS),
        "expect": answer,
        "answer": answer,
        "position": _ref("Position"),
        "options": _one_or_many({"anyOf": [_ref("Option"), _TEXT]}),
        "wrong": _one_or_many({"anyOf": [_ref("Feedback"), _TEXT]}),
        "ask": _words(KINDS),
        "picture": _words(PICTURES),
        **{key: {"anyOf": [_words(PRESETS), _ref("Rules")]} for key in ("rules", "only", "unless")},
    }


def _between(low: int, high: int) -> Schema:
    return {"type": "integer", "minimum": low, "maximum": high}


def _position() -> Schema:
    special = {
        "rules": _known()["rules"],
        "source": _words(Source),
        "by": _between(1, len(SEATS) - 1),
        "stock": _between(0, 40),
        "opponents": _one_or_many(_mapping(dict.fromkeys(OPPONENT_KEYS, _CARDS))),
    }
    return _mapping({key: special.get(key, _CARDS) for key in POSITION_KEYS})


def _rules() -> Schema:
    def allowed(rule: HouseRule) -> Schema:
        if isinstance(rule.allowed, range):
            return _between(rule.allowed[0], rule.allowed[-1])
        return _FLAG if rule.allowed is YES_OR_NO else _words(rule.allowed)

    return _mapping(
        {"preset": _words(PRESETS), **{name: allowed(rule) for name, rule in HOUSE_RULES.items()}}
    )
