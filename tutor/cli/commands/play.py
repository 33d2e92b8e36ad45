"""`conquian play`: straight to a new match. Its options hold for that match alone."""

from __future__ import annotations

from random import Random

import click

from tutor.cli.command import Command
from tutor.cli.ids import completing, level_names, rule_names
from tutor.cli.launch import launch, launch_options, open_session
from tutor.engine.fields import read_word
from tutor.engine.rules import RANGES, Rules, with_settings


@click.command(cls=Command, help="cli.help.play")
@click.option("--rules", "name", metavar="NAME", shell_complete=completing(rule_names), help="cli.help.table")
@click.option("--level", metavar="LEVEL", shell_complete=completing(level_names), help="cli.help.play-level")
@click.option("--players", type=click.IntRange(*RANGES["players"]), metavar="N", help="cli.help.players")
@click.option("--rounds", type=click.IntRange(*RANGES["rounds"]), metavar="N", help="cli.help.rounds")
@click.option("--seed", type=int, metavar="N", help="cli.help.play-seed")
@launch_options
def play(
    name: str | None, level: str | None, players: int | None, rounds: int | None, seed: int | None
) -> None:
    from tutor.activities.core.session import Session
    from tutor.activities.game.match import Game, open_game
    from tutor.activities.game.setup import practice_game
    from tutor.coach.levels import Level

    def chosen(session: Session) -> tuple[Rules, Level]:
        settings = session.settings
        rules = settings.house_rules if name is None else settings.rules_named(name)
        rules = with_settings(rules, players=players or rules.players, rounds=rounds or rules.rounds)
        return rules, Level(
            settings.level if level is None else read_word(level, [one.value for one in Level])
        )

    def deal(session: Session) -> Game:
        if seed is not None:
            session.random = Random(seed)
        return open_game(session, practice_game(session, *chosen(session)))

    # A wrong name is told at once. In a second window, the learner may yet turn out to be another.
    chosen(open_session())
    launch(deal)
