import sys

import pytest

from tutor.words.catalogue_file import keep_copy, read_entries


@pytest.fixture
def file(tmp_path):
    (tmp_path / "en").mkdir()
    (path := tmp_path / "en" / "ui.yaml").write_text("do: {next: Next}", "utf-8")
    keep_copy(path)
    return path


def test_a_kept_file_is_read_without_pyyaml(file, monkeypatch):
    monkeypatch.setitem(sys.modules, "yaml", None)
    assert read_entries(file) == {"ui.do.next": "Next"}


def test_an_edit_shows_at_once(file):
    file.write_text("do: {next: Onto}", "utf-8")
    assert read_entries(file) == {"ui.do.next": "Onto"}


@pytest.mark.parametrize("damage", [b"", b"\xff{", b"7", b'["do: {next: Next}", 7]'])
def test_a_damaged_copy_is_passed_over_and_made_again(file, home, damage):
    (copy,) = (home / "cache").iterdir()
    sound = copy.read_bytes()
    copy.write_bytes(damage)
    assert read_entries(file) == {"ui.do.next": "Next"}
    keep_copy(file)
    assert copy.read_bytes() == sound
