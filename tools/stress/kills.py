"""Kills the running app at random moments: `python -m tools.stress.kills`."""

import argparse
import asyncio
import json
import os
import signal
import time
from random import Random
from tempfile import TemporaryDirectory

from tools.stress.monkey import Monkey, StayingApp, drained
from tutor.activities.core.actions import Back, Leave, ShowHelp, ShowRules, Undo
from tutor.activities.core.session import Session
from tutor.activities.game.match import Game, open_game
from tutor.activities.game.setup import practice_game
from tutor.activities.lessons.lesson import LessonRun
from tutor.activities.menus.home import Home
from tutor.activities.puzzles.trainer import Trainer
from tutor.coach.player import warm_up
from tutor.content.packs.library import Library, built_in_library
from tutor.learner.answers import Mode
from tutor.learner.paths import store_path
from tutor.learner.storage.store import open_store


class WitnessedApp(StayingApp):
    """Reports each feedback and each move just before it is drawn. Undo is off, so a game only grows."""

    pipe = -1
    feedback = None

    def act(self, action):
        if not isinstance(action, Undo | Back | Leave | ShowHelp | ShowRules):
            super().act(action)

    def _draw(self):
        activity = self.navigator.activity
        drill = getattr(activity, "drill", None)
        if isinstance(activity, Game):
            self._report(
                game=activity.state.number,
                moves=[list(map(str, one.moves)) for one in activity.state.match.rounds],
            )
        elif drill and drill.last and drill.last is not self.feedback and drill.last[1].counts:
            self.feedback = drill.last
            self._report(step=drill.task.step.id, state=drill.state)
        super()._draw()

    def _report(self, **shown):
        os.write(self.pipe, json.dumps(shown).encode() + b"\n")


async def live(seed: int, library: Library, pipe: int) -> None:
    random = Random(seed)
    session = Session(open_store(store_path()), "en", library, random)
    session.change(auto_pass=True, cautions=False)
    openers = (
        lambda: open_game(session, practice_game(session, session.settings.rules)),
        lambda: Trainer(session, Mode.RATED),
        lambda: LessonRun(session, random.choice(library.lessons)),
    )
    app = WitnessedApp(Home(session), openers[seed % 3](), pace=0)
    app.pipe = pipe
    async with app.run_test(size=(80, 24)):
        monkey = Monkey(app, random)
        os.write(pipe, b"{}\n")
        while app.return_code is None:
            monkey.burst()
            await drained(app)
            await asyncio.sleep(0.002)


def shown_before_kill(seed: int, library: Library) -> list[dict]:
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            asyncio.run(live(seed, library, writer))
        finally:
            os._exit(1)
    os.close(writer)
    os.set_blocking(reader, True)
    with os.fdopen(reader, "rb", buffering=0) as pipe:
        # One run in ten is killed while it starts.
        heard = pipe.readline() if seed % 10 else b""
        time.sleep(Random(seed).uniform(0, 0.6 if heard else 0.1))
        os.kill(child, signal.SIGKILL)
        status = os.waitpid(child, 0)[1]
        heard += pipe.read()
    assert os.WIFSIGNALED(status), f"run {seed} ended by itself"
    return [json.loads(line) for line in heard.split(b"\n")[:-1]]


def survive(kills: int) -> tuple[int, int]:
    """Returns how many answers and moves were shown, having found each in the store."""
    library, known, answers, moves = built_in_library(), 0, 0, 0
    warm_up()
    for seed in range(kills):
        shown = shown_before_kill(seed, library)
        store = open_store(store_path())
        assert store.notice is None
        rows = [row for profile in store.profiles() for row in store.answers(profile.id)]
        stored = iter((row.step, "right" if row.result == "seen" else row.result) for row in rows[known:])
        for report in shown:
            if "step" in report:
                assert (report["step"], report["state"]) in stored, f"run {seed} lost {report}"
                answers += 1
        for number, drawn in {one["game"]: one["moves"] for one in shown if "game" in one}.items():
            saved = next(game for game in store.games(1, limit=9) if game.id == number).match()
            for played, seen in zip(saved.rounds[: len(drawn)], drawn, strict=True):
                assert list(map(str, played.moves[: len(seen)])) == seen, f"run {seed} lost a move"
                moves += len(seen)
        known = len(rows)
        store.close()
    return answers, moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    with TemporaryDirectory() as home:
        os.environ["CONQUIAN_HOME"] = home
        answers, moves = survive(kills)
    print(f"{kills} kills: the store always opened, with all {answers} answers and {moves} moves shown")


if __name__ == "__main__":
    main()
