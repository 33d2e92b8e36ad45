"""What an activity shows and offers, as plain data that any front end can draw."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Literal, TypeAlias

from typing_extensions import TypeVar

from tutor.activities.core.actions import Action, Back, GoHome, LearnIdea, Leave
from tutor.engine.cards import Card, Cards
from tutor.engine.melds import Melds
from tutor.words import Text, Voice
from tutor.words.keys import KEYS

Tone = Literal["coach", "right", "wrong", "hint"]
Phase = Literal["asking", "waiting", "paused", "covered", "correcting", "answered", "looking"]
"""Where a scene stands.

asking: it is the learner's move, or their answer is wanted
waiting: a computer is about to move, or the coach is thinking
paused: a computer's move waits to be read
covered: every hand is hidden while the keyboard changes hands
correcting: the verdict on a wrong answer fills the box, and the options come back after it
answered: the question or the round is over
looking: a position to study, with nothing asked
"""
Input = Literal["keys", "option", "grid", "move", "discard", "give"]
"""What a scene takes beside the keys on offer."""
Tallies = tuple[tuple[str, str], ...]
"""Where a status is a score: each name, with its figures."""
NOTHING = Text()

Offered = TypeVar("Offered", bound=Action, covariant=True, default=Action)
"""The actions that a view holds, so that mypy can check them against those that its activity takes."""
Given = TypeVar("Given", bound=Action)


@dataclass(frozen=True)
class Offer(Generic[Offered]):
    """An action that the learner may take now."""

    action: Offered
    label: Text
    key: str = ""
    is_tried: bool = False
    """An option that was chosen before, and was wrong."""


def offer(voice: Voice, action: Given, label: str | None = None) -> Offer[Given]:
    """The offer of an action that has a key of its own. `label` is another entry of `ui.do` than its own."""
    return Offer(action, voice(f"ui.do.{label or action.name}"), KEYS[action.name])


def numbered(labels: Mapping[Offered, Text]) -> tuple[Offer[Offered], ...]:
    return tuple(Offer(action, label, str(n)) for n, (action, label) in enumerate(labels.items(), 1))


@dataclass(frozen=True)
class Side:
    """One player's part of the felt."""

    name: Text
    melds: Melds = ()
    hand: Cards = ()
    """The hand cards that the learner can see."""
    hidden: int = 0
    passed: Cards = ()
    has_turn: bool = False
    shows_gift: bool = False
    """Whether `hand` is the card that the viewer gave in the cambio, known for that reason alone."""


@dataclass(frozen=True)
class Shelf:
    """A labelled row of cards that is no part of the position: a move to judge, or a proof."""

    label: Text
    groups: Melds
    discard: Card | None = None


@dataclass(frozen=True)
class Felt:
    """Everything that lies on the felt."""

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
    picture: str = ""
    """A drawing of real cards, in place of all else: one of the `PICTURES`."""
    is_bare: bool = False
    """As at a real table: nobody counts the melded cards, and no layout is found for the learner."""


