"""Random keys, clicks and resizes in bursts: `python -m tools.stress.monkey`."""

import argparse
import asyncio
import os
import sys
import time
import traceback
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from string import ascii_lowercase, digits
from tempfile import TemporaryDirectory

from textual import events
from textual.geometry import Size

from tutor.activities.analysis.board import AnalysisBoard
from tutor.activities.core.actions import Back, Quit
from tutor.activities.core.activity import Activity
from tutor.activities.core.session import Session
from tutor.activities.core.views import Page
from tutor.activities.game.hot_seat import HotSeat
from tutor.activities.game.match import Game, open_game
from tutor.activities.game.played_game import PlayedGame
from tutor.activities.game.seating import Seating
from tutor.activities.game.setup import practice_game
from tutor.activities.lessons.lesson import LessonRun
from tutor.activities.menus.home import Home
from tutor.activities.menus.settings import SettingsPage
from tutor.activities.menus.welcome import Welcome
from tutor.activities.puzzles.trainer import Trainer
from tutor.activities.review.summary import Review
from tutor.coach.levels import Level
from tutor.engine.match import Match
from tutor.engine.rules import PRESETS, Rules
from tutor.learner.answers import Mode
from tutor.learner.storage.store import Store
from tutor.tui.app import TutorApp
from tutor.words import Text

ARROWS = ("left", "right", "up", "down")
ANY_KEYS = (
    *ARROWS,
    *ascii_lowercase,
    *digits,
    *"?[]/<\\ñ",
    "escape",
    "ctrl+p",
    "tab",
    "backspace",
    "pagedown",
    "pageup",
    "home",
    "end",
)
SIZES = ((80, 24), (120, 36), (100, 30), (200, 60), (81, 25))


@dataclass
class Tally:
    events: Counter[str] = field(default_factory=Counter)
    rounds: set[tuple[int, int, int]] = field(default_factory=set)


class StayingApp(TutorApp):
    """Quitting would end the run early, so here it does nothing."""

    def exit(self, *args, **kwargs):
        if self.navigator.has_quit:
            self.navigator.has_quit = False
        else:
            super().exit(*args, **kwargs)


def key_event(name: str) -> events.Key:
    return events.Key(name, " " if name == "space" else name if len(name) == 1 else None)


class Monkey:
    def __init__(self, app: TutorApp, random: Random) -> None:
        self.app, self.random = app, random

    def _key(self) -> str:
        """Mostly a key that the screen offers, since blind keys never get to the end of a round."""
        view, random = self.app.view, self.random
        roll = random.random()
        if roll < 0.06:
            return random.choice(ANY_KEYS)
        if isinstance(view, Page):
            return random.choice(("down", "down", "down", "up", "right", "enter", "enter", "escape"))
        if roll < 0.09:
            return random.choice([offer.key for offer in view.offers if offer.key != "escape"])
        own = [offer.key for offer in (*view.panel.options, *view.panel.buttons)]
        return (
            random.choice(own) if own and roll < 0.65 else random.choice((*ARROWS, "space", "space", "enter"))
        )

    def _click(self) -> list[events.Event]:
        app, random = self.app, self.random
        x, y = random.randrange(app.size.width), random.randrange(app.size.height)
        body = app.page if app.page.display else app.scene_view
        if body.display and body.canvas and body.canvas.spots and random.random() < 0.6:
            x, y = random.choice(body.canvas.spots)[0].offset + body.region.offset
        kinds = (events.MouseMove, events.MouseDown, events.MouseUp)
        if random.random() < 0.15:
            kinds = (random.choice((events.MouseScrollDown, events.MouseScrollUp)),)
        return [kind(None, x, y, 0, 0, 1, False, False, False, x, y) for kind in kinds]

    def _resize(self) -> events.Event:
        random = self.random
        size = Size(*random.choice(SIZES))
        if self.app.fits and random.random() < 0.5:
            size = random.choice((Size(1, 1), Size(random.randint(1, 130), random.randint(1, 40))))
        self.app._driver._size = size
        return events.Resize(size, size)

    def burst(self) -> int:
        """Posts a few inputs with no wait between them, and returns how many."""
        random, count = self.random, 0
        for _ in range(random.randint(1, 6)):
            roll = random.random()
            if roll < (0.004 if self.app.fits else 0.2):
                posted = [[self._resize()]]
            elif roll < 0.12:
                posted = [self._click()]
            else:
                name = self._key()
                posted = [[key_event(name)] for _ in range(1 + (random.random() < 0.1))]
            for group in posted:
                count += 1
                for event in group:
                    self.app.post_message(event)
        return count


