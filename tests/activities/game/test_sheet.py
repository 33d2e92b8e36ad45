import pytest

from tutor.activities.core.views import Item, Page
from tutor.activities.game.sheet import sheet_of
from tutor.coach.details import details
from tutor.engine.notation import read_position
from tutor.plain.pages import page_lines
from tutor.tui import colors
from tutor.tui.canvas import Canvas
from tutor.tui.pages.item_list import Viewport, paint_list
from tutor.words import Text, Voice
from tutor.words.text import learner_and_computers

WAITING = {"hand": "5c 6c", "melds": ["10o 10c 10e 10b", "1o 2o 3o"]}


def page_of(written, language="en", items=()):
    position = read_position(written)
    voice, people = Voice(language, position.rules), learner_and_computers(position.rules.players)
    return Page(voice, Text(), items, sheet=sheet_of(position, details(position), voice, people, True))


@pytest.mark.parametrize(
    ("holds", "outs"),
    [
        ("12b", "2 cards win: the 4 and 7 of copas."),
        ("4c", "2 cards win: the 4 and 7 of copas. Rosa holds the 4 of copas."),
        ("4c 7c", "2 cards win: the 4 and 7 of copas. Rosa holds them."),
    ],
)
def test_outs_that_an_opponent_holds_are_said_to_be_held(holds, outs):
    assert str(page_of({**WAITING, "opponents": [{"holds": holds}]}).sheet.outs) == outs


@pytest.mark.parametrize(
    ("language", "needs", "held"),
    [
        ("en", "Needs the 7 of copas. Rosa holds it.", "Rosa holds: 7 of copas."),
        ("es", "Falta el 7 de copas. Rosa tiene esa carta.", "Rosa tiene: 7 de copas."),
    ],
)
def test_plain_mode_says_what_a_way_out_needs_and_who_holds_it(language, needs, held):
    page = page_of({**WAITING, "dead": "4c", "opponents": [{"holds": "7c"}]}, language)
    lines = [line.words for line in page_lines(page)]
    assert lines[1].startswith(needs)
    assert held in lines


@pytest.mark.parametrize("language", ["en", "es"])
def test_two_open_hands_leave_room_for_the_moves_and_a_long_explanation_at_80_by_24(language):
    written = {
        "rules": {"players": 3, "deal": 10},
        "hand": "1o 3o 5o 7o 2c 4c 6c 1e 3e 5b",
        "opponents": [
            {"holds": "10o 11o 12o 10c 11c 12c 10e 11e 12e 10b"},
            {"holds": "2o 4o 6o 1c 3c 5c 7c 2e 11b 12b"},
        ],
    }
    explanation = Text.of("Keep your run open, since it has twice the outs. " * 4 + "That is the whole idea.")
    items = tuple(Item(Text.of(f"move {number}"), detail=(explanation,)) for number in range(9))
    page, viewport = page_of(written, language, items), Viewport()
    canvas = Canvas(80, 21, colors.FELT, page.voice)
    paint_list(canvas, page, viewport)
    screen = "\n".join(canvas.strip(y).text for y in range(21))
    assert [group.kind for group in page.sheet.tracker] == ["unseen", "held", "held"]
    assert all(str(group.label) in screen for group in page.sheet.tracker)
    assert (viewport.hidden_lines, "move 8" in screen) == (0, True)
