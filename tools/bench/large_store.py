"""A learner with 2,000 five-round games and 50,000 answers: `python -m tools.bench.large_store`.

Times each screen against a store a tenth as large, and then an export, imports, refusals and a class's exit.
Times are of the CPU unless they are called waits. It needs Linux or macOS.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

GAMES, ANSWERS_A_GAME = 2000, 25
SCREENS = (
    "start",
    "home",
    "continue",
    "practice",
    "saved games",
    "progress",
    "your game",
    "today",
    "classroom",
)
COMMANDS = ("--plain", "classroom --plain")
MAIN = "from tutor.cli import main; main()"
STORE = "conquian.sqlite3"


def fill(home: Path, games: int) -> None:
    """Ana, whose last match is unfinished, and Beto, who has done nothing."""
    from tutor.content.packs.library import built_in_library
    from tutor.learner.answers import Logged
    from tutor.learner.settings import Settings
    from tutor.learner.storage.bookmark import GameMark
    from tutor.learner.storage.store import open_store

    random, answers, now = Random(1), games * ANSWERS_A_GAME, time.time()
    with closing(open_store(home / STORE)) as store, store._transaction():
        ana, _ = (store.add_profile(name, Settings(welcomed=True)) for name in ("Ana", "Beto"))
        for number, entry in zip(range(answers), cycle(built_in_library().puzzles)):
            result, puzzle = "right" if random.random() < 0.7 else "wrong", entry.item
            at = now - 86_400 - 600 * (answers - number)
            store.log(ana.id, Logged(*entry.id, puzzle.id, "rated", result, at, puzzle.theme, score=600))
        for left in reversed(range(games)):
            game = play(store, ana.id, random, now - 86_400 - 15_000 * left, is_finished=left > 0)
        store._run("UPDATE choices SET loss = 0, topics = '+ways-out +helps'")
        store._run("UPDATE choices SET loss = 9.5, topics = '-ways-out' WHERE id % 7 = 0")
        store.save_profile(replace(ana, bookmark=GameMark(game)))


def play(store, profile: int, random: Random, at: float, is_finished: bool) -> int:
    from tutor.activities.game.seating import Seating
    from tutor.coach.levels import Level
    from tutor.coach.ranking import candidates
    from tutor.engine.match import Match
    from tutor.engine.rules import Rules
    from tutor.selfplay.players import greedy_player

    match = Match.start(Rules(rounds=5), random)
    game = store.add_game(profile, match, Seating.against(Level.CLUB, 2).to_data(), at)
    while is_finished and not match.is_over:
        place, position = (game, len(match.rounds) - 1), match.round.position(open_hands=True)
        move = greedy_player(position)
        if match.round.turn == 0 and len(candidates(position)) > 1:
            store.note_choice(profile, place, True, position, move, at)
        match = match.play(move)
        if match.round.outcome:
            store.finish_choices(place)
            match = match if match.is_over else match.deal(random)
    store.save_game(game, match, at)
    return game


def time_screen(name: str) -> None:
    """Runs in a new process. All but the start and the home screen are timed from the key that opens them."""
    from tutor.activities.core.actions import OpenMenu
    from tutor.activities.core.session import Session
    from tutor.activities.menus.home import Home
    from tutor.activities.navigator import Navigator
    from tutor.learner.paths import store_path
    from tutor.learner.storage.store import open_store

    began = 0.0
    navigator = Navigator(Home(Session(open_store(store_path()), "en", random=Random(1))))
    navigator.view()
    if name != "start":
        navigator.settle()
    if name not in ("start", "home"):
        from tutor.activities.game.setup import OpenSavedGames
        from tutor.activities.menus.profiles import Manage
        from tutor.activities.menus.progress import OpenYourGame
        from tutor.activities.menus.settings import OpenProfiles

        *before, last = {
            "saved games": [OpenMenu("practice"), OpenSavedGames()],
            "your game": [OpenMenu("progress"), OpenYourGame()],
            "classroom": [OpenMenu("settings"), OpenProfiles(), Manage("class")],
        }.get(name) or [OpenMenu(name)]
        for action in before:
            navigator.do(action)
        began = time.process_time()
        navigator.do(last)
        if job := navigator.job():
            navigator.finish(job, job.work())
    navigator.view()
    print(time.process_time() - began)


def python(home: Path, *words: str, **options) -> subprocess.Popen:
    environment = os.environ | {"CONQUIAN_HOME": str(home)}
    return subprocess.Popen([sys.executable, *words], env=environment, text=True, **options)


def screen_time(home: Path, name: str) -> float:
    """The least of three, so with the caches made."""
    words = "-m", "tools.bench.large_store", "--screen", name
    return min(float(python(home, *words, stdout=subprocess.PIPE).communicate()[0]) for _ in range(3))


def command_time(home: Path, words: str) -> float:
    def once() -> float:
        child = python(home, "-c", MAIN, *words.split(), stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        used = os.wait4(child.pid, 0)[2]
        return used.ru_utime + used.ru_stime

    return min(once() for _ in range(3))


class Run(NamedTuple):
    seconds: float
    megabytes: float
    longest_wait: float
    said: str

    def __str__(self) -> str:
        cost = f"{self.seconds:.1f} s, {self.megabytes:.0f} MB"
        return f"{cost}, longest wait {self.longest_wait:.2f} s: {self.said}"


def command(home: Path, *words: str) -> Run:
    """Runs `conquian learners ...` while another learner answers twenty times a second."""
    from tutor.learner.answers import Logged
    from tutor.learner.storage.store import Store

    longest = 0.0
    with closing(Store(home / STORE)) as store:
        child = python(home, "-c", MAIN, "learners", *words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        while not (ended := os.wait4(child.pid, os.WNOHANG))[0]:
            began = time.monotonic()
            store.log(1000, Logged("p", "p", "p", "rated", "right", time.time()))
            longest = max(longest, time.monotonic() - began)
            time.sleep(0.05)
    used, unit = ended[2], 2**20 if sys.platform == "darwin" else 2**10
    return Run(used.ru_utime + used.ru_stime, used.ru_maxrss / unit, longest, child.communicate()[0].strip())


def transfers(large: Path, folder: Path) -> None:
    shutil.copytree(large, home := folder / "from")
    file, to = str(folder / "Ana.conquian"), folder / "to"
    print("export:", command(home, "export", "Ana", "-o", file), f"({os.path.getsize(file) / 2**20:.0f} MB)")
    print("import:", command(to, "import", file))
    print("import again:", command(to, "import", file))
    print("merge into another:", command(home, "import", file, "--into", "Beto"))
    print("delete:", command(to, "delete", "Ana", "--yes"))
    with open(file) as exported:
        first_line = exported.readline()
    for start in ("", first_line):
        with open(file, "w") as bad:
            bad.writelines([start, *["[[[]]]," * 1000] * 7000])
        print("refusal:", command(to, "import", file))


def class_exit(large: Path, folder: Path, learners: int = 30) -> None:
    from tutor.learner.storage.store import Store

    shutil.copytree(large, home := folder / "class")
    attend = """
