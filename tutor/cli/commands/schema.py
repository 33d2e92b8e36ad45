"""`conquian schema`: JSON Schema for an editor's completion."""

from __future__ import annotations

import json

import click

from tutor.cli.command import Command
from tutor.cli.options import lang_option, voice
from tutor.cli.output import deliver, output_option


@click.command(cls=Command, help="authoring.help.schema")
@output_option
@lang_option
def schema(output: str | None) -> None:
    from tutor.authoring.json_schema import json_schema

    deliver(json.dumps(json_schema(voice().language), indent=2), output, ".json")
