"""Recomputes what each kind of reason claims. It goes by their names, with no code from the coach."""

from dataclasses import dataclass, replace
from itertools import combinations

from benchmarks.checker.slow_rules import covers, flat, is_meld, live, outs, related, shortest_ways, unseen
from tutor.engine.cards import PACK
from tutor.engine.moves import Force, Give, Meld, Move, Pass
from tutor.engine.round import Round

CLOSE = 0.15
CANNOT_MELD = ("NoPartner", "Lacks", "CannotBorrow", "Gap", "NoFit", "WaitsForOut", "OverlooksForce")
# These set the move against an alternative that they name by a card, or against every other move.
_COMPARES = ("GoesOut", "Cornered", "HoldsBack", "SafeDiscard", "PassedBefore", "ForcedBack", "Forces")
_SLIPS = ("OverlooksBorrow", "OverlooksForce", "Eager", "Forgets")


def kind(reason):
    return type(reason).__name__


def sort_of(reason):
    """Whether a reason gives a "fact" that separates two moves, calls them "close", or admits a "slip"."""
    name, compares = kind(reason), getattr(reason, "instead", None) is not None
    tied = name == "FewestPartners" and len(reason.partners) == len(reason.others)
    if getattr(reason, "close", False) or name == "Waits" or tied:
        return "close"
    if name == "OneShort" and compares and reason.fewer is None:
        return "close"
    if name in _SLIPS:
        return "slip"
    return "fact" if name in _COMPARES or (compares and name != "OnBalance") else "none"


@dataclass
class Play:
    """A legal move in a real round, as its mover knows it."""

    state: Round
    move: Move
    open_hands: bool = False
    scores: dict | None = None
    """The published score of each legal move, by which "about as good" is checked."""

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

    def ways(self):
        return shortest_ways(self.hand, self.table, self.live, self.position.rules.goal)

    def lead(self, other):
        return self.scores[self.move] - self.scores[other.move]

    def could_use(self, card):
        """Whether a card that the move lets go has a partner in hand, or a place on the table."""
        return any(related(card, held) for held in self.hand) or covers(self.table | {card})

    def forceable(self):
        """The live cards that fit the table as the move leaves it."""
        melds = self.state.play(self.move).seats[self.state.turn].melds
        longest = self.position.rules.longest_run
        return {
            card for card in self.live for meld in melds if len(meld) < longest and is_meld({*meld, card})
        }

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
    assert kind(reason) not in CANNOT_MELD or not play.meldable
    other = play.instead(reason.instead) if getattr(reason, "instead", None) else None
    if sort_of(reason) == "close" and kind(reason) != "FewestPartners":
        assert abs(play.lead(other)) < CLOSE
    checks = (_check_pass, _check_progress, _check_hand, _check_defence)
    assert any(check(play, reason, other) for check in checks), f"no check for {reason}"


def _check_pass(play, said, _):
    position, hand, table, middle = play.position, play.hand, play.table, play.middle
    match kind(said):
        case "NoPartner":
            assert said.card == middle
            assert not any(related(middle, held) for held in hand)
        case "Lacks":
            assert said.partner in hand
            needs = {one for one in set(PACK) - hand - table if is_meld({one, said.partner, middle})}
            melded = {one for other in position.opponents for meld in other.melds for one in meld}
            live = needs - melded - set(position.dead)
            assert (set(said.needs), said.gone) == (live or needs, not live)
        case "CannotBorrow":
            assert (said.partner in hand, said.card in said.meld, said.meld in position.melds) == (True,) * 3
            assert is_meld({said.partner, said.card, middle})
            assert not covers(set(said.meld) - {said.card})
        case "Gap":
            assert said.meld in position.melds
            assert said.card not in hand | table
            assert is_meld({*said.meld, said.card, middle})
            assert not is_meld({*said.meld, middle})
        case "NoFit":
            assert not hand
        case "OverlooksBorrow":
            assert (play.move, play.meldable) == (Pass(), True)
            assert set() != set(said.cards) <= table
            assert not covers({middle}, hand)
            assert not any(
                is_meld({*meld, middle}) for meld in position.melds if len(meld) < position.rules.longest_run
            )
        case "OverlooksForce":
            assert position.is_legal(Force(said.opponent))
            assert said.meld in position.opponents[said.opponent - 1].melds
            assert is_meld({*said.meld, middle})
        case _:
            return False
    return True