import sys, time
from tutor.learner.answers import Logged
from tutor.learner.paths import store_path
from tutor.learner.storage.store import Store
store = Store(store_path(), exclusive=True)
store.log(1000, Logged("p", "p", "p", "rated", "right", time.time()))
print(flush=True)
sys.stdin.read()
store.close()
"""
    children = [
        python(home, "-c", attend, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for _ in range(learners)
    ]
    for child in children:
        child.stdout.readline()
    began = time.monotonic()
    for child in children:
        child.stdin.close()
    failed, wait = sum(bool(child.wait()) for child in children), time.monotonic() - began
    with closing(Store(home / "backups" / STORE)) as backup:
        kept = len(backup.answers(1000))
    print(f"{learners} exit together: a wait of {wait:.1f} s, {failed} failed, {kept} answers backed up")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["screens", "transfers", "class"])
    parser.add_argument("--stores", type=Path, help="keeps the two stores here, for the next run")
    parser.add_argument("--screen", choices=SCREENS, help=argparse.SUPPRESS)
    parser.add_argument("--fill", type=int, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.screen:
        return time_screen(options.screen)
    if options.fill:
        return fill(Path(os.environ["CONQUIAN_HOME"]), options.fill)
    with TemporaryDirectory() as name:
        folder = Path(name)
        small, large = ((options.stores or folder) / size for size in ("small", "large"))
        for home, games in ((small, GAMES // 10), (large, GAMES)):
            # In another process, since a child's peak memory counts that of its parent.
            if not home.exists():
                python(home, "-m", "tools.bench.large_store", "--fill", str(games)).wait()
        for screen in SCREENS if "screens" in options.parts else ():
            before, after = (screen_time(home, screen) for home in (small, large))
            print(f"{screen}: {1000 * before:.0f} ms, then {1000 * after:.0f} ms: {after / before:.1f} times")
        for words in COMMANDS if "screens" in options.parts else ():
            before, after = (command_time(home, words) for home in (small, large))
            print(f"conquian {words}: {before:.2f} s, then {after:.2f} s: {after / before:.1f} times")
        if "transfers" in options.parts:
            transfers(large, folder)
        if "class" in options.parts:
            class_exit(large, folder)
    return None


if __name__ == "__main__":
    main()
