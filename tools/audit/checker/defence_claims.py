"""Recomputes the facts about opponents that set one move above another."""

from dataclasses import replace
from itertools import combinations

from tools.audit.checker.play import kind
from tools.audit.checker.slow_rules import covers, is_meld, most_outs_after, outs, related, unseen
from tutor.engine.cards import PACK
from tutor.engine.moves import Force, Give, Meld, Pass


def check_defence(play, said, other):
    return any(
        check(play, said, other) for check in (_check_offer, _check_gift, _check_later, _check_forcing)
    )


def check_price(play, price, other):
    """Fails unless the move has this drawback and the other has not."""
    if price.cost == "meld":
        assert other.is_ready(play.let_go)
        assert other.most_melded() >= play.most_melded() + 3
    elif price.cost == "no-meld":
        assert (play.move, isinstance(other.move, Meld)) == (Pass(), True)
    elif price.cost == "outs":
        assert (bool(play.outs), bool(other.free(other.outs))) == (False, True)
    else:
        mine, theirs = (
            one.let_go if one.middle is None else one.offered(price.opponent) for one in (play, other)
        )
        assert (mine, _can_meld(play, price.opponent, mine)) == (price.card, True)
        assert not (theirs and _can_meld(play, price.opponent, theirs))


def _check_offer(play, said, other):
    number = getattr(said, "opponent", None)
    match kind(said):
        case "Withholds" | "Blocks":
            mine = play.offered(number)
            assert said.card == other.offered(number) != mine
            _check_use(play, said.card, number, said.use, said.given)
            if mine and said.use == "wins":
                assert play.hidden(number) or not covers({mine}.union(*play.real(number)))
            elif mine:
                assert not _can_meld(play, number, mine)
            if mine and said.use == "might":
                assert len(said.given) == 1
                assert all(len(play.free(pair)) == 2 for pair in _pairs(play, number, mine))
            assert kind(said) == "Withholds" or play.ways() == (None, 0)
        case "GivesOuts":
            assert said.card == other.offered(number)
            mine = play.offered(number)
            fewer = max(_outs(play, number), _outs_after(play, number, mine) if mine else 0)
            assert _outs_after(play, number, said.card) == said.count > said.fewer == fewer
        case "SafeDiscard":
            assert (said.card, said.risky) == (play.let_go, other.offered(number))
            assert not any(_might_meld(play, to, card) for card, to in play.offers())
            assert _might_meld(play, number, said.risky)
        case "FewerMelds":
            assert (said.card, said.risky) == (play.offered(number), other.offered(number))
            assert len(_pairs(play, number, said.card)) == said.count < said.more
            assert len(_pairs(play, number, said.risky)) == said.more
            assert said.at_end == (_runs(said.card) < _runs(said.risky))
            assert all(related(one, said.card) for one in said.gone)
            assert not set(said.gone) & unseen(play.position).union(*play.known(number))
        case "PassedBefore":
            passed = play.position.opponents[number - 1].passed
            assert (said.card, said.risky) == (play.let_go, other.offered(number))
            assert (said.passed in passed, said.passed.rank) == (True, said.card.rank)
            assert not any(one.rank == said.risky.rank and one != said.risky for one in passed)
        case "Lures":
            assert said.card == play.offered(number)
            assert set() != set(said.outs) == _trapped(play, number)
            assert not _trapped(other, number)
        case "Bait":
            loners = _loners_after(play, number)
            assert (said.card, _forces(play)) == (play.offered(number), False)
            assert loners is not None
            assert set(said.spares) == loners & play.takers()
            assert said.spares or not loners
            theirs = _loners_after(other, number)
            assert theirs is None or not (theirs & other.takers() if said.spares else not theirs)
        case _:
            return False
    return True


def _check_gift(play, said, other):
    match kind(said):
        case "FewerRuns":
            assert (Give(said.card), Give(said.kept)) == (play.move, other.move)
            assert _runs(said.card) == said.count < said.more == _runs(said.kept)
        case "FewerTakers":
            assert (Give(said.card), Give(said.kept), play.is_open()) == (play.move, other.move, True)
            hand, stock = play.real(1)[0], unseen(play.position)
            count, more = (
                sum(covers({one}, hand | {given}) for one in stock) for given in (said.card, said.kept)
            )
            assert count == said.count < said.more == more
        case "InReturn":
            hand = play.known(said.opponent)[0]
            loners = {one for one in hand if not any(related(one, two) for two in hand)}
            assert (Give(said.kept), said.opponent) == (other.move, len(play.position.opponents))
            assert (said.comes in loners, related(said.comes, said.kept)) == (True, True)
            assert not any(related(one, play.let_go) for one in loners)
        case "BadGift":
            theirs = play.known(1)[0]
            assert (Give(said.card), said.opponent) == (other.move, 1)
            assert set() != set(said.partners) <= theirs
            assert not covers({play.let_go}, theirs)
            if said.completes:
                assert is_meld({said.card, *said.partners})
            else:
                assert set(said.partners) == {one for one in theirs if related(one, said.card)}
                assert len(said.partners) > sum(related(one, play.let_go) for one in theirs)
        case _:
            return False
    return True


