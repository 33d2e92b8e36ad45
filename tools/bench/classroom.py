"""A class on loopback: tap to view, memory, and whether an answer is lost when the server is killed.

    uv run python -m tools.bench.classroom [--learners 100] [--players 30] [--seconds 120] [--tables]

Each learner taps every one to three seconds. The players play practice games with a new learner's settings,
and now and then take a hint; the others answer rated puzzles, at random. PSS needs Linux.
With --tables they all play each other, four at a table, and a move is also timed to the other three.
"""

from __future__ import annotations

import argparse
import asyncio
import re
import sqlite3
import statistics
import time
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from tools.bench.pupil import Pupil, Served, served
from tutor.activities.game.hot_seat import PickClassmate
from tutor.web.targets import Targets

PACE = 1.0, 3.0
AWAITING_COACH = "The coach is playing your move out", "The coach is thinking"


@dataclass
class Tally:
    taps: list[float] = field(default_factory=list)
    starts: list[float] = field(default_factory=list)
    coach: list[float] = field(default_factory=list)
    """Each wait for a verdict or a hint. One that the kill cut short counts."""
    spread: list[float] = field(default_factory=list)
    """From a move's tap until the whole table has a new frame."""
    verdicts: dict[str, set[str]] = field(default_factory=dict)
    """The changes of rating that each learner has seen. Each stands for an answer."""


class Seat(NamedTuple):
    pupil: Pupil
    name: str
    plays: bool


def next_tap(pupil: Pupil, plays: bool, random: Random) -> str | None:
    """A player picks a card or two, tries to meld, and else passes, which the coach must often look over."""
    by_kind: dict[str, list[str]] = {}
    for target, label in pupil.buttons.items():
        kind = "anyway" if label == "Play it anyway" else target.rpartition("-")[0]
        by_kind.setdefault(kind, []).append(target)
    weights = {"anyway": 99, "next": 4, "pick": 3, "meld": 1, "pass": 3, "hint": 1, "ChooseWay": 9}
    if not plays:
        weights |= {"ChooseOption": 9, "skip": 6, "Train": 9}
    kinds = [kind for kind in weights if kind in by_kind]
    if not kinds:
        return by_kind["StartMatch"][0] if "StartMatch" in by_kind else None
    return random.choice(by_kind[random.choices(kinds, [weights[kind] for kind in kinds])[0]])


async def settle_in(pupil: Pupil, server: Served, name: str, way: tuple[str, ...], tally: Tally) -> None:
    await pupil.join(server.code, name)
    began = time.monotonic()
    await (await pupil.http.get("/")).read()
    await pupil.connect()
    tally.starts.append(time.monotonic() - began)
    for words in way:
        await asyncio.sleep(1.5)
        await pupil.press(words)


async def sit_together(table: list[Seat]) -> None:
    host = table[0].pupil
    await host.press("Play with other people")
    await host.choose("players", "4")
    await host.choose("rounds", "5")
    for seat, other in enumerate(table[1:], 1):
        await host.tap(Targets().name(PickClassmate(seat)))
        await host.press(other.name)
    await host.press("Invite them")
    for other in table[1:]:
        await other.pupil.press("With ")
        await other.pupil.press("Sit down")


async def time_spread(others: list[Pupil], serials: list[int], began: float, tally: Tally) -> None:
    while any(one.frame["serial"] == serial for one, serial in zip(others, serials, strict=True)):
        await asyncio.sleep(0.01)
    tally.spread.append(time.monotonic() - began)


async def work(pupil: Pupil, name: str, plays: bool, others: list[Pupil], tally: Tally) -> None:
    random = Random(name)
    while True:
        await asyncio.sleep(random.uniform(*PACE))
        if not (target := next_tap(pupil, plays, random)):
            continue
        began, serials = time.monotonic(), [one.frame["serial"] for one in others]
        was_asked = "scene asking" in pupil.frame["html"]
        await pupil.tap(target)
        tally.taps.append(time.monotonic() - began)
        if others and was_asked and "scene waiting" in pupil.frame["html"]:
            await time_spread(others, serials, began, tally)
        if not plays and (rating := re.search(r"You \d+ \([-+]\d+\)", pupil.frame["html"])):
            tally.verdicts.setdefault(name, set()).add(rating[0])
        if is_waiting(pupil):
            try:
                while is_waiting(pupil):
                    await asyncio.sleep(0.05)
            finally:
                tally.coach.append(time.monotonic() - began)


