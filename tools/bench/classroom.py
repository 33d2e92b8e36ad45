"""A class on loopback: key to frame, memory, and whether an answer is lost when the server is killed.

    uv run python -m tools.bench.classroom [--learners 30] [--seconds 60] [--players 15]

Each learner presses a key every one to three seconds. The players play practice games against the computer,
with the coach thinking as usual; the others answer rated puzzles, at random. The keys follow the bar of keys
on the learner's own screen. PSS needs Linux.
"""

from __future__ import annotations

import argparse
import asyncio
import re
import sqlite3
import statistics
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil

from tools.bench.pupil import Pupil, Served, served

PACE = 1.0, 3.0
LONGEST_WAIT = 3.0
AWAITING_COACH = "The coach is playing your move out"
RIGHT, DOWN, ENTER = "\x1b[C", "\x1b[B", "\r"


@dataclass
class Tally:
    frames: list[float] = field(default_factory=list)
    starts: list[float] = field(default_factory=list)
    unanswered: int = 0
    coach: list[float] = field(default_factory=list)
    """How long each move waited to be checked, where it had to. A wait that the kill cut short counts."""
    verdicts: dict[str, set[str]] = field(default_factory=dict)
    """The changes of rating that each learner has seen. Each stands for an answer."""


def next_key(screen: str, random: Random) -> str:
    """Only keys that change the screen, as far as the screen tells."""
    bar = screen.rsplit("\n", 1)[-1]
    if AWAITING_COACH in screen:
        return ""
    if "Play it anyway" in screen:
        return "3"
    if "▲▲" in screen or "→ Move" in bar:
        moves = [key for key, label in (("p", "p Pass  "), ("s", "s Show")) if label in f"{screen}  "]
        moves = moves or ["p" if "p Pass" in screen else ENTER]
        return random.choice(
            [RIGHT, RIGHT, *moves, *(["h"] if "h Hint" in bar and random.random() < 0.2 else [])]
        )
    return random.choice([DOWN, ENTER]) if "↑↓ Move" in bar else ENTER if "enter " in screen else ""


async def settle_in(pupil: Pupil, server: Served, name: str, plays: bool, tally: Tally) -> None:
    await pupil.join(server.code, name)
    began = time.monotonic()
    await pupil.connect()
    await pupil.see("Practice")
    tally.starts.append(time.monotonic() - began)
    await asyncio.sleep(1.5)
    await pupil.click("Practice" if plays else "Puzzles")
    await asyncio.sleep(1.5)
    await pupil.press(ENTER)
    await asyncio.sleep(1.5)


async def work(pupil: Pupil, name: str, plays: bool, tally: Tally) -> None:
    random = Random(name)
    while True:
        await asyncio.sleep(random.uniform(*PACE))
        if not (key := next_key(str(pupil.glass), random)):
            continue
        pupil.drew.clear()
        began = time.monotonic()
        await pupil.press(key)
        try:
            await asyncio.wait_for(pupil.drew.wait(), LONGEST_WAIT)
            tally.frames.append(time.monotonic() - began)
        except TimeoutError:
            tally.unanswered += 1
        screen = str(pupil.glass)
        if not plays and (rating := re.search(r"You \d+ \([-+]\d+\)", screen)):
            tally.verdicts.setdefault(name, set()).add(rating[0])
        if AWAITING_COACH in screen:
            try:
                while AWAITING_COACH in str(pupil.glass):
                    pupil.drew.clear()
                    await pupil.drew.wait()
            finally:
                tally.coach.append(time.monotonic() - began)


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(one.cpu_times()[:2]) for one in processes)


def report_memory(server: psutil.Process, learners: int) -> None:
    everyone = [server, *server.children(recursive=True)]
    sizes = {one: one.memory_full_info() for one in everyone}
    seats = sorted(everyone, key=lambda one: one.create_time())[-learners:]
    for kind in ("rss", "pss", "uss"):
        if hasattr(sizes[server], kind):
            each = [getattr(sizes[one], kind) / 1e6 for one in seats]
            total = sum(getattr(size, kind) for size in sizes.values()) / 1e6
            print(
                f"{kind.upper()} MB: mean {statistics.mean(each):.0f}, most {max(each):.0f}, all {total:.0f}"
            )


