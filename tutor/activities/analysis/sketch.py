"""A position while it is being set up. It keeps what was typed, however wrong."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from tutor.content.exercises.filler import idle_cards
from tutor.engine.card_parser import Letters, read_card, read_cards
from tutor.engine.cards import WHOLE_PACK, Card, Cards, cards_in, mask_of, repeated
from tutor.engine.errors import ConquianError
from tutor.engine.layouts import most_melds, ways_to_lay
from tutor.engine.melds import Melds, fits, meld_fault, splits, table_mask, tidy
from tutor.engine.notation import read_melds
from tutor.engine.position import Opponent, Position, Source, most_stock
from tutor.engine.rules import Rules


class Place(NamedTuple):
    """Somewhere that cards can be. Seat 0 is mine, and holds the middle and the dead cards too."""

    kind: str
    seat: int = 0


HAND, MELDS, MIDDLE, DEAD = map(Place, ("hand", "melds", "middle", "dead"))


class Trouble(NamedTuple):
    """What keeps the sketch from being a position. A string `cause` is a key under `analysis.trouble`."""

    place: Place | str
    cause: ConquianError | str
    facts: dict[str, object]


@dataclass
class Sketch:
    rules: Rules
    groups: dict[Place, Melds] = field(default_factory=dict)
    """The cards of each place: its melds, or else one group."""
    typed: dict[Place, str] = field(default_factory=dict)
    unreadable: dict[Place, ConquianError] = field(default_factory=dict)
    source: Source = Source.TURNED
    by: int = 0
    stock: int | None = None
    """None for all that can be left."""
    origin: Position | None = None
    """The position that this began as, for the history that cannot be edited."""
    disputed: str = ""
    """The last move typed for a ruling."""
    is_kept: bool = True
    """False if its last change could not be written to disk."""

    @staticmethod
    def of(position: Position) -> Sketch:
        groups = {
            HAND: (position.hand,),
            MELDS: position.melds,
            MIDDLE: (tuple(filter(None, [position.middle])),),
            DEAD: (position.dead,),
        }
        for seat, opponent in enumerate(position.opponents, 1):
            groups[Place("melds", seat)] = opponent.melds
            groups[Place("holds", seat)] = (opponent.holds,)
            groups[Place("passed", seat)] = (opponent.passed,)
        sketch = Sketch(position.rules, groups, source=position.source, by=position.by, origin=position)
        sketch.stock = position.stock if position.stock < sketch.most_stock else None
        return sketch

    @property
    def places(self) -> list[Place]:
        """Those of the seats that the rules have. The cards of any other seat stay in `groups`."""
        seats = range(1, self.rules.players)
        theirs = (Place(kind, seat) for seat in seats for kind in ("melds", "holds", "passed"))
        return [HAND, MELDS, MIDDLE, *theirs, DEAD]

    def groups_at(self, place: Place) -> Melds:
        return self.groups.get(place, ())

    def cards(self, place: Place) -> Cards:
        return tuple(card for group in self.groups_at(place) for card in group)

    @property
    def is_empty(self) -> bool:
        return not self.unreadable and not any(map(self.cards, self.places))

    def copy_from(self, other: Sketch) -> None:
        """Takes all but the rules from another sketch, in place, since the board's pages share this one."""
        vars(self).update(vars(other), rules=self.rules)

    def write(self, place: Place, text: str, french_faces: bool) -> None:
        """Puts the typed cards in the place. Unreadable text leaves its cards as they were."""
        self.typed[place] = text
        self.unreadable.pop(place, None)
        faces = "french" if french_faces else "spanish"
        try:
            letters = Letters(faces=faces, suited=True).including(text.split("/"))
            cards = read_cards(text.replace("/", " "), letters)
            if place == MIDDLE and cards:
                read_card(text, letters)
            if place.kind == "melds" and ("/" in text or repeated(cards)):
                self.groups[place] = read_melds(text, letters)
            else:
                self._put(place, cards)
        except ConquianError as error:
            self.unreadable[place] = error

    def _put(self, place: Place, cards: Cards) -> None:
        self.groups[place] = self._laid(mask_of(cards)) if place.kind == "melds" else (cards,)

    def _laid(self, mask: int) -> Melds:
        """As many of the cards as possible in melds, and any others in one last group."""
        melds = most_melds(mask, self.rules) if mask.bit_count() <= self.rules.deal else ()
        return (*melds, *filter(None, [cards_in(mask & ~table_mask(melds))]))

    def layouts(self, place: Place) -> list[Melds]:
        mask = mask_of(self.cards(place))
        if place.kind != "melds" or not 0 < mask.bit_count() <= self.rules.deal or not splits(mask):
            return []
        return ways_to_lay((), mask, self.rules)

    def lay(self, place: Place, melds: Melds) -> None:
        self.groups[place] = melds
        self.typed.pop(place, None)
        self.unreadable.pop(place, None)

    def toggle(self, place: Place, card: Card) -> Place | None:
        """Puts a card here or takes it away. Returns the place that it was moved from."""
        cards, was = self.cards(place), None
        if card in cards:
            cards = tuple(one for one in cards if one != card)
        else:
            cards = (card,) if place == MIDDLE else (*cards, card)
            was = None if place.kind == "passed" else next(iter(self._places_of(card)), None)
            if was:
                self.toggle(was, card)
        self.lay(place, ())
        self._put(place, cards)
        return was

    def _places_of(self, card: Card) -> list[Place]:
        """The places where a card lies. A list of passed cards is history, and does not count."""
        lying = (place for place in self.places if place.kind != "passed")
        return [place for place in lying for one in self.cards(place) if one == card]

    def unknown(self, seat: int = 0) -> int:
        """How many of a player's cards are not named."""
        held = Place("holds", seat) if seat else HAND
        return self.rules.deal - len(self.cards(held)) - len(self.cards(Place("melds", seat)))

    @property
    def middle(self) -> Card | None:
        return next(iter(self.cards(MIDDLE)), None)

    @property
    def dead(self) -> Cards:
        """The cards named as dead, and the passed cards that lie nowhere else."""
        passed = (card for place in self.places if place.kind == "passed" for card in self.cards(place))
        return (*self.cards(DEAD), *(card for card in dict.fromkeys(passed) if not self._places_of(card)))

    @property
    def most_stock(self) -> int:
        return most_stock(self.rules, len(self.dead), self.middle)

    @property
    def source_and_by(self) -> tuple[Source, int]:
        if self.source is Source.CAMBIO:
            return self.source, 0
        if self.source is Source.TURNED or self.middle is None:
            return Source.TURNED, 0
        return self.source, min(self.by, self.rules.players - 1)

    def troubles(self) -> list[Trouble]:
        found = [Trouble(at, error, {}) for at, error in self.unreadable.items() if at in self.places]
        for place in self.places:
            for card in self.cards(place) if place.kind != "passed" else ():
                if len(holding := self._places_of(card)) > 1:
                    holding.remove(place)
                    found.append(Trouble(place, "twice", {"card": card, "other": holding[0]}))
            for meld in self.groups_at(place) if place.kind == "melds" else ():
                if fault := meld_fault(meld, self.rules):
                    found.append(Trouble(place, "meld", {"fault": fault}))
            is_players = place.kind in ("hand", "holds", "melds") and self.cards(place)
            if is_players and (over := -self.unknown(place.seat)) > 0:
                found.append(Trouble(place, "too-many", {"count": self.rules.deal + over}))
        if self.most_stock < 0:
            found.append(Trouble(DEAD, "dead", {"count": self.most_stock + len(self.dead)}))
        elif (self.stock or 0) > self.most_stock:
            found.append(Trouble("stock", "stock", {"count": self.most_stock}))
        if cause := self._source_trouble():
            found.append(Trouble("came", cause, {"card": self.middle}))
        return found

    def _source_trouble(self) -> str:
        source, rules = self.source_and_by[0], self.rules
        if source is Source.CAMBIO:
            in_play = (self.cards(place) for place in self.places if place.kind not in ("hand", "holds"))
            return "no-cambio" if not rules.cambio else "cambio-in-play" if any(in_play) else ""
        if source is Source.FORCED and self.middle:
            if not rules.forcing:
                return "no-forcing"
            return "" if fits(self.middle, self.groups_at(MELDS), rules) else "no-fit"
        return ""

    def known(self) -> Position:
        """The cards that were named, and no others. It is not checked, and its hand may be short."""
        origin, opponents = self.origin, []
        for seat in range(1, self.rules.players):
            before = origin.opponents[seat - 1 : seat] if origin else ()
            opponents.append(
                Opponent(
                    tidy(self.groups_at(Place("melds", seat))),
                    self.cards(Place("passed", seat)),
                    before[0].discarded if before else (),
                    tuple(sorted(self.cards(Place("holds", seat)))),
                )
            )
        return Position(
            rules=self.rules,
            hand=tuple(sorted(self.cards(HAND))),
            melds=tidy(self.groups_at(MELDS)),
            middle=self.middle,
            source=self.source_and_by[0],
            by=self.source_and_by[1],
            received=origin.received if origin else None,
            passed=origin.passed if origin else (),
            discarded=origin.discarded if origin else (),
            opponents=tuple(opponents),
            dead=self.dead,
            stock=max(self.most_stock, 0) if self.stock is None else self.stock,
        )

    def stand_ins(self, named: Iterable[Card] = ()) -> Cards:
        """Cards for my unknown ones: first the `named`, then ones that meld with nothing."""
        known, count = self.known(), max(self.unknown(), 0)
        chosen = [card for card in dict.fromkeys(named) if card.bit & known.unseen_mask][:count]
        free = known.unseen_mask & ~mask_of(chosen)
        beside = known.hand_mask | known.table_mask | mask_of([*chosen, *self.cards(MIDDLE)])
        count -= len(chosen)
        idle = idle_cards(count, beside, WHOLE_PACK & ~free, (), Random(0))
        return tuple(sorted([*chosen, *(cards_in(free)[:count] if idle is None else idle)]))

    def position(self, named: Iterable[Card] = ()) -> Position:
        """With stand-ins for my unknown cards. Only for a sketch without troubles."""
        known = self.known()
        position = replace(known, hand=tuple(sorted((*known.hand, *self.stand_ins(named)))))
        position.check()
        return position