def is_waiting(pupil: Pupil) -> bool:
    return any(words in pupil.frame["html"] for words in AWAITING_COACH)


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(one.cpu_times()[:2]) for one in processes)


def megabytes(processes: list[psutil.Process]) -> float:
    sizes = (one.memory_full_info() for one in processes)
    return sum(getattr(size, "pss", size.rss) for size in sizes) / 1e6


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
    players = options.learners if options.tables else options.players
    seats = [Seat(Pupil(server.url), f"Learner {n:03}", n < players) for n in range(options.learners)]
    ways = {True: ("Practice",) if options.tables else ("Practice", "Deal"), False: ("Puzzles", "Rated")}
    await asyncio.gather(*(settle_in(one.pupil, server, one.name, ways[one.plays], tally) for one in seats))
    tables = [seats[n : n + 4] for n in range(0, len(seats), 4)] if options.tables else []
    if tables:
        teacher = Pupil(server.teachers_url)
        async with teacher.http:
            await teacher.connect()
            await teacher.choose("games", "Yes")
            teacher.listening.cancel()
        await asyncio.gather(*map(sit_together, tables))
    others = {one: [two.pupil for two in table if two != one] for table in tables for one in table}
    main = psutil.Process(server.process.pid)
    used, own = cpu_seconds([main]), time.process_time()
    tasks = [asyncio.create_task(work(*seat, others.get(seat, []), tally)) for seat in seats]
    peak, until = 0.0, time.monotonic() + options.seconds
    while time.monotonic() < until:
        await asyncio.sleep(2)
        ours = [main, *main.children(recursive=True)]
        peak = max(peak, await asyncio.to_thread(megabytes, ours))
    spent = cpu_seconds([main]) - used, cpu_seconds(ours[1:]), time.process_time() - own
    print(
        "cores: the server {:.2f}, its pool {:.2f}, this {:.2f}".format(*(s / options.seconds for s in spent))
    )
    print(f"PSS of all {len(ours)} processes, at most: {peak:.0f} MB")
    print(f"learners whose work stopped: {[task.exception() for task in tasks if task.done()]}")
    for pupil, name, _ in (seats[0], seats[-1]) if options.show else ():
        print(f"{name}\n{pupil.text}")
    # In the middle of everyone's work, with no warning.
    main.kill()
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, *(pupil.http.close() for pupil, _, _ in seats), return_exceptions=True)
    _, alive = psutil.wait_procs(ours[1:], timeout=10)
    print(f"processes left after the kill: {sum(one.status() != psutil.STATUS_ZOMBIE for one in alive)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--learners", type=int, default=100)
    parser.add_argument("--players", type=int, default=30, help="how many of them play games")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--tables", action="store_true", help="everyone plays, at shared tables of four")
    parser.add_argument("--show", action="store_true", help="print two learners' last screens")
    options, tally = parser.parse_args(), Tally()
    with TemporaryDirectory() as folder:
        with served(Path(folder), "--class", "--lang", "en", "--seats", str(options.learners)) as server:
            asyncio.run(measure(server, options, tally))
        report_store(Path(folder), tally)
    cuts = statistics.quantiles([1000 * one for one in tally.taps], n=100)
    print(f"first screen, all joining at once: median {statistics.median(tally.starts):.1f} s")
    print(
        f"{len(tally.taps)} taps, to the view: p50 {cuts[49]:.0f} ms, p95 {cuts[94]:.0f}, p99 {cuts[98]:.0f}"
    )
    if spread := sorted(tally.spread):
        usual, most = spread[len(spread) * 95 // 100], spread[-1]
        print(f"{len(spread)} moves, to the whole table: p95 {1000 * usual:.0f} ms, most {1000 * most:.0f}")
    if waits := tally.coach:
        print(f"coach waits: {len(waits)}, median {statistics.median(waits):.1f} s, most {max(waits):.1f}")


if __name__ == "__main__":
    main()
