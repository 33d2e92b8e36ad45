"""The rules about one's own cards. Each gives the moves that it recommends, or none where it says nothing."""

from tools.audit.thumbs.counts import (
    Moves,
    discard,
    is_loner,
    is_loose,
    is_spare,
    lowest,
    melding,
    open_runs,
    outs,
    table_after,
    team_cards,
    unmelded,
    way_out,
    works_with_table,
)
from tutor.coach.facts import holding_after, melds_after
from tutor.engine.cards import PACK, mask_of
from tutor.engine.melds import fits, is_set
from tutor.engine.moves import Meld, Move, Pass
from tutor.engine.position import Position


def dead_cards(position: Position, moves: Moves) -> Moves:
    """Where every card is in a team, break one that waits only for dead cards."""
    if any(is_loner(discard(move), unmelded(position, move)) for move in moves):
        return []
    return [move for move in moves if is_loose(position, move)]


def counting_outs(position: Position, moves: Moves) -> Moves:
    """Discard the card that leaves most outs."""
    return lowest(moves, lambda move: -outs(position, move))


def teams_and_loners(position: Position, moves: Moves) -> Moves:
    """Keep what works with the table. Discard a loner, or else keep the teams with most live cards."""
    free = [move for move in moves if not works_with_table(position, move)] or moves
    loners = [move for move in free if is_loner(discard(move), unmelded(position, move))]
    return loners or lowest(free, lambda move: -team_cards(position, move))


def ways_out(position: Position, moves: Moves) -> Moves:
    """Meld or pass, to leave the shortest way out, then the most ways, then the fewest cards down."""
    return _nearest(position, moves) if position.take_masks else []


def _nearest(position: Position, moves: Moves) -> Moves:
    return lowest(moves, lambda move: (way_out(position, move), table_after(position, move).bit_count()))


def best_split(position: Position, moves: Moves) -> Moves:
    """Of rival splits, the one that leaves the best way out, and then the one that melds fewest cards."""
    takes = position.take_masks
    return [] if all(take & takes[-1] == take for take in takes) else _nearest(position, moves)


def four_of_a_kind(position: Position, moves: Moves) -> Moves:
    """Keep the loose cards that are close in rank to four of a kind, and discard another."""
    table = table_after(position, moves[0])
    fours = [place for place in range(10) if not mask_of(PACK[place::10]) & ~table]
    near = [move for move in moves if any(abs(discard(move).place - place) <= 2 for place in fours)]
    if not any(is_loose(position, move) for move in near):
        return []
    return [move for move in moves if move not in near and is_spare(position, move)]


def keep_runs_open(position: Position, moves: Moves) -> Moves:
    """Where a set would break an open run, make a run instead; or else take the set only to get nearer."""
    melds = melding(moves)
    harmless = [move for move in melds if not _breaks_a_run(position, move)]
    if len(harmless) == len(melds):
        return []
    if harmless or Pass() not in moves:
        return harmless
    is_nearer = min(way_out(position, move)[0] for move in melds) < way_out(position, Pass())[0]
    return melds if is_nearer else [move for move in moves if move not in melds]


def _breaks_a_run(position: Position, move: Move) -> bool:
    assert isinstance(move, Meld)
    meld = next(meld for meld in move.melds if position.middle in meld)
    return is_set(meld) and bool(mask_of(meld) & open_runs(position, position.hand_mask))


def holding_back(position: Position, moves: Moves) -> Moves:
    """Meld fewer cards where that leaves more outs, but discard none that can be forced back."""
    if len(position.take_masks) < 2:
        return []
    final = [move for move in moves if not _can_come_back(position, move)]
    best, most = lowest(final, lambda move: -outs(position, move)), position.take_masks[-1].bit_count()
    return best if all(table_after(position, move).bit_count() < most for move in best) else []


def _can_come_back(position: Position, move: Move) -> bool:
    return position.rules.forcing and bool(fits(discard(move), melds_after(position, move), position.rules))


def last_card(position: Position, moves: Moves) -> Moves:
    """Where the hand could be emptied, empty it or keep a last card, whichever leaves more outs."""
    if all(holding_after(position, move).hand for move in moves):
        return []
    return lowest(moves, lambda move: -outs(position, move))


def declining(position: Position, moves: Moves) -> Moves:
    """Pass a card that fits if melding it costs outs; take it if there is a useless card to discard."""
    if (
        Pass() not in moves
        or position.middle is None
        or not fits(position.middle, position.melds, position.rules)
    ):
        return []
    melds = melding(moves)
    if outs(position, Pass()) > max(outs(position, move) for move in melds):
        return [move for move in moves if move not in melds]
    return [move for move in melds if is_spare(position, move)]
