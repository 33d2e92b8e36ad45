"""The command palette: what this screen offers, the tutor's other screens, and every lesson."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.command import CommandInput, CommandList, CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import LoadingIndicator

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


class PaletteEntries(Provider):
    @property
    def palette(self) -> Palette:
        return next(screen for screen in self.app.screen_stack if isinstance(screen, Palette))

    async def discover(self) -> Hits:
        palette = self.palette
        for command in palette.commands:
            if command.is_listed:
                label = palette.shown(command.label)
                yield DiscoveryHit(Content(label), partial(palette.act, command.action), label)

    async def search(self, query: str) -> Hits:
        palette, words = self.palette, fold(query).split()
        labels = [(palette.shown(command.label), command.action) for command in palette.commands]
        found = [(label, action) for label, action in labels if all(word in fold(label) for word in words)]
        # Content, since Textual would read a plain string as markup.
        for label, action in found:
            yield Hit(1, Content(label), partial(palette.act, action), label)
        if not found:
            # Textual's own line for this is in English, and comes by a timer.
            yield Hit(0, Content(palette.voice.plain("plain.palette.nothing")), lambda: None, "")


class Results(CommandList):
    def on_click(self, event: events.Click) -> None:
        # The list may have shrunk since the row under the mouse was drawn.
        if event.style.meta.get("option", 0) >= self.option_count:
            event.prevent_default()

    # Textual pages by lines, which do not exist until a new list has been drawn.
    def action_page_down(self) -> None:
        self.highlighted = (self.highlighted or 0) + 10

    def action_page_up(self) -> None:
        self.highlighted = (self.highlighted or 0) - 10


class Palette(CommandPalette):
    DEFAULT_CSS = f"""
    Palette > Vertical, Palette > Vertical:dark {{ background: {colors.PANEL}; margin-top: 1; }}
    Palette #--input, Palette CommandList {{ border: blank; scrollbar-size-vertical: 0; }}
    Palette LoadingIndicator {{ display: none; }}
    Palette CommandList > .option-list--option-highlighted {{
        color: {colors.BLACK}; background: {colors.GOLD};
    }}
    """

    def __init__(
        self, commands: list[PaletteEntry], voice: Voice, act: Callable[[Action], None], blinks: bool
    ) -> None:
        super().__init__(
            [PaletteEntries], placeholder=voice.plain("plain.palette.search"), id="--command-palette"
        )
        self.commands, self.voice, self.act, self.blinks = commands, voice, act, blinks

    def compose(self) -> ComposeResult:
        with Vertical(id="--container"):
            with Horizontal(id="--input"):
                yield CommandInput(placeholder=self._placeholder, select_on_focus=False)
            with Vertical(id="--results"):
                yield Results()
                yield LoadingIndicator()

    def shown(self, label: Text) -> str:
        return printable(in_ascii(str(label)) if self.voice.ascii else str(label))

    def on_mount(self) -> None:
        self.query_one(CommandInput).cursor_blink = self.blinks

    def dismiss(self, result: None = None) -> AwaitComplete:
        """A doubled click or key would close it twice, and take the screen under it too."""
        return super().dismiss(result) if self.app.screen is self else AwaitComplete()
