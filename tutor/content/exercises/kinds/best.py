"""`best`: the learner finds the best move, discard or cambio by a stated count, or by the chances."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from tutor.content.exercises.exercise import (
    Answer,
    Clue,
    Exercise,
    Exhibit,
    Judgement,
    cards_played,
    idle_spread,
    one_layout,
    position_after,
    refusal,
    wrong,
)
from tutor.content.exercises.kinds.kind import Kind
from tutor.content.exercises.remarks import Reasoned, Remark, Rival, note
from tutor.content.packs.work_limit import ROUTE_SEARCH, spend
from tutor.content.schema.step_cards import Statement
from tutor.engine.cards import Card, Cards, cards_in
from tutor.engine.errors import UnreadableError
from tutor.engine.faults import IllegalMoveError
from tutor.engine.melds import Melds, splits, table_mask
from tutor.engine.moves import Give, Meld, Move, Spread
from tutor.engine.position import Position, Source

Score = tuple[int, ...]
"""Lower is better."""
_WINS: Score = (-99,)
_NO_ROUTE = 99


class Best(Kind):
    """Every move with the best score is accepted. Each goal is a subclass with its own `measure`."""

    ask = "best"
    needs = ("position", "goal")
    may_have = ("move", "losses")
    goals = ("most-outs", "closest", "most-helps", "safest", "chances")
    answered_by = "move"
    position: Position

    def __init__(self, position: Position, laid: Melds = ()) -> None:
        self.position, self.laid = position, laid
        if laid and (fault := position.judge(position.moves_laying(laid)[0]).fault):
            raise IllegalMoveError(fault).at("move")
        moves = position.moves_laying(laid) if laid else position.legal_moves()
        # A spread leaves the same cards to count, or ties some up.
        self.moves: Sequence[Move] = [move for move in moves if not isinstance(move, Spread)]
        self._scored: dict[Move, Score] = {}

    @classmethod
    def from_step(cls, stated: Statement) -> Exercise:
        position = stated.position()
        move = stated.shown_move(position)
        stated.require_whole_hand()
        if position.middle is None and position.source is not Source.CAMBIO:
            raise UnreadableError("missing-key", word="middle").at("position")
        goal = stated.goal(cls.goals)
        unused = "move" if goal == "chances" else "losses"
        if getattr(stated.step, unused) is not None:
            raise UnreadableError("key-not-for-goal", word=unused, aim=goal).at(unused)
        if goal == "chances":
            # Imported late: every file that is loaded needs the kinds, but few need numpy.
            from tutor.content.exercises.kinds.chances import BestChances

            return BestChances.from_step(stated, position)
        if move is not None and not isinstance(move, Meld):
            raise UnreadableError("best-move").at("move")
        return _BY_GOAL[goal](position, move.melds if move else ())

    def measure(self, move: Move) -> Score:
        raise NotImplementedError

    def account(self, move: Move, right: bool) -> Judgement:
        raise NotImplementedError

    def score(self, move: Move) -> Score:
        if move not in self._scored:
            spend(1 if self.goal == "most-outs" else ROUTE_SEARCH)
            wins = isinstance(move, Meld) and move.discard is None
            self._scored[move] = _WINS if wins else self.measure(move)
        return self._scored[move]

    @cached_property
    def scores(self) -> list[Score]:
        """The distinct scores, best first."""
        return sorted({self.score(move) for move in self.moves})

    @property
    def goes_out(self) -> bool:
        return self.scores[0] == _WINS

    def is_clear(self) -> bool:
        return len(self.scores) > 1

    def question(self) -> Remark:
        what = "give" if self.position.source is Source.CAMBIO else "discard" if self.laid else "move"
        return note(f"best.{self.goal}.{what}")

    def candidates(self) -> Sequence[Answer]:
        return self.moves

    @cached_property
    def accepted(self) -> Sequence[Answer]:
        return [move for move in self.moves if self.score(move) == self.scores[0]]

    def judge(self, answer: Answer) -> Judgement:
        assert isinstance(answer, Move)
        if refused := refusal(self.position, answer):
            return refused
        if isinstance(answer, Spread):
            return idle_spread(self.position)
        if self.score(answer) == _WINS:
            return Judgement(True, (note("best.wins"),))
        if self.goes_out:
            return wrong(note("best.could-win"))
        return self.account(answer, self.score(answer) <= self.scores[0])

    def clues(self) -> Sequence[Clue]:
        best = self.accepted[0]
        assert isinstance(best, Move)
        clues = [Clue(note(f"best.{self.goal}.clue"))]
        if not self.laid and isinstance(best, Meld) and (cards := cards_played(self.position, best)):
            clues.append(Clue(note("look", cards=cards), cards))
        return clues

    def difficulty(self) -> int:
        return 950 + 25 * min(len(self.moves), 16) + 200 * (not self.laid) - 40 * min(len(self.accepted), 4)


class MostOuts(Best):
    goal = "most-outs"

    def __init__(self, position: Position, laid: Melds = ()) -> None:
        if position.source is Source.CAMBIO:
            raise UnreadableError("cambio-goal").at("goal")
        super().__init__(position, laid)

    def _outs(self, move: Move) -> Cards:
        return position_after(self.position, move).outs()

    def measure(self, move: Move) -> Score:
        return (-len(self._outs(move)),)

    def is_clear(self) -> bool:
        return super().is_clear() and -self.scores[0][0] >= 1.5 * -self.scores[1][0]

    def account(self, move: Move, right: bool) -> Judgement:
        outs = self._outs(move)
        key = "right" if right and outs else "fewer" if outs else "none"
        remark = note(f"best.most-outs.{key}", cards=outs, count=len(outs), best=-self.scores[0][0])
        return Judgement(right, (remark,), Exhibit(note("exhibit.outs"), tuple((card,) for card in outs)))


class Closest(Best):
    goal = "closest"

    def _route(self, move: Move) -> int | None:
        # Imported late: every file that is loaded needs the kinds, but few need numpy.
        from tutor.content.exercises.measures import shortest_route

        after = position_after(self.position, move)
        return shortest_route(after.hand_mask, after.table_mask, self.position.live_mask, after.rules.goal)

    def measure(self, move: Move) -> Score:
        route = self._route(move)
        return (_NO_ROUTE if route is None else (route & self.position.live_mask).bit_count(),)

    def account(self, move: Move, right: bool) -> Judgement:
        if (route := self._route(move)) is None:
            return Judgement(right, (note("best.closest.none"),))
        missing = cards_in(route & self.position.live_mask)
        key = "right" if right else "further"
        remark = note(f"best.closest.{key}", cards=missing, count=len(missing), best=self.scores[0][0])
        return Judgement(right, (remark,), Exhibit(note("exhibit.plan"), one_layout(route, self.position)))

    def difficulty(self) -> int:
        return super().difficulty() + 90 * min(self.scores[0][0], 4)


class MostHelps(Closest):
    """The lowest need, and then the most helps. A right answer is set beside the next best."""

    goal = "most-helps"

    def _helps(self, move: Move) -> Cards:
        from tutor.content.exercises.measures import helps_of

        after = position_after(self.position, move)
        return helps_of(after.hand_mask, after.table_mask, self.position.live_mask, after.rules.goal)

    def measure(self, move: Move) -> Score:
        return *super().measure(move), -len(self._helps(move))

    def account(self, move: Move, right: bool) -> Judgement:
        from tutor.coach.counts.count import Row
        from tutor.coach.counts.helps import HELPS
        from tutor.coach.explanation import Explanation

        need, best = self.score(move)[0], self.scores[0]
        if need > best[0] or need == _NO_ROUTE:
            return super().account(move, right)
        rival = next((one for one in self.moves if [self.score(one)] == self.scores[1:2]), move)
        rows = Row(self.position, move), Row(self.position, rival)
        if right and self.score(rival)[0] == need and rows[0].cost(HELPS) < rows[1].cost(HELPS):
            return Judgement(True, (Reasoned(Explanation(rows[0], HELPS.reason(*rows), rows[1])),))
        helps, key = self._helps(move), "right" if right else "fewer"
        remark = note(f"best.most-helps.{key}", cards=helps, count=len(helps), best=-best[1])
        return Judgement(right, (remark,))


class Safest(Best):
    """Fewest ways to meld the discard: first with no unseen card, then with one, then with two."""

    goal = "safest"

    def __init__(self, position: Position, laid: Melds = ()) -> None:
        if not laid:
            raise UnreadableError("missing-key", word="move")
        super().__init__(position, laid)
        self._ways: dict[Card, list[tuple[Cards, int]]] = {}

    def ways(self, move: Move) -> list[tuple[Cards, int]]:
        """Each way, easiest first, with the number of the opponent who has it."""
        from tutor.coach.facts import ways_to_meld

        card = _parted_with(move)
        if card not in self._ways:
            numbered = enumerate(self.position.opponents, 1)
            ways = [
                (way, n) for n, opponent in numbered for way in ways_to_meld(self.position, opponent, card)
            ]
            self._ways[card] = sorted(ways, key=lambda way: len(way[0]))
        return self._ways[card]

    def measure(self, move: Move) -> Score:
        return tuple(sum(len(way) == size for way, _ in self.ways(move)) for size in (0, 1, 2))

    def is_clear(self) -> bool:
        # One needed card is likelier than any pair, but not than many pairs.
        def risk(score: Score) -> int:
            return sum(count * weight for count, weight in zip(score, (20, 3, 1), strict=False))

        return super().is_clear() and all(
            risk(score) >= 2 * risk(self.scores[0]) for score in self.scores[1:]
        )

    def account(self, move: Move, right: bool) -> Judgement:
        card, ways = _parted_with(move), self.ways(move)
        if not ways:
            return Judgement(right, (note("best.safest.safe", card=card),))
        way, number = ways[0]
        opponent = self.position.opponents[number - 1]
        key = "certain" if not way else "right" if right else "risky"
        count = sum(whose == number for _, whose in ways)
        remark = note(f"best.safest.{key}", card=card, who=Rival(number), cards=way, count=count)
        table = opponent.table_mask | table_mask([way]) | card.bit
        shown = one_layout(table, self.position) if splits(table) else ()
        return Judgement(right, (remark,), Exhibit(note("exhibit.could", who=Rival(number)), shown))


def _parted_with(move: Move) -> Card:
    card = move.card if isinstance(move, Give) else move.discard if isinstance(move, Meld) else None
    assert card is not None
    return card


_BY_GOAL: dict[str, type[Best]] = {kind.goal: kind for kind in (MostOuts, Closest, MostHelps, Safest)}
