"""Who sits in each seat of a game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from tutor.coach.levels import Level
from tutor.words import Person
from tutor.words.text import COMPUTER_PLAYERS


@dataclass(frozen=True)
class Player:
    name: str = ""
    """Empty for the learner, playing alone."""
    level: Level | None = None
    """None for a person."""
    feminine: bool = False
    coached: bool = True


@dataclass(frozen=True)
class Seating:
    players: tuple[Player, ...]
    open_hands: bool = True

    @staticmethod
    def against(level: Level, players: int, open_hands: bool = True, seat: int = 0) -> Seating:
        """The learner in one seat, then Rosa, then Mateo."""
        order = [Player(), *(Player(one.name, level, one.feminine) for one in COMPUTER_PLAYERS)][:players]
        return Seating(tuple(order[(place - seat) % players] for place in range(players)), open_hands)

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> Seating:
        players = (Player(**one | {"level": one["level"] and Level(one["level"])}) for one in data["players"])
        return Seating(tuple(players), data["open_hands"])

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.level is None]

    @property
    def is_hot_seat(self) -> bool:
        return len(self.humans) > 1

    def person(self, seat: int) -> Person:
        return Person(self.players[seat].name, self.players[seat].feminine)

    def around(self, seat: int, viewer: int | None) -> list[Person | None]:
        """That seat, then its opponents in order. The viewer is None, which sentences say as "you"."""
        seats = [(seat + steps) % len(self.players) for steps in range(len(self.players))]
        return [None if one == viewer else self.person(one) for one in seats]

    def rivals(self, viewer: int) -> list[Person]:
        return [person for person in self.around(viewer, viewer) if person]
