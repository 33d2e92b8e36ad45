"""Self-play across every rule set: `python -m tools.stress.invariants`."""

import argparse
from collections import Counter
from functools import partial
from multiprocessing import Pool
from random import Random

from tools.stress.rule_sets import RULE_SETS
from tutor.coach.levels import Level
from tutor.engine.round import Round, Setup
from tutor.engine.rules import Rules
from tutor.selfplay.players import coach_player, greedy_player

MOST_MOVES = 200


def is_meld(cards, rules: Rules) -> bool:
    """Written again from the rules, so that it does not share the engine's mistakes."""
    is_run = len({card // 10 for card in cards}) == 1 and max(cards) - min(cards) == len(cards) - 1
    return len(cards) >= 3 and (
        len({card % 10 for card in cards}) == 1 or (is_run and len(cards) <= rules.longest_run)
    )


def check(before: Round, after: Round) -> None:
    rules, winner = after.rules, after.outcome.winner if after.outcome else None
    cards = [*after.stock, *after.dead, *filter(None, [after.middle])]
    for seat, (old, new) in enumerate(zip(before.seats, after.seats, strict=True)):
        table = [card for meld in new.melds for card in meld]
        cards += [*new.hand, *table]
        assert len(new.hand) + len(table) == rules.deal + (seat == winner and after.went_out)
        if new.melds is not old.melds:
            assert seat == before.turn
            assert all(is_meld(meld, rules) for meld in new.melds)
            assert {card for meld in old.melds for card in meld} < set(table)
            is_spread = (after.turn, after.middle) == (before.turn, before.middle)
            assert rules.spreading if is_spread else before.middle in table
        assert before.middle is None or set(new.hand) <= set(old.hand)
    assert sorted(cards) == list(range(40))
    assert after.dead[: len(before.dead)] == before.dead
    assert len(after.moves) <= MOST_MOVES
    mover = before.seats[before.turn]
    if (
        rules.must_take
        and before.middle
        and any(is_meld([*meld, before.middle], rules) for meld in mover.melds)
    ):
        assert any(before.middle in meld for meld in after.seats[before.turn].melds)
    if after.went_out:
        assert (winner, after.seats[winner].hand) == (before.turn, ())
    elif after.outcome:
        counts = [sum(map(len, seat.melds)) for seat in after.seats]
        leaders = [seat for seat, count in enumerate(counts) if count == max(counts)]
        assert not after.stock
        assert winner == (leaders[0] if rules.stock_out == "most-melded" and len(leaders) == 1 else None)


def play(seed: int) -> str:
    random = Random(seed)
    played = Round.start(Setup.deal(RULE_SETS[seed % len(RULE_SETS)], random))
    # Random play reaches the odd corners, and the coach the usual ones.
    kinds = (
        lambda position: random.choice(position.legal_moves()),
        greedy_player,
        partial(coach_player, Level.CLUB),
    )
    players = random.choices(kinds, (12, 7, 1), k=len(played.seats))
    while not played.outcome:
        before, played = played, played.play(players[played.turn](played.position()))
        check(before, played)
    return "drawn" if played.outcome.winner is None else "won"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100_000)
    with Pool() as pool:
        ends = Counter(pool.imap_unordered(play, range(parser.parse_args().rounds), 200))
    print(f"{ends.total()} rounds under {len(RULE_SETS)} rule sets broke no invariant: {dict(ends)}")


if __name__ == "__main__":
    main()
