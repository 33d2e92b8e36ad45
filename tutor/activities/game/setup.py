"""Sets up a practice match, or goes back to the one in progress."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.core.activity import Go
from tutor.activities.core.selectors import Option, OptionPage, rule_option
from tutor.activities.core.session import Session
from tutor.activities.core.views import Action, Item, Page
from tutor.activities.game.hot_seat import HotSeat
from tutor.activities.game.match import Game
from tutor.activities.game.seating import Seating
from tutor.activities.menus.settings import NamedRules, own_option, own_table, table_option
from tutor.activities.review.saved import SavedGames
from tutor.coach.levels import Level
from tutor.engine.match import Match
from tutor.engine.rules import Rules
from tutor.learner.store import SavedGame
from tutor.words.rulings import rules_name


def unfinished_game(session: Session) -> SavedGame | None:
    return next((game for game in session.store.games(session.profile.id, limit=1) if not game.over), None)


def resume_game(session: Session, saved: SavedGame) -> Game:
    session.bookmark(kind="game")
    return Game.resumed(session, saved)


def start_game(session: Session, rules: Rules) -> Game:
    seating = Seating.against(Level(session.settings.level), rules.players, session.settings.open_hands)
    game = Game.new(session, Match.start(rules, session.random), seating)
    session.bookmark(kind="game")
    return game


class Practice(OptionPage):
    """What is chosen here is for this match; the learner's own table stays as it is."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._set_table(own_table(session))

    def _set_table(self, table: NamedRules) -> None:
        self.table, self.rules = table, table.rules

    def _set_rules(self, rules: Rules) -> None:
        self.rules = rules

    def options(self) -> list[Option]:
        session, voice = self.session, self.voice
        tables = table_option(session, self.table, self._set_table, own_table(session))
        return [
            replace(tables, section=voice("ui.practice.options")),
            rule_option("players", self.rules, self._set_rules),
            rule_option("rounds", self.rules, self._set_rules),
            own_option(session, "level", [level.value for level in Level], told=True),
            own_option(session, "open_hands", told=True),
            own_option(session, "auto_pass"),
        ]

    def view(self) -> Page:
        voice = self.voice.under(self.rules)
        items = [Item(voice("ui.practice.deal"), Action("deal"), detail=(voice("ui.practice.deal-detail"),))]
        if unfinished_game(self.session):
            items.insert(
                0,
                Item(
                    voice("ui.practice.resume"),
                    Action("resume"),
                    detail=(voice("ui.practice.resume-detail"),),
                ),
            )
        items.append(Item(voice("seats.open"), Action("hot-seat"), detail=(voice("seats.open-help"),)))
        items.append(Item(voice("review.saved"), Action("saved"), detail=(voice("review.saved-detail"),)))
        return Page(voice, voice("ui.home.practice"), (*items, *self.items()))

    def do(self, action: Action) -> Go | None:
        if action.name == "deal":
            return Go(start_game(self.session, self.rules))
        if action.name == "saved":
            return Go(SavedGames(self.session))
        if action.name == "hot-seat":
            return Go(
                HotSeat(self.session, self.rules, rules_name(self.voice, self.table.rules, self.table.name))
            )
        if action.name == "resume" and (saved := unfinished_game(self.session)):
            return Go(resume_game(self.session, saved))
        return super().do(action)
