"""How quick the tutor feels: `python -m tools.bench.speed`."""

import asyncio
import fcntl
import os
import pty
import resource
import select
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tools.bench.validation import CONQUIAN, write_copies
from tutor.activities.core.actions import (
    Back,
    Confirm,
    GoHome,
    OpenLesson,
    OpenMenu,
    ShowReview,
    Train,
)
from tutor.activities.game.match import open_game
from tutor.activities.game.setup import practice_game
from tutor.activities.game.turn import AnswerCaution

MINIMAL = """
from textual.app import App
from textual.widgets import Static
class Minimal(App):
    def compose(self):
        yield Static("Lessons")
Minimal().run()
"""
# While the cursor moves over a hand, the coach thinks ahead about one deal after another without a pause.
THINKING = """
from random import Random
from tutor.activities.core.session import Session
from tutor.activities.game.match import open_game
from tutor.activities.game.seating import Player, Seating
from tutor.activities.game.state import NewGame
from tutor.coach.advice import think_ahead
from tutor.coach.player import warm_up
from tutor.engine import Match
from tutor.learner.paths import store_path
from tutor.learner.storage.store import Store
from tutor.tui.app import TutorApp

session = Session(Store(store_path()), random=Random(1))
seating = Seating((Player(), Player("Ana")), False)
game = open_game(session, NewGame(Match.start(session.settings.rules, session.random), seating))

def think():
    while True:
        yield from think_ahead(Match.start(session.settings.rules, session.random).round.position())

warm_up()
game.background_work = think
game.state.is_covered = False
TutorApp(game).run()
"""


class Terminal:
    """A program in a real 80×24 pseudo-terminal."""

    def __init__(self, code: str, *arguments: str) -> None:
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        environment = {**os.environ, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        self.start = time.perf_counter()
        command = [sys.executable, "-c", code, *arguments]
        self.process = subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave, env=environment)
        os.close(slave)

    def until(self, text: str) -> float:
        """Seconds from the start, or the last key, until this text is drawn."""
        self.seen = b""
        while text.encode() not in self.seen:
            assert select.select([self.master], [], [], 60)[0], self.seen[-2000:]
            self.seen += os.read(self.master, 65536)
        return time.perf_counter() - self.start

    def send(self, keys: str, after: float = 0.0) -> None:
        while select.select([self.master], [], [], after)[0]:
            os.read(self.master, 65536)
        self.start = time.perf_counter()
        os.write(self.master, keys.encode())

    def quit(self) -> float:
        self.send("\x11")
        while self.process.poll() is None:
            if select.select([self.master], [], [], 0.002)[0]:
                try:
                    os.read(self.master, 65536)
                except OSError:
                    self.process.wait()
        os.close(self.master)
        return time.perf_counter() - self.start


def first_frame() -> str:
    times: dict[str, list[float]] = {MINIMAL: [], CONQUIAN: []}
    for _ in range(42):
        for code, taken in times.items():
            terminal = Terminal(code)
            taken.append(terminal.until("Lessons"))
            terminal.quit()
    minimal, own = (median(taken[1:]) for taken in times.values())
    return f"{own / minimal:.2f} times a minimal app ({own * 1000:.0f} ms and {minimal * 1000:.0f} ms)"


def key_to_paint() -> str:
    terminal, taken = Terminal(THINKING), []
    terminal.until("▲")
    for _ in range(400):
        terminal.send("\x1b[C", after=0.03)
        taken.append(terminal.until("▲"))
    return (
        f"{quantiles(taken, n=100)[98] * 1000:.0f} ms at p99; quitting takes {terminal.quit() * 1000:.0f} ms"
    )


def open_session():
    from tutor.activities.core.session import Session
    from tutor.learner.paths import store_path
    from tutor.learner.storage.store import open_store

    session = Session(open_store(store_path()), "en", random=Random(1))
    session.change(welcomed=True, level="master", cautions=True)
    return session


