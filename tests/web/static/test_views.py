"""Every kind of view. With CONQUIAN_PICTURES=FOLDER, a picture of each is kept to look at."""

import pytest

from tests.tui.gallery import SCREENS
from tests.web.static.tab import DEVICES


@pytest.mark.parametrize("name", SCREENS)
@pytest.mark.parametrize(
    ("device", "language", "other"), [("phone", "es", "sideways"), ("laptop", "en", "tablet")]
)
def test_a_view_fits_and_is_accessible(show, axe, name, device, language, other):
    tab = show(device, SCREENS[name], language)
    tab.rest()
    tab.keep_picture(name)
    assert (tab.faults(), tab.violations(axe)) == ([], [])
    tab.device = other
    tab.page.set_viewport_size(DEVICES[other]["viewport"])
    tab.keep_picture(name)
    assert tab.faults() == []