def _check_later(play, said, other):
    number = getattr(said, "opponent", None)
    match kind(said):
        case "Stranded":
            assert said.card in play.table & other.hand
            assert not other.is_ready(said.card)
            _check_use(play, said.card, number, said.use)
        case "Shelters":
            assert said.card in play.hand & other.hand
            _check_use(play, said.card, number, "wins")
            mine, theirs = (len(play.free(one.needs(said.card))) for one in (play, other))
            assert mine == said.count > said.fewer == theirs
        case "SafeSpare":
            assert said.card in play.hand
            assert not _might_meld(play, number, said.card)
            assert other.hand
            hand, table = play.real(number)
            assert all(covers({card, *table}, hand) for card in other.hand)
            assert not said.wins or all(covers({card, *table, *hand}) for card in other.hand)
        case "TurnsNext":
            assert (play.move, isinstance(other.move, Meld)) == (Pass(), True)
            after = play.state.play(play.move), other.state.play(other.move)
            assert (after[0].source, after[0].turn) == ("turned", play.state.turn)
            assert after[1].turn != play.state.turn
            assert set() != set(said.cards) <= play.free(play.takers())
            for card in said.cards:
                assert _can_meld(play, number, card)
                assert card in play.outs or covers({card}.union(*play.real(number)))
        case _:
            return False
    return True


def _check_forcing(play, said, other):
    position, number = play.position, getattr(said, "opponent", None)
    match kind(said):
        case "ForcedBack":
            assert (other.move, said.meld in position.melds) == (Pass(), True)
            assert is_meld({*said.meld, play.middle})
            assert (play.middle, number) in other.offers()
            assert play.state.play(Pass()).position().forces()
        case "ComesBack":
            assert said.card == other.let_go
            assert (_comes_back(other), _comes_back(play)) == (True, False)
        case "LessExposed":
            assert position.rules.forcing or (kind(said) == "LessExposed" and position.rules.must_take)
            assert set(said.cards) == other.forceable() - play.forceable()
            assert len(other.forceable()) > len(play.forceable())
            assert all(other.is_ready(one) or other.needs(one) for one in other.hand)
        case "Feeds":
            assert other.offers() == [(said.card, number)]
            assert (_forces(other), _forces(play)) == (True, False)
            assert said.anyway == (play.offered(number) == said.card)
        case "Squeezes":
            assert (play.offers(), _forces(play)) == ([(said.card, number)], True)
            assert not (_forces(other) and other.offered(number))
            assert _outs(play, number) == said.count > said.fewer == _outs_after(play, number, said.card)
        case "Forces":
            check_force(play, said)
            assert not (_forces(other) and other.offered(number))
            assert said.seen == (not play.hidden(number))
            assert set(said.wanted) == play.takers() & play.known(number)[0]
        case _:
            return False
    return True


def check_force(play, reason):
    assert play.offers() == [(reason.card, reason.opponent)]
    assert _forces(play)
    seat = play.state.seats[play.state.after(play.state.turn, reason.opponent)]
    assert reason.meld in seat.melds
    assert is_meld({*reason.meld, reason.card})
    assert reason.left == len(seat.hand)
    unforced = replace(play.move, force=None) if isinstance(play.move, Meld) else Pass()
    assert reason.declined == (reason.card in (*seat.passed, *seat.discarded))
    is_due = (reason.card, reason.opponent) in play.instead(unforced).offers()
    assert reason.declined or is_due or play.position.rules.must_take


def _forces(play):
    return play.state.play(play.move).source == "forced"


def _comes_back(play):
    if not isinstance(play.move, Meld) or not play.hand:
        return False
    return play.state.play(play.move).position().is_legal(Force(len(play.position.opponents)))


def _check_use(play, card, number, use, given=()):
    hand, table = play.known(number)
    if use == "wins":
        assert covers({card}.union(*play.real(number)))
    elif use == "fits":
        assert covers(table | {card})
    elif use == "melds":
        assert set(given) <= hand
        assert covers(table | {card}, given or hand)
    else:
        assert set() != set(given) <= unseen(play.position)
        assert len(given) <= play.hidden(number)
        assert covers(table | {card}, {*given, *hand})


def _can_meld(play, number, card):
    hand, table = play.known(number)
    return covers(table | {card}, hand)


def _threes(play, number, card):
    """The pairs that make a meld with the card, and that the opponent could have."""
    known = set().union(*play.known(number))
    near = [one for one in known | unseen(play.position) if related(card, one)]
    pairs = (set(pair) for pair in combinations(near, 2) if is_meld({card, *pair}))
    return [pair for pair in pairs if len(pair - known) <= play.hidden(number)]


def _pairs(play, number, card):
    hand, table = play.known(number)
    return [pair for pair in _threes(play, number, card) if covers({card, *pair, *table}, hand)]


def _might_meld(play, number, card):
    return bool(_threes(play, number, card)) if play.hidden(number) else _can_meld(play, number, card)


def _outs(play, number):
    assert play.is_open()
    return len(outs(set().union(*play.real(number)), play.state.stock))


def _outs_after(play, number, card):
    assert play.is_open()
    return most_outs_after(*play.real(number), card, set(play.state.stock))


def _trapped(play, number):
    """The mover's outs, if they are the only loners that melding the offered card leaves."""
    loners = _loners_after(play, number) or set()
    return loners if loners <= play.outs else set()


def _loners_after(play, number):
    """The loners left by every largest meld of the offered card. None without one, or if they differ."""
    card, (hand, table) = play.offered(number), play.real(number)
    if card is None or not play.is_open():
        return None
    for size in reversed(range(len(hand) + 1)):
        rests = [hand - set(laid) for laid in combinations(hand, size) if covers({card, *laid, *table})]
        loners = {
            frozenset(one for one in rest if not any(related(one, two) for two in rest)) for rest in rests
        }
        if loners:
            return set(min(loners)) if len(loners) == 1 else None
    return None


def _runs(card):
    return sum(is_meld(three) and card in three for three in zip(PACK, PACK[1:], PACK[2:], strict=False))
