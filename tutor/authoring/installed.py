"""The learner's library, whose packs are proved before they are offered."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from tutor.content.library import Entry, Library
from tutor.content.packs import load_library, packs_in
from tutor.content.schema import Lesson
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
                open_task(step, Rules(), item.rules if is_lesson else None, seed)
        except ConquianError as error:
            yield error.at("steps", number) if is_lesson else error
