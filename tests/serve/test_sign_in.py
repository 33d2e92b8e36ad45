from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest

from tutor.activities.analysis.kept_sketch import keep
from tutor.activities.analysis.sketch import Sketch
from tutor.activities.core.actions import EditText, Save
from tutor.activities.core.session import Session
from tutor.activities.menus.profiles import profile_name_page
from tutor.engine.errors import ConquianError
from tutor.engine.rules import Rules
from tutor.learner.paths import store_path
from tutor.learner.settings import Settings
from tutor.learner.storage import pins
from tutor.learner.storage.store import Store
from tutor.learner.transfer.transfer import Transfer
from tutor.serve import sign_in as sign_in_module
from tutor.serve.sign_in import RefusalError, SignInService


@pytest.fixture
def now():
    return [0.0]


@pytest.fixture
def sign_ins(now, monkeypatch):
    monkeypatch.setattr(pins, "_ROUNDS", 1)
    return SignInService(600, lambda: now[0])


def enter(sign_ins, name="Ana", pin="8642", device="one", code=None, is_new=None):
    """Unless told, as someone who knows whether they have been here."""
    is_new = sign_in_module._named(name) is None if is_new is None else is_new
    try:
        return sign_ins.profile_of(sign_ins.enter(device, code or sign_ins.code, name, pin, is_new, "es")).id
    except RefusalError as refusal:
        return refusal.why


def test_a_learner_returns_by_any_spelling_with_a_pin_that_is_not_stored(sign_ins):
    assert sign_ins.knock("one", sign_ins.code, "  José  Luis ", True) == "José Luis"
    assert [enter(sign_ins, "José Luis"), enter(sign_ins, "jose luis"), enter(sign_ins, "Ana")] == [1, 1, 2]
    assert enter(sign_ins, "JOSE LUIS", "1111") == "pin"
    assert enter(sign_ins, "Nobody", is_new=False) == "unknown"
    assert b"8642" not in pins.pins_path().read_bytes()


@pytest.mark.parametrize("pin", ["8642", "1111"])
def test_two_newcomers_never_share_an_account_though_one_may_send_their_form_twice(sign_ins, pin):
    def join(name, pin, form):
        return sign_ins.profile_of(sign_ins.enter("one", sign_ins.code, name, pin, True, "es", form)).id

    assert [sign_ins.knock("one", sign_ins.code, name, True) for name in ("María", "Maria")] == [
        "María",
        "Maria",
    ]
    assert [join("María", "8642", "hers") for _ in range(2)] == [1, 1]
    for name, form in (("Maria", "the other's"), ("María", "the other's"), ("María", "")):
        with pytest.raises(RefusalError) as refusal:
            join(name, pin, form)
        assert refusal.value.why == "taken"


def test_a_locked_class_lets_its_own_learners_back_and_nobody_else(sign_ins):
    enter(sign_ins)
    sign_ins.is_locked = True
    assert [enter(sign_ins, name) for name in ("Beto", "Ana")] == ["locked", 1]


def test_any_apostrophe_gives_the_same_learner(sign_ins):
    assert [enter(sign_ins, f"Nico D{sign}Alba") for sign in "’'´`"] == [1] * 4


def test_two_spellings_that_an_older_store_holds_apart_keep_their_pins(sign_ins):
    with closing(Store(store_path())) as store:
        for name, pin in (("Nico D'Alba", "1111"), ("Nico D’Alba", "2222")):
            pins.set_pin(store.add_profile(name, Settings()), pin)
    assert [enter(sign_ins, "nico d'alba", "1111"), enter(sign_ins, "nico d’alba", "2222")] == [1, 2]
    assert pins._run("SELECT name FROM pins") == [("nico d'alba",), ("nico d’alba",)]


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
def test_bad_input_is_refused(sign_ins, name, pin, why):
    assert enter(sign_ins, name, pin) == why


def test_a_profile_made_on_the_laptop_is_closed_until_it_is_given_a_pin(sign_ins):
    with closing(Store(store_path())) as store:
        teacher = store.add_profile("Teacher", Settings())
    assert enter(sign_ins, "teacher") == "no-pin"
    pins.set_pin(teacher, "8642")
    assert enter(sign_ins, "teacher") == teacher.id


