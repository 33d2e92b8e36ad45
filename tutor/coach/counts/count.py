"""What every count works on, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from tutor.coach.facts import Holding, holding_after, offer
from tutor.engine.cards import Card
from tutor.engine.moves import Give, Move, forced_on
from tutor.engine.position import Position

Cost = tuple[int, ...]
"""Lower is better."""


@dataclass(frozen=True)
class Reason:
    """Why a move was made. Its sentence is the entry `coach.why.<kind>.<case>`, filled with `facts`."""

    kind: str
    """A count's id, `tie`, `look-ahead` or `no-choice`."""
    case: str
    idea: str | None = None
    """The id of the skill that it teaches."""
    facts: Mapping[str, object] = field(default_factory=dict, hash=False)
    opponent: int | None = None
    """The one whom it speaks of, numbered from the mover's seat."""


@dataclass(frozen=True)
class Count:
    id: str
    cost: Callable[[Row], Cost]
    reason: Callable[[Row, Row], Reason]
    """Given a move, and one that costs more by this count and the same by those before it."""


@dataclass(frozen=True)
class Row:
    """A legal move. Each count of it is made when first asked for."""

    position: Position = field(repr=False, compare=False)
    move: Move
    _costs: dict[str, Cost] = field(default_factory=dict, repr=False, compare=False)

    @cached_property
    def holding(self) -> Holding:
        return holding_after(self.position, self.move)

    @cached_property
    def handed(self) -> tuple[Card | None, tuple[int, ...]]:
        """The card that the move leaves in the middle or gives away, and the opponents who may get it."""
        return (self.move.card, (1,)) if isinstance(self.move, Give) else offer(self.position, self.move)

    @property
    def forces(self) -> bool:
        return forced_on(self.move) is not None

    def cost(self, count: Count) -> Cost:
        if count.id not in self._costs:
            self._costs[count.id] = count.cost(self)
        return self._costs[count.id]
