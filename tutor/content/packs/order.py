"""Puts a pack's lessons and puzzles in the order that its `pack.yaml` gives."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from tutor.content.files.folders import bare_name
from tutor.content.files.yaml_reader import FileFault
from tutor.content.packs.library import Entry, Library
from tutor.content.packs.manifest import Pack
from tutor.engine.fields import fold, unknown


def _names(entry: Entry[Any]) -> tuple[str, ...]:
    """Its id comes first, since that outweighs a mention of its whole file."""
    file = entry.document.path
    return entry.item.id, fold(f"{file.parent.name}/{file.name}"), fold(file.name), fold(bare_name(file))


def in_order(pack: Pack, library: Library) -> list[Entry[Any]]:
    """What `order` does not name follows: the lessons, and then the puzzles."""
    places = {fold(name): place for place, name in reversed(list(enumerate(pack.manifest.order)))}
    entries = library.entries
    last = len(pack.manifest.order)
    return sorted(
        (entry for entry in entries if entry.pack == pack.id),
        key=lambda entry: next((places[name] for name in _names(entry) if name in places), last),
    )


def order_faults(pack: Pack, library: Library) -> Iterator[FileFault]:
    """`library` holds this pack alone."""
    entries = library.entries
    known = {name for entry in entries for name in _names(entry)}
    known |= {fold(name) for fault in library.faults for name in (fault.path.name, bare_name(fault.path))}
    offered = [*(entry.item.id for entry in library.lessons)]
    offered += dict.fromkeys(fold(entry.document.path.name) for entry in entries)
    for number, name in enumerate(pack.manifest.order):
        if pack.document and fold(name) not in known:
            error = unknown("order-unknown", name, sorted(known))
            error.facts["known"] = ", ".join(offered)
            yield pack.document.fault(error, "order", number)
