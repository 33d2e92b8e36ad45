"""Recomputes what a watcher is told about a closed hand. It imports nothing from the coach."""

from itertools import combinations

from tools.audit.checker.defence_claims import check_force
from tools.audit.checker.open_claims import check_reason
from tools.audit.checker.play import kind
from tools.audit.checker.slow_rules import covers, is_meld, live, outs, related, unseen


def check_watched(play, viewer, actor, reason):
    """Fails unless what a watcher is told as fact is true. For a "probably", returns whether it was right."""
    middle, before = play.middle, set(play.position.hand)
    holds, hidden = set(viewer.opponents[actor - 1].holds), unseen(viewer) - {middle}
    match kind(reason):
        case "GoesOut" | "NoFit":
            check_reason(play, reason)
        case "Forces":
            check_force(play, reason)
        case "OneShort":
            cards = reason.outs.cards
            candidates = (live(viewer) | set(viewer.hand)) - play.table - {play.let_go}
            assert (play.hand, set(cards)) == (set(), outs(play.table, candidates))
            known = {*viewer.hand, *(card for one in viewer.opponents for card in one.holds)}
            assert set(reason.outs.held) == known & set(cards)
            assert all(set(cards) & play.real(number)[0] for number in reason.outs.holders)
        case "CouldNotMeld":
            possible = [one for one in hidden | holds | play.table if related(middle, one)]
            assert not any(is_meld({middle, *pair}) for pair in combinations(possible, 2))
        case "ProbablySaving":
            assert covers(play.table | {middle}, holds)
        case "ProbablyLacks":
            cards, beside = reason.cards, reason.beside
            assert set() != set(cards) <= hidden
            assert set(beside) <= holds | play.table
            assert all(is_meld({card, middle, *beside}) for card in cards)
            assert all(covers({card, middle, *beside, *play.table}) for card in cards)
            return not before & set(cards)
        case "ProbablyNoPair":
            cards = reason.cards
            assert len(cards) > 1
            assert set(cards) <= hidden
            assert all(is_meld({middle, *pair}) for pair in combinations(cards, 2))
            return len(before & set(cards)) < 2
        case "ProbablyNoUse":
            assert not covers(play.table | {middle}, holds)
            return not play.meldable
        case "ProbablyLoner":
            card, cards = reason.card, reason.cards
            assert card == play.let_go
            assert all(one in hidden and related(card, one) for one in cards)
            return not play.hand & set(cards)
        case "ProbablySpare":
            card, left = reason.card, reason.left
            assert (card, left) == (play.let_go, len(play.hand))
        case "Spreads":
            assert reason.counts == (viewer.rules.stock_out == "most-melded" and not play.state.stock)
        case "FaceDown":
            number = reason.opponent
            assert (actor + number) % viewer.rules.players != 0
        case _:
            raise AssertionError(f"no check for {reason}")
    return None
