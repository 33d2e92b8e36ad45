"""Who may come into a class: the code, then a name, then that name's PIN."""

from __future__ import annotations

import hmac
import math
import secrets
import time
import unicodedata
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from threading import Lock

from tutor.engine.fields import fold
from tutor.learner.names import LONGEST_NAME, learner_key
from tutor.learner.paths import store_path
from tutor.learner.settings import Settings
from tutor.learner.storage.pins import DIGITS, is_pin, name_lock, pins_of, set_pin
from tutor.learner.storage.store import Profile, Store
from tutor.serve.throttle import Throttle

# No vowels, so no words; and nothing that a projector makes look like something else.
_CODE_SIGNS, _CODE_LENGTH = "CDFHJKMNPRTWX3479", 6
MOST_NEW, MOST_NEW_BY_DEVICE = 400, 100
"""How many learners one run of the server may add to the store. A router may make a class one device."""
_MOST_SIGN_INS = 5


class RefusalError(Exception):
    """`why` is an entry of `serve.refused`."""

    def __init__(self, why: str, status: int = 403, **facts: object) -> None:
        self.why, self.status, self.facts = why, status, facts


@dataclass
class SignIn:
    profile: Profile
    salt: bytes
    last_used: float


def _profiles() -> list[Profile]:
    with closing(Store(store_path())) as store:
        return store.profiles()


def _named(name: str) -> Profile | None:
    """An older store may hold two spellings of a name as two learners. Each is reached by their own."""
    alike = (one for one in _profiles() if learner_key(one.name) == learner_key(name))
    return min(alike, key=lambda one: (fold(one.name) != fold(name), one.id), default=None)


def read_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not any(sign.isalnum() for sign in name) or not name.isprintable():
        raise RefusalError("no-name", 400)
    if len(name) > LONGEST_NAME:
        raise RefusalError("long-name", 400, most=LONGEST_NAME)
    return name


def _hold_back(seconds: float) -> None:
    if seconds:
        raise RefusalError("wait", 429, seconds=math.ceil(seconds))


class SignInService:
    """Its methods wait for the disk, so the server calls them on threads. Guesses are taken one at a time."""

    def __init__(self, idle_seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self.idle_seconds, self._clock = idle_seconds, clock
        self.code = "".join(secrets.choice(_CODE_SIGNS) for _ in range(_CODE_LENGTH))
        # A device's count is not forgiven by a success, which a guesser could have under their own name.
        self._by_device, self._by_learner = Throttle(10, clock), Throttle(5, clock)
        self._sign_ins: dict[str, SignIn] = {}
        self._added: Counter[str] = Counter()
        self._forms: dict[str, str] = {}
        self._lock, self.is_locked = Lock(), False

    def _check_code(self, device: str, code: str) -> None:
        _hold_back(self._by_device.wait(device))
        typed = "".join(filter(str.isalnum, code)).upper()
        if not hmac.compare_digest(typed.encode(), self.code.encode()):
            self._by_device.miss(device)
            raise RefusalError("code")

    def _find(self, name: str, is_new: bool) -> Profile | None:
        """A newcomer never gets the profile of a namesake, whatever PIN they choose."""
        profile = _named(name)
        if is_new and (self.is_locked or profile):
            raise RefusalError("locked" if self.is_locked else "taken", 409)
        if not is_new and not (profile and pins_of([profile])):
            # A profile made on the laptop, such as the teacher's own, is not there for the taking.
            raise RefusalError("no-pin" if profile else "unknown")
        return profile

    def knock(self, device: str, code: str, name: str, is_new: bool) -> str:
        """The name as it will be shown."""
        with self._lock, name_lock():
            self._check_code(device, code)
            self._find(name := read_name(name), is_new)
            return name

    def enter(
        self, device: str, code: str, name: str, pin: str, is_new: bool, language: str, form: str = ""
    ) -> str:
        """The token for the learner's cookie. `form` tells a form that is sent twice from a namesake's."""
        with self._lock, name_lock():
            self._check_code(device, code)
            name = read_name(name)
            profile = self._find(name, is_new and not (form and self._forms.get(name) == form))
            if not is_pin(pin):
                raise RefusalError("not-a-pin", 400, digits=DIGITS)
            if profile:
                sign_in = self._return(device, profile, pin)
            else:
                sign_in, self._forms[name] = self._add(device, name, pin, language), form
            earlier = [token for token, one in self._sign_ins.items() if one.profile.id == sign_in.profile.id]
            for token in earlier[: 1 - _MOST_SIGN_INS]:
                del self._sign_ins[token]
            self._sign_ins[token := secrets.token_urlsafe(24)] = sign_in
            return token

    def _return(self, device: str, profile: Profile, pin: str) -> SignIn:
        hashed = pins_of([profile])[profile.id]
        _hold_back(self._by_learner.wait(hashed.salt))
        if not hashed.matches(pin):
            self._by_learner.miss(hashed.salt)
            self._by_device.miss(device)
            raise RefusalError("pin")
        self._by_learner.forgive(hashed.salt)
        return SignIn(profile, hashed.salt, self._clock())

    def _add(self, device: str, name: str, pin: str, language: str) -> SignIn:
        if self._added.total() >= MOST_NEW or self._added[device] >= MOST_NEW_BY_DEVICE:
            raise RefusalError("too-many", 503)
        with closing(Store(store_path())) as store:
            profile = store.add_profile(name, Settings(language=language, welcomed=True))
        self._added[device] += 1
        return SignIn(profile, set_pin(profile, pin).salt, self._clock())

    def profile_of(self, token: str) -> Profile | None:
        sign_in = self._sign_ins.get(token)
        return sign_in.profile if sign_in and not self.lapsed_name(token) else None

    def lapsed_name(self, token: str) -> str:
        """Of a sign-in left unused: the next person at a shared device must know its PIN to go on."""
        sign_in = self._sign_ins.get(token)
        has_lapsed = sign_in and self._clock() - sign_in.last_used > self.idle_seconds
        return sign_in.profile.name if sign_in and has_lapsed else ""

    def note_use(self, token: str) -> None:
        if self.profile_of(token) and (sign_in := self._sign_ins.get(token)):
            sign_in.last_used = self._clock()

    def leave(self, token: str) -> None:
        with self._lock:
            self._sign_ins.pop(token, None)

    def revoke_stale(self) -> set[int]:
        """Signs out those who were deleted, and asks for a PIN that was reset. Returns their profiles."""
        with self._lock, name_lock():
            profiles = {one.id: one for one in _profiles()} if self._sign_ins else {}
            pins, revoked = pins_of([*profiles.values()]) if profiles else {}, set()
            for token, one in list(self._sign_ins.items()):
                if (hashed := pins.get(one.profile.id)) is None:
                    del self._sign_ins[token]
                    revoked.add(one.profile.id)
                    continue
                # The teacher may have changed the name.
                one.profile = profiles[one.profile.id]
                if hashed.salt != one.salt:
                    one.salt, one.last_used = hashed.salt, -math.inf
                    revoked.add(one.profile.id)
            return revoked
