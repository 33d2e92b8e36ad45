"""A move in a real round, and what it leaves its mover with, worked out the slow way."""

from dataclasses import dataclass, replace
from itertools import combinations

from tools.audit.checker.slow_rules import covers, flat, is_meld, live, outs, related, shortest_ways, unseen
from tutor.engine.moves import Give, Move, Pass, Spread
from tutor.engine.round import Round


def kind(reason):
    return type(reason).__name__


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
        self.own = self.hand | self.table
        self.outs = outs(self.own, self.live) if self.middle else set()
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
        if isinstance(self.move, Spread):
            state = state.play(Pass())
        while not isinstance(self.move, Give) and state.outcome is None and state.middle == card:
            found.append((card, (state.turn - self.state.turn) % len(state.seats)))
            if not state.position().is_legal(Pass()):
                break
            state = state.play(Pass())
        return found

    def free(self, cards):
        """Those that no opponent is known to hold."""
        return set(cards) & unseen(self.position)

    def takers(self):
        return {card for card in self.live if covers(self.table | {card}, self.hand)}

    def lacking(self, apart=False):
        """What each of the shortest ways out lacks."""
        coming = unseen(self.position) if apart else self.live
        return [
            way - self.own
            for way in shortest_ways(self.hand, self.table, coming, self.position.rules.goal)[1]
        ]

    def ways(self, apart=False):
        """How few cards the shortest ways out lack, and how many there are."""
        found = self.lacking(apart)
        return len(found[0]) if found else None, len(found)

    def most_melded(self, *wanted):
        """The most cards that can lie in melds at once, the `wanted` among them."""
        laid = (cards for size in range(len(self.hand) + 1) for cards in combinations(self.hand, size))
        return max(map(len, filter(covers, ({*self.table, *cards, *wanted} for cards in laid))))

    def lead(self, other):
        return self.scores[self.move] - self.scores[other.move]

    def is_ready(self, card):
        return card in self.own and covers(self.table | {card}, self.hand)

    def completing(self, two, among):
        """Those of `among` that would meld these two of the mover's cards."""
        threes = ({*two, card} for card in among if set(two) <= self.own)
        return {
            min(three - set(two))
            for three in threes
            if is_meld(three) and covers(self.table | three, self.hand)
        }

    def needs(self, card, among=None):
        among = self.live if among is None else among
        return set().union(*(self.completing((card, one), among) for one in self.own if related(card, one)))

    def melds(self):
        return self.state.play(self.move).seats[self.state.turn].melds

    def forceable(self):
        """The live cards, outs aside, that fit the table as the move leaves it."""
        melds, longest = self.melds(), self.position.rules.longest_run
        cards = self.live - self.outs
        return {card for card in cards for meld in melds if len(meld) < longest and is_meld({*meld, card})}

    def known(self, number):
        """An opponent's known hand, and their table."""
        opponent = self.position.opponents[number - 1]
        return set(opponent.holds), flat(opponent.melds)

    def hidden(self, number):
        return self.position.rules.deal - sum(map(len, self.known(number)))

    def is_open(self):
        return not any(self.hidden(number) for number in range(1, len(self.state.seats)))

    def real(self, number):
        """An opponent's true hand and table."""
        seat = self.state.seats[self.state.after(self.state.turn, number)]
        return set(seat.hand), flat(seat.melds)

    def offered(self, number):
        return next((card for card, to in self.offers() if to == number), None)

    def lets_out(self):
        return any(covers({card}.union(*self.real(number))) for card, number in self.offers())


def check_awaited(play, awaited, cards):
    """Fails unless it names exactly these cards, and says which of them an opponent is known to hold."""
    hands = {number: set(one.holds) & set(cards) for number, one in enumerate(play.position.opponents, 1)}
    assert set(awaited.cards) == set(cards)
    assert set(awaited.held) == set().union(*hands.values())
    assert awaited.holders == tuple(number for number, held in hands.items() if held)
