"""Sets up a practice match, or goes back to the one in progress."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import assert_never

from tutor.activities.core.actions import Action, Cycle, OpenTable, StartMatch
from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.selectors import (
    NamedRules,
    Selector,
    cycle,
    match_selectors,
    own_rules,
    rules_selector,
    setting_selector,
)
from tutor.activities.core.session import Session
from tutor.activities.core.views import Item, Page, described
from tutor.activities.game.hot_seat import HotSeat
from tutor.activities.game.match import open_game
from tutor.activities.game.played_game import PlayedGame
from tutor.activities.game.score import score_of
from tutor.activities.game.seating import Seating
from tutor.activities.game.state import NewGame
from tutor.activities.review.saved import SavedGames
from tutor.activities.tables.registry import MOST_FOR_A_HOST
from tutor.activities.tables.table_page import open_table, table_items
from tutor.coach.levels import Level
from tutor.engine.match import Match
from tutor.engine.rules import Rules
from tutor.learner.storage.bookmark import GameMark
from tutor.learner.storage.store import SavedGame
from tutor.words.house_rules import rules_name

MOST_RESUMED = 3
"""Any other unfinished match heads the list of saved games."""


@dataclass(frozen=True)
class ResumeSaved(Action):
    game: int


class OpenHotSeat(Action):
    """Sets up a match for several people."""


class OpenSavedGames(Action):
    """Lists the games played so far."""


SetupAction = OpenTable | StartMatch | ResumeSaved | OpenHotSeat | OpenSavedGames | Cycle


def unfinished_games(session: Session, limit: int) -> list[SavedGame]:
    """The one that the bookmark names comes first, and then the newest."""
    store, profile, mark = session.store, session.profile.id, session.profile.bookmark
    named = store.game(profile, mark.game) if isinstance(mark, GameMark) and mark.game else None
    games = {
        game.id: game for game in filter(None, [named, *store.games(profile, limit=limit + MOST_FOR_A_HOST)])
    }
    return [game for game in games.values() if not (game.over or Seating.from_data(game.seating).is_shared)][
        :limit
    ]


def practice_game(session: Session, rules: Rules, level: Level | None = None) -> NewGame:
    """A new match against the computer, at the learner's usual level unless one is given."""
    settings = session.settings
    seating = Seating.against(level or Level(settings.level), rules.players, settings.open_hands)
    return NewGame(Match.start(rules, session.random), seating)


class GameSetup(Activity[SetupAction]):
    """What is chosen here is for this match; the learner's own house rules stay as they are."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._choose(own_rules(session))

    def _choose(self, chosen: NamedRules) -> None:
        self.chosen, self.rules = chosen, chosen.rules

    def _set_rules(self, rules: Rules) -> None:
        self.rules = rules

    def selectors(self) -> list[Selector]:
        session, voice = self.session, self.voice
        rule_sets = rules_selector(session, self.chosen, self._choose, own_rules(session))
        return [
            replace(rule_sets, section=voice("ui.practice.options")),
            *match_selectors(voice, self.chosen.rules, self.rules, self._set_rules),
            setting_selector(session, "level", [level.value for level in Level]),
            setting_selector(session, "open_hands"),
            setting_selector(session, "auto_pass"),
        ]

    def _resume_item(self, saved: SavedGame) -> Item[SetupAction]:
        voice, game = self.voice, PlayedGame.of(saved)
        detail = score_of(game.match, game.seating, voice), voice("ui.practice.resume-detail")
        place = voice("ui.practice.at-round", number=len(game.match.rounds))
        return Item(voice("ui.practice.resume"), ResumeSaved(saved.id), place, detail)

    def view(self) -> Page[SetupAction]:
        voice = self.voice.under(self.rules)
        latest_first = unfinished_games(self.session, MOST_RESUMED)
        # The cursor keeps its row while a match is played, so a new one must take the row of "Deal".
        games = sorted(latest_first, key=lambda game: game.id)
        items: list[Item[SetupAction]] = [
            *map(self._resume_item, games),
            *table_items(self.session),
            described(voice, "ui.practice.deal", StartMatch()),
            described(voice, "seats.open", OpenHotSeat()),
            described(voice, "review.saved", OpenSavedGames()),
            *table_items(self.session, are_over=True),
            *(selector.item() for selector in self.selectors()),
        ]
        return Page(
            voice, voice("ui.home.practice"), tuple(items), focus=games.index(latest_first[0]) if games else 0
        )

    def do(self, action: SetupAction) -> Go | None:
        session = self.session
        match action:
            case StartMatch():
                return Go(open_game(session, practice_game(session, self.rules)))
            case ResumeSaved(number):
                saved = session.store.game(session.profile.id, number)
                return Go(open_game(session, saved)) if saved else None
            case OpenTable(number):
                return Go(page) if (page := open_table(session, number)) else None
            case OpenHotSeat():
                name = rules_name(self.voice, self.chosen.rules, self.chosen.name)
                return Go(HotSeat(session, self.rules, name, self.chosen.rules))
            case OpenSavedGames():
                return Go(SavedGames(session))
            case Cycle():
                cycle(self.selectors(), action)
                return None
            case _:
                assert_never(action)
