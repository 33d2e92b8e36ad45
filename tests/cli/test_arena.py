import re

import pytest
from click.testing import CliRunner

from tutor.cli import conquian
from tutor.words.catalogue import area


def arena(*words):
    return CliRunner().invoke(conquian, ["arena", *words])


def test_every_round_is_counted_and_a_seed_repeats():
    words = ["master", "beginner", "--deals", "2", "--players", "3", "--rules", "american", "--lang", "en"]
    result = arena(*words)
    assert result.exit_code == 0
    heading, rounds, *_ = result.output.splitlines()
    assert heading == "Master against two of Beginner: 2 deals of american, played from every seat."
    assert sum(map(int, re.findall(r"\d+", rounds))) == 6
    assert arena(*words).output == result.output


def test_a_level_against_itself_is_even_in_spanish_too():
    assert area("en", "arena").keys() == area("es", "arena").keys()
    lines = arena("beginner", "beginner", "--deals", "30", "--lang", "es").output.splitlines()
    assert "ganó el 50.0%" in lines[2]
    assert lines[3] == "Con estos repartos no se puede decir quién juega mejor."


@pytest.mark.parametrize(
    ("words", "cause"),
    [("club wizard", "wizard"), ("club club --rules texan", "texan"), ("club club --deals 0", "--deals")],
)
def test_bad_input_names_its_cause(words, cause):
    result = arena(*words.split())
    assert (result.exit_code, cause in result.output) == (2, True)
