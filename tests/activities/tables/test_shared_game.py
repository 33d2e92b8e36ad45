"""Playing at a shared table."""

from dataclasses import replace
from random import Random

import pytest

from tests.support import said, steps_of_game
from tests.tables import COMPUTER, GUEST, TableService
from tutor.activities.core.actions import (
    AskHint,
    Back,
    Confirm,
    MeldCards,
    Pick,
    ResumeMatch,
    ShowBoard,
    ShowDetails,
    ShowHelp,
    ShowLog,
    ShowReview,
    ShowTable,
    Undo,
)
from tutor.activities.navigator import Navigator
from tutor.activities.review.game_file import import_game
from tutor.activities.tables.shared_game import COMPUTERS_PACE, SharedGame
from tutor.activities.tables.shared_table import SharedTable
from tutor.activities.tables.table_page import Say, open_table
from tutor.engine.faults import IllegalMoveError
from tutor.engine.match import Match
from tutor.engine.moves import Give
from tutor.engine.round import Round
from tutor.web.drawing import draw_view
from tutor.web.targets import SwitchOrder


def offered(device):
    return {type(one.action) for one in device.view().all_offers}


def twin(played, seat, random):
    """The round with two cards exchanged that `seat` has not seen. None if a move then fails."""
    own = played.seats[seat]
    hidden = [*played.stock, *(card for one in played.seats if one is not own for card in one.hand)]
    one, other = random.sample([card for card in hidden if card != own.gave], 2)
    swapped = {one: other, other: one}

    def swap(cards):
        return tuple(swapped.get(card, card) for card in cards)

    setup = played.setup
    made = Round.start(replace(setup, hands=tuple(map(swap, setup.hands)), stock=swap(setup.stock)))
    try:
        for move in played.moves:
            made = made.play(Give(*swap([move.card])) if isinstance(move, Give) else move)
    except IllegalMoveError:
        return None
    return made


def all_that_is_shown(device, played):
    """The HTML of a game just opened on that round, and of each page and hint that it offers."""
    game = device.activity
    table = SharedTable(
        game.tables, 0, game.table.chairs, game.table.is_teaching, Match((played,)), frozenset()
    )
    tables = type("Tables", (), {"service": game.tables.service, "is_open": lambda *_: True})()
    navigator, shown = Navigator(SharedGame(game.session, tables, table, game.sitter)), []
    for action in (None, ShowLog(), ShowHelp(), ShowDetails(), ShowBoard(), AskHint(), AskHint(), AskHint()):
        if action and type(action) in offered(navigator):
            navigator.do(action)
            navigator.settle()
        shown.append(str(draw_view(navigator.view(), False, "")[0]))
        del navigator.stack[1:]
    return shown


@pytest.mark.parametrize(("is_teaching", "rules"), [(False, {}), (False, {"forcing": True}), (True, {})])
def test_nothing_that_a_device_is_shown_depends_on_a_hidden_card(service, host, is_teaching, rules):
    table = service.invite(host, GUEST, COMPUTER, is_teaching=is_teaching, **rules)
    service.guest(table, 1, "Lupe")
    random, compared = Random(4), 0
    while service.mover() and compared < 24:
        played, seat = table.match.round, random.randrange(2)
        if other := twin(played, seat, random):
            assert all_that_is_shown(service.devices[seat], played) == all_that_is_shown(
                service.devices[seat], other
            )
            compared += 1
        service.move()
    assert compared > 10


def test_every_offer_is_asked_and_a_computer_always_takes_as_long(service, host, session):
    session.change(auto_pass=True, reduced_motion=True)
    table = service.invite(host, COMPUTER, GUEST)
    service.guest(table, 2, "Lupe")
    paces, asked = set(), 0
    while device := service.mover():
        asked += not device.activity.state.position.take_masks
        for action in steps_of_game(device.activity.state):
            device.do(action)
        if table.match.round.turn == 1 and table.match.round.middle and not table.match.round.outcome:
            paces.add((device.job().pause, device.may_skip(device.job())))
        service.settle()
    assert (paces, asked > 10) == ({(COMPUTERS_PACE, False)}, True)


