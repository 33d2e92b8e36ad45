"""Recomputes what each kind of reason claims. It uses the reasons' types and none of the coach's code."""

from dataclasses import dataclass, replace
from itertools import combinations

from tests.coach.brute import covers, flat, is_meld, live, outs, related, unseen
from tutor.coach import reasons as why
from tutor.engine import Give, Meld, Move, Pass, Round
from tutor.engine.cards import PACK


@dataclass
class Play:
    """A legal move in a real round, as its mover knows it."""

    state: Round
    move: Move
    open_hands: bool = False

    def __post_init__(self):
        self.position = position = self.state.position(open_hands=self.open_hands)
        self.middle, self.live = position.middle, live(position)
        self.let_go = self.move.card if isinstance(self.move, Give) else getattr(self.move, "discard", None)
        self.table = flat(position.melds) | flat(getattr(self.move, "melds", ()))
        self.hand = set(position.hand) - self.table - {self.let_go}
        self.outs = outs(self.hand | self.table, self.live)
        self.meldable = self.middle is not None and covers(
            flat(position.melds) | {self.middle}, position.hand
        )

    def instead(self, move):
        assert move != self.move
        assert self.position.is_legal(move)
        return replace(self, move=move)

    def offers(self):
        """The (card, opponent) offers that follow if everybody passes, found by playing them."""
        state, found = self.state.play(self.move), []
        card = self.let_go or self.middle
        while not isinstance(self.move, Give) and state.outcome is None and state.middle == card:
            found.append((card, (state.turn - self.state.turn) % len(state.seats)))
            if state.source == "forced":
                break
            state = state.play(Pass())
        return found

    def takers(self):
        return sum(covers(self.table | {card}, self.hand) for card in self.live)

    def real(self, number):
        """An opponent's true hand and table."""
        seat = self.state.seats[self.state.after(self.state.turn, number)]
        return set(seat.hand), flat(seat.melds)

    def lets_out(self):
        return any(covers({card}.union(*self.real(number))) for card, number in self.offers())


def check_deed(play, told):
    assert (told.move, told.middle) == (play.move, play.middle)
    assert bool(told.declined) == (play.move == Pass() and play.meldable)
    if told.declined:
        assert is_meld(told.declined)
        assert play.middle in told.declined
        assert set(told.declined) <= play.hand | play.table | {play.middle}
        assert covers(play.table - set(told.declined), play.hand - set(told.declined))
    if isinstance(play.move, Meld):
        new = next(set(meld) for meld in play.move.melds if play.middle in meld)
        assert told.forced == (play.position.source == "forced")
        assert set(told.borrowed) <= new & flat(play.position.melds)
        assert not told.joins or (told.joins in play.position.melds and set(told.joins) < new)


def check_reason(play, reason):
    """Fails unless the mover's reason is true."""
    position, hand, table, middle = play.position, play.hand, play.table, play.middle
    if isinstance(
        reason, why.NoPartner | why.Lacks | why.CannotBorrow | why.Gap | why.NoFit | why.WaitsForOut
    ):
        assert not play.meldable
    other = play.instead(reason.instead) if hasattr(reason, "instead") else None
    match reason:
        case why.GoesOut():
            assert play.state.play(play.move).outcome.winner == play.state.turn
        case why.OneShort(cards):
            assert (hand, set(cards)) == (set(), play.outs)
        case why.Waits(cards) | why.WaitsForOut(cards):
            assert set(cards) == play.outs != set()
        case why.MoreOuts(cards, _, fewer):
            assert set(cards) == play.outs
            assert len(cards) > fewer == len(other.outs)
        case why.NoPartner(card) | why.Loner(card):
            assert card == (play.let_go or middle)
            assert not any(related(card, held) for held in hand)
        case why.Lacks(partner, needs):
            assert partner in hand
            assert set(needs) == {
                card for card in set(PACK) - hand - table if is_meld({card, partner, middle})
            }
        case why.CannotBorrow(partner, card, meld):
            assert (partner in hand, card in meld, meld in position.melds) == (True, True, True)
            assert is_meld({partner, card, middle})
            assert not covers(set(meld) - {card})
        case why.Gap(card, meld):
            assert meld in position.melds
            assert card not in hand | table
            assert is_meld({*meld, card, middle})
            assert not is_meld({*meld, middle})
        case why.NoFit():
            assert not hand
        case why.DeadEnd(card, partner, gone):
            assert (card, partner in hand) == (play.let_go, True)
            assert set(gone) == {one for one in PACK if is_meld({one, card, partner})}
            assert not set(gone) & (play.live | hand | table)
            assert not any(is_meld({card, held, one}) for held in hand for one in play.live)
        case why.Keeps(cards, needs, _, spare):
            assert set(cards) <= hand
            assert not set(cards) <= other.hand
            assert set(needs) <= play.live
            assert needs
            assert all(covers({*table, *cards, card}) for card in needs)
            helps = sum(
                any(is_meld({play.let_go, own, one}) for own in hand | table) for one in play.live if spare
            )
            assert spare is None or len(needs) > spare == helps
        case why.KeepsMeld(cards, _):
            assert set(cards) <= hand
            assert not set(cards) <= other.hand | other.table
            assert covers({*table, *cards})
        case why.HoldsBack(cards, partners):
            assert set(partners) <= hand - set(cards)
            thirds = hand | table | play.live
            assert not partners or any(is_meld({one, two, *partners}) for one in cards for two in thirds)
            assert set() != set(cards) <= hand
            assert covers({*table, *cards})
        case why.MoreTakers(count, _, fewer):
            assert play.takers() == count > fewer == other.takers()
        case why.Judgement():
            assert not position.goes_out()
        case why.Withholds(card, number, use, _, given):
            assert (card, number) in set(other.offers()) - set(play.offers())
            _check_use(play, card, number, use, given)
        case why.SafeDiscard(card, risky):
            assert (card, risky in hand) == (play.let_go, True)
            assert not any(_might_meld(position, one, card) for one in position.opponents)
            assert any(_might_meld(position, one, risky) for one in position.opponents)
        case why.PassedBefore(card, number, passed, risky):
            assert (card, card.rank, risky in hand) == (play.let_go, passed.rank, True)
            assert passed in position.opponents[number - 1].passed
        case why.ForcedBack(number, meld):
            assert meld in position.melds
            assert is_meld({*meld, middle})
            assert (middle, number) in play.instead(Pass()).offers()
            assert play.state.play(Pass()).position().forces()
        case why.Forces():
            check_force(play, reason)
        case why.Cornered(card, number):
            assert (card, number) in play.offers()
            assert covers({card}.union(*play.real(number)))
            assert all(replace(play, move=move).lets_out() for move in position.legal_moves())
        case _:
            raise AssertionError(f"no check for {reason}")


