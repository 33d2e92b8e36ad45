"""A match between three browsers and a computer, behind Caddy, with all that each receives recorded."""

import json
import os
import re
import shutil
import socket
import sqlite3
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager

from tests.support import steps_of_game
from tests.web.static.test_class import through_the_warning
from tests.web.static.test_journeys import take
from tools.bench.pupil import served
from tutor.activities.core.actions import (
    Confirm,
    Cycle,
    OpenMenu,
    ShowReview,
    ShowTable,
    StartMatch,
)
from tutor.activities.game.match import Game
from tutor.activities.game.setup import OpenHotSeat
from tutor.activities.game.state import GameState
from tutor.activities.game.table import GameTable
from tutor.activities.review.game_file import import_game
from tutor.activities.review.summary import ExportGame
from tutor.activities.tables.shared_table import SharedTable
from tutor.activities.tables.table_page import Arrangement, Say
from tutor.engine.cards import PACK
from tutor.engine.rules import Rules
from tutor.learner.storage.bookmark import GameMark
from tutor.words import Voice

CADDYFILE = """{{
    admin off
    skip_install_trust
    auto_https disable_redirects
}}
https://127.0.0.1:{public} {{
    bind 127.0.0.1
    tls internal
    reverse_proxy 127.0.0.1:{own}
}}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def caddy(folder, public, own):
    assert shutil.which("caddy"), "Install Caddy."
    (folder / "Caddyfile").write_text(CADDYFILE.format(public=public, own=own))
    environment = os.environ | dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with (
        (log := folder / "caddy.log").open("w") as errors,
        subprocess.Popen(["caddy", "run"], cwd=folder, env=environment, stderr=errors) as process,
    ):
        try:
            while "certificate obtained" not in log.read_text():
                assert process.poll() is None, log.read_text()
                time.sleep(0.1)
            yield
        finally:
            process.kill()


class Recording:
    """Every answer and event that reaches a page."""

    def __init__(self, tab):
        self.unread, self.cards_seen, self._answers = [], set(), []
        wire = tab.page.context.new_cdp_session(tab.page)
        wire.send("Network.enable")
        wire.on("Network.eventSourceMessageReceived", lambda event: self.unread.append(event["data"]))
        tab.page.on("requestfinished", self._answers.append)

    def collect(self):
        """The browser forgets a page's answers when it leaves that page."""
        while self._answers:
            request = self._answers.pop()
            if request.resource_type in ("document", "fetch"):
                # The pictures of all the cards are the same for everyone.
                self.unread.append(re.sub(r"<div hidden>.*</div>", "", request.response().text(), flags=re.S))

    def take(self):
        self.collect()
        taken, self.unread = self.unread, []
        return [str(json.loads(one)) if one.startswith("{") else one for one in taken]


def cards_in(text):
    names = [Voice(language).names for language in ("en", "es")]
    return {
        card
        for card in PACK
        if re.search(rf'["-]{card}"', text) or any(re.search(rf"\b{one.name(card)}", text) for one in names)
    }


def visible(played, seat):
    """By the rules: one's own hand, and every card that has lain face up."""
    cards = set()
    for moment in (*played.history(), played):
        melded = (card for one in moment.seats for meld in one.melds for card in meld)
        cards |= {*moment.seats[seat].hand, moment.middle, *moment.dead, *melded}
    return cards


def checked_table(home, recordings):
    """The table as it is now, which all that has been received must fit."""
    received, table = [one.take() for one in recordings], stored_table(home)
    played = table.match.round
    for seat, recording in enumerate(recordings):
        for text in received[seat]:
            # Once a round is over, the hands are laid open.
            if not (table.finished_rounds and "scene answered" in text):
                assert cards_in(text) <= visible(played, seat), (seat, played, text)
                recording.cards_seen |= cards_in(text)
    return table


def stored_table(home):
    with closing(sqlite3.connect(home / "conquian.sqlite3")) as db:
        return SharedTable.read(None, *db.execute("SELECT profile, written FROM tables").fetchone())


def make_move(tab, table, session):
    """The taps come from a copy of the game that runs here."""
    seating = table.seating_for(table.chairs[table.match.round.turn].occupant)
    game = Game(GameState(session, 0, GameTable(table.match, frozenset(), lambda *_: None), seating, "copy"))
    for action in steps_of_game(game.state):
        tab.until(lambda: tab.page.locator(".scene.asking").count())
        take(tab, [action])
        game.do(action)


