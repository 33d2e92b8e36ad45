"""The class as one page to print. It loads nothing, runs nothing, and needs no colour."""

from __future__ import annotations

from itertools import groupby
from pathlib import Path

from tutor.activities.classroom.report import ClassReport, minute_of
from tutor.content.packs.library import BUILT_IN

ACROSS = 26
"""The lessons that fit across a sheet of Letter or A4 paper, laid sideways."""
MOST_PRINTED = 15


def class_html(report: ClassReport) -> str:
    # Only printing needs it, and it is slow to import.
    import jinja2

    sections = [title for title, count in report.sections for _ in range(count)]
    columns = [
        n
        for n, entry in enumerate(report.entries)
        if entry.pack != BUILT_IN or any(one.standings[n].state != "absent" for one in report.pupils)
    ]
    grids = [columns[start : start + ACROSS] for start in range(0, len(columns), ACROSS)]
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    return templates.get_template("printout.html").render(
        report=report,
        voice=report.voice,
        time=minute_of(report.at),
        grids=[
            (grid, [(title, len(list(part))) for title, part in groupby(sections[n] for n in grid)])
            for grid in grids
        ],
        missed=report.missed[:MOST_PRINTED],
    )
