"""The app: one screen that draws whichever activity is on top, and runs its jobs."""

from __future__ import annotations

import atexit
import gc
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from threading import Event, Thread
from unicodedata import normalize
from weakref import WeakKeyDictionary

from textual import events
from textual.app import App, ComposeResult
from textual.message import Message
from textual.timer import Timer
from textual.widgets import Input

from tutor.activities.core.actions import Action, Confirm, ForceCard, GoHome, Quit, ShowHelp
from tutor.activities.core.activity import Activity, Job
from tutor.activities.core.background_thread import BackgroundThread
from tutor.activities.core.keymap import actions_by_key
from tutor.activities.core.views import Page, View
from tutor.activities.navigator import Navigator
from tutor.engine.errors import ConquianError
from tutor.learner.error_log import log_error
from tutor.tui import colors, repeat_filter
from tutor.tui.bars import Bar, KeyBar, TitleBar
from tutor.tui.canvas import Painted, PressKey
from tutor.tui.field import Field
from tutor.tui.page import PageView
from tutor.tui.pages.item_list import Viewport
from tutor.tui.scene import SceneView
from tutor.tui.too_small import SMALLEST, TooSmallNotice
from tutor.words import Text
from tutor.words.errors import tell_error
from tutor.words.keys import KEYS
from tutor.words.wrap import first_letters

A_DAY = 86_400


