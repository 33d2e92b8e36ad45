"""Inviting, sitting down, and changing seats."""

import time
from contextlib import closing
from random import Random

import pytest

from tests.support import said
from tests.tables import COMPUTER, GUEST, TableService
from tutor.activities.core.actions import Confirm, EditText, OpenTable, ResumeMatch, ShowTable
from tutor.activities.core.session import Session
from tutor.activities.game.hot_seat import HotSeat
from tutor.activities.game.seating import Player
from tutor.activities.menus.opening import resumed
from tutor.activities.tables import registry
from tutor.activities.tables.shared_game import SharedGame
from tutor.activities.tables.table_page import Arrangement, TablePage
from tutor.coach.levels import Level
from tutor.engine.errors import ConquianError
from tutor.engine.match import Match
from tutor.engine.rules import Rules
from tutor.learner.settings import Settings
from tutor.learner.transfer.transfer import Transfer


def confirm(host, action):
    if isinstance(host.activity, SharedGame):
        host.do(ShowTable())
    host.do(action)
    host.do(host.view().items[-1].action)


def links(device):
    return [item.invitation.url for item in device.view().items if item.invitation]


def test_the_rules_come_before_the_cards_and_only_the_host_sees_links(service, host):
    table = service.invite(host, GUEST, GUEST, deal=8, forcing=True)
    lupe, beto = service.guest(table, 1, language="es"), service.guest(table, 2)
    assert (len(set(links(host))), links(lupe)) == (2, [])
    assert ("8 cartas" in said(lupe.view()), "Guest" in said(lupe.view())) == (True, False)
    for device, name, problem in (
        (lupe, " ", "escribe tu nombre"),
        (lupe, "Lupe", ""),
        (beto, "LUPE", "has that name"),
    ):
        device.do(EditText(name))
        device.do(Arrangement("sit"))
        service.settle()
        assert problem in said(device.view())
        assert [type(one.activity) for one in service.devices] == [TablePage] * 3
    beto.do(EditText("Beto"))
    beto.do(Arrangement("sit"))
    service.settle()
    assert [str(side.name) for side in host.view().felt.others] == ["Lupe", "Beto"]
    assert (lupe.view().voice.language, beto.view().voice.language) == ("es", "en")


def test_a_new_link_takes_the_seat_from_the_old_one_and_a_computer_can_take_it_too(service, host):
    table = service.invite(host, GUEST, GUEST)
    lupe, beto = service.guest(table, 1, "Lupe"), service.guest(table, 2, "Beto")
    service.move()
    old = table.chairs[1].occupant
    confirm(host, Arrangement("link", 1))
    service.settle()
    assert (service.tables.of(old), lupe.view().items) == ([], ())
    assert "new link for Lupe" in str(beto.view().banner)
    assert service.guest(table, 1, "Tere").activity.state.me == 1
    service.here.remove(table.chairs[2].occupant)
    confirm(host, Arrangement("computer", 2))
    host.do(host.view().items[0].action)
    service.settle()
    service.finish_round()
    assert table.match.round.outcome


def test_a_seat_moves_to_another_browser_only_when_asked_and_everyone_is_told(service, host):
    table = service.invite(host, GUEST)
    phone = service.guest(table, 1, "Lupe")
    tablet = service.guest(table, 1, "Mallory", device="tablet")
    assert (type(phone.activity), type(tablet.activity)) == (SharedGame, TablePage)
    tablet.do(Arrangement("move"))
    service.settle()
    assert (type(phone.activity), type(tablet.activity)) == (TablePage, SharedGame)
    assert str(host.view().banner) == "Lupe's seat has moved to another device."


def test_two_people_at_the_hosts_device_are_covered_from_each_other(service, host):
    table = service.invite(host, "A person", GUEST, COMPUTER)
    service.guest(table, 2, "Lupe")
    while not host.activity.state.turn:
        service.move()
    assert (host.view().phase, host.view().felt.me.hand) == ("covered", ())
    host.do(Confirm())
    assert host.view().felt.me.hand
    service.finish_round()
    assert table.match.round.outcome


def test_the_computer_takes_a_seat_even_when_people_have_all_its_names(service, host):
    table = service.invite(host, GUEST, COMPUTER, COMPUTER, deal=7)
    table.reseat(0, table.host, player=Player("Lupe"))
    table.give_to_computer(1, Level.CASUAL)
    assert [bool(chair.player.level) for chair in table.chairs] == [False, True, True, True]


