"""The command palette: what this screen offers, the tutor's other screens, and every lesson."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList

from tutor.activities.core.actions import Action, GoHome, OpenLesson, OpenMenu, Quit
from tutor.activities.core.activity import Activity
from tutor.activities.core.views import View, offer
from tutor.activities.menus.home import MENU, Home
from tutor.activities.menus.welcome import Welcome
from tutor.activities.navigator import Navigator
from tutor.engine.fields import fold, printable
from tutor.tui import colors
from tutor.tui.canvas import in_ascii
from tutor.words import Text, Voice

_STEPS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}


@dataclass(frozen=True)
class PaletteEntry:
    label: Text
    action: Action
    is_listed: bool = True
    """Whether it shows before anything is typed."""


def commands_of(navigator: Navigator, view: View) -> Iterator[PaletteEntry]:
    voice, home = view.voice, navigator.stack[0]
    for one in {one.action: one for one in (*view.all_offers, offer(voice, Quit()))}.values():
        if not one.key.isdigit():
            yield PaletteEntry(one.label + f"  ({voice.key_name(one.key)})", one.action)
    # On a first run the welcome stands in for the home screen.
    if not isinstance(home, Home | Welcome):
        return
    yield PaletteEntry(voice("plain.palette.go", place=voice("plain.palette.home")), GoHome())
    for name in MENU:
        place = voice("plain.palette.go", place=voice(f"ui.home.{name}"))
        yield PaletteEntry(place, GoHome(OpenMenu(name)))
    if not home.session.is_loading():
        yield from _lessons(home)


def _lessons(home: Activity) -> Iterator[PaletteEntry]:
    from tutor.activities.lessons.course import title_of

    for entry in home.session.library.lessons:
        label = home.voice("plain.palette.lesson", title=title_of(entry, home.voice))
        yield PaletteEntry(label, GoHome(OpenLesson(*entry.id)), is_listed=False)


class Results(OptionList, can_focus=False):
    def on_click(self, event: events.Click) -> None:
        # The list may have shrunk since the row under the mouse was drawn.
        if event.style.meta.get("option", 0) >= self.option_count:
            event.prevent_default()


class Palette(ModalScreen[Action]):
    DEFAULT_CSS = f"""
    Palette Input, Palette Input:focus {{ margin-top: 1; border: blank; }}
    Palette OptionList {{
        height: auto; max-height: 18; border: blank; background: {colors.PANEL}; color: {colors.WHITE};
        scrollbar-size-vertical: 0;
    }}
    Palette OptionList > .option-list--option-highlighted {{
        color: {colors.BLACK}; background: {colors.GOLD}; text-style: bold;
    }}
    """

    def __init__(self, commands: list[PaletteEntry], voice: Voice, blinks: bool) -> None:
        super().__init__()
        self.commands, self.voice = commands, voice
        self.found: list[PaletteEntry] = []
        self.field = Input(placeholder=voice.plain("plain.palette.search"))
        self.field.cursor_blink = blinks
        self.results = Results()

    def compose(self) -> ComposeResult:
        yield from (self.field, self.results)

    def on_mount(self) -> None:
        self.field.focus()
        self._search("")

    def on_input_changed(self, event: Input.Changed) -> None:
        self._search(event.value)

    def _search(self, typed: str) -> None:
        words = fold(typed).split()
        self.found = [
            one
            for one in self.commands
            if (words or one.is_listed) and all(word in fold(str(one.label)) for word in words)
        ]
        labels = [str(one.label) for one in self.found] or [self.voice.plain("plain.palette.nothing")]
        # Content, since Textual would read a plain string as markup.
        self.results.set_options(
            Content(printable(in_ascii(one) if self.voice.ascii else one)) for one in labels
        )
        self.results.highlighted = 0 if self.found else None

    def on_key(self, event: events.Key) -> None:
        if event.key in _STEPS and self.found:
            self.results.highlighted = (self.results.highlighted or 0) + _STEPS[event.key]
        elif event.key == "escape":
            event.stop()
            self._close(None)

    def on_input_submitted(self) -> None:
        self._choose(self.results.highlighted or 0)

    def on_click(self, event: events.Click) -> None:
        if event.screen_y >= self.results.region.bottom:
            self._close(None)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._choose(event.option_index)

    def _choose(self, index: int) -> None:
        if index < len(self.found):
            self._close(self.found[index].action)

    def _close(self, action: Action | None) -> None:
        # A doubled click or key would close it twice, and take the screen under it too.
        if self.app.screen is self:
            self.dismiss(action)