def report_store(home: Path, tally: Tally) -> None:
    with closing(sqlite3.connect(home / "conquian.sqlite3")) as db:
        query = "SELECT name, count(*) FROM answers JOIN profiles ON profile = profiles.id GROUP BY name"
        kept = dict(db.execute(query))
        choices = db.execute("SELECT count(*) FROM choices").fetchone()[0]
        (soundness,) = db.execute("PRAGMA integrity_check").fetchone()
    lost = sum(max(0, len(seen) - kept.get(name, 0)) for name, seen in tally.verdicts.items())
    judged = sum(map(len, tally.verdicts.values()))
    print(f"verdicts seen {judged}, answers kept {sum(kept.values())}, lost {lost}")
    print(f"game choices {choices}, store {soundness}, errors {(home / 'errors.log').exists()}")


async def measure(server: Served, options: argparse.Namespace, tally: Tally) -> None:
    seats = [(Pupil(server.url), f"Learner {n}", n < options.players) for n in range(options.learners)]
    await asyncio.gather(*(settle_in(pupil, server, name, plays, tally) for pupil, name, plays in seats))
    main = psutil.Process(server.process.pid)
    ours = [main, *main.children(recursive=True)]
    used, own = cpu_seconds(ours), time.process_time()
    psutil.cpu_percent()
    tasks = [asyncio.create_task(work(*seat, tally)) for seat in seats]
    peak, until = 0, time.monotonic() + options.seconds
    while time.monotonic() < until:
        await asyncio.sleep(0.5)
        peak = max(peak, *(one.memory_info().rss for one in ours[1:]))
    busy = psutil.cpu_percent() / 100 * psutil.cpu_count()
    used, own = (cpu_seconds(ours) - used) / options.seconds, (time.process_time() - own) / options.seconds
    print(f"cores: the class {used:.2f}, this benchmark {own:.2f}, all else {max(0, busy - used - own):.2f}")
    print(f"RSS MB, the most seen at any half second: {peak / 1e6:.0f}")
    await asyncio.to_thread(report_memory, main, options.learners)
    for pupil, name, _ in (seats[0], seats[-1]) if options.show else ():
        print(f"{name}\n{pupil.glass}")
    # In the middle of everyone's work, with no warning to any process.
    for process in ours if options.kill_all else [main]:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, *(pupil.http.close() for pupil, _, _ in seats), return_exceptions=True)
    _, alive = psutil.wait_procs(ours[1:], timeout=10)
    print(f"processes left after the kill: {sum(one.status() != psutil.STATUS_ZOMBIE for one in alive)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--learners", type=int, default=30)
    parser.add_argument("--players", type=int, default=15, help="how many of them play games")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--kill-all", action="store_true", help="kill the learners' processes too")
    parser.add_argument("--show", action="store_true", help="print two learners' last screens")
    options, tally = parser.parse_args(), Tally()
    with TemporaryDirectory() as folder:
        with served(Path(folder), "--class", "--lang", "en", "--seats", str(options.learners)) as server:
            asyncio.run(measure(server, options, tally))
        report_store(Path(folder), tally)
    cuts = statistics.quantiles([1000 * one for one in tally.frames], n=100)
    print(f"first screen, all joining at once: median {statistics.median(tally.starts):.1f} s")
    print(f"key to frame: p50 {cuts[49]:.0f} ms, p95 {cuts[94]:.0f}, p99 {cuts[98]:.0f}")
    if waits := tally.coach:
        print(f"coach waits: {len(waits)}, median {statistics.median(waits):.1f} s, most {max(waits):.1f}")
    print(f"keys that drew: {len(tally.frames)}; that did not in {LONGEST_WAIT:.0f} s: {tally.unanswered}")


if __name__ == "__main__":
    main()
