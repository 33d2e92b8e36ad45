"""`conquian progress`: every learner's results by skill."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tutor.cli.command import Command
from tutor.cli.launch import has_screen, is_plain, launch, launch_options
from tutor.cli.options import voice
from tutor.cli.output import deliver, output_option
from tutor.cli.who import existing_store, listed_learners

if TYPE_CHECKING:
    from tutor.learner.progress.spreadsheet import SkillResult


@click.command(cls=Command, help="authoring.help.progress")
@click.option("--csv", "as_csv", is_flag=True, help="authoring.help.csv")
@output_option
@launch_options
def progress(as_csv: bool, output: str | None) -> None:
    from tutor.learner.progress.spreadsheet import write_results

    if as_csv or (output or "").lower().endswith(".csv"):
        deliver(write_results(_results()), output, ".csv")
    elif output is None and (has_screen() or is_plain()):
        from tutor.activities.menus.progress import ProgressPage

        launch(ProgressPage)
    else:
        deliver(_table(_results()), output, ".txt")


def _results() -> list[SkillResult]:
    from tutor.learner.progress.spreadsheet import skill_results

    with existing_store() as store:
        learners = listed_learners(store).items()
        return [row for one, name in learners if store for row in skill_results(store.answers(one), name)]


def _table(results: list[SkillResult]) -> str:
    from tutor.engine.fields import printable
    from tutor.words.exercises import skill_name
    from tutor.words.wrap import cells

    speak = voice()
    rows = [
        [
            printable(one.learner),
            str(skill_name(speak, one.skill)),
            f"{one.right}/{one.answered}",
            f"{one.mastery}%",
        ]
        for one in results
        if one.answered
    ]
    if not rows:
        return speak.plain("authoring.progress.none")
    rows.insert(
        0, [speak.plain(f"authoring.progress.{name}") for name in ("learner", "skill", "right", "mastery")]
    )
    widths = [max(map(cells, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(cell + " " * (width - cells(cell)) for cell, width in zip(row, widths, strict=True))
        for row in rows
    )
    return "\n".join(map(str.rstrip, lines))
