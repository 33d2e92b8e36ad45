"""The list of saved games, and the rounds of one."""

from __future__ import annotations

import os
from datetime import datetime
from pathlib import Path

from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Action, Item, Page, TextField
from tutor.activities.game.match import Game
from tutor.activities.game.scene import result_of, score_of
from tutor.activities.game.seating import Seating
from tutor.activities.review.game_file import import_game
from tutor.activities.review.summary import Review
from tutor.content.yamlfile import FileError
from tutor.engine.match import Match
from tutor.learner.store import SavedGame
from tutor.words import Text
from tutor.words.exercises import tell_file_fault
from tutor.words.rulings import rules_name

PAGE = 12
"""Each game listed is replayed to find its score, so the list grows by this many at a time."""


def review_of(session: Session, match: Match, seating: Seating, saved: SavedGame | None = None) -> Activity:
    """The review of a single round, or else the list of rounds. Without `saved`, it came from a file."""
    if len(match.rounds) == 1 and (match.is_over or saved is None):
        return Review(session, match, 0, seating, is_own=saved is not None)
    return Rounds(session, match, seating, saved)


class SavedGames(Activity):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.limit = PAGE
        self._matches: dict[str, Match] = {}

    def _games(self) -> list[SavedGame]:
        return self.session.store.games(self.session.profile.id, limit=self.limit + 1)

    def _match(self, saved: SavedGame) -> Match:
        if saved.record not in self._matches:
            self._matches[saved.record] = saved.match()
        return self._matches[saved.record]

    def view(self) -> Page:
        voice, games, items = self.voice, self._games(), []
        for saved in games[: self.limit]:
            match, seating = self._match(saved), Seating.from_data(saved.seating)
            state = (
                result_of(match.winner, "match", seating, voice)
                if match.is_over
                else voice("review.unfinished")
            )
            when = Text.of(f"{datetime.fromtimestamp(saved.at):%Y-%m-%d}")
            items.append(
                Item(
                    score_of(match, seating, voice),
                    Action("open", saved.id),
                    when,
                    (state, rules_name(voice, match.rules, self.session.settings.name_of(match.rules))),
                )
            )
        if len(games) > self.limit:
            items.append(Item(voice("review.older"), Action("older")))
        items.append(Item(voice("review.import"), Action("import"), detail=(voice("review.import-detail"),)))
        return Page(voice, voice("review.saved"), tuple(items))

    def do(self, action: Action) -> Go | None:
        if action.name == "older":
            self.limit += PAGE
        if action.name == "import":
            return Go(Importing(self.session))
        for saved in self._games():
            if action == Action("open", saved.id):
                return Go(
                    review_of(self.session, self._match(saved), Seating.from_data(saved.seating), saved)
                )
        return None


class Rounds(Activity):
    def __init__(self, session: Session, match: Match, seating: Seating, saved: SavedGame | None) -> None:
        super().__init__(session)
        self.match, self.seating, self.saved = match, seating, saved

    def view(self) -> Page:
        voice, match, items = self.voice, self.match, []
        for number, played in enumerate(match.rounds):
            label, outcome = voice("review.round", number=number + 1), played.outcome
            if outcome or self.saved is None:
                result = (
                    result_of(outcome.winner, "result", self.seating, voice)
                    if outcome
                    else voice("review.unfinished")
                )
                items.append(Item(label, Action("open", number), detail=(result,)))
        # A round in progress is not reviewed, since a review opens every hand.
        if self.saved and not match.is_over:
            items.append(
                Item(
                    voice("ui.practice.resume"),
                    Action("resume"),
                    detail=(voice("ui.practice.resume-detail"),),
                )
            )
        return Page(voice, voice("review.title"), tuple(items), status=score_of(match, self.seating, voice))

    def do(self, action: Action) -> Go | None:
        if action.name == "resume" and self.saved:
            self.session.bookmark(kind="game")
            return Go(Game.resumed(self.session, self.saved), replace=True)
        if action.name == "open" and isinstance(action.value, int):
            return Go(
                Review(self.session, self.match, action.value, self.seating, is_own=self.saved is not None)
            )
        return None


class Importing(Activity):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.typed, self.problem = "", NOTHING

    def view(self) -> Page:
        voice = self.voice
        item = Item(
            voice("review.open-file"), Action("open"), detail=(self.problem or voice("review.import-detail"),)
        )
        return Page(
            voice, voice("review.import"), (item,), entry=TextField(voice("review.path"), self.typed, 1000)
        )

    def do(self, action: Action) -> Go | None:
        if action.name == "type":
            self.typed, self.problem = str(action.value), NOTHING
        elif action.name == "open" and (typed := self.typed.strip().strip("'\"").replace("\0", "")):
            try:
                return Go(
                    review_of(self.session, *import_game(Path(os.path.expanduser(typed)), self.voice)),
                    replace=True,
                )
            except FileError as error:
                self.problem = Text.of(tell_file_fault(self.voice, error.faults[0]))
        return None
