"""Saves the board's position under the home folder, and says where."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import partial
from typing import assert_never

from tutor.activities.analysis import position_file
from tutor.activities.analysis.sketch import Sketch
from tutor.activities.analysis.sketch_page import SketchPage
from tutor.activities.core.actions import Action, EditText
from tutor.activities.core.activity import Job
from tutor.activities.core.handover import hand_over
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, TextField
from tutor.authoring.names import shell_word
from tutor.disk import free_path
from tutor.engine.errors import ConquianError
from tutor.engine.fields import printable
from tutor.learner.paths import home
from tutor.words import Text
from tutor.words.errors import tell_error

POSITION = "position"
LONGEST_NAME = 40


@dataclass(frozen=True)
class SaveAs(Action):
    kind: str
    """`POSITION`, or a kind of puzzle."""


class Export(SketchPage[EditText | SaveAs]):
    def __init__(self, session: Session, sketch: Sketch) -> None:
        super().__init__(session, sketch)
        self.position, self.stand_ins = sketch.position(), sketch.stand_ins()
        self.kinds: list[str] | None = None
        self.typed = ""
        self.saved: dict[str, Text] = {}
        self.failed: dict[str, Text] = {}
        self.status = NOTHING

    def job(self) -> Job | None:
        if self.kinds is not None:
            return None
        finish = partial(setattr, self, "kinds")
        return Job(
            self,
            lambda: list(position_file.fitting_kinds(self.position)),
            finish,
            fallback=partial(finish, []),
        )

    def _item(self, kind: str) -> Item[EditText | SaveAs]:
        voice, is_first_puzzle = self.voice, [kind] == (self.kinds or [])[:1]
        what = voice("analysis.save.position-help" if kind == POSITION else "analysis.save.puzzle-help")
        none_fits = kind == POSITION and self.kinds == []
        detail = (
            self.failed.get(kind) or self.saved.get(kind) or what,
            self.assumed(self.stand_ins),
            voice("analysis.save.no-puzzle") if none_fits else NOTHING,
        )
        return Item(
            voice(f"analysis.save.kind.{kind}"),
            SaveAs(kind),
            voice("analysis.save.done") if kind in self.saved else NOTHING,
            detail,
            voice("analysis.save.puzzles") if is_first_puzzle else NOTHING,
        )

    def view(self) -> Page[EditText | SaveAs]:
        voice = self.voice
        items = tuple(map(self._item, (POSITION, *(self.kinds or ()))))
        entry = TextField(voice("analysis.save.prompt"), EditText, self.typed, LONGEST_NAME, is_name=True)
        return Page(voice, voice("analysis.save.title"), items, "reading", status=self.status, field=entry)

    def do(self, action: EditText | SaveAs) -> None:
        match action:
            case EditText(text):
                self.typed, self.saved = text, {}
            case SaveAs(kind):
                self.failed.pop(kind, None)
                try:
                    self.saved[kind] = self.saved.get(kind) or self._save(kind)
                except ConquianError as error:
                    self.failed[kind] = tell_error(self.voice, error).styled("strong")
                    self.status = self.voice("analysis.save.failed")
            case _:
                assert_never(action)

    def _save(self, kind: str) -> Text:
        voice, what = self.voice, POSITION if kind == POSITION else "puzzle"
        name = self.typed if re.search(r"[^\W_]", self.typed) else voice.plain(f"analysis.save.{what}-name")
        path = position_file.named_path(home() / f"{what}s", name)
        if not self.session.download:
            # A puzzle's id is its file's name, so that two saved puzzles never share one.
            path = free_path(path)
        text = (
            position_file.position_text(self.position)
            if kind == POSITION
            else position_file.puzzle_text(self.position, kind, path.stem, self.typed)
        )
        if self.stand_ins:
            text = f"# {voice('analysis.save.assumed', written=' '.join(map(str, self.stand_ins)))}\n{text}"
        saved = hand_over(self.session, path, text.encode())
        if saved is None:
            return voice("serve.downloaded", name=path.name)
        self.status = Text.of(str(saved.relative_to(home())))
        return voice(f"analysis.save.{what}-saved", path=printable(shell_word(str(saved))))
