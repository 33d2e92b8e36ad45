"""The conversation: say what changed, read a line, take its actions, let the computer move."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from typing import TextIO

from tutor.activities.core.actions import Action, Confirm, Undo
from tutor.activities.core.activity import Activity, Job
from tutor.activities.core.background_thread import BackgroundThread
from tutor.activities.core.views import Page, Scene, View
from tutor.activities.move_input.vocabulary import after, means
from tutor.activities.navigator import Navigator
from tutor.engine.errors import ConquianError
from tutor.engine.faults import IllegalMoveError
from tutor.engine.fields import printable
from tutor.learner.error_log import log_error
from tutor.plain.guidance import guides, help_lines, prompt
from tutor.plain.line_breaks import fitted
from tutor.plain.lines import When
from tutor.plain.move_feed import game_in
from tutor.plain.narrator import Narrator, lines_of
from tutor.plain.pages import details_of
from tutor.plain.parser import ReadItem, actions_for, item_named, name_typed
from tutor.plain.speech import said
from tutor.plain.typed_lines import typed_lines
from tutor.words.errors import tell_error, tell_fault

LONG_THOUGHT = 60
"""The steps after which the coach says that it is thinking: about half a second."""


class Conversation:
    def __init__(self, navigator: Navigator, out: TextIO) -> None:
        self.navigator, self.out = navigator, out
        self.narrator = Narrator()
        self.view: View = navigator.view()

    def say(self, lines: Iterable[str]) -> None:
        self.out.writelines(f"{fitted(line, self.out)}\n" for line in lines)
        self.out.flush()

    def start(self) -> None:
        self.say([self.view.voice.plain("plain.welcome")])
        self._catch_up()

    def hear(self, line: str) -> None:
        """Answers one typed line."""
        try:
            if named := name_typed(self.view, line):
                self._act(named)
            elif not self._answer(line.strip()):
                self._act(actions_for(self.view, line))
        except ConquianError as error:
            self._refuse(error)

    def _refuse(self, error: ConquianError) -> None:
        voice = self.view.voice
        words = (
            tell_fault(voice, error.fault)
            if isinstance(error, IllegalMoveError)
            else tell_error(voice, error)
        )
        is_lost = error.problem in ("not-understood", "not-an-option") and "near" not in error.facts
        self.say([said(voice, words), *(guides(self.view)[:1] if is_lost else ())])

    def _answer(self, line: str) -> bool:
        """Answers a request to hear more, which changes nothing. False for any other line."""
        view = self.view
        lines = lines_of(view)
        hand = [one.words for one in lines if one.topic == "hand"]
        if line == "?" or means(line, "help"):
            self.say(help_lines(view))
        elif means(line, "table"):
            self.say(one.words for one in lines if one.when is not When.UNASKED)
        elif means(line, "hand") and hand:
            self.say(hand)
        elif isinstance(view, Page) and (named := after(line, "about")):
            if (index := item_named(view, named)) is None:
                return False
            self.say(details_of(view, index))
        else:
            return False
        return True

    def _act(self, actions: list[Action]) -> None:
        before = self.view
        if not actions:
            # After a save that failed, or an edit to a previewed file, there may be more to come.
            hint = guides(before)[:1] or [before.voice.plain("plain.guide.word")]
            self.say(() if self._catch_up() else hint)
            return
        if isinstance(before, Page) and isinstance(actions[0], ReadItem):
            self.say(details_of(before, actions[0].index))
            return
        activity = self.navigator.activity
        was_playing = game_in(activity) is not None
        for action in actions:
            if self.navigator.activity is activity:
                self.navigator.do(action)
        if self.navigator.has_quit:
            return
        if only := _only_match(before, self.navigator.view, actions):
            self.navigator.do(only)
        if actions == [Undo()] and self.navigator.view() != before:
            self.say([before.voice.plain("plain.undone")])
            self.narrator.forget()
            self.narrator.moves_told.clear()
        elif actions == [Confirm()] and _is_closed(before) and not was_playing:
            self.narrator.forget()
        has_spoken = self._catch_up()
        if isinstance(page := self.view, Page) and self.navigator.activity is activity:
            has_spoken |= self._tell_chosen(page, actions[-1])
        if not has_spoken:
            self._repeat()

    def _tell_chosen(self, page: Page, action: Action) -> bool:
        """Says the details of a chosen item that opens no page, such as the path of a file that it saved."""
        chosen = [index for index, item in enumerate(page.items) if item.action == action and not item.cycles]
        if not chosen or chosen[0] == page.focus:
            return False
        self.say(details_of(page, chosen[0]))
        return True

    def _repeat(self) -> None:
        """An action that changed nothing, such as the same miss again, still gets its answer."""
        topics = ("heading", "paragraph", "empty")
        lines = lines_of(self.view)
        focus = f"item {self.view.focus + 1}" if isinstance(self.view, Page) else ""
        self.say(one.words for one in lines if one.topic.startswith(topics) or one.topic in ("item", focus))

    def _catch_up(self) -> bool:
        """Lets the computer move until the learner is needed. Returns whether there was anything to say."""
        navigator, narrator = self.navigator, self.narrator
        told = self._work()
        self.view = navigator.view()
        changes = narrator.changes(navigator.activity, self.view)
        self.say(changes)
        if isinstance(self.view, Scene) and self.view.phase == "correcting":
            # The screen must clear a verdict to show the options again; lines need no such step.
            navigator.do(Confirm())
            self.view = navigator.view()
            self.say(line.words for line in lines_of(self.view) if line.topic == "options")
            narrator.changes(navigator.activity, self.view)
        return told or bool(changes)

    def _think(self, job: Job) -> None:
        for number, _ in enumerate(job.steps() if job.steps else ()):
            if number == LONG_THOUGHT:
                self.say([self.view.voice.plain("ui.game.thinking")])

    def _tell_progress(self, told: set[tuple[object, int]]) -> None:
        """Says each quarter of a page's slow work once."""
        page = self.navigator.view()
        if isinstance(page, Page) and page.progress is not None:
            title, quarters = page.headline[0], int(4 * page.progress)
            if (title, quarters) not in told and quarters < 4:
                told.add((title, quarters))
                self.say([f"{said(page.voice, title)} {25 * quarters}%"])

    def _work(self) -> bool:
        navigator, has_told = self.navigator, False
        last: Job | None = None
        progress_told: set[tuple[object, int]] = set()
        while True:
            moves = self.narrator.moves(navigator.activity)
            self.say(moves)
            has_told |= bool(moves)
            game, job = game_in(navigator.activity), navigator.job()
            if game and game.phase == "paused":
                # The pause is for reading a box that is about to change.
                navigator.do(Confirm())
            elif job is None or (last and job.key == last.key):
                # A job that comes back unchanged watches a file, and would never end.
                return has_told
            else:
                last = job
                if game is None:
                    self._tell_progress(progress_told)
                try:
                    self._think(job)
                    result = job.work()
                except Exception as failure:
                    log_error(failure)
                    navigator.fail(job, failure)
                else:
                    navigator.finish(job, result)


