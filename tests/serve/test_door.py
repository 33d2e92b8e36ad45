from contextlib import closing

import pytest

from tutor.engine.faults import ConquianError
from tutor.learner.paths import store_path
from tutor.learner.settings import Settings
from tutor.learner.store import Store
from tutor.serve import door as doors
from tutor.serve import pins
from tutor.serve.door import Door, RefusalError


@pytest.fixture
def now():
    return [0.0]


@pytest.fixture
def door(now, monkeypatch):
    monkeypatch.setattr(pins, "_ROUNDS", 1)
    return Door(lambda: now[0])


def enter(door, name="Ana", pin="8642", device="one", code=None, is_new=True):
    try:
        return door.profile_of(door.enter(device, code or door.code, name, pin, is_new, "es"))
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
    monkeypatch.setattr(doors, "MOST_NEW", 1)
    assert [enter(door, name) for name in ("Ana", "Beto", "Ana")] == [1, "too-many", 1]


def test_a_damaged_file_of_pins_lets_nobody_in(door):
    enter(door)
    pins.pins_path().write_bytes(b"damaged" * 99)
    with pytest.raises(ConquianError, match="pins-failed"):
        enter(door)
