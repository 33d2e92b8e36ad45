"""The learner's library, whose packs are proved before they are offered."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tutor.content.effort import check_limit
from tutor.content.library import Entry, Library
from tutor.content.packs import load_library, load_pack, pack_name, packs_in
from tutor.content.schema import Lesson
from tutor.content.yamlfile import FileFault
from tutor.engine.faults import ConquianError
from tutor.engine.rules import Rules
from tutor.learner.paths import index_folder, packs_folder


def installed_library(packs: Sequence[Path] = ()) -> Library:
    """With these packs, and then those in the packs folder."""
    return load_library([*packs, *packs_in(packs_folder())], index_folder(), unplayable)


def unplayable(entry: Entry[Any]) -> Iterator[ConquianError]:
    """What would stop a lesson or puzzle under any house rules."""
    # Imported late, since an indexed file needs no proof.
    from tutor.authoring.checks.texts import placeholder_errors
    from tutor.authoring.playable import open_task

    item = entry.item
    yield from placeholder_errors(item)
    is_lesson = isinstance(item, Lesson)
    for number, step in enumerate(item.steps if is_lesson else [item]):
        # A check is also asked on its own, as a refresher.
        seeds = [item.id, *[""] * step.check] if is_lesson else [""]
        try:
            for seed in seeds:
                open_task(step, Rules(), item.rules if is_lesson else None, seed, patient=False)
        except ConquianError as error:
            yield error.at("steps", number) if is_lesson else error
        check_limit()


def over_limit(pack: Path) -> list[FileFault]:
    """Loads a pack as the app would, to see whether it is too much to prove."""
    with TemporaryDirectory() as index:
        faults = load_pack(pack_name(pack), pack, Path(index), unplayable).faults
    return [fault for fault in faults if fault.error.problem == "pack-too-slow"]