def test_a_new_link_between_rounds_keeps_nobody_from_their_cards(service, host):
    table = service.invite(host, GUEST, rounds=2)
    service.guest(table, 1, "Lupe")
    service.finish_round()
    host.do(Confirm())
    confirm(host, Arrangement("link", 1))
    assert host.view().items[0].action == ResumeMatch()


def challenge(session):
    """A class's service, in which the host has invited Ana."""
    service, store = TableService(session.store, is_class=True), session.store
    host = service.enter(session)
    ana = service.enter(Session(store, "en", session.library, profile=store.add_profile("Ana", Settings())))
    return service, host, ana, service.invite(host, "Ana")


def test_the_host_is_told_of_a_no(session):
    service, host, ana, table = challenge(session)
    ana.do(OpenTable(table.number))
    ana.do(Arrangement("decline"))
    service.settle()
    assert str(host.view().banner) == "Ana said no. The computer plays instead, as Rosa."


def test_a_classmate_sees_that_it_is_their_turn_and_can_leave(session):
    service, _, ana, table = challenge(session)
    ana.do(OpenTable(table.number))
    ana.do(Arrangement("sit"))
    service.settle()
    while service.mover() is not ana:
        service.move()
    ana.do(ShowTable())
    assert str(ana.view().items[0].value) == "your turn"
    assert Arrangement("computer", 1) in [item.action for item in ana.view().items]
    confirm(ana, Arrangement("computer", 1))
    assert table.occupants == {table.host}


def test_nobody_is_left_waiting_for_a_deleted_learner(session):
    service, _, ana, table = challenge(session)
    service.tables.unseat_deleted()
    assert len(table.occupants) == 2
    session.store._run("DELETE FROM profiles WHERE id = ?", ana.activity.session.profile.id)
    service.tables.unseat_deleted()
    assert (table.is_dealt, "Ana" in session.store.tables(since=0)[0][2]) == (True, False)


def test_classmates_are_invited_only_while_the_teacher_allows_it(session):
    service, _, ana, table = challenge(session)
    first = ana.view().items[0]
    assert (str(first.label), str(first.value)) == ("With North", "you are invited")
    ana.do(OpenTable(table.number))
    ana.do(Arrangement("sit"))
    service.settle()
    service.move()
    service.is_open = False
    service.settle()
    assert (ana.view().items, "paused" in str(ana.view().empty)) == ((), True)
    assert "classmate" not in said(HotSeat(session, Rules(), None).view())
    service.is_open = True
    assert resumed(ana.activity.session).table is table


def test_tables_have_limits_and_an_unused_one_is_closed(service, host, session, monkeypatch):
    for _ in range(registry.MOST_FOR_A_HOST):
        table = service.invite(host, GUEST)
    with pytest.raises(ConquianError, match="too-many"):
        service.invite(host, GUEST)
    service.tables.close(table)
    monkeypatch.setattr(registry, "MOST_TABLES", 4)
    with pytest.raises(ConquianError, match="server-full"):
        service.invite(host, GUEST)
    finished = service.tables.of(session.profile.id)[-1]
    finished.match = Match.start(Rules(rounds=1), Random(1))
    while not finished.match.is_over:
        finished.match = finished.match.play(finished.match.round.legal_moves()[-1])
    service.invite(host, GUEST)
    assert not service.tables.is_open(finished)
    first, second = service.tables.of(session.profile.id)[:2]
    session.store._run("UPDATE tables SET at = ? WHERE id = ?", time.time() - 91 * 86_400, first.number)
    session.store._run("UPDATE tables SET written = '{' WHERE id = ?", second.number)
    assert len(TableService(session.store).tables.of(session.profile.id)) == 2


def test_a_copy_names_whoever_has_each_seat_and_never_a_deleted_learner(session):
    service, host, ana, table = challenge(session)
    ana.do(OpenTable(table.number))
    ana.do(Arrangement("sit"))
    service.settle()
    service.finish_round()

    def other_name():
        return session.store.games(session.profile.id)[0].seating["players"][1]["name"]

    assert other_name() == "Ana"
    with closing(Transfer(session.store.path)) as transfer:
        transfer.delete(ana.activity.session.profile)
    assert (other_name(), "Ana" in session.store.tables(since=0)[0][2]) == ("?", False)
    service.devices.remove(ana)
    service.tables.unseat_deleted()
    host.do(Confirm())
    service.settle()
    service.finish_round()
    assert other_name() == table.chairs[1].player.name == "Rosa"
