import pytest

from tests.plain.talk import Talk
from tutor.activities.game.hot_seat import HotSeat, SeatNamePage
from tutor.activities.menus.home import Home
from tutor.activities.menus.house_rules import RulesNamePage
from tutor.activities.menus.profiles import profile_name_page
from tutor.engine.rules import Rules
from tutor.words import Text


@pytest.mark.parametrize("typed", ["Mesa", "Help", "Pass", "Ayuda", "About 1", "Q", '"Back"', "“Salir”"])
def test_a_command_word_is_a_name_where_one_is_asked_for(session, typed):
    name, seats = typed.strip('"“”'), HotSeat(session, Rules(), Text.of("Mexican"))
    for page in (
        profile_name_page(session, True),
        SeatNamePage(seats, 0),
        RulesNamePage(session, Rules(deal=8)),
    ):
        Talk(seats, page)(typed)
    assert (session.profile.name, seats.seats[0].name, session.settings.own_name) == (name, name, name)


def test_the_ways_out_and_the_question_mark_stay_commands(session):
    talk = Talk(home := Home(session), profile_name_page(session, True))
    assert "quotation marks" in talk("?")
    talk("volver")
    assert (talk.navigator.activity, len(session.store.profiles())) == (home, 1)
