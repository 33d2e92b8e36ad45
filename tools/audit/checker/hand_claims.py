"""Recomputes the facts about the mover's own cards that set one move above another."""

from tools.audit.checker.play import check_awaited, kind
from tools.audit.checker.slow_rules import covers, flat, is_meld, most_outs_after, outs, related, unseen
from tutor.engine.moves import Meld


def check_hand(play, said, other):
    return any(check(play, said, other) for check in (_check_counts, _check_teams))


def _check_counts(play, said, other):
    free, held_back = play.free, _held_back(play, other) if other else set()
    only_held_back = held_back if other and play.own == other.own else set()
    match kind(said):
        case "MoreOuts":
            check_awaited(play, said.outs, play.outs)
            check_awaited(play, said.others, other.outs)
            assert (len(free(play.outs)), len(play.outs)) > (len(free(other.outs)), len(other.outs))
        case "Contested":
            hand, table = play.known(said.opponent)
            wanted = {card for card in play.live if covers(table | {card}, hand)}
            assert set() != set(said.cards) == free(other.outs) & wanted
            assert len(free(play.outs) - wanted) == said.count > len(free(other.outs) - wanted)
        case "Nearer":
            if said.helped:
                assert {play.ways(apart=True), other.ways(apart=True)} == {(None, 0)}
                assert (play.is_open(), said.apart) == (True, False)
            else:
                _check_apart(play, said)
            assert (play.ways(said.apart)[0], other.ways(said.apart)[0]) == (said.needed, said.more)
            assert said.more is None or said.more > said.needed
            assert said.helped or set(said.lacks) in play.lacking(said.apart)
        case "MoreWays":
            _check_apart(play, said)
            assert (play.ways(said.apart), said.count > said.fewer) == ((said.needed, said.count), True)
            assert other.ways(said.apart) == (said.needed, said.fewer)
            assert not said.lacks or set(said.lacks) in play.lacking(said.apart)
            assert set(said.held_back) == only_held_back
        case "MoreTakers":
            mine, theirs = play.takers(), other.takers()
            assert len(free(mine)) == said.count > said.fewer == len(free(theirs))
            assert (said.apart, set(said.held_back)) == (mine | theirs != free(mine | theirs), only_held_back)
        case "LeavesDiscard":
            assert set() != set(said.cards) == held_back
            assert said.comes in free(other.takers()) - play.outs
            mine, theirs = (
                most_outs_after(one.hand, one.table, said.comes, free(one.live)) for one in (play, other)
            )
            assert mine == said.count > said.fewer == theirs
            assert said.apart == (free(play.live) != play.live)
        case "MeldsMore":
            assert len(play.table) == said.count > said.fewer == len(other.table)
        case "HiddenOuts":
            assert set() != other.outs <= outs(other.table, play.live)
            assert len(free(play.outs) - outs(play.table, play.live)) == said.count > 0
            assert len(free(play.outs)) >= len(free(other.outs))
        case "Hides":
            assert set() != set(said.cards) == held_back
            mine, theirs = outs(play.table, play.live), outs(other.table, play.live)
            check_awaited(play, said.shown, theirs - mine)
            assert len(theirs) > len(mine) or (theirs - mine) & play.outs
        case _:
            return False
    return True


def _held_back(play, other):
    extra = other.table - play.table
    return extra if play.table <= other.table and extra <= play.hand else set()


def _check_apart(play, said):
    """With open hands, no way out may count on an opponent's card."""
    assert said.apart == (play.is_open() and unseen(play.position) != play.live)


def _check_teams(play, said, other):
    match kind(said):
        case "Wastes":
            assert said.card == other.let_go
            assert play.is_ready(said.card)
            assert not other.is_ready(play.let_go)
        case "Keeps" | "Loner" | "DeadEnd" | "HeldUp":
            _check_keeps(play, said, other)
        case "FalseFriend":
            card = said.team.card
            assert (card, said.spare) == (other.let_go, play.let_go)
            _check_team(play, said.team)
            assert (
                max(play.most_melded(card, one) for one in play.free(said.team.needs.cards))
                >= play.most_melded() + 3
            )
            assert other.needs(said.spare)
            assert all(
                other.most_melded(said.spare, one) < other.most_melded() + 2
                for one in other.needs(said.spare)
            )
        case "KeepsMeld":
            assert (is_meld(said.meld), set(said.meld) <= play.hand) == (True, True)
            assert not (set(said.meld) <= other.own and covers(other.table | set(said.meld), other.hand))
            assert play.most_melded() == said.count > said.fewer == other.most_melded()
        case "Breaks":
            _check_team(play, said.team)
            assert not other.completing((said.team.card, said.team.partner), play.live)
            assert said.passes == (not isinstance(play.move, Meld))
            assert said.holds_back == (
                not said.passes and bool(_held_back(play, other) & {said.team.card, said.team.partner})
            )
        case _:
            return False
    return True


def _check_keeps(play, said, other):
    assert (said.team.card, said.spare) == (other.let_go, play.let_go)
    _check_team(play, said.team)
    needs, others = play.needs(said.team.card), other.needs(said.spare)
    assert len(play.free(needs)) == said.count > said.fewer == len(play.free(others))
    assert said.apart == (needs | others != play.free(needs | others))
    assert not other.is_ready(said.spare)
    match kind(said):
        case "Loner":
            assert not others
            assert not any(related(said.spare, held) for held in play.hand | other.hand)
        case "DeadEnd":
            melded = flat(meld for opponent in play.position.opponents for meld in opponent.melds)
            assert set() != set(said.gone) == other.needs(said.spare, {*play.position.dead, *melded})
        case "HeldUp":
            check_awaited(play, said.needs, others)
            assert (bool(others), said.fewer) == (True, 0)


def _check_team(play, team):
    card, partner = team.card, team.partner
    needs = play.completing((card, partner), play.live)
    assert (card in play.hand, bool(play.free(needs))) == (True, True)
    check_awaited(play, team.needs, needs)
    if partner in play.table:
        four = any(
            partner in meld and len(meld) == 4 and meld[0].rank == meld[1].rank for meld in play.melds()
        )
        assert team.shape == ("four" if four else "table")
    elif card.rank == partner.rank:
        assert team.shape == "pair"
    else:
        assert team.shape == ("open-run" if len(needs) == 2 else "run")
