"""Reads the cards that a step states: its position or deal, its moves and its groups."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from random import Random

from tutor.content.exercises.filler import idle_cards, split_dots
from tutor.content.exercises.remarks import Prose
from tutor.content.exercises.suit_swap import Suits, swapped
from tutor.content.schema.step_keys import SEATS, Deal, StepKeys
from tutor.content.schema.written_moves import GO_OUT
from tutor.engine.card_parser import Letters, read_card, read_cards
from tutor.engine.cards import PACK, WHOLE_PACK, Cards, cards_in, mask_of
from tutor.engine.errors import ImpossibleError, UnreadableError
from tutor.engine.fields import fold, read_word, within
from tutor.engine.melds import Melds, table_mask
from tutor.engine.moves import Meld, Move, named_mask
from tutor.engine.notation import card_text, position_letters, read_melds, read_move, read_unchecked
from tutor.engine.position import Position, Source
from tutor.engine.round import Round, Setup
from tutor.engine.rules import Rules

_ANY_DISCARD = re.compile(r"\sdiscard\s+any\s*$", re.IGNORECASE)
_WRITTEN_CARD = re.compile(r"\b(?:[1-7]|1[012])[oceb]\b")
GOAL_SPELLINGS = {
    "meld-the-most": "most",
    "meld-most": "most",
    "fewest-cards": "closest",
    "safest-discard": "safest",
}


@dataclass(frozen=True)
class ScriptMove:
    """One line of a script, with its move parsed."""

    number: int
    seat: int
    move: Move
    """A `Meld` of nothing stands for going out."""
    any_discard: bool
    say: Prose | None


class Statement:
    """One step's cards under one rule set, in the suits of this attempt."""

    def __init__(self, step: StepKeys, rules: Rules, suits: Suits, seed: str, attempt: int = 0) -> None:
        self.step, self.rules, self.suits = step, rules, suits
        self.seed = f"{seed}/{step.id}/{attempt}"
        # `...` gives the same cards at every attempt, in its suits, so that wrong answers can be compared.
        self._filler_seed = f"{seed}/{step.id}/0"
        self.mapping = {key: value for key, value in (step.position or {}).items() if key != "rules"}
        self.has_dots = False
        self.fillers: Cards = ()
        self.letters = Letters()
        self._moves: dict[str, Move] = {}
        if step.position is not None:
            with within("position"):
                if "hand" in self.mapping:
                    with within("hand"):
                        self.mapping["hand"], self.has_dots = split_dots(card_text(self.mapping["hand"]))
                self.letters = position_letters(self.mapping)
        elif step.deal:
            with within("deal"):
                self.letters = self.letters.including(_deal_texts(step.deal))

    def cards(self, text: str) -> Cards:
        return swapped(_within_pack(read_cards(text, self.letters)), self.suits)

    def groups(self) -> Melds:
        with within("show"):
            letters = self.letters.including(self.step.show or ())
            groups = tuple(read_cards(text, letters) for text in self.step.show or ())
            _within_pack(tuple(card for group in groups for card in group))
            return swapped(tuple(filter(None, groups)), self.suits)

    def move(self, text: str) -> Move:
        """`discard any` is read as no discard."""
        if text not in self._moves:
            self._moves[text] = swapped(read_move(without_any_discard(text), self.letters), self.suits)
        return self._moves[text]

    def whole_move(self, text: str, position: Position) -> Move:
        """The move with a card in place of `discard any`: a filler, if there is one."""
        move = self.move(text)
        if isinstance(move, Meld) and _ANY_DISCARD.search(text):
            spare = [end for end in position.moves_laying(move.melds) if end.force is None]
            return next((end for end in spare if end.discard in self.fillers), spare[0])
        return move

    def shown_move(self, position: Position) -> Move | None:
        """The step's own `move`."""
        with within("move"):
            return self.whole_move(self.step.move, position) if self.step.move else None

    def goal(self, known: Collection[str]) -> str:
        with within("goal"):
            word = hyphenated(self.step.goal or "")
            return read_word(GOAL_SPELLINGS.get(word, word), known)

    def require_whole_hand(self) -> None:
        """For a question whose answer any filler could change."""
        if self.has_dots:
            raise ImpossibleError("dots-count", ask=self.step.ask).at("position", "hand")

    def position(self) -> Position:
        with within("position"):
            position = read_unchecked(self.mapping, self.rules)
            fillers: Cards | None = ()
            if self.has_dots:
                beside = position.hand_mask | position.table_mask | mask_of(filter(None, [position.middle]))
                tables = [opponent.table_mask for opponent in position.opponents]
                count = self.rules.deal - len(position.hand) - position.table_mask.bit_count()
                barred = WHOLE_PACK & ~position.unseen_mask | self._mentioned
                fillers = idle_cards(count, beside, barred, tables, Random(self._filler_seed))
                if fillers is None:
                    raise ImpossibleError("cannot-fill", count=count).at("hand")
                position = replace(position, hand=tuple(sorted(position.hand + fillers)))
            position.check()
        self.fillers = swapped(fillers or (), self.suits)
        return swapped(position, self.suits)

    @cached_property
    def _mentioned(self) -> int:
        """Every card that the step names anywhere, so that no filler is one of them."""
        mask = mask_of(read_cards(" ".join(_WRITTEN_CARD.findall(repr(self.step).lower()))))
        moves = [self.step.move, *(feedback.move for feedback in self.step.wrong)]
        for text in filter(None, [*moves, *(line.move for line in self.step.script)]):
            with suppress(UnreadableError):
                mask |= named_mask(read_move(without_any_discard(text), self.letters))
        return mask

    def round(self, deal: Deal) -> Round:
        with within("deal"):
            return Round.start(swapped(self._setup(deal), self.suits))

    def _setup(self, deal: Deal) -> Setup:
        seats, random = SEATS[: self.rules.players], Random(self._filler_seed)
        if stranger := {deal.first, *deal.melds}.difference(seats):
            raise UnreadableError("missing-key", word=stranger.pop())
        if empty := [seat for seat in seats if getattr(deal, seat) is None]:
            raise UnreadableError("missing-key", word=empty[0])
        read: dict[str, Cards] = {}
        for key in (*seats, "stock"):
            with within(key):
                read[key] = read_cards(split_dots(getattr(deal, key))[0], self.letters)
        with within("melds"):
            melds_by_seat = tuple(read_melds(deal.melds.get(seat, ""), self.letters) for seat in seats)
        with within("middle"):
            middle = read_card(deal.middle, self.letters) if deal.middle else None
        offered = mask_of(read["stock"]) | (middle.bit if middle else 0)
        placed = table_mask(read.values()) | offered | table_mask(chain(*melds_by_seat))
        for seat, melds in zip(seats, melds_by_seat, strict=True):
            if split_dots(getattr(deal, seat))[1]:
                own = mask_of(read[seat]) | table_mask(melds)
                count, barred = self.rules.deal - own.bit_count(), placed | self._mentioned
                # A script stays legal with any other cards, so idle ones are only preferred.
                choices = (
                    idle_cards(count, beside, barred, (), random) for beside in (own | offered, own, 0)
                )
                if (fillers := next((cards for cards in choices if cards is not None), None)) is None:
                    raise ImpossibleError("cannot-fill", count=count).at(seat)
                read[seat] += fillers
                placed |= mask_of(fillers)
                self.fillers += swapped(fillers, self.suits)
        rest = cards_in(WHOLE_PACK & ~placed)
        has_rest = split_dots(deal.stock)[1]
        turn = seats.index(deal.first)
        return Setup(
            rules=self.rules,
            hands=tuple(read[seat] for seat in seats),
            tables=melds_by_seat,
            stock=read["stock"] + (tuple(random.sample(rest, len(rest))) if has_rest else ()),
            dead=() if has_rest else rest,
            turn=turn,
            middle=middle,
            source=deal.source,
            by=None if deal.source in (Source.TURNED, Source.CAMBIO) else (turn - 1) % len(seats),
        )

    def script(self) -> list[ScriptMove]:
        moves = []
        for number, line in enumerate(self.step.script):
            with within("script", number, line.seat):
                text = line.move_among(self.rules.players)
                move = Meld(()) if text == GO_OUT else self.move(text)
            moves.append(
                ScriptMove(
                    number, SEATS.index(line.seat), move, bool(_ANY_DISCARD.search(line.move)), line.say
                )
            )
        return moves


def hyphenated(text: str) -> str:
    return "-".join(fold(text).replace("_", " ").split())


def without_any_discard(text: str) -> str:
    return _ANY_DISCARD.sub("", text)


def _within_pack(cards: Cards) -> Cards:
    if len(cards) > len(PACK):
        raise UnreadableError("too-many-items", most=len(PACK))
    return cards


def _deal_texts(deal: Deal) -> Iterator[str]:
    texts = (getattr(deal, key) for key in (*SEATS, "stock", "middle"))
    yield from (split_dots(text)[0] for text in texts if text)
    for melds in deal.melds.values():
        yield from melds
