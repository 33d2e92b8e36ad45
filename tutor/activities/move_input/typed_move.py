"""Makes a typed move with the picker. A line that is no move raises an error, and costs no try."""

from __future__ import annotations

from tutor.activities.core.actions import Confirm, ForceCard, MeldCards, PassCard, SpreadCards, TypeMove
from tutor.activities.move_input.move_parser import ParsedMove, read_typed
from tutor.activities.move_input.picker import Picker, PickerAction
from tutor.engine.cards import Card, cards_in, mask_of
from tutor.engine.errors import UnreadableError
from tutor.engine.faults import Fault, IllegalMoveError, Rule
from tutor.engine.layouts import ways_to_lay
from tutor.engine.melds import Melds, is_set, splits, table_mask
from tutor.engine.moves import Force, Give, Meld, Move, Spread

MOST_TAKES = 9
# Only a typing error can break these, with the cards in view. They cost no try.
_TYPOS = (Rule.NOT_YOUR_CARD, Rule.CARD_TWICE, Rule.WRONG_PHASE)


MoveAction = PickerAction | TypeMove


def make_move(picker: Picker, action: MoveAction) -> Move | None:
    """Takes a pick or a typed line. Returns the move once it is whole, legal or not."""
    return _make_typed(picker, action) if isinstance(action, TypeMove) else picker.do(action)


def _make_typed(picker: Picker, action: TypeMove) -> Move | None:
    picker.nudge = None
    names = [rival.name for rival in picker.rivals[: len(picker.position.opponents)]]
    typed = read_typed(action.line, picker.position, action.deck, names, picker.wants_one_card)
    if picker.stage == "give":
        if typed.verb not in ("", "give", "discard", "pass") or not typed.discard_or_gift:
            raise UnreadableError("give-first")
        return _checked(picker, Give(typed.discard_or_gift))
    if typed.verb == "give":
        meant = typed.discard_or_gift or picker.position.middle
        raise IllegalMoveError(Fault(Rule.WRONG_PHASE, (meant,) if meant else ()))
    if picker.stage == "discard" and (picker.settled or typed.verb in ("", "discard", "force", "pass")):
        if not typed.discard_or_gift or typed.verb == "pass":
            raise UnreadableError("discard-first")
        return _discard(picker, typed, typed.discard_or_gift, asks=not typed.groups)
    if not picker.is_aided and typed.verb in ("", "meld", "out", "spread"):
        return _lay_as_typed(picker, typed)
    if typed.verb == "spread":
        return _spread(picker, typed.groups)
    if typed.verb in ("pass", "force"):
        return _decline(picker, typed)
    if typed.verb == "discard" and not typed.groups:
        raise UnreadableError("meld-first")
    return _meld(picker, typed)


def _lay_as_typed(picker: Picker, typed: ParsedMove) -> Move | None:
    """No layout is found. A line in the usual shorthand is asked for again, and is no miss."""
    position, groups, is_spread = picker.position, typed.groups, typed.verb == "spread"
    names_middle = any(position.middle in group for group in groups)
    if min(map(len, groups), default=0) < 3 or not (is_spread or names_middle):
        raise UnreadableError("rehearsal.type-whole-melds")
    move = _checked(picker, Spread(groups) if is_spread else position.moves_laying(groups)[0])
    if is_spread or not position.is_legal(move):
        return move
    if typed.verb == "out" and not typed.discard_or_gift:
        return Meld(groups)
    return _finish(picker, typed, picker.lay(groups))


def _checked(picker: Picker, move: Move) -> Move:
    fault = picker.position.judge(move).fault
    if fault and fault.rule in _TYPOS:
        raise IllegalMoveError(fault)
    return move


def _decline(picker: Picker, typed: ParsedMove) -> Move | None:
    if typed.groups or typed.discard_or_gift not in (None, picker.position.middle):
        raise UnreadableError("only-the-middle", card=picker.position.middle)
    picker.reset()
    if typed.opponent:
        return Force(typed.opponent)
    return picker.do(PassCard() if typed.verb == "pass" else ForceCard())


def _spread(picker: Picker, groups: Melds) -> Move | None:
    position, named = picker.position, table_mask(groups)
    if picker.stage == "discard":
        # The middle card is down, so more cards join that move.
        if not groups:
            raise UnreadableError("discard-first")
        return _meld(picker, ParsedMove("meld", groups))
    exact = Spread(groups)
    if position.middle and not named & position.middle.bit:
        _checked(picker, exact)
    elif picker.may_spread and position.middle:
        raise UnreadableError("spread-without-middle", card=position.middle)
    picker.reset()
    if not groups and picker.may_spread and picker.finds_melds:
        ways = [spread.melds for spread in position.spreads()][::-1][:MOST_TAKES]
        picker.nudge = None if ways else "no-spread"
        return picker.offer_spreads(ways) if ways else None
    if not groups and picker.may_spread:
        raise UnreadableError("which-to-spread")
    if not picker.may_spread or position.is_legal(exact) or not splits(position.table_mask | named):
        return exact
    picker.picked = set(cards_in(named))
    move = picker.do(SpreadCards())
    if picker.nudge:
        picker.reset()
        raise UnreadableError("name-the-loan")
    return move


