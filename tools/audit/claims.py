"""Recomputes every count and every `decided_by` in self-play: `python -m tools.audit.claims`."""

import argparse
import sys
import traceback
from collections import Counter
from functools import partial
from random import Random

from tools.audit.checker import counts, reasons, slow_rules
from tools.audit.checker.play import Play
from tools.stress.rule_sets import PAIRED
from tutor.coach.counts.helps import helps
from tutor.coach.counts.need import need
from tutor.coach.explanation import contrast, explanation
from tutor.coach.levels import Level
from tutor.coach.player import VETO, ranking_at
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS
from tutor.selfplay.arena import for_each_seed


def played(seed, level):
    """(round, open hands, ranking) for every move. The seed picks the rules too: below 0, rare ones."""
    rules = list(PRESETS.values())[seed % 3].changed(players=3 if seed % 7 < 2 else 2)
    rules = PAIRED[seed % len(PAIRED)] if seed < 0 else rules
    state = Round.start(Setup.deal(rules, Random(seed)))
    while state.outcome is None:
        open_hands = state.turn == 0 and seed % 5 < 2
        ranking = ranking_at(state.position(open_hands=open_hands), level, seed)
        yield state, open_hands, ranking
        state = state.play(ranking.best.move)


def check_ranking(state, open_hands, ranking, level):
    """Fails unless every move's need and helps are right, and no move beats the counts' own by the counts."""
    own = Play(state, ranking.favourite.move, open_hands)
    ids = counts.order(own, level)
    assert [count.id for count in ranking.counts] == ids
    for row in ranking.rows:
        play = own.instead(row.move)
        assert (need(row), set(helps(row))) == (play.need, play.helps), row.move
        assert row.move in ranking.ignored or not counts.difference(ids, play, own)[1], row.move


def check_explanation(state, open_hands, ranking, level, why, clearly=VETO):
    """Fails unless both moves' counts, what decided between them, and the facts of the reason are right."""
    better, reason = Play(state, why.move, open_hands), why.reason
    if why.rival is None:
        assert better.goes_out or len(ranking.rows) - len(ranking.ignored) == 1
        reasons.check_no_choice(better, reason.case, reason.facts)
        return
    worse = better.instead(why.rival.move)
    for count in ranking.counts[: 1 if better.goes_out else None]:
        for row, play in ((why.row, better), (why.rival, worse)):
            assert row.cost(count) == counts.COSTS[count.id](play), (count.id, row.move)
    name, is_favoured = counts.difference(counts.order(better, level), better, worse)
    chances = [ranking.chances.get(row.move) for row in (why.row, why.rival)]
    lead = chances[0].points - chances[1].points if ranking.chances else 0
    for merit, pair in ((why.own_merit, (better, worse)), (why.rivals_merit, (worse, better))):
        if merit:
            assert counts.difference([merit.kind], *pair)[1]
            assert merit.case == reasons.EXPECTED[merit.kind](*pair, merit.opponent)[0]
    assert why.decided_by != "look-ahead" or bool(why.rivals_merit) == bool(name)
    if reason.case == "lost":
        assert all(counts.danger(better.instead(row.move))[0] == 3 for row in ranking.rows)
    elif why.decided_by == "tie":
        assert lead < clearly if ranking.chances else name is None
        assert not is_favoured or worse.move in ranking.equal
        reasons.check_tie([better.instead(row.move) for row in why.rows], reason.case, reason.facts)
    elif why.decided_by == "look-ahead":
        assert lead >= clearly - 1e-6
        assert not is_favoured
        often, against = (round(100 * (one.win if reason.case == "wins" else one.loss)) for one in chances)
        assert reason.facts == {"often": often, "against": against}
        assert often > against if reason.case == "wins" else often < against
    else:
        assert (why.decided_by, is_favoured) == (name, True)
        expected = reasons.EXPECTED[name](better, worse, reason.opponent)
        assert (reason.case, reason.facts, reason.opponent) == expected


def check_round(level: Level, seed: int) -> Counter[str]:
    tally: Counter[str] = Counter()
    random = Random(seed)
    for state, open_hands, ranking in played(seed, level):
        try:
            why = explanation(ranking, ranking.best)
            check_explanation(state, open_hands, ranking, level, why)
            if why.rival:
                tally.update(["choices", why.decided_by])
                check_ranking(state, open_hands, ranking, level)
                other = random.choice([row for row in ranking.rows[1:] if row.move not in ranking.ignored])
                check_explanation(state, open_hands, ranking, level, contrast(ranking, ranking.best, other))
        except AssertionError:
            tally["faults"] += 1
            print(f"fault: {level}, seed {seed}, move {len(state.moves)}", file=sys.stderr)
            traceback.print_exc()
    slow_rules.forget()
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=240, help="rounds at each level")
    parser.add_argument("--seed", type=int, default=1000, help="the first round's; below 0 for rare rules")
    parser.add_argument("--workers", type=int)
    options, faults = parser.parse_args(), 0
    for level in Level:
        seeds = range(options.seed, options.seed + options.rounds)
        tally = sum(for_each_seed(partial(check_round, level), seeds, options.workers), Counter())
        choices, found = tally.pop("choices", 0), tally.pop("faults", 0)
        shares = ", ".join(f"{name} {count / choices:.0%}" for name, count in tally.most_common())
        print(f"{level}: {choices} choices, {found} faults. Decided by {shares}", flush=True)
        faults += found
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
