"""Builds a move from picked cards. It finds layouts, and lets an illegal move through to be refused."""

from __future__ import annotations

from dataclasses import replace
from itertools import combinations
from typing import Literal

from tutor.activities.core.felt_view import Rivals
from tutor.activities.core.views import NOTHING, Action, Felt, Offer, Shelf, numbered, offer
from tutor.activities.move_input.making import make_typed
from tutor.activities.move_input.typed_move import Typed
from tutor.engine.cards import Card, Cards, cards_in, mask_of
from tutor.engine.layouts import ways_to_lay
from tutor.engine.melds import (
    Melds,
    all_melds,
    is_set,
    rearranged,
    remains,
    splits,
    table_mask,
    tables_within,
)
from tutor.engine.moves import Force, Give, Meld, Move, Pass, forced_on
from tutor.engine.position import Position, Source
from tutor.words import Text, Voice
from tutor.words.text import COMPUTER_PLAYERS

Stage = Literal["give", "pick", "arrange", "layout", "discard", "force"]
MOST_LAYOUTS = 4


class Picker:
    def __init__(
        self, position: Position, laid: Melds = (), discards: bool = True, rivals: Rivals = COMPUTER_PLAYERS
    ) -> None:
        """`laid` are melds already settled. Without `discards`, the move ends at the meld."""
        self.position, self.settled, self.discards, self.rivals = position, laid, discards, rivals
        self.finds_melds = True
        """Whether a typed "take" with no cards finds them. In a question, that would be the answer."""
        self.reset()

    def reset(self) -> None:
        self.stage: Stage = (
            "give" if self.position.source is Source.CAMBIO else "discard" if self.settled else "pick"
        )
        self.melds = self.settled
        self.picked: set[Card] = set()
        self.ways: list[Melds] = []
        self.forces: list[Move] = []
        self.by_hand = False
        self.nudge = False
        """Set when a meld is asked for with nothing picked."""

    @property
    def is_building(self) -> bool:
        return self.stage in ("arrange", "layout", "force") or self.melds != self.settled

    def do(self, action: Action) -> Move | None:
        """Returns the move once it is whole."""
        name, value = action.name, action.value
        self.nudge = False
        card = value if isinstance(value, Card) and any(value in row for row in self.rows()) else None
        if name == "back":
            self.reset()
        elif name == "move" and isinstance(value, Typed):
            return make_typed(self, value)
        elif self.stage in ("give", "discard"):
            return self._part_with(name, card)
        elif self.stage in ("layout", "force"):
            choices = self.ways if self.stage == "layout" else self.forces
            if name == "choose" and isinstance(value, int) and 0 <= value < len(choices):
                return self.lay(self.ways[value]) if self.stage == "layout" else self.forces[value]
        elif card and (name == "pick" or (name == "next" and not self.picked and not self.melds)):
            self.picked ^= {card}
        elif self.stage == "arrange":
            return self._arrange(name)
        else:
            return self._answer_offer(name)
        return None

    def _answer_offer(self, name: str) -> Move | None:
        if name == "pass":
            return Pass()
        if name == "force":
            self.forces = [Force(number) for number in self.position.forces() or [1]]
            return self._ask_force()
        if name == "arrange":
            self.stage, self.by_hand = "arrange", True
            self.picked |= set(filter(None, [self.position.middle]))
        return self._meld() if name in ("meld", "next") else None

    def _ask_force(self) -> Move | None:
        if len(self.forces) == 1:
            return self.forces[0]
        self.stage = "force"
        return None

    def _meld(self) -> Move | None:
        position, picked = self.position, mask_of(self.picked)
        assert position.middle is not None
        take = position.table_mask | position.middle.bit | picked
        if take not in position.take_masks:
            guess = _intended(position, picked)
            self.nudge = not guess
            return position.endings(guess)[0] if guess else None
        ways = ways_to_lay(position.melds, take, position.rules)
        # Picked table cards say where the middle card is meant to go.
        beside = picked & position.table_mask | position.middle.bit
        self.ways = [way for way in ways if any(mask_of(meld) & beside == beside for meld in way)] or ways
        if len(self.ways) == 1 or take.bit_count() == position.rules.goal:
            return self.lay(self.ways[0])
        self.stage, self.ways = "layout", self.ways[:MOST_LAYOUTS]
        return None

    def _arrange(self, name: str) -> Move | None:
        if self.picked and name in ("meld", "next"):
            self.melds, self.picked = (*self.melds, tuple(sorted(self.picked))), set()
        if name != "next" or not self.melds:
            return None
        trial = self.position.endings(self.melds)[0]
        return self.lay(self.melds) if self.position.is_legal(trial) else trial

    def lay(self, melds: Melds) -> Move | None:
        first = self.position.endings(melds)[0]
        if first.discard is None or not self.discards:
            return first
        self.stage, self.melds, self.picked = "discard", melds, set()
        return None

    def _part_with(self, name: str, card: Card | None) -> Move | None:
        if name == "cannot" and self.by_hand:
            return Meld(self.melds)
        if name == "pick" and card:
            self.picked = (self.picked if self._may_meld_more() else self.picked & {card}) ^ {card}
            return None
        if self._may_meld_more() and (name == "meld" or (name == "next" and len(self.picked) > 1)):
            return self._meld_more()
        card = next(iter(self.picked), card)
        if card is None or len(self.picked) > 1 or name not in ("next", "force"):
            return None
        if self.stage == "give":
            return Give(card) if name == "next" else None
        if name == "force":
            self.forces = [Meld(self.melds, card, number) for number in self.position.forceable(card) or [1]]
            return self._ask_force()
        if not card.bit & self.position.hand_mask:
            return Meld(self.melds, card)
        self.forces = [Meld(self.melds, card, number) for number in (None, *self.position.forceable(card))]
        return self._ask_force()

    def _may_meld_more(self) -> bool:
        return self.stage == "discard" and not self.settled and not self.by_hand

    def _meld_more(self) -> Move | None:
        """People lay their melds one at a time, so cards can still join before the discard."""
        if not self.picked:
            self.nudge = True
            return None
        self.picked |= set(cards_in(self.position.hand_mask & table_mask(self.melds)))
        self.stage, self.melds = "pick", ()
        return self._meld()

    def _hand(self) -> Cards:
        return cards_in(self.position.hand_mask & ~table_mask(self.melds))

    def _table(self) -> Melds:
        if self.stage != "arrange":
            return rearranged(self.position.melds, self.melds)
        return self._left_of(self.position.melds)

    def _left_of(self, table: Melds) -> Melds:
        return tuple(part for meld in table for part in remains(meld, table_mask(self.melds)))

    def _middle(self) -> Card | None:
        middle = self.position.middle
        return None if middle is None or middle.bit & table_mask(self.melds) else middle

    def rows(self) -> tuple[Cards, ...]:
        table = _flat(self._table())
        rows: list[Cards] = []
        if self.stage == "arrange":
            rows = [_flat(self._left_of(opponent.melds)) for opponent in self.position.opponents]
            rows += [tuple(filter(None, [self._middle()])), table, self._hand()]
        elif self.stage == "pick":
            rows = [table, self._hand()]
        elif self.stage == "discard":
            old = tuple(card for card in table if not card.bit & table_mask(self.melds))
            rows = [old if self.by_hand else (), self._hand()]
        elif self.stage == "give":
            rows = [self._hand()]
        return tuple(filter(None, rows))

    def dress(self, board: Felt, voice: Voice) -> Felt:
        """The board with the move so far on it."""
        assert board.me is not None
        tip = "discard" if self.stage == "discard" else "give" if self.stage == "give" else "pick"
        board = replace(
            board,
            me=replace(board.me, melds=self._table(), hand=self._hand()),
            others=tuple(replace(side, melds=self._left_of(side.melds)) for side in board.others),
            middle=self._middle(),
            caption=board.caption if self._middle() or not self.melds else (),
            rows=self.rows(),
            picked=frozenset(self.picked),
            tip=voice(f"ui.tip.{tip}"),
        )
        if self.stage == "arrange" and self.melds:
            return replace(board, shelf=Shelf(voice("ui.felt.new"), self.melds))
        return board

    def instruction(self, voice: Voice) -> Text:
        """What to do next, where the buttons alone do not say."""
        if self.nudge:
            return voice("ui.picker.nudge", card=self.position.middle)
        if self.stage in ("pick", "give") or (self.settled and self.stage == "discard"):
            return NOTHING
        last = self.forces[-1] if self.forces else None
        return voice(
            f"ui.picker.{self.stage}", card=last.discard if isinstance(last, Meld) else self.position.middle
        )

    def options(self, voice: Voice) -> tuple[Offer, ...]:
        labels: list[Text] = []
        if self.stage == "layout":
            labels = [Text.join(map(voice.chips, way), " / ") for way in self.ways]
        elif self.stage == "force":
            for move in self.forces:
                number = forced_on(move)
                labels.append(
                    voice("ui.picker.force-on", who=self.rivals[number - 1])
                    if number
                    else voice("ui.picker.just-discard")
                )
        return numbered("choose", dict(enumerate(labels)))

    def buttons(self, voice: Voice) -> tuple[Offer, ...]:
        if self.stage == "pick":
            names = ["meld", "pass", *(["force"] if self.position.rules.forcing and self.discards else [])]
            return tuple(offer(voice, name) for name in names)
        if self.stage == "arrange":
            return offer(voice, "meld", "group"), offer(voice, "next", "done")
        if self.stage in ("give", "discard"):
            buttons = [offer(voice, "next", self.stage)]
            if self.stage == "discard" and any(map(self.position.forceable, self._hand())):
                buttons.append(offer(voice, "force"))
            buttons += [offer(voice, "meld", "meld-more")] if self._may_meld_more() else []
            return (*buttons, *([offer(voice, "cannot", "go-out")] if self.by_hand else []))
        return ()

    def offers(self, voice: Voice) -> tuple[Offer, ...]:
        if self.is_building:
            return (offer(voice, "back", "cancel"),)
        return (offer(voice, "arrange"),) if self.stage == "pick" and self.discards else ()


