"""Refuses an argument of the wrong type, which is a bug in the calling program and no user's input."""

from __future__ import annotations

from collections.abc import Iterable
from typing import SupportsIndex, TypeVar

T = TypeVar("T")
_READERS = {"Card": "read_cards", "Move": "read_move", "Position": "read_position", "Rules": "read_rules"}


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    given = f"the class {value.__name__}" if isinstance(value, type) else type(value).__name__
    reader = _READERS.get(wanted.split()[-1]) if isinstance(value, str | dict) else None
    return TypeError(f"{name} must be {wanted}, not {given}" + (f"; use {reader}()" if reader else ""))


def require(name: str, value: object, kind: type, optional: bool = False) -> None:
    if not isinstance(value, kind) and not (optional and value is None):
        raise wrong_type(name, kind.__name__, value)


def whole_number(name: str, value: object) -> int:
    """NumPy's integers count. A bool or a card does not, though both are ints."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or hasattr(value, "suit") or not isinstance(value, SupportsIndex):
        raise wrong_type(name, "int", value)
    return int(value.__index__())


def tuple_of(name: str, values: object, kind: type[T]) -> tuple[T, ...]:
    if type(values) is not tuple:
        if isinstance(values, str | bytes) or not isinstance(values, Iterable):
            raise wrong_type(name, f"a sequence of {kind.__name__}", values)
        values = tuple(values)
    for value in values:
        if not isinstance(value, kind):
            raise wrong_type(f"each of {name}", kind.__name__, value)
    return values


def tuples_of(name: str, groups: object, kind: type[T]) -> tuple[tuple[T, ...], ...]:
    if isinstance(groups, str | bytes) or not isinstance(groups, Iterable):
        raise wrong_type(name, f"a sequence of sequences of {kind.__name__}", groups)
    return tuple([tuple_of(f"a group in {name}", group, kind) for group in groups])