@pytest.mark.parametrize("is_teaching", [False, True])
def test_only_a_teaching_game_has_hints_undo_and_the_board_and_everyone_is_told(service, host, is_teaching):
    table = service.invite(host, GUEST, is_teaching=is_teaching)
    guest = service.guest(table, 1, "Lupe")
    while len(table.match.round.moves) < 4 or service.mover() is not host:
        service.move()
    helps = {AskHint, Undo, ShowBoard, ShowDetails}
    assert offered(host) & helps == (helps if is_teaching else set())
    assert ["Teaching game" in str(one.view().banner) for one in (host, guest)] == [is_teaching] * 2
    before, view = table.match.round, host.view()
    for action in (ShowBoard(), ShowDetails()):
        host.do(action)
        assert isinstance(host.activity, SharedGame) != is_teaching
        del host.stack[3:]
    host.do(AskHint())
    assert (host.view() == view) != is_teaching
    host.do(Undo())
    service.settle()
    assert (guest.activity.state.round.moves == before.moves) != is_teaching


def test_an_illegal_move_gets_its_rule_in_private(service, host):
    table = service.invite(host, GUEST, cambio=False)
    guest = service.guest(table, 1, "Lupe")
    mover = service.mover()
    other = guest if mover is host else host
    before, hand = other.view(), mover.activity.state.position.hand
    for action in (Pick(hand[0]), Pick(hand[-1]), MeldCards()):
        mover.do(action)
    service.settle()
    assert (mover.view().panel.tone, other.view(), table.match.round.moves) == ("wrong", before, ())


def test_two_moves_at_once_leave_one_legal_game(service, host, session):
    table = service.invite(host, GUEST, cambio=False, rounds=2)
    guest = service.guest(table, 1, "Lupe")
    mover = service.mover()
    game = mover.activity
    # The same seat in a second page, which has not heard of the first one's move.
    second = Navigator(SharedGame(game.session, game.tables, table, game.sitter))
    for device in (mover, second):
        for action in steps_of_game(device.activity.state):
            device.do(action)
    assert len(table.match.round.moves) == len(second.activity.state.round.moves) == 1
    service.settle()
    service.finish_round()
    for device in (host, guest):
        device.do(Confirm())
    assert len(table.match.rounds) == 2
    assert host.activity.state.round is guest.activity.state.round is table.match.round
    assert TableService(session.store).tables.of(session.profile.id)[0].match == table.match


def test_it_is_clear_whose_turn_it_is_and_who_is_away(service, host):
    table = service.invite(host, GUEST, GUEST)
    for seat, name in ((1, "Lupe"), (2, "Beto")):
        service.guest(table, seat, name)
    while table.match.round.turn != 1:
        service.move()
    assert "Lupe's turn." in said(host.view())
    service.here -= {table.chairs[1].occupant, table.chairs[2].occupant}
    assert ("Waiting for Lupe, who is away." in said(host.view()), str(host.view().note)) == (
        True,
        "Away: Beto",
    )


def test_a_phrase_is_heard_with_a_gloss_in_english_and_fades_for_good(service, host):
    table = service.invite(host, GUEST, rounds=2)
    guest = service.guest(table, 1, "Lupe", language="es")
    guest.do(ShowTable())
    guest.do(Say("your-turn"))
    heard = [str(one.view().banner) for one in (host, guest)]
    assert heard == ["Lupe: Te toca. (Your turn)", "Lupe: Te toca."]
    for _ in range(5):
        service.move()
    assert not host.view().banner
    service.finish_round()
    guest.do(Confirm())
    assert (str(guest.view().banner), str(host.view().banner)) == ("", "The next round has been dealt.")


