"""A family's own notes on a saved table: the list of lines, and the page on which one is typed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import assert_never

from tutor.activities.core.actions import Action, EditText, Save
from tutor.activities.core.activity import BACK, Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import Item, Page, TextField, described
from tutor.learner.family_lines import LONGEST_LINE, MOST_LINES, tidy_line
from tutor.words import Text


@dataclass(frozen=True)
class OpenLine(Action):
    index: int
    """One past the last for a new line."""


class RemoveLine(Action):
    """Deletes the line that is being edited."""


class FamilyLines(Activity[OpenLine]):
    """The lines of the learner's present table, which must have been saved under a name."""

    def view(self) -> Page[OpenLine]:
        voice, settings = self.voice, self.session.settings
        lines = settings.own_lines
        limit = voice("house.lines.limit", most=MOST_LINES, longest=LONGEST_LINE)
        items = [
            Item(Text.of(line), OpenLine(index), detail=(voice("house.lines.edit"), limit))
            for index, line in enumerate(lines)
        ]
        if len(lines) < MOST_LINES:
            detail = voice("house.lines.add-detail"), limit
            items.append(Item(voice("house.lines.add"), OpenLine(len(lines)), detail=detail))
        status = voice("house.lines.count", name=settings.own_name, count=len(lines), most=MOST_LINES)
        return Page(voice, voice("house.lines.open"), tuple(items), status=status)

    def do(self, action: OpenLine) -> Go | None:
        is_offered = 0 <= action.index <= min(len(self.session.settings.own_lines), MOST_LINES - 1)
        return Go(LinePage(self.session, action.index)) if is_offered else None


class LinePage(Activity[EditText | Save | RemoveLine]):
    def __init__(self, session: Session, index: int) -> None:
        super().__init__(session)
        self.index, self.lines = index, session.settings.own_lines
        self.is_new = index == len(self.lines)
        self.typed = "" if self.is_new else self.lines[index]

    def view(self) -> Page[EditText | Save | RemoveLine]:
        voice = self.voice
        items: list[Item[Save | RemoveLine]] = [
            described(voice, "house.lines.save", Save(), longest=LONGEST_LINE, is_new=self.is_new)
        ]
        if not self.is_new:
            items.append(described(voice, "house.lines.remove", RemoveLine()))
        field = TextField(voice("house.lines.prompt"), EditText, self.typed, LONGEST_LINE)
        return Page(voice, voice("house.lines.open"), tuple(items), field=field)

    def _put(self, line: str) -> Go:
        """Saves the line, or removes it if it is empty."""
        settings = self.session.settings
        lines = tuple(filter(None, (*self.lines[: self.index], line, *self.lines[self.index + 1 :])))
        self.session.change(family_lines=settings.with_lines(settings.own_name, lines))
        return BACK

    def do(self, action: EditText | Save | RemoveLine) -> Go | None:
        match action:
            case EditText(text):
                self.typed = text
                return None
            case Save():
                return self._put(tidy_line(self.typed))
            case RemoveLine():
                return self._put("")
            case _:
                assert_never(action)
