"""The languages: one for each folder of catalogues in `tutor/words`.

They are found here, below `words`, because a lesson's texts are keyed by them too.
"""

from __future__ import annotations

import re
from pathlib import Path

ENGLISH = "en"
"""Stands in for whatever another language lacks."""
CATALOGUES = Path(__file__).parent.parent / "words"
_CODE = re.compile(r"[a-z]{2,3}(_[a-z0-9]+)?")
"""Such as `fr` or `pt_br`, which is how the keys of a lesson are read."""

_found = {path.name for path in CATALOGUES.iterdir() if _CODE.fullmatch(path.name) and path.is_dir()}
LANGUAGES = (ENGLISH, *sorted(_found - {ENGLISH}))