def test_a_match_behind_a_proxy_outlives_a_restart_and_no_device_gets_a_hidden_card(
    home, session, tmp_path, open_tab, axe
):
    session.change(language="en", house_rules=Rules(players=4, deal=7, rounds=2))
    session.bookmark(GameMark())
    own, public = free_port(), free_port()
    options = "--port", str(own), "--public-url", f"https://127.0.0.1:{public}"
    with caddy(tmp_path, public, own), ExitStack() as running:
        server = running.enter_context(served(home, *options))
        tabs = [host := open_tab("laptop", server.url)]
        host.do(OpenMenu("practice"), OpenHotSeat())
        for seat, steps in ((1, 1), (2, 1), (3, 4)):
            host.do(*[Cycle(f"level-{seat}")] * steps)
        host.do(StartMatch())
        host.keep_picture("table-links")
        assert (host.faults(), host.violations(axe)) == ([], [])
        links = host.page.locator(".guest-link code").all_inner_texts()
        for locale in ("es-MX", "en-US"):
            tabs.append(open_tab("phone", "about:blank", locale=locale, ignore_https_errors=True))
        recordings = [Recording(tab) for tab in tabs]
        for tab, link, name in zip(tabs[1:], links, ("Lupe", "Beto"), strict=True):
            assert (
                tab.page.request.get(f"https://127.0.0.1:{public}/?{server.url.partition('?')[2]}").status
                == 403
            )
            tab.page.goto(link)
            assert tab.page.evaluate("scrollY") == 0
            tab.page.locator("#field").fill(name)
            tab.keep_picture(f"table-invitation-{name}")
            assert (tab.faults(), tab.violations(axe)) == ([], [])
            tab.do(Arrangement("sit"))
        tabs[1].see("Ronda 1")
        tabs[1].do(ShowTable(), Say("your-turn"))
        host.see("Lupe: ")
        moves, was_restarted = 0, False
        while True:
            table = checked_table(home, recordings)
            if (played := table.match.round).outcome:
                # A round's last frames must not be held against the next deal.
                for tab in tabs:
                    tab.page.locator(".scene.answered").wait_for()
                    tab.rest()
                checked_table(home, recordings)
                if table.match.is_over:
                    break
                for tab in tabs:
                    tab.do(Confirm())
            elif played.turn == 3:
                host.page.wait_for_timeout(100)
            else:
                make_move(tabs[played.turn], table, session)
                # After the host's own move, which is the answer most easily lost.
                if (moves := moves + 1) >= 4 and played.turn == 0 and not was_restarted:
                    was_restarted = True
                    assert [tab.faults() for tab in tabs] == [[], [], []]
                    tabs[played.turn].keep_picture("table-waiting")
                    server.process.kill()
                    running.close()
                    server = running.enter_context(served(home, *options))
                    host.rest()
                    recordings[0].collect()
                    host.page.goto(f"{server.url}&resume")
        assert moves > 8
        assert was_restarted
        assert [set(played.setup.hands[seat]) < one.cards_seen for seat, one in enumerate(recordings)] == [
            True
        ] * 3
        tabs[2].do(ShowReview())
        with tabs[2].page.expect_download() as download:
            tabs[2].do(ExportGame())
        download.value.save_as(file := tmp_path / "game.yaml")
        assert import_game(file, session.voice).match == table.match
        host.until(lambda: [game.match() for game in session.store.games(1)] == [table.match])
    assert not (home / "errors.log").exists()


def test_a_guest_on_the_wifi_keeps_their_seat_and_language_through_the_warning(home, session, open_tab):
    session.change(language="en")
    session.bookmark(GameMark())
    with served(home, as_network=True) as server:
        through_the_warning(host := open_tab("phone", server.url))
        host.see("Practice")
        host.do(OpenMenu("practice"), OpenHotSeat(), Cycle("level-1"), StartMatch())
        guest = open_tab("phone", host.page.inner_text(".guest-link code"), locale="en-US")
        guest.page.get_by_text("Español").tap()
        guest.see("Siguiente")
        guest.page.locator("#onward").tap()
        guest.page.locator("#details-button").click()
        guest.page.locator("#proceed-link").click()
        guest.see("Sentarme")
