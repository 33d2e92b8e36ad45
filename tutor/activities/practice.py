"""Sets up a practice match, or goes back to the one in progress."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.activity import Go
from tutor.activities.desk import Desk
from tutor.activities.game.playing import Game
from tutor.activities.game.seating import Seating
from tutor.activities.hot_seat import HotSeat
from tutor.activities.options import Option, OptionPage, rule_option
from tutor.activities.review.saved import SavedGames
from tutor.activities.settings import NamedRules, own_option, own_table, table_option
from tutor.activities.views import Action, Item, Page
from tutor.coach.levels import Level
from tutor.engine.match import Match
from tutor.engine.rules import Rules
from tutor.learner.store import SavedGame
from tutor.words.rulings import rules_name


def unfinished_game(desk: Desk) -> SavedGame | None:
    return next((game for game in desk.store.games(desk.profile.id, limit=1) if not game.over), None)


def resume_game(desk: Desk, saved: SavedGame) -> Game:
    desk.bookmark(kind="game")
    return Game.resumed(desk, saved)


def start_game(desk: Desk, rules: Rules) -> Game:
    seating = Seating.against(Level(desk.settings.level), rules.players, desk.settings.open_hands)
    game = Game.new(desk, Match.start(rules, desk.random), seating)
    desk.bookmark(kind="game")
    return game


class Practice(OptionPage):
    """What is chosen here is for this match; the learner's own table stays as it is."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._set_table(own_table(desk))

    def _set_table(self, table: NamedRules) -> None:
        self.table, self.rules = table, table.rules

    def _set_rules(self, rules: Rules) -> None:
        self.rules = rules

    def options(self) -> list[Option]:
        desk, voice = self.desk, self.voice
        tables = table_option(desk, self.table, self._set_table, own_table(desk))
        return [
            replace(tables, section=voice("ui.practice.options")),
            rule_option("players", self.rules, self._set_rules),
            rule_option("rounds", self.rules, self._set_rules),
            own_option(desk, "level", [level.value for level in Level], told=True),
            own_option(desk, "open_hands", told=True),
            own_option(desk, "auto_pass"),
        ]

    def view(self) -> Page:
        voice = self.voice.under(self.rules)
        items = [Item(voice("ui.practice.deal"), Action("deal"), detail=(voice("ui.practice.deal-detail"),))]
        if unfinished_game(self.desk):
            items.insert(
                0,
                Item(
                    voice("ui.practice.resume"),
                    Action("resume"),
                    detail=(voice("ui.practice.resume-detail"),),
                ),
            )
        items.append(
            Item(voice("table.seats.open"), Action("hot-seat"), detail=(voice("table.seats.open-help"),))
        )
        items.append(Item(voice("review.saved"), Action("saved"), detail=(voice("review.saved-detail"),)))
        return Page(voice, voice("ui.home.practice"), (*items, *self.items()))

    def do(self, action: Action) -> Go | None:
        if action.name == "deal":
            return Go(start_game(self.desk, self.rules))
        if action.name == "saved":
            return Go(SavedGames(self.desk))
        if action.name == "hot-seat":
            return Go(
                HotSeat(self.desk, self.rules, rules_name(self.voice, self.table.rules, self.table.name))
            )
        if action.name == "resume" and (saved := unfinished_game(self.desk)):
            return Go(resume_game(self.desk, saved))
        return super().do(action)
