"""What each reason must say: its case, its facts and whom it speaks of, for a play and one that is worse."""

from itertools import combinations

from tools.audit.checker import counts
from tools.audit.checker.slow_rules import covers, is_meld, outs, related
from tutor.engine.moves import Give, Meld


def danger(better, worse, _):
    mine, theirs = counts.danger(better)[0], counts.danger(worse)[0]
    if mine == 0:
        return "goes-out", {}, None
    if mine < theirs:
        return "loses" if theirs == 3 else "loses-unless", {"card": worse.card}, counts.winner(worse)[0]
    of_a_pass = "no-loss" if counts.need(better) < counts.need(worse) else "no-escape"
    return "forced-back" if worse.let_go else of_a_pass, {"card": worse.card}, None


def need(better, worse, _):
    mine, theirs = better.distance_with_theirs[0], worse.distance_with_theirs[0]
    if better.need is None:
        return "theirs", {"need": mine, "against": theirs}, None
    no_way = "only-theirs" if theirs else "no-way-yet" if isinstance(worse.move, Give) else "no-way"
    aside = bool(worse.need) and (mine, theirs) != (better.need, worse.need)
    return (
        "fewer" if worse.need else no_way,
        {"need": better.need, "against": worse.need, "aside": aside},
        None,
    )


def race(better, worse, number):
    mine, theirs = counts.open_races(better)[number][0], counts.open_races(worse)[number][0]
    assert mine > theirs
    if mine == counts.NO_WAY_OUT:
        return "no-way", {"against": theirs}, number
    return "nearer", {"need": mine, "against": theirs}, number


def helps(better, worse, _):
    aside = any(play.distance != play.distance_with_theirs for play in (better, worse))
    facts = {"need": better.need, "helps": len(better.helps), "against": len(worse.helps), "aside": aside}
    return "outs" if better.need == 1 else "more", facts, None


def holding_back(better, worse, _):
    if better.need is None:
        return "no-way", {}, None
    if unwanted := counts.fitting(worse) - counts.fitting(better) - worse.helps:
        return "exposed", {"cards": tuple(sorted(unwanted))}, None
    return "fewer" if isinstance(better.move, Meld) else "pass", {}, None


def most_melded(better, worse, _):
    if better.rules.stock_out != "most-melded":
        return "habit", {}, None
    return "more", {"melded": len(better.table), "against": len(worse.table)}, None


def forcing(better, worse, _):
    forcer = better if counts.forcing(better) == (-1,) else worse
    size = counts.hand_size(forcer, forcer.forced)
    if better.are_hands_open:
        return "open-hand", {}, better.forced
    if size != 1:
        return "short-hand" if forcer is better else "long-hand", {"size": size}, forcer.forced
    if forcer is better:
        return "last-card", {}, better.forced
    return "opens", {"cards": tuple(sorted(counts.outs_after_force(worse)))}, worse.forced


def _is_loner(play):
    return play.let_go and not any(related(play.let_go, card) for card in play.hand | play.table)


def teams(better, worse, _):
    if counts.teams(better)[0] < counts.teams(worse)[0]:
        assert -counts.teams(better)[0] > len(better.table)
        return "whole", {}, None
    facts = {"meldable": -counts.teams(better)[1], "against": -counts.teams(worse)[1]}
    if _is_loner(better):
        return "loner", facts | {"card": better.let_go}, None
    return "more", facts, None


def safety(better, worse, number):
    mine, theirs = counts.safety(better), counts.safety(worse)
    if mine[0] < theirs[0]:
        fewer, more = counts.open_races(better)[number][1], counts.open_races(worse)[number][1]
        assert fewer < more
        return "their-helps", {"helps": fewer, "against": more}, number
    if mine[1] < theirs[1]:
        assert number in set(counts.takers(worse)) - set(counts.takers(better))
        return "melds", {"card": worse.card}, number
    facts, first = {"card": worse.card, "against": theirs[2]}, next(iter(worse.offers))
    if not mine[2]:
        return "no-ways", facts, first
    return "ways", facts | {"safer": better.card, "ways": mine[2]}, first


EXPECTED = {
    reason.__name__.replace("_", "-"): reason
    for reason in (danger, need, race, helps, holding_back, most_melded, forcing, teams, safety)
}


def check_tie(plays, case, facts):
    assert case != "loners" or all(map(_is_loner, plays))
    assert case != "need" or {play.need for play in plays} == {facts["need"]}


def check_no_choice(play, case, facts):
    """Fails unless this is true of a move that has no rival."""
    middle, melds = play.position.middle, play.position.melds
    if case == "goes-out":
        assert play.goes_out
    elif case in ("one-short", "stuck"):
        assert not play.hand
        assert set(facts.get("cards", ())) == outs(play.table, play.live)
    else:
        assert not covers(play.table | {middle}, play.hand)
    if case == "gap":
        assert facts["meld"] in melds
        assert facts["card"] not in play.hand | play.table
        assert is_meld({*facts["meld"], facts["card"], middle})
    elif case == "cannot-borrow":
        assert facts["card"] in facts["meld"]
        assert facts["partner"] in play.hand
        assert is_meld({facts["card"], facts["partner"], middle})
    elif case == "one-partner":
        assert facts["partner"] in play.hand
        assert related(facts["partner"], middle)
    elif case in ("locked", "no-meld", "no-fit"):
        has_pair = any(is_meld({*pair, middle}) for pair in combinations(play.hand | play.table, 2))
        assert case == ("no-fit" if not play.hand else "locked" if has_pair else "no-meld")