def test_a_move_that_is_taken_back_is_told_and_counts_as_helped(service, host):
    table = service.invite(host, GUEST, is_teaching=True, cambio=False)
    guest = service.guest(table, 1, "Lupe")
    while len(table.match.round.moves) < 3:
        service.move()
    guest.do(Undo())
    service.settle()
    assert "Lupe took back a move" in str(host.view().banner)
    assert table.assisted == {(0, len(table.match.round.moves))}


def test_a_device_that_joins_a_round_late_keeps_the_others_hints(service, host):
    table = service.invite(host, GUEST, is_teaching=True, rounds=2)
    guest = service.guest(table, 1, "Lupe")
    service.finish_round()
    first, late = (guest, host) if table.match.deal(Random()).round.turn else (host, guest)
    first.do(Confirm())
    first.do(AskHint())
    first.settle()
    while service.mover():
        service.move()
    late.do(Confirm())
    while len(table.match.round.moves) < 2:
        service.move()
    assert (1, 0) in table.assisted


def test_after_a_round_each_reviews_their_own_choices_and_a_guest_downloads_only_that_round(
    service, host, session, tmp_path
):
    table = service.invite(host, GUEST, COMPUTER, rounds=2)
    guest, files = service.guest(table, 1, "Lupe"), []
    guest.activity.session.download = lambda _, data: files.append(data)
    service.finish_round()
    mine = [(one.position, one.move) for one in host.activity.state.my_choices()]
    host.do(Confirm())
    service.settle()
    kept = session.store.choices(session.profile.id)
    assert [(one.position(), one.move()) for one in kept] == mine != []
    assert None not in [one.loss for one in kept]
    guest.do(ShowReview())
    guest.settle()
    assert guest.activity.graded.seat == 1
    guest.do(next(item.action for item in guest.view().items if "file" in str(item.label)))
    (file := tmp_path / "game.yaml").write_bytes(files[0])
    assert import_game(file, session.voice).match.rounds == table.match.rounds[:1] != table.match.rounds
    [copy] = session.store.games(session.profile.id)
    assert copy.match().rounds == table.match.rounds[:1]


def test_a_match_goes_on_after_a_restart_and_a_learner_who_was_away_keeps_its_rounds(service, host, session):
    table = service.invite(host, GUEST, rounds=2)
    service.guest(table, 1, "Lupe")
    for _ in range(5):
        service.move()
    again = TableService(session.store)
    host = again.enter(session)
    host.stack.append(open_table(session, table.number))
    read = host.activity.table
    guest = again.guest(read, 1)
    assert guest.activity.state.round == table.match.round
    while not read.match.round.outcome:
        device = again.mover()
        for action in steps_of_game(device.activity.state):
            device.do(action)
        if not read.match.round.outcome:
            again.settle()
    assert session.store.games(session.profile.id)[0].match() == read.match
    again.tables.close(read)
    guest.do(Back())
    assert "closed" in str(guest.view().empty)
    guest.activity.session.store.close()


@pytest.mark.parametrize("is_teaching", [False, True])
def test_whatever_a_guest_taps_they_stay_at_their_table(service, host, is_teaching):
    table = service.invite(host, GUEST, is_teaching=is_teaching, rounds=2)
    guest, random, reached = service.guest(table, 1, "Lupe"), Random(7), set()
    guest.activity.session.download = lambda *_: None
    for step in range(400):
        if step == 200:
            del guest.stack[1:]
            guest.do(ResumeMatch())
            service.finish_round()
        while service.mover() is host:
            service.move()
        actions = draw_view(guest.view(), False, "")[1].actions.values()
        guest.do(random.choice([one for one in actions if not isinstance(one, SwitchOrder)]))
        service.settle()
        reached.add(type(guest.activity).__module__.removeprefix("tutor.activities."))
    assert {"tables.table_page", "game.log", "review.summary", "menus.reference"} < reached
    assert not [
        one for one in reached if one.startswith(("lessons", "puzzles", "classroom", "packs", "menus.home"))
    ]