def test_guessing_the_code_holds_back_that_device_for_longer_each_time(sign_ins, now):
    assert [enter(sign_ins, code="ÑO") for _ in range(11)] == ["code"] * 10 + ["wait"]
    assert (enter(sign_ins), enter(sign_ins, device="two")) == ("wait", 1)
    now[0] += 16
    assert enter(sign_ins, code="NO") == "code"
    now[0] += 16
    assert enter(sign_ins) == "wait"
    now[0] += 16
    assert enter(sign_ins) == 1


def test_guessing_a_pin_from_many_devices_is_held_back_until_a_reset(sign_ins):
    enter(sign_ins)
    assert [enter(sign_ins, pin="0000", device=str(n)) for n in range(6)] == ["pin"] * 5 + ["wait"]
    with closing(Store(store_path())) as store:
        pins.set_pin(store.profiles()[0], "0000")
    assert sign_ins.revoke_stale() == {1}
    assert enter(sign_ins, pin="0000") == 1


def test_new_names_are_limited(sign_ins, monkeypatch):
    monkeypatch.setattr(sign_in_module, "MOST_NEW", 2)
    monkeypatch.setattr(sign_in_module, "MOST_NEW_BY_DEVICE", 1)
    assert [enter(sign_ins, name) for name in ("Ana", "Beto", "Ana")] == [1, "too-many", 1]
    assert [enter(sign_ins, name, device=name) for name in ("Beto", "Caro")] == [2, "too-many"]


def test_a_sign_in_lapses_unless_it_is_used(sign_ins, now):
    used, left = (
        sign_ins.enter(device, sign_ins.code, "Ana", "8642", device == "one", "en")
        for device in ("one", "two")
    )
    now[0] += 400
    sign_ins.note_use(used)
    now[0] += 400
    assert [(bool(sign_ins.profile_of(one)), sign_ins.lapsed_name(one)) for one in (used, left)] == [
        (True, ""),
        (False, "Ana"),
    ]
    sign_ins.note_use(left)
    assert sign_ins.profile_of(left) is None


def test_a_damaged_file_of_pins_lets_nobody_in(sign_ins):
    enter(sign_ins)
    pins.pins_path().write_bytes(b"damaged" * 99)
    with pytest.raises(ConquianError, match=r"store\.pins-failed"):
        enter(sign_ins)


def test_a_pin_follows_a_new_name_and_goes_with_a_deleted_learner(sign_ins, home):
    enter(sign_ins)
    with closing(Store(store_path())) as store:
        page = profile_name_page(session := Session(store), is_new=False)
        for action in (EditText("Ana Ruiz"), Save()):
            page.do(action)
        keep(session, Sketch(Rules()))
    assert enter(sign_ins, "Ana Ruiz", is_new=False) == 1
    with closing(Transfer(store_path())) as transfer:
        transfer.delete(transfer.profile(1))
    assert (sign_ins.revoke_stale(), enter(sign_ins, "Ana Ruiz", is_new=False)) == ({1}, "unknown")
    assert not [file for file in home.rglob("*.*") if b"ruiz" in file.read_bytes().lower()]
    assert not list((home / "boards").iterdir())


def test_a_sweep_in_the_middle_of_a_rename_signs_nobody_out(sign_ins, monkeypatch):
    token, sweeps = sign_ins.enter("one", sign_ins.code, "Ana", "8642", True, "es"), []

    def rename_pin(*given):
        sweeps.append(threads.submit(sign_ins.revoke_stale))
        wait(sweeps, timeout=0.2)
        pins.rename_pin(*given)

    monkeypatch.setattr("tutor.learner.transfer.transfer.rename_pin", rename_pin)
    with ThreadPoolExecutor(1) as threads, closing(Transfer(store_path())) as transfer:
        transfer.rename(transfer.profile(1), "Ana Ruiz")
    assert (sweeps[0].result(), sign_ins.profile_of(token).name) == (set(), "Ana Ruiz")