def _flat(table: Melds) -> Cards:
    return tuple(card for meld in table for card in meld)


def _intended(position: Position, picked: int) -> Melds:
    """The melds that the learner probably meant by picks that are no legal take, so that the refusal fits."""
    assert position.middle is not None
    middle, rules = position.middle, position.rules
    if picked and splits(picked) and not picked & position.table_mask:
        return ways_to_lay((), picked, rules)[0]
    whole = max(tables_within(picked & position.hand_mask), key=int.bit_count, default=0)
    good = ways_to_lay((), whole, rules)[0] if whole else ()
    group = picked & ~whole | middle.bit
    if not picked & position.table_mask:
        table = [card.bit for card in cards_in(position.table_mask)]
        loans = (sum(loan) for size in (1, 2) for loan in combinations(table, size))
        if picked and (
            loan := next((one for one in loans if group | one in all_melds(rules.longest_run)), 0)
        ):
            return (*good, cards_in(group | loan))
        one_suit = all(card.suit == middle.suit for card in cards_in(group))
        runs = [meld for meld in position.melds if not is_set(meld) and meld[0].suit == middle.suit]
        if runs and one_suit and group.bit_count() < 3 and (picked or not position.take_masks):
            group |= mask_of(min(runs, key=lambda run: abs(run[1] - middle)))
    return (*good, cards_in(group)) if group != middle.bit or good else ()
