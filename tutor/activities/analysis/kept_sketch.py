"""Keeps each learner's last sketch in a small file beside the store, finished or not."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from tutor.activities.analysis.sketch import Place, Sketch
from tutor.activities.core.session import Session
from tutor.disk import WriteError, make_folder, write_whole
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import write_cards
from tutor.engine.fields import read_number
from tutor.engine.notation import read_unchecked, write_position
from tutor.engine.position import Source
from tutor.engine.rules import RANGES, read_rules, write_rules
from tutor.learner.paths import board_path

FORMAT = 1


def _file(session: Session) -> Path | None:
    """None for a store that is only in memory, as a preview's is."""
    store = session.store.path
    return board_path(store, session.profile.id) if store.is_file() else None


def as_data(sketch: Sketch) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "rules": write_rules(sketch.rules),
        "groups": [[*place, list(map(write_cards, groups))] for place, groups in sketch.groups.items()],
        "unreadable": [[*place, sketch.typed[place]] for place in sketch.unreadable],
        "typed": [[*place, text] for place, text in sketch.typed.items()],
        "disputed": sketch.disputed,
        "source": sketch.source.value,
        "by": sketch.by,
        "stock": sketch.stock,
        "origin": sketch.origin and write_position(sketch.origin),
    }


def keep(session: Session, sketch: Sketch) -> bool:
    """Returns whether it was saved. The board works without the file, so a full disk does not stop it."""
    file = _file(session)
    try:
        if file:
            make_folder(file.parent)
            write_whole(file, json.dumps(as_data(sketch)).encode())
    except WriteError:
        return False
    return True


def kept(session: Session) -> Sketch:
    """An empty one under the learner's rules, if no cards were left or the file cannot be read."""
    with suppress(OSError, ValueError, TypeError, LookupError, RecursionError):
        if (file := _file(session)) and (data := json.loads(file.read_text("utf-8")))["format"] == FORMAT:
            sketch = _from_data(data, session.settings.rules.deck == "french")
            if not sketch.is_empty:
                return sketch
    return Sketch(session.settings.house_rules)


def _from_data(data: dict[str, Any], french_faces: bool) -> Sketch:
    source = Source(data["source"])
    sketch = Sketch(
        read_rules(data["rules"]),
        {Place(kind, seat): tuple(map(read_cards, groups)) for kind, seat, groups in data["groups"]},
        source=source,
        disputed=str(data.get("disputed", "")),
        by=read_number(
            data["by"], int(source not in (Source.TURNED, Source.CAMBIO)), RANGES["players"][1] - 1
        ),
        stock=None if data["stock"] is None else read_number(data["stock"], 0, 40),
        origin=read_unchecked(data["origin"]) if data["origin"] else None,
    )
    sketch.typed.update((Place(kind, seat), str(text)) for kind, seat, text in data.get("typed", ()))
    for kind, seat, text in data["unreadable"]:
        sketch.write(Place(kind, seat), str(text), french_faces)
    return sketch
