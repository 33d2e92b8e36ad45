"""A shared table from outside its match: its rules, who sits where, the links, and what can be said."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from tutor.activities.core.actions import Action, Cycle, EditText, OpenTable, ResumeMatch
from tutor.activities.core.activity import BACK, Activity, Go, Job
from tutor.activities.core.selectors import Selector, cycle, language_selector, worded_selector
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, TextField, described
from tutor.activities.game.played_game import PlayedGame
from tutor.activities.game.score import result_of, score_of
from tutor.activities.game.seating import short_name
from tutor.activities.menus.confirmation import Confirmation, Confirmed
from tutor.activities.review.saved import review_of
from tutor.activities.tables.shared_game import SharedGame, tell_remark
from tutor.activities.tables.shared_table import Chair, SharedTable, Sitter
from tutor.coach.levels import Level
from tutor.engine.rules import SETTINGS, YES_OR_NO
from tutor.learner.names import LONGEST_SEAT_NAME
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


TableAction = Arrangement | Say | ResumeMatch | Cycle | EditText | Confirmed


def _state(table: SharedTable, sitter: Sitter) -> str:
    """An entry of `tables.state`."""
    played = table.match.round
    if not table.is_seated(sitter):
        return "invited"
    if table.is_dealt and not played.outcome and played.turn in table.seats_of(sitter.occupant):
        return "your-turn"
    return "over" if table.match.is_over else "open"


def table_items(session: Session, are_over: bool = False) -> list[Item[OpenTable]]:
    """The learner's tables that are under way, first those that wait for them; or those that are over."""
    voice, me, items = session.voice, Sitter(session.profile.id), []
    for table in session.tables.of(me.occupant) if session.tables else ():
        state = _state(table, me)
        if (state == "over") == are_over:
            names = voice.names.listing([one.player.name for one in table.chairs if one.sitter != me])
            label, value = voice("tables.with", names=names), voice(f"tables.state.{state}")
            items.append(Item(label, OpenTable(table.number), value, is_next=state not in ("open", "over")))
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
        # The server may have been killed between a round's end and its copies.
        self.tables.keep_copies(table)

    @property
    def voice(self) -> Voice:
        return self.session.voice_under(self.table.match.rules)

    @property
    def is_mine(self) -> bool:
        return self.tables.is_open(self.table) and self.table.chairs[self.seat].occupant == self.occupant

    @property
    def is_seated(self) -> bool:
        return self.is_mine and self.table.is_seated(self.sitter)

    def job(self) -> Job | None:
        if self.game is None and self.is_seated and self.table.is_dealt and not self.table.match.is_over:
            return Job((self, "begin"), lambda: None, lambda _: self._play())
        return None

    def _play(self) -> Go:
        self.game = self.game or SharedGame(self.session, self.tables, self.table, self.sitter)
        self.game.resume()
        return Go(self.game)

    def _problem(self) -> str:
        name = short_name(self.typed)
        return "no-name" if not name else "" if self.table.is_name_free(self.seat, name) else "name-taken"

    def _pronoun(self) -> Selector:
        def choose(is_feminine: bool) -> None:
            self.me = replace(self.me, feminine=is_feminine)

        shown = self.voice("seats.pronoun", she=self.me.feminine)
        return worded_selector(self.voice, "tables.feminine", YES_OR_NO, self.me.feminine, choose, shown)

    def _facts(self) -> Iterator[Item[TableAction]]:
        """What stands below, before and after sitting down."""
        voice, rules = self.voice, self.table.match.rules
        stated = tell_settings(voice, rules, worth_stating(rules, (one for one in SETTINGS if one != "deck")))
        helps = voice("tables.teaching.stated", on=self.table.is_teaching)
        yield Item(voice("tables.rules"), detail=(stated, helps))
        if self.session.guest_link:
            yield replace(language_selector(self.session), detail=()).item()

    def _chairs(self) -> Iterator[Item[TableAction]]:
        voice, service, is_host = self.voice, self.tables.service, self.occupant == self.table.host
        present = {None, self.occupant, *service.present()}
        for seat, chair in enumerate(self.table.chairs):
            state = "free" if not chair.is_taken else "here" if chair.occupant in present else "away"
            value = voice("tables.chair.computer" if chair.player.level else f"tables.chair.{state}")
            section = NOTHING if seat else voice("tables.players")
            item = Item[TableAction](Text.of(chair.player.name), None, value, section=section)
            if isinstance(chair.occupant, str) and state == "free":
                if is_host:
                    words = voice("tables.link-help" if service.is_reachable else "tables.unreachable")
                    item = replace(item, detail=(words,), invitation=service.link(chair.occupant))
                else:
                    # Until a guest gives a name, theirs is in the host's language.
                    item = replace(item, label=voice("seats.seat", number=seat + 1))
            yield item
            if chair.occupant not in (None, self.table.host) and not self.table.match.is_over:
                yield from self._changes(seat, is_host, is_empty=state != "here")

    def _changes(self, seat: int, is_host: bool, is_empty: bool) -> Iterator[Item[TableAction]]:
        """A link can always be withdrawn. A classmate who is here keeps their chair, unless they leave it."""
        name, is_class = self.table.chairs[seat].player.name, self.tables.service.is_class
        if is_host and not is_class:
            yield Item(self.voice("tables.link.label", name=name), Arrangement("link", seat))
        if (is_host and is_empty) or (is_class and self.is_seated and seat == self.seat):
            yield Item(self.voice("tables.computer.label", name=name), Arrangement("computer", seat))

    def _ways_on(self) -> Iterator[Item[TableAction]]:
        voice, table, state = self.voice, self.table, _state(self.table, self.sitter)
        if state == "over":
            result = result_of(table.match.winner, "match", table.seating_for(self.occupant), voice)
            yield Item(result.styled("strong"))
        elif table.is_dealt:
            value = voice("tables.state.your-turn") if state == "your-turn" else NOTHING
            yield Item(voice("tables.play"), ResumeMatch(), value, (tell_remark(voice, table),))
            for number, key in enumerate(PHRASES):
                section = NOTHING if number else voice("tables.say")
                yield Item(phrase(voice, key), Say(key), gloss(voice, key), section=section)
        else:
            yield Item(voice("tables.not-yet"), detail=(tell_remark(voice, table),))
        if table.finished_rounds:
            yield described(voice, "tables.review", Arrangement("review"))

    def _invitation(self) -> Page[TableAction]:
        """The name, the way in and the rules fit a phone's first screen."""
        voice, table = self.voice, self.table
        words = voice(f"tables.{self._problem() or 'ready'}")
        sit = Item[TableAction](voice("tables.sit"), Arrangement("sit"), detail=(words,), is_next=True)
        decline = [] if self.session.guest_link else [Item(voice("tables.decline"), Arrangement("decline"))]
        items = self._pronoun().item(), sit, *decline, *self._facts(), *self._chairs()
        inviter = table.chairs[table.seats_of(table.host)[0]].player.name
        field = TextField(voice("tables.your-name"), EditText, self.typed, LONGEST_SEAT_NAME, is_name=True)
        return Page(voice, voice("tables.invited-by", name=inviter), items, focus=1, field=field)

    def view(self) -> Page[TableAction]:
        voice, table, chair = self.voice, self.table, self.table.chairs[self.seat]
        title = voice("tables.title")
        if not self.is_mine:
            why = voice("tables.gone" if self.tables.service.is_open else "tables.paused")
            return Page(voice, title, (), empty=why)
        if not chair.is_taken:
            return self._invitation()
        if not self.is_seated:
            words = voice("tables.move.help", name=chair.player.name)
            return Page(
                voice, title, (Item(voice("tables.move.label"), Arrangement("move"), detail=(words,)),)
            )
        items = [*self._ways_on(), *self._chairs(), *self._facts()]
        if self.occupant == table.host:
            items.append(Item(voice("tables.close.label"), Arrangement("close")))
        score = score_of(table.match, table.seating_for(self.occupant), voice) if table.is_dealt else NOTHING
        return Page(voice, title, tuple(items), status=score)

    def do(self, action: TableAction) -> Go | None:
        """The seat may have changed hands since the view was drawn."""
        if not self.is_mine:
            return None
        match action:
            case EditText(text):
                self.typed = text
            case Cycle():
                cycle([self._pronoun(), language_selector(self.session)], action)
                if self.is_seated:
                    self.table.reseat(self.seat, self.occupant, language=self.voice.language)
            case Arrangement("sit"):
                self._sit_down()
            case Arrangement("decline"):
                self.table.give_to_computer(self.seat, Level(self.session.settings.level), "news.declined")
                return BACK
            case Arrangement("move"):
                self.table.reseat(self.seat, self.occupant, device=self.sitter.device)
                self.table.say(self.seat, "news.move")
                self.game = None
            case _ if self.is_seated:
                return self._do_seated(action)
        return None

    def _do_seated(self, action: TableAction) -> Go | None:
        session, table = self.session, self.table
        match action:
            case Say(key):
                table.say(self.seat, key)
                return self._play()
            case ResumeMatch():
                return self._play()
            case Arrangement("review") if rounds := table.finished_rounds:
                played = PlayedGame(rounds, table.seating_for(self.occupant), table.assisted)
                return Go(review_of(session, played))
            case Arrangement(what, seat):
                name, parts = table.chairs[seat].player.name, ("question", "warning", "label")
                question, warning, yes = (self.voice(f"tables.{what}.{one}", name=name) for one in parts)
                return Go(Confirmation(session, question, warning, yes, action))
            case Confirmed(Arrangement("link", seat)):
                table.give_new_link(seat)
            case Confirmed(Arrangement("computer", seat)):
                table.give_to_computer(seat, Level(session.settings.level))
            case Confirmed(Arrangement("close")):
                self.tables.close(table)
                return BACK
        return None

    def _sit_down(self) -> None:
        with self.table.lock:
            if not (self.table.chairs[self.seat].is_taken or self._problem()):
                me = replace(self.me, name=short_name(self.typed))
                chair = Chair(me, self.occupant, device=self.sitter.device, language=self.voice.language)
                self.table.reseat(self.seat, self.occupant, **vars(chair))
