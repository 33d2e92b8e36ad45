"""It behaves as a page does."""

import re
import socket

from tests.support import card, stacked_game
from tests.tui import gallery
from tools.bench.pupil import served
from tutor.activities.core.actions import (
    Confirm,
    Cycle,
    DrillQuickly,
    MeldCards,
    OpenMenu,
    PassCard,
    Pick,
    ShowLog,
    ShowReview,
    ShowRules,
)
from tutor.activities.game.setup import OpenSavedGames
from tutor.activities.menus.profiles import NameProfile
from tutor.activities.menus.settings import OpenProfiles
from tutor.activities.review.saved import ImportGame
from tutor.web.targets import Targets

HANDS = "4o 5o 1c 2c 3c 7e 10e 11e 12b", "1o 11o 5c 6c 2e 4e 12e 3b 7b"
FIRST_MELD = Pick(card("4o")), Pick(card("5o")), MeldCards(), Pick(card("1c")), Confirm()


def middle_of(tab, action):
    button = tab.page.locator(f'[data-tap="{Targets().name(action)}"]:visible').last
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def with_stopped_clock(tab):
    """Returns how to move the page's clock on, in milliseconds."""
    tab.page.evaluate("() => { window.clock = 1e9; performance.now = () => clock }")
    return lambda gap: tab.page.evaluate(f"clock += {gap}")


def test_a_double_tap_acts_once_and_a_later_tap_acts_again(show):
    tab = show("phone", lambda session: gallery.home(session, "settings"))
    place, wait, session = middle_of(tab, Cycle("tracker")), with_stopped_clock(tab), tab.visit.session
    for gap, is_on in ((0, False), (100, False), (300, False), (600, True)):
        wait(gap)
        tab.page.touchscreen.tap(*place)
        tab.rest()
        assert session.settings.tracker is is_on


def test_a_tap_before_a_new_view_could_be_read_is_dropped(show):
    tab = show("phone", lambda session: stacked_game(session, *HANDS, stock="5b 6b 7c"), reduced_motion=True)
    wait, game = with_stopped_clock(tab), tab.visit.navigator.activity.state
    tab.do(PassCard())
    for gap, picked in ((100, set()), (200, {card("4o")})):
        wait(gap)
        tab.do(Pick(card("4o")))
        assert set(game.turn.picker.picked) == picked


def test_quick_answers_on_the_clock_all_count(show):
    tab = show(
        "phone", lambda session: gallery.home(session, "puzzles", DrillQuickly("spotting", timed=True))
    )
    wait, drill = with_stopped_clock(tab), tab.visit.navigator.activity
    tab.visit.session.clock = lambda: 1_900_000_000.0
    for _ in range(12):
        wait(220)
        tab.do(MeldCards() if drill.exercise.accepted[0] == "meld" else PassCard())
    assert drill.answers == [True] * 12


def test_back_goes_up_one_screen_and_a_reload_stays(show):
    tab = show("phone", gallery.home)
    tab.do(OpenMenu("practice"), OpenSavedGames(), ShowRules())
    tab.page.reload()
    for title in ("Rules", "Saved games", "Practice"):
        tab.until(lambda title=title: tab.page.inner_text("h1") == title)
        tab.rest()
        tab.page.go_back()
    tab.see("Start here")
    tab.do(OpenMenu("practice"))
    tab.touch(tab.page.locator("#back"))
    tab.page.go_back()
    assert tab.page.url == "about:blank"


def test_the_keys_of_the_terminal_work_even_after_a_click_on_the_margin(show):
    tab = show("laptop", lambda session: stacked_game(session, *HANDS, stock="6o"), cautions=False)
    game = tab.visit.navigator.activity.state
    tab.page.mouse.click(5, 400)
    for key in ("Space", "ArrowRight", "Space", "m", "ArrowLeft", "ArrowRight", "Enter"):
        tab.rest()
        tab.page.keyboard.press(key)
    tab.rest()
    assert str(game.round.moves[0]).startswith("meld 4o 5o 6o discard")
    for key, title in (("r", "Rules"), ("Escape", "Round 1 of 5"), ("?", "Help")):
        tab.page.keyboard.press(key)
        tab.rest()
        assert tab.page.inner_text("h1") == title


def test_a_card_moves_to_its_meld_unless_motion_is_reduced(show):
    for is_reduced in (False, True):
        tab = show(
            "phone", lambda session: stacked_game(session, *HANDS, stock="6o"), reduced_motion=is_reduced
        )
        tab.page.evaluate(
            "moved = []; Element.prototype.animate = function () { moved.push(this.dataset.card) }; 0"
        )
        tab.do(Pick(card("4o")), Pick(card("5o")), MeldCards())
        assert ({"4o", "5o", "6o"} <= set(tab.page.evaluate("moved"))) is not is_reduced


