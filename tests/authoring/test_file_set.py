"""`new` and `mine` write all of their files or none."""

import errno
from itertools import count
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.authoring.files import write
from tutor.authoring.mining import miner
from tutor.cli import conquian

PUZZLE = {"id": "p", "theme": "runs", "difficulty": 400}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "work").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr(miner, "mine", lambda seed, count, presets: [(one, PUZZLE) for one in presets])
    return folder


def fail_at(monkeypatch, name, number):
    real, calls = getattr(Path, name), count()

    def failing(path, *arguments, **options):
        if path.suffix == ".tmp" and next(calls) == number:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, name, failing)


@pytest.mark.parametrize("number", range(3))
@pytest.mark.parametrize("step", ["write_text", "replace"])
def test_a_new_pack_that_is_cut_short_leaves_nothing(folder, monkeypatch, step, number):
    fail_at(monkeypatch, step, number)
    assert CliRunner().invoke(conquian, ["new", "pack", "school/mine"]).exit_code == 74
    assert list(folder.iterdir()) == []


def test_mining_that_is_cut_short_keeps_the_earlier_files(folder, monkeypatch):
    earlier = write(folder / "mexican.yaml", f"{miner.HEADER} --seed 7")
    fail_at(monkeypatch, "write_text", 2)
    assert CliRunner().invoke(conquian, ["mine", "."]).exit_code == 74
    assert (list(folder.iterdir()), earlier.read_text()) == ([earlier], f"{miner.HEADER} --seed 7")
