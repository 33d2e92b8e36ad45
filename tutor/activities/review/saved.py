"""The list of saved games, and the rounds of one."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import assert_never

from tutor.activities.core.actions import Action, EditText, ResumeMatch
from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, FilePicker, Item, Page, TextField, described
from tutor.activities.game.match import open_game
from tutor.activities.game.played_game import PlayedGame
from tutor.activities.game.score import result_of, round_result, score_of, tallies_of
from tutor.activities.game.seating import Seating
from tutor.activities.review.game_file import exported_games, import_game
from tutor.activities.review.summary import Review
from tutor.activities.review.typed_path import meant_path
from tutor.authoring.messages import tell_placed
from tutor.content.files.yaml_reader import FileError
from tutor.engine.fields import printable
from tutor.learner.paths import games_folder
from tutor.learner.storage.store import SavedGame
from tutor.words import Text
from tutor.words.house_rules import rules_name

PAGE = 12
"""Each game listed is replayed to find its score, so the list grows by this many at a time."""


def review_of(session: Session, game: PlayedGame, saved: SavedGame | None = None) -> Activity:
    """The review of a single round, or else the list of rounds. Without `saved`, it came from a file."""
    if len(game.match.rounds) == 1 and (game.match.is_over or saved is None or game.seating.is_shared):
        return Review(session, game, 0, open_game, is_own=saved is not None)
    return Rounds(session, game, saved)


@dataclass(frozen=True)
class OpenSaved(Action):
    game: int


class ShowOlder(Action):
    """Lengthens the list."""


class ImportGame(Action):
    """Asks for a game file."""


SavedAction = OpenSaved | ShowOlder | ImportGame


class SavedGames(Activity[SavedAction]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.limit = PAGE
        self.resume()

    def resume(self) -> None:
        self.games = self.session.store.games(self.session.profile.id, limit=self.limit + 1)

    def view(self) -> Page[SavedAction]:
        voice, games = self.voice, self.games
        items: list[Item[SavedAction]] = []
        for saved in games[: self.limit]:
            match, seating = saved.match(), Seating.from_data(saved.seating)
            state = (
                result_of(match.winner, "match", seating, voice)
                if match.is_over
                else voice("review.unfinished")
            )
            # The line itself cannot hold four scores.
            whole = [score_of(match, seating, voice)] if match.rules.players > 3 else []
            when = Text.of(f"{datetime.fromtimestamp(saved.at):%Y-%m-%d}")
            items.append(
                Item(
                    score_of(match, seating, voice),
                    OpenSaved(saved.id),
                    when,
                    (
                        state,
                        *whole,
                        rules_name(voice, match.rules, self.session.settings.name_of(match.rules)),
                    ),
                )
            )
        if len(games) > self.limit:
            items.append(Item(voice("review.older"), ShowOlder()))
        if not self.session.is_confined:
            items.append(described(voice, "review.import", ImportGame()))
        return Page(voice, voice("review.saved"), tuple(items), empty=voice("serve.no-games"))

    def do(self, action: SavedAction) -> Go | None:
        session = self.session
        match action:
            case OpenSaved(number):
                if saved := session.store.game(session.profile.id, number):
                    return Go(review_of(session, PlayedGame.of(saved), saved))
            case ShowOlder():
                self.limit += PAGE
                self.resume()
            case ImportGame():
                return None if session.is_confined else Go(ImportPage(session))
            case _:
                assert_never(action)
        return None


@dataclass(frozen=True)
class OpenRound(Action):
    index: int


class Rounds(Activity[OpenRound | ResumeMatch]):
    def __init__(self, session: Session, game: PlayedGame, saved: SavedGame | None) -> None:
        super().__init__(session)
        self.game, self.saved = game, saved
        self.match, self.seating = game.match, game.seating

    def view(self) -> Page[OpenRound | ResumeMatch]:
        voice, match = self.voice, self.match
        items: list[Item[OpenRound | ResumeMatch]] = []
        for number, played in enumerate(match.rounds):
            if played.outcome or self.saved is None:
                label, result = (
                    voice("review.round", number=number + 1),
                    round_result(played, self.seating, voice),
                )
                items.append(Item(label, OpenRound(number), result))
        # A round in progress is not reviewed, since a review opens every hand.
        if self.saved and not (match.is_over or self.seating.is_shared):
            items.append(
                Item(
                    voice("ui.practice.resume"),
                    ResumeMatch(),
                    detail=(voice("ui.practice.resume-detail"),),
                )
            )
        score, tallies = score_of(match, self.seating, voice), tallies_of(match, self.seating, voice)
        return Page(voice, voice("review.title"), tuple(items), status=score, tallies=tallies)

    def do(self, action: OpenRound | ResumeMatch) -> Go | None:
        match action:
            case OpenRound(index):
                return Go(
                    Review(
                        self.session,
                        self.game,
                        index,
                        open_game,
                        is_own=self.saved is not None,
                    )
                )
            case ResumeMatch():
                return Go(open_game(self.session, self.saved), replace=True) if self.saved else None
            case _:
                assert_never(action)


class OpenFile(Action):
    """Reads the file whose path was typed."""


@dataclass(frozen=True)
class OpenListedFile(Action):
    path: Path


ImportAction = EditText | OpenFile | OpenListedFile


class ImportPage(Activity[ImportAction]):
    """A field for a path, over the files that reviews have saved. Typing narrows those down."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.typed = ""
        self.files = [] if session.download else exported_games(games_folder())
        self.problems: dict[Path | None, Text] = {}
        """Why a listed file did not open; under None, the typed one."""

    def _listed(self) -> list[Path]:
        typed = "" if None in self.problems else self.typed.strip().casefold()
        # A whole name needs no second line to open it by.
        return [path for path in self.files if typed in path.name.casefold()[:-1]]

    def view(self) -> Page[ImportAction]:
        voice = self.voice
        if self.session.download:
            problem = next(reversed(self.problems.values()), NOTHING)
            picker = FilePicker(voice("web.choose-file"), problem or voice("web.game-file"), OpenListedFile)
            return Page(voice, voice("review.import"), (), picker=picker)
        detail = self.problems.get(None) or voice("review.import-detail")
        items: list[Item[ImportAction]] = [Item(voice("review.open-file"), OpenFile(), detail=(detail,))]
        for path in self._listed():
            items.append(
                Item(
                    Text.of(printable(path.name)),
                    OpenListedFile(path),
                    detail=(self.problems.get(path) or Text.of(printable(str(path))),),
                    section=voice("review.saved") if len(items) == 1 else NOTHING,
                )
            )
        field = TextField(voice("review.path"), EditText, self.typed, 1000)
        return Page(voice, voice("review.import"), tuple(items), field=field)

    def do(self, action: ImportAction) -> Go | None:
        match action:
            case EditText(text):
                self.typed, self.problems = text, {}
                return None
            case OpenFile():
                return (
                    self._open(meant_path(self.typed, games_folder()), None) if self.typed.strip() else None
                )
            case OpenListedFile(path):
                return self._open(path, path)
            case _:
                assert_never(action)

    def _open(self, path: Path, listed: Path | None) -> Go | None:
        try:
            game = import_game(path, self.voice)
        except FileError as error:
            self.problems[listed] = Text.of(tell_placed(self.voice, error.faults[0]))
            return None
        return Go(review_of(self.session, game), replace=True)
