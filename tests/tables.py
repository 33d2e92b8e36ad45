"""Several devices at a shared table, with no server."""

from random import Random

from tests.support import steps_of_game
from tutor.activities.core.actions import Cycle, EditText, StartMatch
from tutor.activities.core.session import Session
from tutor.activities.game.hot_seat import HotSeat, PickClassmate
from tutor.activities.menus.home import Home
from tutor.activities.navigator import Navigator
from tutor.activities.tables.registry import GuestLink, Tables
from tutor.activities.tables.shared_game import SharedGame
from tutor.activities.tables.shared_table import Sitter
from tutor.activities.tables.table_page import Arrangement, TablePage
from tutor.content.packs.library import Library
from tutor.engine.rules import Rules
from tutor.learner.storage.database import IN_MEMORY
from tutor.learner.storage.store import Store
from tutor.serve.entrance import qr_picture
from tutor.words.medium import PHONE

GUEST, COMPUTER = "A guest", "Computer"


class TableService:
    is_reachable = is_open = True

    def __init__(self, store, is_class=False):
        self.is_class, self.here, self.devices = is_class, set(), []
        self.tables = Tables(store, self)

    def link(self, secret):
        return GuestLink(url := f"https://cards.example.org/seat/{secret}/", qr_picture(url))

    def present(self):
        return self.here

    def wake(self, occupants):
        pass

    def settle(self):
        """Until every device has caught up, and the computers have moved."""
        for _ in range(3):
            for device in self.devices:
                device.activity.catch_up()
                device.settle()

    def enter(self, session):
        session.tables, session.medium = self.tables, PHONE
        self.here.add(session.profile.id)
        self.devices.append(Navigator(Home(session)))
        return self.devices[-1]

    def invite(self, host, *others, is_teaching=False, **rules):
        """`others` are the words that each further seat's selector should show."""
        session = host.activity.session
        host.stack.append(page := HotSeat(session, Rules(players=len(others) + 1, **rules), None))
        for seat, words in enumerate(others, 1):
            if self.is_class and words != COMPUTER:
                host.do(PickClassmate(seat))
                host.do(next(item.action for item in host.view().items if str(item.label) == words))
            while words not in str(
                next(one for one in page.selectors() if one.name == f"level-{seat}").shown
            ):
                host.do(Cycle(f"level-{seat}"))
        if is_teaching:
            host.do(Cycle("teaching"))
        host.do(StartMatch())
        return host.activity.table

    def guest(self, table, seat, name=None, device="phone", language="en"):
        """With a name, they sit down."""
        link = table.chairs[seat].occupant
        session = Session(Store(IN_MEMORY), language, Library(), Random(seat), is_confined=True, medium=PHONE)
        session.tables, session.guest_link = self.tables, link
        self.here.add(link)
        self.devices.append(
            guest := Navigator(TablePage(session, table, Sitter(link, device)), may_quit=False)
        )
        if name:
            guest.do(EditText(name))
            guest.do(Arrangement("sit"))
        self.settle()
        return guest

    def mover(self):
        playing = (one for one in self.devices if isinstance(one.activity, SharedGame))
        return next((one for one in playing if one.activity.state.turn), None)

    def move(self):
        """Whoever's turn it is makes their biggest meld."""
        device = self.mover()
        for action in steps_of_game(device.activity.state):
            device.do(action)
        self.settle()

    def finish_round(self):
        while self.mover():
            self.move()
