"""Knows a pack again after it was renamed, or was given an id."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tutor.content.packs.library import BUILT_IN, Library
from tutor.content.packs.order import in_order
from tutor.disk import WriteError, make_folder, write_whole


class LastSeen(NamedTuple):
    """A pack as it was last loaded."""

    path: str
    items: list[str]
    has_id: bool = False
    """What is saved under an id stays there, even if a folder of that name comes with another id."""

    def has_left_for(self, other: LastSeen) -> bool:
        """Ids such as `runs` are common, so a pack that is still in its place is never taken for another."""
        return not self.has_id and (self.path == other.path or not os.path.lexists(self.path))

    def is_now(self, other: LastSeen) -> bool:
        return self.has_left_for(other) and set(self.items) <= set(other.items)


def former_ids(library: Library, record: Path) -> dict[str, str]:
    """Each pack's id, by the names under which its progress may have been saved. Updates the record."""
    if not library.packs:
        return {}
    seen = _read(record)
    updated = dict(seen)
    former: dict[str, str] = {}
    for pack in library.packs:
        now = LastSeen(os.path.abspath(pack.path), [entry.item.id for entry in in_order(pack, library)])
        former |= {name: pack.id for name, then in seen.items() if then.is_now(now)}
        if seen.get(pack.name, now).has_left_for(now):
            former[pack.name] = pack.id
        updated[pack.id] = now._replace(has_id=pack.manifest.id is not None)
    if updated != seen:
        with suppress(WriteError):
            make_folder(record.parent)
            write_whole(record, json.dumps(updated).encode())
    in_use = {BUILT_IN, *(pack.id for pack in library.packs)}
    return {name: now for name, now in former.items() if name not in in_use}


def _read(record: Path) -> dict[str, LastSeen]:
    try:
        rows = json.loads(record.read_bytes()).items()
        return {
            name: LastSeen(str(path), list(map(str, items)), any(has_id))
            for name, (path, items, *has_id) in rows
            if items
        }
    except (OSError, ValueError, TypeError, AttributeError):
        return {}
