"""Wording that the Spanish keeps to everywhere."""

import re

import pytest

from tutor.content.languages import CATALOGUES
from tutor.content.packs.library import built_in_folders

FILES = [
    *(CATALOGUES / "es").glob("*.yaml"),
    *(file for folder in built_in_folders() for file in folder.rglob("*.yaml")),
]


@pytest.mark.parametrize(
    "wording",
    [
        # A round is a "ronda"; the "mano" is the cards that one holds.
        r"\b(gan\w+|termina|empieza) (la|una) mano|(primera|última|siguiente|otra|cada) mano|mano\|manos",
        r"pasas, muere|préstamo|y vete|vecina muerta|de posibilidades|los pases|tablas (la )?doblan",
    ],
)
def test_no_text_says(wording):
    files = FILES
    assert [file.name for file in files if re.search(wording, file.read_text("utf-8"), re.IGNORECASE)] == []
