"""The class as one page to print. It loads nothing, runs nothing, and needs no colour."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby

from tutor.activities.classroom.report import ClassReport, Pupil, minute_of
from tutor.activities.classroom.standing import Standing
from tutor.content.packs.library import BUILT_IN
from tutor.words import Text

ACROSS = 26
"""The lessons that fit across a sheet of Letter or A4 paper, laid sideways."""
MOST_PRINTED = 15
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
@page { size: landscape; margin: 10mm }
body { font: 9pt/1.25 system-ui, sans-serif; color: #000; background: #fff; margin: 0 }
@media screen { body { margin: 1.5em; font-size: 11pt } }
h1 { font-size: 1.6em; margin: 0 } h1 small { font-size: .65em; font-weight: normal; margin-left: 1em }
h2 { font-size: 1.2em; margin: .9em 0 .2em; break-after: avoid }
p { margin: .2em 0; break-after: avoid }
table { border-collapse: collapse; margin-bottom: .8em }
tr { break-inside: avoid }
th, td { border: 1px solid #888; padding: .15em .4em; text-align: left; vertical-align: top }
tbody th { white-space: nowrap; unicode-bidi: isolate }
.list { width: 99.8% } .number { text-align: right; white-space: nowrap }
.grid th, .grid td { padding: 0 .3em; line-height: 1.2 }
.grid td { width: 2.4em; padding: 0; text-align: center; vertical-align: middle; white-space: nowrap }
.grid thead th { vertical-align: bottom; font-weight: normal }
.grid thead span { display: block; writing-mode: vertical-rl; transform: rotate(180deg);
  max-height: 11em; margin: .2em auto; font-size: .85em; line-height: 1.05 }
.done { font-size: .8em }
.stuck { font-weight: bold; background: #ccc; print-color-adjust: exact; -webkit-print-color-adjust: exact }
"""


def _tag(name: str, content: object, kind: str = "") -> str:
    """The only way that words get into the page, so all are escaped."""
    opening = f'{name} class="{kind}"' if kind else name
    return f"<{opening}>{escape(str(content))}</{name}>"


def _table(kind: str, heads: Iterable[str], rows: Iterable[Iterable[str]], above: str = "") -> str:
    body = "\n".join(f"<tr>{''.join(row)}</tr>" for row in rows)
    head = f"{above}<tr>{''.join(heads)}</tr>"
    return f'<table class="{kind}"><thead>{head}</thead><tbody>\n{body}</tbody></table>'


def _heads(report: ClassReport, *keys: str) -> list[str]:
    return [_tag("th", report.voice(f"classroom.{key}")) for key in keys]


def _mark(standing: Standing) -> str:
    sign = "" if standing.state == "absent" else "★" * standing.work.stars or standing.sign
    return _tag("td", sign, standing.state)


def _grids(report: ClassReport) -> Iterator[str]:
    shown = [
        n
        for n, entry in enumerate(report.entries)
        if entry.pack != BUILT_IN or any(one.standings[n].state != "absent" for one in report.pupils)
    ]
    sections = [title for title, count in report.sections for _ in range(count)]
    for start in range(0, len(shown), ACROSS):
        part = shown[start : start + ACROSS]
        titles = (f"<th>{_tag('span', report.titles[n])}</th>" for n in part)
        rows = ([_tag("th", one.name), *(_mark(one.standings[n]) for n in part)] for one in report.pupils)
        spans = (
            f'<th colspan="{len(list(columns))}">{_tag("b", title)}</th>'
            for title, columns in groupby(part, key=sections.__getitem__)
        )
        yield _table(
            "grid", [*_heads(report, "learner"), *titles], rows, f"<tr><th></th>{''.join(spans)}</tr>"
        )


def _place(report: ClassReport, pupil: Pupil) -> list[str]:
    voice = report.voice
    more = (
        pupil.answer and voice("classroom.answered", answer=pupil.answer),
        Text.join(pupil.also_stuck)
        and voice("classroom.also-stuck", titles=Text.join(pupil.also_stuck, "; ")),
    )
    return [
        _tag("th", pupil.name, "stuck" * pupil.is_stuck),
        f"<td>{''.join(_tag('div', words) for words in (pupil.place, *more) if words)}</td>",
        *(_tag("td", one, "number") for one in (pupil.record.hints, pupil.record.misses, pupil.last_answer)),
    ]


def _missed(report: ClassReport) -> str:
    voice = report.voice
    if not report.missed:
        return _tag("p", voice("classroom.missed.none"))
    rows = (
        [
            f"<td>{_tag('b', one.title)}{_tag('div', one.question)}</td>",
            _tag(
                "td", voice("classroom.missed.share", missed=len(one.missed_by), tried=one.tried_by), "number"
            ),
            _tag("td", one.commonest),
            _tag("td", one.given_by or "", "number"),
        ]
        for one in report.missed[:MOST_PRINTED]
    )
    heads = _heads(report, "missed.question", "missed.by", "missed.commonest", "missed.given-by")
    return _table("list", heads, rows)


def class_html(report: ClassReport) -> str:
    voice = report.voice
    title, heads = voice("classroom.title"), _heads(report, "learner", "where", "hints", "misses", "last")
    parts = [
        _tag("p", voice("classroom.printout.legend")),
        *_grids(report),
        _tag("h2", voice("classroom.where")),
        _table("list", heads, (_place(report, one) for one in report.pupils)),
        _tag("h2", voice("classroom.missed.title")),
        _missed(report),
    ]
    lines = [
        f'<!doctype html>\n<html lang="{voice.language.replace("_", "-")}"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f"{_tag('title', title)}<style>{_STYLE}</style></head><body>",
        f"<h1>{escape(str(title))} {_tag('small', f'{report.count} · {minute_of(report.at)}')}</h1>",
        *(parts if report.pupils else [_tag("p", voice("classroom.nobody"))]),
        "</body></html>\n",
    ]
    return "\n".join(lines)
