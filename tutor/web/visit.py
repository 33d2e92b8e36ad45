"""One learner's tutor as a page sees it: taps go in, and frames come out.

Like an activity it is synchronous. Whoever holds it runs `job` and `background`, and sends `frame` on.
"""

from __future__ import annotations

import os
from base64 import b64encode
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import TypedDict
from unicodedata import normalize
from weakref import WeakKeyDictionary

from pathvalidate import sanitize_filename

from tutor.activities.core.actions import Pick
from tutor.activities.core.activity import Activity, Job
from tutor.activities.core.views import NOTHING, FilePicker, Page, Scene, View, offers_back
from tutor.activities.navigator import Navigator
from tutor.coach.thought import Steps
from tutor.disk import write_whole
from tutor.engine.errors import ConquianError
from tutor.engine.fields import printable
from tutor.learner.error_log import log_error
from tutor.web.drawing import draw_view
from tutor.web.news import news
from tutor.web.targets import SwitchOrder, Targets
from tutor.words.errors import tell_error
from tutor.words.wrap import first_letters

TICK = 0.5
"""How often a clock is drawn, in seconds."""


class Frame(TypedDict, total=False):
    """All that the page's script knows."""

    visit: str
    serial: int
    """Of two frames of one visit, the later has the higher."""
    screen: str
    moment: str
    """It changes whenever a tap could mean something else than it did."""
    depth: int
    """How many times Back can be pressed, plus one."""
    html: str
    title: str
    language: str
    news: str
    keys: dict[str, str]
    is_timed: bool
    is_still: bool
    is_busy: bool
    download: tuple[str, str]
    """A file's name, and its contents in base 64."""
    farewell: str
    """Why the visit is over."""


def _gist(view: View) -> object:
    """What a learner must have seen before a tap counts."""
    if isinstance(view, Page):
        return view.layout, view.title
    return view.phase, view.takes, view.felt.middle, view.felt.stock, view.title


class Visit:
    def __init__(self, navigator: Navigator) -> None:
        self.navigator, self.session = navigator, navigator.stack[0].session
        self.session.download = self._offer_download
        self.frame = Frame(visit=token_hex(4), serial=0)
        self.job: Job | None = None
        self.background: Steps | None = None
        self._view: View | None = None
        self._targets, self._notice = Targets(), NOTHING
        self._download: tuple[str, str] | None = None
        self._screens: WeakKeyDictionary[Activity, str] = WeakKeyDictionary()
        self.closing = ExitStack()
        """What ends with the visit."""
        self._uploads = ""
        self._change(lambda: None)

    def tap(self, message: Mapping[str, object]) -> None:
        """`message` names the `screen` and `moment` that were seen, and a `target` or typed `text`."""
        view, target, text = self._view, str(message.get("target")), message.get("text")
        if message.get("screen") != self.frame["screen"]:
            return
        self._notice, self._download = NOTHING, None
        if isinstance(text, str) and isinstance(view, Page) and (field := view.field):
            typed = normalize("NFC", printable(text[: 4 * field.longest]))
            if (kept := first_letters(typed, field.longest)) != typed:
                self._notice = view.voice("ui.cut-short", most=field.longest)
            self._change(lambda: self.navigator.do(field.on_change(kept)))
        elif message.get("moment") == self.frame["moment"] or target in self._targets.steady:
            if isinstance(action := self._targets.actions.get(target), SwitchOrder):
                self._change(lambda: self.session.change(by_rank=not self.session.settings.by_rank))
            elif action:
                self._change(lambda: self.navigator.do(action), is_new_moment=not isinstance(action, Pick))

    @property
    def picker(self) -> FilePicker | None:
        return self._view.picker if isinstance(self._view, Page) else None

    def open_file(self, name: str, data: bytes) -> None:
        def hand_in(picker: FilePicker) -> None:
            self._uploads = (
                self.closing.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)) + os.sep
            )
            path = Path(self._uploads, sanitize_filename(printable(name)[-100:]).strip(".") or "file")
            write_whole(path, data)
            self.navigator.do(picker.on_file(path))

        if self.picker:
            self._notice = NOTHING
            self._change(partial(hand_in, self.picker), is_new_moment=True)

    def finish(self, job: Job, result: object) -> None:
        self._change(lambda: self.navigator.finish(job, result), is_retried=False)

    def fail(self, job: Job, failure: Exception) -> None:
        log_error(failure)
        self._change(lambda: self.navigator.fail(job, failure), is_retried=False)

    def refresh(self) -> None:
        """Something that the view may show has changed elsewhere."""
        self._change(self.navigator.activity.catch_up)

    def open(self, activity: Activity) -> None:
        self._change(lambda: self.navigator.stack.append(activity))

    def warn(self, key: str, **facts: object) -> None:
        self._change(lambda: setattr(self, "_notice", self.session.voice(key, **facts)))

    def _offer_download(self, name: str, data: bytes) -> None:
        self._download = name, b64encode(data).decode()

    def _change(
        self, change: Callable[[], None], is_new_moment: bool = False, is_retried: bool = True
    ) -> None:
        navigator, voice = self.navigator, self.session.voice
        try:
            change()
            job = navigator.job()
        except ConquianError as error:
            if is_private := self.session.is_confined and "path" in error.facts:
                log_error(error)
            self._notice = voice("serve.not-saved") if is_private else tell_error(voice, error)
            # A job whose result cannot be saved is tried again at the next tap, not in a loop.
            job = navigator.job() if is_retried else None
        is_skipped = job is not None and self.session.settings.reduced_motion and navigator.may_skip(job)
        self.job = replace(job, pause=0.0) if job and is_skipped else job
        self.background = navigator.background_work()
        if is_new_moment or not is_skipped or self._view is None:
            self._draw(is_new_moment)

    def _draw(self, is_new_moment: bool) -> None:
        navigator, settings, last = self.navigator, self.session.settings, self.frame
        view, screen = navigator.view(), self._screens.setdefault(navigator.activity, token_hex(4))
        before = self._view if screen == last.get("screen") else None
        is_timed = isinstance(view, Scene) and view.ticks
        html, self._targets, keys = draw_view(view, settings.by_rank, str(self._notice))
        is_same_moment = before and _gist(before) == _gist(view) and not is_new_moment
        self._view, self.frame = (
            view,
            Frame(
                visit=last["visit"],
                serial=last["serial"] + 1,
                screen=screen,
                moment=last["moment"] if is_same_moment else token_hex(4),
                depth=max(len(navigator.stack), 1 + offers_back(view)),
                # A message about the chosen file names it, and not its copy.
                html=str(html).replace(self._uploads, ""),
                title=str(view.title),
                language=view.voice.language,
                news=news(view, before).replace(self._uploads, ""),
                keys=keys,
                is_timed=is_timed,
                is_still=settings.reduced_motion,
                is_busy=bool(self.job and not self.job.pause),
            ),
        )
        if self._download:
            self.frame["download"] = self._download
        if is_timed and self.job is None:
            self.job = Job(object(), lambda: None, lambda _: None, TICK)
