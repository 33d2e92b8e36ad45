"""Counts the keys that a round of practice takes beyond its real choices, and the reasons that go unread."""

import argparse
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tutor.activities.core.actions import Confirm
from tutor.activities.core.session import Session
from tutor.activities.game.match import open_game
from tutor.activities.game.pace import WORDS_A_SECOND
from tutor.activities.game.setup import practice_game
from tutor.activities.navigator import Navigator
from tutor.coach.candidates import candidates
from tutor.content.packs.library import Library
from tutor.engine.rules import PRESETS, Rules
from tutor.learner.storage.store import Store
from tutor.selfplay.players import greedy_player
from tutor.words.wrap import BOX_LINES, height

TABLES = {**PRESETS, "three": Rules(players=3), "seven for four": Rules(deal=7, players=4, forcing=True)}


class Pace(NamedTuple):
    choices: int
    idle_keys: int
    """With the one that leaves the round."""
    reasons: int
    unread: int
    """Reasons that were on the screen neither when a key was pressed nor for as long as they take to read."""


def play_at_pace(session: Session, rules: Rules, seed: int) -> Pace:
    """One round with the learner's own settings, in which they meld all that they can."""
    session.random = Random(seed)
    navigator = Navigator(open_game(session, practice_game(session, rules)))
    game, choices, idle_keys, read = navigator.activity.state, 0, 1, set()
    while game.round.outcome is None:
        story, job = navigator.view().panel.story, navigator.job()
        seconds = sum(len(str(text).split()) for text in story) / WORDS_A_SECOND
        if (job is None or job.pause >= seconds) and height(story) <= BOX_LINES:
            read.update(turn for turn in game.turns if game.teller.briefly(turn) in story)
        if job:
            navigator.finish(job, job.work())
        elif game.is_paused:
            idle_keys += 1
            navigator.do(Confirm())
        else:
            is_real = len(candidates(game.position)) > 1
            choices, idle_keys = choices + is_real, idle_keys + (not is_real)
            game.turn.attempt(greedy_player(game.position))
    # The last move is told with the result, which waits for a key.
    told = [
        turn
        for turn in game.turns[:-1]
        if turn.seat != game.me and turn.why and (turn.is_eventful(False) or turn.is_gift_to(game.me))
    ]
    return Pace(choices, idle_keys, len(told), sum(turn not in read for turn in told))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    rounds = parser.parse_args().rounds
    with TemporaryDirectory() as folder:
        session = Session(Store(Path(folder) / "store"), "es", Library())
        session.change(cautions=False)
        for name, rules in TABLES.items():
            choices, keys, reasons, unread = zip(
                *(play_at_pace(session, rules, seed) for seed in range(rounds)), strict=True
            )
            print(
                f"{name}: {fmean(choices):.1f} choices; {fmean(keys):.1f} other keys, at most {max(keys)};"
                f" {sum(unread)} of {sum(reasons)} reasons unread"
            )


if __name__ == "__main__":
    main()
