"""Random keys, clicks and resizes in bursts: `python -m benchmarks.monkey`. See docs/performance.md."""

import argparse
import asyncio
import os
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from string import ascii_lowercase, digits
from tempfile import TemporaryDirectory

from textual import events
from textual.geometry import Size

from tutor.activities.desk import Desk
from tutor.activities.game.playing import Game
from tutor.activities.home import Home
from tutor.activities.views import Page
from tutor.learner.store import Store
from tutor.tui.app import TutorApp

ARROWS = ("left", "right", "up", "down")
ANY_KEYS = (
    *ARROWS,
    *ascii_lowercase,
    *digits,
    *"?[]/<\\ñ",
    "escape",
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
    rounds: set[tuple[int, int]] = field(default_factory=set)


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
    def __init__(self, app: TutorApp, random: Random, shunned: tuple[str, ...] = ()) -> None:
        self.app, self.random, self.shunned = app, random, shunned

    def _key(self) -> str:
        """Mostly a key that the screen offers, since blind keys never get to the end of a round."""
        view, random = self.app.view, self.random
        roll = random.random()
        if roll < 0.06:
            return random.choice(ANY_KEYS)
        if isinstance(view, Page):
            return random.choice(("down", "down", "down", "up", "right", "enter", "enter", "escape"))
        if roll < 0.075:
            return random.choice(view.offers).key
        own = [offer.key for offer in (*view.panel.options, *view.panel.buttons)]
        return (
            random.choice(own) if own and roll < 0.65 else random.choice((*ARROWS, "space", "space", "enter"))
        )

    def _click(self) -> list[events.Event]:
        app, random = self.app, self.random
        x, y = random.randrange(app.size.width), random.randrange(app.size.height)
        body = app.page if app.page.display else app.table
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
                posted = [
                    [key_event(name)] for _ in range(1 + (random.random() < 0.1)) if name not in self.shunned
                ]
            for group in posted:
                count += 1
                for event in group:
                    self.app.post_message(event)
        return count


async def drained(app: TutorApp) -> None:
    for pump in (app, app.screen, app):
        done = asyncio.Event()
        pump.call_later(done.set)
        while not done.is_set() and app.is_running and app.return_code is None:
            await asyncio.sleep(0)


def check_way_on(app: TutorApp) -> None:
    """A dead end is a screen with no way back, or a table at which nothing can happen."""
    view = app.navigator.view()
    assert any(offer.action.name in ("back", "quit") for offer in view.offers), view.title
    if not isinstance(view, Page):
        assert view.panel.options or view.panel.buttons or app.navigator.job(), view.panel


async def rampage(home: Path, seed: int, count: int, tally: Tally) -> None:
    random = Random(seed)
    store = Store(home / "conquian.sqlite3")
    desk = Desk(store, random.choice(("en", "es")), random=Random(seed))
    app = StayingApp(Home(desk), pace=0)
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
            for widget in (app.table, app.page, *app.bars, app.notice):
                # Painted now, since Textual would skip most of these frames.
                if widget.display:
                    widget.render_line(0)
            check_way_on(app)
            game = getattr(activity, "game", activity)
            if isinstance(game, Game) and game.round.outcome:
                tally.rounds.add((seed, game.number, len(game.match.rounds)))
    store.close()
    # A job that fails is logged and survived, but here it counts as a crash.
    assert not (log := home / "errors.log").exists(), log.read_text()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    options, tally, each = parser.parse_args(), Tally(), 2500
    for seed in range(options.seed, options.seed + -(-options.events // each)):
        with TemporaryDirectory() as home:
            os.environ["CONQUIAN_HOME"] = home
            print(f"seed {seed}", end="\r", flush=True)
            asyncio.run(rampage(Path(home), seed, each, tally))
    print(f"{tally.events.total()} events, {len(tally.rounds)} rounds finished, no crash or dead end")
    print(", ".join(f"{name} {count}" for name, count in tally.events.most_common()))


if __name__ == "__main__":
    main()
