"""`conquian rules`: a sheet to take to the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tutor.cli.command import Command
from tutor.cli.options import chosen_language, is_ascii, lang_option, voice
from tutor.cli.output import deliver, output_option
from tutor.cli.who import learner_option, stored_learners

if TYPE_CHECKING:
    from tutor.learner.settings import Settings


def saved_settings() -> Settings:
    """Those of the learner who is named, or who came last. Where there is no store, none is made."""
    from tutor.learner.settings import Settings

    with stored_learners() as (_, profiles):
        return profiles[0].settings if profiles else Settings()


@click.command(cls=Command, help="house.sheet.help")
@click.option("--rules", "name", metavar="NAME", help="cli.help.rules")
@click.option("--questions", is_flag=True, help="house.questions.help")
@output_option
@learner_option
@lang_option
@click.pass_context
def rules(context: click.Context, name: str | None, questions: bool, output: str | None) -> None:
    from dataclasses import replace

    from tutor.activities.menus.question_sheet import question_sheet
    from tutor.words.house_rules import rules_name
    from tutor.words.rule_sheet import back_page, rule_sheet

    settings = saved_settings()
    context.meta["language"] = chosen_language(context) or settings.language
    if name is not None:
        settings = replace(settings, house_rules=settings.rules_named(name), saved_name=settings.spelt(name))
    speak = replace(voice(settings.house_rules), ascii=settings.ascii or is_ascii())
    title = rules_name(speak, settings.house_rules, settings.own_name)
    pages = rule_sheet(speak, title, settings.own_lines), back_page(speak)
    # A form feed starts the back page on a printer.
    text = question_sheet(speak) if questions else "\n\f".join(map("\n".join, pages))
    deliver(text, output, ".txt")