@dataclass(frozen=True)
class Chart:
    title: Text
    values: tuple[float, ...]
    bounds: tuple[float, float] | None = None
    mark: int | None = None
    """The value that is being looked at."""
    lines: tuple[tuple[Text, float], ...] = ()
    """Named values to compare with."""

    @property
    def extent(self) -> tuple[float, float]:
        return self.bounds or (min(self.values) // 50 * 50, (max(self.values) // 50 + 1) * 50)


@dataclass(frozen=True)
class MoveRow:
    """One of the moves that are set side by side."""

    label: Text
    need: Text
    helps: Text
    safety: Text
    safety_heading: Text
    said: Text
    """The whole row as sentences."""
    is_best: bool


@dataclass(frozen=True)
class Panel(Generic[Offered]):
    """The coach's box."""

    heading: Text
    paragraphs: tuple[Text, ...] = ()
    tone: Tone = "coach"
    story: tuple[Text, ...] = ()
    """Moves explained, oldest first, above the paragraphs. The oldest give way when room is short."""
    options: tuple[Offer[Offered], ...] = ()
    buttons: tuple[Offer[Offered], ...] = ()
    log: tuple[Text, ...] = ()
    chart: Chart | None = None
    is_routine: bool = False
    """Whether the heading only says who speaks, and so is no news."""
    moves: tuple[MoveRow, ...] = ()
    """Below the paragraphs."""


@dataclass(frozen=True)
class Scene(Generic[Offered]):
    """The felt and the coach's box."""

    voice: Voice
    felt: Felt
    panel: Panel[Offered]
    phase: Phase
    takes: Input = "keys"
    offers: tuple[Offer[Offered], ...] = ()
    title: Text = NOTHING
    status: Text = NOTHING
    banner: Text = NOTHING
    note: Text = NOTHING
    """A standing remark, shown quietly where there is no banner."""
    ticks: bool = False
    """Whether it shows a running clock, and so changes by itself."""
    tallies: Tallies = ()

    @property
    def all_offers(self) -> tuple[Offer[Offered], ...]:
        return (*self.panel.options, *self.panel.buttons, *self.offers)


@dataclass(frozen=True)
class Item(Generic[Offered]):
    label: Text
    action: Offered | Leave | GoHome | LearnIdea | None = None
    value: Text = NOTHING
    detail: tuple[Text, ...] = ()
    section: Text = NOTHING
    """A heading that starts with this item."""
    previous: Offered | None = None
    """For an item whose `action` steps through values: the step back."""
    meter: float | None = None
    stars: int | None = None
    is_next: bool = False
    acts_by_value: bool = False
    """Whether its value is a button. A click on its label then only shows the details."""
    is_name: bool = False
    """Whether its label is a person's name, which may be any word."""
    marks: str = ""
    """For a row of the `grid` layout: a sign for each column."""
    moves: tuple[MoveRow, ...] = ()
    """Below the details."""
    invitation: tuple[str, str] | None = None
    """In a browser: a link to pass on, and its QR code as a data address."""
    link: str = ""
    """In a browser: the address of a page that it opens, in place of an action."""

    @property
    def cycles(self) -> bool:
        return self.previous is not None


def described(voice: Voice, key: str, action: Given | GoHome, **facts: object) -> Item[Given]:
    """An item whose label is this entry of the catalogue, and whose details are `<key>-detail`."""
    return Item(voice(key), action, detail=(voice(f"{key}-detail", **facts),))


@dataclass(frozen=True)
class TextField(Generic[Offered]):
    """A line to type in."""

    prompt: Text
    on_change: Callable[[str], Offered]
    text: str = ""
    longest: int = 60
    is_name: bool = False
    """Whether any word may be meant as text, even one that is a command elsewhere."""


@dataclass(frozen=True)
class FilePicker(Generic[Offered]):
    """Asks a browser for a file."""

    prompt: Text
    detail: Text
    on_file: Callable[[Path], Offered]
    """Takes a copy of the file."""


@dataclass(frozen=True)
class WayOut:
    needs: Text
    """What it still lacks, as a sentence."""
    melds: Melds


@dataclass(frozen=True)
class Tracked:
    """A group of the card tracker."""

    kind: Literal["unseen", "held", "probably-held", "dead"]
    label: Text
    cards: Cards


@dataclass(frozen=True)
class Sheet:
    """The facts behind a decision."""

    routes: tuple[WayOut, ...]
    outs: Text
    tracker: tuple[Tracked, ...] = ()
    """Where the cards are that are neither melded nor mine, most telling first; empty when it is off."""
    moment: Text = NOTHING
    """Which turn it is about, if not the one in hand."""


@dataclass(frozen=True)
class Grid:
    """What stands around the items that have `marks`."""

    sections: tuple[tuple[Text, int], ...]
    """Each stretch of columns: its title, and how many it has."""
    heading: Text
    """Over the labels."""
    value_heading: Text
    legend: Text


@dataclass(frozen=True)
class Page(Generic[Offered]):
    """A list to choose from, with details of the item under the cursor."""

    voice: Voice
    title: Text
    items: tuple[Item[Offered], ...]
    layout: Literal["home", "list", "map", "reading", "grid"] = "list"
    focus: int = 0
    status: Text = NOTHING
    empty: Text = NOTHING
    """Shown when there are no items."""
    field: TextField[Offered] | None = None
    chart: Chart | None = None
    offers: tuple[Offer[Offered], ...] = ()
    headline: tuple[Text, ...] = ()
    """For the `home` layout: a large first line, and what stands under it."""
    stars: int | None = None
    progress: float | None = None
    """How much of some slow work is done, from 0 to 1."""
    sheet: Sheet | None = None
    tallies: Tallies = ()
    picker: FilePicker[Offered] | None = None
    outline: tuple[Item, ...] = ()
    """For the `home` layout: a list to read, in place of the cards."""
    grid: Grid | None = None

    @property
    def all_offers(self) -> tuple[Offer[Offered], ...]:
        return self.offers

    @property
    def has_actions(self) -> bool:
        """Whether any item can be chosen."""
        return any(item.action for item in self.items)


View: TypeAlias = Scene[Offered] | Page[Offered]


def offers_back(view: View) -> bool:
    """Whether the view has its own use for Escape."""
    return any(one.action == Back() for one in view.offers)