def check_force(play, reason):
    assert play.offers() == [(reason.card, reason.opponent)]
    seat = play.state.seats[play.state.after(play.state.turn, reason.opponent)]
    assert reason.meld in seat.melds
    assert is_meld({*reason.meld, reason.card})
    assert reason.left == len(seat.hand)
    unforced = replace(play.move, force=None) if isinstance(play.move, Meld) else Pass()
    assert reason.declined == (reason.card in (*seat.passed, *seat.discarded))
    assert reason.declined or (reason.card, reason.opponent) in play.instead(unforced).offers()


def _check_use(play, card, number, use, given):
    opponent = play.position.opponents[number - 1]
    needed = flat(opponent.melds) | {card}
    if use is why.Use.WINS:
        assert covers({card}.union(*play.real(number)))
    elif use is why.Use.FITS:
        assert covers(needed)
    elif use is why.Use.MELDS:
        assert covers(needed, opponent.holds)
    else:
        assert set() != set(given) <= unseen(play.position)
        assert len({*given, *opponent.holds}) <= len(play.real(number)[0])
        assert covers(needed, {*given, *opponent.holds})


def _might_meld(position, opponent, card):
    hidden = position.rules.deal - len(flat(opponent.melds)) - len(opponent.holds)
    known = flat(opponent.melds) | set(opponent.holds)
    if not hidden:
        return covers(flat(opponent.melds) | {card}, known)
    near = [one for one in known | unseen(position) if related(card, one)]
    return any(is_meld({card, *pair}) and len(set(pair) - known) <= hidden for pair in combinations(near, 2))


def check_watched(play, viewer, actor, reason):
    """Fails unless what a watcher is told as fact is true. For a "probably", returns whether it was right."""
    middle, before = play.middle, set(play.position.hand)
    holds, hidden = set(viewer.opponents[actor - 1].holds), unseen(viewer) - {middle}
    match reason:
        case why.GoesOut() | why.NoFit():
            check_reason(play, reason)
        case why.Forces():
            check_force(play, reason)
        case why.OneShort(cards):
            candidates = (live(viewer) | set(viewer.hand)) - play.table - {play.let_go}
            assert (play.hand, set(cards)) == (set(), outs(play.table, candidates))
        case why.CouldNotMeld():
            possible = [one for one in hidden | holds | play.table if related(middle, one)]
            assert not any(is_meld({middle, *pair}) for pair in combinations(possible, 2))
        case why.ProbablySaving():
            assert covers(play.table | {middle}, holds)
        case why.ProbablyLacks(cards, beside):
            assert set() != set(cards) <= hidden
            assert set(beside) <= holds | play.table
            assert all(is_meld({card, middle, *beside}) for card in cards)
            assert all(covers({card, middle, *beside, *play.table}) for card in cards)
            return not before & set(cards)
        case why.ProbablyNoPair(cards):
            assert len(cards) > 1
            assert set(cards) <= hidden
            assert all(is_meld({middle, *pair}) for pair in combinations(cards, 2))
            return len(before & set(cards)) < 2
        case why.ProbablyNoUse():
            assert not covers(play.table | {middle}, holds)
            return not play.meldable
        case why.ProbablyLoner(card, cards):
            assert card == play.let_go
            assert all(one in hidden and related(card, one) for one in cards)
            return not play.hand & set(cards)
        case why.ProbablySpare(card, left):
            assert (card, left) == (play.let_go, len(play.hand))
        case why.FaceDown(number):
            assert (actor + number) % viewer.rules.players != 0
        case _:
            raise AssertionError(f"no check for {reason}")
    return None