async def drained(app: TutorApp) -> None:
    """Waits until the posted events are handled. The command palette may close meanwhile."""
    deadline = time.monotonic() + 30
    for pump in (app, app.screen, app):
        done = asyncio.Event()
        pump.call_later(done.set)
        while not done.is_set() and pump in (app, app.screen) and app.return_code is None:
            assert time.monotonic() < deadline, "the app has frozen"
            await asyncio.sleep(0)


def check_way_on(app: TutorApp) -> None:
    """A dead end is a screen with no way back, or a table at which nothing can happen."""
    view = app.navigator.view()
    assert any(offer.action in (Back(), Quit()) for offer in view.offers), view.title
    if not isinstance(view, Page):
        assert view.panel.options or view.panel.buttons or app.navigator.job(), view.panel


def starting_point(session: Session, seed: int) -> list[Activity]:
    """Starts each run on a different screen, since random keys seldom get far from the home screen."""
    random, home = session.random, Home(session)
    session.change(level=random.choice(list(Level)).value, open_hands=random.random() < 0.5)
    session.change(auto_pass=random.random() < 0.7, reduced_motion=random.random() < 0.2)
    session.change(
        house_rules=random.choice(list(PRESETS.values())).changed(players=random.choice((2, 3)), rounds=3)
    )
    rules = session.settings.rules
    starts = (
        lambda: open_game(session, practice_game(session, rules)),
        lambda: LessonRun(session, random.choice(session.library.lessons)),
        lambda: open_game(session, practice_game(session, rules)),
        lambda: AnalysisBoard(session, Match.start(rules.changed(cambio=False), random).round.position()),
        lambda: Review(
            session,
            PlayedGame(played_out(rules, random), Seating.against(Level.CLUB, rules.players)),
            0,
            open_game,
        ),
        lambda: Trainer(session, random.choice((Mode.RATED, Mode.STREAK))),
        lambda: HotSeat(session, rules, Text()),
        lambda: SettingsPage(session),
    )
    return [home, starts[seed % 10]()] if seed % 10 < len(starts) else [Welcome(home, asks_language=True)]


def played_out(rules: Rules, random: Random) -> Match:
    match = Match.start(rules, random)
    while not match.round.outcome:
        match = match.play(random.choice(match.round.legal_moves()))
    return match


async def rampage(home: Path, seed: int, count: int, tally: Tally) -> None:
    random = Random(seed)
    store = Store(home / "conquian.sqlite3")
    session = Session(store, random.choice(("en", "es")), random=Random(seed))
    app = StayingApp(*starting_point(session, seed), pace=0)
    async with app.run_test(size=(80, 24)):
        monkey = Monkey(app, random)
        while count > 0 and app.return_code is None:
            activity = app.navigator.activity
            sent = monkey.burst()
            tally.events[type(activity).__name__ if app.fits else "TooSmall"] += sent
            count -= sent
            await drained(app)
            # Now and then it lets a frame be drawn and the computer move; otherwise it races them.
            if random.random() < (0.6 if app.working else 0.15):
                await asyncio.sleep(0.004)
                for _ in range(random.choice((0, 100))):
                    await asyncio.sleep(0.002 if app.working else 0)
            for widget in (app.scene_view, app.page, *app.bars, app.notice):
                # Painted now, since Textual would skip most of these frames.
                if widget.display:
                    widget.render_line(0)
            check_way_on(app)
            game = getattr(activity, "game", activity)
            if isinstance(game, Game) and game.state.round.outcome:
                tally.rounds.add((seed, game.state.number, len(game.state.match.rounds)))
    store.close()
    # A job that fails is logged and survived, but here it counts as a crash.
    assert not (log := home / "errors.log").exists(), log.read_text()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    options, tally, each = parser.parse_args(), Tally(), 1000
    faults = []
    for seed in range(options.seed, options.seed + -(-options.events // each)):
        with TemporaryDirectory() as home:
            os.environ["CONQUIAN_HOME"] = home
            print(f"seed {seed}", end="\r", flush=True)
            try:
                asyncio.run(rampage(Path(home), seed, each, tally))
            except Exception:
                faults.append(seed)
                traceback.print_exc()
    print(f"{tally.events.total()} events, {len(tally.rounds)} rounds finished, seeds with a fault: {faults}")
    print(", ".join(f"{name} {count}" for name, count in tally.events.most_common()))
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
