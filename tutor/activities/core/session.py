"""What every activity shares: the learner, their store and progress, and the content."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from threading import RLock
from typing import TYPE_CHECKING, Any

from tutor.content.languages import LANGUAGES
from tutor.engine.errors import ConquianError
from tutor.engine.rules import Rules
from tutor.learner.answers import Logged
from tutor.learner.paths import has_installed_packs
from tutor.learner.settings import Settings
from tutor.learner.storage.bookmark import Bookmark
from tutor.learner.storage.store import Profile, Store
from tutor.words import Text, Voice
from tutor.words.catalogue import locale_language
from tutor.words.learner_names import shown_names
from tutor.words.medium import TERMINAL, Medium

if TYPE_CHECKING:
    from tutor.activities.tables.registry import Tables
    from tutor.content.packs.library import Library
    from tutor.learner.progress.mastery import Progress


class Session:
    """The content and the progress load when first needed, since the first frame needs neither."""

    def __init__(
        self,
        store: Store,
        language: str | None = None,
        library: Library | None = None,
        random: Random | None = None,
        clock: Callable[[], float] = time.time,
        packs: Sequence[Path] = (),
        profile: Profile | None = None,
        is_confined: bool = False,
        medium: Medium = TERMINAL,
    ) -> None:
        """`packs` are loaded beside the installed ones, unless a whole `library` is given."""
        self.store, self.clock, self.packs = store, clock, packs
        self.is_confined = is_confined
        """A learner in a class: no other profile, no teacher's page, and no file or path of the host."""
        self.medium = medium
        self.download: Callable[[str, bytes], None] | None = None
        """In a browser, takes a file's name and contents in place of the disk. Files come by a picker."""
        self.make_way: Callable[[int], None] = lambda _: None
        """In a running class, closes a learner's page, so that their profile can be changed."""
        self.tables: Tables | None = None
        """Where a server lets people play from several devices."""
        self.guest_link = ""
        """Its secret. A guest has one seat at one of those, and a store that is thrown away."""
        self.random = random or Random()
        self.language = language
        """From the command line; it holds until the learner picks one in the settings."""
        self.profile = profile or next(iter(store.profiles()), None) or store.add_profile("", Settings())
        store.claim(self.profile.id)
        self._has_let_go = False
        self._library = library
        self._progress: Progress | None = None
        self._loading = RLock()

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def voice(self) -> Voice:
        settings = self.settings
        # A profile may come from a machine that has more languages.
        saved = settings.language if settings.language in LANGUAGES else ""
        language, is_ascii = self.language or saved or locale_language(), settings.ascii
        return Voice(language, settings.rules, is_ascii and self.medium.is_terminal, medium=self.medium)

    def voice_under(self, rules: Rules) -> Voice:
        """For a game or a position with rules of its own, in the faces that the learner chose."""
        return self.voice.under(self.settings.with_faces(rules))

    def shown_names(self) -> dict[int, Text]:
        """Every learner's, by profile. No two are alike."""
        return {number: Text.of(name) for number, name in shown_names(self.voice, self.store.names()).items()}

    def name_of(self, profile: Profile) -> Text:
        return Text.of(shown_names(self.voice, self.store.names() | {profile.id: profile.name})[profile.id])

    @property
    def is_loaded(self) -> bool:
        return self._library is not None and self._progress is not None

    def load(self) -> object:
        with self._loading:
            return self.library.by_difficulty, self.progress

    def is_loading(self, patience: float = 0.0) -> bool:
        """Whether another thread is still loading after that many seconds."""
        if is_free := self._loading.acquire(timeout=patience):
            self._loading.release()
        return not is_free

    @property
    def new_damage(self) -> int:
        """How many rows of the store could not be read, unless the learner has been told."""
        count = len(self.store.unreadable)
        return count if count > self.settings.damage_told else 0

    @property
    def library(self) -> Library:
        with self._loading:
            if self._library is None:
                from tutor.authoring.installed import installed_library
                from tutor.learner.storage.renames import carry_over

                library = installed_library(self.packs)
                if carry_over(self.store, library.former_ids):
                    self._progress = None
                self._library = library
            return self._library

    def use_library(self, library: Library) -> None:
        self._library = library

    @property
    def has_packs(self) -> bool:
        """Until the content has loaded, a quick guess."""
        if self._library is not None:
            return bool(self._library.packs)
        return bool(self.packs) or has_installed_packs()

    def rules_for(self, pack: str) -> Rules:
        """A pack with house rules is played by them, in the faces that the learner sees elsewhere."""
        own, given = self.settings.rules, self.library.rules_of(pack)
        return given.changed(deck=own.deck) if given else own

    @property
    def progress(self) -> Progress:
        with self._loading:
            if self._progress is None:
                from tutor.learner.progress.checkpoint import fold_log
                from tutor.learner.progress.mastery import Progress

                self._progress = fold_log(self.store, self.profile.id, Progress())
            return self._progress

    def log(self, answer: Logged) -> None:
        progress = self.progress
        self.store.log(self.profile.id, answer)
        progress.add(answer)

    def change(self, **settings: Any) -> None:
        self.use(replace(self.profile, settings=replace(self.settings, **settings)))
        if "language" in settings:
            self.language = None

    def bookmark(self, mark: Bookmark) -> None:
        if mark != self.profile.bookmark:
            self.use(replace(self.profile, bookmark=mark))

    def reread(self, profile: Profile) -> None:
        """Makes it the present one, after an import or another window has added to what is stored."""
        with self._loading:
            self._progress, self.profile = None, profile

    def switch_to(self, number: int) -> None:
        if self.is_confined:
            raise PermissionError("a confined session keeps to its own profile")
        self.store.claim(number)
        # Read after the claim, since another window may have changed or deleted it.
        found = next((profile for profile in self.store.profiles() if profile.id == number), None)
        if found is None:
            if self._has_let_go:
                self.store.release()
            else:
                self.store.claim(self.profile.id)
            raise ConquianError("store.learner-gone")
        self.use(found)
        self.reread(found)

    def let_go(self) -> None:
        """Leaves the profile to others, such as its owner in a class, until one is chosen."""
        self.store.release()
        self._has_let_go = True

    def take_back(self) -> None:
        """Claims the profile again after `let_go`."""
        if self._has_let_go:
            self.switch_to(self.profile.id)

    def add_learner(self, name: str) -> None:
        """Makes a new one the present one, with the settings that let the screens be read."""
        own = self.settings
        fresh = Settings(language=own.language, ascii=own.ascii, reduced_motion=own.reduced_motion)
        self.use(self.store.add_profile(name, fresh))

    def use(self, profile: Profile) -> None:
        """Saves a profile and makes it the present one."""
        if self.is_confined and profile.id != self.profile.id:
            raise PermissionError("a confined session keeps to its own profile")
        self.store.claim(profile.id)
        self._has_let_go = False
        self.store.save_profile(profile)
        if profile.id != self.profile.id:
            with self._loading:
                self._progress, self.profile = None, profile
        self.profile = profile
