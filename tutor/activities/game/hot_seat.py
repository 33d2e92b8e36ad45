"""Sets up a match for several people at one keyboard."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, assert_never

from tutor.activities.core.actions import Action, Cycle, EditText, Save, StartMatch
from tutor.activities.core.activity import BACK, Activity, Go
from tutor.activities.core.selectors import Selector, cycle, match_selectors, worded_selector
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, TextField
from tutor.activities.game.match import open_game
from tutor.activities.game.seating import Player, Seating
from tutor.activities.game.state import NewGame
from tutor.coach.levels import Level
from tutor.engine.fields import fold
from tutor.engine.match import Match
from tutor.engine.rules import YES_OR_NO, Rules
from tutor.learner.names import tidy_name
from tutor.words import Person, Text
from tutor.words.text import COMPUTER_PLAYERS
from tutor.words.wrap import cells, letters

LONGEST_NAME = 12
"""In columns: three such names and their scores fit the title bar, and four are shortened there."""
RECENT_GAMES = 20


def _short(typed: str) -> str:
    name = tidy_name(typed, LONGEST_NAME)
    while cells(name) > LONGEST_NAME:
        name = "".join(letters(name)[:-1])
    return name.strip()


@dataclass(frozen=True)
class NameSeat(Action):
    seat: int


HotSeatAction = StartMatch | NameSeat | Cycle


class HotSeat(Activity[HotSeatAction]):
    def __init__(self, session: Session, rules: Rules, rules_name: Text, base: Rules | None = None) -> None:
        """`base` are the rules before the number of players was chosen."""
        super().__init__(session)
        self.rules, self.rules_name, self.base = rules, rules_name, base or rules
        self.seats = [Player(self.voice.plain(f"seats.name-{seat}")) for seat in (1, 2, 3, 4)]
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
        free = (one for one in COMPUTER_PLAYERS if fold(one.name) not in taken)

        def computer(level: Level) -> Player:
            person = next(free, None) or Person(self.voice.plain("seats.computer"))
            return Player(person.name, level, person.feminine)

        return Seating(tuple(computer(one.level) if one.level else one for one in seats), open_hands=False)

    def _problem(self) -> str:
        seating = self.seating()
        if not seating.is_hot_seat:
            return "too-few"
        return "same-name" if len({fold(one.name) for one in seating.players}) < len(seating.players) else ""

    def _seat_selectors(self, seat: int) -> list[Selector]:
        voice, player = self.voice, self.seats[seat]

        def selector(name: str, values: Sequence[object], shown: Text = NOTHING) -> Selector:
            choose = partial(self.change, seat, name)
            one = worded_selector(voice, f"seats.{name}", values, getattr(player, name), choose, shown)
            return replace(one, name=f"{name}-{seat}")

        who = voice("seats.person")
        if player.level:
            who = voice("seats.machine", level=voice(f"ui.option.level.is.{player.level}"))
        first = replace(selector("level", (None, *Level), who), section=voice("seats.seat", number=seat + 1))
        if player.level:
            return [first]
        pronoun = selector("feminine", YES_OR_NO, voice("seats.pronoun", she=player.feminine))
        return [first, pronoun, selector("coached", YES_OR_NO)]

    def _match_selectors(self) -> list[Selector]:
        return match_selectors(self.voice, self.base, self.rules, partial(setattr, self, "rules"))

    def selectors(self) -> list[Selector]:
        seats = range(self.rules.players)
        return [
            *self._match_selectors(),
            *(selector for seat in seats for selector in self._seat_selectors(seat)),
        ]

    def view(self) -> Page[HotSeatAction]:
        voice, problem = self.voice.under(self.rules), self._problem()
        names = voice.names.listing([player.name for player in self.seating().players])
        words = voice(f"seats.{problem or 'deal-help'}", names=names)
        items: list[Item[HotSeatAction]] = [
            Item(voice("ui.practice.deal"), StartMatch(), Text.of("(!)") if problem else NOTHING, (words,))
        ]
        items += (selector.item() for selector in self._match_selectors())
        for seat, player in enumerate(self.seats[: self.rules.players]):
            first, *rest = (selector.item() for selector in self._seat_selectors(seat))
            name = Item(
                voice("seats.name"),
                NameSeat(seat),
                Text.of(player.name),
                (voice("seats.name-help"),),
            )
            items += [first, name, *rest] if rest else [first]
        return Page(voice, voice("seats.title"), tuple(items), status=self.rules_name)

    def do(self, action: HotSeatAction) -> Go | None:
        match action:
            case StartMatch():
                if not self._problem():
                    match = Match.start(self.rules, self.session.random)
                    return Go(open_game(self.session, NewGame(match, self.seating())))
            case NameSeat(seat):
                return Go(SeatNamePage(self, seat))
            case Cycle():
                cycle(self.selectors(), action)
            case _:
                assert_never(action)
        return None


class SeatNamePage(Activity[EditText | Save]):
    """With nothing typed, the seat keeps its name."""

    def __init__(self, page: HotSeat, seat: int) -> None:
        super().__init__(page.session)
        self.page, self.seat, self.typed = page, seat, ""

    @property
    def name(self) -> str:
        return _short(self.typed) or self.page.seats[self.seat].name

    def view(self) -> Page[EditText | Save]:
        voice = self.voice
        save = Item(voice("ui.profiles.save"), Save(), Text.of(self.name), (voice("seats.name-help"),))
        entry = TextField(voice("ui.profiles.name"), EditText, self.typed, LONGEST_NAME, is_name=True)
        return Page(voice, voice("seats.seat", number=self.seat + 1), (save,), field=entry)

    def do(self, action: EditText | Save) -> Go | None:
        match action:
            case EditText(text):
                self.typed = text
                return None
            case Save():
                self.page.change(self.seat, "name", self.name)
                return BACK
            case _:
                assert_never(action)
