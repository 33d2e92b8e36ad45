"""The static site in Chromium: its size, its start beside a bare Pyodide, and its speed in thought.

    uv run python -m tools.bench.site FOLDER [--rounds 3]

FOLDER is a built site. Each round is a game between greedy players, which the site reviews from a file
while a tap that changes nothing is sent every 100 ms. The same review is then timed natively.
"""

from __future__ import annotations

import argparse
import gzip
import os
import shutil
import statistics
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from tools.bench.static_host import hosted
from tutor.activities.game.played_game import PlayedGame
from tutor.activities.game.seating import Seating
from tutor.activities.review.game_file import game_text
from tutor.coach.levels import Level
from tutor.engine.match import Match
from tutor.engine.rules import Rules
from tutor.selfplay.players import greedy_player
from tutor.selfplay.review import review_round
from tutor.site.downloads import get_pyodide
from tutor.words import Voice

BARE = """() => new Promise((done) => {
  const code = `await (await import("${location.href}bare/pyodide.mjs")).loadPyodide(); postMessage(0)`;
  new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" })
    .onmessage = () => done(performance.now());
})"""
TAPS = """async () => {
  const times = [];
  while (!$(".chart")) {
    const began = performance.now();
    send({ target: "none" });
    await sending;
    times.push(performance.now() - began);
    await new Promise((done) => setTimeout(done, 100));
  }
  return times;
}"""


def start(page: Page, url: str) -> float:
    page.goto(url)
    page.locator("main [data-tap]").first.wait_for(timeout=120_000)
    return page.evaluate("performance.getEntriesByName('ready')[0].startTime") / 1000


def press(page: Page, *labels: str) -> None:
    for label in labels:
        page.wait_for_timeout(600)
        page.locator("button:visible").filter(has_text=label).first.click()


def greedy_game(seed: int) -> PlayedGame:
    match = Match.start(Rules(rounds=1), Random(seed))
    while match.round.outcome is None:
        match = match.play(greedy_player(match.round.position()))
    return PlayedGame(match, Seating.against(Level.CLUB, 2, False), frozenset())


def review(page: Page, seed: int, file: Path) -> tuple[float, float, list[float]]:
    """The seconds in the site and natively, and each tap's milliseconds."""
    file.write_text(game_text(game := greedy_game(seed), Voice()), "utf-8")
    press(page, "Open a game file")
    page.set_input_files("#file", file)
    began, taps = time.monotonic(), page.evaluate(TAPS)
    there, began = time.monotonic() - began, time.monotonic()
    list(review_round(game.match.round, 0))
    here = time.monotonic() - began
    page.go_back()
    return there, here, taps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    files = [file for file in options.folder.rglob("*") if file.is_file() and "licenses" not in file.parts]
    print(f"compressed: {sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6:.1f} MB")
    with TemporaryDirectory() as name, hosted(options.folder) as host, sync_playwright() as playwright:
        get_pyodide(work := Path(name)).rename(work / "bare")
        chromium = shutil.which(os.environ.get("CONQUIAN_CHROMIUM", "chromium"))
        page = playwright.chromium.launch_persistent_context(
            work / "profile", executable_path=chromium
        ).new_page()
        print(f"first visit: {start(page, host.url):.1f} s")
        later, bare = [], []
        with hosted(work) as other:
            for _ in range(6):
                page.goto(other.url)
                bare.append(page.evaluate(BARE) / 1000)
                later.append(start(page, host.url))
        ours, theirs = statistics.median(later[1:]), statistics.median(bare[1:])
        print(f"later visit: {ours:.2f} s; bare Pyodide: {theirs:.2f} s; {ours / theirs:.2f} times")
        press(page, "English")
        while not page.get_by_text("Analysis board").count():
            page.wait_for_timeout(600)
            page.locator("#back" if page.locator(".scene").count() else "[data-start]").click()
            page.wait_for_timeout(300)
        press(page, "Practice", "Saved games")
        first, *rest = (review(page, seed, work / "game.yaml") for seed in range(options.rounds + 1))
        print(f"the first review, which loads the coach: longest tap {max(first[2]):.0f} ms")
        there, here = (sum(one[part] for one in rest) for part in (0, 1))
        taps = [tap for one in rest for tap in one[2]]
        print(f"later reviews: {there:.1f} s, natively {here:.1f} s; {there / here:.2f} times")
        print(f"{len(taps)} taps: p95 {statistics.quantiles(taps, n=20)[18]:.0f} ms, most {max(taps):.0f}")


if __name__ == "__main__":
    main()