def test_a_keyboards_correction_is_taken_once_and_a_name_stays_text(show):
    tab = show("phone", lambda session: gallery.home(session, "settings", OpenProfiles(), NameProfile(True)))
    tab.touch(tab.page.locator("#field"))
    keyboard = tab.page.context.new_cdp_session(tab.page)
    for text in ("M", "Mar", "Maria"):
        keyboard.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)}
        )
        tab.rest()
    keyboard.send("Input.insertText", {"text": "María"})
    tab.page.keyboard.type(" <img src=x>")
    tab.rest()
    tab.page.keyboard.press("Enter")
    tab.until(lambda: tab.visit.session.profile.name == "María <img src=x>")
    tab.see("María <img src=x>")
    assert tab.page.locator("img").count() == 0


def test_a_game_is_saved_as_a_download_and_opened_with_a_picker(show, axe, tmp_path):
    tab = show("laptop", lambda session: gallery.finished(session, ShowReview()))
    with tab.page.expect_download() as saved:
        tab.press("file")
    saved.value.save_as(file := tmp_path / saved.value.suggested_filename)
    tab = show("phone", lambda session: gallery.home(session, "practice", OpenSavedGames()))
    tab.do(ImportGame())
    assert (tab.faults(), tab.violations(axe)) == ([], [])
    tab.page.set_input_files("#file", file)
    tab.see("Review of round 1")


def test_a_file_that_later_frames_repeat_is_downloaded_once_for_each_tap(show):
    tab = show("phone", lambda session: gallery.finished(session, ShowReview()))
    tab.page.evaluate("saved = 0; HTMLAnchorElement.prototype.click = () => saved++; stream.close()")
    for count in (1, 2):
        tab.press("file")
        tab.page.evaluate("frame.serial--; show({ ...frame, serial: frame.serial + 1 })")
        assert tab.page.evaluate("saved") == count


def test_a_tap_beside_the_menu_closes_it_and_plays_nothing(show):
    tab = show("phone", lambda session: stacked_game(session, *HANDS, stock="5b 6b 7c"))
    place = middle_of(tab, PassCard())
    tab.touch(tab.page.locator(".menu summary"))
    tab.page.touchscreen.tap(*place)
    tab.rest()
    assert tab.page.locator(".menu[open]").count() == 0
    assert not tab.visit.navigator.activity.state.round.moves


def test_a_back_that_only_cancels_adds_nothing_to_the_history(show):
    tab = show("phone", gallery.home)
    tab.do(OpenMenu("continue"), *FIRST_MELD[:3])
    tab.page.evaluate("pushed = 0; history.pushState = () => pushed++; 0")
    for words in ("Step 1", "Start here|Continue"):
        tab.page.go_back()
        tab.rest()
        tab.see(re.compile(words))
    assert tab.page.evaluate("pushed") == 0


def test_what_is_typed_with_no_connection_is_sent_when_it_returns(show):
    tab = show("phone", lambda session: gallery.home(session, "settings", OpenProfiles(), NameProfile(True)))
    tab.page.context.set_offline(True)
    tab.page.fill("#field", "Lucía")
    tab.see("The connection is lost")
    tab.page.context.set_offline(False)
    tab.until(lambda: 'value="Lucía"' in tab.visit.frame["html"])
    assert "is lost" not in tab.text


def test_a_lost_connection_is_told_in_the_language_last_chosen(show):
    tab = show("phone", lambda session: gallery.home(session, "settings"))
    tab.do(Cycle("language"))
    tab.page.context.set_offline(True)
    tab.do(Cycle("tracker"))
    tab.see("Se perdió la conexión")


def test_arrows_scroll_a_page_that_is_only_to_be_read(show):
    tab = show("sideways", lambda session: gallery.a_choice(session, ShowLog()))
    tab.page.keyboard.press("ArrowDown")
    tab.until("scrollY > 0")


def test_the_coachs_new_words_are_announced(show):
    tab = show("phone", lambda session: gallery.home(session, "continue"))
    tab.do(*FIRST_MELD)
    assert tab.page.get_by_role("status").inner_text().startswith("RIGHT!")
    tab.do(Confirm())
    assert tab.page.get_by_role("button", name="5 of espadas").is_visible()


def test_a_lost_connection_and_a_restart_find_the_same_step(home, open_tab, open_session):
    open_session(welcomed=True)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        options = "--lang", "en", "--port", str(spare.getsockname()[1])
    with served(home, *options) as server:
        tab = open_tab("phone", server.url)
        tab.do(OpenMenu("continue"), *FIRST_MELD, Confirm())
        tab.page.context.set_offline(True)
        tab.press("Hint")
        tab.see("The connection is lost")
        tab.page.context.set_offline(False)
        tab.press("Hint")
        assert ("HINT" in tab.text, "is lost" in tab.text) == (True, False)
    tab.see("has been stopped")
    with served(home, *options):
        tab.see("Step 2 of")
    assert all(url.startswith(server.url) for url in tab.urls)