def _check_progress(play, said, other):
    match kind(said):
        case "GoesOut":
            assert play.position.judge(play.move).wins
        case "OneShort":
            assert (play.hand, set(said.outs)) == (set(), play.outs)
            assert said.fewer is None or len(said.outs) > said.fewer == len(other.outs)
        case "Waits" | "WaitsForOut":
            assert set(said.outs) == play.outs != set()
        case "MoreOuts":
            assert set(said.outs) == play.outs
            assert len(said.outs) > said.fewer == len(other.outs)
        case "Nearer":
            assert (play.ways()[0], other.ways()[0]) == (said.needed, said.more)
            assert said.more is None or said.more > said.needed
        case "MoreWays":
            (needed, mine), (also, theirs) = play.ways(), other.ways()
            assert needed == also == said.needed
            assert len(mine) == said.count > said.fewer == len(theirs)
        case "MoreTakers":
            assert play.takers() == said.count > said.fewer == other.takers()
        case "MeldsMore":
            assert len(play.table) == said.count > said.fewer == len(other.table)
        case "Eager":
            assert len(play.table) > len(other.table)
        case "OnBalance":
            assert not play.position.judge(other.move).wins
            assert said.close or play.lead(other) >= CLOSE or other.lets_out()
            assert not said.searched or play.position.stock < 5
        case _:
            return False
    return True


def _check_hand(play, said, other):
    hand, table = play.hand, play.table
    match kind(said):
        case "Loner":
            assert said.card == play.let_go
            assert not any(related(said.card, held) for held in hand)
            assert said.close or other.could_use(other.let_go)
        case "DeadEnd":
            assert (said.card, said.partner in hand) == (play.let_go, True)
            assert set(said.gone) == {one for one in PACK if is_meld({one, said.card, said.partner})}
            assert not set(said.gone) & (play.live | hand | table)
            assert not any(is_meld({said.card, held, one}) for held in hand for one in play.live)
            assert said.close or other.could_use(other.let_go)
        case "FewestPartners":
            assert said.card == play.let_go
            assert set(said.partners) == {held for held in hand if related(said.card, held)}
            assert set(said.others) == {held for held in other.hand if related(other.let_go, held)}
            assert all(
                sum(related(one, two) for two in hand | {said.card}) >= len(said.partners) for one in hand
            )
        case "Keeps" | "Forgets":
            needs, among = (
                (said.needs, play.live) if kind(said) == "Keeps" else (said.gone, play.position.dead)
            )
            assert set(said.cards) <= hand
            assert not set(said.cards) <= other.hand
            assert set() != set(needs) <= set(among)
            assert all(covers({*table, *said.cards, card}) for card in needs)
            if getattr(said, "spare", None) is not None:
                helps = sum(
                    any(is_meld({play.let_go, own, one}) for own in hand | table) for one in play.live
                )
                assert len(needs) > said.spare == helps
        case "KeepsMeld":
            assert set(said.cards) <= hand
            assert not set(said.cards) <= other.hand | other.table
            assert covers({*table, *said.cards})
        case "HoldsBack":
            assert set() != set(said.cards) <= hand
            assert set(said.partners) <= hand - set(said.cards)
            melds = ({one, two, *said.partners} for one in said.cards for two in hand | table | play.live)
            assert not said.partners or any(map(is_meld, melds))
            assert covers({*table, *said.cards})
        case _:
            return False
    return True


def _check_defence(play, said, other):
    position = play.position
    match kind(said):
        case "Withholds" | "Blocks":
            assert (said.card, said.opponent) in set(other.offers()) - set(play.offers())
            _check_use(play, said.card, said.opponent, said.use, said.given)
            assert kind(said) == "Withholds" or play.ways() == (None, [])
        case "SafeDiscard":
            assert (said.card, said.risky in play.hand) == (play.let_go, True)
            assert not any(_might_meld(position, one, said.card) for one in position.opponents)
            assert any(_might_meld(position, one, said.risky) for one in position.opponents)
        case "PassedBefore":
            assert (said.card, said.card.rank, said.risky in play.hand) == (
                play.let_go,
                said.passed.rank,
                True,
            )
            assert said.passed in position.opponents[said.opponent - 1].passed
        case "ForcedBack":
            assert said.meld in position.melds
            assert is_meld({*said.meld, play.middle})
            assert (play.middle, said.opponent) in play.instead(Pass()).offers()
            assert play.state.play(Pass()).position().forces()
        case "ComesBack":
            assert said.card == other.let_go
            assert other.state.play(other.move).position().is_legal(Force(len(position.opponents)))
        case "LessExposed":
            assert position.rules.forcing
            assert set() != set(said.cards) <= other.forceable() - play.forceable() - other.outs
        case "Feeds":
            assert other.offers() == [(said.card, said.opponent)]
            assert other.state.play(other.move).source == "forced" != play.state.play(play.move).source
        case "Forces":
            check_force(play, said)
        case "Cornered":
            assert (said.card, said.opponent) in play.offers()
            assert covers({said.card}.union(*play.real(said.opponent)))
            assert all(replace(play, move=move).lets_out() for move in position.legal_moves())
        case _:
            return False
    return True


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
    if use == "wins":
        assert covers({card}.union(*play.real(number)))
    elif use == "fits":
        assert covers(needed)
    elif use == "melds":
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
