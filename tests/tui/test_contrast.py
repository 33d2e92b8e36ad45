import pytest

from tests.tui.gallery import SCREENS
from tutor.tui import colors
from tutor.tui.app import TutorApp
from tutor.tui.canvas import Painted
from tutor.tui.colors import LEAST_CONTRAST, contrast

# Frames, card backs and the dots of a drawing are not text.
ORNAMENT = set(" ╭╮╰╯─│▕░▀▄█")
CARD_GROUNDS = (colors.CARD, colors.CARD_HELD, colors.CARD_PICKED, colors.CARD_MARKED, colors.CARD_CURSOR)


def is_faint(style):
    return any(
        contrast(one.color.name, one.bgcolor.name) < LEAST_CONTRAST for one in (style, colors.lit(style))
    )


def test_contrast_is_measured_as_the_guidelines_do():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#777777", "#ffffff") == pytest.approx(4.48, abs=0.01)


def test_every_suit_is_legible_on_every_card():
    inks = [
        colors.ink(suit, ground) for deck in colors.SUITS.values() for suit in deck for ground in CARD_GROUNDS
    ]
    assert list(filter(is_faint, inks)) == []


@pytest.mark.parametrize("name", SCREENS)
def test_all_text_is_legible(session, name):
    app = TutorApp(*SCREENS[name](session).stack)
    view, faint = app.view, set()
    body: Painted = app.page if hasattr(view, "items") else app.scene_view
    body.show(view, *([app.page.viewport] if body is app.page else []))
    for bar in app.bars:
        bar.view = view
    for canvas in (body.paint(80, 22), body.paint(120, 34), *(bar.paint(80, 1) for bar in app.bars)):
        cells = {cell for row in canvas.cells for cell in row}
        faint |= {
            (sign, str(style)) for sign, style in cells if sign and sign not in ORNAMENT and is_faint(style)
        }
    assert faint == set()
