from itertools import product

from tests.authoring.files import lesson, write
from tutor.authoring.installed import unplayable
from tutor.authoring.playable import open_task
from tutor.content.packs.library import Library
from tutor.engine.rules import Rules


def test_a_loaded_step_opens_under_any_house_rules(tmp_path):
    steps = (
        "ask: outs\nposition: {hand: 11c, melds: [1o 2o 3o 4o 5o 6o 7o 10o 11o]}\nrules: {deal: 10}",
        "ask: best\ngoal: closest\nposition: {hand: 1o 2o 5c 7c 12e 1b 4b 11b 6e, source: cambio}",
        "ask: do\ngoal: take\nposition: {hand: ..., melds: [1o 2o 3o], middle: 4o, source: forced}",
    )
    (entry,) = Library().add("", [write(tmp_path / "a.yaml", lesson(*steps))]).lessons
    assert list(unplayable(Library([entry]), Rules())) == []
    for deal, players, cambio, forcing, run in product(
        (8, 9, 10), (2, 3), (True, False), (True, False), (8, 10)
    ):
        rules = Rules(deal, players, cambio, forcing, run, deck="french")
        outs, give, forced = (open_task(step, rules, None, "mine", 1) for step in entry.item.steps)
        assert ("longest_run" in outs.differences) == (run == 8)
        assert ("cambio" in give.differences) == (not cambio)
        assert ("forcing" in forced.differences) == (not forcing)
        assert {task.rules.deck for task in (outs, give, forced)} == {"french"}
        assert (forced.rules == rules) == forcing
