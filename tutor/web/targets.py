"""What can be tapped on one view, and the keys that stand for it."""

from __future__ import annotations

from dataclasses import dataclass
from zlib import crc32

from tutor.activities.core.actions import (
    Action,
    AskHint,
    AskWhy,
    Back,
    Earlier,
    Later,
    LearnIdea,
    NextChoice,
    Quit,
    RetryMistakes,
    ShowTable,
    Skip,
    SwitchGloss,
    Write,
)
from tutor.activities.core.views import Offer, Scene, View

_IN_BAR = (AskHint, Skip, SwitchGloss, Earlier, Later, NextChoice, RetryMistakes, Write)
"""The offers that stand among the buttons. The others are in the menu."""
_IN_BAR_IF_ROOM = (LearnIdea, AskWhy)


class SwitchOrder(Action):
    """Orders the hand by rank, or by suit again. No activity hears of it."""


@dataclass(frozen=True)
class Offers:
    """A view's own offers, by where they are drawn."""

    back: Offer | None
    quit: Offer | None
    bar: list[Offer]
    menu: list[Offer]

    @staticmethod
    def of(view: View, by_rank: bool) -> Offers:
        ways_out = [next((one for one in view.offers if one.action == way), None) for way in (Back(), Quit())]
        rest = [one for one in view.offers if one not in ways_out]
        has_room = not isinstance(view, Scene) or view.phase in ("answered", "paused")
        is_idle = isinstance(view, Scene) and view.phase == "waiting"
        in_bar = _IN_BAR + _IN_BAR_IF_ROOM * has_room + (ShowTable,) * is_idle
        bar = [one for one in rest if isinstance(one.action, in_bar)]
        menu = [one for one in rest if one not in bar]
        if isinstance(view, Scene) and view.felt.me and view.felt.me.hand:
            label = view.voice("web.by-suit" if by_rank else "web.by-rank")
            menu.insert(min(len(menu), 4), Offer(SwitchOrder(), label))
        return Offers(ways_out[0], ways_out[1], bar, menu)


class Targets:
    """An action has the same name on every view, so a tap outlives a change that leaves it on offer."""

    def __init__(self) -> None:
        self.actions: dict[str, Action] = {}
        self.steady: set[str] = set()
        """Those that mean the same whatever happens on this screen, such as opening the rules."""

    def name(self, action: Action, is_steady: bool = False) -> str:
        name = f"{action.name or type(action).__name__}-{crc32(repr(action).encode(errors='replace')):x}"
        self.actions[name] = action
        if is_steady:
            self.steady.add(name)
        return name
