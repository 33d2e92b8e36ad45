"""Reads an entry of the catalogues for code in `content`, which may not import `tutor.words`."""

from __future__ import annotations

from typing import Any

import yaml

from tutor.content.files.yaml_events import LOADER
from tutor.content.languages import CATALOGUES, LANGUAGES


def catalogue_values(name: str, key: str) -> list[Any]:
    """One top-level entry of the file `name`, from each language that has it."""
    files = (CATALOGUES / language / f"{name}.yaml" for language in LANGUAGES)
    found = (yaml.load(file.read_text("utf-8"), LOADER) or {} for file in files if file.is_file())
    return [entries[key] for entries in found if entries.get(key)]
