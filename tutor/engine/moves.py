"""The five kinds of move. `str(move)` is its notation."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.engine.arguments import require, tuples_of, whole_number
from tutor.engine.cards import Card, write_cards
from tutor.engine.errors import UnreadableError
from tutor.engine.melds import Melds, table_mask, tidy


@dataclass(frozen=True)
class Pass:
    """Decline the middle card."""

    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True)
class Meld:
    """Lay these melds, then discard, perhaps forcing the discard. With no discard, a claim to go out."""

    melds: Melds
    discard: Card | None = None
    force: int | None = None

    def __post_init__(self) -> None:
        require("discard", self.discard, Card, optional=True)
        if self.force is not None:
            object.__setattr__(self, "force", whole_number("force", self.force))
            if self.discard is None:
                raise UnreadableError("force-needs-discard")
        object.__setattr__(self, "melds", tidy(tuples_of("melds", self.melds, Card)))

    def __str__(self) -> str:
        text = "meld " + " / ".join(map(write_cards, self.melds))
        if self.discard is not None:
            text += f" discard {self.discard}"
        return text if self.force is None else f"{text} force {self.force}"


@dataclass(frozen=True)
class Force:
    """Force the middle card on an opponent: 1 is the next player, 2 the one after."""

    opponent: int = 1

    def __post_init__(self) -> None:
        object.__setattr__(self, "opponent", whole_number("opponent", self.opponent))

    def __str__(self) -> str:
        return f"force {self.opponent}"


@dataclass(frozen=True)
class Give:
    """Give a card to the next player in the cambio."""

    card: Card

    def __post_init__(self) -> None:
        require("card", self.card, Card)

    def __str__(self) -> str:
        return f"give {self.card}"


@dataclass(frozen=True)
class Spread:
    """Lay these melds without the middle card, where the rules allow it. The offer stays."""

    melds: Melds

    def __post_init__(self) -> None:
        object.__setattr__(self, "melds", tidy(tuples_of("melds", self.melds, Card)))

    def __str__(self) -> str:
        return "spread " + " / ".join(map(write_cards, self.melds))


Move = Pass | Meld | Force | Give | Spread


def with_discard(laid: Meld, discard: Card, force: int | None) -> Meld:
    """The same melds with a discard. They are not checked again: the coach lists very many moves."""
    move = object.__new__(Meld)
    object.__setattr__(move, "melds", laid.melds)
    object.__setattr__(move, "discard", discard)
    object.__setattr__(move, "force", force)
    return move


def forced_on(move: Move) -> int | None:
    """The number of the opponent on whom the move forces a card, if any."""
    if isinstance(move, Force):
        return move.opponent
    return move.force if isinstance(move, Meld) else None


def named_mask(move: Move) -> int:
    """The cards that a move names."""
    if isinstance(move, Give):
        return move.card.bit
    laid = table_mask(move.melds) if isinstance(move, Meld | Spread) else 0
    return laid | (move.discard.bit if isinstance(move, Meld) and move.discard else 0)
