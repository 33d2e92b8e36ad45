"""Sets up a match for several people, at this device or at their own."""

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
from tutor.activities.game.seating import Player, Seating, short_name
from tutor.activities.game.state import NewGame
from tutor.activities.tables.classmates import Classmates, Invite
from tutor.activities.tables.registry import TableService
from tutor.activities.tables.shared_table import Chair, Sitter, new_link
from tutor.activities.tables.table_page import TablePage
from tutor.coach.levels import Level
from tutor.engine.errors import ConquianError
from tutor.engine.fields import fold
from tutor.engine.match import Match
from tutor.engine.rules import YES_OR_NO, Rules
from tutor.learner.names import LONGEST_SEAT_NAME
from tutor.words import Person, Text
from tutor.words.text import COMPUTER_PLAYERS

RECENT_GAMES = 20


@dataclass(frozen=True)
class NameSeat(Action):
    seat: int


@dataclass(frozen=True)
class PickClassmate(Action):
    seat: int


HotSeatAction = StartMatch | NameSeat | PickClassmate | Cycle


class HotSeat(Activity[HotSeatAction]):
    def __init__(self, session: Session, rules: Rules, rules_name: Text, base: Rules | None = None) -> None:
        """`base` are the rules before the number of players was chosen."""
        super().__init__(session)
        self.rules, self.rules_name, self.base = rules, rules_name, base or rules
        self.seats = [Player(self.voice.plain(f"seats.name-{seat}")) for seat in (1, 2, 3, 4)]
        """A seat keeps its person's name while a computer sits there."""
        self.invited: dict[int, Invite] = {}
        """By seat. A guest has the profile 0."""
        self.is_teaching = False
        if session.tables and (name := short_name(session.profile.name)):
            self.seats[0] = Player(name)
        recent = (
            Seating.from_data(game.seating)
            for game in session.store.games(session.profile.id, limit=RECENT_GAMES)
        )
        if last := next(
            (seating for seating in recent if seating.is_hot_seat and not seating.is_shared), None
        ):
            for seat, player in enumerate(last.players):
                self.seats[seat] = replace(self.seats[seat], level=player.level) if player.level else player

    def change(self, seat: int, name: str, value: object) -> None:
        changes: dict[str, Any] = {name: value}
        self.seats[seat] = replace(self.seats[seat], **changes)

    @property
    def _service(self) -> TableService | None:
        tables = self.session.tables
        return tables.service if tables and tables.service.is_open else None

    def _seat(self, seat: int, who: Level | Invite | None) -> None:
        self.invited.pop(seat, None)
        self.change(seat, "level", who if isinstance(who, Level) else None)
        if isinstance(who, Invite):
            self.invited[seat] = who

    @property
    def _is_shared(self) -> bool:
        return any(seat < self.rules.players for seat in self.invited)

    def seating(self) -> Seating:
        remote = {seat: Player(short_name(one.called), is_remote=True) for seat, one in self.invited.items()}
        seats = [remote.get(seat, self.seats[seat]) for seat in range(self.rules.players)]
        taken = {fold(player.name) for player in seats if not player.level}
        free = (one for one in COMPUTER_PLAYERS if fold(one.name) not in taken)

        def computer(level: Level) -> Player:
            person = next(free, None) or Person(self.voice.plain("seats.computer"))
            return Player(person.name, level, person.feminine)

        return Seating(tuple(computer(one.level) if one.level else one for one in seats), open_hands=False)

    def _problem(self) -> str:
        seating = self.seating()
        if not (seating.humans if self._is_shared else seating.is_hot_seat):
            return "tables.nobody-here" if self._is_shared else "seats.too-few"
        # Those who are invited settle their own names as they sit down.
        names = [fold(one.name) for one in seating.players if not one.is_remote]
        return "seats.same-name" if len(set(names)) < len(names) else ""

    def _seat_selectors(self, seat: int) -> list[Selector]:
        voice, player = self.voice, self.seats[seat]

        def selector(name: str, values: Sequence[object], shown: Text = NOTHING) -> Selector:
            choose = partial(self.change, seat, name)
            one = worded_selector(voice, f"seats.{name}", values, getattr(player, name), choose, shown)
            return replace(one, name=f"{name}-{seat}")

        who = voice("seats.person")
        if player.level:
            who = voice("seats.machine", level=voice(f"ui.option.level.is.{player.level}"))
        invited, guest = self.invited.get(seat), Invite(0, voice.plain("tables.guest-name", number=seat + 1))
        if invited:
            who = voice("tables.guest") if invited == guest else Text.of(invited.called)
        guests = [guest] if self._service and not self._service.is_class else []
        first = replace(
            selector("level", (None, *guests, *Level), who),
            value=invited or player.level,
            choose=partial(self._seat, seat),
            section=voice("seats.seat", number=seat + 1),
        )
        if player.level or invited:
            return [first]
        pronoun = selector("feminine", YES_OR_NO, voice("seats.pronoun", she=player.feminine))
        return [first, pronoun] if self._is_shared else [first, pronoun, selector("coached", YES_OR_NO)]

    def _match_selectors(self) -> list[Selector]:
        choose = partial(setattr, self, "is_teaching")
        teaching = worded_selector(self.voice, "tables.teaching", YES_OR_NO, self.is_teaching, choose)
        usual = match_selectors(self.voice, self.base, self.rules, partial(setattr, self, "rules"))
        return [*usual, teaching] if self._is_shared else usual

    def selectors(self) -> list[Selector]:
        seats = range(self.rules.players)
        return [
            *self._match_selectors(),
            *(selector for seat in seats for selector in self._seat_selectors(seat)),
        ]

    def _other_devices(self) -> Text:
        if self._service:
            return self.voice("tables.classmates-help" if self._service.is_class else "tables.guests-help")
        return self.voice("tables.in-a-browser") if self.voice.medium.is_terminal else NOTHING

    def _invite(self, match: Match) -> Go:
        session, host = self.session, self.session.profile.id
        if not (session.tables and self._service):
            raise ConquianError("tables.paused")
        chairs = [
            Chair(player, self.invited[seat].profile or new_link(), is_taken=False)
            if player.is_remote
            else Chair(player, None if player.level else host)
            for seat, player in enumerate(self.seating().players)
        ]
        table = session.tables.add(host, chairs, self.is_teaching, match)
        return Go(TablePage(session, table, Sitter(host)), replace=True)

    def view(self) -> Page[HotSeatAction]:
        voice, problem = self.voice.under(self.rules), self._problem()
        names = voice.names.listing([player.name for player in self.seating().players])
        words = voice(problem or "seats.deal-help", names=names)
        if self._is_shared:
            here = [self.seats[seat].name for seat in self.seating().humans]
            words = words if problem else voice("tables.invite-help", names=voice.names.listing(here))
            label, detail = voice("tables.invite"), (words,)
        else:
            label, detail = voice("ui.practice.deal"), (Text.join([words, self._other_devices()], "\n\n"),)
        items: list[Item[HotSeatAction]] = [
            Item(label, StartMatch(), Text.of("(!)") if problem else NOTHING, detail)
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
            if seat and self._service and self._service.is_class:
                items.append(Item(voice("tables.classmate"), PickClassmate(seat), section=first.section))
                first = replace(first, section=NOTHING)
            items += [first, name, *rest] if rest else [first]
        return Page(voice, voice("seats.title"), tuple(items), status=self.rules_name)

    def do(self, action: HotSeatAction) -> Go | None:
        match action:
            case StartMatch():
                if not self._problem():
                    match = Match.start(self.rules, self.session.random)
                    if self._is_shared:
                        return self._invite(match)
                    return Go(open_game(self.session, NewGame(match, self.seating())))
            case NameSeat(seat):
                return Go(SeatNamePage(self, seat))
            case PickClassmate(seat):
                others = [one.profile for place, one in self.invited.items() if place != seat]
                return Go(Classmates(self.session, others, partial(self._seat, seat)))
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
        return short_name(self.typed) or self.page.seats[self.seat].name

    def view(self) -> Page[EditText | Save]:
        voice = self.voice
        save = Item(voice("ui.profiles.save"), Save(), Text.of(self.name), (voice("seats.name-help"),))
        entry = TextField(voice("ui.profiles.name"), EditText, self.typed, LONGEST_SEAT_NAME, is_name=True)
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
