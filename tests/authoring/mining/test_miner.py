import os
import subprocess
import sys
from random import Random

import pytest
from click.testing import CliRunner

from tutor.authoring.mining.question import likeness
from tutor.authoring.mining.recipes import RECIPES
from tutor.authoring.mining.themes import THEMES
from tutor.authoring.validate import validate
from tutor.cli import conquian
from tutor.content import measures
from tutor.content.library import Library
from tutor.content.schema import Step
from tutor.content.task import set_task
from tutor.engine.cards import PACK, mask_of
from tutor.engine.rules import Rules
from tutor.engine.winning_tables import is_reachable, winning_tables
from tutor.words.catalogue import has_entry


def exercise(ask, attempt=0, rules=None, **keys):
    step = Step.model_validate({"id": "x", "ask": ask, **keys})
    return set_task(step, rules or Rules(), attempt=attempt).exercise


def do(goal, hand, middle, *melds):
    return exercise("do", goal=goal, position={"hand": hand, "middle": middle, "melds": list(melds)})


def outs(dead):
    return exercise("outs", position={"hand": "5e 6e", "melds": "1o 1c 1b / 7o 10o 11o 12o", "dead": dead})


def most_outs(hand, middle, melds):
    return exercise("best", goal="most-outs", position={"hand": hand, "middle": middle, "melds": melds})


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


def test_every_theme_is_a_skill_with_a_rule_and_recipes():
    assert set(THEMES) == set(RECIPES)
    assert all(has_entry("en", f"skills.{theme}") for theme in THEMES)


def test_likeness_ignores_suits_and_nothing_else():
    position = {"hand": "5e 6e", "melds": "1o 1c 1b / 7o 10o 11o 12o", "dead": "4e"}
    assert len({likeness(exercise("outs", attempt, position=position)) for attempt in range(10)}) == 1
    assert len({likeness(outs(dead)) for dead in ("4e", "7e", "4o", "4c")}) == 4
    assert likeness(outs("4c")) == likeness(outs("4b"))


@pytest.mark.parametrize(
    ("theme", "true_of", "false_of"),
    [
        ("sets", lambda: do("take", "3o 3e ...", "3b"), lambda: do("take", "3o 3e 4b 5b ...", "3b")),
        (
            "runs",
            lambda: exercise("is-meld", cards="3c 4c 5b"),
            lambda: exercise("is-meld", cards="3c 3o 4c"),
        ),
        ("seven-sota", lambda: do("take", "7b 11b ...", "10b"), lambda: do("take", "12b 11b ...", "10b")),
        (
            "ace-low",
            lambda: exercise("is-meld", cards="11e 12e 1e"),
            lambda: exercise("is-meld", cards="1e 2e 4e"),
        ),
        ("adding", lambda: do("take", "5e ...", "6e", "2e 3e 4e"), lambda: do("take", "6o 6c ...", "6e")),
        (
            "four-of-a-kind",
            lambda: do("take", "5c ...", "6c", "7o 7c 7e 7b"),
            lambda: do("take", "4c 5c ...", "6c", "7o 7c 7e 7b"),
        ),
        (
            "borrowing",
            lambda: do("borrow", "3o ...", "3e", "3b 4b 5b 6b"),
            lambda: do("borrow", "3o 3c ...", "3e", "3b 4b 5b 6b"),
        ),
        (
            "rearranging",
            lambda: do("take", "...", "7c", "5o 5c 5e 5b", "6o 6c 6e 6b"),
            lambda: do("go-out", "2c 6e", "6o", "10o 10e 10b", "3c 4c 5c 6c"),
        ),
        (
            "best-split",
            lambda: do("most", "2b 3b 4b 5b 6b 5o 1e 11c 12o", "5c"),
            lambda: do("most", "2b 3b 4b 5b ...", "6b"),
        ),
        ("dead-cards", lambda: outs("4e"), lambda: outs("4c")),
        (
            "declining",
            lambda: most_outs("6c 7c", "5e", "2e 3e 4e / 12o 12c 12e 12b"),
            lambda: most_outs("6c 7c 1b", "5e", "2e 3e 4e / 12o 12c 12e"),
        ),
        (
            "holding-back",
            lambda: most_outs("1o 1c 3b 4b 12e", "1e", "6e 7e 10e 11e"),
            lambda: most_outs("1o 1c 3b 4b 12c", "1e", "6e 7e 10e 11e"),
        ),
    ],
)
def test_a_theme_tells_its_positions_from_their_neighbours(theme, true_of, false_of):
    assert THEMES[theme](true_of())
    assert not THEMES[theme](false_of())


def test_the_sieved_shortest_route_is_as_short_as_the_plain_one():
    random = Random(3)
    for _ in range(15):
        pack = random.sample(PACK, 40)
        hand, live = mask_of(pack[:8]), mask_of(pack[random.randrange(8, 24) :])
        possible = [route for route in winning_tables(9) if not route & ~(hand | live)]
        possible.sort(key=lambda route: (route & live).bit_count())
        plain = next((route for route in possible if is_reachable(route, hand, 0)), None)
        assert measures.shortest_route(hand, 0, live, 9) == plain


def test_an_opponent_is_credited_with_their_own_ways_only():
    position = {"hand": "2o 3o 7c 12b", "melds": "1e 2e 3e 4e 5e", "middle": "1o", "dead": "12c 12e"}
    safest = exercise("best", rules=Rules(players=3), goal="safest", position=position, move="meld 1o 2o 3o")
    (remark,) = safest.judge(safest.accepted[0]).remarks
    assert (str(remark.facts["card"]), remark.facts["count"]) == ("12b", 1)
