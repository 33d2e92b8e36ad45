"""Sets up a match for several people at one keyboard."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.activities.core.activity import BACK, Activity, Go
from tutor.activities.core.selectors import Option, OptionPage, rule_option, tidy_name
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Action, Item, Page, TextField
from tutor.activities.game.match import Game
from tutor.activities.game.seating import Player, Seating
from tutor.coach.levels import Level
from tutor.engine.fields import fold
from tutor.engine.match import Match
from tutor.engine.rules import Rules
from tutor.words import Person, Text
from tutor.words.text import COMPUTER_PLAYERS
from tutor.words.wrap import cells

LONGEST_NAME = 12
"""In columns: three such names and their scores still fit the title bar."""
RECENT_GAMES = 20


def _short(typed: str) -> str:
    name = tidy_name(typed, LONGEST_NAME)
    while cells(name) > LONGEST_NAME:
        name = name[:-1]
    return name.strip()


class HotSeat(OptionPage):
    def __init__(self, session: Session, rules: Rules, table: Text) -> None:
        super().__init__(session)
        self.rules, self.table = rules, table
        self.seats = [Player(self.voice.plain(f"seats.name-{seat}")) for seat in (1, 2, 3)]
        """A seat keeps its person's name while a computer sits there."""
        recent = (
            Seating.from_data(game.seating)
            for game in session.store.games(session.profile.id, limit=RECENT_GAMES)
        )
        if last := next((seating for seating in recent if seating.is_hot_seat), None):
            for seat, player in enumerate(last.players):
                self.seats[seat] = replace(self.seats[seat], level=player.level) if player.level else player

    def change(self, seat: int, name: str, value: object) -> None:
        changes: dict[str, Any] = {name: value}
        self.seats[seat] = replace(self.seats[seat], **changes)

    def seating(self) -> Seating:
        seats = self.seats[: self.rules.players]
        taken = {fold(player.name) for player in seats if not player.level}
        computer = next((one for one in COMPUTER_PLAYERS if fold(one.name) not in taken), None)
        computer = computer or Person(self.voice.plain("seats.computer"))
        players = (Player(computer.name, one.level, computer.feminine) if one.level else one for one in seats)
        return Seating(tuple(players), open_hands=False)

    def _problem(self) -> str:
        seating = self.seating()
        if not seating.is_hot_seat:
            return "too-few"
        return "same-name" if len({fold(one.name) for one in seating.players}) < len(seating.players) else ""

    def _seat_options(self, seat: int) -> list[Option]:
        voice, player = self.voice, self.seats[seat]

        def option(name: str, values: Sequence[object], tell: Callable[[Any], Text] | None = None) -> Option:
            choose = partial(self.change, seat, name)
            return Option(
                f"{name}-{seat}", values, getattr(player, name), choose, tell, words=f"seats.{name}"
            )

        def who(level: Level | None) -> Text:
            if level is None:
                return voice("seats.person")
            return voice("seats.machine", level=voice(f"ui.option.level.is.{level}"))

        first = replace(option("level", (None, *Level), who), section=voice("seats.seat", number=seat + 1))
        if player.level:
            return [first]
        pronoun = option("feminine", (False, True), lambda she: voice("seats.pronoun", she=she))
        return [first, pronoun, option("coached", (True, False))]

    def _match_options(self) -> list[Option]:
        return [
            rule_option(name, self.rules, partial(setattr, self, "rules")) for name in ("players", "rounds")
        ]

    def options(self) -> list[Option]:
        seats = range(self.rules.players)
        return [*self._match_options(), *(option for seat in seats for option in self._seat_options(seat))]

    def view(self) -> Page:
        voice, problem = self.voice.under(self.rules), self._problem()
        names = voice.names.listing([player.name for player in self.seating().players])
        words = voice(f"seats.{problem or 'deal-help'}", names=names)
        items = [
            Item(voice("ui.practice.deal"), Action("deal"), Text.of("(!)") if problem else NOTHING, (words,))
        ]
        items += (option.item(voice) for option in self._match_options())
        for seat, player in enumerate(self.seats[: self.rules.players]):
            first, *rest = (option.item(voice) for option in self._seat_options(seat))
            name = Item(
                voice("seats.name"),
                Action("name", seat),
                Text.of(player.name),
                (voice("seats.name-help"),),
            )
            items += [first, name, *rest] if rest else [first]
        return Page(voice, voice("seats.title"), tuple(items), status=self.table)

    def do(self, action: Action) -> Go | None:
        session = self.session
        if action.name == "name" and isinstance(action.value, int):
            return Go(SeatNaming(self, action.value))
        if action.name == "deal" and not self._problem():
            game = Game.new(session, Match.start(self.rules, session.random), self.seating())
            session.bookmark(kind="game")
            return Go(game)
        return super().do(action)


class SeatNaming(Activity):
    """With nothing typed, the seat keeps its name."""

    def __init__(self, page: HotSeat, seat: int) -> None:
        super().__init__(page.session)
        self.page, self.seat, self.typed = page, seat, ""

    @property
    def name(self) -> str:
        return _short(self.typed) or self.page.seats[self.seat].name

    def view(self) -> Page:
        voice = self.voice
        save = Item(
            voice("ui.profiles.save"), Action("save"), Text.of(self.name), (voice("seats.name-help"),)
        )
        entry = TextField(voice("ui.profiles.name"), self.typed, LONGEST_NAME)
        return Page(voice, voice("seats.seat", number=self.seat + 1), (save,), entry=entry)

    def do(self, action: Action) -> Go | None:
        if action.name == "type":
            self.typed = str(action.value)
        elif action.name == "save":
            self.page.change(self.seat, "name", self.name)
            return BACK
        return None
