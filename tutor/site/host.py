"""Runs a visit inside the browser, on one thread. `files/worker.js` calls it, and stores its folder."""

from __future__ import annotations

import json
import pickle
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path

from jinja2 import FileSystemBytecodeCache

from tutor.activities.core.session import Session
from tutor.activities.menus.opening import opening_stack, resumed
from tutor.activities.navigator import Navigator
from tutor.coach.thought import Steps
from tutor.learner.error_log import log_error
from tutor.learner.paths import index_folder, store_path
from tutor.learner.storage.renames import carry_over
from tutor.learner.storage.store import open_store
from tutor.site.keeping import Keeping
from tutor.web.drawing import TEMPLATES
from tutor.web.visit import Visit
from tutor.words.medium import PHONE

APP = Path("/app")
LATE = ("numpy", "xlsxwriter")
"""The packages that are fetched once the tutor has started."""
SLICE = 0.015
"""How many seconds the coach thinks before it looks for a tap."""


def compile_templates() -> None:
    """The build does this once. Later it only finds what that left."""
    (folder := APP / "templates").mkdir(exist_ok=True)
    TEMPLATES.bytecode_cache = FileSystemBytecodeCache(str(folder))
    for name in TEMPLATES.list_templates(["html"]):
        TEMPLATES.get_template(name)


class LatePackages:
    """An import hook, which makes sure that the packages that come late are there when one is wanted."""

    def __init__(self, fetch: Callable[[], None]) -> None:
        self.fetch = fetch

    def find_spec(self, name: str, *_: object) -> None:
        if name in LATE:
            self.fetch()
            sys.path_importer_cache.pop(str(APP), None)


def start(build: str, resumes: bool) -> Host:
    if not (index_folder() / build).exists():
        shutil.rmtree(index_folder(), ignore_errors=True)
        shutil.copytree(APP / "cache", index_folder())
        (index_folder() / build).touch()
    compile_templates()
    library, store = pickle.loads((APP / "library.pickle").read_bytes()), open_store(store_path())
    # The worker's lock keeps other tabs out.
    store.exclusive = False
    carry_over(store, library.former_ids)
    session = Session(store, library=library, medium=PHONE)
    stack = opening_stack(session, (), False, resumed if resumes and session.profile.bookmark else None)
    return Host(Visit(Navigator(*stack, may_quit=False)))


class Host:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.keeping = visit, Keeping(visit)
        self._key: object = None
        self._steps: Steps | None = None
        self._due = 0.0

    @property
    def serial(self) -> int:
        return self.visit.frame["serial"]

    def frame(self) -> str:
        return json.dumps(self.visit.frame)

    def tap(self, message: str) -> None:
        before = self.visit.navigator.activity
        self.visit.tap(json.loads(message))
        self.keeping.advise_after(before)

    def step(self) -> float | None:
        """Works for a moment. Returns the seconds until there is more to do, or None to wait for a tap."""
        if (job := self.visit.job) is None:
            return self._think_ahead()
        if self._steps is None or job.key != self._key:
            self._key, self._due = job.key, time.monotonic() + job.pause
            self._steps = job.steps() if job.steps else iter(())
        try:
            if _has_more(self._steps):
                return 0.0
            if (left := self._due - time.monotonic()) > 0:
                return left if self._think_ahead() is None else 0.0
            self._steps, result = None, None if job.is_optional else job.work()
        except Exception as failure:
            self._steps = None
            self.visit.fail(job, failure)
        else:
            self.visit.finish(job, result)
        return 0.0

    def _think_ahead(self) -> float | None:
        # Loading NumPy would hold up a tap, so the worker chooses when.
        if self.visit.background and "numpy" in sys.modules:
            try:
                return 0.0 if _has_more(self.visit.background) else None
            except Exception as failure:
                log_error(failure)
        return None


def _has_more(steps: Steps) -> bool:
    until = time.monotonic() + SLICE
    return any(time.monotonic() > until for _ in steps)
