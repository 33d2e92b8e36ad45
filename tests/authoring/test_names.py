"""Typed names become files that Windows can hold, and paths that any shell takes."""

import pytest

from tutor.authoring.names import portable, shell_word


@pytest.mark.parametrize(
    ("name", "held"),
    [
        ("Clase 1: tercias.yaml", "Clase 1 tercias.yaml"),
        ("¿Qué es?.yaml", "¿Qué es.yaml"),
        ('"a"|b. ', "ab"),
        ("con", "con_"),
        ("LPT1.old.yaml", "LPT1_.old.yaml"),
        ("con quién.yaml", "con quién.yaml"),
    ],
)
def test_a_name_is_one_that_windows_can_hold(name, held):
    assert portable(name) == held


@pytest.mark.parametrize(
    ("path", "windows", "word"),
    [
        (r"C:\Users\José\a.yaml", True, r"C:\Users\José\a.yaml"),
        (r"C:\Ana María\a.yaml", True, r'"C:\Ana María\a.yaml"'),
        ("/Application Support/a.yaml", False, '"/Application Support/a.yaml"'),
        ("/a $b.yaml", False, "'/a $b.yaml'"),
    ],
)
def test_a_printed_path_can_be_pasted(path, windows, word):
    assert shell_word(path, windows) == word
