"""Builds a move from picked cards. It finds layouts, and lets an illegal move through to be refused."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, assert_never

from tutor.activities.core.actions import (
    Action,
    Arrange,
    Back,
    Cannot,
    Confirm,
    ForceCard,
    MeldCards,
    PassCard,
    Pick,
    SpreadCards,
)
from tutor.activities.core.felt_view import Rivals
from tutor.activities.move_input.intent import (
    intended_melds,
    intended_spread,
    means_to_spread,
    moves_what_was_picked,
)
from tutor.engine.cards import Card, Cards, cards_in, mask_of
from tutor.engine.layouts import borrowed, ways_to_lay
from tutor.engine.melds import Melds, rearranged, remains, splits, table_mask
from tutor.engine.moves import Force, Give, Meld, Move, Pass, Spread
from tutor.engine.position import Position, Source
from tutor.words.text import COMPUTER_PLAYERS

Stage = Literal["give", "pick", "arrange", "layout", "discard", "force"]
Nudge = Literal["nudge", "loan", "one-card", "no-more", "spread", "no-spread", "whole-meld"]
MOST_LAYOUTS = 4


@dataclass(frozen=True)
class ChooseWay(Action):
    """One of the layouts, or of the ways to force, by its index."""

    index: int


PickerAction = (
    Pick | Confirm | MeldCards | PassCard | ForceCard | SpreadCards | Arrange | Cannot | ChooseWay | Back
)


class Picker:
    is_aided = True
    """Whether layouts are found, and cards that could be forced pointed out."""

    def __init__(
        self, position: Position, laid: Melds = (), discards: bool = True, rivals: Rivals = COMPUTER_PLAYERS
    ) -> None:
        """`laid` are melds already settled. Without `discards`, the move ends at the meld."""
        self.position, self.settled, self.discards, self.rivals = position, laid, discards, rivals
        self.finds_melds = True
        """Whether a typed "take" with no cards finds them. In a question, that would be the answer."""
        self.finds_loans = True
        """Whether table cards move without being picked. In a check or a puzzle they do not."""
        self.reset()

    def reset(self) -> None:
        self.stage: Stage = (
            "give" if self.position.source is Source.CAMBIO else "discard" if self.settled else "pick"
        )
        self.melds = self.settled
        self.picked: set[Card] = set()
        self.ways: list[Melds] = []
        self.is_spreading = False
        """Whether the `ways` on offer leave the middle card out."""
        self.forces: list[Move] = []
        self.by_hand = not self.is_aided
        self.nudge: Nudge | None = None
        """Set when what is picked is too little or too much to act on. It costs no try."""

    @property
    def is_building(self) -> bool:
        return self.stage in ("arrange", "layout", "force") or self.melds != self.settled

    @property
    def wants_one_card(self) -> bool:
        """Whether one card is wanted, to give or to discard."""
        return self.stage in ("give", "discard")

    @property
    def may_spread(self) -> bool:
        """Whether the rules allow a spread now. It does not tell whether the hand holds one."""
        position = self.position
        return position.rules.spreading and bool(position.hand) and not position.must_meld

    def do(self, action: PickerAction) -> Move | None:
        """Returns the move once it is whole."""
        self.nudge = None
        match action:
            case Pick(card):
                self._pick(card)
            case Confirm(card):
                return self._confirm(self._pickable(card))
            case MeldCards():
                if self.stage == "pick":
                    return self._meld()
                if self.may_meld_more:
                    return self._meld_more()
                if self.stage == "arrange":
                    self._group()
            case PassCard():
                return Pass() if self.stage == "pick" else None
            case ForceCard(card):
                return self._force(self._pickable(card))
            case SpreadCards():
                return self._spread()
            case Arrange():
                if self.stage == "pick":
                    self.stage, self.by_hand = "arrange", True
                    self.picked |= set(filter(None, [self.position.middle]))
            case Cannot():
                return Meld(self.melds) if self.stage == "discard" and self.by_hand else None
            case ChooseWay(index):
                if self.stage == "layout" and index in range(len(self.ways)):
                    return Spread(self.ways[index]) if self.is_spreading else self.lay(self.ways[index])
                if self.stage == "force" and index in range(len(self.forces)):
                    return self.forces[index]
            case Back():
                self.reset()
            case _:
                assert_never(action)
        return None

    def _pickable(self, card: Card | None) -> Card | None:
        return card if any(card in row for row in self.rows()) else None

    def _pick(self, card: Card) -> None:
        if self._pickable(card):
            # Picking a second card replaces the first, unless the two could still be melded.
            if self.wants_one_card and not (self.may_meld_more and self._takes_with({*self.picked, card})):
                self.picked &= {card}
            self.picked ^= {card}

    def _confirm(self, cursor: Card | None) -> Move | None:
        if self.wants_one_card:
            card = self._one_card(cursor)
            return None if card is None else Give(card) if self.stage == "give" else self._discard(card)
        if cursor and not self.picked and not self.melds:
            self.picked = {cursor}
            return None
        if self.stage == "arrange":
            return self._finish_arranging()
        return self._meld() if self.stage == "pick" else None

    def _one_card(self, cursor: Card | None) -> Card | None:
        """The one card that is picked, or else the one under the cursor."""
        card = None if len(self.picked) > 1 else next(iter(self.picked), cursor)
        self.nudge = None if card else "one-card"
        return card

    def _discard(self, card: Card) -> Move | None:
        forceable = self.position.forceable(card) if card.bit & self.position.hand_mask else []
        return self._ask_force([Meld(self.melds, card, number) for number in (None, *forceable)])

    def _force(self, cursor: Card | None) -> Move | None:
        """A card that fits nobody is forced on the next player, so that the engine refuses it."""
        if self.stage == "pick":
            return self._ask_force([Force(number) for number in self.position.forces() or [1]])
        if self.stage == "discard" and (card := self._one_card(cursor)):
            numbers = self.position.forceable(card) or [1]
            return self._ask_force([Meld(self.melds, card, number) for number in numbers])
        return None

    def _ask_force(self, moves: list[Move]) -> Move | None:
        if len(moves) == 1:
            return moves[0]
        self.stage, self.forces = "force", moves
        return None

    def _meld(self) -> Move | None:
        position, picked = self.position, mask_of(self.picked)
        assert position.middle is not None
        take = position.table_mask | position.middle.bit | picked
        if take not in position.take_masks:
            if means_to_spread(position, picked):
                return self.move_to_refuse(
                    ways_to_lay(position.melds, take ^ position.middle.bit, position.rules)[0]
                )
            guess = intended_melds(position, picked)
            self.nudge = None if guess else "nudge"
            return position.moves_laying(guess)[0] if guess else None
        if not (ways := self._ways(take, picked)):
            # With nothing picked, the answer must not tell that a meld is there.
            self.nudge = "loan" if picked else "nudge"
            return None
        # Picked table cards say where the middle card is meant to go.
        beside = picked & position.table_mask | position.middle.bit
        self.ways = [way for way in ways if any(mask_of(meld) & beside == beside for meld in way)] or ways
        if len(self.ways) == 1 or take.bit_count() == position.rules.goal:
            return self.lay(self.ways[0])
        self.stage, self.ways = "layout", self.ways[:MOST_LAYOUTS]
        return None

    def _ways(self, table: int, picked: int) -> list[Melds]:
        melds = self.position.melds
        ways = ways_to_lay(melds, table, self.position.rules)
        return [way for way in ways if self.finds_loans or moves_what_was_picked(melds, way, picked)]

    def move_to_refuse(self, melds: Melds) -> Move:
        """The illegal move to judge for melds that are no legal take.

        It is a spread if only the ban on spreading is broken, so that the refusal names that rule.
        """
        position, spread = self.position, Spread(melds)
        allowed = replace(position, rules=position.rules.changed(spreading=True))
        is_a_spread = not position.rules.spreading and allowed.is_legal(spread)
        return spread if is_a_spread else position.moves_laying(melds)[0]

    def _spread(self) -> Move | None:
        position, picked = self.position, mask_of(self.picked)
        if self.stage == "arrange":
            # Arranging starts with the middle card picked.
            self.picked -= {position.middle}
            self._group()
            self.nudge = None if self.melds else "spread"
            return Spread(self.melds) if self.melds else None
        if self.stage != "pick":
            return None
        if not picked and position.rules.spreading and not position.must_meld:
            self.nudge = "spread"
            return None
        table = position.table_mask | picked
        if not (self.may_spread and picked & position.hand_mask and splits(table)):
            return Spread(intended_spread(position, picked) if picked else ())
        if not (ways := self._ways(table, picked)):
            self.nudge = "loan"
            return None
        return self.offer_spreads(ways[:MOST_LAYOUTS])

    def offer_spreads(self, ways: list[Melds]) -> Move | None:
        if len(ways) == 1:
            return Spread(ways[0])
        self.stage, self.ways, self.is_spreading = "layout", ways, True
        return None

    def _group(self) -> None:
        if self.picked:
            self.melds, self.picked = (*self.melds, tuple(sorted(self.picked))), set()

    def _finish_arranging(self) -> Move | None:
        self._group()
        if not self.melds:
            return None
        trial = self.position.moves_laying(self.melds)[0]
        return self.lay(self.melds) if self.position.is_legal(trial) else self.move_to_refuse(self.melds)

    def lay(self, melds: Melds) -> Move | None:
        first = self.position.moves_laying(melds)[0]
        if first.discard is None or not self.discards:
            return first
        self.stage, self.melds, self.picked = "discard", melds, set()
        return None

    @property
    def may_meld_more(self) -> bool:
        return self.stage == "discard" and not self.settled and not self.by_hand

    def _takes_with(self, cards: set[Card]) -> bool:
        needed = table_mask(self.melds) | mask_of(cards)
        return any(take & needed == needed for take in self.position.take_masks)

    def _meld_more(self) -> Move | None:
        """People lay their melds one at a time, so cards can still join before the discard."""
        wanted = self.position.table_mask | table_mask(self.melds) | mask_of(self.picked)
        if not self.picked or wanted not in self.position.take_masks:
            self.nudge = "no-more"
            return None
        laid = cards_in(self.position.hand_mask & table_mask(self.melds))
        picked = {
            *self.picked,
            *laid,
            *(() if self.finds_loans else borrowed(self.position.melds, self.melds)),
        }
        if not self._ways(wanted, mask_of(picked)):
            self.nudge = "no-more"
            return None
        self.picked = picked
        self.stage, self.melds = "pick", ()
        return self._meld()

    def hand_left(self) -> Cards:
        return cards_in(self.position.hand_mask & ~table_mask(self.melds))

    def my_melds(self) -> Melds:
        if self.stage != "arrange":
            return rearranged(self.position.melds, self.melds)
        return self.without_laid(self.position.melds)

    def without_laid(self, melds: Melds) -> Melds:
        return tuple(part for meld in melds for part in remains(meld, table_mask(self.melds)))

    def middle_left(self) -> Card | None:
        middle = self.position.middle
        return None if middle is None or middle.bit & table_mask(self.melds) else middle

    def rows(self) -> tuple[Cards, ...]:
        """The cards that can be picked now, in rows from the top."""
        melded = _flat(self.my_melds())
        rows: list[Cards] = []
        if self.stage == "arrange":
            rows = [_flat(self.without_laid(opponent.melds)) for opponent in self.position.opponents]
            rows += [tuple(filter(None, [self.middle_left()])), melded, self.hand_left()]
        elif self.stage == "pick":
            rows = [melded, self.hand_left()]
        elif self.stage == "discard":
            old = tuple(card for card in melded if not card.bit & table_mask(self.melds))
            rows = [old if self.by_hand else (), self.hand_left()]
        elif self.stage == "give":
            rows = [self.hand_left()]
        return tuple(filter(None, rows))


def _flat(melds: Melds) -> Cards:
    return tuple(card for meld in melds for card in meld)
