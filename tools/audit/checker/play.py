"""A move in a real round, and what it leaves its mover with, worked out the slow way."""

from dataclasses import dataclass, replace
from functools import cached_property

from tools.audit.checker.slow_rules import covers, flat, is_meld, live, need_and_helps, unseen
from tutor.engine.moves import Give, Move, Pass, Spread
from tutor.engine.round import Round


@dataclass
class Play:
    """A legal move in a real round, as its mover knows it."""

    state: Round
    move: Move
    open_hands: bool = False

    def __post_init__(self):
        self.position = position = self.state.position(open_hands=self.open_hands)
        self.rules, self.opponents = position.rules, range(1, position.rules.players)
        self.live, self.unseen = frozenset(live(position)), frozenset(unseen(position))
        self.let_go = self.move.card if isinstance(self.move, Give) else getattr(self.move, "discard", None)
        self.card = self.let_go or (None if self.goes_out else position.middle)
        self.table = frozenset(flat(position.melds) | flat(getattr(self.move, "melds", ())))
        self.hand = frozenset(position.hand) - self.table - {self.let_go}
        self.forced = getattr(self.move, "force", None) or getattr(self.move, "opponent", None)

    @property
    def goes_out(self):
        return self.position.judge(self.move).wins

    def instead(self, move):
        assert self.position.is_legal(move)
        return replace(self, move=move)

    @cached_property
    def offers(self):
        """Who gets the card if everybody passes, found by playing on, and whether each may refuse it."""
        if isinstance(self.move, Give):
            return {1: False}
        state, found = self.state.play(self.move), {}
        if isinstance(self.move, Spread):
            state = state.play(Pass())
        while state.outcome is None and state.middle == self.card:
            found[(state.turn - self.state.turn) % len(state.seats)] = state.position().is_legal(Pass())
            if not state.position().is_legal(Pass()):
                break
            state = state.play(Pass())
        return found

    @cached_property
    def distance(self):
        return need_and_helps(self.hand, self.table, self.unseen, self.rules.goal)

    @cached_property
    def distance_with_theirs(self):
        return need_and_helps(self.hand, self.table, self.live, self.rules.goal)

    @property
    def need(self):
        return self.distance[0]

    @property
    def helps(self):
        return self.distance[1]

    def fits_mine(self, card, is_laid=True):
        """Whether the card fits one of the mover's melds, after the move or else before it."""
        is_cambio = isinstance(self.move, Give)
        melds = (
            (self.state.play(self.move) if is_laid and not is_cambio else self.state)
            .seats[self.state.turn]
            .melds
        )
        return any(len(meld) < self.rules.longest_run and is_meld({*meld, card}) for meld in melds)

    def known(self, number):
        """An opponent's known hand, and their table."""
        opponent = self.position.opponents[number - 1]
        return frozenset(opponent.holds), frozenset(flat(opponent.melds))

    def hidden(self, number):
        return self.rules.deal - sum(map(len, self.known(number)))

    @property
    def are_hands_open(self):
        return not any(map(self.hidden, self.opponents))

    def surely_melds(self, number):
        hand, table = self.known(number)
        return covers(table | {self.card}, hand)
