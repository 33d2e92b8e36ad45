"""Inviting, sitting down, and changing seats."""

import time

import pytest

from tests.support import said
from tests.tables import COMPUTER, GUEST, Hall
from tutor.activities.core.actions import Confirm, EditText, OpenTable, ShowTable
from tutor.activities.core.session import Session
from tutor.activities.game.hot_seat import HotSeat
from tutor.activities.menus.opening import resumed
from tutor.activities.tables import registry
from tutor.activities.tables.shared_game import SharedGame
from tutor.activities.tables.table_page import Arrangement, TablePage
from tutor.engine.errors import ConquianError
from tutor.engine.rules import Rules
from tutor.learner.settings import Settings


def confirm(host, action):
    if isinstance(host.activity, SharedGame):
        host.do(ShowTable())
    host.do(action)
    host.do(host.view().items[-1].action)


def links(device):
    return [item.invitation.url for item in device.view().items if item.invitation]


def test_the_rules_come_before_the_cards_and_only_the_host_sees_links(hall, host):
    table = hall.invite(host, GUEST, GUEST, deal=8, forcing=True)
    lupe, beto = hall.guest(table, 1, language="es"), hall.guest(table, 2)
    assert (len(set(links(host))), links(lupe)) == (2, [])
    assert "8 cartas" in said(lupe.view())
    for device, name, problem in (
        (lupe, " ", "escribe tu nombre"),
        (lupe, "Lupe", ""),
        (beto, "LUPE", "has that name"),
    ):
        device.do(EditText(name))
        device.do(Arrangement("sit"))
        hall.settle()
        assert problem in said(device.view())
        assert [type(one.activity) for one in hall.devices] == [TablePage] * 3
    beto.do(EditText("Beto"))
    beto.do(Arrangement("sit"))
    hall.settle()
    assert [str(side.name) for side in host.view().felt.others] == ["Lupe", "Beto"]
    assert (lupe.view().voice.language, beto.view().voice.language) == ("es", "en")


def test_a_new_link_takes_the_seat_from_the_old_one_and_a_computer_can_take_it_too(hall, host):
    table = hall.invite(host, GUEST, GUEST)
    lupe, beto = hall.guest(table, 1, "Lupe"), hall.guest(table, 2, "Beto")
    hall.move()
    old = table.chairs[1].occupant
    confirm(host, Arrangement("link", 1))
    hall.settle()
    assert (hall.tables.of(old), lupe.view().items) == ([], ())
    assert "new link for Lupe" in str(beto.view().banner)
    assert hall.guest(table, 1, "Tere").activity.state.me == 1
    hall.here.remove(table.chairs[2].occupant)
    confirm(host, Arrangement("computer", 2))
    host.do(host.view().items[0].action)
    hall.settle()
    hall.finish_round()
    assert table.match.round.outcome


def test_a_seat_moves_to_another_browser_only_when_asked_and_everyone_is_told(hall, host):
    table = hall.invite(host, GUEST)
    phone = hall.guest(table, 1, "Lupe")
    tablet = hall.guest(table, 1, "Mallory", device="tablet")
    assert (type(phone.activity), type(tablet.activity)) == (SharedGame, TablePage)
    tablet.do(Arrangement("move"))
    hall.settle()
    assert (type(phone.activity), type(tablet.activity)) == (TablePage, SharedGame)
    assert str(host.view().banner) == "Lupe's seat has moved to another device."


def test_two_people_at_the_hosts_device_are_covered_from_each_other(hall, host):
    table = hall.invite(host, "A person", GUEST, COMPUTER)
    hall.guest(table, 2, "Lupe")
    while not host.activity.state.turn:
        hall.move()
    assert (host.view().phase, host.view().felt.me.hand) == ("covered", ())
    host.do(Confirm())
    assert host.view().felt.me.hand
    hall.finish_round()
    assert table.match.round.outcome


def test_classmates_are_invited_only_while_the_teacher_allows_it(session):
    hall, store = Hall(session.store, is_class=True), session.store
    host, ana = (
        hall.enter(one)
        for one in (
            session,
            Session(store, "en", session.library, profile=store.add_profile("Ana", Settings())),
        )
    )
    table = hall.invite(host, "Ana")
    first = ana.view().items[0]
    assert (str(first.label), str(first.value)) == ("With North", "you are invited")
    ana.do(OpenTable(table.number))
    ana.do(Arrangement("sit"))
    hall.settle()
    hall.move()
    hall.is_open = False
    hall.settle()
    assert (ana.view().items, "paused" in str(ana.view().empty)) == ((), True)
    assert "classmate" not in said(HotSeat(session, Rules(), None).view())
    hall.is_open = True
    assert resumed(ana.activity.session).table is table


def test_tables_have_limits_and_an_unused_one_is_closed(hall, host, session, monkeypatch):
    for _ in range(registry.MOST_FOR_A_HOST):
        table = hall.invite(host, GUEST)
    with pytest.raises(ConquianError, match="too-many"):
        hall.invite(host, GUEST)
    hall.tables.close(table)
    monkeypatch.setattr(registry, "MOST_TABLES", 4)
    with pytest.raises(ConquianError, match="hall-full"):
        hall.invite(host, GUEST)
    first, second = hall.tables.of(session.profile.id)[:2]
    session.store._run("UPDATE tables SET at = ? WHERE id = ?", time.time() - 91 * 86_400, first.number)
    session.store._run("UPDATE tables SET written = '{' WHERE id = ?", second.number)
    assert len(Hall(session.store).tables.of(session.profile.id)) == 2
