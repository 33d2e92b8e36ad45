"""A table whose players sit at several devices: who has each chair, and what each device may know of it."""

from __future__ import annotations

import json
import secrets
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple, Protocol

from tutor.activities.game.seating import Player, Seating
from tutor.activities.game.table import GameTable
from tutor.coach.levels import Level
from tutor.engine.fields import fold
from tutor.engine.match import Match
from tutor.engine.record import read_record, write_record
from tutor.learner.storage.store import Assisted
from tutor.words.text import COMPUTER_PLAYERS

Occupant = int | str
"""A learner's profile, or the secret of a guest's link."""
REMARK_LASTS = 4
"""In moves."""


class Sitter(NamedTuple):
    occupant: Occupant | None
    device: str = ""
    """A secret of a guest's browser. Their seat is on one browser at a time."""


@dataclass(frozen=True)
class Chair:
    player: Player
    occupant: Occupant | None = None
    """None for a computer."""
    is_taken: bool = True
    device: str = ""
    language: str = ""
    copy: int = 0
    """The saved game in which a learner keeps the finished rounds."""

    @property
    def sitter(self) -> Sitter:
        return Sitter(self.occupant, self.device)


def new_link() -> str:
    return secrets.token_urlsafe(18)


class Keeper(Protocol):
    def save(self, table: SharedTable, written: str) -> None: ...
    def keep_copies(self, table: SharedTable) -> None: ...
    def tell(self, occupants: set[Occupant]) -> None: ...


class SharedTable(GameTable):
    def __init__(
        self,
        keeper: Keeper,
        host: int,
        chairs: list[Chair],
        is_teaching: bool,
        match: Match,
        assisted: Assisted,
    ) -> None:
        super().__init__(match, assisted, lambda *after: keeper.save(self, self.written(self.chairs, *after)))
        self.number, self.host, self.chairs, self.is_teaching = 0, host, chairs, is_teaching
        self._keeper = keeper
        self.remark: tuple[int, str, str] | None = None
        """The last thing said: its seat, its entry of `talk` or `tables`, and whose seat that was."""
        self._remark_age = 0

    def written(self, chairs: list[Chair], match: Match, assisted: Assisted) -> str:
        data = {"chairs": list(map(asdict, chairs)), "is_teaching": self.is_teaching}
        return json.dumps(data | {"record": write_record(match), "assisted": sorted(assisted)})

    @staticmethod
    def read(keeper: Keeper, host: int, written: str) -> SharedTable:
        data = json.loads(written)
        chairs = [Chair(**one | {"player": Player.from_data(one["player"])}) for one in data["chairs"]]
        assisted = frozenset((played, move) for played, move in data["assisted"])
        return SharedTable(keeper, host, chairs, data["is_teaching"], read_record(data["record"]), assisted)

    @property
    def occupants(self) -> set[Occupant]:
        return {chair.occupant for chair in self.chairs if chair.occupant is not None}

    @property
    def is_dealt(self) -> bool:
        """The cards stay unseen until everyone has read the rules and sat down."""
        return all(chair.is_taken for chair in self.chairs) or bool(self.match.rounds[0].moves)

    def seats_of(self, occupant: Occupant | None) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.occupant == occupant]

    def is_seated(self, sitter: Sitter) -> bool:
        return any(chair.is_taken and chair.sitter == sitter for chair in self.chairs)

    @property
    def finished_rounds(self) -> Match | None:
        """All of the match that a player may keep or look into."""
        rounds = tuple(played for played in self.match.rounds if played.outcome)
        return Match(rounds) if rounds else None

    def seating_for(self, occupant: Occupant | None) -> Seating:
        """Someone alone at their device is "you". Only a teaching game has a coach."""
        own = self.seats_of(occupant)
        players = (
            replace(
                chair.player,
                name="" if own == [seat] else chair.player.name,
                coached=self.is_teaching,
                is_remote=seat not in own and not chair.player.level,
            )
            for seat, chair in enumerate(self.chairs)
        )
        return Seating(tuple(players), open_hands=False, purpose="teaching" if self.is_teaching else "shared")

    def is_name_free(self, seat: int, name: str) -> bool:
        return all(fold(one.player.name) != fold(name) for n, one in enumerate(self.chairs) if n != seat)

    def commit(self, seen: Match, match: Match, assisted: Assisted) -> bool:
        # Those who are woken wait for the lock, and so find their copies.
        with self.lock:
            if not super().commit(seen, match, assisted):
                return False
            self._remark_age += 1
            if self._remark_age > REMARK_LASTS:
                self.remark = None
            self._keeper.tell(self.occupants)
            if match.round.outcome:
                self._keeper.keep_copies(self)
            elif len(match.round.moves) < len(seen.round.moves) and not seen.round.outcome:
                self.say(match.round.turn, "news.undo")
        return True

    def say(self, seat: int, key: str, name: str = "") -> None:
        self.remark, self._remark_age = (seat, key, name or self.chairs[seat].player.name), 0
        self._keeper.tell(self.occupants)

    def reseat(self, seat: int, was: Occupant | None, **changes: Any) -> None:
        """Changes a chair, unless it has changed hands meanwhile."""
        with self.lock:
            if self.chairs[seat].occupant != was:
                return
            chairs = [replace(one, **changes) if n == seat else one for n, one in enumerate(self.chairs)]
            self._keeper.save(self, self.written(chairs, self.match, self.assisted))
            before, self.chairs = self.occupants, chairs
        self._keeper.tell(before)

    def give_to_computer(self, seat: int, level: Level, news: str = "news.computer") -> None:
        old = self.chairs[seat]
        person = next((one for one in COMPUTER_PLAYERS if self.is_name_free(seat, one.name)), old.player)
        self.reseat(seat, old.occupant, **vars(Chair(Player(person.name, level, person.feminine))))
        self.say(seat, news, old.player.name)

    def give_new_link(self, seat: int) -> None:
        old = self.chairs[seat]
        self.reseat(seat, old.occupant, **vars(Chair(old.player, new_link(), is_taken=False)))
        self.say(seat, "news.link")
