"""Remembers what has been said, so that only what has changed is said again."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from tutor.activities.core.activity import Activity
from tutor.activities.core.views import Page, Scene, View
from tutor.plain.guidance import guides
from tutor.plain.lines import Line, When
from tutor.plain.move_feed import MoveFeed, game_in
from tutor.plain.pages import page_lines
from tutor.plain.scene import scene_lines
from tutor.plain.speech import said

LONG_LIST = 9


def lines_of(view: View) -> list[Line]:
    return page_lines(view) if isinstance(view, Page) else scene_lines(view)


class Narrator:
    def __init__(self) -> None:
        self.known: dict[str, str] = {}
        """The words on each topic at the last prompt."""
        self.place: object = None
        self.activity: Activity | None = None
        self.lists: WeakKeyDictionary[Activity, dict[str, str]] = WeakKeyDictionary()
        """The long lists already heard, which are not read out again on the way back."""
        self.guided: set[str] = set()
        self.feed: MoveFeed | None = None
        self.moves_told: set[str] = set()

    def forget(self) -> None:
        """The next view is a new question, to be told from the start."""
        self.place = None

    def moves(self, activity: Activity) -> list[str]:
        """The moves of a game since the last call."""
        if (game := game_in(activity)) is None:
            return []
        if self.feed is None or self.feed.game is not game:
            self.feed, self.moves_told = MoveFeed(game), set()
        told = [said(game.voice, text) for text in self.feed.news()]
        self.moves_told.update(told)
        return told

    def _place_of(self, activity: Activity, view: View) -> object:
        """While this stays the same, so does the question, or the round and whose cards are shown."""
        if isinstance(view, Page):
            is_list = view.field and not view.has_actions
            return activity, view.title, is_list and view.field and view.field.text
        if game := game_in(activity):
            return game, len(game.match.rounds), game.me, game.is_covered
        if view.panel.chart:
            # Each step of a review follows from the last.
            return activity
        # A solved puzzle gets its theme and its new rating, and is still the same puzzle.
        is_same = view.panel.tone != "coach" and activity is self.activity
        return self.place if is_same else (activity, view.title, view.status)

    def changes(self, activity: Activity, view: View) -> list[str]:
        place = self._place_of(activity, view)
        is_fresh = place is None or place != self.place
        is_game = isinstance(view, Scene) and game_in(activity) is not None
        lines, known = lines_of(view), {} if is_fresh else self.known
        tells_moves = is_game or (isinstance(view, Scene) and view.panel.chart is not None)
        news = [
            line.words
            for line in lines
            if _is_news(line, known, is_fresh, tells_moves)
            and not (is_game and line.words in self.moves_told)
        ]
        if isinstance(view, Page) and len(view.items) > LONG_LIST:
            if is_fresh and (heard := self.lists.get(activity)) and not view.field:
                changed = [line.words for line in lines if _is_news(line, heard, False, False)]
                more = view.voice.plain("plain.page.more", count=len(view.items))
                news = list(dict.fromkeys([lines[0].words, *changed, more]))
            self.lists[activity] = {line.topic: line.words for line in lines}
        self.place, self.known = place or (activity,), {line.topic: line.words for line in lines}
        self.activity = activity
        fresh_guides = [guide for guide in guides(view) if guide not in self.guided]
        self.guided.update(fresh_guides)
        return [*news, *fresh_guides]


def _is_news(line: Line, known: dict[str, str], is_fresh: bool, tells_moves: bool) -> bool:
    if is_fresh:
        return line.when not in (When.CHANGED, When.ASKED)
    if line.when is When.UNTOLD and tells_moves:
        return False
    if line.when is When.CHANGED:
        return known.get(line.topic, line.words) != line.words
    return line.when not in (When.FRESH, When.ASKED) and known.get(line.topic) != line.words
