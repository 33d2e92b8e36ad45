"""`conquian solve`: every answer that each step accepts."""

from __future__ import annotations

from pathlib import Path

import click

from tutor.cli.command import Command
from tutor.cli.commands.rules import saved_settings
from tutor.cli.options import lang_option, voice
from tutor.cli.who import learner_option
from tutor.engine.errors import ConquianError
from tutor.engine.fields import printable


@click.command(cls=Command, help="authoring.help.solve")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--step", "name", metavar="ID", help="authoring.help.solve-step")
@click.option("--rules", "preset", metavar="NAME", help="authoring.help.solve-rules")
@learner_option
@lang_option
@click.pass_context
def solve(context: click.Context, file: Path, name: str | None, preset: str | None) -> None:
    from tutor.authoring.draft import Draft
    from tutor.authoring.messages import tell_placed
    from tutor.authoring.solutions import solution_lines
    from tutor.content.packs.manifest import rules_around

    settings = saved_settings()
    rules = (rules_around(file) or settings.house_rules) if preset is None else settings.rules_named(preset)
    speak, draft = voice(rules), Draft.read(file)
    faults = list(draft.faults)
    for placed in draft.named(name) if name else draft.steps:
        try:
            lines = list(solution_lines(placed, speak))
        except ConquianError as error:
            faults.append(placed.fault(error))
        else:
            click.echo("\n".join(map(printable, lines)))
    for fault in faults:
        click.echo(tell_placed(speak, fault), err=True)
    context.exit(0 if all(fault.warning for fault in faults) else 1)
