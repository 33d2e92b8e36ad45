"""What an activity shows and offers, as plain data that any front end can draw."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from tutor.engine.cards import Card, Cards
from tutor.engine.melds import Melds
from tutor.words import Text, Voice
from tutor.words.keys import KEYS

Tone = Literal["coach", "right", "wrong", "hint"]
Tracked = Literal["unseen", "own", "melded", "dead", "middle", "wanted", "held", "wanted-held"]
NOTHING = Text()


@dataclass(frozen=True)
class Action:
    name: str
    value: object = None


@dataclass(frozen=True)
class Offer:
    """An action that the learner may take now."""

    action: Action
    label: Text
    key: str = ""


def offer(voice: Voice, name: str, label: str | None = None) -> Offer:
    """The offer of an action that has a key of its own."""
    return Offer(Action(name), voice(f"ui.do.{label or name}"), KEYS[name])


def numbered(name: str, labels: Mapping[Any, Text]) -> tuple[Offer, ...]:
    return tuple(
        Offer(Action(name, value), label, str(n)) for n, (value, label) in enumerate(labels.items(), 1)
    )


@dataclass(frozen=True)
class Side:
    """One player's part of the table."""

    name: Text
    melds: Melds = ()
    hand: Cards = ()
    """The hand cards that the learner can see."""
    hidden: int = 0
    passed: Cards = ()
    has_turn: bool = False


@dataclass(frozen=True)
class Shelf:
    """A labelled row of cards that is no part of the position: a move to judge, or a proof."""

    label: Text
    groups: Melds
    discard: Card | None = None


@dataclass(frozen=True)
class Felt:
    me: Side | None = None
    """None when only `groups` are shown."""
    others: tuple[Side, ...] = ()
    groups: Melds = ()
    goal: int = 0
    middle: Card | None = None
    caption: tuple[Text, ...] = ()
    stock: int = 0
    stock_cards: Cards = ()
    """The stock in order, when it is face up."""
    dead: Cards = ()
    gave: Card | None = None
    received: Card | None = None
    shelf: Shelf | None = None
    grid: bool = False
    """Whether the whole pack is laid out to pick from."""
    rows: tuple[Cards, ...] = ()
    """The cards that can be picked, in rows from the top."""
    picked: frozenset[Card] = frozenset()
    marked: frozenset[Card] = frozenset()
    tip: Text = NOTHING
    """What the pick key does to the card under the cursor."""


@dataclass(frozen=True)
class Chart:
    title: Text
    values: tuple[float, ...]
    bounds: tuple[float, float] | None = None
    mark: int | None = None
    """The value that is being looked at."""


@dataclass(frozen=True)
class Panel:
    heading: Text
    paragraphs: tuple[Text, ...] = ()
    tone: Tone = "coach"
    story: tuple[Text, ...] = ()
    """Moves explained, oldest first, above the paragraphs. The oldest give way when room is short."""
    options: tuple[Offer, ...] = ()
    buttons: tuple[Offer, ...] = ()
    log: tuple[Text, ...] = ()
    chart: Chart | None = None


@dataclass(frozen=True)
class Scene:
    """The table and the coach."""

    voice: Voice
    felt: Felt
    panel: Panel
    offers: tuple[Offer, ...] = ()
    title: Text = NOTHING
    status: Text = NOTHING
    banner: Text = NOTHING
    note: Text = NOTHING
    """A standing remark, shown quietly where there is no banner."""

    @property
    def all_offers(self) -> tuple[Offer, ...]:
        return (*self.panel.options, *self.panel.buttons, *self.offers)


@dataclass(frozen=True)
class Item:
    label: Text
    action: Action | None = None
    value: Text = NOTHING
    detail: tuple[Text, ...] = ()
    section: Text = NOTHING
    """A heading that starts with this item."""
    cycles: bool = False
    """Whether left and right step through its values, by the action `step` with (value, -1 or 1)."""
    meter: float | None = None
    stars: int | None = None
    is_next: bool = False


@dataclass(frozen=True)
class TextField:
    """A line to type in. Each change is the action `type`."""

    prompt: Text
    text: str = ""
    longest: int = 60


@dataclass(frozen=True)
class Sheet:
    """The facts behind a decision."""

    routes: tuple[tuple[Melds, Cards], ...]
    """The best ways out: each one's melds, and the cards that it still lacks."""
    outs: Text
    tracker: tuple[Tracked, ...] = ()
    """What is known of each card of the pack, in order; empty when the tracker is off."""


@dataclass(frozen=True)
class Page:
    """A list to choose from, with details of the item under the cursor."""

    voice: Voice
    title: Text
    items: tuple[Item, ...]
    layout: Literal["home", "list", "map", "reading"] = "list"
    focus: int = 0
    status: Text = NOTHING
    empty: Text = NOTHING
    """Shown when there are no items."""
    entry: TextField | None = None
    chart: Chart | None = None
    offers: tuple[Offer, ...] = ()
    headline: tuple[Text, ...] = ()
    """For the `home` layout: a large first line, and what stands under it."""
    stars: int | None = None
    progress: float | None = None
    """How much of some slow work is done, from 0 to 1."""
    sheet: Sheet | None = None

    @property
    def all_offers(self) -> tuple[Offer, ...]:
        return self.offers


View = Scene | Page
