"""The learner's library, whose packs are proved before they are offered."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tutor.authoring.draft import steps_in
from tutor.content.files.yaml_reader import FileFault
from tutor.content.packs.library import Library, Skipped
from tutor.content.packs.loader import load_library, packs_in
from tutor.content.packs.manifest import Pack
from tutor.content.packs.work_limit import check_limit
from tutor.engine.errors import ConquianError
from tutor.engine.rules import Rules
from tutor.learner.paths import index_folder, packs_folder
from tutor.words import Voice


def installed_library(packs: Sequence[Path] = ()) -> Library:
    """With these packs, and then those in the packs folder."""
    library = load_library([*packs, *packs_in(packs_folder())], index_folder(), unplayable)
    _check_titles(library)
    return library


def _check_titles(library: Library) -> None:
    """A title with a faulty placeholder is replaced by the folder's name."""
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


def unplayable(library: Library, rules: Rules | None) -> Iterator[FileFault]:
    """The `Proof` of the loader. A step is at fault only if it works under no house rules."""
    # Imported late, since a cached file needs no proof.
    from tutor.authoring.checks.texts import placeholder_errors
    from tutor.authoring.playable import open_task

    for entry in library.entries:
        yield from (entry.document.fault(error, *entry.key) for error in placeholder_errors(entry.item))
    if rules is None:
        return
    for one in steps_in(library):
        # A check is also asked on its own, as a refresher, and is then dealt with no seed.
        seeds = [one.seed, ""] if one.lesson and one.step.check else [one.seed]
        try:
            for seed in seeds:
                open_task(one.step, rules, one.lesson_rules, seed, patient=False)
        except ConquianError as error:
            yield one.fault(error)
        check_limit()
