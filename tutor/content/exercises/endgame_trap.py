"""How the tempting move loses an ending, and the idea that it overlooks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tutor.content.exercises.exercise import cards_played, same_move
from tutor.content.exercises.kinds.endgame import LEAST_VALUE, Endgame, counted
from tutor.content.exercises.remarks import Note, Played, Rival, note
from tutor.engine.cards import Card
from tutor.engine.moves import Force, Give, Meld, Move, Pass, Spread, forced_on
from tutor.engine.position import Position, Source
from tutor.engine.round import Round

MOST_TOLD = 2
"""Of the moves between the tempting one and the end; the box holds no more."""


def most_tempting(position: Position, moves: Sequence[Move]) -> Move:
    """The greedy player's move if it is among these; otherwise whichever melds most, or else forces."""
    # Imported late: every file that is loaded needs the kinds, but few need numpy.
    from tutor.selfplay.players import greedy_player

    greedy = greedy_player(position)
    return max(
        moves,
        key=lambda move: (
            same_move(position, move, greedy),
            isinstance(move, Meld),
            len(cards_played(position, move)),
            isinstance(move, Force),
        ),
    )


def attempt(position: Position, move: Move) -> Note:
    """A move in a few words, to follow "the trap was to"."""
    if isinstance(move, Give):
        return note("attempt.give", card=move.card)
    if isinstance(move, Spread):
        return note("attempt.spread", cards=cards_played(position, move))
    if isinstance(move, Meld) and position.middle:
        cards = tuple(sorted((position.middle, *cards_played(position, move))))
        return note(f"attempt.{'meld-force' if move.force else 'meld'}", cards=cards, card=move.discard)
    return note(f"attempt.{'force' if forced_on(move) else 'pass'}", card=position.middle)


def _discard(move: Move) -> Card | None:
    return move.discard if isinstance(move, Meld) else None


class BestPlay:
    """A first move, and the best play of both sides from there to the end of the round."""

    def __init__(self, ending: Endgame, first: Move) -> None:
        self.first = first
        self.moves = [Played(0, first, ending.round.position())]
        played = ending.round.play(first)
        while played.outcome is None:
            move = ending.solver.best(played)
            self.moves.append(Played(played.turn, move, played.position()))
            played = played.play(move)
        self.end: Round = played
        self.winner = played.outcome.winner
        self.last_card = self.moves[-1].before.middle

    def melds(self, seat: int, card: Card | None) -> bool:
        """Whether that seat takes this card from the middle."""
        return any(
            one.seat == seat and one.before.middle == card and isinstance(one.move, Meld)
            for one in self.moves
        )

    def turner(self, card: Card | None) -> int | None:
        turned = (one for one in self.moves if one.before.source is Source.TURNED)
        return next((one.seat for one in turned if one.before.middle == card), None)


class Trap:
    """The most tempting of the first moves that fail, beside the best."""

    def __init__(self, ending: Endgame, failing: Sequence[Move]) -> None:
        self.position = ending.position
        self.wrong = BestPlay(ending, most_tempting(self.position, failing))
        self.right = BestPlay(ending, ending.solver.best(ending.round))

    def idea(self) -> Note | None:
        """What sets the two lines apart, where it is one of the ideas that the course teaches."""
        wrong, right = self.wrong, self.right
        discard = _discard(wrong.first)
        deciding = right.last_card if wrong.winner is None else wrong.last_card
        if right.end.rules.most_melded and not right.end.went_out and not wrong.end.went_out:
            return note("ending.spread" if isinstance(right.first, Spread) else "ending.count")
        if forced_on(right.first) and not forced_on(wrong.first):
            return note("ending.force", who=Rival(), card=_discard(right.moves[1].move))
        if forced_on(wrong.first) and not forced_on(right.first) and wrong.winner == 1:
            name = "no-force"
        elif discard and wrong.melds(1, discard):
            name = "her-card" if isinstance(right.first, Meld) else "no-discard"
        elif wrong.first == Pass() and wrong.melds(1, self.position.middle):
            name = "take-hers"
        elif (wrong.turner(deciding), right.turner(deciding)) == (1, 0) and wrong.melds(1, deciding):
            name = "turns"
        elif discard and right.end.went_out and any(discard in meld for meld in right.end.seats[0].melds):
            name, deciding = "keep-own" if isinstance(right.first, Meld) else "decline", right.last_card
        elif any(one.seat and forced_on(one.move) for one in wrong.moves):
            name = "spare"
        else:
            return None
        return note(f"ending.{name}", who=Rival(), card=deciding, kept=discard)

    def told(self) -> Note:
        wrong = self.wrong
        events = [*self._events()]
        if len(events) > MOST_TOLD:
            events = [events[0], note("line.later", event=events[-1])]
        return note("line.trap", move=attempt(self.position, wrong.first), events=(*events, self._end()))

    def _events(self) -> Iterator[Note]:
        """The melds before the end. A force is told with the meld that it brings."""
        moves = self.wrong.moves
        for one in moves[1:]:
            if isinstance(one.move, Meld) and one.move.discard:
                is_forced = one.before.source is Source.FORCED
                kind = "answers" if is_forced and one is moves[1] else "forced" if is_forced else "melds"
                yield note(
                    f"line.{'they' if one.seat else 'you'}.{kind}",
                    who=Rival(),
                    card=one.before.middle,
                    discard=one.move.discard,
                )

    def _end(self) -> Note:
        wrong, out = self.wrong, self.right.last_card
        if wrong.end.rules.most_melded and not wrong.end.went_out:
            return note("line.drawn") if wrong.winner is None else counted("line.outcounted", wrong.end)
        if wrong.winner is not None:
            return note("line.lost", who=Rival(), card=wrong.last_card)
        if out in wrong.end.seats[1].hand:
            return note("line.kept", who=Rival(), card=out)
        is_offered = any(not one.seat and one.before.middle == out for one in wrong.moves)
        return note("line.no-out" if is_offered else "line.drawn", card=out)


def trap_in(ending: Endgame) -> Trap | None:
    """None if no first move fails, or every one does."""
    moves = [move for move in ending.candidates() if isinstance(move, Move)]
    least = LEAST_VALUE[ending.goal]
    failing = [move for move in moves if ending.solver.value(ending.round.play(move)) < least]
    return Trap(ending, failing) if 0 < len(failing) < len(moves) else None
