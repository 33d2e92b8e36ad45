"""A shared table from outside its match: its rules, who sits where, the links, and what can be said."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, assert_never

from tutor.activities.core.actions import Action, Cycle, EditText, OpenTable, ResumeMatch
from tutor.activities.core.activity import BACK, Activity, Go, Job
from tutor.activities.core.selectors import Selector, cycle, language_selector, worded_selector
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, TextField, described
from tutor.activities.game.played_game import PlayedGame
from tutor.activities.game.score import result_of, score_of
from tutor.activities.game.seating import LONGEST_SEAT_NAME, short_name
from tutor.activities.menus.confirmation import Confirmation, Confirmed
from tutor.activities.review.saved import review_of
from tutor.activities.tables.copies import keep_copy
from tutor.activities.tables.shared_game import SharedGame, tell_remark
from tutor.activities.tables.shared_table import SharedTable, Sitter
from tutor.coach.levels import Level
from tutor.engine.match import Match
from tutor.engine.rules import SETTINGS, YES_OR_NO
from tutor.learner.storage.bookmark import TableMark
from tutor.words import Text, Voice
from tutor.words.house_rules import tell_settings, worth_stating
from tutor.words.phrases import gloss, phrase

PHRASES = "your-turn", "wait", "any-use", "no-use", "who-deals", "go-out"


@dataclass(frozen=True)
class Say(Action):
    phrase: str


@dataclass(frozen=True)
class Arrangement(Action):
    what: Literal["sit", "move", "decline", "link", "computer", "review", "close"]
    seat: int = 0


_WAYS_IN: tuple[Action, ...] = Arrangement("sit"), Arrangement("move"), Arrangement("decline")
TableAction = Arrangement | Say | ResumeMatch | Cycle | EditText | Confirmed


def table_items(session: Session, with_finished: bool = True) -> list[Item[OpenTable]]:
    """The learner's tables, first those that wait for them."""
    voice, me, items = session.voice, Sitter(session.profile.id), []
    for table in session.tables.of(me.occupant) if session.tables else ():
        seats, match = table.seats_of(me.occupant), table.match
        is_my_turn = table.is_full and match.round.outcome is None and match.round.turn in seats
        state = "invited" if not table.is_seated(me) else "your-turn" if is_my_turn else ""
        if with_finished or not match.is_over:
            names = [chair.player.name for seat, chair in enumerate(table.chairs) if seat not in seats]
            value = voice(f"tables.state.{state or ('over' if match.is_over else 'open')}")
            label = voice("tables.with", names=voice.names.listing(names))
            items.append(Item(label, OpenTable(table.number), value, is_next=bool(state)))
    return sorted(items, key=lambda item: not item.is_next)


def open_table(session: Session, number: int) -> TablePage | None:
    me = Sitter(session.profile.id)
    tables = session.tables.of(me.occupant) if session.tables else []
    return next((TablePage(session, one, me) for one in tables if one.number == number), None)


