"""`conquian schema`: JSON Schema for an editor's completion."""

from __future__ import annotations

import json

import click

from tutor.cli.i18n import Command, lang_option, voice


@click.command(cls=Command, help="authoring.help.schema")
@lang_option
def schema() -> None:
    from tutor.authoring.json_schema import json_schema

    click.echo(json.dumps(json_schema(voice().language), indent=2))