def _discard(picker: Picker, typed: ParsedMove, card: Card, asks: bool) -> Move | None:
    """With `asks`, the learner is asked whether to force a discard that could be forced."""
    move = _checked(picker, Meld(picker.melds, card))
    targets = picker.position.forceable(card) if picker.position.is_legal(move) else []
    if typed.forces and (typed.opponent or len(targets) < 2):
        return Meld(picker.melds, card, typed.opponent or next(iter(targets), 1))
    if targets and (asks or typed.forces):
        picker.picked = set()
        return picker.do(ForceCard(card) if typed.forces and not picker.is_aided else Confirm(card))
    return move


def _meld(picker: Picker, typed: ParsedMove) -> Move | None:
    position, groups = picker.position, _with_laid(picker, typed.groups)
    assert position.middle is not None
    discard = typed.discard_or_gift if picker.discards else None
    exact = None
    if groups:
        exact = Meld(groups, discard) if discard else position.moves_laying(groups)[0]
        _checked(picker, exact)
    elif discard:
        _checked(picker, Meld((), discard))
    if exact and picker.may_meld_more:
        _check_more(picker, exact)
    if typed.verb == "out" and groups and not discard and len(groups) > 1:
        return Meld(groups)
    named = {card for group in groups for card in group}
    cards = set(position.hand) if typed.verb == "out" and not groups else named or set(picker.picked)
    take = position.table_mask | position.middle.bit | mask_of(cards)
    if not cards and picker.finds_melds:
        return _offer_takes(picker, typed)
    if not cards and take not in position.take_masks:
        raise UnreadableError("which-cards", card=position.middle)
    picker.reset()
    if groups and position.is_legal(position.moves_laying(groups)[0]):
        move = picker.lay(groups)
    elif exact and _is_judged_as_typed(picker, groups, take):
        return exact if discard else picker.move_to_refuse(groups)
    else:
        picker.picked = cards - {position.middle}
        move = picker.do(MeldCards())
        if picker.nudge and not picker.finds_loans:
            picker.reset()
            raise UnreadableError("name-the-loan" if cards else "which-cards", card=position.middle)
    return _finish(picker, typed, move)


def _with_laid(picker: Picker, groups: Melds) -> Melds:
    """Cards named before the discard join what is down already, as when melds are laid one at a time."""
    position, named = picker.position, table_mask(groups)
    if picker.stage != "discard" or not named or named & table_mask(picker.melds):
        return groups
    whole = (*picker.melds, *groups)
    fits = (position.table_mask | table_mask(whole)) in position.take_masks
    return (
        whole
        if position.is_legal(position.moves_laying(whole)[0]) or not fits
        else (cards_in(table_mask(whole)),)
    )


def _check_more(picker: Picker, move: Meld) -> None:
    """Refuses further cards that cannot be melded, without taking back the meld that is down."""
    position = picker.position
    assert position.middle is not None
    if (position.table_mask | position.middle.bit | table_mask(move.melds)) not in position.take_masks and (
        fault := position.judge(move).fault
    ):
        raise IllegalMoveError(fault)


def _is_judged_as_typed(picker: Picker, groups: Melds, take: int) -> bool:
    """Whether illegal groups are to be judged as they stand, and not as cards to find a layout for."""
    position, first = picker.position, groups[0]
    assert position.middle is not None
    if table_mask(groups) & ~(position.hand_mask | position.table_mask | position.middle.bit):
        return True
    if not table_mask(groups) & position.middle.bit:
        return False
    is_one_meld = len(first) <= 4 or is_set(first) or len({card.suit for card in first}) == 1
    return len(groups) > 1 or (is_one_meld and take not in position.take_masks)


def _offer_takes(picker: Picker, typed: ParsedMove) -> Move | None:
    position = picker.position
    if not position.take_masks:
        raise UnreadableError("nothing-to-meld", card=position.middle)
    takes = [
        take
        for take in position.take_masks
        if not (typed.discard_or_gift and take & typed.discard_or_gift.bit)
    ]
    takes = (takes or list(position.take_masks))[::-1][:MOST_TAKES]
    ways = [ways_to_lay(position.melds, take, position.rules)[0] for take in takes]
    picker.reset()
    if len(ways) == 1 or takes[0].bit_count() == position.rules.goal:
        return _finish(picker, typed, picker.lay(ways[0]))
    picker.stage, picker.ways = "layout", ways
    return None


def _finish(picker: Picker, typed: ParsedMove, move: Move | None) -> Move | None:
    """Goes on to the discard, if the line named one."""
    if not (typed.discard_or_gift and picker.discards):
        return move
    if picker.stage == "layout":
        move = picker.lay(picker.ways[0])
    if isinstance(move, Meld | Spread):
        return Meld(move.melds, typed.discard_or_gift)
    melds = picker.melds
    if (fault := picker.position.judge(Meld(melds, typed.discard_or_gift)).fault) and fault.rule in _TYPOS:
        picker.reset()
        raise IllegalMoveError(fault)
    return _discard(picker, typed, typed.discard_or_gift, asks=False)