class TablePage(Activity[TableAction]):
    def __init__(self, session: Session, table: SharedTable, sitter: Sitter) -> None:
        super().__init__(session)
        assert session.tables is not None
        self.tables, self.table, self.sitter, self.occupant = session.tables, table, sitter, sitter.occupant
        self.seat = table.seats_of(self.occupant)[0]
        session.bookmark(TableMark(table.number))
        self.me = table.chairs[self.seat].player
        self.typed = "" if session.guest_link else self.me.name
        self.game: SharedGame | None = None
        self._copied: Match | None = None

    @property
    def voice(self) -> Voice:
        return self.session.voice_under(self.table.match.rules)

    @property
    def is_mine(self) -> bool:
        return self.tables.is_open(self.table) and self.table.chairs[self.seat].occupant == self.occupant

    @property
    def is_seated(self) -> bool:
        return self.is_mine and self.table.is_seated(self.sitter)

    @property
    def has_begun(self) -> bool:
        """The cards stay unseen until everyone has read the rules and sat down."""
        return self.is_seated and (self.table.is_full or bool(self.table.match.round.moves))

    def job(self) -> Job | None:
        if self.game is None and self.has_begun and not self.table.match.is_over:
            return Job((self, "begin"), lambda: None, lambda _: self._play())
        if self._copied != (rounds := self.table.finished_rounds):
            return Job((self, "copy"), lambda: None, lambda _: self._keep_copy(rounds))
        return None

    def _keep_copy(self, rounds: Match | None) -> None:
        keep_copy(self.session.store, self.table, self.sitter.occupant, self.session.clock())
        self._copied = rounds

    def _play(self) -> Go:
        self.game = self.game or SharedGame(self.session, self.tables, self.table, self.sitter)
        self.game.resume()
        return Go(self.game)

    def _problem(self) -> str:
        name = short_name(self.typed)
        return "no-name" if not name else "" if self.table.is_name_free(self.seat, name) else "name-taken"

    def _selectors(self) -> Iterator[Selector]:
        if self.session.guest_link:
            yield replace(language_selector(self.session), detail=())
        if not self.is_seated:
            shown = self.voice("seats.pronoun", she=self.me.feminine)
            yield worded_selector(
                self.voice, "seats.feminine", YES_OR_NO, self.me.feminine, self._set_gender, shown
            )

    def _set_gender(self, is_feminine: bool) -> None:
        self.me = replace(self.me, feminine=is_feminine)

    def _rules(self) -> Item[TableAction]:
        voice, rules = self.voice, self.table.match.rules
        stated = tell_settings(voice, rules, worth_stating(rules, (one for one in SETTINGS if one != "deck")))
        return Item(
            voice("tables.rules"), detail=(stated, voice("tables.teaching.stated", on=self.table.is_teaching))
        )

    def _chairs(self) -> Iterator[Item[TableAction]]:
        voice, hall, is_host = self.voice, self.tables.hall, self.occupant == self.table.host
        present = hall.present()
        for seat, chair in enumerate(self.table.chairs):
            is_here = chair.occupant in (None, self.occupant) or chair.occupant in present
            state = (
                "computer"
                if chair.player.level
                else "free"
                if not chair.is_taken
                else "here"
                if is_here
                else "away"
            )
            section = NOTHING if seat else voice("tables.players")
            item = Item[TableAction](
                Text.of(chair.player.name), None, voice(f"tables.chair.{state}"), section=section
            )
            if is_host and isinstance(chair.occupant, str) and state == "free":
                words = voice("tables.link-help" if hall.is_reachable else "tables.unreachable")
                item = replace(item, detail=(words,), invitation=hall.link(chair.occupant))
            yield item
            if is_host and chair.occupant not in (None, self.occupant) and not self.table.match.is_over:
                yield from self._changes(seat, is_empty=state != "here")

    def _changes(self, seat: int, is_empty: bool) -> Iterator[Item[TableAction]]:
        """A link can always be withdrawn. A classmate who is here keeps their chair."""
        name = self.table.chairs[seat].player.name
        if not self.tables.hall.is_class:
            yield Item(self.voice("tables.link.label", name=name), Arrangement("link", seat))
        if is_empty:
            yield Item(self.voice("tables.computer.label", name=name), Arrangement("computer", seat))

    def _ways_on(self) -> Iterator[Item[TableAction]]:
        voice, match = self.voice, self.table.match
        if not self.is_seated:
            yield Item(
                voice("tables.sit"),
                Arrangement("sit"),
                detail=(voice(f"tables.{self._problem() or 'ready'}"),),
                is_next=True,
            )
            yield from [Item(voice("tables.decline"), Arrangement("decline"))] * (not self.session.guest_link)
        elif match.is_over:
            yield Item(
                result_of(match.winner, "match", self.table.seating_for(self.occupant), voice).styled(
                    "strong"
                )
            )
        elif self.has_begun:
            yield Item(voice("tables.play"), ResumeMatch(), detail=(tell_remark(voice, self.table),))
            for number, key in enumerate(PHRASES):
                section = NOTHING if number else voice("tables.say")
                yield Item(phrase(voice, key), Say(key), gloss(voice, key), section=section)
        else:
            yield Item(voice("tables.not-yet"))
        if self.is_seated and self.table.finished_rounds:
            yield described(voice, "tables.review", Arrangement("review"))

    def view(self) -> Page[TableAction]:
        voice, table = self.voice, self.table
        if not self.is_mine:
            return Page(
                voice,
                voice("tables.title"),
                (),
                empty=voice("tables.gone" if self.tables.hall.is_open else "tables.paused"),
            )
        if table.chairs[self.seat].is_taken and not self.is_seated:
            name = table.chairs[self.seat].player.name
            move = Item[TableAction](
                voice("tables.move.label"),
                Arrangement("move"),
                detail=(voice("tables.move.help", name=name),),
            )
            return Page(voice, voice("tables.title"), (move,))
        selectors = [selector.item() for selector in self._selectors()]
        if self.is_seated:
            items = [*self._ways_on(), *self._chairs(), self._rules(), *selectors]
        else:
            items = [*selectors, self._rules(), *self._ways_on(), *self._chairs()]
        if self.occupant == table.host:
            items.append(Item(voice("tables.close.label"), Arrangement("close")))
        inviter = table.chairs[table.seats_of(table.host)[0]].player.name
        field = TextField(voice("tables.your-name"), EditText, self.typed, LONGEST_SEAT_NAME, is_name=True)
        return Page(
            voice,
            voice("tables.title") if self.is_seated else voice("tables.invited-by", name=inviter),
            tuple(items),
            focus=0 if self.is_seated else len(selectors) + 1,
            status=score_of(table.match, table.seating_for(self.occupant), voice)
            if self.has_begun
            else NOTHING,
            field=None if self.is_seated else field,
        )

    def do(self, action: TableAction) -> Go | None:
        if not (
            self.is_seated or (self.is_mine and (isinstance(action, EditText | Cycle) or action in _WAYS_IN))
        ):
            return None
        match action:
            case EditText(text):
                self.typed = text
            case Cycle():
                cycle(self._selectors(), action)
                if self.is_seated:
                    self.table.reseat(self.seat, self.occupant, language=self.voice.language)
            case Say(key):
                self.table.say(self.seat, key)
                return self._play()
            case ResumeMatch():
                return self._play()
            case Arrangement("link" | "computer" | "close" as what, seat):
                name = self.table.chairs[seat].player.name
                question, warning, yes = (
                    self.voice(f"tables.{what}.{one}", name=name) for one in ("question", "warning", "label")
                )
                return Go(Confirmation(self.session, question, warning, yes, action))
            case Arrangement():
                return self._arrange(action)
            case Confirmed(confirmed):
                return self._arrange(confirmed) if isinstance(confirmed, Arrangement) else None
            case _:
                assert_never(action)
        return None

    def _arrange(self, action: Arrangement) -> Go | None:
        table, seat, level = self.table, action.seat, Level(self.session.settings.level)
        match action.what:
            case "sit":
                self._sit_down()
            case "decline":
                table.give_to_computer(self.seat, level)
                return BACK
            case "move":
                table.reseat(self.seat, self.occupant, device=self.sitter.device)
                table.say(self.seat, "news.move")
                self.game = None
            case "link" | "computer":
                self.tables.keep_copies(table)
                table.give_new_link(seat) if action.what == "link" else table.give_to_computer(seat, level)
                table.say(seat, f"news.{action.what}")
            case "close":
                self.tables.close(table)
                return BACK
            case "review":
                match = table.finished_rounds
                assert match is not None
                return Go(
                    review_of(
                        self.session, PlayedGame(match, table.seating_for(self.occupant), table.assisted)
                    )
                )
            case _:
                assert_never(action.what)
        return None

    def _sit_down(self) -> None:
        with self.table.lock:
            if not (self.table.chairs[self.seat].is_taken or self._problem()):
                me = replace(self.me, name=short_name(self.typed))
                self.table.reseat(
                    self.seat,
                    self.occupant,
                    player=me,
                    is_taken=True,
                    device=self.sitter.device,
                    language=self.voice.language,
                )
