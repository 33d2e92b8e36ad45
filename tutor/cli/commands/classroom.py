"""`conquian classroom`: the teacher's view, on the screens, as a page to print or as a sheet."""

from __future__ import annotations

import click

from tutor.cli.command import Command
from tutor.cli.errors import InputError
from tutor.cli.launch import drive, has_screen, is_plain, launch_options
from tutor.cli.options import chosen_language, content_option, named_packs
from tutor.cli.output import deliver, output_option
from tutor.cli.who import named_learner


@click.command(cls=Command, help="classroom.help.classroom")
@click.option("--html", "as_html", is_flag=True, help="classroom.help.html")
@click.option("--csv", "as_csv", is_flag=True, help="classroom.help.csv")
@click.option("--questions", is_flag=True, help="classroom.help.questions")
@output_option
@content_option
@launch_options
@click.pass_context
def classroom(
    context: click.Context, as_html: bool, as_csv: bool, questions: bool, output: str | None
) -> None:
    from tutor.activities.classroom.overview import ClassPage
    from tutor.activities.classroom.printout import class_html
    from tutor.activities.classroom.report import Reporter, teachers_session
    from tutor.activities.classroom.spreadsheet import class_workbook, learners_csv, questions_csv
    from tutor.authoring.messages import tell_placed
    from tutor.learner.paths import store_path
    from tutor.learner.storage.served_packs import last_served
    from tutor.learner.storage.store import Store

    if as_html and (as_csv or questions):
        raise InputError("classroom.one-format")
    store = Store(store_path())
    context.call_on_close(store.close)
    named = named_learner(store)
    session = teachers_session(store, chosen_language(context), named_packs(context) or last_served())
    if named:
        session.change(faces=named.settings.rules.deck)
    for _, fault in session.library.skipped:
        click.echo(session.voice.plain("serve.skipped", fault=tell_placed(session.voice, fault)), err=True)
    reporter = Reporter(session, named.id if named else None)
    if (output or "").lower().endswith(".xlsx") and not (as_html or as_csv):
        deliver(class_workbook(reporter.read()), output, ".xlsx")
    elif questions:
        deliver(questions_csv(reporter.read()), output, ".csv")
    elif as_csv or (not as_html and (output or "").lower().endswith(".csv")):
        deliver(learners_csv(reporter.read()), output, ".csv")
    elif as_html or output:
        deliver(class_html(reporter.read()).encode(), output, ".html")
    elif has_screen() or is_plain():
        drive(ClassPage(reporter))
    else:
        raise InputError("classroom.no-screen")
