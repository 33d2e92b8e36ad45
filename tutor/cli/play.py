"""`conquian play`: straight to a new match. Its options hold for that match alone."""

from __future__ import annotations

from random import Random

import click

from tutor.cli.launching import launch, launch_options, open_desk
from tutor.cli.naming import completing, level_names, rule_names
from tutor.cli.speaking import Command
from tutor.engine.fields import read_word
from tutor.engine.rules import RANGES


@click.command(cls=Command, help="cli.help.play")
@click.option(
    "--rules", "table", metavar="NAME", shell_complete=completing(rule_names), help="cli.help.table"
)
@click.option("--level", metavar="LEVEL", shell_complete=completing(level_names), help="cli.help.play-level")
@click.option("--players", type=click.IntRange(*RANGES["players"]), metavar="N", help="cli.help.players")
@click.option("--rounds", type=click.IntRange(*RANGES["rounds"]), metavar="N", help="cli.help.rounds")
@click.option("--seed", type=int, metavar="N", help="cli.help.play-seed")
@launch_options
def play(
    table: str | None, level: str | None, players: int | None, rounds: int | None, seed: int | None
) -> None:
    from tutor.activities.desk import Desk
    from tutor.activities.game.playing import Game
    from tutor.activities.game.seating import Seating
    from tutor.coach.levels import Level
    from tutor.engine.match import Match

    settings = open_desk().settings
    rules = settings.table if table is None else settings.rules_named(table)
    rules = rules.changed(players=players or rules.players, rounds=rounds or rules.rounds)
    strength = Level(settings.level if level is None else read_word(level, level_names()))

    def deal(desk: Desk) -> Game:
        if seed is not None:
            desk.random = Random(seed)
        seating = Seating.against(strength, rules.players, settings.open_hands)
        game = Game.new(desk, Match.start(rules, desk.random), seating)
        desk.bookmark(kind="game")
        return game

    launch(deal)
