"""Who sits in each seat of a game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from tutor.coach.levels import Level
from tutor.learner.names import LONGEST_SEAT_NAME, tidy_name
from tutor.words import Person
from tutor.words.text import COMPUTER_PLAYERS
from tutor.words.wrap import cells, letters

Purpose = Literal["practice", "test", "study", "shared", "teaching"]
"""A test gives no help of any kind. A study is played from cards that the learner has seen or set up.
The last two are at a shared table, of which a learner saves only the finished rounds."""


def short_name(typed: str) -> str:
    name = tidy_name(typed, LONGEST_SEAT_NAME)
    while cells(name) > LONGEST_SEAT_NAME:
        name = "".join(letters(name)[:-1])
    return name.strip()


@dataclass(frozen=True)
class Player:
    name: str = ""
    """Empty for the learner, playing alone."""
    level: Level | None = None
    """None for a person."""
    feminine: bool = False
    coached: bool = True
    is_remote: bool = False
    """A person at another device."""

    @staticmethod
    def from_data(one: Mapping[str, Any]) -> Player:
        level = one["level"] and Level(one["level"])
        return Player(one["name"], level, one["feminine"], one["coached"], bool(one.get("is_remote")))


@dataclass(frozen=True)
class Seating:
    players: tuple[Player, ...]
    open_hands: bool = True
    purpose: Purpose = "practice"

    @staticmethod
    def against(level: Level, players: int, open_hands: bool = True, seat: int = 0) -> Seating:
        """The learner in one seat, then Rosa, then Mateo."""
        order = [Player(), *(Player(one.name, level, one.feminine) for one in COMPUTER_PLAYERS)][:players]
        return Seating(tuple(order[(place - seat) % players] for place in range(players)), open_hands)

    @staticmethod
    def for_test(level: Level, players: int) -> Seating:
        rivals = Seating.against(level, players).players[1:]
        return Seating((Player(coached=False), *rivals), open_hands=False, purpose="test")

    def for_study(self) -> Seating:
        return replace(self, purpose="study")

    @property
    def is_test(self) -> bool:
        return self.purpose == "test"

    @property
    def is_shared(self) -> bool:
        return self.purpose in ("shared", "teaching")

    @property
    def gives_help(self) -> bool:
        """Whether a move may be taken back, or looked at on the board, during a round."""
        return self.purpose not in ("test", "shared")

    @property
    def rated_level(self) -> Level | None:
        """The computer's level, in a game that counts toward the learner's record."""
        levels = [player.level for player in self.players if player.level]
        return levels[0] if levels and not self.is_hot_seat and self.purpose in ("practice", "test") else None

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> Seating:
        players = tuple(map(Player.from_data, data["players"]))
        return Seating(players, data["open_hands"], data.get("purpose", "practice"))

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def humans(self) -> list[int]:
        """The seats of the people at this device."""
        return [seat for seat, player in enumerate(self.players) if not (player.level or player.is_remote)]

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