def warm_home() -> None:
    """Does what a first start does in the background."""
    from tutor.activities.menus.home import Home
    from tutor.activities.navigator import Navigator

    Navigator(Home(open_session())).settle()


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def opening() -> str:
    """From the action to the painted table, once the home screen has loaded."""
    from tutor.activities.core.actions import Action
    from tutor.activities.menus.home import Home
    from tutor.activities.navigator import Navigator
    from tutor.learner.answers import Mode
    from tutor.tui.scene import SceneView

    session, table = open_session(), SceneView()
    navigator = Navigator(Home(session))
    navigator.settle()

    def show(action: Action) -> None:
        navigator.do(action)
        table.scene = navigator.view()
        canvas = table.paint(80, 22)
        list(map(canvas.strip, range(22)))

    navigator.do(OpenMenu("lessons"))
    lessons, puzzles = [], []
    for entry in session.library.lessons[:40]:
        lessons.append(timed(lambda entry=entry: show(OpenLesson(*entry.id))))
        navigator.do(Back())
    navigator.do(GoHome(OpenMenu("puzzles")))
    navigator.do(Train(Mode.RATED))
    for _ in range(100):
        drill = navigator.activity.drill
        while not drill.is_solved:
            drill.answer(drill.exercise.accepted[0])
        puzzles.append(timed(lambda: show(Confirm())))
    session.store.close()
    return "; ".join(
        f"{name} {median(taken) * 1000:.0f} ms, at most {max(taken) * 1000:.0f} ms"
        for name, taken in (("a lesson", lessons), ("the next puzzle", puzzles))
    )


def load_heavily(home: Path) -> None:
    from tutor.learner.answers import Logged

    write_copies(home / "packs" / "copies", 9)
    session, random = open_session(), Random(1)
    session.store._run("BEGIN")
    for number, entry in zip(range(50_000), cycle(session.library.puzzles[:5000])):
        result, puzzle = "right" if random.random() < 0.7 else "wrong", entry.item
        at = time.time() - 600 * (50_000 - number)
        row = Logged(*entry.id, puzzle.id, "rated", result, at, puzzle.theme, score=puzzle.difficulty)
        session.store.log(session.profile.id, row)
    session.store._run("COMMIT")
    session.store.close()


def review_afresh(session, game, number: int) -> None:
    from tutor.activities.game.match import open_game
    from tutor.activities.navigator import Navigator
    from tutor.activities.review.summary import Review
    from tutor.coach.playouts.deliberation import deliberation

    deliberation.cache_clear()
    Navigator(Review(session, game, number, open_game, is_own=False)).settle()


async def long_match() -> None:
    """Nine greedy rounds in the real app, with no time to think ahead, each followed by its review."""
    from tutor.activities.core.actions import Action
    from tutor.activities.menus.home import Home
    from tutor.selfplay.players import greedy_player
    from tutor.tui.app import TutorApp

    session, reviews = open_session(), []
    session.change(level="club")
    app = TutorApp(Home(session), pace=0)
    async with app.run_test(size=(120, 36)):

        async def act(action: Action) -> None:
            app.act(action)
            while app.working:
                await asyncio.sleep(0.002)

        await act(Action())
        rules = session.settings.rules.changed(rounds=9)
        app.navigator.stack.append(screen := open_game(session, practice_game(session, rules)))
        game = screen.state
        while app.navigator.activity is screen:
            if game.round.outcome:
                start = time.perf_counter()
                await act(ShowReview())
                reviews.append(time.perf_counter() - start)
                await act(Back())
            elif game.turn and not game.is_paused:
                game.turn.attempt(greedy_player(game.position))
                await act(Action())
                await act(AnswerCaution("anyway"))
                continue
            await act(Confirm())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"reviewing a round: {median(reviews):.2f} s, at most {max(reviews):.2f} s")
    from_file = [
        timed(partial(review_afresh, session, game.played, n)) for n in range(len(game.match.rounds))
    ]
    print(f"reviewing it from a file: {median(from_file):.1f} s, at most {max(from_file):.1f} s")
    print(f"peak memory over nine rounds: {peak:.0f} MB")


def apart(statement: str) -> None:
    """Runs a measurement in a fresh process, so that no earlier one has warmed it."""
    subprocess.run([sys.executable, "-c", f"from tools.bench.speed import *; {statement}"], check=True)


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ["CONQUIAN_HOME"] = home
        # Both apps start from cached bytecode, as they do for a user.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        apart("warm_home()")
        print("first frame:", first_frame(), flush=True)
        print("key to paint while the coach thinks:", key_to_paint(), flush=True)
        apart("print('opening', opening())")
        apart("asyncio.run(long_match())")
        apart(f"load_heavily(Path({home!r}))")
        print("With ten times the content and 50,000 answers:", flush=True)
        print("first frame:", first_frame(), flush=True)
        apart("print('opening', opening())")


if __name__ == "__main__":
    main()
