import os
import subprocess
import sys

from click.testing import CliRunner

from tutor.authoring.validate import validate
from tutor.cli import conquian
from tutor.content.library import Library


def mine(*arguments):
    return CliRunner().invoke(conquian, ["--lang", "en", "mine", *map(str, arguments)])


def test_the_same_seed_writes_the_same_sound_file_in_any_process(tmp_path):
    for salt in "12":
        command = [sys.executable, "-c", "from tutor.cli import main; main()", "mine", str(tmp_path / salt)]
        command += ["--seed", "7", "--count", "18", "--rules", "mexican-8"]
        subprocess.run(command, check=True, capture_output=True, env={**os.environ, "PYTHONHASHSEED": salt})
    (first,), (second,) = (list((tmp_path / salt).iterdir()) for salt in "12")
    assert first.read_bytes() == second.read_bytes()
    report = validate(Library().add("", [first]))
    assert (report.puzzles, report.faults) == (18, [])


def test_another_seed_replaces_the_puzzles_of_every_preset(tmp_path):
    found = []
    for seed in (1, 2):
        assert mine("--seed", seed, "--count", 7, tmp_path).exit_code == 0
        puzzles = Library().add("", [tmp_path]).puzzles
        assert (
            sorted(one.item.rules for one in puzzles)
            == ["american"] * 2 + ["mexican"] * 3 + ["mexican-8"] * 2
        )
        found.append({one.id for one in puzzles})
    assert found[0] != found[1]


def test_a_file_of_ones_own_is_not_overwritten(tmp_path):
    (own := tmp_path / "american.yaml").write_text("my puzzles")
    result = mine(tmp_path)
    assert (result.exit_code, own.read_text()) == (2, "my puzzles")
    assert "left alone" in result.output


def test_bad_input_names_its_cause(tmp_path):
    (file := tmp_path / "file").touch()
    for arguments, cause in [
        ((file,), "Cannot write"),
        (("--rules", "texan", tmp_path), "texan"),
        (("--count", 0, tmp_path), "--count"),
    ]:
        result = mine(*arguments)
        assert result.exit_code == 2
        assert cause in result.output
