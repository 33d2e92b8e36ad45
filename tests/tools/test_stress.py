"""Short runs of the stress tests. Their full runs are in docs/figures.md."""

import os
import subprocess
import sys

import pytest

from tools.stress import invariants, monkey


@pytest.mark.parametrize("seed", range(9))
@pytest.mark.sweep
async def test_a_monkey_finds_no_crash_or_dead_end(home, seed):
    tally = monkey.Tally()
    await monkey.rampage(home, seed, 50, tally)
    assert tally.events.total() >= 50


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the benchmark forks")
@pytest.mark.sweep
def test_kills_lose_nothing_that_was_shown():
    command = [sys.executable, "-m", "tools.stress.kills", "--kills", "4"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.stdout.startswith("4 kills: the store always opened"), done.stderr


def test_self_play_breaks_no_invariant_under_any_rule_set():
    assert set(map(invariants.play, range(len(invariants.RULE_SETS)))) == {"won", "drawn"}
