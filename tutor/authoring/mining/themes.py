"""What must be true of a question for it to practise a skill."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import combinations

from tutor.content.exercises.exercise import Exercise, every_move, home_of, position_after
from tutor.content.exercises.kinds.best import Best, Closest, MostOuts, Safest
from tutor.content.exercises.kinds.do import Do
from tutor.content.exercises.kinds.endgame import Endgame
from tutor.content.exercises.kinds.is_go_out import IsGoOut
from tutor.content.exercises.kinds.is_legal import IsLegal
from tutor.content.exercises.kinds.is_meld import IsMeld
from tutor.content.exercises.kinds.outs import Outs
from tutor.content.exercises.kinds.read import Read
from tutor.engine.cards import ACE, REY, SOTA, Cards, cards_in, mask_of
from tutor.engine.faults import Rule
from tutor.engine.layouts import borrowed, ways_to_lay
from tutor.engine.melds import all_melds, fits, is_set, rearranged, splits, table_mask
from tutor.engine.moves import Meld, Move, Pass, forced_on
from tutor.engine.position import Opponent, Position, Source


def _breaks(exercise: Exercise, *rules: Rule) -> bool:
    fault = exercise.verdict.fault if isinstance(exercise, IsLegal) else None
    return fault is not None and fault.rule in rules


def _each_meld(exercise: Exercise, holds: Callable[[Position, Meld], object]) -> bool:
    """Whether the legal move shown, or every solution, is a meld of which this holds."""
    if isinstance(exercise, IsLegal):
        moves = [exercise.move] if exercise.verdict.legal else []
    elif isinstance(exercise, Do):
        moves = exercise.solutions
    else:
        return False
    return bool(moves) and all(isinstance(move, Meld) and holds(exercise.position, move) for move in moves)


def _each_accepted(exercise: Best | Endgame, holds: Callable[[Move], object]) -> bool:
    return all(isinstance(move, Move) and holds(move) for move in exercise.accepted)


def _shape(looks: Callable[[Cards], bool]) -> Callable[[Exercise], bool]:
    """About one group: the one shown, the one at fault, or the new meld of the middle card."""

    def is_new(position: Position, move: Meld) -> bool:
        return looks(home := home_of(position, move)) and not mask_of(home) & position.table_mask

    def holds(exercise: Exercise) -> bool:
        if isinstance(exercise, IsMeld):
            return looks(exercise.cards)
        if isinstance(exercise, IsLegal) and (fault := exercise.verdict.fault):
            return fault.rule in (Rule.TOO_FEW, Rule.MIXED, Rule.GAP, Rule.ACE_LOW) and looks(fault.cards)
        return _each_meld(exercise, is_new)

    return holds


def _like_set(cards: Cards) -> bool:
    return max(Counter(card.rank for card in cards).values()) >= max(2, len(cards) - 1)


def _in_suit(cards: Cards) -> set[int]:
    """The ranks, if the cards are all of one suit."""
    return {card.rank for card in cards} if len({card.suit for card in cards}) == 1 else set()


def _bridges(cards: Cards) -> bool:
    ranks = _in_suit(cards)
    return bool(ranks) and min(ranks) > ACE and min(ranks) <= 7 and max(ranks) >= SOTA


def _has_ace(cards: Cards) -> bool:
    ranks = _in_suit(cards)
    return len(cards) > 2 and ACE in ranks and (REY in ranks or splits(mask_of(cards)))


def _like_run(cards: Cards) -> bool:
    return not (_like_set(cards) or _bridges(cards) or {ACE, REY} <= {card.rank for card in cards})


def _middle_card(exercise: Exercise) -> bool:
    def brings_another(position: Position, move: Meld) -> bool:
        return any(not mask_of(meld) & ~position.hand_mask for meld in move.melds)

    return _breaks(exercise, Rule.MIDDLE_UNUSED, Rule.CARD_TWICE) or _each_meld(exercise, brings_another)


def _discarding(exercise: Exercise) -> bool:
    def discards_a_fit(position: Position, move: Meld) -> object:
        return move.discard and fits(move.discard, rearranged(position.melds, move.melds), position.rules)

    return _breaks(exercise, Rule.MUST_DISCARD, Rule.STAYS_ON_TABLE) or _each_meld(exercise, discards_a_fit)


def _passing(exercise: Exercise) -> bool:
    if isinstance(exercise, IsLegal) and (fault := exercise.verdict.fault) and exercise.move != Pass():
        return fault.rule is Rule.NOT_YOUR_CARD and set(fault.cards) <= set(exercise.position.passed)
    return exercise.move == Pass() or (isinstance(exercise, Do) and exercise.goal == "pass")


def _adding(exercise: Exercise) -> bool:
    def extends(position: Position, move: Meld) -> object:
        return mask_of(home_of(position, move)) & position.table_mask and not _lent(position, move)

    return _breaks(exercise, Rule.OPPONENTS_MELD) or _each_meld(exercise, extends)


def _lent(position: Position, move: Meld) -> Cards:
    return borrowed(position.melds, move.melds)


def _borrowing(exercise: Exercise) -> bool:
    if isinstance(exercise, Do) and exercise.goal == "borrow":
        # Borrowing for its own sake teaches nothing.
        return not exercise.solutions or _each_meld(Do(exercise.position, "take"), _lent)
    return _breaks(exercise, Rule.BREAKS_MELD) or _each_meld(exercise, lambda *made: len(_lent(*made)) == 1)


def _needed(holds: Callable[[Position, Meld], object]) -> Callable[[Exercise], bool]:
    """True of every solution, or of every way to go out with one of the outs."""

    def is_needed(exercise: Exercise) -> bool:
        if not isinstance(exercise, Outs):
            return _each_meld(exercise, holds)
        position = exercise.position
        layouts = (
            ways_to_lay(position.melds, exercise.mine | out.bit, position.rules) for out in exercise.cards
        )
        return any(all(holds(position, Meld(way)) for way in ways) for ways in layouts)

    return is_needed


def _lends_from_four(position: Position, move: Meld) -> bool:
    fours = [meld for meld in position.melds if len(meld) == 4 and is_set(meld)]
    return bool(mask_of(_lent(position, move)) & table_mask(fours))


def _best_split(exercise: Exercise) -> bool:
    """The longest meld on offer is in no best split, or some split leaves no room for a better."""
    if not isinstance(exercise, Do) or exercise.goal != "most":
        return False
    position, takes = exercise.position, exercise.position.take_masks
    dead_ends = (take for take in takes if not any(take != other and take & other == take for other in takes))
    if any(take.bit_count() < takes[-1].bit_count() for take in dead_ends):
        return True

    def sizes(moves: list[Move]) -> list[int]:
        return [len(meld) for move in moves if isinstance(move, Meld) for meld in move.melds]

    held = [
        meld.bit_count() for meld in all_melds(position.rules.longest_run) if not meld & ~position.hand_mask
    ]
    return bool(takes) and max(held + sizes(every_move(position))) > max(sizes(exercise.solutions))


def _going_out(exercise: Exercise) -> bool:
    return isinstance(exercise, IsGoOut) or (isinstance(exercise, Do) and exercise.goal == "go-out")


def _empty_hand(exercise: Exercise) -> bool:
    if isinstance(exercise, IsGoOut) and exercise.verdict.one_short:
        return True
    return exercise.position is not None and not exercise.position.hand


def _answer_needs(exercise: Exercise, without: Callable[[Position], Position]) -> bool:
    """Whether the answer would be another without some of the cards in view."""
    if isinstance(exercise, Outs):
        return without(exercise.position).outs() != exercise.cards
    if isinstance(exercise, Best):
        return type(exercise)(without(exercise.position), exercise.laid).accepted != exercise.accepted
    if isinstance(exercise, Do):
        return Do(without(exercise.position), exercise.goal).solutions != exercise.solutions
    return False


def _dead_cards(exercise: Exercise) -> bool:
    return _answer_needs(exercise, lambda position: replace(position, dead=()))


def _three_players(exercise: Exercise) -> bool:
    if exercise.position is None or len(exercise.position.opponents) < 2:
        return False
    return _answer_needs(exercise, lambda seen: replace(seen, opponents=(seen.opponents[0], Opponent())))


def _last_card(exercise: Exercise) -> bool:
    return isinstance(exercise, MostOuts) and _each_accepted(
        exercise,
        lambda move: isinstance(move, Meld) and len(position_after(exercise.position, move).hand) == 1,
    )


def _holding_back(exercise: Exercise) -> bool:
    if not isinstance(exercise, Best) or exercise.laid:
        return False
    position = exercise.position

    def could_meld_more(move: Move) -> bool:
        table = position_after(position, move).table_mask
        return isinstance(move, Meld) and any(
            table != take and table & take == table for take in position.take_masks
        )

    return _each_accepted(exercise, could_meld_more)


def _declining(exercise: Exercise) -> bool:
    if not isinstance(exercise, Best | Endgame) or not exercise.position.take_masks:
        return False
    return list(exercise.accepted) == [Pass()]


def _open_runs(exercise: Exercise) -> bool:
    """Every best move keeps two neighbours open at both ends, and gives up a pair or a set to do so."""
    if not isinstance(exercise, MostOuts | Closest):
        return False
    position = exercise.position

    def keeps_a_run(move: Move) -> bool:
        hand = position_after(position, move).hand
        let_go = move.discard if isinstance(move, Meld) else position.middle
        rank = {card for card in hand if let_go and card.rank == let_go.rank}
        for low, high in combinations(hand, 2):
            if high == low + 1 and 0 < low.place < 8 and rank & {low, high}:
                ends = cards_in(low.bit >> 1 | high.bit << 1)
                if all(end.bit & position.live_mask for end in ends):
                    return isinstance(move, Meld) or len(rank) > 1
        return False

    return _each_accepted(exercise, keeps_a_run)


def is_force(move: object) -> bool:
    return isinstance(move, Move) and forced_on(move) is not None


def _forcing(exercise: Exercise) -> bool:
    asked = is_force(exercise.move) or (isinstance(exercise, Do) and exercise.goal == "force")
    return asked and exercise.position is not None and exercise.position.rules.forcing


def _when_to_force(exercise: Exercise) -> bool:
    """Only a force will do, or forcing spoils a move that is otherwise right."""
    if not isinstance(exercise, Endgame):
        return False
    forces = [move for move in exercise.candidates() if is_force(move)]
    unforced = [replace(move, force=None) if isinstance(move, Meld) else Pass() for move in forces]
    if any(map(is_force, exercise.accepted)):
        return _each_accepted(exercise, is_force)
    return any(move in exercise.accepted for move in unforced)


def _rule_sets(exercise: Exercise) -> bool:
    """A force that fits: legal under some rules only."""
    return is_force(exercise.move) and not _breaks(exercise, Rule.DOES_NOT_FIT, Rule.MUST_MELD)


def _came(exercise: Exercise, source: Source) -> bool:
    return exercise.position is not None and exercise.position.source is source


THEMES: Mapping[str, Callable[[Exercise], bool]] = {
    "sets": _shape(_like_set),
    "runs": _shape(_like_run),
    "seven-sota": _shape(_bridges),
    "ace-low": _shape(_has_ace),
    "middle-card": _middle_card,
    "discarding": _discarding,
    "passing": _passing,
    "adding": _adding,
    "borrowing": _borrowing,
    "rearranging": _needed(lambda *made: len(_lent(*made)) > 1),
    "four-of-a-kind": _needed(_lends_from_four),
    "best-split": _best_split,
    "going-out": _going_out,
    "empty-hand": _empty_hand,
    "longest-run": lambda exercise: isinstance(exercise, IsMeld) and len(_in_suit(exercise.cards)) >= 8,
    "outs": lambda exercise: isinstance(exercise, Outs | MostOuts),
    "dead-cards": _dead_cards,
    "last-card": _last_card,
    "holding-back": _holding_back,
    "declining": _declining,
    "open-runs": _open_runs,
    "safe-discards": lambda exercise: isinstance(exercise, Safest),
    "giving": lambda exercise: isinstance(exercise, Best) and _came(exercise, Source.CAMBIO),
    "reading-passes": lambda exercise: isinstance(exercise, Read),
    "forcing": _forcing,
    "being-forced": lambda exercise: _came(exercise, Source.FORCED),
    "when-to-force": _when_to_force,
    "rule-sets": _rule_sets,
    "three-players": _three_players,
    "playing-for-a-draw": lambda exercise: isinstance(exercise, Endgame) and exercise.goal == "draw",
    "endgames": lambda exercise: isinstance(exercise, Endgame) and exercise.goal == "win",
}
