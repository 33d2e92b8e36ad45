"""The learner's library, whose packs are proved before they are offered."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tutor.content.files.yaml_reader import FileFault
from tutor.content.packs.library import Entry, Library, Skipped
from tutor.content.packs.loader import load_library, load_pack, packs_in
from tutor.content.packs.manifest import Pack
from tutor.content.packs.pack_names import former_ids
from tutor.content.packs.work_limit import check_limit
from tutor.content.schema.lesson_file import Lesson
from tutor.engine.faults import ConquianError
from tutor.engine.rules import Rules
from tutor.learner.paths import index_folder, pack_names_path, packs_folder
from tutor.words import Voice


def installed_library(packs: Sequence[Path] = ()) -> Library:
    """With these packs, and then those in the packs folder."""
    library = load_library([*packs, *packs_in(packs_folder())], index_folder(), unplayable)
    library.former_ids = former_ids(library, pack_names_path())
    _check_titles(library)
    return library


def _check_titles(library: Library) -> None:
    """A title that cannot be told gives way to the folder's name."""
    for number, pack in enumerate(library.packs):
        if fault := next(title_faults(pack), None):
            library.skipped.append(Skipped(f"{pack.name}/{fault.path.name}", fault))
            library.packs[number] = replace(pack, manifest=pack.manifest.model_copy(update={"title": None}))


def title_faults(pack: Pack) -> Iterator[FileFault]:
    for text in pack.title.texts.values():
        try:
            Voice().fill(text)
        except ConquianError as error:
            assert pack.document, "a folder's name has no placeholders"
            yield pack.document.fault(error, "title")


def unplayable(entry: Entry[Any], rules: Rules) -> Iterator[ConquianError]:
    """What would stop a lesson or puzzle under any house rules. These are tried first."""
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
                open_task(step, rules, item.rules if is_lesson else None, seed, patient=False)
        except ConquianError as error:
            yield error.at("steps", number) if is_lesson else error
        check_limit()


def over_limit(pack: Path) -> list[FileFault]:
    """Loads a pack as the app would, to see whether it is too much to prove."""
    with TemporaryDirectory() as index:
        faults = load_pack(pack, Path(index), unplayable)[1].faults
    return [fault for fault in faults if fault.error.problem == "pack-too-slow"]