class TutorApp(App[None]):
    TITLE = "Conquian"
    ALLOW_SELECT = False
    AUTO_FOCUS = None
    CSS = f"""
    #_default {{ background: {colors.FELT}; overflow: hidden; }}
    Toast, Toast.-error {{ border: none; }}
    SceneView, PageView {{ height: 1fr; }}
    Input, Input:focus {{ padding: 0 1; background: {colors.RAISED}; color: {colors.WHITE}; }}
    Input > .input--placeholder {{ color: {colors.GREY}; }}
    """

    @dataclass
    class Worked(Message):
        job: Job
        result: object
        failure: Exception | None = None
        is_whole: bool = True

    def __init__(self, *stack: Activity, pace: float = 1.0, ascii: bool = False) -> None:
        """`pace` scales the pauses between computer moves."""
        super().__init__()
        self.navigator, self.pace = Navigator(*stack), pace
        self.ascii = ascii
        self.scene_view, self.page, self.notice = SceneView(), PageView(), TooSmallNotice()
        self.field = Field(compact=True, select_on_focus=False)
        self.field.display = False
        self.bars: tuple[Bar, ...] = (TitleBar(), KeyBar())
        self.viewports: WeakKeyDictionary[Activity, Viewport] = WeakKeyDictionary()
        self.working: Job | None = None
        self.is_dropped = Event()
        """Tells the running job that it is no longer wanted."""
        self.background = BackgroundThread()
        self.repeats = repeat_filter.RepeatFilter()
        self.unsure: tuple[Action, View, Timer] | None = None
        """A key that waits a moment, in case it is the first repeat of one held down."""
        self.failure: BaseException | None = None
        """The unexpected error that stopped the app."""
        self.view = self._current_view()

    def _fatal_error(self) -> None:
        """Textual has no public way to keep its traceback back. The command logs it, and says where."""
        self.failure = self.failure or sys.exception()
        self.panic()

    def _current_view(self) -> View:
        view = self.navigator.view()
        return replace(view, voice=replace(view.voice, ascii=True)) if self.ascii else view

    @property
    def is_still(self) -> bool:
        """Reduced motion: nothing but a drill's clock changes by a timer."""
        return self.animation_level == "none" or self.navigator.activity.session.settings.reduced_motion

    def compose(self) -> ComposeResult:
        yield from (self.bars[0], self.field, self.scene_view, self.page, self.notice, self.bars[1])

    def on_mount(self) -> None:
        # Each frame hands the interpreter over many times, and the coach would keep it for 5 ms each.
        sys.setswitchinterval(0.001)
        # A full collection walks all that the coach remembers, and would hold up a key, or quitting.
        gc.set_threshold(700, 10, 200)
        atexit.register(gc.freeze)
        self._draw()
        self.call_after_refresh(self._after_first_frame)
        self.clock = self.set_interval(1, self._update, pause=True)

    def _after_first_frame(self) -> None:
        if not gc.isenabled():
            # What was loaded so far stays for good, and later collections need not walk it.
            gc.freeze()
            gc.enable()
        self._start_job()

    def on_resize(self, event: events.Resize) -> None:
        self.call_later(self._draw)

    @property
    def fits(self) -> bool:
        return self.size.width >= SMALLEST[0] and self.size.height >= SMALLEST[1]

    def _draw(self) -> None:
        if not self.field.is_attached:
            # A job or a resize has come in while the app closes.
            return
        view, fits = self.view, self.fits
        for bar in (*self.bars, self.notice):
            bar.display = fits != (bar is self.notice)
            bar.show(view)
        self.page.display, self.scene_view.display = (
            fits and isinstance(view, Page),
            fits and not isinstance(view, Page),
        )
        if isinstance(view, Page):
            self.page.show(view, self.viewports.setdefault(self.navigator.activity, Viewport()))
        else:
            self.scene_view.show(view)
        field = view.field if isinstance(view, Page) and fits else None
        if field and not self.field.display:
            with self.field.prevent(Input.Changed):
                self.field.value, self.field.placeholder = field.text, str(field.prompt)
            self.field.cursor_position = len(field.text)
        self.field.display = field is not None
        self.field.cursor_blink = not self.is_still
        self.field.screen.set_focus(self.field if field else None)

    def action_command_palette(self) -> None:
        from tutor.tui.command_palette import Palette, commands_of

        if self.fits and len(self.screen_stack) == 1:
            commands = list(commands_of(self.navigator, self.view))
            self.push_screen(Palette(commands, self.view.voice, not self.is_still), self._take_chosen)

    def _take_chosen(self, action: Action | None) -> None:
        if isinstance(action, GoHome):
            # The next screen's field, if it has one, starts afresh.
            self.field.display = False
        if action:
            self.act(action)

    def action_help_quit(self) -> None:
        """Ctrl+C quits wherever it is pressed, in place of Textual's note in English."""
        self.exit()

    def act(self, action: Action) -> None:
        self.clear_notifications()
        try:
            self.navigator.do(action)
        except ConquianError as error:
            self._warn(error)
        self._update()

    def _warn(self, error: ConquianError) -> None:
        self._tell(tell_error(self.view.voice, error))

    def _tell(self, words: Text) -> None:
        self.notify(str(words), severity="error", timeout=A_DAY if self.is_still else 10, markup=False)

    def _update(self) -> None:
        if self.navigator.has_quit:
            self.exit()
            return
        self.view = self._current_view()
        if not isinstance(self.view, Page) and self.view.ticks:
            self.clock.resume()
        else:
            self.clock.pause()
        if not self._skips_pause(self.navigator.job()):
            self._draw()
        self._start_job()

    def _skips_pause(self, job: Job | None) -> bool:
        return job is not None and self.is_still and self.navigator.may_skip(job)

    def _start_job(self) -> None:
        if self.working is None and (job := self.navigator.job()):
            self.working, pause = job, 0.0 if self._skips_pause(job) else job.pause * self.pace
            self.is_dropped = Event()
            # A daemon thread, so that quitting never waits for the coach.
            Thread(target=self._work, args=(job, pause, self.is_dropped), daemon=True).start()
        elif self.working and not self.navigator.wants(self.working):
            self.is_dropped.set()
        self.background.start(self.navigator.background_work())

    def on_unmount(self) -> None:
        self.is_dropped.set()
        self.background.finish()

    def _work(self, job: Job, pause: float, is_dropped: Event) -> None:
        due = time.monotonic() + pause
        try:
            is_whole = not (job.steps and any(is_dropped.is_set() for _ in job.steps()))
            message = self.Worked(job, job.work() if is_whole else None, is_whole=is_whole)
        except Exception as failure:
            message = self.Worked(job, None, failure)
        time.sleep(max(0.0, due - time.monotonic()))
        with suppress(RuntimeError):  # The app has closed meanwhile.
            self.post_message(message)

    def on_tutor_app_worked(self, message: Worked) -> None:
        self.working = None
        if not message.is_whole:
            self._start_job()
            return
        try:
            if message.failure:
                log_error(message.failure)
                self.navigator.fail(message.job, message.failure)
            else:
                self.navigator.finish(message.job, message.result)
        except ConquianError as error:
            # The job is tried again at the next key, not in a loop.
            self._warn(error)
            self._draw()
            return
        self._update()

    def on_key(self, event: events.Key) -> None:
        key = (
            event.character.lower()
            if event.is_printable and event.character and event.key != "space"
            else event.key
        )
        passes_entry = ("up", "down", "pageup", "pagedown", "enter", "escape", "f1")
        if len(self.screen_stack) > 1 or (self.field.display and key not in passes_entry):
            self.repeats.of_key(key, None, event.time)
            return
        event.stop()
        event.prevent_default()
        self._settle_unsure(is_meant=key != self.repeats.key)
        action = self._action_of(key)
        match self.repeats.of_key(key, action, event.time):
            case "meant" if action:
                self.act(action)
            case "unsure" if action:
                self.unsure = action, self.view, self.set_timer(repeat_filter.REPEAT, self._settle_unsure)

    def _settle_unsure(self, is_meant: bool = True) -> None:
        if self.unsure:
            (action, view, timer), self.unsure = self.unsure, None
            timer.stop()
            if is_meant and (view is self.view or view == self.view):
                self.act(action)

    def _action_of(self, key: str) -> Action | None:
        """Moves the cursor, or gives the action that the key means here."""
        if key in ("q", "ctrl+c", "ctrl+q"):
            return Quit()
        if not self.fits:
            return None
        if key in (KEYS["help"], "f1"):
            return ShowHelp()
        action = (self.page if isinstance(self.view, Page) else self.scene_view).press(key)
        action = action or actions_by_key(self.view).get(key)
        # With nothing picked, a key means the card under the cursor. A click on a button does not.
        return (
            replace(action, card=self.scene_view.cursor)
            if isinstance(action, Confirm | ForceCard)
            else action
        )

    def on_input_changed(self, event: Input.Changed) -> None:
        view = self.view
        if not (self.field.display and event.input is self.field and isinstance(view, Page) and view.field):
            return
        typed = normalize("NFC", event.value)
        text = first_letters(typed, view.field.longest)
        asks = text == KEYS["help"] and any(one.action == ShowHelp() for one in view.offers)
        self.act(ShowHelp() if asks else view.field.on_change(text))
        if text != typed:
            with self.field.prevent(Input.Changed):
                self.field.value = text
            self._tell(view.voice("ui.cut-short", most=view.field.longest))

    def on_painted_chosen(self, message: Painted.Chosen) -> None:
        click, action = message.click, message.action
        # The second click of a pair may be meant for a screen that the first has replaced.
        if message.view is not self.view:
            return
        if self.repeats.is_double_click(click.screen_x, click.screen_y, action, click.time):
            return
        if meant := self._action_of(action.key) if isinstance(action, PressKey) else action:
            self._take_chosen(meant)
