from contextlib import closing

import pytest

from tutor.activities.analysis.kept_sketch import keep
from tutor.activities.analysis.sketch import Sketch
from tutor.activities.core.actions import EditText, Save
from tutor.activities.core.session import Session
from tutor.activities.menus.profiles import ProfileNamePage
from tutor.engine.faults import ConquianError
from tutor.engine.rules import Rules
from tutor.learner import pins
from tutor.learner.paths import store_path
from tutor.learner.settings import Settings
from tutor.learner.store import Store
from tutor.learner.transfer import Transfer
from tutor.serve import door as doors
from tutor.serve.door import Door, RefusalError


@pytest.fixture
def now():
    return [0.0]


@pytest.fixture
def door(now, monkeypatch):
    monkeypatch.setattr(pins, "_ROUNDS", 1)
    return Door(600, lambda: now[0])


def enter(door, name="Ana", pin="8642", device="one", code=None, is_new=True):
    try:
        return door.profile_of(door.enter(device, code or door.code, name, pin, is_new, "es")).id
    except RefusalError as refusal:
        return refusal.why


def test_a_learner_returns_by_any_spelling_with_a_pin_that_is_not_stored(door):
    assert door.knock("one", door.code, "  José  Luis ") == ("José Luis", True)
    assert [enter(door, "José Luis"), enter(door, "jose luis"), enter(door, "Ana")] == [1, 1, 2]
    assert enter(door, "JOSE LUIS", "1111") == "pin"
    assert enter(door, "Nobody", is_new=False) == "gone"
    assert b"8642" not in pins.pins_path().read_bytes()


@pytest.mark.parametrize(
    ("name", "pin", "why"),
    [
        (" ", "1234", "no-name"),
        ("a\x1b[2J", "1234", "no-name"),
        ("a" * 21, "1234", "long-name"),
        ("Ana", "123", "not-a-pin"),
        ("Ana", "١٢٣٤", "not-a-pin"),
    ],
)
def test_bad_input_is_refused(door, name, pin, why):
    assert enter(door, name, pin) == why


def test_a_profile_made_on_the_laptop_is_closed_until_it_is_given_a_pin(door):
    with closing(Store(store_path())) as store:
        teacher = store.add_profile("Teacher", Settings())
    assert enter(door, "teacher") == "no-pin"
    pins.set_pin(teacher, "8642")
    assert enter(door, "teacher") == teacher.id


def test_guessing_the_code_holds_back_that_device_for_longer_each_time(door, now):
    assert [enter(door, code="ÑO") for _ in range(11)] == ["code"] * 10 + ["wait"]
    assert (enter(door), enter(door, device="two")) == ("wait", 1)
    now[0] += 16
    assert enter(door, code="NO") == "code"
    now[0] += 16
    assert enter(door) == "wait"
    now[0] += 16
    assert enter(door) == 1


def test_guessing_a_pin_from_many_devices_is_held_back_until_a_reset(door):
    enter(door)
    assert [enter(door, pin="0000", device=str(n)) for n in range(6)] == ["pin"] * 5 + ["wait"]
    with closing(Store(store_path())) as store:
        pins.set_pin(store.profiles()[0], "0000")
    assert door.revoke_stale() == {1}
    assert enter(door, pin="0000") == 1


def test_new_names_are_limited(door, monkeypatch):
    monkeypatch.setattr(doors, "MOST_NEW", 2)
    monkeypatch.setattr(doors, "MOST_NEW_BY_DEVICE", 1)
    assert [enter(door, name) for name in ("Ana", "Beto", "Ana")] == [1, "too-many", 1]
    assert [enter(door, name, device=name) for name in ("Beto", "Caro")] == [2, "too-many"]


def test_a_sign_in_lapses_unless_it_is_used(door, now):
    used, left = (door.enter(device, door.code, "Ana", "8642", True, "en") for device in ("one", "two"))
    now[0] += 400
    door.note_use(used)
    now[0] += 400
    assert [(bool(door.profile_of(one)), door.lapsed_name(one)) for one in (used, left)] == [
        (True, ""),
        (False, "Ana"),
    ]
    door.note_use(left)
    assert door.profile_of(left) is None


def test_a_damaged_file_of_pins_lets_nobody_in(door):
    enter(door)
    pins.pins_path().write_bytes(b"damaged" * 99)
    with pytest.raises(ConquianError, match="pins-failed"):
        enter(door)


def test_a_pin_follows_a_new_name_and_goes_with_a_deleted_learner(door, home):
    enter(door)
    with closing(Store(store_path())) as store:
        page = ProfileNamePage(session := Session(store), is_new=False)
        for action in (EditText("Ana Ruiz"), Save()):
            page.do(action)
        keep(session, Sketch(Rules()))
    assert enter(door, "Ana Ruiz", is_new=False) == 1
    with closing(Transfer(store_path())) as transfer:
        transfer.delete(transfer.profile(1))
    assert (door.revoke_stale(), enter(door, "Ana Ruiz", is_new=False)) == ({1}, "gone")
    assert not [file for file in home.rglob("*.*") if b"ruiz" in file.read_bytes().lower()]
    assert not list((home / "boards").iterdir())
