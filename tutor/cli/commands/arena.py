"""`conquian arena`: two levels play each other on the same deals."""

from __future__ import annotations

import sys
from contextlib import closing
from functools import partial
from math import isnan

import click

from tutor.cli.command import Command
from tutor.cli.options import lang_option, voice
from tutor.coach.levels import Level
from tutor.engine.fields import read_word
from tutor.engine.rules import DEFAULT_PRESET, PRESETS, RANGES, with_settings

MOST_DEALS = 100_000
# With fewer deals, the standard error is itself too rough to judge by.
_ENOUGH_DEALS = 30


@click.command(cls=Command, help="arena.help.command")
@click.argument("first", metavar="LEVEL")
@click.argument("second", metavar="LEVEL")
@click.option(
    "--deals", type=click.IntRange(1, MOST_DEALS), default=200, metavar="N", help="arena.help.deals"
)
@click.option("--rules", "name", default=DEFAULT_PRESET, metavar="NAME", help="arena.help.rules")
@click.option(
    "--players", type=click.IntRange(*RANGES["players"]), default=2, metavar="N", help="arena.help.players"
)
@click.option("--seed", type=click.IntRange(0), default=0, metavar="N", help="arena.help.seed")
@lang_option
def arena(first: str, second: str, deals: int, name: str, players: int, seed: int) -> None:
    from tutor.selfplay.arena import play_deals, score
    from tutor.selfplay.players import coach_player

    levels = [Level(read_word(word, [level.value for level in Level])) for word in (first, second)]
    rules = with_settings(PRESETS[read_word(name, PRESETS)], players=players)
    challenger, rival = (partial(coach_player, level) for level in levels)
    playing, say = play_deals(challenger, rival, rules, range(seed, seed + deals)), voice(rules).plain
    bar = click.progressbar(playing, deals, file=sys.stderr, hidden=not sys.stderr.isatty())
    with closing(playing), bar as progress:
        played = list(progress)
    one, other = (say(f"ui.option.level.is.{level}") for level in levels)
    won, lost = sum(deal.won for deal in played), sum(deal.lost for deal in played)
    rivals = {"rivals": players - 1, "many": voice().names.number(players - 1)}
    click.echo(say("arena.heading", one=one, other=other, deals=deals, name=name, **rivals))
    click.echo(
        say("arena.rounds", one=one, other=other, won=won, lost=lost, drawn=deals * players - won - lost)
    )
    result = score(played)
    if isnan(result.share):
        return
    even = f"{1 / players:.0%}"
    click.echo(
        say("arena.share", one=one, share=f"{result.share:.1%}", error=f"{100 * result.error:.1f}", even=even)
    )
    lead = result.share - 1 / players
    clear = deals >= _ENOUGH_DEALS and abs(lead) > 2 * result.error + 1e-9
    click.echo(say("arena.stronger", level=one if lead > 0 else other) if clear else say("arena.unclear"))
