"""What a solved puzzle teaches: the idea of its theme, and how that shows in these cards."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from tutor.content.exercises.endgame_trap import attempt, most_tempting, trap_in
from tutor.content.exercises.exercise import (
    Answer,
    Exercise,
    every_move,
    home_of,
    position_after,
)
from tutor.content.exercises.kinds.best import Best, Closest, MostOuts, Safest
from tutor.content.exercises.kinds.do import Do
from tutor.content.exercises.kinds.endgame import Endgame
from tutor.content.exercises.kinds.is_legal import IsLegal
from tutor.content.exercises.kinds.outs import Outs
from tutor.content.exercises.remarks import Note, Rival, note, why_a_meld
from tutor.engine.cards import Cards, cards_in, mask_of
from tutor.engine.layouts import borrowed, ways_to_lay
from tutor.engine.melds import all_melds, fits, rearranged, splits, table_mask
from tutor.engine.moves import Meld, Move, forced_on
from tutor.engine.position import Position

_SHAPES = ("sets", "runs", "seven-sota", "ace-low")


@dataclass(frozen=True)
class Moral:
    idea: Note
    """The catalogue has none for a theme of a pack's own."""
    example: Note | None = None
    """The idea in these cards."""
    trap: Note | None = None
    """For an ending: how the tempting move fails."""


@lru_cache(maxsize=16)
def moral_of(theme: str, puzzle: Exercise, answer: Answer) -> Moral:
    """`puzzle` is the question as first set, and `answer` the right one that ended it."""
    idea = note(f"idea.{theme}")
    if isinstance(puzzle, Endgame):
        trap = trap_in(puzzle)
        idea = (trap and trap.idea()) or note(f"ending.{puzzle.goal}", who=Rival())
        return Moral(idea, trap=trap.told() if trap else None)
    return Moral(idea, _example(theme, puzzle, answer))


def _example(theme: str, puzzle: Exercise, answer: Answer) -> Note | None:
    if isinstance(puzzle, Outs):
        return _of_outs(theme, puzzle)
    if isinstance(puzzle, Best):
        return _runner_up(theme, puzzle)
    if isinstance(puzzle, Do) and theme == "best-split":
        return _worse_split(puzzle)
    if isinstance(puzzle, Do) and isinstance(answer, Move):
        return _of_move(theme, puzzle.position, answer)
    if not isinstance(puzzle, IsLegal) or not puzzle.verdict.legal:
        return None
    if theme in _SHAPES and isinstance(puzzle.move, Meld):
        return why_a_meld(home_of(puzzle.position, puzzle.move))
    return _of_move(theme, puzzle.position, puzzle.move)


def _of_move(theme: str, position: Position, move: Move) -> Note | None:
    card = move.discard if isinstance(move, Meld) else position.middle
    if card and (number := forced_on(move)):
        meld = fits(card, position.opponents[number - 1].melds, position.rules)
        return note("example.fits", card=card, cards=meld, who=Rival(number))
    if not isinstance(move, Meld):
        return None
    if lent := borrowed(position.melds, move.melds):
        homes = [meld for meld in move.melds if mask_of(meld) & mask_of(lent)]
        return note("example.borrows", cards=lent, meld=homes[0], is_one=len(homes) == 1)
    if theme == "discarding" and card and fits(card, rearranged(position.melds, move.melds), position.rules):
        return note("example.discards", card=card)
    home = home_of(position, move)
    if theme == "adding" and (old := cards_in(mask_of(home) & position.table_mask)):
        return note("example.adds", cards=cards_in(mask_of(home) & ~position.table_mask), meld=old)
    along = [meld for meld in move.melds if not mask_of(meld) & ~position.hand_mask]
    return note("example.along", cards=along[0]) if theme == "middle-card" and along else None


def _lost_outs(position: Position, gone: int) -> Cards:
    """Those of the gone cards that would have let me go out."""
    mine = position.hand_mask | position.table_mask
    return tuple(card for card in cards_in(gone & ~mine) if splits(mine | card.bit))


def _of_outs(theme: str, puzzle: Outs) -> Note | None:
    position = puzzle.position
    lending = None
    for out in puzzle.cards:
        ways = ways_to_lay(position.melds, puzzle.mine | out.bit, position.rules)
        lent = min((borrowed(position.melds, way) for way in ways), key=len)
        if lent and (lending is None or len(lent) > len(lending[1])):
            lending = out, lent
    if lending and theme in ("rearranging", "four-of-a-kind", "outs"):
        return note("example.out-borrows", card=lending[0], cards=lending[1])
    dead = _lost_outs(position, mask_of(position.dead))
    for number, opponent in reversed(list(enumerate(position.opponents, 1))):
        if (melded := _lost_outs(position, opponent.table_mask)) and (theme == "three-players" or not dead):
            return note("example.melded-outs", cards=melded, who=Rival(number))
    return note("example.dead-outs", cards=dead) if dead else None


def _worse_split(puzzle: Do) -> Note | None:
    """The longest meld that keeps other cards from going down."""
    position = puzzle.position
    held = (meld for meld in all_melds(position.rules.longest_run) if not meld & ~position.hand_mask)
    most = dict.fromkeys(map(cards_in, sorted(held)), 0)
    for move in every_move(position):
        if isinstance(move, Meld):
            count = (table_mask(move.melds) & ~position.table_mask).bit_count()
            whole = [meld for meld in most if any(set(meld) <= set(laid) for laid in move.melds)]
            most |= {meld: max(count, most.get(meld, 0)) for meld in (*move.melds, *whole)}
    worse = [meld for meld, count in most.items() if count < max(most.values())]
    if not worse:
        return None
    longest = max(worse, key=len)
    return note(
        f"example.{'split' if most[longest] else 'unsplit'}",
        cards=longest,
        count=most[longest],
        card=position.middle,
    )


def _runner_up(theme: str, puzzle: Best) -> Note | None:
    """The count for the most tempting of the moves that fall short."""
    position, worse = puzzle.position, [move for move in puzzle.moves if move not in puzzle.accepted]
    if not worse or puzzle.goes_out:
        return None

    def dead_outs(move: Move) -> Cards:
        return _lost_outs(position_after(position, move), mask_of(position.dead))

    spoilt = list(filter(dead_outs, worse)) if theme == "dead-cards" else []
    move = most_tempting(position, sorted(spoilt or worse, key=puzzle.score))
    if puzzle.laid and isinstance(move, Meld):
        tried = note("attempt.discard", card=move.discard)
    else:
        tried = attempt(position, move)
    if isinstance(puzzle, MostOuts):
        dead, count = dead_outs(move), -puzzle.score(move)[0]
        return note(
            "example.fewer-outs", move=tried, count=count, has_any=count > 0, dead=dead, lost=bool(dead)
        )
    if isinstance(puzzle, Closest):
        count = puzzle.score(move)[0]
        return note(
            "example.further" if count < position.rules.goal else "example.no-way", move=tried, count=count
        )
    assert isinstance(puzzle, Safest)
    assert isinstance(move, Meld)
    ways, safest = puzzle.ways(move), puzzle.ways(min(puzzle.moves, key=puzzle.score))
    way, number = ways[0]
    is_by_count = safest and len(way) == len(safest[0][0]) and len(ways) > len(safest)
    kind = "more-ways" if is_by_count else "easier" if way else "certain"
    return note(f"example.{kind}", card=move.discard, cards=way, count=len(ways), who=Rival(number))
