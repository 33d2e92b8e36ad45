"""Flips single bits in a used store that has its backup, and opens every list after each."""

import argparse
import shutil
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tutor.activities.core.actions import GoHome, OpenMenu, Train
from tutor.activities.core.session import Session
from tutor.activities.core.views import Page
from tutor.activities.game.match import open_game
from tutor.activities.game.setup import OpenSavedGames, practice_game
from tutor.activities.menus.home import MENU, Home
from tutor.activities.menus.progress import OpenYourGame
from tutor.activities.menus.settings import OpenProfiles
from tutor.activities.navigator import Navigator
from tutor.activities.review.retry import schedule_mistake
from tutor.coach.playouts import deliberation
from tutor.content.packs.library import Library, built_in_library
from tutor.engine.rules import Rules
from tutor.learner.answers import Logged, Mode, Result
from tutor.learner.storage.schema import VERSION
from tutor.learner.storage.store import Store, open_store
from tutor.selfplay.players import greedy_player

ANSWERS = 200
NOW = 1_800_000_000.0
PATHS = [
    *([OpenMenu(name)] for name in MENU if name != "board"),
    [OpenMenu("practice"), OpenSavedGames()],
    [OpenMenu("progress"), OpenYourGame()],
    [OpenMenu("settings"), OpenProfiles()],
    [OpenMenu("puzzles"), Train(Mode.REFRESHER)],
]


def used_store(path: Path, library: Library) -> None:
    """A learner with answers, a finished game, one in progress, graded choices and a mistake."""
    with closing(Store(path)) as store:
        store._run("BEGIN")
        session, random = Session(store, "en", library, Random(1), lambda: NOW - 86_400), Random(1)
        session.use(replace(session.profile, name="Ana"))
        session.log(Logged("built-in", "the-pack", "", Mode.LESSON, Result.FINISHED, NOW - 86_400, score=3))
        for entry in random.sample(library.puzzles, ANSWERS - 2):
            result, puzzle = random.choice([Result.RIGHT, Result.WRONG]), entry.item
            session.log(
                Logged(*entry.id, puzzle.id, Mode.RATED, result, NOW - 86_400, puzzle.theme, score=600)
            )
        session.change(cautions=False)
        for moves in (200, 6):
            navigator = Navigator(open_game(session, practice_game(session, Rules(rounds=1))))
            game = navigator.activity.state
            navigator.settle()
            while game.round.outcome is None and len(game.round.moves) < moves:
                game.is_paused = False
                if game.turn:
                    game.turn.attempt(greedy_player(game.position))
                navigator.settle()
        schedule_mistake(session, game.my_choices()[0].position)
        store._run("COMMIT")
        store.backups.update()


def flip(data: bytes, bit: int) -> bytes:
    return data[: bit // 8] + bytes([data[bit // 8] ^ 1 << bit % 8]) + data[bit // 8 + 1 :]


def seems_newer(path: Path) -> bool:
    """A flip in the version cannot be told from an upgrade. The tutor stops, and says to rename the file."""
    return int.from_bytes(path.read_bytes()[60:64], signed=True) > VERSION


def open_everything(path: Path, library: Library) -> float:
    """Returns the share of the answers that are still there. Raises if any screen fails."""
    with closing(open_store(path)) as store:
        store._run("PRAGMA synchronous = OFF")
        navigator = Navigator(Home(Session(store, "en", library, Random(1), lambda: NOW)))
        for actions in ([], *PATHS):
            for action in (GoHome(), *actions):
                navigator.do(action)
                if isinstance(navigator.view(), Page):
                    navigator.settle()
                    navigator.view()
        return sum(len(store.answers(profile.id)) for profile in store.profiles()) / ANSWERS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flips", type=int, default=600)
    parser.add_argument("--within", type=int, help="only in this many bytes from the start")
    options, library, tally = parser.parse_args(), built_in_library(), Counter[str]()
    deliberation.EFFORT = deliberation.Effort(0, 0)
    with TemporaryDirectory() as folder:
        used_store(sound := Path(folder, "sound", "conquian.sqlite3"), library)
        data, trial = sound.read_bytes(), Path(folder, "trial")
        for bit in Random(0).sample(range(8 * (options.within or len(data))), options.flips):
            shutil.rmtree(trial, ignore_errors=True)
            shutil.copytree(sound.parent, trial)
            (path := trial / sound.name).write_bytes(flip(data, bit))
            try:
                if is_renamed := seems_newer(path):
                    path.rename(trial / "renamed")
                lost = round(ANSWERS * (1 - open_everything(path, library)))
                outcome = "no answer lost" if not lost else "one lost" if lost == 1 else "more lost"
                outcome = f"restored once renamed, {outcome}" if is_renamed else outcome
                tally[f"restored, {outcome}" if any(trial.glob("*-damaged-*")) else outcome] += 1
            except Exception as failure:
                tally["failed"] += 1
                print(bit, repr(failure))
    print(dict(tally))


if __name__ == "__main__":
    main()
