import os
import subprocess
import sys
from collections import Counter

import pytest
from click.testing import CliRunner

from tutor.authoring.mining.long_trial import confirmed_losses
from tutor.authoring.validate import validate
from tutor.cli import conquian
from tutor.coach.counts.count import Row
from tutor.coach.playouts.deliberation import deliberation
from tutor.coach.playouts.playout import Playouts
from tutor.content.packs.library import Library
from tutor.engine.moves import Pass
from tutor.engine.notation import read_position
from tutor.selfplay.players import greedy_player


def mine(*arguments):
    return CliRunner().invoke(conquian, ["--lang", "en", "mine", *map(str, arguments)])


@pytest.mark.sweep
def test_the_same_seed_writes_the_same_sound_file_in_any_process(tmp_path):
    for salt in "12":
        command = [sys.executable, "-c", "from tutor.cli import main; main()", "mine", str(tmp_path / salt)]
        command += ["--seed", "7", "--count", "10", "--rules", "mexican-8"]
        subprocess.run(command, check=True, capture_output=True, env={**os.environ, "PYTHONHASHSEED": salt})
    (first,), (second,) = (list((tmp_path / salt).iterdir()) for salt in "12")
    assert first.read_bytes() == second.read_bytes()
    mined = Library().add("", [first])
    assert (len(mined.puzzles), validate(mined)) == (10, [])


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
    assert mine(file).exit_code == 74
    for arguments, cause in [
        (("--rules", "texan", tmp_path), "texan"),
        (("--count", 0, tmp_path), "--count"),
    ]:
        result = mine(*arguments)
        assert result.exit_code == 2
        assert cause in result.output


def test_a_mistake_is_confirmed_by_ten_times_the_playouts_of_its_duel(few_playouts, monkeypatch):
    played = Counter()
    play = Playouts.play
    monkeypatch.setattr(Playouts, "play", lambda *both: played.update([both[1]]) or play(*both))
    position = read_position(
        {"hand": "5e", "melds": "1b 2b 3b 4b / 6o 6c 6e 6b", "middle": "5b", "dead": "10b 12b"}
    )
    natural = greedy_player(position)
    usual = deliberation(position).duel(Row(position, natural)).deals
    played.clear()
    losses = confirmed_losses(position, natural)
    assert played == {natural: 10 * usual, Pass(): 10 * usual}
    assert losses[natural] >= 8 > losses[Pass()]
