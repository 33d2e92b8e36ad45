"""Checks by brute force all that the coach says in self-play: `python -m tools.audit.claims`."""

import argparse
import sys
import traceback
from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

from tools.audit.checker.closed_claims import check_watched
from tools.audit.checker.open_claims import check_deed, check_told, sort_of
from tools.audit.checker.play import Play
from tools.stress.rule_sets import PAIRED
from tutor.coach.closed_hands import watch
from tutor.coach.explanation import contrast, merit
from tutor.coach.levels import Level
from tutor.coach.player import decide, ranked_as, ranking_at
from tutor.coach.ranking import CLOSE
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS
from tutor.selfplay.arena import for_each_seed

CLEARLY_WORSE = 4.0
"""In points."""


def played(seed, level):
    """(round, open hands, decision) for every move. The seed picks the rules too: below 0, rare ones."""
    rules = list(PRESETS.values())[seed % 3].changed(players=3 if seed % 7 < 2 else 2)
    rules = PAIRED[seed % len(PAIRED)] if seed < 0 else rules
    state = Round.start(Setup.deal(rules, Random(seed)))
    while state.outcome is None:
        open_hands = state.turn == 0 and seed % 5 < 2
        decision = decide(state.position(open_hands=open_hands), level, seed)
        yield state, open_hands, decision
        state = state.play(decision.move)


def play_of(state, open_hands, decision):
    return Play(state, decision.move, open_hands, {one.move: one.score for one in decision.ranked})


def check_decision(state, open_hands, decision):
    """Fails unless the explanation is true; returns its reason."""
    play, told = play_of(state, open_hands, decision), decision.explanation
    check_deed(play, told)
    check_told(play, told)
    return (told.other_way or told).reasons[0]


def check_comparison(state, open_hands, move):
    """Fails unless what sets master's move above this one is true; returns the reason and the points lost.

    Returns None for master's own move.
    """
    position = state.position(open_hands=open_hands)
    ranking = ranking_at(position, Level.MASTER)
    best, asked = ranking.moves[0], replace(ranked_as(position, ranking, move), move=move)
    if ranked_as(position, ranking, move) is best:
        return None
    close = best.grade == asked.grade and best.score - asked.score < CLOSE
    told = contrast(position, ranking, best, asked, close)
    (reason,) = told.reasons
    assert getattr(reason, "instead", move) == move
    scores = {best.move: best.score, move: asked.score}
    check_told(Play(state, best.move, open_hands, scores), told)
    if close and (for_it := merit(position, ranking, asked, best)):
        check_told(Play(state, move, open_hands, scores), for_it)
    return reason, best.chances.points - asked.chances.points


def watched(state, move, steps=1):
    """The move as the player `steps` seats on sees it: their position, the mover's number, the story."""
    viewer, actor = state.position(state.after(state.turn, steps)), len(state.seats) - steps
    return viewer, actor, watch(viewer, actor, move, state.middle, state.source)


def check_round(level: Level, seed: int) -> Counter[tuple[str, str]]:
    tally: Counter[tuple[str, str]] = Counter()
    random = Random(seed)
    for state, open_hands, decision in played(seed, level):
        tally["all", "moves"] += 1
        try:
            reason = check_decision(state, open_hands, decision)
            viewer, actor, told = watched(state, decision.move)
            check_watched(Play(state, decision.move), viewer, actor, told.reasons[0])
            if others := decision.ranked[1:]:
                tally["all", "choices"] += 1
                tally[level, sort_of(reason)] += 1
            if others and level is Level.MASTER:
                asked = random.choice(others).move
                tally["why not", sort_of(check_comparison(state, open_hands, asked)[0])] += 1
            if others and level in (Level.BEGINNER, Level.CASUAL):
                for hands in ("open", "closed"):
                    reason, loss = check_comparison(state, hands == "open", decision.move) or (None, 0)
                    if loss >= CLEARLY_WORSE:
                        tally[hands, sort_of(reason)] += 1
        except AssertionError:
            tally["all", "false"] += 1
            print(f"false: {level}, seed {seed}, move {len(state.moves)}", file=sys.stderr)
            traceback.print_exc()
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=320, help="rounds at each level")
    parser.add_argument(
        "--seed", type=int, default=100, help="the first round's seed; below 0 for rare rules"
    )
    options = parser.parse_args()
    tally: Counter[tuple[str, str]] = Counter()
    for level in Level:
        for counts in for_each_seed(
            partial(check_round, level), range(options.seed, options.seed + options.rounds)
        ):
            tally += counts
    moves, choices, false = (tally["all", name] for name in ("moves", "choices", "false"))
    print(f"{moves} moves, {choices} of them real choices: {false} false")
    for group in (*Level, "why not"):
        sorts = {sort: tally[group, sort] for sort in ("fact", "close", "slip", "none")}
        total = sum(sorts.values())
        print(
            f"{group:9}{total:6}  "
            + "  ".join(f"{sort} {count / max(total, 1):.1%}" for sort, count in sorts.items())
        )
    for hands in ("open", "closed"):
        total = sum(count for (group, _), count in tally.items() if group == hands)
        share = tally[hands, "fact"] / max(total, 1)
        print(f"{hands} hands: {share:.1%} of {total} clearly worse moves of the weak levels get a fact")
    sys.exit(bool(false))


if __name__ == "__main__":
    main()
