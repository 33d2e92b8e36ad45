"""A letter and its marks are counted, cut and painted as one."""

import re
from unicodedata import normalize

from textual import events

from tests.activities.review.rounds import SEATING, played_badly
from tutor.activities.core.views import Item, Page
from tutor.activities.game.played_game import PlayedGame
from tutor.activities.menus.home import Home
from tutor.activities.review.game_file import game_text, import_game
from tutor.tui import colors
from tutor.tui.app import TutorApp
from tutor.tui.canvas import Canvas
from tutor.tui.pages.item_list import Viewport, paint_list
from tutor.words import Text, Voice

NAME = "Nuë Gîsâ-Viçfävö"


def test_a_game_file_keeps_a_name_whose_accents_were_saved_apart(tmp_path):
    text = game_text(PlayedGame(played_badly(), SEATING), Voice()).replace("Rosa", normalize("NFD", NAME))
    (file := tmp_path / "game.yaml").write_text(text, "utf-8")
    assert import_game(file, Voice()).seating.players[1].name == NAME


def test_each_letter_is_painted_whole_in_its_own_cells():
    canvas = Canvas(6, 1, colors.FELT, Voice())
    end = canvas.put(0, 0, "e\u0308❤\ufe0f\x1bo\u0301x\u0301y\u0301", colors.ink(colors.TEXT, colors.FELT))
    assert (end, canvas.strip(0).text) == (7, "e\u0308❤\ufe0f o\u0301x\u0301")


async def test_pasted_accents_join_their_letters(session):
    app = TutorApp(Home(session))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("r")
        app.post_message(events.Paste(normalize("NFD", NAME)))
        await pilot.pause()
        assert app.view.field.text == NAME


def test_a_value_with_a_long_name_leaves_its_label_whole():
    item = Item(Text.of("Round 1"), value=Text.of("Guadalupe de la Cruz wins on the count"))
    canvas = Canvas(80, 21, colors.FELT, Voice())
    paint_list(canvas, Page(Voice(), Text.of("Review"), (item,)), Viewport())
    assert re.match(r" ▸ Round 1 +Guadalupe de la Cruz wins on…", canvas.strip(1).text)