def _only_match(before: View, look: Callable[[], View], actions: list[Action]) -> Action | None:
    """The action of the only item that is left, after a typed line has narrowed a list."""
    if not (isinstance(before, Page) and before.field and len(before.items) > 1):
        return None
    page = look()
    if isinstance(page, Page) and page.field and len(page.items) == 1:
        return page.items[0].action if actions == [page.field.on_change(page.field.text)] else None
    return None


def _is_closed(view: View) -> bool:
    return isinstance(view, Scene) and view.panel.tone != "coach"


def converse(*stack: Activity) -> None:
    """Talks on standard input and output until the learner quits, input ends or Ctrl+C is pressed."""
    out, background = sys.stdout, BackgroundThread()
    conversation, lines = Conversation(Navigator(*stack), out), typed_lines(sys.stdin)
    try:
        conversation.start()
        while not conversation.navigator.has_quit:
            if sys.stdin and sys.stdin.isatty():
                background.start(conversation.navigator.background_work())
            out.write(fitted(prompt(conversation.view), out))
            out.flush()
            line = next(lines, "")
            background.stop()
            if not line:
                raise EOFError
            if not (sys.stdin.isatty() and out.isatty()):
                # No terminal echoes the line here, and a transcript needs it.
                conversation.say([printable(line.strip())])
            conversation.hear(line)
    except (EOFError, KeyboardInterrupt):
        out.write("\n")
    finally:
        background.finish()
    conversation.say([conversation.view.voice.plain("plain.goodbye")])
