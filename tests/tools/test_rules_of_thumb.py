"""Each lesson's rule of thumb, as the benchmark plays it."""

import re
from pathlib import Path
from random import Random

import pytest

from tests.support import library
from tools.audit import rules_of_thumb
from tools.audit.thumbs.lessons import THUMBS
from tutor.content.exercises.exercise import same_move
from tutor.engine.notation import read_move, read_position
from tutor.engine.rules import PRESETS, Rules

RUN, HIGH_RUN, KINGS = "1e 2e 3e 4e", "7b 10b 11b 12b", "meld 12o 12c 12b"
FORCING = Rules().changed(forcing=True)


def at(hand, middle, *melds, rival=None, rules=None, **more):
    opponents = [rival or {}]
    keys = {"hand": hand, "melds": list(melds), "opponents": opponents, **more}
    return read_position({**keys, "middle": middle} if middle else keys, rules or Rules())


def rosa(*melds, **more):
    return {"melds": list(melds), **more}


EXAMPLES = [
    ("dead-cards", at("12o 12b 5c 6c 6b", "12c", RUN, dead="4c 7c"), f"{KINGS} discard 5c"),
    ("counting-outs", at("12o 12b 3o 5o 6o", "12c", RUN), f"{KINGS} discard 3o"),
    ("teams-and-loners", at("12o 12b 6c 7c 2b", "12c", RUN), f"{KINGS} discard 2b"),
    ("teams-and-loners", at("5c 12o 6e 7e 10b 11b", "3o", "3c 3e 3b"), "meld 3o 3c 3e 3b discard 12o"),
    ("ways-out", at("1o 1c 1b 11e 12e 5c 6c 7c 4b", "10e"), "meld 10e 11e 12e discard 4b"),
    ("best-split", at("1o 2o 3c 4c 3e", "3o", HIGH_RUN), "meld 1o 2o 3o discard 3e"),
    ("four-of-a-kind", at("5c 1o", "4b", HIGH_RUN, "4o 4c 4e"), "meld 4o 4c 4e 4b discard 1o"),
    ("open-runs", at("10o 11o 12o 7c 10c", "10b", RUN), "pass"),
    ("holding-back", at("5o 6o 7o 11c 11b", "4o", RUN), "meld 4o 5o 6o discard 7o"),
    ("last-card", at("3o 7c", "7o", RUN, "4o 5o 6o", dead="2o 10o"), "meld 4o 5o 6o 7o discard 3o"),
    ("declining", at("11c 11b", "7o", RUN, "4o 5o 6o", source="discarded"), "pass"),
    (
        "safe-discards",
        at("12o 12b 7c 10b 5o", "12c", RUN, rival=rosa("4c 5c 6c"), dead="10o 10e"),
        f"{KINGS} discard 10b",
    ),
    ("what-to-give", at("1e 2e 3e 4e 6o 7o 11c 5b 12b", None, source="cambio"), "give 12b"),
    (
        "reading-passes",
        at("4o 5o 12e 7b 2c", "6o", RUN, rival=rosa("7c 10c 11c 12c", passed="12o"), dead="12o 11e"),
        "meld 4o 5o 6o discard 12e",
    ),
    (
        "when-to-force",
        at("5o 6o", "7c", RUN, "12o 12c 12e", rival=rosa("1b 2b 3b 4b", "4c 5c 6c"), rules=FORCING),
        "force 1",
    ),
    (
        "playing-for-a-draw",
        at("10c 2b", "7o", RUN, "4o 5o 6o", rival=rosa("5c 6c 7c"), stock=0, dead="3b 1b"),
        "meld 4o 5o 6o 7o discard 2b",
    ),
    ("endgames", at("10o 11o", "3o", RUN, "4o 5o 6o", source="passed", stock=2, dead="12o 2o 5e"), "pass"),
]


def picked(lesson, position, coachs):
    """The rule's moves over many lots, with a coach who likes one move best."""
    ranked = sorted(position.legal_moves(), key=lambda move: not same_move(position, coachs, move))
    return {THUMBS[lesson].move(position, ranked, Random(lot)) for lot in range(10)}


@pytest.mark.parametrize(("lesson", "position", "move"), EXAMPLES, ids=[one[0] for one in EXAMPLES])
def test_a_rule_picks_the_move_that_its_lesson_teaches(lesson, position, move):
    # The coach's own choice is another move, so only the rule can have found this one.
    expected = read_move(move)
    others = [one for one in position.legal_moves() if not same_move(position, expected, one)]
    same_melds = [one for one in others if getattr(one, "melds", None) == getattr(expected, "melds", ())]
    (found,) = picked(lesson, position, (same_melds or others)[-1])
    assert same_move(position, expected, found)


def test_a_rule_that_rules_nothing_out_does_not_apply():
    no_outs = at("12o 12b 1c 6o 10b", "12c", RUN)
    assert picked("counting-outs", no_outs, read_move(f"{KINGS} discard 1c")) == {None}


def test_nothing_is_held_back_for_a_discard_that_can_be_forced_back():
    position = at("4o 5o 7o 11c 11b", "6o", RUN, rules=FORCING)
    assert picked("holding-back", position, read_move("meld 5o 6o 7o discard 4o")) == {None}


def test_every_strategy_lesson_has_a_rule_an_example_and_a_row_in_the_manual():
    # The rules of thumb are measured under the presets.
    strategy = (entry.item for entry in library().lessons if entry.item.track == "strategy")
    lessons = [lesson.id for lesson in strategy if any(map(lesson.applies_to, PRESETS.values()))]
    page = (Path(__file__).parents[2] / "docs/figures.md").read_text("utf-8").split("rules of thumb")[1]
    assert list(THUMBS) == lessons == re.findall(r"^\| `([a-z-]+)` \|.*%", page, re.MULTILINE)
    assert {lesson for lesson, _, _ in EXAMPLES} == set(lessons)


def test_a_second_run_reads_everything_from_disk(tmp_path, monkeypatch):
    thumbs = {"teams-and-loners": THUMBS["teams-and-loners"]}
    first = rules_of_thumb.measure(thumbs, range(5), 2, tmp_path)
    for name in ("choose", "considered", "assess"):
        monkeypatch.delattr(rules_of_thumb, name)
    assert len(first["teams-and-loners"]) == 2
    assert rules_of_thumb.measure(thumbs, range(5), 2, tmp_path) == first
