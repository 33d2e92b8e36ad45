"""Makes a JSON Schema take keys and words as the reader does: in any case, with `-`, `_` or a space."""

from __future__ import annotations

from typing import Any

_ALIKE = {"a": "aá", "e": "eé", "i": "ií", "o": "oó", "u": "uú"}


def _pattern(*words: str) -> str:
    # JSON Schema's patterns have no flag for letter case.
    def signs(sign: str) -> str:
        alike = _ALIKE.get(sign, sign)
        return "[-_ ]" if sign in "-_" else f"[{alike}{alike.upper()}]" if sign.isalpha() else sign

    return f"^({'|'.join(''.join(map(signs, word)) for word in words)})$"


def in_any_case(schema: Any) -> Any:
    """The usual spellings stay, since editors complete from them."""
    if isinstance(schema, list):
        return list(map(in_any_case, schema))
    if not isinstance(schema, dict):
        return schema
    loose = {key: in_any_case(value) for key, value in schema.items()}
    if "properties" in loose:
        loose["patternProperties"] = {
            _pattern(key): {name: part for name, part in field.items() if name != "description"}
            for key, field in loose["properties"].items()
        }
    if required := loose.pop("required", None):
        loose["allOf"] = [
            {"anyOf": [{"required": [key]}, {"not": {"propertyNames": {"not": {"pattern": _pattern(key)}}}}]}
            for key in required
        ]
    if words := loose.pop("enum", None):
        loose["anyOf"] = [{"enum": words}, {"type": "string", "pattern": _pattern(*words)}]
    return loose
